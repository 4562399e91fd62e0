//! The choice among a character's goals alone, for `scripts/bench`. Only the `bench` feature builds this.

use super::choice::{Chooser, GoalChoice};
use super::goal::Goal;
use super::goals::Goals;
use super::greedy::greedy_gain;
use crate::analysis::gain;
use crate::fault::Result;
use crate::formats::json;
use crate::formats::request::Request;
use crate::games;
use crate::games::maplestory::tools::upgrades::ranking::planner::{Planner, RollCache};
use crate::model::{Model, Resolved};
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

const RUNS: usize = 7;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Takes the JSON of a request of `upgrades`. The answer, also in JSON, has each run's milliseconds, the plan's gain,
/// the greedy plan's, and the goals for another solver.
#[wasm_bindgen]
pub fn time_choice(request: &str, budget: f64) -> std::result::Result<String, JsError> {
    let answer = || {
        let scenario = json::read::<Request>(request)?.into_scenario(games::find)?;
        measure(&Resolved::strictly(scenario.document)?.model, budget)
    };
    Ok(answer()
        .map_err(|fault| JsError::new(&fault.to_string()))?
        .to_string())
}

fn measure(model: &Model, budget: f64) -> Result<Json> {
    let cache = RollCache::default();
    let planner = Planner::new(model, &cache)?;
    let goals = Goals::within(&planner, budget);
    let chooser = Chooser::new(&planner, &goals);
    let mut best = GoalChoice::default();
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = now();
        best = chooser.best(budget)?;
        times.push(now() - start);
    }
    let goal_json = |goal: &&Goal| {
        let amounts = goal
            .sources
            .iter()
            .map(|source| json!([model.field(source.field).id, source.amount]));
        json!({"cost": goal.mean_cost, "amounts": Vec::from_iter(amounts)})
    };
    Ok(json!({
        "times": times,
        "gain": gain(GoalChoice::default().hit(model), best.hit(model)),
        "greedy_gain": greedy_gain(model, budget)?,
        "groups": Json::from_iter(chooser.groups.iter().map(|group| Json::from_iter(group.iter().map(goal_json)))),
    }))
}

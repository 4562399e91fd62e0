//! A search as the page shows it: different results, each with its equal builds, in words ready to display.

use super::{read, table_warnings};
use crate::analysis::gain;
use crate::error::Result;
use crate::formats::json::Json;
use crate::formats::scenario::write_inputs;
use crate::model::{Candidate, Model, Scenario};
use crate::search::{Goal, Task, Tie, discardable, gear_plan};
use crate::text;
use serde_json::json;

/// The task of searching the inventory. Any other is one of the game's own.
pub const GEAR: &str = "gear";

/// Runs `task`. Now and then `on_progress` is offered a way to make a report of the best so far.
pub fn search(
    task: &str,
    request: &Json,
    on_progress: &mut dyn FnMut(&dyn Fn() -> Json),
) -> Result<Json> {
    let (scenario, model) = read(request)?;
    let is_gear = task == GEAR;
    let plan = if is_gear {
        gear_plan(&model, &scenario, true)?
    } else {
        scenario.game.plan(task, &model)?
    };
    let task = Task::new(
        &model,
        scenario.output.as_deref(),
        plan,
        &scenario.minimum,
        &scenario.maximum,
    )?;
    let writer = Writer {
        scenario: &scenario,
        model: &model,
        task: &task,
        is_gear,
    };
    let ties = task.solve(Goal::Results(scenario.top), &mut |progress| {
        on_progress(&|| {
            let room = progress.best.first().and_then(|best| gain(best.value, progress.ceiling));
            json!({"proven": false, "results": writer.results(progress.best), "nodes": progress.nodes as f64, "room": room})
        });
    });
    Ok(json!({
        "proven": true,
        "results": writer.results(&ties),
        "obstacle": ties.is_empty().then(|| task.obstacle()),
        "discard": if is_gear { discardable(&model, &scenario)? } else { Vec::new() },
        "warnings": table_warnings(&scenario, &scenario.inventory),
    }))
}

struct Writer<'a> {
    scenario: &'a Scenario,
    model: &'a Model,
    task: &'a Task<'a>,
    is_gear: bool,
}

impl Writer<'_> {
    fn results(&self, ties: &[Tie]) -> Json {
        let present = self.model.smooth(self.task.output, &self.model.values);
        let result = |tie: &Tie| {
            let mut builds: Vec<Vec<Option<&Candidate>>> = tie
                .builds
                .iter()
                .map(|build| self.task.picks(build))
                .collect();
            builds.sort_by_key(|picks| {
                self.swaps(picks)
                    .into_iter()
                    .filter(|&is_swap| is_swap)
                    .count()
            });
            json!({"value": tie.value, "gain": gain(present, tie.value), "builds": builds.iter().map(|picks| self.build(picks)).collect::<Vec<_>>()})
        };
        Json::Array(ties.iter().map(result).collect())
    }

    fn swaps(&self, picks: &[Option<&Candidate>]) -> Vec<bool> {
        self.task
            .plan
            .slots
            .iter()
            .zip(picks)
            .map(|(slot, pick)| slot.held.as_ref().map(|held| held.id) != pick.map(|pick| pick.id))
            .collect()
    }

    fn phrase(&self, id: &str, amount: f64) -> String {
        self.model.described(id).map_or(String::new(), |field| {
            field.phrase(&text::rounded(amount, 2))
        })
    }

    fn label(&self, candidate: Option<&Candidate>) -> String {
        match candidate {
            None => "Empty".into(),
            Some(candidate) if !self.is_gear => candidate.label.clone(),
            Some(candidate) => {
                let item = &self.scenario.inventory.items[candidate.id];
                let stats = candidate
                    .sources
                    .iter()
                    .map(|source| self.phrase(&self.model.field(source.field).id, source.amount));
                let parts = [
                    format!("Row {}", candidate.id + 1),
                    item.name.clone(),
                    item.set.clone(),
                    stats.collect::<Vec<_>>().join(", "),
                ];
                parts
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .collect::<Vec<_>>()
                    .join(" · ")
            }
        }
    }

    fn build(&self, picks: &[Option<&Candidate>]) -> Json {
        let (plan, values) = (&self.task.plan, self.task.values(picks));
        let slots = plan.slots.iter().zip(picks).zip(self.swaps(picks)).map(|((slot, &pick), is_swap)| {
            let was = slot.held.as_ref().map_or("Empty".into(), |held| if self.is_gear { format!("Row {}", held.id + 1) } else { held.label.clone() });
            json!({"slot": slot.name, "label": self.label(pick), "id": pick.map(|pick| pick.id), "replaces": is_swap.then_some(was)})
        });
        let bonuses = plan.earned(picks).into_iter().map(|(set, tier)| {
            format!(
                "{} ×{}: {}",
                set.name,
                tier.count,
                self.phrase(&tier.field, tier.amount)
            )
        });
        let totals = self
            .task
            .fields()
            .iter()
            .map(|&field| self.phrase(&self.model.field(field).id, values[field]));
        let cost = picks.iter().flatten().map(|pick| pick.cost).sum::<f64>();
        let spent = plan
            .budget
            .map(|(unit, most)| format!("{} of {} {unit}", text::number(cost), text::number(most)));
        json!({
            "slots": slots.collect::<Vec<_>>(),
            "bonuses": bonuses.collect::<Vec<_>>(),
            "totals": totals.chain(spent).collect::<Vec<_>>(),
            "inputs": write_inputs(&self.task.inputs(picks)),
        })
    }
}

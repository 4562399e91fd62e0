//! The API's `readiness`.

use super::forecast::Forecast;
use super::outlook::BossVerdict;
use super::problem::ForecastProblem;
use crate::fault::Result;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::bosses::BOSSES;
use crate::games::maplestory::rules::{classes::Class, stats};
use crate::message::{Message, ToMessage, message};
use crate::model::{FieldId, Model};
use serde_json::{Value, json};

pub fn readiness(model: &Model) -> Result<Value> {
    let model = &with_some_damage(model);
    let as_fault = |problem: ForecastProblem| problem.to_message();
    let forecast = Forecast::with_optional_force(model).map_err(as_fault)?;
    let mut bosses = Vec::new();
    for boss in BOSSES.iter() {
        let verdict = BossVerdict::new(&forecast, boss).map_err(as_fault)?;
        let estimate = verdict.estimate.as_ref();
        bosses.push(json!({
            "boss": boss.id.as_str(),
            "minutes": estimate.map(|estimate| estimate.minutes),
            "minutes_between": estimate.map(|estimate| estimate.minutes_between()),
            "readiness_pct": verdict.readiness(),
            "verdict": verdict.reach().map(<&str>::from),
        }));
    }
    let warnings = Vec::from_iter(warnings(&forecast).iter().map(ToString::to_string));
    Ok(json!({"bosses": bosses, "warnings": warnings}))
}

/// Stat and attack cancel out of every estimate, so a request may leave them out. They only must not be zero.
fn with_some_damage(model: &Model) -> Model {
    const ANY_AMOUNT: f64 = 100_000.0;
    let mut inputs = model.inputs.clone();
    for stat in stats::tooltips(Class::of(&model.inputs)) {
        let is_needed = [MAIN_BASE, ATT_BASE].contains(&stat.base);
        if is_needed && model.value(&stat.base) == 0.0 && inputs.get(&stat.total).is_none() {
            inputs.set(&stat.base, ANY_AMOUNT);
        }
    }
    model.with(&inputs)
}

fn warnings(forecast: &Forecast) -> Vec<Message> {
    let model = forecast.player;
    let is_left_out = |id: &&FieldId| model.inputs.get(id).is_none();
    let fields = Forecast::fields_of(model);
    let stats = [IED, CRIT_RATE, ARCANE_FORCE, SACRED_FORCE];
    let left_out = stats.iter().filter(|id| fields.contains(id));
    let left_out = left_out.filter(is_left_out).map(|id| {
        let is_force = [ARCANE_FORCE, SACRED_FORCE].contains(id);
        message!("maplestory-clear-left-out", id, is_force)
    });
    left_out.chain([super::caveat::of(forecast)]).collect()
}

//! The API's `plan` call. `docs/api.md` describes its keys, none of which can ever change.

use super::aim::Aim;
use super::making::make_plans;
use super::report::{PlanGroup, PlanStep};
use crate::fault::{Fault, Result, ValueFault};
use crate::games::maplestory::tools::upgrades::api_calls::{option, warning_texts};
use crate::games::maplestory::tools::upgrades::fields::MOST_MESO;
use crate::message::message;
use crate::model::Model;
use serde_json::{Value as Json, json};

pub fn plan(model: &Model, budget: f64) -> Result<Json> {
    if !(0.0..=MOST_MESO).contains(&budget) {
        return Err(Fault::from(ValueFault::OutOfRange {
            min: 0.0,
            max: MOST_MESO,
        })
        .at_path("budget"));
    }
    let report = make_plans(model, Aim::Budget(budget))?.now;
    let step_json = |group: &PlanGroup, step: &PlanStep| {
        let mut json = option(&step.purchase, step.spares, step.days);
        json["gain_pct"] = step.gain.into();
        json["mean_cost"] = step.mean_cost.into();
        json["text"] = message!(
            "maplestory-plan-step",
            group = group.name,
            step = step.instruction
        )
        .to_string()
        .into();
        json
    };
    let steps = report
        .groups
        .iter()
        .flat_map(|group| group.steps.iter().map(move |step| step_json(group, step)));
    Ok(json!({
        "gain_pct": report.gain,
        "mean_cost": report.mean_cost,
        "chance_within_budget": report.chance_within_budget,
        // The search has no time limit, so it always ends with the proof.
        "proven": true,
        "steps": Vec::from_iter(steps),
        "warnings": warning_texts(&report.warnings, &report.not_considered),
    }))
}

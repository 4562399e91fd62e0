//! The greedy plan, which the tests and `scripts/bench` measure the best one against. The product does not use it.

use super::goals::USUAL_PATIENCE_DAYS;
use crate::analysis::gain;
use crate::fault::Result;
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::upgrades::ranking::planner::{Planner, RollCache};
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::games::maplestory::tools::upgrades::ranking::steps::UpgradeStep;
use crate::model::{Amount, Inputs, Model};
use rustc_hash::FxHashMap;

/// The gain, in percent, from buying the best next step that fits, ranking again, and so on. Each purchase ends in the
/// result whose gain is nearest to its mean.
pub fn greedy_gain(initial: &Model, mut budget: f64) -> Result<f64> {
    const MOST_PURCHASES: usize = 80;
    let cache = RollCache::default();
    let mut model = initial.with(&initial.inputs);
    let mut days_by_area: FxHashMap<&str, f64> = FxHashMap::default();
    for _ in 0..MOST_PURCHASES {
        let planner = Planner::new(&model, &cache)?;
        let fits = |step: &UpgradeStep| match step.purchase {
            Purchase::Symbol { area, .. } => {
                step.cost <= budget
                    && days_by_area
                        .get(area.name())
                        .is_none_or(|days| days + step.days <= USUAL_PATIENCE_DAYS)
            }
            Purchase::Cubes { cube, .. } => {
                step.cost * cube.reserve_factor(&planner.market) <= budget
            }
            _ => step.cost <= budget,
        };
        let Some(step) = planner.ranking().steps.into_iter().find(fits) else {
            break;
        };
        if let Purchase::Symbol { area, .. } = step.purchase {
            *days_by_area.entry(area.name()).or_insert(0.0) += step.days;
        }
        budget -= step.cost;
        let swap = step
            .purchase
            .swap(&model.inputs, &step.typical)
            .unwrap_or_default();
        model = after_purchase(&model, &net(&model, &swap.off, &swap.on), &swap.records)?;
    }
    let hit = |values: &[f64]| initial.smooth(initial.main_output(), values);
    Ok(gain(hit(&initial.values), hit(&model.values)).unwrap_or(0.0))
}

/// The character that the next purchase is ranked for. Its stats are never saved, so an unknown one can grow from its
/// typical value.
fn after_purchase(model: &Model, change: &[Amount], records: &Inputs) -> Result<Model> {
    let values = model.stacked(&model.values, &model.sources(change)?);
    let mut inputs = model.inputs_for(&values);
    // A total would undo the change, by way of the part that follows from it.
    for total in model
        .rules
        .totals
        .iter()
        .filter(|total| model.inputs.get(&total.field).is_some())
    {
        inputs.put(&total.field, None);
        for part in &total.parts {
            inputs.set(part, values[model.index(part)?]);
        }
    }
    for (id, value) in records.iter() {
        inputs.set(id, value.clone());
    }
    Ok(model.with(&inputs))
}

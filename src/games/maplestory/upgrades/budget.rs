//! An order of purchases for a budget: always the best step that is affordable at its mean cost, ranked again after each.

use super::planner::{Planner, Tables};
use super::report::{Bought, Spending};
use crate::analysis::gain;
use crate::fault::Result;
use crate::games::maplestory::bosses::{self, Boss};
use crate::games::maplestory::clears::Forecast;
use crate::model::{Document, Resolved};
use std::rc::Rc;

const MOST_PURCHASES: usize = 80;

/// Each purchase is taken to end in the outcome whose gain is nearest to its mean.
pub fn spending(work: &Resolved, budget: f64, tables: &Tables) -> Result<Spending> {
    let first = &work.model;
    let forecast = Forecast::new(first).ok();
    let is_in_reach = |boss: &Boss, values: &[f64]| {
        let share = forecast
            .as_ref()
            .and_then(|forecast| forecast.outlook_with(boss, values).ok()?.share());
        share.is_some_and(|share| share <= 100.0)
    };
    let mut beyond: Vec<&Boss> = bosses::LISTED
        .iter()
        .filter(|boss| !is_in_reach(boss, &first.values))
        .collect();
    let mut document = Document::clone(&work.fitted);
    let mut model = Rc::clone(first);
    let mut bought: Vec<Bought> = Vec::new();
    while bought.len() < MOST_PURCHASES {
        let spent = bought.last().map_or(0.0, |last| last.spent);
        let planner = Planner::new(&model, tables)?;
        let best = planner
            .ranking()
            .steps
            .into_iter()
            .find(|step| spent + step.cost <= budget);
        let Some((swap, step)) =
            best.and_then(|step| Some((step.purchase.swap(&model.inputs, &step.typical)?, step)))
        else {
            return Ok(Spending {
                bought,
                is_cut_short: false,
            });
        };
        let text = step.purchase.wording(&planner.market);
        document.swaps.record(&swap);
        for (id, value) in swap.records.iter() {
            document.inputs.set(id, value.clone());
        }
        model = Resolved::new(document.clone())?.model;
        let hit = |values: &[f64]| first.smooth(first.main_output(), values);
        let reached = beyond.extract_if(.., |boss| is_in_reach(boss, &model.values));
        bought.push(Bought {
            text,
            spent: spent + step.cost,
            gain: gain(hit(&first.values), hit(&model.values)).unwrap_or(0.0),
            spares: step.spares,
            days: step.days,
            bosses: reached.map(|boss| boss.name.into()).collect(),
        });
    }
    Ok(Spending {
        bought,
        is_cut_short: true,
    })
}

//! One search over every part that is filled in, so that no two parts make up for the same missing stat.

use super::moves::{FreeGains, SlotChange};
use super::part::Part;
use crate::analysis::gain_from;
use crate::fault::Result;
use crate::formula::Interval;
use crate::games::maplestory::ids::BOSS_HIT;
use crate::games::maplestory::tools::hyper_stats::Points;
use crate::games::maplestory::tools::point_allocation::AllocatedStat;
use crate::games::maplestory::tools::{hexa_search, hyper_stats, legion};
use crate::message::message;
use crate::model::{Limits, Link, Model, Resolved, SearchPlan, Slot};
use crate::query::{Progress, Query};
use crate::search::{Goal, Task};
use serde::{Deserialize, Serialize};

/// The moves that give the most damage when they are all made.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FreeGainsQuery;

impl Query for FreeGainsQuery {
    type Answer = FreeGains;

    fn answer(&self, work: &Resolved, _: &mut dyn Progress<FreeGains>) -> Result<FreeGains> {
        // A gain in percent needs some damage to be measured against.
        if gain_from(&work.model, &[]).is_none() {
            return Err(message!("maplestory-free-no-damage").into());
        }
        let mut plan = SearchPlan {
            held_name: message!("maplestory-free-current"),
            output: Some(BOSS_HIT),
            ..SearchPlan::default()
        };
        let mut part_of_slot = Vec::new();
        for part in Part::ready(work) {
            add_part(&mut plan, part, &work.model)?;
            part_of_slot.resize(plan.slots.len(), part);
        }
        if plan.slots.is_empty() {
            return Ok(FreeGains::default());
        }
        let task = Task::new(work, plan, &Limits::default())?;
        let changes_of = |build: &Vec<usize>| {
            let slots = task.plan.slots.iter().zip(&part_of_slot);
            let change = |((slot, &part), pick)| SlotChange::new(part, slot, pick);
            Vec::from_iter(slots.zip(task.picks(build)).filter_map(change))
        };
        let results = task.solve(Goal::Results(1), &mut |_| {});
        let equal_builds = results.iter().flat_map(|result| &result.builds);
        let fewest_changes = equal_builds.map(changes_of).min_by_key(Vec::len);
        FreeGains::new(&work.model, fewest_changes.unwrap_or_default())
    }
}

/// Each part has its own limits, which are links of the plan.
fn add_part(plan: &mut SearchPlan, part: Part, model: &Model) -> Result<()> {
    let (slots, limits) = match part {
        Part::HyperStats => {
            let points = Points::of(model).amount().unwrap_or_default();
            (
                cost_linked_slots(model, hyper_stats::allocated_stats(model))?,
                vec![points],
            )
        }
        Part::Legion => {
            let cells = legion::cells_to_share(model);
            (
                cost_linked_slots(model, legion::allocated_stats(model))?,
                vec![cells],
            )
        }
        Part::Hexa => (hexa_search::linked_slots(model)?, hexa_search::most_uses()),
    };
    let first_link = plan.links.len();
    for mut slot in slots {
        for link in slot
            .candidates
            .iter_mut()
            .flat_map(|candidate| &mut candidate.links)
        {
            link.link += first_link;
        }
        plan.slots.push(slot);
    }
    let at_most = |most| Interval::new(f64::NEG_INFINITY, most);
    plan.links.extend(limits.into_iter().map(at_most));
    Ok(())
}

/// A slot for each stat, whose candidates add their costs to link 0.
fn cost_linked_slots(model: &Model, stats: Vec<AllocatedStat>) -> Result<Vec<Slot>> {
    let linked = |stat: AllocatedStat| {
        let mut slot = stat.slot(model)?;
        for candidate in &mut slot.candidates {
            candidate.links = vec![Link {
                link: 0,
                amount: candidate.cost,
            }];
        }
        Ok(slot)
    };
    stats.into_iter().map(linked).collect()
}

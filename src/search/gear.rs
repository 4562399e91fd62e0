//! A player's inventory as a plan.

use crate::error::Result;
use crate::model::{Candidate, Item, Mark, Model, Plan, Scenario, Set, Slot, Source};
use crate::text::{quoted, slug};
use std::collections::HashMap;

/// With `obeys_locks` off, a locked piece's rivals stay in, as they would be if the player unlocked it.
pub fn gear_plan(model: &Model, scenario: &Scenario, obeys_locks: bool) -> Result<Plan> {
    let inventory = &scenario.inventory;
    let fields = inventory
        .stats
        .iter()
        .map(|id| model.index(id))
        .collect::<Result<Vec<_>>>()?;
    let mut sets = scenario.all_sets();
    sets.extend(
        scenario
            .unknown_sets(inventory)
            .into_iter()
            .map(|name| Set {
                name,
                tiers: Vec::new(),
            }),
    );
    let slugs: Vec<String> = sets.iter().map(|set| slug(&set.name)).collect();
    let position = |name| Some((name, slugs.iter().position(|known| *known == slug(name))?));
    let positions: HashMap<&str, usize> = inventory
        .set_names()
        .into_iter()
        .filter_map(position)
        .collect();
    let candidate = |&(row, item): &(usize, &Item)| {
        let sources = fields
            .iter()
            .zip(&item.stats)
            .filter(|(_, amount)| **amount != 0.0)
            .map(|(&field, &amount)| Source { field, amount });
        Candidate {
            id: row,
            sources: sources.collect(),
            set: positions.get(item.set.as_str()).copied(),
            ..Candidate::default()
        }
    };
    let (listed, mut names) = (
        scenario.game.gear().unwrap_or_default().slots,
        inventory.slot_names(),
    );
    names.sort_by_key(|name| listed.iter().position(|known| known == name));
    let slot = |name: &str| {
        let items: Vec<(usize, &Item)> = inventory
            .items
            .iter()
            .map(|item| &**item)
            .enumerate()
            .filter(|(_, item)| item.slot == name)
            .collect();
        let only = |mark: Mark| match items
            .iter()
            .filter(|(_, item)| item.is(mark))
            .collect::<Vec<_>>()[..]
        {
            [first, second, ..] => bail!(
                "Rows {} and {}, column {}: Slot {} has room for one piece.",
                first.0 + 1,
                second.0 + 1,
                mark.name(),
                quoted(name)
            ),
            ref marked => Ok(marked.first().copied()),
        };
        let candidates = match only(Mark::Locked)? {
            Some((row, item)) if item.is(Mark::Excluded) => {
                bail!(
                    "Row {}, column Excluded: A piece cannot be both locked and excluded.",
                    row + 1
                )
            }
            Some(locked) if obeys_locks => vec![candidate(locked)],
            _ => items
                .iter()
                .filter(|(_, item)| !item.is(Mark::Excluded))
                .map(candidate)
                .collect(),
        };
        Ok(Slot {
            name: name.into(),
            candidates,
            held: only(Mark::Worn)?.map(candidate),
        })
    };
    Ok(Plan {
        slots: names.into_iter().map(slot).collect::<Result<_>>()?,
        sets,
        held_name: "worn pieces",
        ..Plan::default()
    })
}

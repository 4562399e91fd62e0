//! A player's inventory as a plan.

use crate::fault::{GearFault, Result};
use crate::model::{
    Candidate, FieldId, Item, Mark, Plan, Resolved, SetName, Slot, SlotName, Source,
};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Locks {
    Obeyed,
    /// A locked piece's rivals stay in, as they would be if the player unlocked it.
    Ignored,
}

/// What a player's totals are said to include.
pub const WORN_PIECES: &str = "worn pieces";

pub fn gear_plan(work: &Resolved, locks: Locks) -> Result<Plan> {
    let document = &work.fitted;
    let inventory = &document.inventory;
    let sets = document.all_sets();
    let mut planner = Planner {
        fields: BTreeMap::new(),
        sets: BTreeMap::new(),
        locks,
    };
    for column in &inventory.columns {
        planner
            .fields
            .insert(&column.field, work.model.index(&column.field)?);
    }
    let keys: Vec<String> = sets.iter().map(|set| set.name.key()).collect();
    for name in inventory.set_names() {
        let key = name.key();
        planner.sets.extend(
            keys.iter()
                .position(|known| *known == key)
                .map(|at| (name, at)),
        );
    }
    let listed = work
        .model
        .rules
        .gear
        .as_ref()
        .map_or(&[][..], |gear| &gear.slots);
    let mut names = inventory.slot_names();
    names.sort_by_key(|name| listed.iter().position(|known| known == *name));
    let slot = |name: &SlotName| {
        let rows = inventory
            .items
            .iter()
            .enumerate()
            .map(|(index, item)| Row { index, item });
        planner.slot(
            name,
            &rows
                .filter(|row| row.item.slot == *name)
                .collect::<Vec<_>>(),
        )
    };
    Ok(Plan {
        slots: names.into_iter().map(slot).collect::<Result<_>>()?,
        sets,
        held_name: WORN_PIECES.into(),
        ..Plan::default()
    })
}

struct Row<'a> {
    index: usize,
    item: &'a Item,
}

struct Planner<'a> {
    /// Positions among the game's fields.
    fields: BTreeMap<&'a FieldId, usize>,
    /// Positions among the plan's sets.
    sets: BTreeMap<&'a SetName, usize>,
    locks: Locks,
}

impl Planner<'_> {
    fn candidate(&self, row: &Row) -> Candidate {
        let sources = row.item.stats().iter().map(|stat| Source {
            field: self.fields[&stat.column.field],
            amount: stat.amount,
        });
        Candidate {
            id: row.index,
            sources: sources.collect(),
            set: self.sets.get(&row.item.set).copied(),
            ..Candidate::default()
        }
    }

    fn slot(&self, name: &SlotName, rows: &[Row]) -> Result<Slot> {
        let candidates = match only_one(rows, Mark::Locked)? {
            Some(locked) if locked.item.is(Mark::Excluded) => {
                return Err(GearFault::LockedAndExcluded {
                    row: locked.index + 1,
                }
                .into());
            }
            Some(locked) if self.locks == Locks::Obeyed => vec![self.candidate(locked)],
            _ => {
                let allowed = rows.iter().filter(|row| !row.item.is(Mark::Excluded));
                allowed.map(|row| self.candidate(row)).collect()
            }
        };
        let held = only_one(rows, Mark::Worn)?.map(|row| self.candidate(row));
        Ok(Slot {
            name: name.to_string(),
            candidates,
            held,
        })
    }
}

/// The row of a slot that has the mark, if one does.
fn only_one<'a>(rows: &'a [Row], mark: Mark) -> Result<Option<&'a Row<'a>>> {
    let mut marked = rows.iter().filter(|row| row.item.is(mark));
    match (marked.next(), marked.next()) {
        (Some(first), Some(second)) => Err(GearFault::SlotTakenTwice {
            rows: [first.index + 1, second.index + 1],
            mark: mark.header(),
            slot: first.item.slot.to_string(),
        }
        .into()),
        (only, _) => Ok(only),
    }
}

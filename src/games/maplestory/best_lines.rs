//! The search for the best nine lines on a weapon, a secondary and an emblem.

use super::ids::*;
use super::lines::{LINES, Line, Stat};
use super::potential::{HELD_NAME, ITEMS, Item, Potential};
use crate::fault::Result;
use crate::model::{Budget, Candidate, FieldId, Inputs, Model, Plan, Slot};

/// The fields that shape the search.
pub const SETTINGS: [FieldId; 3] = [PRIME_LINES, MOST_ALIKE_LINES, HIGH_LEVEL_ITEMS];

/// Where a player says what one item has now.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemForm {
    pub name: &'static str,
    pub rows: Vec<LineRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineRow {
    pub line: FieldId,
    /// The switch that makes the search keep the line.
    pub lock: FieldId,
}

pub(super) fn searched_items() -> impl Iterator<Item = &'static Item> {
    ITEMS.iter().filter(|item| item.is_searched)
}

pub fn forms() -> Vec<ItemForm> {
    let form = |item: &Item| {
        let fields = item.line_fields().into_iter().zip(item.lock_fields());
        ItemForm {
            name: item.name,
            rows: fields.map(|(line, lock)| LineRow { line, lock }).collect(),
        }
    };
    searched_items().map(form).collect()
}

/// Each item is a slot, and each way to fill its three lines a candidate that costs its prime lines.
pub fn plan(model: &Model) -> Result<Plan> {
    let slots = searched_items().map(|item| slot(model, item));
    Ok(Plan {
        slots: slots.collect::<Result<_>>()?,
        budget: Some(Budget {
            unit: "prime lines".into(),
            most: model.value(&PRIME_LINES),
        }),
        held_name: HELD_NAME.into(),
        ..Plan::default()
    })
}

fn slot(model: &Model, item: &Item) -> Result<Slot> {
    let candidate = |potential| candidate(model, item, potential);
    let candidates = fillings(model, item).into_iter().map(candidate);
    Ok(Slot {
        name: item.name.into(),
        candidates: candidates.collect::<Result<_>>()?,
        held: Some(candidate(item.present(&model.inputs))?),
    })
}

fn candidate(model: &Model, item: &Item, potential: Potential) -> Result<Candidate> {
    let mut records = Inputs::default();
    potential.record(&item.line_fields(), &mut records);
    Ok(Candidate {
        label: potential.label(),
        id: identity(potential),
        sources: model.sources(&potential.amounts())?,
        set: None,
        cost: prime_count(potential) as f64,
        records,
    })
}

/// The first line is always prime, even where it is of no use.
fn prime_count(potential: Potential) -> usize {
    let later = potential.0[1..].iter().flatten();
    1 + later.filter(|line| line.is_prime()).count()
}

/// Equal for the same lines in any order: their places in the table, sorted, as the digits of one number.
fn identity(potential: Potential) -> usize {
    let base = LINES.len() + 1;
    let digit = |line: Option<&Line>| {
        let place = LINES.iter().position(|listed| Some(listed) == line);
        place.map_or(0, |place| place + 1)
    };
    let mut digits = potential.0.map(digit);
    digits.sort_unstable();
    digits.iter().fold(0, |number, digit| number * base + digit)
}

/// Every set of three lines that keeps the locked ones and has a prime line first.
fn fillings(model: &Model, item: &Item) -> Vec<Potential> {
    let inputs = &model.inputs;
    let present = item.present(inputs);
    let is_locked = item.lock_fields().map(|lock| inputs.is_on(&lock));
    if !is_locked.contains(&false) {
        return vec![present];
    }

    let is_high_level = inputs.is_on(&HIGH_LEVEL_ITEMS);
    let options = |at: usize| {
        if is_locked[at] {
            return vec![present.0[at]];
        }
        let rolled = item
            .possible_lines()
            .filter(|line| line.rolls_on(is_high_level));
        let allowed = rolled.filter(|line| at > 0 || line.is_prime());
        allowed.map(Some).collect()
    };
    let [firsts, seconds, thirds] = std::array::from_fn(options);

    let most_alike = model.value(&MOST_ALIKE_LINES);
    let mut fillings = Vec::new();
    let mut seen = Vec::new();
    for &first in &firsts {
        for &second in &seconds {
            for &third in &thirds {
                let potential = Potential([first, second, third]);
                let identity = identity(potential);
                if alike_count(potential) as f64 <= most_alike && !seen.contains(&identity) {
                    seen.push(identity);
                    fillings.push(potential);
                }
            }
        }
    }
    fillings
}

/// The number of boss lines or of IED lines, whichever is greater.
fn alike_count(potential: Potential) -> usize {
    let count = |stat| potential.lines().filter(|line| line.stat == stat).count();
    count(Stat::Boss).max(count(Stat::Ied))
}

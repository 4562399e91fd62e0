//! Potential lines: the ones a player has, a reroll to compare with them, and the search for the best nine.

use crate::error::Result;
use crate::model::{Candidate, Change, Choice, Field, Inputs, Model, Plan, Slot};

/// Each item's id and name. The first three are those whose lines the search chooses.
pub const ITEMS: [(&str, &str); 5] = [
    ("weapon", "Weapon"),
    ("secondary", "Secondary"),
    ("emblem", "Emblem"),
    ("gloves", "Gloves"),
    ("armour", "Other armour"),
];
pub const SEARCHED: usize = 3;
/// In place of an item's id, for the lines that a cube offers.
pub const OFFERED: &str = "new";

/// The lines of one stat.
struct Family {
    id: &'static str,
    name: &'static str,
    field: &'static str,
    items: &'static [&'static str],
    /// Empty for a stat that is only ever a prime line.
    plain: &'static [f64],
    prime: &'static [f64],
    /// High-level items give one point more.
    scales: bool,
}

const WEAPONS: &[&str] = &["weapon", "secondary", "emblem"];
const ARMOUR: &[&str] = &["gloves", "armour"];

const fn family(
    id: &'static str,
    name: &'static str,
    field: &'static str,
    items: &'static [&'static str],
) -> Family {
    Family {
        id,
        name,
        field,
        items,
        plain: &[9.0],
        prime: &[12.0],
        scales: true,
    }
}

const FAMILIES: [Family; 10] = [
    Family {
        plain: &[30.0],
        prime: &[40.0, 35.0],
        scales: false,
        ..family("boss", "boss damage", "boss_pct", &["weapon", "secondary"])
    },
    Family {
        plain: &[30.0],
        prime: &[40.0, 35.0],
        scales: false,
        ..family("ied", "IED", "ied", WEAPONS)
    },
    family("att", "attack", "att_pct", WEAPONS),
    family("damage", "damage", "damage_pct", WEAPONS),
    family("crit_rate", "crit rate", "crit_rate", WEAPONS),
    Family {
        plain: &[],
        prime: &[8.0],
        scales: false,
        ..family("crit_damage", "crit damage", "crit_damage", &["gloves"])
    },
    family("stat", "main stat", "main_pct", ARMOUR),
    family("secondary", "secondary stat", "secondary_pct", ARMOUR),
    family("tertiary", "third stat", "tertiary_pct", ARMOUR),
    Family {
        plain: &[6.0],
        prime: &[9.0],
        ..family("all_stat", "all stat", "all_stat_pct", ARMOUR)
    },
];

#[derive(Clone, Copy)]
struct Line {
    family: &'static Family,
    amount: f64,
    is_prime: bool,
    is_high_level: bool,
}

impl Line {
    fn choice(&self) -> Choice {
        Choice {
            id: format!("{}_{}", self.family.id, self.amount),
            label: format!("{}% {}", self.amount, self.family.name),
        }
    }
}

/// The lines that an item can have, or for [`OFFERED`] every line.
fn lines_for(item: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    for family in FAMILIES
        .iter()
        .filter(|family| item == OFFERED || family.items.contains(&item))
    {
        for (amounts, is_prime) in [(family.prime, true), (family.plain, false)] {
            for is_high_level in [true, false]
                .into_iter()
                .filter(|is_high_level| family.scales || !is_high_level)
            {
                lines.extend(amounts.iter().map(|amount| Line {
                    family,
                    amount: amount + f64::from(is_high_level),
                    is_prime,
                    is_high_level,
                }));
            }
        }
    }
    lines
}

pub fn choices(item: &str) -> Vec<Choice> {
    [Choice::new("none", "Nothing useful")]
        .into_iter()
        .chain(lines_for(item).iter().map(Line::choice))
        .collect()
}

pub fn line_ids(item: &str) -> [String; 3] {
    [1, 2, 3].map(|number| format!("{item}_line_{number}"))
}

pub fn lock_ids(item: &str) -> [String; 3] {
    [1, 2, 3].map(|number| format!("{item}_lock_{number}"))
}

pub fn fields() -> Vec<Field> {
    let mut fields = vec![
        Field::one_of("cubed_item", "Item", &ITEMS),
        Field::whole("prime_lines", "Prime lines, of nine", 3.0, 9.0),
        Field::switch("high_level_items", "High-level items (10% and 13% lines)"),
        Field::whole(
            "most_alike_lines",
            "Most boss or IED lines an item",
            2.0,
            3.0,
        )
        .neutral(3.0),
    ];
    for (item, name) in ITEMS.into_iter().chain([(OFFERED, "New")]) {
        let numbered = |ids: [String; 3]| ids.into_iter().zip(1..);
        fields.extend(numbered(line_ids(item)).map(|(id, number)| {
            Field::choice(&id, &format!("{name} line {number}"), choices(item))
        }));
        if WEAPONS.contains(&item) {
            fields.extend(
                numbered(lock_ids(item))
                    .map(|(id, number)| Field::switch(&id, &format!("Lock {item} line {number}"))),
            );
        }
    }
    fields
}

type Three = [Option<Line>; 3];

/// The lines picked under `prefix`, less any that `item` cannot have.
fn picked(inputs: &Inputs, prefix: &str, item: &str) -> Three {
    let lines = lines_for(item);
    line_ids(prefix).map(|id| {
        lines
            .iter()
            .find(|line| line.choice().id == inputs.text(&id))
            .copied()
    })
}

fn amounts(lines: &Three, sign: f64) -> Change {
    lines
        .iter()
        .flatten()
        .map(|line| (line.family.field.into(), sign * line.amount))
        .collect()
}

fn records(item: &str, lines: &Three) -> Inputs {
    let id = |line: &Option<Line>| line.map_or("none".into(), |line| line.choice().id);
    line_ids(item)
        .iter()
        .zip(lines)
        .fold(Inputs::default(), |records, (field, line)| {
            records.with(field, id(line).as_str())
        })
}

pub fn cubed_item(inputs: &Inputs) -> &'static str {
    ITEMS
        .iter()
        .find(|item| item.0 == inputs.text("cubed_item"))
        .unwrap_or(&ITEMS[0])
        .0
}

/// Taking the offered lines: the item's present lines come off, and the new ones go on.
pub fn reroll(inputs: &Inputs) -> Change {
    let item = cubed_item(inputs);
    [
        amounts(&picked(inputs, item, item), -1.0),
        amounts(&picked(inputs, OFFERED, item), 1.0),
    ]
    .concat()
}

/// What to record once the offered lines are taken: they are the item's, and nothing is on offer.
pub fn taken(inputs: &Inputs) -> Inputs {
    let item = cubed_item(inputs);
    line_ids(OFFERED).iter().fold(
        records(item, &picked(inputs, OFFERED, item)),
        |records, id| records.with(id, "none"),
    )
}

/// Each item is a slot, and each way to fill its three lines a candidate that costs its prime lines.
pub fn plan(model: &Model) -> Result<Plan> {
    let slot = |&(item, name): &(&str, &str)| {
        let present = picked(&model.inputs, item, item);
        let held = candidate(model, item, &present)?;
        let candidates = fillings(model, item, &present)
            .iter()
            .map(|lines| candidate(model, item, lines))
            .collect::<Result<_>>()?;
        Ok(Slot {
            name: name.into(),
            candidates,
            held: Some(held),
        })
    };
    let slots = ITEMS[..SEARCHED].iter().map(slot).collect::<Result<_>>()?;
    Ok(Plan {
        slots,
        budget: Some(("prime lines", model.value("prime_lines"))),
        held_name: "present lines",
        ..Plan::default()
    })
}

/// Equal for the same lines in any order.
fn identity(lines: &Three) -> usize {
    let number = |line: &Line| {
        FAMILIES
            .iter()
            .position(|family| family.id == line.family.id)
            .unwrap_or(0)
            * 50
            + line.amount as usize
    };
    let [a, b, c] = lines.map(|line| line.as_ref().map_or(0, number));
    let (lowest, highest) = (a.min(b).min(c), a.max(b).max(c));
    (highest * 1000 + (a + b + c - lowest - highest)) * 1000 + lowest
}

fn candidate(model: &Model, item: &str, lines: &Three) -> Result<Candidate> {
    let labels: Vec<String> = lines
        .iter()
        .flatten()
        .map(|line| line.choice().label)
        .collect();
    Ok(Candidate {
        label: if labels.is_empty() {
            "Nothing useful".into()
        } else {
            labels.join(", ")
        },
        id: identity(lines),
        sources: model.sources(&amounts(lines, 1.0))?,
        cost: 1.0
            + lines[1..]
                .iter()
                .flatten()
                .filter(|line| line.is_prime)
                .count() as f64,
        records: records(item, lines),
        set: None,
    })
}

/// Every set of three lines that keeps the locked ones and has a prime line first.
fn fillings(model: &Model, item: &str, present: &Three) -> Vec<Three> {
    let is_high_level = model.inputs.is_on("high_level_items");
    let mut pool = lines_for(item);
    pool.retain(|line| !line.family.scales || line.is_high_level == is_high_level);
    let locks = lock_ids(item);
    let [firsts, seconds, thirds] = [0, 1, 2].map(|at| match model.inputs.is_on(&locks[at]) {
        true => vec![present[at]],
        false => pool
            .iter()
            .filter(|line| at > 0 || line.is_prime)
            .map(|&line| Some(line))
            .collect(),
    });
    let (mut fillings, mut seen, most_alike) =
        (Vec::new(), Vec::new(), model.value("most_alike_lines"));
    let is_all_locked = locks.iter().all(|id| model.inputs.is_on(id));
    for &first in &firsts {
        for &second in &seconds {
            for lines in thirds.iter().map(|&third| [first, second, third]) {
                let count = |id| {
                    lines
                        .iter()
                        .flatten()
                        .filter(|line| line.family.id == id)
                        .count() as f64
                };
                if (is_all_locked || count("boss").max(count("ied")) <= most_alike)
                    && !seen.contains(&identity(&lines))
                {
                    seen.push(identity(&lines));
                    fillings.push(lines);
                }
            }
        }
    }
    fillings
}

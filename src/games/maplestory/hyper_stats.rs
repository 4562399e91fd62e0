//! Hyper stats: what each level costs and gives, and the search for the best levels.

use super::classes::{Class, Kind};
use super::is_mobbing;
use crate::error::Result;
use crate::model::{Candidate, Field, Inputs, Model, Plan, Slot, change};

const TOTAL_COSTS: [f64; 16] = [
    0.0, 1.0, 3.0, 7.0, 15.0, 25.0, 40.0, 60.0, 85.0, 115.0, 150.0, 200.0, 265.0, 345.0, 440.0,
    550.0,
];

#[derive(Clone, Copy)]
pub struct Row {
    pub id: &'static str,
    pub name: &'static str,
    field: &'static str,
    /// What each of the first five levels gives, and each later one.
    per_level: [f64; 2],
}

const fn row(
    id: &'static str,
    name: &'static str,
    field: &'static str,
    early: f64,
    late: f64,
) -> Row {
    Row {
        id,
        name,
        field,
        per_level: [early, late],
    }
}

const ROWS: [Row; 10] = [
    row("hyper_main", "Main stat", "main_flat", 30.0, 30.0),
    row(
        "hyper_secondary",
        "Secondary stat",
        "secondary_flat",
        30.0,
        30.0,
    ),
    row("hyper_tertiary", "Third stat", "tertiary_flat", 30.0, 30.0),
    row("hyper_crit_rate", "Crit rate", "crit_rate", 1.0, 2.0),
    row("hyper_crit_damage", "Crit damage", "crit_damage", 1.0, 1.0),
    row("hyper_ied", "Ignore defence", "ied", 3.0, 3.0),
    row("hyper_damage", "Damage", "damage_pct", 3.0, 3.0),
    row("hyper_boss", "Boss damage", "boss_pct", 3.0, 4.0),
    row("hyper_normal", "Normal damage", "normal_pct", 3.0, 4.0),
    row("hyper_att", "Attack", "att_base", 3.0, 3.0),
];

pub fn fields() -> Vec<Field> {
    let levels = ROWS
        .iter()
        .map(|row| Field::whole(row.id, &format!("{} level", row.name), 0.0, 15.0));
    levels
        .chain([Field::whole("hyper_points", "Points to spend", 0.0, 5000.0).optional()])
        .collect()
}

/// The rows that the player's class has a use for, under its names for them.
pub fn rows(inputs: &Inputs) -> Vec<Row> {
    let class = Class::of(inputs);
    let mut rows: Vec<Row> = ROWS
        .iter()
        .zip(class.stats)
        .map(|(row, name)| Row { name, ..*row })
        .chain(ROWS[3..].iter().copied())
        .collect();
    if class.kind == Kind::DemonAvenger {
        rows[0] = Row {
            field: "main_pct",
            per_level: [2.0; 2],
            ..rows[0]
        };
    }
    rows
}

/// The points that the player has entered, or else those that their level gives.
pub fn points(inputs: &Inputs) -> Option<f64> {
    let earned = |level: f64| {
        (140..=level as u32)
            .map(|level| level / 10 - 11)
            .sum::<u32>()
            .into()
    };
    inputs
        .number("hyper_points")
        .or(inputs.number("level").map(earned))
}

pub fn plan(model: &Model) -> Result<Plan> {
    let points = points(&model.inputs)
        .ok_or_else(|| error!("Enter the points that you have to spend, or your level."))?;
    let useless = if is_mobbing(&model.inputs) {
        "hyper_boss"
    } else {
        "hyper_normal"
    };
    let slot = |row: &Row| {
        let candidate = |level: usize| {
            let amount = row.per_level[0] * level.min(5) as f64
                + row.per_level[1] * level.saturating_sub(5) as f64;
            let (sources, records) = (
                model.sources(&change(&[(row.field, amount)]))?,
                Inputs::of(&[(row.id, level as f64)]),
            );
            Ok(Candidate {
                label: format!("Level {level}"),
                id: level,
                sources,
                set: None,
                cost: TOTAL_COSTS[level],
                records,
            })
        };
        let candidates = (0..if row.id == useless {
            1
        } else {
            TOTAL_COSTS.len()
        })
            .map(candidate)
            .collect::<Result<_>>()?;
        Ok(Slot {
            name: row.name.into(),
            candidates,
            held: Some(candidate(model.value(row.id) as usize)?),
        })
    };
    let slots = rows(&model.inputs)
        .iter()
        .map(slot)
        .collect::<Result<_>>()?;
    Ok(Plan {
        slots,
        budget: Some(("points", points)),
        held_name: "present hyper stats",
        ..Plan::default()
    })
}

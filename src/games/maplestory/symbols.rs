//! Turns symbol levels into flat stat and force.

use super::classes::{Class, Kind};
use crate::model::{Field, Inputs, Model, Section, Variant};

/// Each kind's id, name and highest level.
const KINDS: [(&str, &str, f64); 3] = [
    ("arcane", "Arcane", 20.0),
    ("sacred", "Sacred", 11.0),
    ("grand", "Grand Sacred", 11.0),
];
const OF_EACH_KIND: usize = 6;

fn id(kind: &str, number: usize) -> String {
    format!("{kind}_symbol_{number}")
}

pub fn fields() -> Vec<Field> {
    let of_kind = |(kind, name, most)| {
        (1..=OF_EACH_KIND).map(move |number| {
            Field::whole(
                &id(kind, number),
                &format!("{name} symbol {number}"),
                0.0,
                most,
            )
        })
    };
    KINDS
        .into_iter()
        .flat_map(of_kind)
        .chain([Field::whole("other_flat", "Other flat stat", 0.0, 1e6)])
        .collect()
}

pub fn section() -> Section {
    let rows = (1..=OF_EACH_KIND).map(|number| {
        (
            format!("No. {number}"),
            KINDS.map(|kind| id(kind.0, number)).into(),
        )
    });
    Section::folded("Symbols", &["other_flat"])
        .grid(&["Arcane", "Sacred", "Grand Sacred"], rows.collect())
        .note("Type each symbol's level. Other flat stat is from hyper stats, HEXA stats and legion cards.")
}

#[derive(Debug, Default, PartialEq)]
pub struct Totals {
    /// Main stat: for Xenon each of the three, for a Demon Avenger HP.
    pub stat: f64,
    pub arcane_force: f64,
    pub sacred_force: f64,
}

pub fn totals(inputs: &Inputs) -> Totals {
    let sum = |kind, worth: fn(f64) -> f64| -> f64 {
        (1..=OF_EACH_KIND)
            .filter_map(|number| inputs.number(&id(kind, number)))
            .map(worth)
            .fold(0.0, |sum, worth| sum + worth)
    };
    let main_stat =
        sum("arcane", |level| 200.0 + 100.0 * level) + sum("sacred", |level| 300.0 + 200.0 * level);
    let per_hundred = match Class::of(inputs).kind {
        Kind::Ordinary => 100.0,
        Kind::Xenon => 48.0,
        Kind::DemonAvenger => 2100.0,
    };
    Totals {
        stat: main_stat / 100.0 * per_hundred,
        arcane_force: sum("arcane", |level| 20.0 + 10.0 * level),
        sacred_force: sum("sacred", |level| 10.0 * level) + sum("grand", |level| 10.0 * level),
    }
}

fn flat_fields(inputs: &Inputs) -> &'static [&'static str] {
    if Class::of(inputs).kind == Kind::Xenon {
        &["main_flat", "secondary_flat", "tertiary_flat"]
    } else {
        &["main_flat"]
    }
}

/// The inputs with flat stat and force replaced by what the symbols and the other flat stat come to.
pub fn applied(model: &Model) -> Inputs {
    let totals = totals(&model.inputs);
    let flats = flat_fields(&model.inputs)
        .iter()
        .map(|&id| (id, totals.stat + model.value("other_flat")));
    let forces = [
        ("arcane_force", totals.arcane_force),
        ("sacred_force", totals.sacred_force),
    ];
    flats
        .chain(forces)
        .filter(|entry| entry.1 > 0.0)
        .fold(model.inputs.clone(), |inputs, (id, value)| {
            inputs.with(id, value)
        })
}

/// The player as entered, and without symbols. Until symbol levels are entered, all flat stat is taken to be theirs.
pub fn variants(model: &Model) -> Vec<Variant> {
    let from_symbols = Some(totals(&model.inputs).stat)
        .filter(|stat| *stat > 0.0)
        .unwrap_or(f64::INFINITY);
    let without = flat_fields(&model.inputs)
        .iter()
        .map(|&id| (id.into(), (model.value(id) - from_symbols).max(0.0)));
    vec![
        Variant {
            label: "With symbols".into(),
            values: Vec::new(),
        },
        Variant {
            label: "Without symbols".into(),
            values: without.collect(),
        },
    ]
}

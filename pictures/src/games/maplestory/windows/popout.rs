//! What the two pop-outs share: their titles, and the rows that split a stat into its parts.

use super::numbers::{percent, whole};
use crate::reading::maplestory::{Panel, StatPopout};
use crate::reading::{self, Area, Reading, Value};
use crate::text::closest;

/// Each title with the stat window's id. Those without one are listed so that they are not taken for a similar title.
const TITLES: [(&str, Option<&str>); 22] = [
    ("STR", Some("str")),
    ("DEX", Some("dex")),
    ("INT", Some("int")),
    ("LUK", Some("luk")),
    ("HP", Some("hp")),
    ("Max HP", Some("hp")),
    ("Attack Power", Some("att")),
    ("Magic ATT", Some("matt")),
    ("Damage Range", Some("upper_range")),
    ("Damage", Some("damage_pct")),
    ("Final Damage", Some("final_pct")),
    ("Boss Damage", Some("boss_pct")),
    ("Normal Enemy Damage", Some("normal_pct")),
    ("Ignore Defense", Some("ied")),
    ("Critical Rate", Some("crit_rate")),
    ("Critical Damage", Some("crit_damage")),
    ("Ignore Elemental Resistance", Some("ignore_resistance_pct")),
    ("Arcane Power", Some("arcane")),
    ("Sacred Power", Some("sacred")),
    ("MP", None),
    ("Max MP", None),
    ("DF", None),
];

pub fn stat_with_title(title: &str) -> Option<&'static str> {
    closest(title, TITLES).flatten()
}

/// One of the three parts of a stat.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Base,
    Percent,
    NotApplied,
}

impl Part {
    /// In the order of their rows.
    pub const ALL: [Self; 3] = [Self::Base, Self::Percent, Self::NotApplied];

    pub fn with_label(label: &str) -> Option<Self> {
        // Wordings are compared without their signs.
        let labels = [
            ("Base Value", Self::Base),
            ("% Value", Self::Percent),
            ("% Value Not Applied", Self::NotApplied),
            ("% Not Applied", Self::NotApplied),
        ];
        closest(label, labels)
    }

    /// The part that a row gives, with its amount.
    pub fn in_row(label: &str, number: &str) -> Option<(Self, f64)> {
        let part = Self::with_label(label)?;
        let parse = if part == Self::Percent {
            percent
        } else {
            whole
        };
        Some((part, parse(&number.replace(' ', ""))?))
    }
}

/// A pop-out with its parts in the order of [`Part::ALL`]. It is `None` if it has no sure value.
pub fn reading(
    stat: &str,
    current: Value<f64>,
    parts: [Value<f64>; 3],
    area: Area,
) -> Option<Reading> {
    let has_value = parts
        .iter()
        .chain([&current])
        .any(|value| matches!(value, Value::Sure(_)));
    let [base, pct, not_applied] = parts;
    let popout = StatPopout {
        stat: stat.into(),
        current,
        base,
        pct,
        not_applied,
    };
    has_value.then_some(Reading {
        panel: reading::Panel::Maplestory(Panel::StatPopout(popout)),
        area,
    })
}

//! What a MapleStory player can enter.

use super::{bosses, classes, hyper_stats, potential, symbols};
use crate::formula::Stacking::{Compounds, Multiplies};
use crate::model::Field;
use crate::text::mid_sentence;

/// The label of one of the three numbers in a stat's tooltip.
pub fn part_label(stat: &str, part: &str) -> Option<String> {
    match part {
        "base" => Some(format!("Base {}", mid_sentence(stat))),
        "pct" => Some(stat.into()),
        "flat" => Some(format!("Flat {}", mid_sentence(stat))),
        _ => None,
    }
}

fn tooltip(prefix: &str, stat: &str) -> [Field; 3] {
    let (id, label) = (
        |part| format!("{prefix}_{part}"),
        |part| part_label(stat, part).unwrap_or_default(),
    );
    [
        Field::whole(&id("base"), &label("base"), 0.0, 2e6),
        Field::percent(&id("pct"), &label("pct"), 0.0, 5000.0),
        Field::whole(&id("flat"), &label("flat"), 0.0, 2e6),
    ]
}

pub fn all() -> Vec<Field> {
    let level = |id, label| Field::whole(id, label, 1.0, 300.0).optional();
    let force = |id, label| Field::whole(id, label, 0.0, 5000.0).optional();
    let elements = [
        ("usual", "Listed bosses resist"),
        ("resists", "Resists"),
        ("normal", "Does not resist"),
    ];
    let mut fields = vec![
        Field::choice("class", "Class", classes::choices()),
        Field::percent("damage_pct", "Damage", 0.0, 5000.0),
        Field::percent("boss_pct", "Boss damage", 0.0, 5000.0),
        Field::percent("normal_pct", "Normal monster damage", 0.0, 5000.0),
        Field::percent("final_pct", "Final damage", -100.0, 5000.0).stacking(Multiplies),
        Field::percent("ied", "Ignore defence", 0.0, 100.0).stacking(Compounds),
        Field::percent("crit_rate", "Crit rate", 0.0, 500.0),
        Field::percent("crit_damage", "Crit damage", 0.0, 1000.0),
        Field::percent("skill_ied", "IED from skills", 0.0, 100.0).stacking(Compounds),
        Field::percent("ignore_resistance_pct", "Ignore resistance", 0.0, 100.0),
        Field::percent("skill_pct", "Skill damage", 0.0, 100_000.0).neutral(100.0),
        Field::number("weapon_multiplier", "Weapon multiplier", 0.1, 10.0).optional(),
        Field::percent("mastery", "Mastery", 0.0, 100.0).optional(),
        level("level", "Level"),
        force("arcane_force", "Arcane force"),
        force("sacred_force", "Sacred force"),
        Field::one_of(
            "mode",
            "Fighting",
            &[("bossing", "Bossing"), ("mobbing", "Mobbing")],
        ),
        Field::choice("target", "Boss", bosses::choices()),
        Field::percent("target_pdr", "Boss defence", 0.0, 1000.0).optional(),
        level("target_level", "Boss level"),
        force("target_arcane_force", "Arcane force needed"),
        force("target_sacred_force", "Sacred force needed"),
        Field::one_of("target_element", "Elements", &elements),
        Field::percent("mob_pdr", "Monster defence", 0.0, 1000.0).neutral(10.0),
        level("mob_level", "Monster level"),
        force("mob_arcane_force", "Arcane force needed"),
        force("mob_sacred_force", "Sacred force needed"),
    ];
    for (prefix, stat) in [
        ("main", "Main stat"),
        ("secondary", "Secondary stat"),
        ("tertiary", "Third stat"),
        ("att", "Attack"),
    ] {
        fields.extend(tooltip(prefix, stat));
    }
    [
        fields,
        symbols::fields(),
        potential::fields(),
        hyper_stats::fields(),
    ]
    .concat()
}

//! The form, presets and common lines.

use super::ATTRIBUTES;
use super::weapons::{DamageType, Landing, Style, Weapon};
use crate::model::{Guide, MapPreset, Model, Section, change};
use crate::order::ranking;

pub fn guide(model: &Model) -> Guide {
    let weapon = Weapon::of(&model.inputs);
    let by_scaling =
        ranking(&[0, 1, 2, 3].map(|at| -model.value(&format!("{}_scaling", ATTRIBUTES[at].0))));
    let [first, second] = [0, 1].map(|place| ATTRIBUTES[by_scaling[place]].0);
    let (main, other, gear) = (
        (first, 5.0, 500.0),
        (second, 5.0, 500.0),
        ("gear_score", 690.0, 730.0),
    );
    let (empower, crit) = (("empower_pct", 0.0, 60.0), ("crit_damage_pct", 0.0, 100.0));
    #[rustfmt::skip]
    let lines = [
        ("empower_pct", 5.0), ("crit_damage_pct", 12.0), (first, 10.0), (second, 10.0), ("gear_score", 5.0),
        ("base_bonus_pct", 5.0), ("crit_chance_pct", 5.0), ("penetration_pct", 5.0),
    ];
    let lines = lines.map(|line| change(&[line]));
    let compare = |name, x, y, a: usize, b: usize| {
        MapPreset::new(name, x, y).comparing(lines[a].clone(), lines[b].clone())
    };
    let results = [
        "mean_hit",
        "pair_mean_hit",
        "hit",
        "crit_hit",
        "headshot_hit",
        "backstab_hit",
        "hits_to_kill",
        "dot_total",
    ];
    Guide {
        form: [own_form(model, &weapon), target_form(model)]
            .into_iter()
            .flatten()
            .collect(),
        results: results.map(|id| (id.into(), "")).into(),
        comparisons: vec![
            compare("Empower vs crit damage", empower, crit, 0, 1),
            compare("One attribute vs the other", main, other, 2, 3),
            MapPreset::new("Gear score vs attribute", gear, main)
                .comparing(change(&[("gear_score", 8.0)]), lines[2].clone()),
        ],
        result_maps: vec![
            MapPreset::new("Gear score and attribute", gear, main),
            MapPreset::new("Both attributes", main, other),
            MapPreset::new("Empower and crit damage", empower, crit),
        ],
        common_lines: lines.into(),
        yardsticks: vec![first],
        measures: Landing::ALL
            .map(Landing::output)
            .into_iter()
            .chain(["pair_mean_hit", "dot_total"])
            .map(Into::into)
            .collect(),
        ..Guide::default()
    }
}

fn own_form(model: &Model, weapon: &Weapon) -> Vec<Section> {
    let mut held = vec!["weapon", "attack", "weapon_damage_pct", "gear_score", "gem"];
    held.extend((!model.inputs.text("gem").is_empty()).then_some("gem_rank"));
    held.extend((weapon.style == Style::Ranged).then_some("ammo_pct"));
    #[rustfmt::skip]
    let numbers = [
        "base_damage", "strength_scaling", "dexterity_scaling", "intelligence_scaling", "focus_scaling", "weapon_crit_pct",
        "crit_multiplier", "pellets", "flat_damage", "against_players_pct", "damage_type", "weapon_style",
    ];
    let bonuses = [
        "empower_pct",
        "base_bonus_pct",
        "crit_chance_pct",
        "crit_damage_pct",
        "headshot_pct",
        "backstab_pct",
        "penetration_pct",
    ];
    vec![
        Section::open("Weapon", &held).note(if weapon.style == Style::Ranged {
            "Arrows and cartridges give 20%."
        } else {
            ""
        }),
        Section {
            is_folded: weapon.name != "Custom",
            ..Section::open("Weapon numbers", &numbers)
        }
        .note("An empty field follows the weapon."),
        Section::open(
            "Character",
            &[
                &["level", "load"][..],
                &ATTRIBUTES.map(|attribute| attribute.0),
                &["positional_pct"],
            ]
            .concat(),
        ),
        Section::folded("Standing bonuses", &bonuses)
            .note("These add to the list under Hits and buffs."),
        Section::folded(
            "Damage over time",
            &["dot_pct", "dot_seconds", "dot_interval", "dot_type"],
        ),
    ]
}

fn target_form(model: &Model) -> Vec<Section> {
    let defences = [
        "target_absorb_pct",
        "target_armour_pct",
        "target_base_reduction_pct",
        "target_crit_reduction_pct",
    ];
    let defences = Section::folded("Target's buffs", &defences)
        .note("Fortify is positive, and rend negative.");
    let rated = [
        "target",
        "target_health",
        "target_physical_armour",
        "target_elemental_armour",
    ];
    match model.inputs.text("target") {
        "player" => {
            let fields = [
                &rated[..],
                &[
                    "target_level",
                    "target_load",
                    "target_gear_score",
                    "mean_gear_score",
                ],
            ]
            .concat();
            vec![Section::open("Target", &fields), defences]
        }
        "custom" => {
            let row = |kind: DamageType| {
                (
                    kind.name().into(),
                    ["weakness", "resistance"]
                        .map(|what| format!("{}_{what}_pct", kind.id()))
                        .into(),
                )
            };
            let types = Section::folded("Weaknesses and resistances", &["dot_weakness_pct"]).grid(
                &["Weakness %", "Resistance %"],
                DamageType::ALL.map(row).into(),
            );
            vec![
                Section::open(
                    "Target",
                    &[&rated[..], &["target_phase_pct", "target_headshot_immune"]].concat(),
                ),
                types,
                defences,
            ]
        }
        _ => {
            let fields = [
                "target",
                "target_family",
                "target_class",
                "target_level",
                "target_mitigation_pct",
            ];
            vec![
                Section::open("Target", &fields).note("Most creatures have 35% mitigation."),
                defences,
            ]
        }
    }
}

//! The form, presets and common lines.

use super::classes::{Class, Kind};
use super::{STATS, is_mobbing, symbols};
use crate::model::{Guide, MapPreset, Model, Preset, Section, Variant, Variation, change};

pub fn guide(model: &Model) -> Guide {
    let is_mobbing = is_mobbing(&model.inputs);
    let class = Class::of(&model.inputs);
    let stat = if class.kind == Kind::Xenon {
        "stat_pct"
    } else {
        "main_pct"
    };
    let (bonus, total) = if is_mobbing {
        ("normal_pct", "total_mob_damage")
    } else {
        ("boss_pct", "total_damage")
    };
    let crit_rates = [80.0, 90.0, 100.0]
        .map(|rate| Variant::new(&format!("{rate}% crit rate"), "crit_rate", rate));
    #[rustfmt::skip]
    let lines = [
        ("ied", 30.0), (bonus, 30.0), ("att_pct", 9.0), ("crit_damage", 8.0), ("damage_pct", 9.0), (stat, 12.0),
        ("all_stat_pct", 9.0), ("crit_rate", 9.0), ("final_pct", 1.0), ("att_base", 10.0),
    ];
    Guide {
        form: form(&class, is_mobbing),
        results: vec![
            ("upper_range".into(), "Should match your stat window"),
            ("boss_hit".into(), "The mean of one line"),
        ],
        comparisons: comparisons(stat, bonus, total, is_mobbing),
        result_maps: vec![
            MapPreset::new(
                "Damage and attack",
                (total, 100.0, 700.0),
                ("att_pct", 0.0, 150.0),
            ),
            MapPreset::new(
                "Stat and crit damage",
                ("main_pct", 0.0, 600.0),
                ("crit_damage", 0.0, 150.0),
            ),
            MapPreset::new("Damage and IED", (bonus, 0.0, 600.0), ("ied", 60.0, 100.0)),
        ],
        variations: vec![
            Variation {
                id: "crit_rate",
                label: "Crit rate 80, 90 and 100",
                variants: crit_rates.into(),
            },
            Variation {
                id: "symbols",
                label: "With and without symbols",
                variants: symbols::variants(model),
            },
        ],
        common_lines: lines.map(|line| change(&[line])).into(),
        yardsticks: vec!["main_base", "att_pct"],
        ..Guide::default()
    }
}

fn comparisons(stat: &str, bonus: &str, total: &str, is_mobbing: bool) -> Vec<Preset> {
    let [attack, ied] = if is_mobbing {
        ["Damage vs attack", "IED vs damage"]
    } else {
        ["Boss vs attack", "IED vs boss"]
    };
    let against_attack = MapPreset::new(attack, (total, 100.0, 700.0), ("att_pct", 0.0, 150.0));
    let against_crit = MapPreset::new(
        "Stat vs crit damage",
        ("main_pct", 0.0, 600.0),
        ("crit_damage", 0.0, 150.0),
    );
    let against_ied = MapPreset::new(ied, (bonus, 100.0, 600.0), ("ied", 80.0, 100.0));
    let pairs = |map: &MapPreset, ids: [&str; 2], amounts: &[(f64, f64)]| -> Vec<Preset> {
        amounts
            .iter()
            .map(|&(a, b)| map.comparing(change(&[(ids[0], a)]), change(&[(ids[1], b)])))
            .collect()
    };
    let groups = [
        pairs(
            &against_attack,
            [bonus, "att_pct"],
            &[(30.0, 9.0), (40.0, 12.0), (30.0, 10.0), (40.0, 13.0)],
        ),
        pairs(
            &against_crit,
            [stat, "crit_damage"],
            &[(12.0, 8.0), (27.0, 8.0), (27.0, 16.0), (13.0, 8.0)],
        ),
        pairs(&against_ied, ["ied", bonus], &[(30.0, 30.0), (40.0, 40.0)]),
    ];
    groups.into_iter().flatten().collect()
}

fn form(class: &Class, is_mobbing: bool) -> Vec<Section> {
    let row = |(prefix, name): (&&str, &&str)| {
        (
            (*name).into(),
            ["base", "pct", "flat"]
                .map(|part| format!("{prefix}_{part}"))
                .into(),
        )
    };
    let rows = STATS
        .iter()
        .zip(class.stats)
        .chain([(&"att", &class.attack_name())])
        .map(row)
        .collect();
    let identity: &[&str] = if class.kind == Kind::DemonAvenger {
        &["class", "level"]
    } else {
        &["class"]
    };
    let own = [
        "level",
        "arcane_force",
        "sacred_force",
        "skill_ied",
        "ignore_resistance_pct",
        "skill_pct",
        "weapon_multiplier",
        "mastery",
    ];
    let bonus = if is_mobbing { "normal_pct" } else { "boss_pct" };
    let (target, details): (&[&str], &[&str]) = if is_mobbing {
        (
            &["mode"],
            &[
                "mob_pdr",
                "mob_level",
                "mob_arcane_force",
                "mob_sacred_force",
            ],
        )
    } else {
        (
            &["mode", "target"],
            &[
                "target_pdr",
                "target_level",
                "target_arcane_force",
                "target_sacred_force",
                "target_element",
            ],
        )
    };
    vec![
        Section::open("Character", identity)
            .grid(&["Base Value", "% Value", "% Value Not Applied"], rows)
            .note("Hover a stat in the game's stat window to see these three numbers."),
        Section::open(
            "Damage",
            &[
                "damage_pct",
                bonus,
                "final_pct",
                "ied",
                "crit_rate",
                "crit_damage",
            ],
        ),
        Section::open("Target", target),
        Section::folded("Edit the target", details)
            .note("An empty field follows the chosen target."),
        Section::folded("Level, force and skill", &own[identity.len() - 1..]).note(
            "Level and force count once you enter them. Type separate sources of IED as 20+15.",
        ),
    ]
}

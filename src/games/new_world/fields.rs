//! What a New World player can enter.

use super::target::{CLASSES, FAMILIES};
use super::weapons::{ATTACKS, DamageType, GEMS, Weapon};
use super::{ATTRIBUTES, BASE_ATTRIBUTE, HIGHEST_ATTRIBUTE, effects};
use crate::model::{Choice, Field};

const LOADS: [(&str, &str); 3] = [("medium", "Medium"), ("light", "Light"), ("heavy", "Heavy")];

pub fn all() -> Vec<Field> {
    [character(), weapon(), bonuses(), target()].concat()
}

fn none_or(choices: Vec<Choice>) -> Vec<Choice> {
    [vec![Choice::named("None")], choices].concat()
}

fn character() -> Vec<Field> {
    let mut fields = vec![
        Field::whole("level", "Level", 1.0, 70.0),
        Field::one_of("load", "Equip load", &LOADS),
        Field::whole("mean_gear_score", "Your mean gear score", 0.0, 800.0).optional(),
        Field::whole("attribute_points", "Points to spend", 0.0, 2475.0).optional(),
        Field::number("seen_hit", "Hit seen in the game", 1.0, 1e9).optional(),
    ];
    for (id, name) in ATTRIBUTES {
        fields.push(Field::whole(id, name, BASE_ATTRIBUTE, HIGHEST_ATTRIBUTE));
        fields.push(Field::whole(
            &format!("least_{id}"),
            &format!("Least {id}"),
            BASE_ATTRIBUTE,
            HIGHEST_ATTRIBUTE,
        ));
    }
    fields
}

fn weapon() -> Vec<Field> {
    let usual = || Choice::new("usual", "As the weapon");
    let styles = [
        ("usual", "As the weapon"),
        ("melee", "Melee"),
        ("ranged", "Ranged"),
        ("magic", "Magic"),
    ];
    let mut fields = vec![
        Field::choice("weapon", "Weapon", Weapon::choices()),
        Field::one_of("attack", "Attack", &ATTACKS),
        Field::whole("gear_score", "Gear score", 100.0, 800.0),
        Field::choice(
            "gem",
            "Gem",
            none_or(GEMS.map(|gem| Choice::named(gem.0)).into()),
        ),
        Field::whole("gem_rank", "Gem rank", 1.0, 4.0),
        Field::percent("ammo_pct", "Ammunition", 0.0, 100.0),
        Field::percent("weapon_damage_pct", "Ability damage", 0.0, 5000.0).optional(),
        Field::number("flat_damage", "Flat damage", 0.0, 1e6),
        Field::number("base_damage", "Weapon base damage", 0.0, 10_000.0).optional(),
        Field::percent("weapon_crit_pct", "Weapon crit chance", 0.0, 100.0).optional(),
        Field::number("crit_multiplier", "Crit multiplier", 1.0, 10.0).optional(),
        Field::whole("pellets", "Hits an attack", 1.0, 100.0).optional(),
        Field::percent("against_players_pct", "Against players", -100.0, 100.0).optional(),
        Field::choice("damage_type", "Damage type", DamageType::choices(usual())),
        Field::one_of("weapon_style", "Style", &styles),
        Field::choice("second_weapon", "Second weapon", none_or(Weapon::choices())),
        Field::percent("second_share_pct", "Hits with the second", 0.0, 100.0).neutral(50.0),
        Field::percent("dot_pct", "Weapon damage a tick", 0.0, 1000.0),
        Field::number("dot_seconds", "Seconds in all", 0.0, 3600.0),
        Field::number("dot_interval", "Seconds between ticks", 0.05, 3600.0).neutral(1.0),
        Field::choice(
            "dot_type",
            "Type of the ticks",
            DamageType::choices(usual()),
        ),
    ];
    let scaling = |(id, name): &(&str, &str)| {
        Field::number(
            &format!("{id}_scaling"),
            &format!("{name} scaling"),
            0.0,
            1.0,
        )
        .optional()
    };
    fields.extend(ATTRIBUTES[..4].iter().map(scaling));
    fields
}

fn bonuses() -> Vec<Field> {
    vec![
        Field::percent("empower_pct", "Empower", -500.0, 500.0),
        Field::percent("base_bonus_pct", "Base damage", -500.0, 500.0),
        Field::percent("crit_chance_pct", "Crit chance", -100.0, 100.0),
        Field::percent("crit_damage_pct", "Crit damage", -500.0, 500.0),
        Field::percent("headshot_pct", "Headshot damage", 0.0, 500.0),
        Field::percent("backstab_pct", "Backstab damage", 0.0, 500.0),
        Field::percent("penetration_pct", "Armour penetration", 0.0, 100.0),
        Field::percent("positional_pct", "Hits to head or back", 0.0, 100.0),
        effects::field(),
    ]
}

fn target() -> Vec<Field> {
    let mut fields = vec![
        Field::one_of(
            "target",
            "Kind",
            &[
                ("creature", "Creature"),
                ("player", "Player"),
                ("custom", "Custom"),
            ],
        ),
        Field::choice(
            "target_family",
            "Family",
            none_or(FAMILIES.map(|family| Choice::named(family.0)).into()),
        ),
        Field::choice(
            "target_class",
            "Class",
            CLASSES.map(|class| Choice::named(class.0)).into(),
        ),
        Field::whole("target_level", "Target level", 1.0, 80.0).optional(),
        Field::percent("target_mitigation_pct", "Mitigation", 0.0, 99.0),
        Field::number("target_physical_armour", "Physical armour", 0.0, 1e6),
        Field::number("target_elemental_armour", "Elemental armour", 0.0, 1e6),
        Field::whole("target_gear_score", "Their mean gear score", 0.0, 800.0).optional(),
        Field::one_of("target_load", "Their equip load", &LOADS),
        Field::whole("target_health", "Health", 1.0, 1e10).optional(),
        Field::percent("target_absorb_pct", "Absorption", -500.0, 500.0),
        Field::percent("target_armour_pct", "Armour change", -500.0, 500.0),
        Field::percent(
            "target_base_reduction_pct",
            "Base damage reduction",
            0.0,
            500.0,
        ),
        Field::percent("target_crit_reduction_pct", "Crit reduction", 0.0, 500.0),
        Field::switch("target_headshot_immune", "Immune to headshots"),
        Field::percent("target_phase_pct", "Damage taken this phase", 0.0, 10_000.0).neutral(100.0),
        Field::percent("dot_weakness_pct", "Weakness to ticks", -100.0, 1000.0),
    ];
    for kind in DamageType::ALL {
        fields.push(Field::percent(
            &format!("{}_weakness_pct", kind.id()),
            &format!("{} weakness", kind.name()),
            -100.0,
            1000.0,
        ));
        fields.push(Field::percent(
            &format!("{}_resistance_pct", kind.id()),
            &format!("{} resistance", kind.name()),
            0.0,
            100.0,
        ));
    }
    fields
}

//! Which fields the form shows, and where.

use super::buffs::needed_conditions;
use super::character::ATTRIBUTES;
use super::damage::DAMAGE_TYPES;
use super::formula::has_open_count;
use super::ids::*;
use super::target::{TargetKind, boss};
use super::weapons::Style;
use super::wielded::Weapon;
use crate::model::{FieldId, GridRow, Inputs, Section};

pub fn sections(inputs: &Inputs) -> Vec<Section> {
    let ticks = [
        DOT_PCT,
        DOT_SECONDS,
        DOT_INTERVAL,
        DOT_TYPE,
        DOT_DURATION_PCT,
    ];
    let mut sections = vec![
        weapon(inputs),
        weapon_numbers(inputs),
        character(),
        bonuses(),
        Section::folded("Damage over time", ticks),
    ];
    let conditions = needed_conditions(inputs);
    if !conditions.is_empty() {
        let note = "Your perks and attribute bonuses wait for these. One that is off or empty counts for nothing.";
        sections.push(Section::open("Conditions", conditions).note(note));
    }
    match TargetKind::of(inputs) {
        TargetKind::Creature if boss(inputs).is_some() => {
            sections.push(Section::open("Target", [TARGET, BOSS]))
        }
        TargetKind::Creature => sections.push(creature()),
        TargetKind::Player => sections.push(player()),
        TargetKind::Custom => sections.extend([custom_target(), weaknesses()]),
    }
    sections.push(target_buffs());
    sections
}

fn weapon(inputs: &Inputs) -> Section {
    let weapon = Weapon::main(inputs);
    let ability = weapon.ability(inputs);
    let mut section = Section::open("Weapon", [WEAPON, ABILITY]);
    section.fields.extend(ability.is_empty().then_some(ATTACK));
    section
        .fields
        .extend(ability.iter().any(has_open_count).then_some(ABILITY_HITS));
    section.fields.extend([WEAPON_DAMAGE_PCT, GEAR_SCORE, GEM]);
    if weapon.has_gem() {
        section.fields.push(GEM_RANK);
    }
    if weapon.style == Style::Ranged {
        section.fields.push(AMMO_PCT);
        section = section.note("Arrows and cartridges give 20%.");
    }
    section
}

pub const WEAPON_NUMBERS: [FieldId; 12] = [
    BASE_DAMAGE,
    STRENGTH_SCALING,
    DEXTERITY_SCALING,
    INTELLIGENCE_SCALING,
    FOCUS_SCALING,
    WEAPON_CRIT_PCT,
    CRIT_MULTIPLIER,
    PELLETS,
    FLAT_DAMAGE,
    AGAINST_PLAYERS_PCT,
    DAMAGE_TYPE,
    WEAPON_STYLE,
];

fn weapon_numbers(inputs: &Inputs) -> Section {
    Section {
        is_folded: !inputs.holds(&WEAPON, &CUSTOM_WEAPON),
        ..Section::open("Weapon numbers", WEAPON_NUMBERS).note("An empty field follows the weapon.")
    }
}

fn character() -> Section {
    let mut fields = vec![LEVEL, LOAD];
    fields.extend(ATTRIBUTES.iter().map(|attribute| attribute.id.clone()));
    fields.extend([ATTRIBUTE_BONUSES, POSITIONAL_PCT]);
    Section::open("Character", fields)
}

fn bonuses() -> Section {
    let fields = [
        EMPOWER_PCT,
        BASE_BONUS_PCT,
        CRIT_CHANCE_PCT,
        CRIT_DAMAGE_PCT,
        HEADSHOT_PCT,
        BACKSTAB_PCT,
        PENETRATION_PCT,
    ];
    Section::folded("Standing bonuses", fields)
        .note("These add to your perks, and to the list under Hits and buffs.")
}

fn creature() -> Section {
    let fields = [
        TARGET,
        BOSS,
        TARGET_FAMILY,
        TARGET_CLASS,
        TARGET_LEVEL,
        TARGET_MITIGATION_PCT,
    ];
    Section::open("Target", fields).note("Most creatures have 35% mitigation.")
}

/// A target whose health and armour the player types, and `more`.
fn entered_target(more: impl IntoIterator<Item = FieldId>) -> Section {
    let fields = [
        TARGET,
        TARGET_HEALTH,
        TARGET_PHYSICAL_ARMOUR,
        TARGET_ELEMENTAL_ARMOUR,
    ];
    Section::open("Target", fields.into_iter().chain(more))
}

fn player() -> Section {
    entered_target([
        TARGET_LEVEL,
        TARGET_LOAD,
        TARGET_GEAR_SCORE,
        MEAN_GEAR_SCORE,
    ])
}

fn custom_target() -> Section {
    entered_target([TARGET_PHASE_PCT, TARGET_HEADSHOT_IMMUNE])
}

fn weaknesses() -> Section {
    let rows = DAMAGE_TYPES.iter().map(|entry| GridRow {
        label: entry.label.into(),
        fields: vec![weakness_pct(&entry.id), resistance_pct(&entry.id)],
    });
    Section::folded("Weaknesses and resistances", [DOT_WEAKNESS_PCT])
        .grid(&["Weakness %", "Resistance %"], rows.collect())
}

fn target_buffs() -> Section {
    let fields = [
        TARGET_ABSORB_PCT,
        TARGET_ARMOUR_PCT,
        TARGET_BASE_REDUCTION_PCT,
        TARGET_CRIT_REDUCTION_PCT,
    ];
    Section::folded("Target's buffs", fields).note("Fortify is positive, and rend negative.")
}

//! Which fields the form shows, and where.

use super::character::ATTRIBUTES;
use super::damage::DAMAGE_TYPES;
use super::ids::*;
use super::target::TargetKind;
use super::weapons::{Style, Weapon};
use crate::model::{FieldId, GridRow, Inputs, Section};

pub fn sections(inputs: &Inputs) -> Vec<Section> {
    let ticks = [DOT_PCT, DOT_SECONDS, DOT_INTERVAL, DOT_TYPE];
    let mut sections = vec![
        weapon(inputs),
        weapon_numbers(inputs),
        character(),
        bonuses(),
        Section::folded("Damage over time", ticks),
    ];
    match TargetKind::of(inputs) {
        TargetKind::Creature => sections.push(creature()),
        TargetKind::Player => sections.push(player()),
        TargetKind::Custom => sections.extend([custom_target(), weaknesses()]),
    }
    sections.push(target_buffs());
    sections
}

fn weapon(inputs: &Inputs) -> Section {
    let weapon = Weapon::main(inputs);
    let fields = [WEAPON, ATTACK, WEAPON_DAMAGE_PCT, GEAR_SCORE, GEM];
    let mut section = Section::open("Weapon", fields);
    if weapon.has_gem() {
        section.fields.push(GEM_RANK);
    }
    if weapon.style == Style::Ranged {
        section.fields.push(AMMO_PCT);
        section = section.note("Arrows and cartridges give 20%.");
    }
    section
}

fn weapon_numbers(inputs: &Inputs) -> Section {
    let fields = [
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
    Section {
        is_folded: !inputs.holds(&WEAPON, &CUSTOM_WEAPON),
        ..Section::open("Weapon numbers", fields).note("An empty field follows the weapon.")
    }
}

fn character() -> Section {
    let mut fields = vec![LEVEL, LOAD];
    fields.extend(ATTRIBUTES.iter().map(|attribute| attribute.id.clone()));
    fields.push(POSITIONAL_PCT);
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
    Section::folded("Standing bonuses", fields).note("These add to the list under Hits and buffs.")
}

fn creature() -> Section {
    let fields = [
        TARGET,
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

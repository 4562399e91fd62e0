//! Which fields the form shows, and where.

use crate::games::new_world::ids::*;
use crate::games::new_world::rules::attack::{Attack, listed_ability};
use crate::games::new_world::rules::buffs::enabled_steps;
use crate::games::new_world::rules::conditions::condition_fields;
use crate::games::new_world::rules::equipped_perks::EquippedPerk;
use crate::games::new_world::rules::fields::WEAPON_NUMBERS;
use crate::games::new_world::rules::target::{TargetKind, listed_boss};
use crate::games::new_world::tables::abilities::Ability;
use crate::games::new_world::tables::attributes::{Attribute, AttributeStep};
use crate::games::new_world::tables::damage_types::DamageType;
use crate::games::new_world::tables::perks::Perk;
use crate::games::new_world::tables::weapons::WeaponStyle;
use crate::message::{ToMessage, message};
use crate::model::{FieldId, GridRow, Inputs, Section};
use strum::IntoEnumIterator;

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
        Section::folded(message!("new_world-section-damage-over-time"), ticks),
    ];
    let conditions = needed_conditions(inputs);
    if !conditions.is_empty() {
        let note = message!("new_world-section-conditions-note");
        sections
            .push(Section::open(message!("new_world-section-conditions"), conditions).note(note));
    }
    sections.push(target(inputs));
    if TargetKind::of(inputs) == TargetKind::Custom {
        sections.push(weaknesses());
    }
    sections.push(target_buffs());
    sections
}

/// The fields of the conditions that the player's own perks, ability and attribute steps depend on.
pub fn needed_conditions(inputs: &Inputs) -> Vec<FieldId> {
    let steps = enabled_steps(inputs)
        .iter()
        .filter(|step| step.is_reached(inputs));
    let equipped = EquippedPerk::all(inputs);
    let bonuses = steps
        .flat_map(AttributeStep::bonuses)
        .chain(
            listed_ability(inputs)
                .into_iter()
                .flat_map(Ability::bonuses),
        )
        .chain(
            equipped
                .iter()
                .filter_map(EquippedPerk::counted)
                .flat_map(Perk::bonuses),
        );
    condition_fields(bonuses)
}

/// The fields that say which attack is made.
pub fn attack_fields(inputs: &Inputs) -> Vec<FieldId> {
    let mut fields = vec![WEAPON, ABILITY];
    match listed_ability(inputs) {
        None => fields.push(ATTACK),
        Some(ability) => fields.extend(ability.needs_hit_count().then_some(ABILITY_HITS)),
    }
    fields
}

pub fn target(inputs: &Inputs) -> Section {
    match TargetKind::of(inputs) {
        TargetKind::Creature if listed_boss(inputs).is_some() => {
            Section::open(message!("new_world-section-target"), [TARGET, BOSS])
        }
        TargetKind::Creature => creature(),
        TargetKind::Player => player(),
        TargetKind::Custom => custom_target(),
    }
}

fn weapon(inputs: &Inputs) -> Section {
    let attack = Attack::main(inputs);
    let mut section = Section::open(message!("new_world-section-weapon"), attack_fields(inputs));
    section.fields.extend([WEAPON_DAMAGE_PCT, GEAR_SCORE, GEM]);
    if attack.has_gem() {
        section.fields.push(GEM_RANK);
    }
    if attack.style == WeaponStyle::Ranged {
        section.fields.push(AMMO_PCT);
        section = section.note(message!("new_world-section-weapon-ammo-note"));
    }
    section
}

fn weapon_numbers(inputs: &Inputs) -> Section {
    Section {
        is_folded: !inputs.holds(&WEAPON, &CUSTOM_WEAPON),
        ..Section::open(message!("new_world-section-weapon-numbers"), WEAPON_NUMBERS)
            .note(message!("new_world-section-weapon-numbers-note"))
    }
}

fn character() -> Section {
    let mut fields = vec![LEVEL, LOAD];
    fields.extend(Attribute::iter().map(Attribute::field));
    fields.extend([ATTRIBUTE_BONUSES, POSITIONAL_PCT]);
    Section::open(message!("new_world-section-character"), fields)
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
    Section::folded(message!("new_world-section-bonuses"), fields)
        .note(message!("new_world-section-bonuses-note"))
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
    Section::open(message!("new_world-section-target"), fields)
        .note(message!("new_world-section-target-creature-note"))
}

/// The section for a target whose health and armour the player types, followed by `more` fields.
fn entered_target(more: impl IntoIterator<Item = FieldId>) -> Section {
    let fields = [
        TARGET,
        TARGET_HEALTH,
        TARGET_PHYSICAL_ARMOUR,
        TARGET_ELEMENTAL_ARMOUR,
    ];
    Section::open(
        message!("new_world-section-target"),
        fields.into_iter().chain(more),
    )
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
    let rows = DamageType::selectable().map(|damage_type| GridRow {
        label: damage_type.to_message(),
        fields: vec![damage_type.weakness_field(), damage_type.resistance_field()],
    });
    Section::folded(message!("new_world-section-weaknesses"), [DOT_WEAKNESS_PCT]).grid(
        vec![
            message!("new_world-column-weakness"),
            message!("new_world-column-resistance"),
        ],
        rows.collect(),
    )
}

fn target_buffs() -> Section {
    let fields = [
        TARGET_ABSORB_PCT,
        TARGET_ARMOUR_PCT,
        TARGET_BASE_REDUCTION_PCT,
        TARGET_CRIT_REDUCTION_PCT,
    ];
    Section::folded(message!("new_world-section-target-buffs"), fields)
        .note(message!("new_world-section-target-buffs-note"))
}

//! The inputs of a new character, and of the example.

use super::ids::*;
use super::rules::effects::EffectKind;
use super::tables::ChoiceRow;
use super::tables::items::GearItem;
use crate::model::{Example, Inputs};

/// What a new character starts with.
pub fn starter() -> Inputs {
    Inputs::default()
        .with(&LOAD, MEDIUM_LOAD)
        .with(&ATTRIBUTE_BONUSES, true)
}

/// What a player sees on a first visit.
pub fn example() -> Example {
    // A buff's name is an input that the player types, so these names are sample data and not messages.
    let effect = |name: &str, kind: EffectKind, amount: f64| {
        Inputs::of(&[(EFFECT_AMOUNT, amount)])
            .with(&EFFECT_ON, true)
            .with(&EFFECT_NAME, name)
            .with(&EFFECT_KIND, <&str>::from(kind))
    };
    let effects = vec![
        effect("Weapon perk", EffectKind::BaseDamage, 10.0),
        effect("Rend from an ally", EffectKind::Rend, 10.0).with(&EFFECT_UPTIME_PCT, 60.0),
    ];
    let perk = |item: &str, perk: &str| Inputs::default().with(&ITEM, item).with(&PERK, perk);
    let perks = vec![
        perk("weapon", "keen_charm"),
        perk("weapon", "vicious_older"),
        perk("ring", "slash_damage"),
    ];
    let item = |id| GearItem::with_id(id).expect("the table has this item");
    let numbers = Inputs::of(&[
        (LEVEL, 65.0),
        (GEAR_SCORE, 700.0),
        (STRENGTH, 300.0),
        (DEXTERITY, 150.0),
        (INTELLIGENCE, 5.0),
        (FOCUS, 5.0),
        (CONSTITUTION, 100.0),
        (GEM_RANK, 4.0),
        (EMPOWER_PCT, 10.0),
        (CRIT_CHANCE_PCT, 12.0),
        (CRIT_DAMAGE_PCT, 10.0),
        (POSITIONAL_PCT, 25.0),
        (TARGET_LEVEL, 66.0),
        (TARGET_MITIGATION_PCT, 35.0),
        (item("ring").gear_score_field(), 700.0),
        (item("head").gear_score_field(), 700.0),
    ]);
    let [weapon_socket, head_socket] = ["weapon", "head"].map(|id| item(id).socket_field());
    let inputs = numbers
        .with(&ATTRIBUTE_BONUSES, true)
        .with(&TARGET_FAMILY, LOST)
        .with(&EFFECTS, effects)
        .with(&PERKS, perks)
        .with(&weapon_socket, true)
        .with(&head_socket, true);
    Example {
        // Only one screen shows these, so they could count unseen in a player's own hit.
        linked_extras: vec![PERKS, weapon_socket, head_socket],
        ..inputs.into()
    }
}

use super::support::{edited, equipped, hero, swapped};
use crate::analysis::Winner;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Tier};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::tools::cubing;
use crate::games::maplestory::tools::exchange::{Advice, Caveat, Effect};
use crate::games::test_support::{assert_close, with};
use crate::message::ToMessage;
use crate::model::{Amount, Resolved};
use crate::session::Edit;
use serde_json::{Value as Json, json};

/// A weapon with 40% boss damage and 9% attack, and an offer of 12% and 9% attack.
fn cuber(overrides: Json) -> Resolved {
    let inputs = json!({
        "damage_pct": 85, "boss_pct": 340, "att_pct": 78,
        "weapon_line_1": "boss_40", "weapon_line_2": "att_9",
        "new_line_1": "att_12", "new_line_2": "att_9",
    });
    hero(with(inputs, overrides))
}

#[track_caller]
fn advice(work: &Resolved) -> Advice {
    cubing::advice(work).unwrap().unwrap()
}

#[test]
fn the_present_lines_come_off_before_the_offered_ones_go_on() {
    // 485 / 525 of the damage, and 190 / 178 of the attack.
    let advice = advice(&cuber(json!({})));
    assert_eq!(advice.decision.winner, Winner::A);
    let Effect::Percent(range) = advice.effect else {
        panic!("the character deals damage");
    };
    for end in [range.low, range.high] {
        assert_close(end, 100.0 * (485.0 / 525.0 * 190.0 / 178.0 - 1.0));
    }
    let change = [Amount::new(BOSS_PCT, -40.0), Amount::new(ATT_PCT, 12.0)];
    assert_eq!(*advice.change, change);
}

#[test]
fn a_line_left_empty_on_either_side_is_named() {
    let caveats = |lines| advice(&cuber(lines)).caveats;
    let mine = json!({"weapon_line_3": "att_9"});
    let new = json!({"new_line_3": "att_9"});
    assert_eq!(caveats(new.clone()), [Caveat::EmptyPresentLines]);
    assert_eq!(caveats(mine.clone()), [Caveat::UnpickedLines]);
    assert_eq!(caveats(with(mine, new)), []);
}

#[test]
fn once_the_offered_lines_are_taken_there_is_nothing_to_compare() {
    let before = cuber(json!({"new_line_3": "boss_30"}));
    let advice = advice(&before);
    assert_eq!(advice.decision.winner, Winner::B);

    let after = swapped(&before, &advice.swap);
    assert_close(after.model.value(&BOSS_PCT), 330.0);
    assert_close(after.model.value(&ATT_PCT), 90.0);
    assert_eq!(
        worn_lines(&after, PotentialLayer::Main),
        "Attack +12%, Attack +9%, Boss damage +30%"
    );
    assert_eq!(cubing::advice(&after), None);
}

#[test]
fn a_line_that_the_item_cannot_have_is_not_on_offer() {
    let emblem = hero(json!({"cubed_item": "emblem", "new_line_1": "boss_40"}));
    assert_eq!(cubing::advice(&emblem), None);
}

#[test]
fn totals_that_cannot_include_the_present_lines_are_a_fault() {
    let Some(Err(fault)) = cubing::advice(&cuber(json!({"boss_pct": 30}))) else {
        panic!("30% boss damage cannot include a line of 40%");
    };
    assert!(
        fault
            .to_message()
            .to_string()
            .starts_with("Your boss damage % is 30")
    );
}

#[test]
fn without_damage_the_advice_gives_the_reason() {
    let advice = advice(&cuber(json!({"att_base": 0})));
    assert_eq!(advice.decision.winner, Winner::Undefined);
    let Effect::Immeasurable(reasons) = advice.effect else {
        panic!("there is no damage to measure against");
    };
    assert!(reasons[0].to_string().contains("range is 0"));
}

fn worn_lines(work: &Resolved, layer: PotentialLayer) -> String {
    let inputs = &work.model.inputs;
    Equip::worn(inputs, cubing::slot(inputs))
        .potential(layer)
        .to_message()
        .to_string()
}

#[test]
fn an_offer_does_not_follow_the_player_to_another_item() {
    let moved = edited(
        &cuber(json!({})),
        Edit::Set(CUBED_ITEM, Some("secondary".into())),
    );
    assert_eq!(cubing::advice(&moved), None);
}

#[test]
fn a_mage_cubes_bonus_lines_up_a_tier_in_its_own_words() {
    let offer = json!([{"tier": "unique", "line_1": "int_per9 2", "line_2": "att_flat 14", "line_3": "matt_flat 14"}]);
    let inputs = json!({"class": "bishop", "level": 278, "main_pct": 4, "cubed_item": "ring_2", "cubes_bonus": true, "cube_offer": offer});
    let ring = json!({"slot": "ring_2", "level": 160, "bonus_tier": "epic", "bonus_potential": [["int_pct", 4]]});
    let before = equipped(inputs, json!([ring]));
    let after = swapped(&before, &advice(&before).swap);
    // 278 levels are 30 steps of 9, and weapon attack is of no use.
    assert_eq!(
        [MAIN_BASE, MAIN_PCT, ATT_BASE].map(|id| after.model.value(&id)),
        [1060.0, 0.0, 1014.0]
    );
    assert_eq!(
        worn_lines(&after, PotentialLayer::Bonus),
        "INT +2 per 9 levels, Attack +14, Magic attack +14"
    );
    assert_eq!(
        Equip::worn(&after.model.inputs, cubing::slot(&after.model.inputs))
            .potential(PotentialLayer::Bonus)
            .tier,
        Some(Tier::Unique)
    );
}

#[test]
fn a_mobber_is_not_asked_for_boss_damage() {
    let advice = advice(&cuber(json!({"mode": "mobbing", "boss_pct": 0})));
    assert_eq!(advice.decision.winner, Winner::B);
}

#[test]
fn more_damage_is_no_reason_to_give_up_cooldown_unless_the_player_says_so() {
    let decision = |damage_only: bool| {
        let hat = json!({"slot": "hat", "level": 150, "damage_only": damage_only, "potential": [["cooldown", 2], ["cooldown", 2], ["str_pct", 9]]});
        let offer = json!([{"line_1": "str_pct 12", "line_2": "other 0", "line_3": "other 0"}]);
        let work = equipped(
            json!({"main_pct": 300, "cubed_item": "hat", "cube_offer": offer}),
            json!([hat]),
        );
        advice(&work).decision.to_message().to_string()
    };
    assert!(decision(false).starts_with("Keep your lines"));
    assert!(decision(true).starts_with("Take the new lines"));
}

//! What players type, pick and paste, and the warnings that it leads to.

use super::{dealt, patched, pets, work};
use crate::analysis::Assumptions;
use crate::api;
use crate::games::neopets::ids::*;
use crate::games::neopets::paste::read_list;
use crate::games::neopets::rules::challenger::classic_stats_patch;
use crate::games::neopets::rules::weapon::Weapon;
use crate::games::test_support::{assert_close, resolved, warnings, with};
use crate::model::{Document, Inputs, Resolved, ToolId};
use crate::wording::assumptions;
use serde_json::{Value as Json, json};

#[test]
fn slips_in_the_notation_are_named() {
    let fault = |text| Weapon::typed(text).unwrap_err();
    let says = |text, words| assert!(fault(text).to_string().contains(words), "{text}");
    says("fire 1; heals lots", "isn't an effect");
    says("chance 30%; fire 1 | chance 30%; air 1", "add up to 100%");
    says("heals 1-9; heals 1-9; drains 1-9", "at most 2 ways");
    says("ice 3", "“ice” isn't an icon type.");
    says("fire3", "needs an icon type and an amount");
    says("fire 9-1", "lowest first");
    says("block fire 101%", "from 0 to 100,");
    says("fire nan, air 1", "from 0 to 1000,");
    says("fire 3%", "Type an attack in icons, not percent.");
    says("reflect fire 3", "A reflector needs a percentage");
    says("fire 1, fire 2", "Fire is there twice.");
}

#[test]
fn what_is_not_modelled_or_not_allowed_is_warned_of() {
    let inputs = json!({
        "rules": "classic", "weapon_1": "moehog_skull", "weapon_2": "fire 1; heals",
        "weapon_3": "Jade Scorchstone", "weapon_4": "Leaded Elemental Vial", "weapon_5": "Wooden Shield",
        "foe_level": 49, "foe_stance": "berserk", "foe_ability": "static_cling",
    });
    assert_eq!(
        warnings(&resolved("neopets", inputs)),
        [
            "Your foe needs level 50 for Berserk.",
            "Your foe has a stance and an ability, but classic rules allow one per turn.",
            "fire 1; heals also heals, which isn't counted.",
            "Wooden Shield: It may do more than we know.",
            "Trust the odds over average damage with Moehog Skull: only the odds count healing, drains, freezing, rests and breaking.",
        ]
    );
}

#[test]
fn a_name_gives_its_icons_or_asks_for_them() {
    assert_close(dealt(json!({"weapon_1": "Attack Fork"})), 2.0 + 1.0 + 1.667);
    assert_close(
        dealt(json!({"weapon_1": "Faerie Slingshot"})),
        0.33 * (29.0 + 19.5) + 0.67 * (4.0 + 1.65),
    );
    assert_close(
        dealt(json!({"weapon_1": "fire 20", "ability": "Cranky"})),
        21.0,
    );
    let refusal = |name: &str| {
        api::calculate(&json!({"game": "neopets", "inputs": {"weapon_1": name}}))
            .unwrap_err()
            .to_string()
    };
    assert!(refusal("Scarab Rng").contains("Did you mean “Scarab Ring”?"));
    assert!(refusal("Reflectozap 2000").contains("We don't know the icons of Reflectozap 2000"));

    let mut document = Document::clone(&work(json!({"weapon_1": "fire 1"})).document);
    document.inputs.set(&WEAPON_2, "Thunder Sticks");
    let held = Resolved::new(document).unwrap();
    assert!(held.model.shown(&DAMAGE_DEALT).is_nan());
    let request = assumptions::request(&Assumptions::new(&held, &ToolId::COMPARE), &held.model)
        .unwrap()
        .to_string();
    assert!(request.contains("the icons of Thunder Sticks"), "{request}");
}

#[test]
fn a_challenger_brings_what_the_table_has_and_empties_the_rest() {
    let picked = |inputs: Json| {
        let model = pets(with(
            json!({"foe_hit_points": 999, "foe_weapon_8": "fire 1"}),
            inputs,
        ));
        let mut inputs = model.inputs.clone();
        model.rules.mechanics.follow(&CHALLENGER, &mut inputs);
        (
            [FOE_HIT_POINTS, FOE_STRENGTH].map(|id| inputs.number(&id)),
            [FOE_WEAPON_1, FOE_WEAPON_8].map(|id| inputs.text(&id).to_owned()),
        )
    };
    assert_eq!(
        picked(json!({"challenger": "Jetsam Ace", "difficulty": "hard"})),
        ([Some(106.0), None], ["".into(), "".into()])
    );
    let classic = picked(json!({"challenger": "boochi", "rules": "classic", "wins": 3}));
    assert_eq!(
        classic,
        (
            [Some(19.0), Some(19.0)],
            ["boochis_ray_gun".into(), "".into()]
        )
    );
}

#[test]
fn a_pasted_list_is_read_however_it_is_laid_out() {
    let model = pets(json!({"weapon_5": "fire 1"}));
    let weapons = |text: &str| {
        let inputs = patched(&model, &read_list(text, &model).unwrap().patch);
        [WEAPON_1, WEAPON_2, WEAPON_3, WEAPON_5].map(|id| inputs.text(&id).to_owned())
    };
    for text in [
        "Attack Fork\nThyora's Tear\nH4000 Helmet",
        "\u{FEFF}Weapons\r\n1. attack fork\r\n\r\n2) Thyoras Tear\r\nRemove\r\n- H4000  Helmet \r\n",
        "\"Attack Fork\", Thyora’s Tear;\tH4000 Helmt",
    ] {
        assert_eq!(
            weapons(text),
            ["attack_fork", "thyoras_tear", "h4000_helmet", ""]
        );
    }
    assert_eq!(
        weapons("Ice Club x2\nBlaze")[..3],
        ["ice_club", "ice_club", "blaze"]
    );
    assert!(read_list("Ice Club x4000000000", &model).is_err());
    assert_eq!(
        weapons("Mine: fire 3, air 2\nNew Thing")[..2],
        ["Mine: fire 3, air 2", "New Thing"]
    );
    assert!(
        read_list(&"Blaze\n".repeat(9), &model)
            .unwrap_err()
            .to_string()
            .contains("more than 8 weapons")
    );
}

#[test]
fn a_slip_in_a_challenger_or_a_weapon_to_buy_gets_the_nearest_name() {
    let said = warnings(&work(
        json!({"challenger": "Chia Clwn", "weapon_to_buy": "Sword of Arii"}),
    ));
    for meant in ["Chia Clown", "Sword of Ari”"] {
        assert!(
            said.iter().any(|warning| warning.contains(meant)),
            "{said:?}"
        );
    }
}

#[test]
fn a_change_of_rules_replaces_the_tables_figures_and_keeps_the_players() {
    let model =
        pets(json!({"challenger": "Chia Clown", "foe_hit_points": 400, "foe_strength": 250}));
    let mut inputs = model.inputs.clone();
    inputs.put(&FOE_DEFENCE, None);
    for (rules, defence) in [(CLASSIC, Some(10.0)), (CURRENT, None)] {
        inputs.set(&RULES, rules);
        model.rules.mechanics.follow(&RULES, &mut inputs);
        let figures = [FOE_HIT_POINTS, FOE_STRENGTH, FOE_DEFENCE].map(|id| inputs.number(&id));
        assert_eq!(figures, [Some(400.0), Some(250.0), defence]);
    }
}

#[test]
fn a_challengers_classic_stats_fill_only_the_empty_ones() {
    let typed = Inputs::of(&[(FOE_HIT_POINTS, 400.0)]).with(&CHALLENGER, "Chia Clown");
    let filled = classic_stats_patch(&typed).unwrap().applied_to(&typed);
    assert_eq!(
        filled,
        typed.with(&FOE_STRENGTH, 10.0).with(&FOE_DEFENCE, 10.0)
    );
    assert!(classic_stats_patch(&filled).is_none());
    // The table has no stats for Donny.
    assert!(classic_stats_patch(&Inputs::default().with(&CHALLENGER, "Donny")).is_none());
}

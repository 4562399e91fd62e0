use super::advice::{BestMove, moves, training};
use super::attack::Breakdown;
use super::bag::bag;
use super::fighter::Fighter;
use super::icon::Icon;
use super::ids::*;
use super::notation::{Factors, NotationFault};
use super::summary::FightSummary;
use super::tables::{ABILITIES, SPECIES_FACTORS, WEAPONS};
use super::weapon::Weapon;
use crate::games::test_support::{assert_close, model, resolved, warnings, with};
use crate::model::{Inputs, Model, Patch};
use serde_json::{Value as Json, json};
use std::rc::Rc;

/// Every boost is 1.
pub fn pets(overrides: Json) -> Rc<Model> {
    let stats = json!({"strength": 13, "defence": 13, "foe_strength": 13, "foe_defence": 13});
    model("neopets", with(stats, overrides))
}

fn dealt(overrides: Json) -> f64 {
    pets(overrides).shown(&DAMAGE_DEALT)
}

fn patched(model: &Model, patch: &Patch) -> Inputs {
    let mut inputs = model.inputs.clone();
    for (id, value) in patch.iter() {
        inputs.put(id, value.cloned());
    }
    inputs
}

#[test]
fn every_boost_edge_holds_from_both_sides() {
    let edges = [
        8, 13, 20, 35, 55, 85, 125, 200, 250, 300, 350, 400, 450, 500, 550, 600, 650, 700, 750,
    ];
    let boosts = [
        0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.5, 5.5, 6.5, 7.5, 8.5, 9.75, 11.0, 12.0, 13.0,
        14.0, 15.0, 16.0,
    ];
    let assert_boost = |stat: u16, boost: f64| {
        assert_close(
            dealt(json!({"strength": stat, "weapon_1": "fire 1"})),
            boost,
        );
        let block = json!({"defence": stat, "weapon_1": "block fire 1", "foe_weapon_1": "fire 20"});
        assert_close(pets(block).shown(&DAMAGE_TAKEN), 20.0 - boost);
    };
    for (at, edge) in edges.into_iter().enumerate() {
        assert_boost(edge - 1, boosts[at]);
        assert_boost(edge, boosts[at + 1]);
    }
}

#[test]
fn classic_rules_lack_the_last_boost() {
    let strongest = json!({"rules": "classic", "strength": 750, "weapon_1": "fire 1"});
    assert_close(dealt(strongest), 15.0);
}

#[test]
fn everything_listed_reads_by_its_id_and_by_its_name() {
    for listed in WEAPONS.iter().chain(&ABILITIES) {
        let weapon = Weapon::read(listed.id.as_str()).unwrap();
        assert!(!weapon.effects.is_empty(), "{}", listed.id);
        assert_eq!(Weapon::read(listed.label), Ok(weapon));
    }
    for species in &SPECIES_FACTORS {
        assert_ne!(Factors::read(species.notation).unwrap(), Factors::NEUTRAL);
    }
}

#[test]
fn slips_in_the_notation_are_named() {
    let fault = |text| Weapon::read(text).unwrap_err();
    let says = |text, words| assert!(fault(text).to_string().contains(words), "{text}");
    says("Scarab Rng", "Did you mean “Scarab Ring”?");
    says("ice 3", "“ice” is not an icon type.");
    says("fire3", "is not an icon type and an amount");
    says("fire 9-1", "lowest first");
    says("block fire 101%", "from 0 to 100,");
    says("fire nan, air 1", "from 0 to 1000,");
    assert_eq!(fault("fire 3%"), NotationFault::AttackInPercent);
    assert_eq!(fault("reflect fire 3"), NotationFault::ReflectorInIcons);
    assert_eq!(
        fault("fire 1, fire 2"),
        NotationFault::RepeatedIcon(Icon::Fire)
    );
}

#[test]
fn what_is_not_modelled_or_not_allowed_is_warned_of() {
    let inputs = json!({
        "rules": "classic", "weapon_1": "moehog_skull",
        "foe_level": 49, "foe_stance": "berserk", "foe_ability": "static_cling",
    });
    assert_eq!(
        warnings(&resolved("neopets", inputs)),
        [
            "Moehog Skull also freezes, which is not modelled.",
            "The foe is below level 50, which Berserk needs.",
            "The foe has both a stance and an ability. Classic rules allow one a turn.",
        ]
    );
}

#[test]
fn a_block_inside_a_random_range_gives_the_true_mean() {
    // Half of the rolls get through, by 2.5 on average.
    let one_roll = json!({"weapon_1": "fire 0-10", "foe_weapon_1": "block fire 5"});
    assert_close(dealt(one_roll), 1.25);
    // Two rolls of 0 to 6 exceed 6 by 1 on average.
    let two_rolls =
        json!({"weapon_1": "fire 0-6", "weapon_2": "fire 0-6", "foe_weapon_1": "block fire 6"});
    assert_close(dealt(two_rolls), 1.0);
}

#[test]
fn percentages_come_before_icons_and_reflect_at_the_attackers_boost() {
    let turn = pets(json!({
        "rules": "classic", "strength": 55, "weapon_1": "attack_pea",
        "foe_weapon_1": "shovel_plus", "foe_weapon_2": "leaf_shield", "foe_species": "cybunny",
    }));
    assert_close(turn.shown(&DAMAGE_DEALT), 15.2);
    assert_close(turn.shown(&DAMAGE_TAKEN), 24.0);
    let earth = Breakdown::new(&turn, Fighter::Own).rows[0].damage;
    assert_close(earth.dealt, 15.2);
    assert_close(earth.blocked, 5.0);
    assert_close(earth.resisted, 3.8);
    assert_close(earth.reflected, 24.0);
    assert_close(earth.highest, 15.2 * 1.1);
}

#[test]
fn a_breakdown_totals_its_icon_types() {
    let turn = pets(json!({"foe_weapon_1": "turned_tooth", "weapon_1": "leaf_shield"}));
    let Breakdown { rows, total } = Breakdown::new(&turn, Fighter::Foe);
    assert_eq!(rows.len(), 2);
    assert_close(total.dealt, turn.shown(&DAMAGE_TAKEN));
    assert_close(total.lowest, 3.0 + 2.0);
    assert_close(total.highest, 7.0 + 7.0);
    assert_close(total.blocked, 5.0 + 3.0);
}

#[test]
fn a_summary_says_how_the_fight_ends_or_why_it_may_not() {
    let words = |inputs: Json| {
        let summary = FightSummary::new(&pets(inputs));
        format!("{} {}", summary.headline, summary.detail)
    };
    assert_eq!(
        words(json!({"foe_hit_points": 30, "weapon_1": "fire 10"})),
        "Win 100%, draw 0%, lose 0%. A win takes 3 turns on average. \
         Nothing here is random, so this is exact."
    );
    assert_eq!(
        words(json!({"weapon_1": "leaf_shield"})),
        "Nobody can be hurt. With these moves the fight never ends."
    );
    let one_chance = words(json!({"foe_hit_points": 5, "weapon_1": "fire 0-10; once"}));
    assert!(one_chance.ends_with("nobody can be hurt after the first turn."));
    assert_eq!(
        words(json!({"foe_hit_points": 2001, "weapon_1": "fire 1"})),
        "Win 0%, draw 0%, lose 0%. In the other 100%, it is still going after 2,000 turns."
    );
}

fn three_weapons() -> Rc<Model> {
    pets(json!({
        "rules": "classic", "level": 49, "hit_points": 30,
        "weapon_1": "sparkshooter", "weapon_2": "attack_pea", "weapon_3": "rod_of_dark_nova",
        "foe_hit_points": 100, "foe_weapon_1": "portable_kiln",
    }))
}

#[test]
fn every_pair_is_ranked_in_every_allowed_stance() {
    let moves = moves(&three_weapons());
    assert_eq!(moves.trials.rows.len(), 3 * 5);
    assert_eq!(
        moves.best.to_string(),
        "Use Attack Pea + Rod of Dark Nova, Fierce."
    );
}

#[test]
fn using_a_move_keeps_every_weapon() {
    let model = three_weapons();
    let expected = (model.inputs.clone())
        .with(&WEAPON_1, "attack_pea")
        .with(&WEAPON_2, "rod_of_dark_nova")
        .with(&WEAPON_3, "sparkshooter")
        .with(&STANCE, "fierce");
    assert_eq!(
        patched(&model, &moves(&model).trials.rows[0].patch),
        expected
    );
}

#[test]
fn a_pet_without_weapons_has_no_best_move_under_either_rules() {
    for rules in ["current", "classic"] {
        assert_eq!(
            moves(&pets(json!({"rules": rules}))).best,
            BestMove::NoWeapons
        );
    }
}

#[test]
fn training_goes_to_the_next_boost() {
    let model = three_weapons();
    let rows = training(&model).rows;
    assert_eq!(rows[0].patch, Patch::default());
    assert_eq!(rows[1].tactic.to_string(), "+7 strength, to 20 (×1.25)");
    assert_eq!(
        patched(&model, &rows[1].patch).number(&STRENGTH),
        Some(20.0)
    );
}

#[test]
fn writing_out_a_listed_weapon_changes_nothing_about_it() {
    for listed in &WEAPONS {
        let model = pets(json!({"weapon_3": listed.id}));
        let icons = bag(&model).remove(2).icons.unwrap();
        let edited = patched(&model, &icons.edit);
        assert!(edited.text(&WEAPON_3).ends_with(listed.notation));
        assert_eq!(
            Weapon::read(edited.text(&WEAPON_3)),
            Weapon::read(listed.label)
        );
    }
}

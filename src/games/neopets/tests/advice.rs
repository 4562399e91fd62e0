//! What the page advises about a fight: its summary, the best move, and what to buy or train.

use super::{patched, pets, work};
use crate::games::neopets::fight::fight_odds::FightOdds;
use crate::games::neopets::fight::summary::FightSummary;
use crate::games::neopets::ids::*;
use crate::games::neopets::tools::best_move::MoveRanking;
use crate::games::neopets::tools::odds_table::OddsRow;
use crate::games::neopets::tools::training::TrainingReport;
use crate::message::ToMessage;
use crate::model::Resolved;
use serde_json::{Value as Json, json};

#[test]
fn a_summary_says_how_the_fight_ends_or_why_it_may_not() {
    let words = |inputs: Json| {
        let summary = FightSummary::new(&FightOdds::new(&pets(inputs)));
        format!("{} {}", summary.headline, summary.detail)
    };
    assert_eq!(
        words(json!({"foe_hit_points": 30, "weapon_1": "fire 10"})),
        "You win 100% of fights. A win takes about 3 turns."
    );
    assert!(words(json!({"foe_hit_points": 10, "weapon_1": "fire 10"})).ends_with(" 1 turn."));
    assert_eq!(
        words(json!({"weapon_1": "ghostkerbomb", "foe_hit_points": 500})),
        "Nobody wins. Once your limited items run out, nobody can do damage."
    );
    let one_chance = words(json!({"foe_hit_points": 5, "weapon_1": "fire 0-10; once"}));
    assert!(one_chance.ends_with(" of fights, nobody can finish the other off."));
    assert_eq!(
        words(json!({"foe_hit_points": 2001, "weapon_1": "fire 1"})),
        "You win 0% of fights. 100% of fights last over 2,000 turns."
    );
}

fn three_weapons() -> Resolved {
    work(json!({
        "rules": "classic", "level": 49, "hit_points": 30,
        "weapon_1": "sparkshooter", "weapon_2": "attack_pea", "weapon_3": "Rod: fire 1.75, dark 1.75; block fire 100%",
        "foe_hit_points": 100, "foe_weapon_1": "portable_kiln",
    }))
}

#[test]
fn every_pair_is_ranked_in_every_allowed_stance() {
    let moves = MoveRanking::new(&three_weapons());
    assert_eq!(moves.table.rows.len(), 3 * 5);
    assert_eq!(moves.headline.to_string(), "Use Attack Pea + Rod, Fierce.");
}

#[test]
fn abilities_that_are_all_above_the_pets_level_are_named_as_the_obstacle() {
    let work = work(json!({
        "level": 1, "weapon_1": "fire 5", "ability": "Bandage", "ability_2": "Cranky", "ability_3": "Sear",
        "ability_4": "Healing Fire", "ability_5": "Reflect",
    }));
    assert!(
        MoveRanking::new(&work)
            .headline
            .to_string()
            .contains("your level is too low")
    );
}

#[test]
fn using_a_move_keeps_every_weapon() {
    let work = three_weapons();
    let inputs = &work.model.inputs;
    let expected = (inputs.clone())
        .with(&WEAPON_1, "attack_pea")
        .with(&WEAPON_2, inputs.text(&WEAPON_3))
        .with(&WEAPON_3, "sparkshooter")
        .with(&STANCE, "fierce");
    assert_eq!(
        patched(&work.model, &MoveRanking::new(&work).table.rows[0].patch),
        expected
    );
}

#[test]
fn a_classic_move_has_a_stance_or_an_ability_and_never_both() {
    let work = work(
        json!({"rules": "classic", "weapon_1": "fire 5", "ability": "static_cling", "stance": "fierce"}),
    );
    let rows = MoveRanking::new(&work).table.rows;
    assert_eq!(rows.len(), 6 + 1);
    for row in rows {
        let inputs = patched(&work.model, &row.patch);
        assert_ne!(
            inputs.get(&STANCE).is_some(),
            inputs.get(&ABILITY).is_some()
        );
        assert!(
            [ABILITY, ABILITY_2]
                .iter()
                .any(|id| inputs.text(id) == "static_cling")
        );
    }
}

#[test]
fn two_weapons_of_one_name_are_two_weapons() {
    let twins = json!({"weapon_1": "Sword: fire 1", "weapon_2": "air 2", "weapon_3": "Sword: fire 9", "foe_hit_points": 11});
    let moves = MoveRanking::new(&work(twins));
    assert_eq!(moves.table.rows.len(), 3);
    assert_eq!(moves.headline.to_string(), "Use air 2 + Sword (2).");
}

#[test]
fn a_move_that_ends_in_an_exclamation_mark_takes_no_full_stop() {
    let moves = MoveRanking::new(&work(
        json!({"weapon_1": "Axe: fire 5", "weapon_2": "downsize"}),
    ));
    assert_eq!(moves.headline.to_string(), "Use Axe + Downsize!");
}

#[test]
fn there_is_no_best_move_without_weapons_or_where_every_move_loses() {
    for rules in ["current", "classic"] {
        assert_eq!(
            MoveRanking::new(&work(json!({"rules": rules})))
                .headline
                .to_string(),
            "Add your weapons."
        );
    }
    let hopeless = json!({"hit_points": 1, "weapon_1": "fire 1", "foe_hit_points": 50, "foe_weapon_1": "air 9"});
    assert_eq!(
        MoveRanking::new(&work(hopeless)).headline.to_string(),
        "No single move wins. Try Best plan."
    );
}

#[test]
fn the_best_move_is_worked_out_finely_and_a_narrow_lead_is_called_one() {
    let inputs = json!({
        "rules": "classic", "level": 1, "hit_points": 60, "foe_hit_points": 60,
        "weapon_1": "A: fire 1-9; heals 1", "weapon_2": "B: air 1-3", "weapon_3": "C: air 1-3",
        "foe_weapon_1": "earth 3-11",
    });
    let table = MoveRanking::new(&work(inputs)).table;
    let error = |row: &OddsRow| row.notable_error().unwrap().0;
    let roughest = table
        .rows
        .iter()
        .filter(|row| row.notable_error().is_some())
        .map(error)
        .fold(0.0, f64::max);
    assert!(error(&table.rows[0]) < roughest / 3.0);
    // B and C are alike.
    assert!(table.is_lead_unsure());
    assert!(!MoveRanking::new(&three_weapons()).table.is_lead_unsure());
}

#[test]
fn training_and_a_purchase_are_judged_by_the_chance_that_they_add() {
    // Four turns of 10 each way is a draw. One more hit point wins it, and so does the boost at 20 strength.
    let even = json!({
        "strength": 15, "hit_points": 40, "weapon_1": "fire 10", "foe_hit_points": 37, "foe_weapon_1": "air 10",
        "defence": 18, "weapon_to_buy": "Sparkshooter",
    });
    let training = TrainingReport::new(&pets(even)).unwrap();
    let rows = training.table.rows.iter().map(|row| {
        format!("{} ({}): {}", row.label, row.remark, row.win.to_message()).replace(" ()", "")
    });
    assert_eq!(
        Vec::from_iter(rows),
        [
            "As you are: 0%",
            "Train strength to 20 (5 points, for the ×1.25 boost): 100%",
            "Train defence to 20 (2 points, for the ×1.25 boost): 0%",
            "Train HP to 42 (2 points): 100%",
            "Buy Sparkshooter: 100%"
        ]
    );
    assert!(training.headline.to_string().starts_with("Train HP to 42"));
    assert_eq!(
        training.detail.to_string(),
        "Buy Sparkshooter: win 100%, up from 0%."
    );
}

#[test]
fn a_purchase_leads_where_no_training_gains_as_much() {
    // The pet falls in two turns and needs ten, unless it buys the axe.
    let hopeless = json!({
        "hit_points": 100, "weapon_1": "fire 10", "foe_hit_points": 100, "foe_weapon_1": "air 60",
        "weapon_to_buy": "Axe: fire 100",
    });
    let training = TrainingReport::new(&pets(hopeless)).unwrap();
    assert_eq!(
        [training.headline, training.detail].map(|text| text.to_string()),
        [
            "Buy Axe: win 100%, up from 0%.",
            "Your next boosts won't change this fight."
        ]
    );
}

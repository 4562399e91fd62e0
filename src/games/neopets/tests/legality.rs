//! No answer rests on what the Battledome does not allow, or on a figure that the tables lack.

use super::{patched, work};
use crate::analysis::{Assumptions, Plot};
use crate::games::neopets::Tool;
use crate::games::neopets::fight::fight_odds::FightOdds;
use crate::games::neopets::ids::*;
use crate::games::neopets::page::setup::Advice;
use crate::games::neopets::rules::tables::{CarryLimit, ItemRow, WEAPONS};
use crate::games::neopets::tools::training::{TrainingQuery, TrainingReport};
use crate::games::test_support::with;
use crate::model::{Adviser, FieldId, GameTool, Inputs, ItemId, MapKind, PickerTarget, Resolved};
use crate::query;
use crate::session::Edit;
use crate::wording::{assumptions, caption};
use fastrand::Rng;
use serde_json::{Value as Json, json};

fn armed(overrides: Json) -> Resolved {
    let fight = json!({"level": 500, "hit_points": 20, "foe_hit_points": 20, "weapon_1": "fire 5", "foe_weapon_1": "air 5"});
    work(with(fight, overrides))
}

fn request(work: &Resolved, tool: Tool) -> Option<String> {
    assumptions::request(&Assumptions::new(work, &tool.id()), &work.model)
        .map(|request| request.to_string())
}

fn set(work: &Resolved, id: &FieldId, text: &str) -> Resolved {
    Edit::Set(id.clone(), Some(text.into()))
        .apply(work, ItemId::default())
        .unwrap()
}

#[test]
fn a_weapon_without_figures_is_asked_about_and_its_chart_still_has_a_caption() {
    let known = armed(json!({}));
    let unknown = set(&known, &WEAPON_2, "thunder_sticks");
    assert_eq!(
        request(&unknown, Tool::Fight).unwrap(),
        "Add the icons of Thunder Sticks to finish."
    );
    let plot = Plot::new(&known, MapKind::Result).unwrap();
    assert!(
        caption::of_map(&plot, &unknown)
            .to_string()
            .starts_with("Neopets")
    );
}

#[test]
fn every_set_that_advice_is_given_for_or_leads_to_is_legal() {
    let is_usable = |row: &&ItemRow| {
        row.has_figures() && !row.limits.is_empty() && !row.notation.contains("breaks")
    };
    let limited: Vec<&ItemRow> = WEAPONS.iter().filter(is_usable).collect();
    let is_legal = |names: &[&str]| {
        let rows = names.iter().filter_map(|name| ItemRow::find(name));
        let limits = [CarryLimit::Healer, CarryLimit::Freezer, CarryLimit::Stealer];
        limits.iter().all(|limit| {
            rows.clone()
                .filter(|row| row.limits.contains(limit))
                .count()
                <= 1
        })
    };
    let mut rng = Rng::with_seed(1);
    let mut purchases = 0;
    for _ in 0..60 {
        let [first, second, bought] = [(); 3].map(|()| *rng.choice(&limited).unwrap());
        let work = armed(
            json!({"weapon_3": first.name, "weapon_4": second.name, "weapon_to_buy": bought.name}),
        );
        assert_eq!(
            request(&work, Tool::BestPlan).is_none(),
            is_legal(&[&first.name, &second.name])
        );
        if request(&work, Tool::Training).is_none() {
            assert!(!bought.challengers_only);
            let after = patched(
                &work.model,
                &TrainingReport::new(&work.model)
                    .unwrap()
                    .table
                    .rows
                    .last()
                    .unwrap()
                    .patch,
            );
            assert!(is_legal(
                &[&WEAPON_1, &WEAPON_2, &WEAPON_3, &WEAPON_4].map(|id| after.text(id))
            ));
            purchases += 1;
        }
    }
    assert!(purchases > 10, "{purchases}");
}

#[test]
fn only_weapons_that_the_pet_can_use_are_offered_to_buy() {
    let restricted_offers = |species: &str| {
        let work = armed(json!({"species": species}));
        let target = PickerTarget {
            field: &WEAPON_TO_BUY,
            list: None,
            row: &Inputs::default(),
        };
        let list = Advice.picker_list(&work.model, &target).unwrap();
        let rows = list
            .entries
            .iter()
            .map(|entry| ItemRow::find(&entry.id).unwrap());
        assert!(rows.clone().all(|row| !row.challengers_only));
        Vec::from_iter(rows.filter_map(|row| Some(row.only_species.as_ref()?.as_str())))
    };
    assert_eq!(restricted_offers("none"), [""; 0]);
    assert_eq!(restricted_offers("chomby"), ["chomby"]);
}

#[test]
fn a_query_gives_no_answer_while_the_page_asks_for_something() {
    let known = armed(json!({}));
    assert!(query::answer(&TrainingQuery, &known).is_ok());
    assert!(query::answer(&TrainingQuery, &set(&known, &WEAPON_2, "thunder_sticks")).is_err());
}

#[test]
fn a_move_that_the_pet_cannot_make_gives_no_odds() {
    let too_low = set(&armed(json!({"level": 10})), &ABILITY, "Reflect");
    assert_eq!(
        request(&too_low, Tool::Fight).unwrap(),
        "Swap out Reflect: it needs level 400."
    );
    assert_eq!(request(&too_low, Tool::BestPlan), None);
    for (inputs, words) in [
        (json!({"level": 10, "stance": "berserk"}), "needs level 50"),
        (
            json!({"stance": "fierce", "ability": "fire 5"}),
            "a stance or an ability",
        ),
    ] {
        let inputs = with(json!({"rules": "classic", "weapon_1": "fire 5"}), inputs);
        let answer = crate::calculate(&json!({"game": "neopets", "inputs": inputs})).unwrap();
        assert!(answer["warnings"][0].as_str().unwrap().contains(words));
    }
}

#[test]
fn a_difficulty_that_the_table_lacks_is_asked_for_and_can_be_changed_back() {
    let easy = set(
        &armed(json!({})),
        &CHALLENGER,
        "S750 Kreludan Defender Robot",
    );
    assert_eq!(easy.model.inputs.number(&FOE_HIT_POINTS), Some(14.0));
    let hard = set(&easy, &DIFFICULTY, "hard");
    assert!(request(&hard, Tool::Fight).unwrap().contains("foe HP"));
    assert!(hard.page_setup().is_in_form(&DIFFICULTY));
    assert_eq!(
        set(&hard, &DIFFICULTY, "easy")
            .model
            .inputs
            .number(&FOE_HIT_POINTS),
        Some(14.0)
    );
}

#[test]
fn a_heal_with_a_floor_does_nothing_at_or_below_it() {
    // The foe falls on the second turn, and leaves 4 of 100 hit points after the first.
    let win = |heal: &str| {
        let inputs = json!({"hit_points": 100, "foe_hit_points": 10, "weapon_2": heal, "foe_weapon_1": "air 96"});
        FightOdds::new(&armed(inputs).model).odds.win
    };
    assert_eq!(
        [win("heals 100% above 3%"), win("heals 100% above 5%")],
        [1.0, 0.0]
    );
}

#[test]
fn a_pet_holds_only_one_ghostkerbomb() {
    let two = armed(json!({"weapon_1": "ghostkerbomb", "weapon_2": "ghostkerbomb"}));
    assert!(
        request(&two, Tool::BestPlan)
            .unwrap()
            .contains("only equip one Ghostkerbomb")
    );
}

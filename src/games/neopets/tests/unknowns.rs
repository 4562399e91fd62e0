//! What each tool asks for, and what it says while a stat is empty. At 13 every boost is 1, at 5 it is 0.5, and from
//! 750 it is 16.

use crate::analysis::{Assumptions, Reason};
use crate::games::neopets::Tool;
use crate::games::neopets::ids::*;
use crate::games::neopets::tools::best_move::MoveRanking;
use crate::games::neopets::tools::best_plan::PlanReport;
use crate::games::neopets::tools::fight_report::FightReport;
use crate::games::neopets::tools::training::TrainingReport;
use crate::games::test_support::{on_page, warnings, with};
use crate::model::{FieldId, GameTool, Resolved};
use serde_json::{Value as Json, json};

/// Neither defence is given. The pet wins in two turns, and would fall in six.
fn fight(overrides: Json) -> Resolved {
    let inputs = json!({
        "strength": 13, "hit_points": 30, "weapon_1": "fire 10",
        "foe_strength": 13, "foe_hit_points": 20, "foe_weapon_1": "air 5",
    });
    on_page(json!({"game": "neopets", "inputs": with(inputs, overrides)}))
}

/// The fields that a tool requires, and those that only make its answer rough.
fn asked(work: &Resolved, tool: Tool) -> (Vec<FieldId>, Vec<FieldId>) {
    let (mut required, mut rough) = (Vec::new(), Vec::new());
    for assumption in Assumptions::new(work, &tool.id()).list {
        match assumption.reason {
            Reason::Required(id) => required.push(id),
            Reason::Empty(id) => rough.push(id),
            _ => {}
        }
    }
    (required, rough)
}

#[test]
fn a_blank_pet_is_asked_for_its_stats_and_has_no_figures_or_warnings() {
    let blank = on_page(json!({"game": "neopets"}));
    assert_eq!(asked(&blank, Tool::Fight).0, [HIT_POINTS, FOE_HIT_POINTS]);
    assert!(blank.page_setup().results.is_empty() && blank.page_setup().common_lines.is_empty());
    assert_eq!(warnings(&blank), [""; 0]);
}

#[test]
fn defence_is_asked_for_only_where_a_block_meets_an_attack() {
    let nothing = (Vec::new(), Vec::new());
    assert_eq!(asked(&fight(json!({})), Tool::Fight), nothing);
    assert_eq!(
        asked(&fight(json!({"weapon_2": "block dark 5"})), Tool::BestPlan),
        nothing
    );
    let spare_shield = fight(json!({"weapon_3": "block air 5"}));
    assert_eq!(asked(&spare_shield, Tool::Fight), nothing);
    assert_eq!(
        asked(&spare_shield, Tool::BestPlan),
        (Vec::new(), vec![DEFENCE])
    );
}

#[test]
fn training_never_starts_from_a_typical_stat() {
    assert_eq!(asked(&fight(json!({})), Tool::Training).0, [DEFENCE]);
}

#[test]
fn the_level_is_required_where_it_decides_which_moves_there_are() {
    for overrides in [
        json!({"ability_2": "Drain Life"}),
        json!({"rules": "classic"}),
    ] {
        let work = fight(overrides);
        assert_eq!(asked(&work, Tool::BestMove).0, [LEVEL]);
        assert!(asked(&work, Tool::Fight).0.is_empty());
    }
    assert!(asked(&fight(json!({})), Tool::BestMove).0.is_empty());
}

#[test]
fn an_unknown_break_chance_makes_the_odds_a_range() {
    // The first use is sure, and the second needs the weapon whole.
    let fragile = fight(json!({"weapon_1": "fire 10; breaks"}));
    assert_eq!(asked(&fragile, Tool::Fight).1, [BREAK_PCT]);
    assert_eq!(
        FightReport::new(&fragile).headline().to_string(),
        "You win 0% to 100% of fights."
    );
    let known = fight(json!({"weapon_1": "fire 10; breaks", "break_pct": 25}));
    assert_eq!(
        FightReport::new(&known).headline().to_string(),
        "You win 75% of fights."
    );
    let to_buy = fight(json!({"defence": 13, "weapon_to_buy": "fire 30; breaks"}));
    assert_eq!(asked(&to_buy, Tool::Training).1, [BREAK_PCT]);
}

#[test]
fn a_fight_depends_on_a_stat_only_where_its_odds_would_turn() {
    let report = |foe_weapon: &str| FightReport::new(&fight(json!({"foe_weapon_1": foe_weapon})));
    let turning = report("air 5; block fire 2");
    assert!(
        turning
            .counterexample
            .unwrap()
            .values
            .number(&FOE_DEFENCE)
            .is_some()
    );
    // At mean damage this can be won, but the foe drains 30 before the first turn.
    let lost = report("air 5; block fire 2; drains 30");
    assert_eq!((lost.counterexample, lost.win_range), (None, None));
    // Even at a boost of 16, this block leaves 8.4 a turn.
    let won = report("air 5; block fire 0.1");
    assert_eq!(won.headline().to_string(), "You win 100% of fights.");
}

/// The second and third weapons deal 13 a turn between them, which wins on the last turn that the pet has.
fn with_a_choice_of_weapons() -> Json {
    json!({
        "defence": 13, "weapon_1": "A: fire 20", "weapon_2": "B: air 7", "weapon_3": "C: water 6",
        "foe_hit_points": 65, "foe_weapon_1": "air 5; block fire 2",
    })
}

#[test]
fn a_move_and_a_plan_are_tried_over_the_foes_defence() {
    // At a typical boost of 3, A deals 14. From a boost of 7.5 it deals 5, and with B that is too little.
    let work = fight(with_a_choice_of_weapons());
    let turn = MoveRanking::new(&work).counterexample.unwrap();
    assert!((turn.values.number(&FOE_DEFENCE).unwrap() - 350.0).abs() < 0.01);
    let plan = PlanReport::new(&work).unwrap();
    assert_eq!(
        plan.headline().to_string(),
        "Follow this plan to win 0% to 100% of fights."
    );
    // That is still a draw. From a boost of 8.5 it is a loss.
    let turn = plan.counterexample.unwrap().supposed;
    assert!((turn.values.number(&FOE_DEFENCE).unwrap() - 400.0).abs() < 0.01);

    let known = fight(with(
        with_a_choice_of_weapons(),
        json!({"foe_defence": 130}),
    ));
    let plan = PlanReport::new(&known).unwrap();
    assert_eq!(
        plan.headline().to_string(),
        "Follow this plan to win 100% of fights."
    );
    assert_eq!(plan.counterexample, None);
}

#[test]
fn a_plan_that_still_wins_is_doubted_where_another_wins_clearly_more() {
    // The pet can strike twice before it falls. A with B is sure unless the foe blocks A whole. Then B's two rolls must
    // make 6, which they do 82% of the time. B with C is always sure.
    let work = fight(json!({
        "defence": 13, "hit_points": 11, "weapon_1": "A: fire 20", "weapon_2": "B: air 0-10", "weapon_3": "C: water 3",
        "foe_hit_points": 6, "foe_weapon_1": "air 5; block fire 2",
    }));
    assert!(
        PlanReport::new(&work)
            .unwrap()
            .counterexample
            .unwrap()
            .has_better_plan
    );
}

#[test]
fn a_fight_that_cannot_be_won_at_a_typical_defence_may_be_at_another() {
    // A boost of 3 blocks all 10, and one of 0.5 leaves 8.
    let work = fight(json!({"foe_weapon_1": "air 5; block fire 4"}));
    assert_eq!(
        PlanReport::new(&work).unwrap().headline().to_string(),
        "The best plan wins 0% to 100% of fights."
    );
}

#[test]
fn training_advice_says_when_the_foes_defence_would_change_it() {
    let counterexample = |overrides| {
        TrainingReport::tested(&fight(overrides))
            .unwrap()
            .counterexample
    };
    // More strength wins sooner, unless the foe blocks everything either way.
    let blocking = json!({"defence": 13, "foe_weapon_1": "air 5; block fire 2"});
    assert!(
        counterexample(blocking.clone())
            .unwrap()
            .values
            .number(&FOE_DEFENCE)
            .is_some()
    );
    assert_eq!(
        counterexample(with(blocking, json!({"foe_defence": 130}))),
        None
    );
}

//! The plan gives no advice that a player could not follow, or would regret.

use super::super::aim::Aim;
use super::super::goal::Goal;
use super::super::goals::Goals;
use super::super::making::make_plans;
use super::super::report::Timing;
use super::support::{hero, instructions, planned};
use crate::games::maplestory::tests::support::{hit, swapped};
use crate::games::maplestory::tools::upgrades::new_items;
use crate::games::maplestory::tools::upgrades::ranking::planner::{Planner, RollCache};
use crate::games::maplestory::tools::upgrades::ranking::purchase::{Purchase, PurchaseKind};
use crate::games::test_support::{assert_close, with};
use crate::message::Message;
use crate::model::Resolved;
use serde_json::{Value as Json, json};

fn star_goal(inputs: Json, item: Json) -> Option<(usize, f64)> {
    let eye = with(json!({"slot": "eye", "level": 160, "stars": 18}), item);
    let plan = planned(&hero(inputs, json!([eye])), 1e12);
    plan.steps().find_map(|step| match step.purchase {
        Purchase::Stars { to, .. } => Some((to, step.spares)),
        _ => None,
    })
}

#[test]
fn stars_use_only_the_spares_that_can_be_had() {
    // GMS's mode 4 cannot boom up to 22 stars, and nothing protects an item after that.
    assert_eq!(star_goal(json!({}), json!({})), Some((22, 0.0)));
    assert_eq!(
        star_goal(
            json!({"market": [{"spare": 1e6}]}),
            json!({"spare_price": 0})
        ),
        Some((22, 0.0))
    );
    let (goal, spares) = star_goal(json!({}), json!({"spares": 2})).unwrap();
    assert!(goal == 22 && spares > 0.0 && spares < 2.0);
    assert!(
        star_goal(
            json!({"market": [{"interactive": true, "spare": 1e6}]}),
            json!({})
        )
        .unwrap()
        .0 > 22
    );
    // From 18 stars KMS has no protection. An attempt booms 6.7% of the time and succeeds 15.75%, so three in ten
    // runs to 19 boom at least once.
    assert_eq!(star_goal(json!({"region": "kms"}), json!({})), None);
    assert_eq!(
        star_goal(json!({"region": "kms"}), json!({"spares": 1})),
        None
    );
    assert_eq!(
        star_goal(json!({"region": "kms"}), json!({"spares": 2}))
            .unwrap()
            .0,
        19
    );
}

#[test]
fn nothing_is_spent_on_an_item_that_will_be_replaced() {
    let cape = json!({"slot": "cape", "level": 160, "stars": 10, "flame": {"str": 10}, "tier": "epic", "potential": [["str_pct", 6]]});
    assert_eq!(
        planned(&hero(json!({}), json!([cape])), 5e9)
            .steps()
            .count(),
        3
    );
    let plan = planned(
        &hero(json!({}), json!([with(cape, json!({"replacing": true}))])),
        5e9,
    );
    assert_eq!(plan.groups, []);
    assert!(
        Message::sentences(&plan.not_considered)
            .to_string()
            .contains("Cape: you're replacing it soon.")
    );
}

#[test]
fn nothing_is_spent_on_farming_gear() {
    let ring = json!({"slot": "ring_1", "level": 150, "stars": 12, "tier": "legendary", "potential": [["drop", 20], ["str_pct", 9], ["other", 0]]});
    assert_eq!(planned(&hero(json!({}), json!([ring])), 5e9).groups, []);
    let for_bosses = with(ring, json!({"damage_only": true}));
    assert_eq!(
        planned(&hero(json!({}), json!([for_bosses])), 5e9)
            .steps()
            .count(),
        2
    );
}

#[test]
fn a_cube_that_wipes_the_lines_is_started_only_with_meso_to_spare() {
    let hat = json!([{"slot": "hat", "level": 150, "tier": "legendary", "potential": [["str_pct", 12], ["str_pct", 9], ["other", 0]]}]);
    let work = hero(json!({"market": [{"black_price": 1e12}]}), hat);
    for budget in [3e9, 1e10, 3e10] {
        assert!(planned(&work, budget).mean_cost <= budget / 3.0);
    }
    assert_eq!(planned(&work, 3e10).steps().count(), 1);
}

#[test]
fn cube_goals_are_named_by_lines_that_players_aim_for() {
    let goals_of = |item: Json| {
        let work = hero(json!({"ied": 88}), json!([item]));
        let cache = RollCache::default();
        let goals = Goals::within(&Planner::new(&work.model, &cache).unwrap(), 1e11);
        let text = |goal: &Goal| {
            [&goal.instruction, &Message::sentences(&goal.advice)].map(Message::to_string)
        };
        Vec::from_iter(goals.upgrades.iter().flatten().map(text))
    };
    let gloves = goals_of(
        json!({"slot": "gloves", "level": 150, "tier": "legendary", "potential": [["crit_damage", 8], ["other", 0], ["other", 0]]}),
    );
    assert!(
        gloves.len() > 2 && gloves.iter().all(|[step, _]| step.contains("crit damage")),
        "{gloves:?}"
    );
    let weapon = goals_of(
        json!({"slot": "weapon", "level": 150, "tier": "legendary", "potential": [["att_pct", 12], ["other", 0], ["other", 0]]}),
    );
    for [step, _] in &weapon {
        assert!(
            !step.contains("STR") && step.matches("% IED").count() < 2,
            "{step}"
        );
    }
    // At 88% IED against 300% defence, a 30% line gains 17%, which is more than any line of boss damage.
    let has_others = |[step, advice]: &[String; 2]| {
        step == "Cube to 35% boss damage or better" && advice.starts_with("Also keep: 30% IED")
    };
    assert!(weapon.iter().any(has_others), "{weapon:?}");
}

#[test]
fn the_symbol_that_reaches_a_force_step_says_so() {
    // Hard Will asks for 760 force, and gives his full bonus from 1,140. A level adds 10.
    let remarks = |force: u32| {
        let inputs = json!({"target": "will", "arcane_force": force, "arcane_symbol_1": 19});
        Message::sentences(
            planned(&hero(inputs, json!([])), 1e10)
                .steps()
                .map(|step| &step.remarks),
        )
        .to_string()
    };
    assert!(remarks(1130).contains("force bonus"));
    assert!(!remarks(1140).contains("force bonus"));
}

#[test]
fn symbols_take_no_longer_than_the_player_will_wait() {
    // Cernium's levels from 2 take 76, 141, 224, 325 and 444 symbols, at 30 a day.
    let goal = |level: u8, market: Json| {
        instructions(&planned(
            &hero(
                json!({"sacred_symbol_1": level, "market": [market]}),
                json!([]),
            ),
            1e11,
        ))
        .concat()
    };
    assert_eq!(
        [2, 3, 8].map(|days| goal(2, json!({"patience": days}))),
        ["", "Level Cernium to 3", "Level Cernium to 4"]
    );
    assert_eq!(goal(2, json!({})), "Level Cernium to 6");
    assert_eq!(goal(10, json!({})), "Level Cernium to 11");
}

#[test]
fn force_that_crosses_no_step_is_not_bought() {
    // A grand symbol gives only force, and this target asks for none.
    let work = hero(json!({"grand_symbol_1": 2, "sacred_force": 700}), json!([]));
    assert_eq!(planned(&work, 1e11).groups, []);
}

#[test]
fn dear_stars_wait_for_the_event_and_flames_do_not() {
    let cape = json!([{"slot": "cape", "level": 250, "stars": 12, "star_limit": 15, "flame": {"str": 10}}]);
    let work = hero(json!({}), cape.clone());
    let plan = planned(&work, 3e10);
    let timing = Vec::from_iter(
        plan.groups
            .iter()
            .map(|group| (group.steps[0].purchase.kind(), group.timing)),
    );
    assert_eq!(
        timing,
        [
            (PurchaseKind::Flames, Timing::Now),
            (PurchaseKind::Stars, Timing::InEvent)
        ]
    );
    // Nothing booms below 15 stars, so the event is its 30% discount alone.
    assert_close(plan.saving(), 0.3 * plan.groups[1].steps[0].mean_cost);
    let plans = make_plans(&work.model, Aim::Budget(1e9)).unwrap();
    assert!(plans.during_events.unwrap().unwrap().gain > plans.now.gain);
    let during = hero(
        json!({"market": [{"30_off": true, "less_destruction": true, "miracle": true}]}),
        cape,
    );
    assert_eq!(planned(&during, 3e10).saving(), 0.0);
}

#[test]
fn shining_star_force_saves_three_weeks_of_income_from_17_to_22_stars() {
    const HEROIC_WEEK: f64 = 5_225_283_125.0;
    let market = json!({"interactive": true, "spare": 0, "protection": "none"});
    let cape = json!([{"slot": "cape", "level": 200, "stars": 17, "star_limit": 22}]);
    let plan = planned(&hero(json!({"market": [market]}), cape), 1e11);
    let step = &plan.groups[0].steps[0];
    let costs = [step.mean_cost, step.event_cost];
    assert_eq!(
        costs.map(|cost| format!("{:.2}", cost / 1e9)),
        ["31.30", "15.19"]
    );
    assert_eq!(format!("{:.1}", plan.saving() / HEROIC_WEEK), "3.1");
}

fn warnings(work: &Resolved, budget: f64) -> String {
    Message::sentences(&planned(work, budget).warnings).to_string()
}

#[test]
fn a_priced_item_leaves_the_worn_one_in_the_plan() {
    let cape = json!([{"slot": "cape", "name": "AbsoLab cape", "level": 160, "stars": 12}]);
    let work = hero(
        json!({"new_items": [{"arcane_umbra_cape_price": 5e9}]}),
        cape,
    );
    assert_eq!(planned(&work, 2e9).steps().count(), 1);
    let said = warnings(&work, 2e9);
    assert!(
        said.contains("upgrading AbsoLab cape beats switching") && said.contains("Add your weapon"),
        "{said}"
    );
}

#[test]
fn an_owned_item_that_cannot_compete_says_why() {
    let cape = json!({"slot": "cape", "name": "AbsoLab cape", "level": 160, "stars": 12});
    let cubed = json!({"tier": "legendary", "potential": [["str_pct", 12]]});
    let overall = json!({"slot": "top", "name": "AbsoLab overall", "level": 160, "stars": 12});
    let cases = [
        (
            "arcane_umbra_cape",
            json!({"market": [{"interactive": true}]}),
            with(cape.clone(), cubed),
            "price of cubes",
        ),
        (
            "arcane_umbra_cape",
            json!({"level": 199}),
            cape.clone(),
            "at your level",
        ),
        (
            "arcane_umbra_cape",
            json!({}),
            json!({"slot": "cape", "level": 160, "stars": 12}),
            "Pick its name",
        ),
        ("arcane_umbra_shoes", json!({}), cape, "missing from Gear"),
        ("eternal_top", json!({}), overall, "a top and a bottom"),
    ];
    for (owned, inputs, worn, reason) in cases {
        let marks = json!({"new_items": [{format!("{owned}_owned"): true}]});
        let said = warnings(&hero(with(inputs, marks), json!([worn])), 2e9);
        assert!(
            said.contains("is left out") && said.contains(reason),
            "{said}"
        );
    }
}

#[test]
fn owned_items_compete_as_a_set_and_the_worn_ones_then_get_nothing() {
    const SLOTS: [&str; 4] = ["shoes", "gloves", "cape", "shoulder"];
    let worn = Json::from_iter(SLOTS.map(
        |slot| json!({"slot": slot, "name": format!("AbsoLab {slot}"), "level": 160, "stars": 17}),
    ));
    let owned = Json::from_iter(SLOTS.map(|slot| (format!("arcane_umbra_{slot}_owned"), true)));
    let work = hero(json!({"new_items": [owned]}), worn);
    let kinds = |budget: f64| {
        Vec::from_iter(
            planned(&work, budget)
                .steps()
                .map(|step| step.purchase.kind()),
        )
    };
    assert_eq!(kinds(2e9), []);
    assert!(warnings(&work, 2e9).contains("Keep Arcane Umbra"));
    assert!(!warnings(&work, 2e10).contains("for later"));
    assert_eq!(kinds(2e10), [PurchaseKind::Item; 4]);
    let plan = planned(&work, 2e10);
    let items = Vec::from_iter(plan.steps().filter_map(|step| step.purchase.new_item()));
    let after = swapped(&work, &new_items::swap(&work.model.inputs, &items).unwrap());
    assert_close(1.0 + plan.gain / 100.0, hit(&after) / hit(&work));
}

#[test]
fn the_api_gives_a_step_for_each_item_and_kind_and_refuses_a_bad_budget() {
    let request = |budget: Json| {
        let cape = json!({"slot": "cape", "level": 160, "stars": 10, "flame": {"str": 10}, "tier": "epic", "potential": [["str_pct", 6]]});
        crate::plan(
            &json!({"game": "maplestory", "inputs": {"main_base": 5000, "main_pct": 300, "att_base": 2000}, "equipment": [cape], "budget": budget}),
        )
    };
    let plan = request(json!(5e9)).unwrap();
    let kinds = Vec::from_iter(
        plan["steps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|step| step["kind"].as_str().unwrap()),
    );
    assert_eq!(kinds.len(), 3);
    assert!(
        ["stars", "cube", "flame"]
            .iter()
            .all(|kind| kinds.contains(kind))
    );
    let nothing = request(json!(0)).unwrap();
    assert_eq!(
        (&nothing["steps"], &nothing["gain_pct"]),
        (&json!([]), &json!(0.0))
    );
    for bad in [json!(-1), json!(1e14), json!("lots"), json!(null)] {
        assert!(request(bad).unwrap_err().to_string().contains("budget"));
    }
}

//! The plan's chance against fights that are played out at random by its rules, from the weapons' figures alone.

use super::work;
use crate::games::neopets::planning::plan_rule::HitPointRange;
use crate::games::neopets::tools::best_plan::PlanReport;
use crate::games::test_support::with;
use crate::message::{Message, ToMessage};
use fastrand::Rng;
use serde_json::{Value as Json, json};

const OWN_MOST: f64 = 120.0;
const FOE_MOST: f64 = 130.0;

fn fight() -> Json {
    json!({
        "hit_points": OWN_MOST, "foe_hit_points": FOE_MOST,
        "weapon_1": "Axe: fire 10-20", "weapon_2": "Dart: air 4-8", "weapon_3": "Vial: heals 100%; once",
        "weapon_4": "Ice: freezes 60%; once", "weapon_5": "Glass: water 20; breaks 50%",
        "foe_weapon_1": "earth 15-35", "foe_weapon_2": "dark 8; block fire 6", "foe_weapon_3": "Stone: heals 20; once",
    })
}

fn is_in(range: HitPointRange, hit_points: f64) -> bool {
    match range {
        HitPointRange::Any => true,
        HitPointRange::AtMost(limit) => hit_points <= limit,
        HitPointRange::Above(limit) => hit_points > limit,
    }
}

fn is_won(plan: &PlanReport, rng: &mut Rng) -> bool {
    let (mut own, mut foe) = (OWN_MOST, FOE_MOST);
    let mut spent: Vec<&str> = Vec::new();
    let mut is_foe_frozen = false;
    while own > 0.0 && foe > 0.0 {
        let rule = plan.rules.iter().find(|rule| {
            let is_usable = rule
                .pet_move
                .weapons
                .iter()
                .all(|name| !spent.contains(&name.as_verbatim().unwrap()));
            is_usable
                && is_in(rule.condition.own, own)
                && is_in(rule.condition.foe, foe)
                && (is_foe_frozen || !rule.condition.is_foe_frozen)
        });
        let uses = |name: &str| {
            rule.unwrap()
                .pet_move
                .weapons
                .contains(&Message::verbatim(name))
        };
        let left_out = if spent.contains(&"Stone") {
            2
        } else {
            rng.usize(..3)
        };
        let [earth, shield, stone] = [0, 1, 2].map(|weapon| weapon != left_out && !is_foe_frozen);
        if stone {
            foe = FOE_MOST.min(foe + 20.0);
            spent.push("Stone");
        }
        if uses("Vial") {
            own = OWN_MOST;
            spent.push("Vial");
        }
        let mut roll = |is_used: bool, low: f64, high: f64| {
            f64::from(is_used) * (low + rng.f64() * (high - low))
        };
        foe -= (roll(uses("Axe"), 10.0, 20.0) - roll(shield, 6.0, 6.0)).max(0.0);
        foe -= roll(uses("Dart"), 4.0, 8.0) + roll(uses("Glass"), 20.0, 20.0);
        own -= roll(earth, 15.0, 35.0) + roll(shield, 8.0, 8.0);
        is_foe_frozen = uses("Ice") && rng.f64() < 0.6;
        spent.extend(is_foe_frozen.then_some("Ice"));
        spent.extend((uses("Glass") && rng.bool()).then_some("Glass"));
    }
    own > 0.0
}

#[test]
fn the_plan_wins_as_often_as_it_says() {
    const FIGHTS: usize = 100_000;
    /// Three standard errors of the simulation, and as much again for the plan's own detail.
    const TOLERANCE: f64 = 0.01;
    let plan = PlanReport::new(&work(fight())).unwrap();
    let mut rng = Rng::with_seed(1);
    let simulated = (0..FIGHTS).filter(|_| is_won(&plan, &mut rng)).count() as f64 / FIGHTS as f64;
    assert!(
        (0.1..0.9).contains(&simulated),
        "too one-sided to test: {simulated}"
    );
    assert!(
        (plan.win.0 - simulated).abs() < TOLERANCE,
        "{simulated} against {plan:?}"
    );
    // A few rules cannot beat the best move in every state, and should keep most of its wins even in a close fight.
    let kept = simulated / plan.perfect_win.0;
    assert!((0.9..1.0).contains(&kept), "{kept} by {:?}", plan.rules);
}

#[test]
fn a_healer_is_kept_until_it_is_needed() {
    // The pet lasts five turns of 10, or eight if it heals at 10 left. Seven strikes of 10 win.
    let inputs = json!({
        "hit_points": 50, "foe_hit_points": 70, "foe_weapon_1": "air 10",
        "weapon_1": "Axe: fire 10", "weapon_2": "Vial: heals 100%; once",
    });
    let plan = PlanReport::new(&work(inputs)).unwrap();
    assert_eq!(
        plan.headline().to_string(),
        "Follow this plan to win 100% of fights."
    );
    let rules: Vec<String> = plan
        .rules
        .iter()
        .map(|rule| rule.to_message().to_string())
        .collect();
    assert!(
        rules[0].starts_with("If ") && rules[0].ends_with("use Axe + Vial."),
        "{rules:?}"
    );
    assert_eq!(rules[1..], ["Otherwise use Axe."]);
}

#[test]
fn a_lost_fight_is_called_lost_and_a_large_one_is_refused() {
    let plan = |overrides| PlanReport::new(&work(with(fight(), overrides)));
    assert_eq!(
        plan(json!({"foe_strength": 700}))
            .unwrap()
            .headline()
            .to_string(),
        "No plan wins. See Buy or train."
    );
    assert_eq!(
        plan(json!({"foe_hit_points": 5001}))
            .unwrap_err()
            .to_string(),
        "We can only plan for up to 5,000 HP a side."
    );
    let resting =
        json!({"ability": "Irritable Minions", "ability_2": "Meditate", "ability_3": "Reflect"});
    assert!(
        plan(resting)
            .unwrap_err()
            .to_string()
            .contains("more than 600 combinations")
    );
}

#[test]
fn an_ability_above_the_pets_level_is_in_no_plan() {
    let is_used = |level: u32| {
        let inputs = with(fight(), json!({"level": level, "ability_2": "Drain Life"}));
        let plan = PlanReport::new(&work(inputs)).unwrap();
        plan.rules
            .iter()
            .any(|rule| rule.pet_move.ability.is_some())
    };
    assert_eq!([is_used(299), is_used(300)], [false, true]);
}

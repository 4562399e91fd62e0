//! Follows a plan's instructions with random numbers, by the game's rules as they are written here.

use super::super::aim::Aim;
use super::super::making::make_plans;
use super::super::report::PlanStep;
use super::support::{hero, instructions, planned, random_hero};
use crate::games::maplestory::tools::upgrades::costs::star_force::{StarForcing, StarMethod};
use crate::games::maplestory::tools::upgrades::cube_types::Cube;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::games::maplestory::tools::upgrades::tests::simulations::{
    BRIGHT_PRIMES, Pools, assert_mean,
};
use fastrand::Rng;
use serde_json::json;

const RUNS: usize = 2500;
const LEVEL: f64 = 150.0;

/// From 12 stars with one spare: unprotected until the first boom, and then by the methods that cannot boom.
fn star_cost(rng: &mut Rng, forcing: StarForcing, goal: usize) -> f64 {
    let (mut star, mut has_spare, mut cost) = (12, true, 0.0);
    while star < goal {
        let method = match star {
            15..=17 if !has_spare => StarMethod::Safeguard,
            _ => StarMethod::Plain,
        };
        let attempt = forcing.attempt(star, method).unwrap();
        cost += attempt.price;
        match rng.f64() {
            dice if dice < attempt.success => star += 1,
            dice if dice < attempt.success + attempt.destroy => (star, has_spare) = (12, false),
            _ => {}
        }
    }
    cost
}

/// Bright cubes on a unique hat with 9% STR, until it is as good as the instruction's percentage of STR.
fn cube_cost(rng: &mut Rng, pools: &Pools, step: &PlanStep, climbs: bool) -> f64 {
    const UNIQUE: usize = 3;
    let text = step.instruction.to_string();
    let named = text
        .split_once('%')
        .map(|(start, _)| start.rsplit(' ').next().unwrap());
    let wanted: f64 = named.map_or(9.0 + 1e-6, |percent| percent.parse().unwrap());
    let stat_value = |lines: &[(&str, f64)]| {
        let sum = |stats: [&str; 2]| {
            lines
                .iter()
                .filter(|line| stats.contains(&line.0))
                .map(|line| line.1)
                .sum::<f64>()
        };
        let strength =
            (5000.0 + sum(["str_flat", "all_flat"])) * (491.0 + sum(["str_pct", "all_pct"]));
        4.0 * strength
            + (2500.0 + sum(["dex_flat", "all_flat"])) * (220.0 + sum(["dex_pct", "all_pct"]))
    };
    let (mut tier, mut cost) = (UNIQUE, 0.0);
    loop {
        cost += 22.45e6;
        tier += usize::from(tier == UNIQUE && rng.f64() < 0.05);
        let lines = Vec::from_iter(
            pools
                .roll(rng, tier, BRIGHT_PRIMES)
                .iter()
                .map(|line| (line.stat, line.value)),
        );
        if (tier > UNIQUE || !climbs) && stat_value(&lines) >= stat_value(&[("str_pct", wanted)]) {
            return cost;
        }
    }
}

#[test]
fn simulated_players_finish_within_the_budget_as_often_as_the_plan_says() {
    let equipment = json!([
        {"slot": "hat", "level": LEVEL, "stars": 12, "star_limit": 18, "spares": 1, "tier": "unique", "potential": [["str_pct", 9], ["other", 0], ["other", 0]]},
        {"slot": "cape", "level": LEVEL, "stars": 12, "star_limit": 18, "spares": 1},
    ]);
    let work = hero(
        json!({"sacred_symbol_1": 3, "market": [{"red_price": 1e12}]}),
        equipment,
    );
    let market = Market::of(&work.model.inputs);
    let forcing = StarForcing {
        market: &market,
        level: LEVEL,
        spare_price: None,
    };
    let pools = Pools::of("hat");
    let mut rng = Rng::with_seed(1);
    for (aim, budget) in [
        (Aim::Budget(2e9), 2e9),
        (Aim::Budget(4e9), 4e9),
        (Aim::SafeBudget(4e9), 4e9),
    ] {
        let plan = make_plans(&work.model, aim).unwrap().now;
        let mut cost_of = |step: &PlanStep| match step.purchase {
            Purchase::Stars { to, .. } => star_cost(&mut rng, forcing, to),
            Purchase::Cubes {
                cube: Cube::Black,
                climbs,
                ..
            } => cube_cost(&mut rng, &pools, step, climbs),
            Purchase::Symbol { .. } => step.mean_cost,
            _ => panic!("{}", step.instruction),
        };
        let costs: Vec<f64> = (0..RUNS)
            .map(|_| plan.steps().map(&mut cost_of).sum())
            .collect();
        let within = |most: f64| Vec::from_iter(costs.iter().map(|cost| f64::from(*cost <= most)));
        let about = json!(instructions(&plan));
        assert_eq!(plan.steps().count(), 4, "{about}");
        assert_mean(&costs, plan.mean_cost, &about);
        assert_mean(&within(budget), plan.chance_within_budget.unwrap(), &about);
        assert_mean(&within(plan.unlucky_cost), 0.9, &about);
    }
}

#[test]
fn a_safer_plan_finishes_nine_times_in_ten_and_gives_up_some_gain() {
    for seed in 0..4 {
        let work = random_hero(&mut Rng::with_seed(seed), 6, 88);
        let best = planned(&work, 8e9);
        let safer = make_plans(&work.model, Aim::SafeBudget(8e9)).unwrap().now;
        assert!(best.chance_within_budget < Some(0.75) && safer.chance_within_budget >= Some(0.9));
        assert!(safer.gain < best.gain && safer.gain > 0.6 * best.gain);
    }
}

#[test]
fn a_plan_of_symbols_alone_is_certain() {
    let plan = planned(&hero(json!({"arcane_symbol_1": 18}), json!([])), 1e9);
    assert_eq!(
        (plan.chance_within_budget, plan.unlucky_cost),
        (Some(1.0), plan.mean_cost)
    );
    assert!(plan.mean_cost > 0.0);
}

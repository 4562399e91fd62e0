use super::super::aim::Aim;
use super::super::goal::Goal;
use super::super::goals::Goals;
use super::super::greedy::greedy_gain;
use super::super::making::make_plans;
use super::support::{hero, planned, random_hero};
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::goal::need;
use crate::games::maplestory::tools::upgrades::ranking::planner::{Planner, RollCache};
use crate::games::test_support::assert_close;
use crate::model::Model;
use fastrand::Rng;
use serde_json::json;

/// Calls `visit` with the cost and the hit of every choice of goals within the budget.
fn each_choice(model: &Model, budget: f64, visit: &mut dyn FnMut(f64, f64)) {
    fn extend(
        model: &Model,
        groups: &[Vec<Goal>],
        values: &[f64],
        [spent, budget]: [f64; 2],
        visit: &mut dyn FnMut(f64, f64),
    ) {
        let Some((group, rest)) = groups.split_first() else {
            return visit(spent, model.smooth(model.main_output(), values));
        };
        extend(model, rest, values, [spent, budget], visit);
        for goal in group.iter().filter(|goal| spent + goal.mean_cost <= budget) {
            extend(
                model,
                rest,
                &model.stacked(values, &goal.sources),
                [spent + goal.mean_cost, budget],
                visit,
            );
        }
    }
    let cache = RollCache::default();
    let goals = Goals::within(&Planner::new(model, &cache).unwrap(), budget);
    extend(model, &goals.upgrades, &model.values, [0.0, budget], visit);
}

#[test]
fn the_plan_is_the_best_of_all_choices() {
    let mut step_count = 0;
    for seed in 0..16 {
        let mut rng = Rng::with_seed(seed);
        let work = random_hero(&mut rng, 2, 88);
        let (model, budget) = (&work.model, 2e8 + 6e8 * rng.f64());
        let mut best: f64 = 0.0;
        each_choice(model, budget, &mut |_, hit| best = best.max(hit));
        let plan = planned(&work, budget);
        assert_close(
            1.0 + plan.gain / 100.0,
            best / model.smooth(model.main_output(), &model.values),
        );
        assert!(plan.mean_cost <= budget);
        assert_close(
            plan.steps().map(|step| 1.0 + step.gain / 100.0).product(),
            1.0 + plan.gain / 100.0,
        );
        assert_close(
            plan.steps().map(|step| step.mean_cost).sum(),
            plan.mean_cost,
        );
        step_count += plan.steps().count();
    }
    assert!(step_count > 40, "{step_count}");
}

#[test]
fn the_plan_gains_at_least_as_much_as_buying_the_best_next_step_each_time() {
    for seed in 0..8 {
        let mut rng = Rng::with_seed(seed);
        let work = random_hero(&mut rng, 21, 88);
        let budget = if seed % 2 == 0 { 5e9 } else { 1e9 };
        let (plan, greedy) = (
            planned(&work, budget).gain,
            greedy_gain(&work.model, budget).unwrap(),
        );
        assert!(
            plan >= greedy && greedy > 0.0,
            "{plan} against {greedy} for seed {seed}"
        );
    }
}

#[test]
fn the_plan_for_a_boss_is_the_cheapest_choice_that_gets_there() {
    let boss = Boss::with_id("will").unwrap();
    let equipment = json!([
        {"slot": "cape", "level": 160, "stars": 12, "tier": "epic", "potential": [["str_pct", 6]]},
        {"slot": "gloves", "level": 160, "stars": 15},
    ]);
    let with_power = |power: f64| {
        hero(
            json!({"combat_power": power, "arcane_force": 1320}),
            equipment.clone(),
        )
    };
    let lacking = |power: f64| {
        let need = need(&with_power(power).model, boss).unwrap();
        need.hit
            / need
                .model
                .smooth(need.model.main_output(), &need.model.values)
    };
    // Damage grows as Combat Power to the power 1.14, so this character lacks 4%.
    let work = with_power(1e7 * (lacking(1e7) / 1.04).powf(1.0 / 1.14));
    let plan = make_plans(&work.model, Aim::Boss(boss)).unwrap().now;
    let need = need(&work.model, boss).unwrap();
    let mut cheapest = f64::INFINITY;
    each_choice(&need.model, 4.0 * plan.mean_cost, &mut |cost, hit| {
        if hit >= need.hit {
            cheapest = cheapest.min(cost);
        }
    });
    assert!(plan.gain >= 4.0 - 1e-9 && plan.gain < 4.5, "{}", plan.gain);
    assert!((1.0 - 1e-9..=1.001).contains(&(plan.mean_cost / cheapest)));

    let refusal = make_plans(&with_power(3e6).model, Aim::Boss(boss)).unwrap_err();
    assert!(
        refusal.to_string().contains("Will (Hard) needs +"),
        "{refusal}"
    );
}

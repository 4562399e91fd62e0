use super::support::{hero, swapped};
use crate::api::job::Job;
use crate::api::report::{Found, Taking};
use crate::games::maplestory::hyper_stats::Points;
use crate::games::maplestory::ids::*;
use crate::games::test_support::{assert_close, with};
use crate::model::{Resolved, Scenario, ToolId};
use serde_json::{Value as Json, json};

fn bosser(overrides: Json) -> Resolved {
    let stats = json!({"target_pdr": 300, "ied": 90, "boss_pct": 100, "crit_rate": 50});
    hero(with(stats, overrides))
}

fn best(tool: ToolId, work: &Resolved) -> Found {
    let scenario = Scenario {
        document: work.document.clone(),
        view: Some(tool),
    };
    Job::new(&scenario).run(&mut |_| {}).results.remove(0)
}

/// What the rules' formula needs to know of a [`bosser`].
struct Stats {
    stat_value: f64,
    attack: f64,
    damage: f64,
    crit_rate: f64,
    crit_damage: f64,
    /// The share of defence that is not ignored.
    defence_left: f64,
}

impl Stats {
    fn hit(&self) -> f64 {
        let range = 1.44 * self.stat_value * self.attack / 100.0;
        let crits = 1.0 + self.crit_rate.min(100.0) / 100.0 * (35.0 + self.crit_damage) / 100.0;
        range * 0.95 * (1.0 + self.damage / 100.0) * crits * (1.0 - 3.0 * self.defence_left)
    }
}

/// Every way to make `N` picks, each from 0 to `options - 1`.
fn every_pick<const N: usize>(options: usize) -> impl Iterator<Item = [usize; N]> {
    let digits = move |number| std::array::from_fn(|at| number / options.pow(at as u32) % options);
    (0..options.pow(N as u32)).map(digits)
}

#[test]
fn levels_give_the_published_hyper_points() {
    let points = |level: u32| Points::of(&hero(json!({"level": level})).model);
    assert_eq!(points(139), Points::Earned(0));
    assert_eq!(points(200), Points::Earned(339));
    assert_eq!(points(250), Points::Earned(894));
    assert_eq!(points(275), Points::Earned(1266));
    assert_eq!(points(300), Points::Earned(1699));
}

#[test]
fn hyper_stats_match_trying_every_level() {
    // 24 points reach level 4 at most. The hero has level 2 of IED now, which comes off first.
    const COSTS: [u32; 5] = [0, 1, 3, 7, 15];
    let mut expected: f64 = 0.0;
    for levels in every_pick::<8>(COSTS.len()) {
        if levels.iter().map(|&level| COSTS[level]).sum::<u32>() > 24 {
            continue;
        }
        let [main, other, attack, damage, boss, rate, crit, ied] = levels.map(|level| level as f64);
        let stats = Stats {
            stat_value: 4000.0 + 120.0 * main + 30.0 * other,
            attack: 1000.0 + 3.0 * attack,
            damage: 100.0 + 3.0 * (damage + boss),
            crit_rate: 50.0 + rate,
            crit_damage: crit,
            defence_left: 0.1 / 0.94 * (1.0 - 0.03 * ied),
        };
        expected = expected.max(stats.hit());
    }
    let player = bosser(json!({"hyper_points": 24, "hyper_ied": 2}));
    assert_close(best(HYPER_STATS, &player).value.unwrap(), expected);
}

#[test]
fn best_lines_match_trying_every_line() {
    // Damage% never beats boss or attack here, so it is not tried.
    const BOSS: usize = 0;
    const IGNORE: usize = 1;
    const ATTACK: usize = 2;
    const CRIT: usize = 3;
    const PLAIN: [f64; 4] = [30.0, 30.0, 9.0, 9.0];
    const PRIME: [f64; 4] = [40.0, 40.0, 12.0, 12.0];
    // The weapon's first line is locked, and the stats include it. These are the other eight.
    const SECONDARY_FIRST: usize = 2;
    const EMBLEM_FIRST: usize = 5;

    let mut expected: f64 = 0.0;
    for kinds in every_pick::<8>(PLAIN.len()) {
        if kinds[EMBLEM_FIRST..].contains(&BOSS) {
            continue;
        }
        let amounts = |kind: usize| {
            let lines = (0..kinds.len()).filter(move |&line| kinds[line] == kind);
            lines.map(move |line| match line {
                SECONDARY_FIRST | EMBLEM_FIRST => PRIME[kind],
                _ => PLAIN[kind],
            })
        };
        let stats = Stats {
            stat_value: 4000.0,
            attack: 1000.0 + 10.0 * amounts(ATTACK).sum::<f64>(),
            damage: 100.0 + amounts(BOSS).sum::<f64>(),
            crit_rate: 50.0 + amounts(CRIT).sum::<f64>(),
            crit_damage: 0.0,
            defence_left: amounts(IGNORE).fold(0.1, |left, ied| left * (1.0 - ied / 100.0)),
        };
        expected = expected.max(stats.hit());
    }
    let player = bosser(json!({"weapon_line_1": "boss_40", "weapon_lock_1": true}));
    assert_close(best(BEST_LINES, &player).value.unwrap(), expected);
}

#[test]
fn a_build_that_is_taken_is_the_best_and_needs_no_swap() {
    for tool in [BEST_LINES, HYPER_STATS] {
        let before = bosser(json!({"hyper_points": 24}));
        let found = best(tool.clone(), &before);
        let Taking::Swap(swap) = &found.builds[0].taking else {
            panic!("lines and levels are not items");
        };
        let again = best(tool, &swapped(&before, swap));
        assert_close(again.value.unwrap(), found.value.unwrap());
        assert_eq!(again.builds[0].swaps(), 0);
    }
}

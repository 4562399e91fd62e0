use super::support::{equipped, hero, hit, swapped};
use crate::games::maplestory::equipment::{Equip, PotentialLayer};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::best_lines::{self, BestLinesSearch};
use crate::games::maplestory::tools::hexa_search::{self, HexaSearch};
use crate::games::maplestory::tools::hyper_stats;
use crate::games::maplestory::tools::hyper_stats::{HyperStatSearch, Points};
use crate::games::maplestory::tools::legion::LegionSearch;
use crate::games::test_support::{assert_close, with};
use crate::model::Resolved;
use crate::query::{self, BuildChange, Query, RankedResult, SearchReport};
use serde_json::{Value as Json, json};

fn bosser(overrides: Json) -> Resolved {
    let stats = json!({"target_pdr": 300, "ied": 90, "boss_pct": 100, "crit_rate": 50});
    hero(with(stats, overrides))
}

fn best(search: impl Query<Answer = SearchReport>, work: &Resolved) -> RankedResult {
    query::answer(&search, work).unwrap().results.remove(0)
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
    assert_close(best(HyperStatSearch, &player).value.unwrap(), expected);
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
    assert_close(best(BestLinesSearch, &player).value.unwrap(), expected);
}

#[test]
fn a_search_promises_the_hit_that_the_page_then_shows() {
    // These stats have fractions that the game rounds away.
    let before = bosser(
        json!({"hyper_points": 24, "main_base": 1237, "main_pct": 37, "att_base": 1013, "att_pct": 21}),
    );
    let found = best(HyperStatSearch, &before);
    let BuildChange::Swap(swap) = &found.builds[0].to_take else {
        panic!("levels are not items");
    };
    let after = swapped(&before, swap);
    assert_close(
        found.shown.unwrap(),
        after.model.displayed[after.output().node],
    );
    assert_ne!(found.shown, found.value);
}

#[test]
fn a_build_that_is_taken_is_the_best_and_needs_no_swap() {
    fn check(search: impl Query<Answer = SearchReport>) {
        let before = bosser(json!({"hyper_points": 24}));
        let found = best(search.clone(), &before);
        let BuildChange::Swap(swap) = &found.builds[0].to_take else {
            panic!("lines and levels are not items");
        };
        let again = best(search, &swapped(&before, swap));
        assert_close(again.value.unwrap(), found.value.unwrap());
        assert_eq!(again.builds[0].swaps(), 0);
    }
    check(BestLinesSearch);
    check(HyperStatSearch);
}

#[test]
fn levels_that_cannot_be_are_pointed_out() {
    let spent = |level| {
        hyper_stats::imbalance(&bosser(json!({"hyper_points": 160, "hyper_boss": level})).model)
            .map(|own| own.spent)
    };
    assert_eq!([5, 10, 11].map(spent), [Some(25.0), None, Some(200.0)]);
    let core = json!([{"main_stat": "ied", "main_level": 10, "second_stat": "boss", "second_level": 10, "third_stat": "damage", "third_level": 1}]);
    assert!(hexa_search::unfinished(&bosser(json!({"hexa_core_1": core})).model.inputs).is_some());
}

#[test]
fn best_lines_follow_each_items_level_and_lock() {
    let equipment = json!([
        {"slot": "weapon", "level": 200, "potential": [["att_pct", 13]], "locked": true},
        {"slot": "secondary", "level": 140, "potential": [["other", 0]]},
        {"slot": "emblem", "level": 200, "potential": [["other", 0]]},
    ]);
    // With no defence and so much damage, only attack is worth rolling: 12 + 9 + 9 on one item, 13 + 10 + 10 on the other.
    let player = equipped(
        json!({"att_pct": 13, "damage_pct": 5000, "crit_rate": 100}),
        equipment,
    );
    assert_close(
        best(BestLinesSearch, &player).value.unwrap() / hit(&player),
        176.0 / 113.0,
    );
}

#[test]
fn the_legion_board_matches_trying_every_split() {
    const CELLS: usize = 6;
    let mut expected: f64 = 0.0;
    for cells in every_pick::<7>(CELLS + 1).filter(|cells| cells.iter().sum::<usize>() == CELLS) {
        let [main, other, attack, boss, ied, rate, crit] = cells.map(|count| count as f64);
        // Four cells of IED and two of boss damage come off first.
        let stats = Stats {
            stat_value: 4000.0 + 20.0 * main + 5.0 * other,
            attack: 1000.0 + attack,
            damage: 98.0 + boss,
            crit_rate: 50.0 + rate,
            crit_damage: 0.5 * crit,
            defence_left: 0.1 / 0.96 * (1.0 - ied / 100.0),
        };
        expected = expected.max(stats.hit());
    }
    assert_close(
        best(
            LegionSearch,
            &bosser(json!({"legion_ied": 4, "legion_boss": 2})),
        )
        .value
        .unwrap(),
        expected,
    );
}

#[test]
fn a_hexa_core_gets_the_best_stats_that_the_others_leave() {
    let core = |main: &str| {
        json!([{
            "main_stat": main, "main_level": 8, "second_stat": "damage", "second_level": 7, "third_stat": "boss", "third_level": 5,
        }])
    };
    let player = bosser(
        json!({"damage_pct": 50, "main_flat": 1300, "hexa_core_1": core("ied"), "hexa_core_2": core("main_unapplied")}),
    );
    // The main line has 13 units. Main stat is by far the best, but is the other core's main line.
    let mut expected: f64 = 0.0;
    for stats in every_pick::<3>(6).filter(|[main, second, third]| {
        *main != 0 && main != second && main != third && second != third
    }) {
        let units = |stat| {
            stats
                .iter()
                .position(|own| *own == stat)
                .map_or(0.0, |line| [13.0, 7.0, 5.0][line])
        };
        let stats = Stats {
            stat_value: 4.0 * (2300.0 + 100.0 * units(0)),
            attack: 1000.0 + 5.0 * units(1),
            damage: 150.0 - 5.25 - 5.0 + 0.75 * units(2) + units(3),
            crit_rate: 50.0,
            crit_damage: 0.35 * units(5),
            defence_left: 0.1 / 0.87 * (1.0 - units(4) / 100.0),
        };
        expected = expected.max(stats.hit());
    }
    assert_close(best(HexaSearch, &player).value.unwrap(), expected);
}

#[test]
fn crit_rate_is_asked_about_until_it_is_full_or_the_player_has_said() {
    use crate::games::maplestory::rules::crit_rate::shortfall;
    let missing = |inputs: Json| shortfall(&bosser(inputs).model.inputs);
    assert_eq!(missing(json!({"crit_rate": 75})), Some(25.0));
    assert_eq!(
        missing(json!({"crit_rate": 75, "fight_crit_rate": 0})),
        None
    );
    assert_eq!(
        missing(json!({"crit_rate": 90, "buffs": [{"buff": "decent_sharp_eyes"}]})),
        None
    );
    assert_close(
        hit(&bosser(json!({"crit_rate": 75, "fight_crit_rate": 25}))),
        hit(&bosser(json!({"crit_rate": 100}))),
    );
}

#[test]
fn a_goal_counts_its_lines_and_marks_those_that_are_held() {
    let equipment = json!([
        {"slot": "weapon", "level": 200, "potential": [["att_pct", 10], ["boss", 40], ["other", 0]]},
        {"slot": "secondary", "level": 140, "potential": [["boss", 40], ["boss", 30], ["ied", 30]], "locked": true},
        {"slot": "emblem", "level": 200, "potential": [["other", 0]]},
    ]);
    // Only attack is worth rolling, so the weapon's goal is 13, 10 and 10.
    let player = equipped(
        json!({"att_pct": 10, "boss_pct": 110, "ied": 30, "damage_pct": 5000, "crit_rate": 100}),
        equipment,
    );
    let inputs = &player.model.inputs;
    let BuildChange::Swap(swap) = &best(BestLinesSearch, &player).builds[0].to_take else {
        panic!("lines are not items");
    };
    let (slots, goals): (Vec<_>, Vec<_>) =
        best_lines::goals(inputs, &swap.records).into_iter().unzip();
    assert_eq!(
        best_lines::line_counts(&goals, Wearer::of(inputs)).to_string(),
        "6 attack, 2 boss and 1 IED"
    );
    let present = Equip::worn(inputs, slots[0]).potential(PotentialLayer::Main);
    let marked = best_lines::marked_if_held(goals[0], present).into_iter();
    assert_eq!(
        Vec::from_iter(marked.map(|(line, is_held)| (line.value, is_held))),
        [(13.0, false), (10.0, true), (10.0, false)]
    );
}

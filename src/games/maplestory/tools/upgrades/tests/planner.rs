use super::simulations::{BRIGHT_PRIMES, Pools, assert_mean};
use crate::games::maplestory::ids::{ATT_BASE, MAIN_BASE};
use crate::games::maplestory::tests::support::{equipped, hit, swapped};
use crate::games::maplestory::tools::upgrades::queries::{
    CostRangesQuery, RankingQuery, StepDetailsQuery,
};
use crate::games::maplestory::tools::upgrades::ranking::purchase::{Purchase, PurchaseResult};
use crate::games::maplestory::tools::upgrades::ranking::report::RankingReport;
use crate::games::test_support::{assert_close, with};
use crate::message::Message;
use crate::model::{FieldId, Resolved};
use crate::query::answer;
use fastrand::Rng;
use serde_json::{Value as Json, json};

pub fn character(overrides: Json, equipment: Json) -> Resolved {
    let stats = json!({"main_base": 5000, "main_pct": 400, "att_base": 2400, "att_pct": 90, "boss_pct": 300, "ied": 90, "target_pdr": 300});
    equipped(with(stats, overrides), equipment)
}

pub fn ranked(work: &Resolved) -> RankingReport {
    answer(&RankingQuery, work).unwrap()
}

#[test]
fn cubing_until_the_lines_are_better_gains_and_costs_what_simulated_cubes_do() {
    const UNIQUE: usize = 3;
    let lines = json!([["att_pct", 9], ["ied", 30]]);
    let work = character(
        json!({}),
        json!([{"slot": "weapon", "level": 150, "tier": "unique", "potential": lines}]),
    );
    let rows = ranked(&work).rows;
    let row = rows
        .iter()
        .find(|row| row.text.to_string() == "Bright cubes on your weapon, until it improves")
        .unwrap();

    // The factors of the hit that a weapon's lines can change, from the rules.
    let hit = |lines: &[(&str, f64)]| {
        let of = |stat: &'static str| {
            lines
                .iter()
                .filter(move |(line_stat, _)| *line_stat == stat)
                .map(|(_, value)| *value)
        };
        let sum = |stat| of(stat).sum::<f64>();
        let stat = (5000.0 + sum("str_flat") + sum("all_flat"))
            * (5.0 + (sum("str_pct") + sum("all_pct")) / 100.0);
        let attack = (2400.0 + sum("att_flat")) * (181.0 + sum("att_pct"));
        let defence =
            1.0 - 3.0 * 0.1 / 0.7 * of("ied").map(|ied| 1.0 - ied / 100.0).product::<f64>();
        stat * attack
            * (400.0 + sum("boss") + sum("damage"))
            * defence
            * (1.0 + 0.35 * sum("crit_rate") / 100.0)
    };
    let present = hit(&[("att_pct", 9.0), ("ied", 30.0)]);
    let pools = Pools::of("weapon");
    let mut rng = Rng::with_seed(1);
    let (mut gains, mut costs) = (Vec::new(), Vec::new());
    while gains.len() < 2000 {
        let (mut tier, mut cost, mut gain) = (UNIQUE, 0.0, 0.0);
        while gain < 1e-9 {
            cost += 22.45e6;
            tier += usize::from(tier == UNIQUE && rng.f64() < 0.05);
            let lines = Vec::from_iter(
                pools
                    .roll(&mut rng, tier, BRIGHT_PRIMES)
                    .iter()
                    .map(|line| (line.stat, line.value)),
            );
            gain = 100.0 * (hit(&lines) / present - 1.0);
        }
        gains.push(gain);
        costs.push(cost);
    }
    assert_mean(&gains, row.gain, &lines);
    assert_mean(&costs, row.cost, &lines);
}

#[test]
fn what_is_locked_or_not_described_is_named_and_left_alone() {
    let equipment = json!([
        {"slot": "hat", "level": 150, "stars": 12, "tier": "epic", "potential": [["str_pct", 6]], "locked": true},
        {"slot": "cape", "level": 200, "stars": 17, "spare_price": 0},
    ]);
    let ranked = ranked(&character(json!({}), equipment));
    assert!(
        ranked
            .rows
            .iter()
            .all(|row| row.text.to_string().starts_with("Star your cape"))
    );
    assert_eq!(ranked.rows.len(), 30 - 17);
    let omitted = Message::sentences(&ranked.not_considered).to_string();
    for words in [
        "Hat: you locked it.",
        "Cubes on your cape: add the tier.",
        "Flames on your cape: add the flame",
        "emblem",
    ] {
        assert!(omitted.contains(words), "{omitted}");
    }
}

#[test]
fn cubing_an_item_with_a_line_left_empty_gives_a_warning() {
    let is_warned = |lines| {
        let hat = json!([{"slot": "hat", "level": 150, "tier": "legendary", "potential": lines}]);
        let warnings = Message::sentences(ranked(&character(json!({}), hat)).warnings).to_string();
        warnings.contains("count as useless. Check your hat")
    };
    assert!(is_warned(json!([["str_pct", 12]])));
    assert!(!is_warned(json!([
        ["str_pct", 12],
        ["other", 0],
        ["other", 0]
    ])));
}

#[test]
fn a_symbol_is_offered_up_to_the_level_that_crosses_a_force_step() {
    // Will asks for 760, and 110% of that, 836, gives 10% more damage.
    let inputs = json!({"target": "will", "arcane_force": 810, "arcane_symbol_1": 10});
    let rows = ranked(&character(inputs, json!([]))).rows;
    assert_eq!(
        rows[0].text.to_string(),
        "Level your Vanishing Journey symbol to 13"
    );
    assert_close(rows[0].gain, 100.0 * (1.1 * 25_300.0 / 25_000.0 - 1.0));
    // 111, 132 and 155 symbols, at 9.0, 9.1 and 9.2 times 10,000.
    assert_eq!(rows[0].cost, 9_990_000.0 + 12_010_000.0 + 14_260_000.0);
    assert_eq!(rows[0].days, 6.0);
}

#[test]
fn recording_stars_moves_the_totals_and_recording_the_old_ones_moves_them_back() {
    let before = character(
        json!({}),
        json!([{"slot": "cape", "level": 200, "stars": 17}]),
    );
    let purchase = Purchase::Stars {
        slot: FieldId::new("cape"),
        to: 22,
    };
    let record = |work: &Resolved, stars| {
        swapped(
            work,
            &purchase
                .swap(&work.model.inputs, &PurchaseResult::Level(stars))
                .unwrap(),
        )
    };
    let after = record(&before, 19);
    assert_eq!(
        [MAIN_BASE, ATT_BASE].map(|id| after.model.value(&id)),
        [5030.0, 2429.0]
    );
    assert_eq!(ranked(&after).rows.len(), 22 - 19);
    assert_eq!(hit(&record(&after, 17)), hit(&before));
}

#[test]
fn every_step_has_details() {
    let item = json!({"slot": "gloves", "level": 160, "stars": 21, "tier": "unique", "potential": [["str_pct", 10]], "flame": {"str": 40}});
    let work = character(
        json!({"region": "kms", "sacred_symbol_1": 3}),
        json!([item]),
    );
    for row in ranked(&work).rows {
        let purchase = Some(row.purchase);
        let details = answer(&StepDetailsQuery { purchase }, &work)
            .unwrap()
            .unwrap()
            .details;
        assert!(!details.tables[0].rows.is_empty(), "{}", row.text);
        // By Markov's inequality, half finish within twice the mean.
        assert!(
            details
                .distribution
                .is_none_or(|distribution| distribution.cost_at(0.5).unwrap() <= 2.0 * row.cost),
            "{}",
            row.text
        );
    }
}

#[test]
fn a_cost_range_is_shown_only_for_the_step_and_prices_that_it_was_computed_for() {
    let cape = json!([{"slot": "cape", "level": 150, "stars": 10}]);
    let usual = character(json!({}), cape.clone());
    let discounted = character(json!({"market": [{"30_off": true}]}), cape);
    let ranges = answer(&CostRangesQuery { count: 2 }, &usual).unwrap();
    let best = ranked(&usual).rows.remove(0);
    let [lucky, unlucky] = ranges[0].lucky_and_unlucky.unwrap();
    assert!(lucky < best.cost && best.cost < unlucky);
    assert_eq!(
        Vec::from_iter(ranges.iter().map(|range| range.belongs_to(&best))),
        [true, false]
    );
    assert!(
        !ranked(&discounted)
            .rows
            .iter()
            .any(|step| ranges[0].belongs_to(step))
    );
}

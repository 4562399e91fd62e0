//! Simulates each upgrade with random numbers, and checks the computed odds against the simulation.

use super::rules::{market, number};
use crate::api;
use crate::games::maplestory::tools::upgrades::costs::star_force::{StarForcing, StarMethod};
use crate::games::test_support::with;
use fastrand::Rng;
use serde_json::{Value as Json, from_value, json};

const RUNS: usize = 4000;
/// How many standard errors a simulated figure may be off by.
const SIGMAS: f64 = 4.5;

fn odds(question: &Json) -> Json {
    api::odds(&with(json!({"game": "maplestory"}), question.clone())).unwrap()
}

#[track_caller]
pub fn assert_mean(samples: &[f64], computed: f64, about: &Json) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples
        .iter()
        .map(|sample| (sample - mean).powi(2))
        .sum::<f64>()
        / count;
    // The last term allows for events too rare to have occurred in the samples.
    let allowed = SIGMAS * (variance / count).sqrt() + 1e-3 * computed.max(1.0);
    assert!(
        (mean - computed).abs() <= allowed,
        "{computed} is not {mean} for {about}"
    );
}

/// Checks the mean and each percentile. A percentile may be 1% off.
#[track_caller]
fn assert_costs(costs: &[f64], computed: &Json, about: &Json) {
    assert_mean(costs, number(&computed["mean_cost"]), about);
    let share_within =
        |budget: f64| costs.iter().filter(|cost| **cost <= budget).count() as f64 / RUNS as f64;
    for (percent, cost) in computed["cost_at"].as_object().unwrap() {
        let chance = percent.parse::<f64>().unwrap() / 100.0;
        let noise = SIGMAS * (chance * (1.0 - chance) / RUNS as f64).sqrt();
        assert!(
            share_within(1.01 * number(cost)) >= chance - noise,
            "{percent}% is too low for {about}"
        );
        assert!(
            share_within(0.99 * number(cost)) <= chance + noise,
            "{percent}% is too high for {about}"
        );
    }
}

fn random_stars(rng: &mut Rng) -> Json {
    let is_korean = rng.bool();
    let goal = rng.usize(5..=22);
    let mut events = vec!["30_off", "less_destruction", "1_plus_1", "5_10_15"];
    events.retain(|_| rng.bool());
    let level = if is_korean { 200 } else { rng.usize(138..=250) };
    let choices = |star| match (is_korean, star) {
        (true, ..18) => &["plain", "safeguard", "restore"][..],
        (true, _) => &["plain", "restore"],
        (false, ..18) => &["plain", "safeguard", "mode2", "mode3"],
        (false, _) => &["plain", "mode2", "mode3", "mode4"],
    };
    let plan: Json = (15..22)
        .map(|star| (star.to_string(), *rng.choice(choices(star)).unwrap()))
        .collect();
    json!({
        "question": "star_force", "region": if is_korean { "kms" } else { "gms" }, "level": level, "start": rng.usize(..goal), "goal": goal,
        "events": events, "mvp": rng.choice([0, 3, 5, 10]), "spare": rng.choice([0.0, 5e8, 3e9]), "plan": plan,
    })
}

#[derive(Default)]
struct StarRun {
    cost: f64,
    spares: f64,
}

fn star_runs(rng: &mut Rng, question: &Json) -> Vec<StarRun> {
    // From 15 stars, on an item of level 200.
    const RESTORE_SPARES: [f64; 7] = [1.0, 1.0, 1.0, 1.0, 2.0, 2.0, 3.0];
    const RESTORE_FEES: [f64; 7] = [433e6, 1044e6, 1764e6, 4005e6, 6644e6, 11706e6, 14709e6];
    let market = market(question);
    let forcing = StarForcing {
        market: &market,
        level: number(&question["level"]),
        spare_price: Some(0.0),
    };
    let [start, goal] = ["start", "goal"].map(|key| number(&question[key]) as usize);
    let plan =
        Vec::from_iter((0..goal).map(|star| {
            from_value(question["plan"][star.to_string()].clone()).unwrap_or_default()
        }));
    let attempts = Vec::from_iter((0..goal).map(|star| forcing.attempt(star, plan[star]).unwrap()));
    let is_doubled = question["events"]
        .as_array()
        .unwrap()
        .contains(&json!("1_plus_1"));
    let run = |_| {
        let mut run = StarRun::default();
        let mut star = start;
        while star < goal {
            let attempt = attempts[star];
            let dice = rng.f64();
            run.cost += attempt.price;
            if dice < attempt.success {
                star += if is_doubled && star <= 10 { 2 } else { 1 };
            } else if dice < attempt.success + attempt.destroy && plan[star] == StarMethod::Restore
            {
                run.spares += RESTORE_SPARES[star - 15];
                run.cost += RESTORE_FEES[star - 15];
            } else if dice < attempt.success + attempt.destroy {
                run.spares += 1.0;
                star = match star {
                    20 if !market.is_korean => 15,
                    21 if !market.is_korean => 17,
                    _ => 12,
                };
            }
        }
        run.cost += run.spares * number(&question["spare"]);
        run
    };
    (0..RUNS).map(run).collect()
}

#[test]
fn star_force_costs_what_simulated_runs_do() {
    for seed in 0..30 {
        let mut rng = Rng::with_seed(seed);
        let question = random_stars(&mut rng);
        let computed = odds(&question);
        let runs = star_runs(&mut rng, &question);
        let of_runs = |figure: fn(&StarRun) -> f64| Vec::from_iter(runs.iter().map(figure));
        assert_costs(&of_runs(|run| run.cost), &computed, &question);
        assert_mean(
            &of_runs(|run| run.spares),
            number(&computed["mean_spares"]),
            &question,
        );
        let is_unharmed = of_runs(|run| f64::from(run.spares == 0.0));
        assert_mean(
            &is_unharmed,
            number(&computed["chance_of_0_1_2_destructions"][0]),
            &question,
        );
    }
}

#[test]
fn no_plan_is_cheaper_than_the_cheapest() {
    for seed in 0..30 {
        let question = random_stars(&mut Rng::with_seed(seed));
        let cheapest = odds(&with(question.clone(), json!({"plan": "cheapest"})));
        assert!(
            number(&cheapest["mean_cost"]) <= number(&odds(&question)["mean_cost"]) * (1.0 + 1e-12),
            "{question}"
        );
    }
}

#[derive(Clone, Copy)]
pub struct Line {
    pub stat: &'static str,
    pub value: f64,
    weight: f64,
}

/// Glowing and Bright cubes' lines for an item below level 151, from normal to legendary.
pub struct Pools([Vec<Line>; 5]);

impl Pools {
    pub fn of(slot: &str) -> Self {
        let mut lines = include_str!("../../../data/equipment/pools.csv")
            .lines()
            .map(|row| Vec::from_iter(row.split(',')));
        let headings = lines.next().unwrap();
        let [family, pool, tier, stat, value, weight] =
            ["family", "pool", "tier", "stat", "value", "weight"].map(|name| {
                headings
                    .iter()
                    .position(|heading| *heading == name)
                    .unwrap()
            });
        Self(
            ["normal", "rare", "epic", "unique", "legendary"].map(|wanted| {
                let in_pool = lines
                    .clone()
                    .filter(|row| [row[family], row[pool], row[tier]] == ["shop", slot, wanted]);
                let line = |row: Vec<&'static str>| Line {
                    stat: row[stat],
                    value: row[value].parse().unwrap(),
                    weight: row[weight].parse().unwrap(),
                };
                in_pool.map(line).collect()
            }),
        )
    }

    /// A line that is over its limit is drawn again.
    pub fn roll(&self, rng: &mut Rng, tier: usize, primes: [f64; 3]) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        while lines.len() < 3 {
            let pool = &self.0[if rng.f64() < primes[lines.len()] {
                tier
            } else {
                tier - 1
            }];
            let mut dice = rng.f64() * pool.iter().map(|line| line.weight).sum::<f64>();
            let is_hit = |line: &&Line| {
                dice -= line.weight;
                dice < 0.0
            };
            let line = *pool.iter().find(is_hit).unwrap();
            let limit = match line.stat {
                "decent_skill" | "longer_invincibility" => 1,
                "ignore_damage" | "invincible" => 2,
                _ => 3,
            };
            if lines.iter().filter(|drawn| drawn.stat == line.stat).count() < limit {
                lines.push(line);
            }
        }
        lines
    }
}

pub const BRIGHT_PRIMES: [f64; 3] = [1.0, 0.2, 0.05];

#[test]
fn a_climb_of_tiers_costs_what_simulated_cubes_do() {
    const LEGENDARY: usize = 4;
    for seed in 0..8 {
        let mut rng = Rng::with_seed(seed);
        let is_korean = seed % 2 == 0;
        let is_miracle = rng.bool();
        let slot = rng
            .choice(["hat", "top", "gloves", "accessory", "weapon"])
            .unwrap();
        let start = rng.usize(1..=LEGENDARY);
        let wanted = rng.choice([12.0, 15.0, 18.0]).unwrap();
        let failures = rng.usize(..10);
        let tier = ["", "rare", "epic", "unique", "legendary"][start];
        let question = json!({
            "question": "cube_climb", "cube": "black", "slot": slot, "level": 150, "tier": tier, "failures": failures,
            "region": if is_korean { "kms" } else { "gms" }, "miracle": is_miracle, "target": [{"of": ["str_pct", "all_pct"], "sum": wanted}],
        });
        let prices = if is_korean {
            [4e6, 16e6, 34e6, 40e6]
        } else {
            [22.45e6; 4]
        };
        let tier_ups = if is_korean {
            [0.15, 0.035, 0.014]
        } else {
            [0.17, 0.11, 0.05]
        };
        let pity = if is_korean {
            [10, 42, 107]
        } else {
            [usize::MAX; 3]
        };
        let pools = Pools::of(slot);
        let run = |_| {
            let (mut tier, mut failed, mut cost) = (start, failures, 0.0);
            loop {
                cost += prices[tier - 1];
                if tier < LEGENDARY {
                    let rises = failed >= pity[tier - 1]
                        || rng.f64() < tier_ups[tier - 1] * if is_miracle { 2.0 } else { 1.0 };
                    (tier, failed) = if rises {
                        (tier + 1, 0)
                    } else {
                        (tier, failed + 1)
                    };
                }
                let is_wanted = |line: &Line| ["str_pct", "all_pct"].contains(&line.stat);
                let mut sum = || {
                    pools
                        .roll(&mut rng, tier, BRIGHT_PRIMES)
                        .into_iter()
                        .filter(is_wanted)
                        .map(|line| line.value)
                        .sum::<f64>()
                };
                if tier == LEGENDARY && sum() >= wanted {
                    return cost;
                }
            }
        };
        assert_costs(
            &Vec::from_iter((0..RUNS).map(run)),
            &odds(&question),
            &question,
        );
    }
}

/// STR + DEX / 8 + 3 × attack + 10 × all stat %, of a reset on armour below level 250.
fn flame_score(rng: &mut Rng, level: u32, is_advantaged: bool) -> f64 {
    let single = f64::from(level / 20 + 1);
    let pair = f64::from(level / 40 + 1);
    // A tier of STR, DEX, the five pairs that have either, attack, all stat, and ten lines of no use.
    let mut lines = vec![
        single,
        single / 8.0,
        pair * 9.0 / 8.0,
        pair,
        pair,
        pair / 8.0,
        pair / 8.0,
        3.0,
        10.0,
    ];
    lines.resize(19, 0.0);
    rng.shuffle(&mut lines);
    let passed = |rng: &mut Rng, percents: [u8; 3]| {
        let dice = rng.u8(..100);
        percents.iter().filter(|percent| dice >= **percent).count()
    };
    let count = if is_advantaged {
        4
    } else {
        1 + passed(rng, [40, 80, 96])
    };
    let lowest_tier = if is_advantaged { 4 } else { 2 };
    lines[..count]
        .iter()
        .map(|score| score * (lowest_tier + passed(rng, [29, 74, 99])) as f64)
        .sum()
}

#[test]
fn a_flame_score_is_as_likely_as_simulated_flames_make_it() {
    for seed in 0..8 {
        let mut rng = Rng::with_seed(seed);
        let level = rng.u32(90..250);
        let is_advantaged = rng.bool();
        let score = f64::from(rng.u32(10..if is_advantaged { 100 } else { 40 }));
        let weights = json!({"str": 1, "dex": 0.125, "att": 3, "all_pct": 10});
        let question = json!({"question": "flame_target", "level": level, "advantaged": is_advantaged, "score": score, "weights": weights});
        let computed = odds(&question);
        let mut scores =
            Vec::from_iter((0..5 * RUNS).map(|_| flame_score(&mut rng, level, is_advantaged)));
        assert_mean(
            &Vec::from_iter(scores.iter().map(|rolled| f64::from(*rolled >= score))),
            number(&computed["chance"]),
            &question,
        );
        scores.retain(|rolled| *rolled >= score);
        assert_mean(&scores, number(&computed["mean_score_when_met"]), &question);
    }
}

//! The search against trying every build.

use super::lattice::Lattice;
use super::plane::Plane;
use super::problem::{Bonus, Piece, Problem, dot};
use super::relaxation::Relaxation;
use super::solver::{solve, solve_within};
use super::space::Space;
use super::*;
use crate::api;
use crate::formula::tests::{compile, random_graph};
use crate::formula::{Interval, parse};
use fastrand::Rng;
use serde_json::{Value, json};

const FORMULAS: [&str; 8] = [
    "a * (1 + b / (b + 20)) * (30 + c)",
    "min(a, 12) + min(b, 12)",
    "(a - 14) ^ 2 - abs(b - 11) * c",
    "floor(a / 4) * steps(b, 1, 9: 3, 13: 2)",
    "max(a * b, 9 * c)",
    "a / (b - 12) + sqrt(c - 10)",
    "if(a > b, c, -c) * a",
    "7 + 0 * a * b * c",
];

fn every_build(sizes: &[usize]) -> Vec<Vec<usize>> {
    sizes.iter().fold(vec![Vec::new()], |builds, &size| {
        builds
            .iter()
            .flat_map(|build| (0..size).map(move |pick| [&build[..], &[pick]].concat()))
            .collect()
    })
}

fn random_problem(rng: &mut Rng) -> Problem {
    let text = FORMULAS
        .get(rng.usize(..FORMULAS.len() + 4))
        .map(|body| format!("input a = 0\ninput b = 0\ninput c = 0\nz = {body}"));
    let graph = text.map_or_else(|| random_graph(rng, 3), |text| parse(&text).unwrap().graph);
    let (unit, sets) = (
        if rng.bool() { 1.0 } else { 0.37 },
        if rng.u8(..5) == 0 { 14 } else { 3 },
    );
    let stats = |rng: &mut Rng| {
        (0..3)
            .map(|_| {
                if rng.bool() {
                    0.0
                } else {
                    f64::from(rng.i8(-2..6)) * unit
                }
            })
            .collect::<Vec<_>>()
    };
    let mut slots: Vec<Vec<Piece>> = (0..rng.usize(..6))
        .map(|_| {
            (0..rng.usize(1..6))
                .map(|_| Piece {
                    stats: stats(rng),
                    set: (rng.u8(..4) > 0).then(|| rng.usize(..sets)),
                })
                .collect()
        })
        .collect();
    let mut tiers: Vec<_> = (0..sets)
        .flat_map(|set| (1..4).map(move |count| (set, count)))
        .filter(|tier| sets > 3 && tier.1 == 1 || rng.bool())
        .collect();
    let limit = |rng: &mut Rng| {
        [
            Interval::new(8.5, f64::INFINITY),
            Interval::new(f64::NEG_INFINITY, 10.5),
        ]
        .get(rng.usize(..7))
        .copied()
        .unwrap_or(Interval::ALL)
    };
    if rng.u8(..4) == 0 {
        // Each total comes from one slot alone, as attributes do.
        for (slot, pieces) in slots.iter_mut().enumerate() {
            pieces.iter_mut().for_each(|piece| {
                piece.stats = (0..3)
                    .map(|total| f64::from(total == slot) * f64::from(rng.i8(-3..9)))
                    .collect()
            });
        }
        tiers.clear();
    }
    let bonuses = tiers
        .into_iter()
        .map(|(set, count)| Bonus {
            set,
            count,
            stats: stats(rng),
        })
        .collect();
    Problem {
        objective: compile(&graph, 3),
        start: vec![7.0; 3],
        limits: (0..3).map(|_| limit(rng)).collect(),
        slots,
        bonuses,
    }
}

/// The value of a build, if it is within the limits and defined.
fn value(problem: &Problem, build: &[usize]) -> Option<f64> {
    let totals = problem.totals(build);
    let is_within = totals
        .iter()
        .zip(&problem.limits)
        .all(|(&total, limits)| limits.contains(total));
    Some(problem.objective.clone().evaluate(&totals)).filter(|value| is_within && value.is_finite())
}

fn falling(mut values: Vec<f64>) -> Vec<f64> {
    values.sort_by(|first, second| second.total_cmp(first));
    values
}

fn are_close(first: &[f64], second: &[f64]) -> bool {
    first.len() == second.len()
        && first
            .iter()
            .zip(second)
            .all(|(first, second)| (first - second).abs() <= 1e-9 * (1.0 + first.abs()))
}

#[test]
fn the_top_builds_are_those_of_an_exhaustive_search() {
    for seed in 0..1200 {
        let problem = random_problem(&mut Rng::with_seed(seed));
        let builds = every_build(&problem.slots.iter().map(Vec::len).collect::<Vec<_>>());
        let mut expected = falling(
            builds
                .iter()
                .filter_map(|build| value(&problem, build))
                .collect(),
        );
        // A tiny budget makes the solver split regions, as it would for a large problem.
        let run = |goal| {
            solve_within(
                &problem,
                goal,
                if seed % 4 == 0 { 20 } else { 100_000 },
                &mut |_| {},
            )
        };
        let found: Vec<Vec<usize>> = run(Goal::Builds(10))
            .into_iter()
            .flat_map(|tie| tie.builds)
            .collect();
        let values: Vec<f64> = found
            .iter()
            .map(|build| value(&problem, build).unwrap())
            .collect();
        assert!(
            are_close(&values, &expected[..expected.len().min(10)]),
            "seed {seed}: {values:?}"
        );
        assert!(
            found
                .iter()
                .enumerate()
                .all(|(at, build)| !found[..at].contains(build)),
            "seed {seed}"
        );
        assert_eq!(
            run(Goal::Builds(1)).first().map(|tie| &tie.builds[0]),
            found.first(),
            "seed {seed}"
        );
        expected.dedup_by(|next, kept| (*kept - *next).abs() <= 1e-11 * kept.abs());
        let results: Vec<f64> = run(Goal::Results(4)).iter().map(|tie| tie.value).collect();
        assert!(
            are_close(&results, &expected[..expected.len().min(4)]),
            "seed {seed}: {results:?}"
        );
    }
}

#[test]
fn a_plane_is_above_the_objective_throughout_its_box() {
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let mut problem = random_problem(rng);
        let sides = [(); 3].map(|()| Interval::new(rng.f64() * 10.0 - 2.0, 9.0 + rng.f64() * 20.0));
        let mut relaxation = Relaxation::new(&problem.objective, &sides, 2e4);
        let plane = Plane::new(&Space::new(&problem), &mut relaxation, &sides, &[20.0; 3]);
        for _ in 0..200 {
            let point =
                sides.map(|side| side.low + side.width() * (rng.f64() * 1.4 - 0.2).clamp(0.0, 1.0));
            let value = problem.objective.evaluate(&point);
            assert!(
                !value.is_finite()
                    || relaxation.height(value) <= dot(&plane.weights, &point) + plane.offset,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn ties_do_not_blow_the_search_up() {
    // 3^32 builds, of which 7e13 tie for best.
    let objective = compile(
        &parse("input a = 0\ninput b = 0\ninput c = 0\nz = a * b * c")
            .unwrap()
            .graph,
        3,
    );
    let slot: Vec<Piece> = (0..3)
        .map(|stat| Piece {
            stats: (0..3).map(|other| f64::from(other == stat)).collect(),
            set: None,
        })
        .collect();
    let problem = Problem {
        objective,
        start: vec![1.0; 3],
        limits: vec![Interval::ALL; 3],
        slots: vec![slot; 32],
        bonuses: Vec::new(),
    };
    let ties = solve(&problem, Goal::Builds(10), &mut |progress| {
        assert!(progress.nodes < 1_000_000)
    });
    assert_eq!(
        (ties.len(), ties[0].value, ties[0].builds.len()),
        (1, 12.0 * 12.0 * 11.0, 10)
    );
}

#[test]
fn sets_that_do_not_fit_the_lattice_are_left_uncounted() {
    let bonuses: Vec<Bonus> = (0..10)
        .map(|set| Bonus {
            set,
            count: 6,
            stats: Vec::new(),
        })
        .collect();
    let lattice = Lattice::new(
        &vec![(0..10).map(Some).collect(); 20],
        &(0..10).collect::<Vec<_>>(),
        &bonuses,
    );
    assert!((2..10).contains(&lattice.counted.len()));
}

/// Set, slot, attack, penetration, accuracy, and one of worn, locked and excluded.
type Row = (u8, u8, f64, f64, f64, u8);

fn request(rows: &[Row], top: usize) -> Value {
    let line = |&(set, slot, attack, pierce, accuracy, mark): &Row| {
        format!(
            "S{set},{slot},{attack},{pierce},{accuracy},{}\n",
            ["x,,", ",x,", ",,x"]
                .get(usize::from(mark))
                .unwrap_or(&",,")
        )
    };
    json!({
        "game": "custom",
        "formula": "input attack = 100\ninput pierce = 80 compounds\ninput accuracy = 50\nhit = attack * (0.1 + pierce / 100) - max(0, attack - 115) ^ 2",
        "items": format!("Set,Slot,attack,pierce,accuracy,Worn,Locked,Excluded\n{}", rows.iter().map(line).collect::<String>()),
        "sets": {"S0": {"2": {"pierce": 20}}, "S1": {"2": {"attack": 6}, "3": {"accuracy": 5}}},
        "minimum": {"accuracy": 50},
        "top": top,
    })
}

fn values(rows: &[Row], top: usize) -> Vec<f64> {
    api::optimise(&request(rows, top)).unwrap()["builds"]
        .as_array()
        .unwrap()
        .iter()
        .map(|build| build["value"].as_f64().unwrap())
        .collect()
}

/// Attack, the share of armour left, and accuracy, from these pieces and their sets.
fn totals(pieces: &[&Row]) -> (f64, f64, f64) {
    let has = |set, count| f64::from(pieces.iter().filter(|row| row.0 == set).count() >= count);
    let start = (6.0 * has(1, 2), 1.0 - 0.2 * has(0, 2), 5.0 * has(1, 3));
    pieces.iter().fold(start, |sum, row| {
        (sum.0 + row.2, sum.1 * (1.0 - row.3 / 100.0), sum.2 + row.4)
    })
}

#[test]
fn inventories_with_marks_and_compounding_stats_match_an_exhaustive_search() {
    let mut discarded = 0;
    for seed in 0..300 {
        let (rng, mut rows) = (&mut Rng::with_seed(seed), Vec::<Row>::new());
        for _ in 0..rng.usize(1..18) {
            let (slot, mark) = (rng.u8(1..5), rng.u8(..10));
            let mark = if mark < 2 && rows.iter().any(|row| (row.1, row.5) == (slot, mark)) {
                9
            } else {
                mark
            };
            rows.push((
                rng.u8(..3),
                slot,
                f64::from(rng.i8(-1..3) * 4),
                f64::from(rng.u8(..3) * 10),
                f64::from(rng.i8(-1..3)),
                mark,
            ));
        }
        let worn = totals(&rows.iter().filter(|row| row.5 == 0).collect::<Vec<_>>());
        let allowed = |row: &&Row| {
            row.5 != 2 && (row.5 == 1 || !rows.iter().any(|other| (other.1, other.5) == (row.1, 1)))
        };
        let slots: Vec<Vec<&Row>> = (1..5)
            .map(|slot| {
                rows.iter()
                    .filter(allowed)
                    .filter(|row| row.1 == slot)
                    .collect::<Vec<_>>()
            })
            .filter(|slot| !slot.is_empty())
            .collect();
        let hit = |build: &Vec<usize>| {
            let added = totals(
                &slots
                    .iter()
                    .zip(build)
                    .map(|(slot, &pick)| slot[pick])
                    .collect::<Vec<_>>(),
            );
            let attack = 100.0 - worn.0 + added.0;
            (added.2 >= worn.2).then(|| {
                attack * (1.1 - 0.2 / worn.1 * added.1) - (attack - 115.0).max(0.0).powi(2)
            })
        };
        let expected = falling(
            every_build(&slots.iter().map(Vec::len).collect::<Vec<_>>())
                .iter()
                .filter_map(hit)
                .collect(),
        );
        let best = &expected[..expected.len().min(1)];
        assert!(
            are_close(&values(&rows, 10), &expected[..expected.len().min(10)]),
            "seed {seed}"
        );

        if let (Some(slot), Some(best)) = (slots.first(), best.first()) {
            let more = [&rows[..], &[(rng.u8(..3), slot[0].1, 4.0, 10.0, 0.0, 9)]].concat();
            assert!(
                values(&more, 1)[0] >= best - 1e-9,
                "seed {seed}: one more piece lowered the best"
            );
        }
        let (scenario, model) = api::read(&request(&rows, 1)).unwrap();
        let discard = discardable(&model, &scenario).unwrap();
        assert!(discard.iter().all(|&row| rows[row].5 > 2));
        let kept: Vec<Row> = (0..rows.len())
            .filter(|row| !discard.contains(row))
            .map(|row| rows[row])
            .collect();
        assert!(
            are_close(&values(&kept, 1), best),
            "seed {seed}: discarding lost the best"
        );
        discarded += discard.len();
    }
    assert!(discarded > 20, "{discarded}");
}

//! The search against trying every build.

use super::lattice::Lattice;
use super::leaders::Goal;
use super::plane::Plane;
use super::problem::{Bonus, Piece, Problem, dot};
use super::relaxation::Relaxation;
use super::solver::{solve, solve_within};
use super::space::Space;
use super::test_formulas::Formula;
use crate::formula::Interval;
use fastrand::Rng;

pub(super) fn every_build(sizes: &[usize]) -> Vec<Vec<usize>> {
    sizes.iter().fold(vec![Vec::new()], |builds, &size| {
        builds
            .iter()
            .flat_map(|build| (0..size).map(move |pick| [&build[..], &[pick]].concat()))
            .collect()
    })
}

/// Three stats, each zero half of the time and otherwise a small multiple of `unit`.
fn random_stats(rng: &mut Rng, unit: f64) -> Vec<f64> {
    let mut stat = || {
        if rng.bool() {
            0.0
        } else {
            f64::from(rng.i8(-2..6)) * unit
        }
    };
    vec![stat(), stat(), stat()]
}

fn random_limits(rng: &mut Rng) -> Interval {
    match rng.u8(..7) {
        0 => Interval::new(8.5, f64::INFINITY),
        1 => Interval::new(f64::NEG_INFINITY, 10.5),
        _ => Interval::ALL,
    }
}

fn random_problem(rng: &mut Rng, formula: &Formula) -> Problem {
    // Whole numbers add exactly and often tie. Fractions bring rounding errors.
    let unit = if rng.bool() { 1.0 } else { 0.37 };
    // Fourteen sets can be more than the lattice counts.
    let has_many_sets = rng.u8(..5) == 0;
    let sets = if has_many_sets { 14 } else { 3 };
    let piece = |rng: &mut Rng| Piece {
        stats: random_stats(rng, unit),
        set: (rng.u8(..4) > 0).then(|| rng.usize(..sets)),
    };
    let mut slots: Vec<Vec<Piece>> = (0..rng.usize(..6))
        .map(|_| (0..rng.usize(1..6)).map(|_| piece(rng)).collect())
        .collect();
    let mut bonuses = Vec::new();
    for set in 0..sets {
        for count in 1..4 {
            if (has_many_sets && count == 1) || rng.bool() {
                let stats = random_stats(rng, unit);
                bonuses.push(Bonus { set, count, stats });
            }
        }
    }
    if rng.u8(..4) == 0 {
        // Each total comes from one slot alone, as attributes do.
        bonuses.clear();
        for (slot, pieces) in slots.iter_mut().enumerate() {
            for piece in pieces {
                piece.stats.fill(0.0);
                if let Some(stat) = piece.stats.get_mut(slot) {
                    *stat = f64::from(rng.i8(-3..9));
                }
            }
        }
    }
    Problem {
        objective: formula.program(),
        start: vec![7.0; 3],
        limits: (0..3).map(|_| random_limits(rng)).collect(),
        slots,
        bonuses,
    }
}

/// The value of a build, if it is within the limits and defined. It calls none of the code under test.
fn value(problem: &Problem, formula: &Formula, build: &[usize]) -> Option<f64> {
    let pieces: Vec<&Piece> = (0..build.len())
        .map(|slot| &problem.slots[slot][build[slot]])
        .collect();
    let mut sources: Vec<&[f64]> = vec![&problem.start];
    sources.extend(pieces.iter().map(|piece| &piece.stats[..]));
    for bonus in &problem.bonuses {
        let of_set = pieces.iter().filter(|piece| piece.set == Some(bonus.set));
        if of_set.count() >= bonus.count {
            sources.push(&bonus.stats);
        }
    }
    let totals = [0, 1, 2].map(|total| sources.iter().map(|stats| stats[total]).sum::<f64>());
    for (&total, limits) in totals.iter().zip(&problem.limits) {
        if total < limits.low || total > limits.high {
            return None;
        }
    }
    formula.value(totals)
}

pub(super) fn falling(mut values: Vec<f64>) -> Vec<f64> {
    values.sort_by(|first, second| second.total_cmp(first));
    values
}

pub(super) fn are_close(first: &[f64], second: &[f64]) -> bool {
    first.len() == second.len()
        && first
            .iter()
            .zip(second)
            .all(|(first, second)| (first - second).abs() <= 1e-9 * (1.0 + first.abs()))
}

#[test]
fn the_top_builds_are_those_of_an_exhaustive_search() {
    for seed in 0..1200 {
        let rng = &mut Rng::with_seed(seed);
        let formula = Formula::random(rng);
        let problem = random_problem(rng, &formula);
        let builds = every_build(&problem.slots.iter().map(Vec::len).collect::<Vec<_>>());
        let mut expected = falling(
            builds
                .iter()
                .filter_map(|build| value(&problem, &formula, build))
                .collect(),
        );
        // A tiny budget makes the solver split regions, as it would for a large problem.
        let budget = if seed % 4 == 0 { 20 } else { 100_000 };
        let run = |goal| solve_within(&problem, goal, budget, &mut |_| {});
        let found: Vec<Vec<usize>> = run(Goal::Builds(10))
            .into_iter()
            .flat_map(|tie| tie.builds)
            .collect();
        let values: Vec<f64> = found
            .iter()
            .map(|build| value(&problem, &formula, build).unwrap())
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
        let formula = Formula::random(rng);
        let problem = random_problem(rng, &formula);
        let sides = [(); 3].map(|()| Interval::new(rng.f64() * 10.0 - 2.0, 9.0 + rng.f64() * 20.0));
        let mut relaxation = Relaxation::new(&problem.objective, &sides, 2e4);
        let plane = Plane::new(&Space::new(&problem), &mut relaxation, &sides, &[20.0; 3]);
        for _ in 0..200 {
            // The clamp puts many of the points on the box's faces.
            let mut share = || (rng.f64() * 1.4 - 0.2).clamp(0.0, 1.0);
            let point = sides.map(|side| side.low + side.width() * share());
            if let Some(value) = formula.value(point) {
                let ceiling = dot(&plane.weights, &point) + plane.offset;
                assert!(relaxation.height(value) <= ceiling, "seed {seed}");
            }
        }
    }
}

#[test]
fn ties_do_not_blow_the_search_up() {
    // 3^32 builds, of which 7e13 tie for best.
    let objective = Formula::new("a * b * c", |[a, b, c]| a * b * c).program();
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

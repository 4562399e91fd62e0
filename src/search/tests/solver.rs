//! Tests the solver and its bounds on random problems, against trying every build.

use super::formulas::Formula;
use super::support::{are_close, descending, every_build};
use crate::formula::{Bounds, Interval, LinearFormProgram, Scale};
use crate::search::best_builds::Goal;
use crate::search::bounds::matrix_game;
use crate::search::problem::{Bonus, Piece, Problem, dot};
use crate::search::solver::{solve, solve_within};
use fastrand::Rng;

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
    // Fourteen sets can be more than the graph of set counts has room for.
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
        switching_sets: Vec::new(),
        objective: formula.program(),
        start: vec![7.0; 3],
        limits: (0..3).map(|_| random_limits(rng)).collect(),
        cost_total: None,
        slots,
        bonuses,
    }
}

/// Gives every piece a cost, as a fourth total.
fn add_budget(rng: &mut Rng, problem: &mut Problem) {
    for piece in problem.slots.iter_mut().flatten() {
        piece.stats.push(f64::from(rng.u8(..6)));
    }
    for bonus in &mut problem.bonuses {
        bonus.stats.push(0.0);
    }
    problem.start.push(0.0);
    problem.limits.push(Interval::new(
        f64::NEG_INFINITY,
        2.5 * problem.slots.len() as f64,
    ));
    problem.cost_total = Some(3);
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
    let sum = |total: usize| sources.iter().map(|stats| stats[total]).sum::<f64>();
    for (total, limits) in problem.limits.iter().enumerate() {
        if sum(total) < limits.low || sum(total) > limits.high {
            return None;
        }
    }
    formula.value([0, 1, 2].map(sum))
}

#[test]
fn the_top_builds_are_those_of_an_exhaustive_search() {
    for seed in 0..1200 {
        let rng = &mut Rng::with_seed(seed);
        let formula = Formula::random(rng);
        let mut problem = random_problem(rng, &formula);
        if seed % 3 == 0 {
            add_budget(rng, &mut problem);
        }
        let builds = every_build(&problem.slots.iter().map(Vec::len).collect::<Vec<_>>());
        let mut expected = descending(
            builds
                .iter()
                .filter_map(|build| value(&problem, &formula, build))
                .collect(),
        );
        // A tiny budget makes the solver split regions, as it would for a large problem.
        let budget = if seed % 2 == 0 { 12 } else { 100_000 };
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
    let mut sloping = 0;
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        let formula = Formula::random(rng);
        let sides = [(); 3].map(|()| {
            let low = rng.f64() * 16.0 - 4.0;
            Interval::new(low, low + rng.f64() * 12.0)
        });
        // The clamp puts many of the points on the box's faces.
        let mut inside =
            || sides.map(|side| side.low + side.width() * (rng.f64() * 1.4 - 0.2).clamp(0.0, 1.0));
        let LinearFormProgram { program, forms } = formula.program().over_linear_forms(3, &[]);
        let in_forms = |point: [f64; 3]| {
            forms
                .iter()
                .map(|form| dot(form, &point))
                .collect::<Vec<_>>()
        };
        let range = |form: &Vec<f64>| {
            (0..3).fold(Interval::ZERO, |sum, at| {
                sum + sides[at] * Interval::point(form[at])
            })
        };
        let mut bounds = Bounds::new(program);
        bounds.range(&forms.iter().map(range).collect::<Vec<_>>());
        for scale in [Scale::Plain, Scale::Logarithm] {
            let plane = bounds.plane(&in_forms(inside()), scale);
            sloping += usize::from(plane.slopes.iter().any(|&slope| slope != 0.0));
            for point in (0..40).map(|_| inside()) {
                let height = formula
                    .value(point)
                    .map_or(f64::NEG_INFINITY, |value| scale.height(value));
                assert!(
                    height <= plane.at(&in_forms(point)),
                    "seed {seed}, {scale:?}"
                );
            }
        }
    }
    assert!(sloping > 2500, "{sloping}");
}

#[test]
fn a_plane_touches_a_product_of_sums() {
    let formula = Formula::new("(a + 2 * b) * (1 + c / (c + 20))", |[a, b, c]| {
        (a + 2.0 * b) * (1.0 + c / (c + 20.0))
    });
    let LinearFormProgram { program, forms } = formula.program().over_linear_forms(3, &[]);
    assert_eq!(forms, [[0.0, 0.0, 1.0], [1.0, 2.0, 0.0]]);
    let mut bounds = Bounds::new(program);
    bounds.range(&[Interval::new(1.0, 500.0); 2]);
    let height = bounds
        .plane(&[20.0, 70.0], Scale::Logarithm)
        .at(&[20.0, 70.0]);
    assert!((height.exp() - 105.0).abs() < 1e-8);
}

#[test]
fn neither_player_of_a_solved_game_has_a_better_reply() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let rows = rng.usize(1..9);
        let column = |rng: &mut Rng| {
            (0..rows)
                .map(|_| f64::from(rng.i8(-4..5)))
                .collect::<Vec<_>>()
        };
        let payments: Vec<Vec<f64>> = (0..rng.usize(1..9)).map(|_| column(rng)).collect();
        let mixes = matrix_game::solve(&payments);
        let most_paid = payments
            .iter()
            .map(|column| dot(column, &mixes.rows))
            .fold(f64::MIN, f64::max);
        let won = |row: usize| {
            payments
                .iter()
                .zip(&mixes.columns)
                .map(|(column, share)| column[row] * share)
                .sum()
        };
        let least_won = (0..rows).map(won).fold(f64::MAX, f64::min);
        assert!((most_paid - least_won).abs() < 1e-9, "seed {seed}");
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
        switching_sets: Vec::new(),
        objective,
        start: vec![1.0; 3],
        limits: vec![Interval::ALL; 3],
        cost_total: None,
        slots: vec![slot; 32],
        bonuses: Vec::new(),
    };
    let ties = solve(&problem, Goal::Builds(10), &mut |progress| {
        assert!(progress.effort.nodes < 100_000)
    });
    assert_eq!(
        (ties.len(), ties[0].value, ties[0].builds.len()),
        (1, 12.0 * 12.0 * 11.0, 10)
    );
}

#[test]
fn the_upper_bound_that_a_search_reports_is_never_under_a_build_still_to_be_found() {
    let mut reports = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let formula = Formula::random(rng);
        let problem = random_problem(rng, &formula);
        let mut lowest_claim = f64::INFINITY;
        let ties = solve_within(&problem, Goal::Results(1), 12, &mut |progress| {
            let best = progress
                .best
                .first()
                .map_or(f64::NEG_INFINITY, |best| best.value);
            lowest_claim = lowest_claim.min(best.max(progress.upper_bound));
            reports += 1;
        });
        if let Some(best) = ties.first() {
            assert!(
                best.value <= lowest_claim + 1e-9 * best.value.abs(),
                "seed {seed}"
            );
        }
    }
    assert!(reports > 600, "{reports}");
}

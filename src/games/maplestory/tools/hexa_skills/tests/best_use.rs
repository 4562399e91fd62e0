//! The best use of what a player holds.

use super::support::*;
use crate::games::maplestory::tools::hexa_skills::best_use::best_use;
use crate::games::maplestory::tools::hexa_skills::class_table::CLASS_CORES;
use crate::games::maplestory::tools::hexa_skills::matrix::Goal;
use crate::games::maplestory::tools::hexa_skills::*;
use crate::games::test_support::assert_close;
use fastrand::Rng;
use strum::IntoEnumIterator;

/// The best gain of every combination of goals that fits.
fn exhaustive(cores: &[CoreGains], left: Cost) -> f64 {
    let Some((first, rest)) = cores.split_first() else {
        return 0.0;
    };
    let with_rest = |goal: &Goal| Some(goal.gain + exhaustive(rest, left.checked_sub(goal.cost)?));
    let best = first.goals().iter().filter_map(with_rest).reduce(f64::max);
    best.unwrap_or_else(|| exhaustive(rest, left))
}

#[test]
fn the_best_use_equals_exhaustive_search() {
    for seed in 0..240 {
        let mut rng = Rng::with_seed(seed);
        let class = &rng.choice(CLASS_CORES.iter()).unwrap().class;
        // Few cores can have large amounts, and all of them small ones.
        let (count, most_erda) = if seed % 2 == 0 { (3, 200) } else { (13, 14) };
        let cores = rng.choose_multiple(Core::iter(), count).into_iter();
        let levels = cores.map(|core| (core.id(), rng.usize(core.starting_level()..25)));
        let matrix = matrix(class, levels.collect());
        let (erda, fragments) = (rng.usize(..=most_erda), rng.usize(..=30 * most_erda));
        let held = Held {
            erda: (seed % 7 != 0).then_some(erda),
            fragments: (seed % 7 != 1).then_some(fragments),
        };
        let limit = Cost {
            erda: held.erda.unwrap_or(usize::MAX),
            fragments: held.fragments.unwrap_or(usize::MAX),
        };
        let steps = best_use(&matrix, held);
        assert!(
            limit
                .checked_sub(steps.iter().map(Step::cost).sum())
                .is_some(),
            "{seed}"
        );
        assert_close(total_gain(&steps), exhaustive(&matrix.cores, limit));
    }
}

#[test]
fn with_a_whole_matrix_to_fill_the_best_use_is_never_below_the_order() {
    for (class, erda, fragments) in [
        ("ren", 600, 16_000),
        ("shade", 1300, 9000),
        ("evan", 300, 30_000),
        ("zero", 1000, 27_500),
    ] {
        let (matrix, limit) = (matrix(class, all_at(0)), Cost { erda, fragments });
        let mut order = best_order(&matrix);
        while limit
            .checked_sub(order.iter().map(Step::cost).sum())
            .is_none()
        {
            order.pop();
        }
        let held = Held {
            erda: Some(erda),
            fragments: Some(fragments),
        };
        let steps = best_use(&matrix, held);
        assert!(
            limit
                .checked_sub(steps.iter().map(Step::cost).sum())
                .is_some()
        );
        assert!(total_gain(&steps) >= total_gain(&order), "{class}");
    }
}

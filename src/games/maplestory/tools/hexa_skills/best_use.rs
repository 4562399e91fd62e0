//! The levels that gain the most for the fragments and Sol Erda that a player holds.
//!
//! It is a knapsack with two limits and one goal to choose for each core, solved exactly by branch and bound.

use super::costs::Cost;
use super::fields::{ERDA, FRAGMENTS, HELD};
use super::matrix::{Goal, Matrix, Step};
use crate::fault::Result;
use crate::model::{Inputs, Resolved};
use crate::query::{Progress, Query};
use serde::{Deserialize, Serialize};

/// A gain must exceed another by this much, in percent, to count as better.
const ROUNDING: f64 = 1e-9;

/// What the player has to spend. `None` is not given, and then sets no limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub fragments: Option<usize>,
    pub erda: Option<usize>,
}

impl Held {
    pub fn of(inputs: &Inputs) -> Self {
        let [fragments, erda] =
            [FRAGMENTS, ERDA].map(|id| Some(inputs.record(&HELD).number(&id)? as usize));
        Self { fragments, erda }
    }

    pub fn is_given(self) -> bool {
        self.fragments.is_some() || self.erda.is_some()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BestUseQuery;

impl Query for BestUseQuery {
    type Answer = Vec<Step>;

    fn answer(&self, work: &Resolved, _: &mut dyn Progress<Vec<Step>>) -> Result<Vec<Step>> {
        Ok(best_use(
            &Matrix::of(&work.model),
            Held::of(&work.model.inputs),
        ))
    }
}

/// One step for each core that should be levelled.
pub fn best_use(matrix: &Matrix, held: Held) -> Vec<Step> {
    let ranked = matrix.cores.iter().map(|own| (own.core, own.goals()));
    let (cores, mut goals): (Vec<_>, Vec<Vec<Goal>>) =
        ranked.filter(|(_, goals)| goals.len() > 1).unzip();
    let dearest = goals.iter().filter_map(|goals| goals.last());
    let everything: Cost = dearest.map(|goal| goal.cost).sum();
    // A currency that cannot run out is made free, which keeps the bound's tables small.
    let erda = held.erda.filter(|erda| *erda < everything.erda);
    let fragments = held
        .fragments
        .filter(|fragments| *fragments < everything.fragments);
    for goal in goals.iter_mut().flatten() {
        goal.cost.erda = erda.map_or(0, |_| goal.cost.erda);
        goal.cost.fragments = fragments.map_or(0, |_| goal.cost.fragments);
    }
    let budget = Cost {
        erda: erda.unwrap_or(0),
        fragments: fragments.unwrap_or(0),
    };
    let mut search = Search {
        goals: &goals,
        bound: UpperBound::new(&goals, budget),
        chosen: Vec::new(),
        best: Vec::new(),
        best_gain: 0.0,
    };
    search.extend(0.0, budget);
    matrix.steps(cores.into_iter().zip(search.best))
}

/// The best sum of values within one currency, indexed by the first core and by how much of the currency is left.
type BestSums = Vec<Vec<f64>>;

/// `weigh` gives a goal's cost in the currency, and its value.
fn best_sums(
    goals: &[Vec<Goal>],
    budget: usize,
    weigh: impl Fn(&Goal) -> (usize, f64),
) -> BestSums {
    let mut table = vec![vec![0.0; budget + 1]];
    for goals in goals.iter().rev() {
        let mut best = vec![0.0; budget + 1];
        for (cost, value) in goals.iter().map(&weigh) {
            for (best, of_rest) in best.iter_mut().skip(cost).zip(&table[0]) {
                *best = f64::max(*best, value + of_rest);
            }
        }
        table.insert(0, best);
    }
    table
}

/// The most that the cores from some index on could gain with what is left. It is the lowest of these bounds:
///
/// - The best gain within the fragments alone.
/// - For any price on a fragment, the price of those that are left, plus the best gain net of their price within the
///   Sol Erda alone.
struct UpperBound {
    within_fragments: BestSums,
    within_erda_by_price: Vec<(f64, BestSums)>,
}

impl UpperBound {
    fn new(goals: &[Vec<Goal>], budget: Cost) -> Self {
        const PRICE_COUNT: i32 = 48;
        const PRICE_RATIO: f64 = 0.85;
        let priced = goals
            .iter()
            .flatten()
            .filter(|goal| goal.cost.fragments > 0);
        let highest = priced
            .map(|goal| goal.gain / goal.cost.fragments as f64)
            .reduce(f64::max);
        let falling =
            |highest: f64| (0..PRICE_COUNT).map(move |step| highest * PRICE_RATIO.powi(step));
        let prices = highest.into_iter().flat_map(falling).chain([0.0]);
        let within_erda = |price: f64| {
            let weigh = |goal: &Goal| {
                (
                    goal.cost.erda,
                    goal.gain - price * goal.cost.fragments as f64,
                )
            };
            (price, best_sums(goals, budget.erda, weigh))
        };
        Self {
            within_fragments: best_sums(goals, budget.fragments, |goal| {
                (goal.cost.fragments, goal.gain)
            }),
            within_erda_by_price: prices.map(within_erda).collect(),
        }
    }

    fn starting_at(&self, core: usize, left: Cost) -> f64 {
        let tables = self.within_erda_by_price.iter();
        let bounds =
            tables.map(|(price, table)| price * left.fragments as f64 + table[core][left.erda]);
        bounds.fold(self.within_fragments[core][left.fragments], f64::min)
    }
}

struct Search<'a> {
    goals: &'a [Vec<Goal>],
    bound: UpperBound,
    /// The levels of the cores that are decided so far.
    chosen: Vec<usize>,
    best: Vec<usize>,
    best_gain: f64,
}

impl Search<'_> {
    /// Tries each goal of the next core that could still beat the best, the most promising first.
    fn extend(&mut self, gain: f64, left: Cost) {
        let core = self.chosen.len();
        let Some(goals) = self.goals.get(core) else {
            (self.best, self.best_gain) = (self.chosen.clone(), gain);
            return;
        };
        let branch = |goal: &Goal| {
            let left = left.checked_sub(goal.cost)?;
            Some((
                gain + goal.gain + self.bound.starting_at(core + 1, left),
                *goal,
                left,
            ))
        };
        let mut branches: Vec<(f64, Goal, Cost)> = goals.iter().map_while(branch).collect();
        branches.sort_by(|first, second| second.0.total_cmp(&first.0));
        for (bound, goal, left) in branches {
            if bound <= self.best_gain + ROUNDING {
                return;
            }
            self.chosen.push(goal.level);
            self.extend(gain + goal.gain, left);
            self.chosen.pop();
        }
    }
}

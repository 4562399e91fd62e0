//! The distribution of what several purchases cost together.
//!
//! The chance W of finishing from a state within a budget is Σ chance × W(to, budget − cost), which is filled in for
//! rising budgets on a grid. At one purchase's goal, W is the chance of finishing the purchases after it. A cost that
//! falls between two cells is shared between them, so that its mean stays exact.

use super::markov_chain::{MarkovChain, Transition};
use super::random_cost::RandomCost;

const CELLS: usize = 2048;
/// The grid reaches at least this many standard deviations past the mean. By Cantelli's inequality, that holds the
/// 90th percentile.
const LEAST_DEVIATIONS: f64 = 3.0;
/// The grid reaches the budget, unless that is further from the mean than this.
const MOST_DEVIATIONS: f64 = 12.0;

pub struct TotalCost {
    /// The part of the total that does not depend on luck. The grid starts there.
    certain: f64,
    cell: f64,
    /// The chance of finishing within each whole number of cells.
    chances: Vec<f64>,
}

/// A transition whose cost is a whole number of cells.
struct GridTransition {
    chance: f64,
    cells: usize,
    to: usize,
}

impl TotalCost {
    /// Every part must have a finite mean. `budget` is the highest cost that will be asked about.
    pub fn new<'a>(parts: impl IntoIterator<Item = &'a RandomCost>, budget: f64) -> Self {
        let mut certain = 0.0;
        let mut chains = Vec::new();
        for part in parts {
            match part {
                RandomCost::Certain(cost) => certain += cost,
                RandomCost::Tries(stages) => chains.push(stages.chain()),
                RandomCost::Chain(chain) => chains.push(chain.clone()),
            }
        }
        chains.retain(|chain| chain.start < chain.states.len());
        let sum = |of: fn(&MarkovChain) -> f64| chains.iter().map(of).sum::<f64>();
        let mean = sum(|chain| chain.mean(|transition| transition.cost));
        let deviation = sum(|chain| chain.standard_deviation_of_cost().powi(2)).sqrt();
        let highest = (budget - certain)
            .min(mean + MOST_DEVIATIONS * deviation)
            .max(mean + LEAST_DEVIATIONS * deviation);
        // The last cells are a margin, since sharing costs between cells spreads the total a little.
        let cell = highest / (0.95 * CELLS as f64);
        let prepend = |after: Vec<f64>, chain| chances_with(chain, cell, &after);
        Self {
            certain,
            cell,
            chances: chains.iter().fold(vec![1.0; CELLS], prepend),
        }
    }

    pub fn chance_within(&self, budget: f64) -> f64 {
        if budget < self.certain {
            return 0.0;
        }
        // Where nothing depends on luck, a cell has no size, and every cell's chance is 1.
        let at = ((budget - self.certain) / self.cell) as usize;
        self.chances[at.min(CELLS - 1)].min(1.0)
    }

    /// The cost within which this share of runs finishes, up to 0.9. If fewer ever finish, it is the end of the grid.
    pub fn cost_at(&self, share: f64) -> f64 {
        let chance = share.min(self.chances[CELLS - 1]);
        let cells = self.chances.partition_point(|&reached| reached < chance);
        self.certain + cells as f64 * self.cell
    }
}

/// For each budget on the grid, the chance of finishing `chain` and then the purchases whose chances are `after`.
fn chances_with(chain: &MarkovChain, cell: f64, after: &[f64]) -> Vec<f64> {
    /// A cell is finished once a pass over its states changes no chance by more than this.
    const SETTLED: f64 = 1e-9;
    let goal = chain.states.len();
    let on_grid = |transitions: &Vec<Transition>| {
        let onward = transitions
            .iter()
            .filter(|own| own.to != MarkovChain::FAILED);
        Vec::from_iter(onward.flat_map(|own| shared_between_cells(own, cell, goal)))
    };
    let states = Vec::from_iter(chain.states.iter().map(on_grid));
    // States are filled from the last. Only a free fall to a lower state reads a chance that is not final yet.
    let needs_passes = (0..goal).any(|state| {
        states[state]
            .iter()
            .any(|own| own.cells == 0 && own.to < state)
    });
    let mut rows = vec![vec![0.0; CELLS]; goal];
    rows.push(after.to_vec());
    for budget in 0..CELLS {
        loop {
            let mut change: f64 = 0.0;
            for state in (0..goal).rev() {
                let chance = chance_from(state, &states[state], budget, &rows);
                change = change.max(chance - rows[state][budget]);
                rows[state][budget] = chance;
            }
            if !needs_passes || change <= SETTLED {
                break;
            }
        }
    }
    rows.swap_remove(chain.start)
}

fn shared_between_cells(transition: &Transition, cell: f64, goal: usize) -> [GridTransition; 2] {
    let exact = (transition.cost / cell).min(CELLS as f64);
    [
        (exact.floor(), 1.0 - exact.fract()),
        (exact.ceil(), exact.fract()),
    ]
    .map(|(cells, share)| GridTransition {
        chance: transition.chance * share,
        cells: cells as usize,
        to: transition.to.min(goal),
    })
}

fn chance_from(
    state: usize,
    transitions: &[GridTransition],
    budget: usize,
    rows: &[Vec<f64>],
) -> f64 {
    let mut onward = 0.0;
    // A try that costs no cell and changes nothing can repeat for free, so it is divided out.
    let mut free_repeat = 0.0;
    for own in transitions.iter().filter(|own| own.cells <= budget) {
        if own.cells == 0 && own.to == state {
            free_repeat += own.chance;
        } else {
            onward += own.chance * rows[own.to][budget - own.cells];
        }
    }
    onward / (1.0 - free_repeat)
}

#[cfg(test)]
mod tests {
    use super::super::stages::{Stage, Stages};
    use super::*;

    fn tries(price: f64, success: f64) -> RandomCost {
        RandomCost::Tries(Stages(vec![Stage::last(price, success)]))
    }

    #[test]
    fn two_runs_of_tries_follow_the_negative_binomial_distribution() {
        let parts = [tries(7.0, 0.1), RandomCost::Certain(100.0), tries(7.0, 0.1)];
        for count in [2, 10, 20, 45] {
            let budget = 100.0 + 7.0 * f64::from(count) + 3.5;
            let fewer_than_two =
                0.9_f64.powi(count) + f64::from(count) * 0.1 * 0.9_f64.powi(count - 1);
            let chance = TotalCost::new(&parts, budget).chance_within(budget);
            assert!(
                (chance - (1.0 - fewer_than_two)).abs() < 1e-4,
                "{chance} for {count}"
            );
        }
    }

    #[test]
    fn a_pity_rule_caps_the_cost() {
        let climb = Stage {
            price: 1.0,
            success: 0.0,
            advance: 0.01,
            certain_at: Some(20),
        };
        let parts = [RandomCost::Tries(Stages(vec![
            climb,
            Stage::last(1.0, 1.0),
        ]))];
        let chance = |budget: f64| TotalCost::new(&parts, budget).chance_within(budget);
        assert!((chance(19.5) - (1.0 - 0.99_f64.powi(19))).abs() < 1e-4);
        assert!((chance(20.5) - 1.0).abs() < 1e-4);
    }

    #[test]
    fn a_run_that_fails_never_finishes_even_where_its_tries_cost_less_than_a_cell() {
        let step = |chance, to| Transition {
            chance,
            cost: 1e-6,
            to,
            losses: 0.0,
        };
        let last = vec![step(0.3, 2), step(0.6, 0), step(0.1, MarkovChain::FAILED)];
        let chain = MarkovChain {
            states: vec![vec![step(1.0, 1)], last],
            start: 0,
        };
        let parts = [RandomCost::Chain(chain), tries(1.0, 0.5)];
        let chance = TotalCost::new(&parts, 3.5).chance_within(3.5);
        assert!((chance - 0.75 * 0.875).abs() < 1e-4, "{chance}");
    }
}

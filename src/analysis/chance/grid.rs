//! Percentiles of a chain's cost, on a grid.
//!
//! The chance W of finishing from a state within a budget is Σ chance × W(to, budget − cost), which can be filled in
//! for rising budgets. With every cost rounded down to the grid that gives percentiles which are too low, and with
//! every cost rounded up, too high. So the error of the middle is bounded, and the grid is refined until it is small.

use super::chain::{Chain, Move};

/// Of a percentile, as a share of it.
const MOST_ERROR: f64 = 0.01;
/// Rounding moves each try by one cell, so a cell of this share of the mean try's cost is about fine enough.
const FIRST_CELL: f64 = 0.017;
/// Past these, filling the grid takes too long or too much memory.
const MOST_CELLS: usize = 3_000_000;
const MOST_CELLS_A_MOVE: usize = 100_000;
const LONGEST_BLOCK: usize = 512;

struct Hop {
    chance: f64,
    cells: usize,
    to: usize,
}

impl Chain {
    /// The least cost that is enough at each of these chances, which rise and are below 1, to within 1%.
    /// `None` where the run is too long for a grid.
    pub fn costs_at(&self, chances: &[f64]) -> Option<Vec<f64>> {
        let mean = self.mean(|own| own.cost);
        if mean == 0.0 {
            return Some(vec![0.0; chances.len()]);
        }
        let falls = self
            .states
            .iter()
            .enumerate()
            .flat_map(|(state, moves)| moves.iter().filter(move |own| own.to < state));
        let mut cell = falls
            .map(|own| own.cost)
            .fold(FIRST_CELL * mean / self.mean(|_| 1.0), f64::min);
        while mean / cell < MOST_CELLS as f64 / 4.0 {
            let low = self.cells_at(chances, |cost| (cost / cell).floor())?;
            let high = self.cells_at(chances, |cost| (cost / cell).ceil())?;
            let brackets = || low.iter().zip(&high);
            let error = brackets()
                .map(|(low, high)| (high - low) / 2.0 / low.max(1.0))
                .fold(0.0, f64::max);
            if error <= MOST_ERROR {
                return Some(
                    brackets()
                        .map(|(low, high)| low.midpoint(*high) * cell)
                        .collect(),
                );
            }
            cell *= (0.8 * MOST_ERROR / error).max(0.05);
        }
        None
    }

    /// A fall must cost at least one cell.
    fn cells_at(&self, chances: &[f64], cells_of: impl Fn(f64) -> f64) -> Option<Vec<f64>> {
        let goal = self.states.len();
        let hop = |own: &Move| Hop {
            chance: own.chance,
            cells: cells_of(own.cost) as usize,
            to: own.to.min(goal),
        };
        let hops: Vec<Vec<Hop>> = self
            .states
            .iter()
            .map(|moves| moves.iter().map(hop).collect())
            .collect();
        let past = hops
            .iter()
            .flatten()
            .map(|hop| hop.cells)
            .max()
            .filter(|cells| *cells <= MOST_CELLS_A_MOVE)?;
        // States are filled from the last, a block of budgets at a time. A fall must reach back to an earlier block.
        let falls = hops
            .iter()
            .enumerate()
            .flat_map(|(state, hops)| hops.iter().filter(move |hop| hop.to < state));
        let block = falls.map(|hop| hop.cells).fold(LONGEST_BLOCK, usize::min);
        let window = past.max(LONGEST_BLOCK).next_multiple_of(block);

        // Each row has as many past budgets as a move can reach back to, and then a window of new ones.
        let mut rows = vec![vec![0.0; past + window]; goal + 1];
        let mut found = Vec::new();
        for first in (0..MOST_CELLS).step_by(window) {
            rows[goal][past..].fill(1.0);
            for at in (past..past + window).step_by(block) {
                for state in (0..goal).rev() {
                    fill_block(&mut rows, state, &hops[state], at, block);
                }
            }
            let filled = &rows[self.start][past..];
            for &chance in &chances[found.len()..] {
                match filled.partition_point(|&reached| reached < chance) {
                    beyond if beyond == window => break,
                    cells => found.push((first + cells) as f64),
                }
            }
            if found.len() == chances.len() {
                return Some(found);
            }
            rows.iter_mut().for_each(|row| row.copy_within(window.., 0));
        }
        None
    }
}

fn fill_block(rows: &mut [Vec<f64>], state: usize, hops: &[Hop], at: usize, length: usize) {
    let mut row = std::mem::take(&mut rows[state]);
    let block = &mut row[at..at + length];
    block.fill(0.0);
    for hop in hops.iter().filter(|hop| hop.to != state) {
        for (own, there) in block.iter_mut().zip(&rows[hop.to][at - hop.cells..]) {
            *own += hop.chance * there;
        }
    }
    let stays = || hops.iter().filter(|hop| hop.to == state);
    // A stay that costs no cell is made until the state is left.
    let leaving = 1.0
        - stays()
            .filter(|hop| hop.cells == 0)
            .map(|hop| hop.chance)
            .sum::<f64>();
    match stays().filter(|hop| hop.cells > 0).collect::<Vec<_>>()[..] {
        // The usual case.
        [only] if leaving == 1.0 => {
            for own in at..at + length {
                row[own] += only.chance * row[own - only.cells];
            }
        }
        ref paid => {
            for own in at..at + length {
                row[own] = (row[own]
                    + paid
                        .iter()
                        .map(|hop| hop.chance * row[own - hop.cells])
                        .sum::<f64>())
                    / leaving;
            }
        }
    }
    rows[state] = row;
}

//! What intervals prove about a cell.

use super::geometry::{Cell, PIXEL};
use super::outcomes::Outcomes;
use std::f64::consts::FRAC_1_SQRT_2;

/// It holds for any part of the cell too.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub possible: Outcomes,
    /// The options that can affect the outcome. The others are defined and beaten throughout.
    pub contenders: Outcomes,
    pub is_defined: bool,
    /// Whether there are just two contenders, and moving along an axis only ever favours one of them.
    /// Then any winner in the cell wins at a corner, and there is at most one line.
    pub is_monotone: bool,
    /// If it is monotone, how much the line's direction can vary, from 0 for none to 1 for a right angle.
    pub wobble: f64,
    /// Along each axis, the most that the contenders' gaps can change in a unit. Endless at a jump or a pole.
    pub steepness: [f64; 2],
}

impl Verdict {
    /// What is known of a map before any survey.
    pub fn unknown(options: usize) -> Self {
        Self {
            possible: Outcomes::all(options).with(None),
            contenders: Outcomes::all(options),
            is_defined: false,
            is_monotone: false,
            wobble: 1.0,
            steepness: [0.0; 2],
        }
    }

    /// For a cell in which some result is undefined throughout.
    pub fn undefined(contenders: Outcomes) -> Self {
        Self {
            contenders,
            ..Self::unknown(0)
        }
    }

    /// For a sliver, from the verdicts on its two faces. It is monotone if each of them is, along its length.
    pub fn of_sliver(faces: [Self; 2], axis: usize) -> Self {
        let [first, second] = faces;
        let is_orderly = |face: &Self| face.is_monotone || face.possible.is_single();
        let mut steepness = [0.0; 2];
        steepness[1 - axis] = first.steepness[1 - axis].max(second.steepness[1 - axis]);
        Self {
            possible: first.possible.union(second.possible),
            contenders: first.contenders.union(second.contenders),
            is_defined: first.is_defined && second.is_defined,
            is_monotone: is_orderly(&first) && is_orderly(&second),
            wobble: 0.0,
            steepness,
        }
    }

    /// Whether moving along `axis` never changes the winner.
    pub fn ignores(&self, axis: usize) -> bool {
        self.is_defined && self.steepness[axis] == 0.0
    }

    /// The axis along which the outcome is most in doubt.
    pub fn steeper_axis(&self, cell: Cell) -> usize {
        let across = self.steepness[0] * cell.size(0);
        let up = self.steepness[1] * cell.size(1);
        if across == up {
            cell.longer_axis()
        } else {
            usize::from(up > across)
        }
    }

    /// Whether a monotone cell's line is within a pixel of its chord.
    pub fn is_straight(&self, cell: Cell) -> bool {
        // It keeps within a rhombus on the chord, which is at most the cell's diagonal.
        self.wobble * cell.length() * FRAC_1_SQRT_2 <= PIXEL
    }
}

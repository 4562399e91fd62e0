//! Adds up what a move would gain over every range of hit points that a rule can name.

use super::fighter::{Both, Fighter};
use super::rule::Range;

/// What a move would gain in each band of both sides' hit points. Bands count from 1.
pub struct Gains {
    band: Both<f64>,
    bands: Both<usize>,
    /// By the player's band, then the foe's.
    cells: Vec<Vec<f64>>,
}

impl Gains {
    pub fn new(band: Both<f64>, most: Both<f64>) -> Self {
        let bands = Both::new(|side| (most[side] / band[side]).ceil() as usize);
        Self {
            band,
            bands,
            cells: vec![vec![0.0; bands.foe + 1]; bands.own + 1],
        }
    }

    pub fn add(&mut self, bands: Both<usize>, gain: f64) {
        self.cells[bands.own][bands.foe] += gain;
    }

    /// Each range, with the band that is just below it and the last that is in it.
    fn ranges(&self, side: Fighter) -> Vec<(Range, [usize; 2])> {
        let last = self.bands[side];
        let mut ranges = vec![(Range::Any, [0, last])];
        for band in 1..last {
            let limit = band as f64 * self.band[side];
            ranges.extend([
                (Range::AtMost(limit), [0, band]),
                (Range::Above(limit), [band, last]),
            ]);
        }
        ranges
    }

    /// Each cell first becomes the sum of all up to it, so that any rectangle's sum is read from its four corners.
    pub fn for_each_range(mut self, mut visit: impl FnMut(Range, Range, f64)) {
        let sums = &mut self.cells;
        for own in 1..=self.bands.own {
            for foe in 1..=self.bands.foe {
                sums[own][foe] += sums[own - 1][foe] + sums[own][foe - 1] - sums[own - 1][foe - 1];
            }
        }
        let sums = &self.cells;
        let foe_ranges = self.ranges(Fighter::Foe);
        for (own, [below, top]) in self.ranges(Fighter::Own) {
            for &(foe, [left, right]) in &foe_ranges {
                visit(
                    own,
                    foe,
                    sums[top][right] - sums[below][right] - sums[top][left] + sums[below][left],
                );
            }
        }
    }
}

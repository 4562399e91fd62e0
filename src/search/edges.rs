//! How far each total can fall and rise: the box that builds lie in.

use super::ruler::Ruler;
use super::space::Space;
use crate::formula::Interval;

/// The rulers that bound one total.
pub struct Edges {
    /// Measures the total's negative, so that its most is the total's least.
    pub falls: Ruler,
    pub rises: Ruler,
}

impl Space<'_> {
    /// One for each total.
    pub fn edges(&self) -> Vec<Edges> {
        let along = |total: usize, sign: f64| {
            let mut weights = vec![0.0; self.dimensions()];
            weights[total] = sign;
            Ruler::new(self, &weights)
        };
        (0..self.dimensions())
            .map(|total| Edges {
                falls: along(total, -1.0),
                rises: along(total, 1.0),
            })
            .collect()
    }

    /// A box that holds the totals of every build.
    pub fn reach(&self, edges: &[Edges]) -> Vec<Interval> {
        edges
            .iter()
            .zip(self.rounding_errors())
            .map(|(Edges { falls, rises }, error)| {
                Interval::new(-falls.most() - error, rises.most() + error)
            })
            .collect()
    }
}

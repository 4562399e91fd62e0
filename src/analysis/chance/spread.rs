//! How a cost is spread, for a chart.

use serde::{Deserialize, Serialize};

/// One player in ten pays less than at the first of these chances, and one in ten more than at the second.
pub const LUCKY: f64 = 0.1;
pub const UNLUCKY: f64 = 0.9;

const POINTS: u32 = 50;

/// Costs, each with the chance of having finished within it. Both rise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread(pub Vec<[f64; 2]>);

impl Spread {
    /// From what gives the least cost that is enough at each of some chances.
    pub fn new(costs_at: impl FnOnce(&[f64]) -> Option<Vec<f64>>) -> Option<Self> {
        let chances: Vec<f64> = (1..POINTS)
            .map(|point| f64::from(point) / f64::from(POINTS))
            .collect();
        let costs = costs_at(&chances)?;
        Some(Self(
            costs.into_iter().zip(chances).map(Into::into).collect(),
        ))
    }

    pub fn cost_at(&self, chance: f64) -> Option<f64> {
        self.0
            .iter()
            .find(|[_, own]| *own >= chance)
            .map(|[cost, _]| *cost)
    }

    /// The greatest of its chances whose cost is within the budget, and so at most a point's distance too low.
    pub fn chance_within(&self, budget: f64) -> f64 {
        self.0
            .iter()
            .rfind(|[cost, _]| *cost <= budget)
            .map_or(0.0, |[_, chance]| *chance)
    }
}

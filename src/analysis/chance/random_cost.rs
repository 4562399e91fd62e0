//! What one purchase costs, as a random process.

use super::markov_chain::MarkovChain;
use super::stages::Stages;

#[derive(Clone, Debug, PartialEq)]
pub enum RandomCost {
    Certain(f64),
    Tries(Stages),
    Chain(MarkovChain),
}

impl RandomCost {
    /// It is infinite if the tries may never end.
    pub fn mean(&self) -> f64 {
        match self {
            Self::Certain(cost) => *cost,
            Self::Tries(stages) => stages.means().map_or(f64::INFINITY, |means| means.cost),
            Self::Chain(chain) => chain.mean(|transition| transition.cost),
        }
    }

    /// The cost at each of these quantiles. `None` if only the mean can be computed.
    pub fn costs_at(&self, chances: &[f64]) -> Option<Vec<f64>> {
        match self {
            Self::Certain(cost) => Some(vec![*cost; chances.len()]),
            Self::Tries(stages) => stages.costs_at(chances),
            Self::Chain(chain) => chain.costs_at(chances),
        }
    }
}

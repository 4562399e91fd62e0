//! The cost of getting something by chance. Every figure is computed; nothing is simulated.

mod chain_percentiles;
mod cost_distribution;
mod gain_distribution;
mod markov_chain;
mod random_cost;
mod stages;
mod total_cost;

pub use cost_distribution::{CostDistribution, LUCKY, UNLUCKY};
pub use gain_distribution::{FieldValues, GainDistribution};
pub use markov_chain::{MarkovChain, Transition};
pub use random_cost::RandomCost;
pub use stages::{Stage, Stages};
pub use total_cost::TotalCost;

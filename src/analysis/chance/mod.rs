//! What it costs to get something by chance. Everything is computed, and nothing simulated.

mod chain;
mod draw;
mod grid;
mod spread;
mod stages;

pub use chain::{Chain, Move};
pub use draw::{Draw, Varied};
pub use spread::{LUCKY, Spread, UNLUCKY};
pub use stages::{Stage, Stages};

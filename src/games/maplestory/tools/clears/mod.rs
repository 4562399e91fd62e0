//! How long each boss would take, from one test of the player's damage.

pub mod enemies;
pub mod estimate;
pub mod forecast;
pub mod measurement;
pub mod outlook;
pub mod problem;
mod test_result;

pub use estimate::duration;
pub use forecast::{Forecast, Losses};
pub use measurement::{fields, follow};
pub use outlook::next_boss;

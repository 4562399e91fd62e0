//! How ready a player is for each boss, from their Combat Power or from one test of their damage.

mod api_call;
pub mod arena;
pub mod baseline;
pub mod caveat;
pub mod enemies;
pub mod estimate;
pub mod forecast;
pub mod goal;
pub mod measurement;
pub mod outlook;
pub mod problem;
mod test_result;
pub mod upkeep;

pub use api_call::readiness;
pub use estimate::duration;
pub use forecast::{Forecast, Losses};
pub use measurement::{COMBAT_POWER, fields, follow};
pub use outlook::next_boss;

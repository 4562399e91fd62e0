//! What a game is, and what a player asks of it.

mod field;
mod game;
mod guide;
mod inputs;
mod inventory;
mod plan;
mod resolved;
mod scenario;
mod sheet;

pub use field::{Choice, Field, Kind, Notation};
pub use game::{Game, Gear, Line, Sum};
pub use guide::{Grid, Guide, MapPreset, Outcome, Preset, Section, Variant, Variation};
pub use inputs::{Inputs, Map, Value};
pub use inventory::{Inventory, Item, Mark, Set, Tier};
pub use plan::{Candidate, Plan, Slot};
pub use resolved::{Model, Source};
pub use scenario::{Axes, Axis, Change, Extra, MapKind, Scenario, change};
pub use sheet::Sheet;

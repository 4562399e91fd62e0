//! What a game is, what a player has, and what they ask of it.

mod check;
pub mod describe;
mod document;
mod evaluation;
pub mod example;
mod field;
mod game;
mod guide;
mod ids;
mod inputs;
mod inventory;
mod item;
mod item_ranges;
mod layout;
mod memo;
mod need;
mod options;
mod plan;
mod provenance;
mod question;
mod resolved;
mod rows;
mod rules;
mod sets;
mod sheet;
mod size;
mod totals;
mod warning;

pub use check::{Misfit, Spot};
pub use document::{Document, Scenario};
pub use evaluation::{Model, Source};
pub use field::{Choice, Field, Kind, Notation};
pub use game::{Adviser, Example, Game, Tool};
pub use guide::{
    Bulk, Figure, Grid, GridRow, Guide, MapPreset, Outcome, Preset, Section, Variant, Variation,
};
pub use ids::{
    ChoiceId, FieldId, GameId, ItemId, OutputId, RowId, SetName, SlotName, StepId, ToolId,
    VariationId,
};
pub use inputs::{Inputs, Patch, Value, tidy_number, whole_number};
pub use inventory::Inventory;
pub use item::{Item, Mark, Part, StatColumn};
pub use layout::{Layout, Socket};
pub use memo::Memo;
pub use need::{Doubt, Lack, Need};
pub use options::{Alternative, Amount, Change, Options, Side};
pub use plan::{Budget, Candidate, Count, Earned, Link, Plan, Shape, Slot};
pub use provenance::{Provenance, Standing, Topic};
pub use question::{
    Axes, Axis, Bound, Direction, End, Extra, Limits, MapKind, Publication, Question,
};
pub use resolved::Resolved;
pub use rows::Rows;
pub use rules::{Gear, GearWords, Line, Meaning, Mechanics, Rules, SetCount, Spelling, Sum};
pub use sets::{Set, Sets, Tier};
pub use sheet::Sheet;
pub use size::Size;
pub use totals::{Swap, Swaps};
pub use warning::Warning;

//! What a game is, what a player has, and what they ask of it.

mod definition;
mod documents;
mod field;
mod gear;
mod ids;
mod inputs;
mod memo;
mod number_field;
mod options;
mod provenance;
mod publication;
mod question;
mod rows;
mod size;
mod when_empty;

pub use definition::basis::{Basis, Doubt, DoubtKind, Precondition};
pub use definition::evaluation::{ChoiceCases, Model, Source};
pub use definition::formula_builder::FormulaBuilder;
pub use definition::game::{Adviser, DataVersion, Example, Game};
pub use definition::page_setup::{
    Figure, Grid, GridRow, MapPreset, OmittableFields, PageSetup, Preset, Section, Stage, Variant,
    Variation, WinLossMap,
};
pub use definition::picker::{PickerEntry, PickerList, PickerMatches, PickerTarget};
pub use definition::rules::{
    ColumnMeaning, FieldGroup, Gear, GearWords, HeaderAlias, Mechanics, Rules, SetCount, Sum, Total,
};
pub use definition::search_plan::{
    Budget, Candidate, Count, Earned, Link, SearchPlan, Shape, Slot,
};
pub use definition::tool::{Destination, GameTool, ToolInfo};
pub use definition::totals::{Swap, Swaps};
pub use definition::unknowns::NotGiven;
pub use documents::check::{DocumentPart, IgnoredPart};
pub use documents::document::{Document, Scenario};
pub use documents::resolved::Resolved;
pub use documents::warning::Warning;
pub use documents::{describe, example};
pub use field::{Choice, Field, Kind, Notation};
pub use gear::inventory::Inventory;
pub use gear::item::{Item, Mark, Part, StatColumn};
pub use gear::layout::{Layout, SlotSpec};
pub use gear::sets::{Set, Sets, Tier};
pub use ids::{
    ChoiceId, FieldId, GameId, ItemId, OutputId, RowId, SetName, SlotName, StageId, StepId, ToolId,
    VariationId, exact_integer,
};
pub use inputs::{Inputs, Patch, Value, tidy_number, whole_number};
pub use memo::Memo;
pub use options::{Alternative, Amount, Change, Options, Side};
pub use provenance::{Provenance, ProvenanceKey, ValueOrigin};
pub use publication::{ChartKind, ChartSettings, Publication};
pub use question::{Axes, Axis, Bound, Direction, End, Extra, Limits, MapKind, Question};
pub use rows::Rows;
pub use size::Size;
pub use when_empty::WhenEmpty;

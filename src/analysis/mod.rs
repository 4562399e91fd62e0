//! Analyses a choice: which option wins, by how much, where that changes, and what the answer assumes.

mod assumed_fields;
mod assumptions;
mod axis_candidates;
pub mod chance;
mod compare;
mod counterexample;
mod deciding_axes;
mod for_everyone;
mod initial_view;
pub mod map;
mod plot;
mod root_finding;
mod side_by_side;
mod stat_worth;
mod unknowns;

pub use assumed_fields::{is_same_map, listed_fields, unknown_choices, unknown_numbers};
pub use assumptions::{Assumption, Assumptions, Reason, is_asked_for};
pub use compare::{Comparison, OptionComparison, Winner, gain, gain_from};
pub use counterexample::{AnswerSummary, Counterexample, SupposedValues};
pub use deciding_axes::deciding_axes;
pub use for_everyone::{assumed_model, with_question_fields};
pub use initial_view::initial_preset;
pub use plot::{Plot, shown_axes};
pub use side_by_side::fields_in_use;
pub use stat_worth::{equivalent, worth};
pub use unknowns::{Advice, Completions, Estimate, Turn, Varied, deciding_fields};

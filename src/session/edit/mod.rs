//! Every way in which a document changes, as values.

mod character;
mod document;
mod gear;
mod presets;
mod question;
mod sets;

pub use document::Edit;
pub use gear::GearEdit;
pub use question::{AxesEdit, OptionEdit, QuestionEdit};
pub use sets::SetEdit;

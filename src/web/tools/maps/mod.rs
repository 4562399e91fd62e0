//! The maps of a document, and the controls for their axes, extra lines and publishing.

pub mod axes;
pub mod axes_editor;
pub mod chart_head;
pub mod document_map;
pub mod map_settings;
pub mod publish;
pub mod result_and_outcome;

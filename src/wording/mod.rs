//! Messages that are put together from a whole document or analysis: verdicts, captions and the labels of boxes.

pub mod assumptions;
pub mod caption;
pub mod chat;
pub mod control_labels;
pub mod estimates;
pub mod notices;
pub mod option_names;
pub mod side_by_side;
pub mod verdict;

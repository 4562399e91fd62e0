//! What the page says about the assumptions behind an answer.

mod caveats;
mod field_names;
mod open_question;
mod remarks;
mod requests;

pub use caveats::{caveat, example_parts, tagged};
pub(super) use field_names::unbroken_title;
pub use open_question::OpenQuestion;
pub use remarks::{Remark, remarks};
pub use requests::{request, requests_only_boxes, title_of_boxes};

//! Passing a document on: as a link, in the address bar, or in a chat message.

mod chat;
mod excerpts;
mod links;

pub use chat::ChatText;
pub use excerpts::{has_question, question_alone, question_tool};
pub use links::{
    address, calculator_link, embed_link, link_with_few_items, link_without_omittable_fields,
    question_link, request, whole_link,
};

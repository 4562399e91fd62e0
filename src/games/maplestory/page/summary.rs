//! A character in a few words.

use crate::message::Message;
use crate::model::Model;

pub fn of(_model: &Model) -> Message {
    Message::default()
}

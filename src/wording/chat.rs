//! An answer as a message for chat.

use super::caption;
use crate::analysis::Plot;
use crate::message::{Message, message};
use crate::model::{Resolved, ToolInfo};

/// The verdict after whatever introduces it. Empty parts are left out.
pub fn whole_answer(preface: &str, headline: &str, detail: &str) -> Message {
    Message::sentences([preface, headline, detail])
}

/// The whole text and the brief one that go before the link to `tool`, given the player's own two answers.
///
/// The link to a map for everyone leaves its author out, so its text does too.
pub fn texts(work: &Resolved, tool: &ToolInfo, own: [&str; 2]) -> [Message; 2] {
    let answers = for_everyone(work, tool).unwrap_or_else(|| own.map(Message::verbatim));
    answers.map(|answer| message!("chat-answer", game = work.model.rules.name, answer))
}

fn for_everyone(work: &Resolved, tool: &ToolInfo) -> Option<[Message; 2]> {
    let plot = Plot::shown(work, tool.main_map()?).ok()?;
    if plot.is_personal {
        return None;
    }
    let title = message!("chat-title", title = caption::title(&plot, work));
    let whole = Message::sentences([Some(title.clone()), caption::at_stage(&plot, work)]);
    Some([whole, title])
}

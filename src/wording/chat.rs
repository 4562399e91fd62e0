//! An answer as a message for chat.

use super::caption;
use crate::analysis::Plot;
use crate::message::{Message, message};
use crate::model::{Resolved, ToolId, ToolInfo};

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
    let is_about_map = tool.id == ToolId::COMPARE || tool.map.is_some() && tool.id != ToolId::GEAR;
    let kind = tool.chart.map().filter(|_| is_about_map)?;
    let plot = Plot::shown(work, kind).ok()?;
    if plot.is_personal {
        return None;
    }
    let title = message!("chat-title", title = caption::title(&plot, work));
    let whole = Message::sentences([Some(title.clone()), caption::at_stage(&plot, work)]);
    Some([whole, title])
}

//! What has been read so far, and what is still missing.

use crate::formats::pictures::Wanted;
use crate::message::{Message, message};
use crate::web::design::{icon, icons, warning};
use yew::prelude::*;

/// The most missing parts that the tab's title names.
const MOST_IN_TITLE: usize = 3;

fn missing(checklist: &[Wanted]) -> impl Iterator<Item = &Message> {
    let unread = checklist.iter().filter(|wanted| !wanted.is_read);
    unread.map(|wanted| &wanted.name)
}

/// A tab is narrow, so the number of panels that have been read comes first.
pub fn tab_title(count: usize, checklist: &[Wanted]) -> Message {
    let next = Message::commas(missing(checklist).take(MOST_IN_TITLE));
    match next.is_empty() {
        true => message!("picture-review-tab-complete", count),
        false => message!("picture-review-tab", count, next),
    }
}

/// What the player has given before counts as done too.
pub fn checklist(checklist: &[Wanted], reminder: Option<Message>) -> Html {
    let (read, missing): (Vec<_>, Vec<_>) = checklist.iter().partition(|wanted| wanted.is_read);
    html! {
        <div class="picture-checklist">
            { list(message!("picture-review-done"), &read) }
            { list(message!("picture-review-missing"), &missing) }
            { reminder.map(warning) }
        </div>
    }
}

fn list(title: Message, parts: &[&Wanted]) -> Html {
    html! {
        if !parts.is_empty() {
            <h3>{ &title }</h3>
            <ul class="chips" aria-label={title}>
                for part in parts {
                    <li class={classes!("badge", part.is_read.then_some("good"))}>
                        { part.is_read.then(|| icon(icons::LuCheck)) }{ &part.name }
                    </li>
                }
            </ul>
        }
    }
}

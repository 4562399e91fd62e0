//! The banners at the top of the page, and the toasts in its corner.

use super::shorter_links;
use crate::formats::saved::{self, Label, SavedCharacter};
use crate::message::{Message, ToMessage, message};
use crate::session::{Action, CalculatorAction, Edit, Notice, UnreadableEntry};
use crate::web::browser::{dom, files};
use crate::web::context::{Screen, use_dispatch};
use crate::web::design::{Button, icons};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// How long a toast stays that only confirms what the player did.
const CONFIRMATION_MS: u32 = 8000;

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    LinkCopy,
    /// Floats in a corner, so that it moves nothing.
    Toast,
    Problem,
    ProblemToast,
}

pub fn banner(tone: Tone, text: &Message, buttons: Html) -> Html {
    let (class, role) = match tone {
        Tone::Plain => ("banner notice", "status"),
        Tone::LinkCopy => ("banner notice link-banner", "status"),
        Tone::Toast => ("banner notice toast", "status"),
        Tone::Problem => ("banner notice problem", "alert"),
        Tone::ProblemToast => ("banner notice toast problem", "alert"),
    };
    html! { <div {class} {role}><p>{ text }</p>{ buttons }</div> }
}

pub fn notice(notice: &Notice, screen: &Screen) -> Html {
    let button = |text: Message, action: Action| html! { <Button {text} {action} /> };
    let (tone, choices) = match notice {
        Notice::CopyByHand(text) => (Tone::Plain, html! { <code class="whole">{ text }</code> }),
        Notice::LongLink(_) => (
            Tone::Toast,
            html! { <>{ shorter_links::view(screen) }<DownloadWork /></> },
        ),
        Notice::NoLink(_) => (Tone::Toast, html! { <DownloadWork /> }),
        Notice::NewRelease => (
            Tone::Plain,
            html! { <Button text={message!("reload")} onpress={|()| dom::reload()} /> },
        ),
        Notice::OtherVersion => (
            Tone::Plain,
            button(
                message!("use-present-text"),
                CalculatorAction::UsePresentText.into(),
            ),
        ),
        Notice::QuestionBorrowed { before, .. } => (
            Tone::Plain,
            button(
                message!("back-to-my-question"),
                Edit::RestoreQuestion(before.clone()).into(),
            ),
        ),
        Notice::Replaced
        | Notice::Deleted { .. }
        | Notice::Updated(_)
        | Notice::DraftDiscarded
        | Notice::WornRemoved
        | Notice::PicturesEntered
        | Notice::Recorded => (Tone::Toast, button(message!("undo"), Action::Undo)),
        Notice::Copied(_)
        | Notice::Added { .. }
        | Notice::LinkSaved
        | Notice::LibraryUndone
        | Notice::LibraryRedone => (
            Tone::Toast,
            html! { <DismissLater notice={notice.clone()} /> },
        ),
        Notice::Imported { .. } | Notice::Conflict | Notice::ChangedElsewhere => {
            (Tone::Toast, Html::default())
        }
        Notice::LinkRefused(_) => (Tone::Problem, Html::default()),
        Notice::EditRefused(_)
        | Notice::ImportRefused(_)
        | Notice::PartMissing
        | Notice::PictureNotCopied => (Tone::ProblemToast, Html::default()),
    };
    let buttons = html! {
        <>
            { choices }
            <Button text={message!("dismiss")} icon={icons::LuX} class="quiet icon-only" action={Action::Notify(None)} />
        </>
    };
    banner(tone, &notice.to_message(), buttons)
}

#[derive(PartialEq, Properties)]
struct DismissLaterProps {
    notice: Notice,
}

#[component]
fn DismissLater(DismissLaterProps { notice }: &DismissLaterProps) -> Html {
    let dispatch = use_dispatch();
    use_effect_with(notice.clone(), move |_| {
        let timer = Timeout::new(CONFIRMATION_MS, move || dispatch.send(Action::Notify(None)));
        move || drop(timer)
    });
    Html::default()
}

/// Saves what is on screen as a file of one character.
#[component]
fn DownloadWork() -> Html {
    let dispatch = use_dispatch();
    let download = move |()| {
        let character = dispatch.peek(|session| {
            let shown = session.shown();
            let own = shown
                .save_slot()
                .and_then(|slot| session.saved_character(slot));
            own.unwrap_or_else(|| SavedCharacter {
                label: Label::named(message!("character-name-link").to_string()),
                scenario: shown.scenario(),
            })
        });
        files::download("breakeven-character.json", &saved::write(&[character]));
    };
    html! { <Button text={message!("download-work")} icon={icons::LuDownload} onpress={download} /> }
}

pub fn loading() -> Html {
    banner(Tone::Toast, &message!("loading-screen"), Html::default())
}

pub fn part_missing(onretry: Callback<()>) -> Html {
    let retry = html! { <Button text={message!("try-again")} onpress={onretry} /> };
    banner(Tone::Problem, &Notice::PartMissing.to_message(), retry)
}

pub fn unsaved() -> Html {
    banner(
        Tone::Plain,
        &message!("storage-refused"),
        html! { <DownloadWork /> },
    )
}

pub fn unreadable_entry(entry: &UnreadableEntry) -> Html {
    let UnreadableEntry { key, text } = entry.clone();
    let delete = Action::DeleteUnreadableEntry(key.clone());
    let download = move |()| files::download(&format!("{key}.json"), &text);
    let buttons = html! {
        <>
            <Button text={message!("unreadable-download")} onpress={download} />
            <Button text={message!("unreadable-delete")} action={delete} />
        </>
    };
    banner(Tone::Problem, &message!("unreadable-entry"), buttons)
}

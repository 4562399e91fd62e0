//! The banners at the top of the page.

use super::shorter_links;
use crate::formats::saved::{self, Build};
use crate::games::custom;
use crate::message::ToMessage;
use crate::model::{Resolved, ToolId};
use crate::session::{
    Action, BuildAction, CalculatorAction, CarriedOver, LinkCopy, LinkDraft, Notice, Session,
    UnreadableEntry,
};
use crate::web::browser::{dom, files};
use crate::web::context::{Screen, use_dispatch};
use crate::web::design::{Button, Fold};
use crate::web::text;
use crate::wording::notices::differences;
use yew::prelude::*;

#[derive(Clone, Copy)]
enum Tone {
    Plain,
    LinkCopy,
    /// Floats in a corner, so that it moves nothing.
    Toast,
    Problem,
    ProblemToast,
}

fn banner(tone: Tone, text: &str, buttons: Html) -> Html {
    let (class, role) = match tone {
        Tone::Plain => ("banner", "status"),
        Tone::LinkCopy => ("banner link-banner", "status"),
        Tone::Toast => ("banner toast", "status"),
        Tone::Problem => ("banner problem", "alert"),
        Tone::ProblemToast => ("banner toast problem", "alert"),
    };
    html! { <div {class} {role}><p>{ text }</p>{ buttons }</div> }
}

pub fn notice(notice: &Notice, screen: &Screen) -> Html {
    let (tone, choices) = match notice {
        Notice::CopyByHand(text) => (Tone::Plain, html! { <code class="whole">{ text }</code> }),
        Notice::LongLink(_) => (
            Tone::Plain,
            html! { <>{ shorter_links::view(screen) }<DownloadWork /></> },
        ),
        Notice::NoLink(_) => (Tone::Plain, html! { <DownloadWork /> }),
        Notice::NewRelease => (
            Tone::Plain,
            html! { <Button text="Reload" onpress={|()| dom::reload()} /> },
        ),
        Notice::BuildUpdated { id, .. } => (
            Tone::Plain,
            html! { <Button text="See it as it was saved" action={Action::from(BuildAction::OpenAsSaved(id.clone()))} /> },
        ),
        Notice::LinkRefused(_) => (Tone::Problem, Html::default()),
        Notice::EditRefused(_)
        | Notice::ImportRefused(_)
        | Notice::PartMissing
        | Notice::PictureNotCopied => (Tone::ProblemToast, Html::default()),
        _ => (Tone::Toast, Html::default()),
    };
    let dismiss = html! { <Button text="Dismiss" class="quiet" action={Action::Notify(None)} /> };
    banner(
        tone,
        &notice.to_string(),
        html! { <>{ choices }{ dismiss }</> },
    )
}

/// Saves what is on screen as a file of one build.
#[component]
fn DownloadWork() -> Html {
    let dispatch = use_dispatch();
    let download = move |()| {
        let scenario = dispatch.peek(|session| session.shown().scenario());
        let name = scenario.document.game.rules.name.to_string();
        files::download(
            "breakeven-build.json",
            &saved::write(&[Build { name, scenario }]),
        );
    };
    html! { <Button text="Download a file" onpress={download} /> }
}

pub fn loading() -> Html {
    banner(Tone::Toast, "Loading…", Html::default())
}

pub fn part_missing(onretry: Callback<()>) -> Html {
    let retry = html! { <Button text="Try again" onpress={onretry} /> };
    banner(Tone::Problem, &Notice::PartMissing.to_string(), retry)
}

pub fn unsaved() -> Html {
    const TEXT: &str = "Not saved: this browser's storage is blocked or full, so your changes last only as long as \
        this tab. To keep them, download a file, or back up everything under Builds.";
    banner(Tone::Plain, TEXT, html! { <DownloadWork /> })
}

/// How a link's calculator relates to the player's own.
#[derive(PartialEq)]
enum CalculatorMatch {
    /// The link has a built-in game, a formula with no title, or the same calculator that the player has.
    Same,
    New,
    OtherVersion(CarriedOver),
}

impl CalculatorMatch {
    fn of(session: &Session) -> Self {
        let work = &session.shown().resolved;
        let rules = &work.model.rules;
        match session.own_version() {
            Some(own) if own.game.rules != *rules => {
                Self::OtherVersion(CarriedOver::between(own, work))
            }
            None if custom::title(rules).is_some() => Self::New,
            _ => Self::Same,
        }
    }
}

/// The banner above a copy from a link. `onsave` is called when the copy is saved as a build.
pub fn copy(copy: &LinkCopy, session: &Session, onsave: Callback<()>) -> Html {
    let calculator = &CalculatorMatch::of(session);
    if let CalculatorMatch::OtherVersion(carried_over) = calculator
        && copy.has_own_numbers
    {
        let text = format!(
            "This looks like another version of your calculator. {} Until you keep it, yours is untouched.",
            carried_over.to_message()
        );
        let buttons = html! {
            <>
                <Button text="Keep this version" class="primary" action={Action::AdoptCopy} />
                <Button text="Keep both" action={Action::from(CalculatorAction::KeepBoth)} />
                <Button text="Back to my version" action={Action::OpenOwnWork} />
            </>
        };
        return banner(Tone::Plain, &text, buttons);
    }
    let mut text = String::from(match copy.is_own_address {
        true => {
            "You are looking at a copy from a link to your own work, as it was then. You have changed it since."
        }
        false => "You are looking at a copy from a link. Your own work is untouched.",
    });
    if copy.items_left_out > 0 {
        text += &format!(
            " The link had no room for {} of the inventory.",
            text::count(copy.items_left_out, "piece")
        );
    }
    let tool = session.shown().tool();
    let has_question = tool.id == ToolId::COMPARE || tool.map.is_some();
    if copy.is_edited {
        text += " Your edits to it are saved as a draft.";
    }
    let buttons = html! {
        <>
            if has_question && !copy.is_own_address {
                <Button text="Ask this with my numbers" class="primary" action={Action::AskOfOwnWork} />
            }
            <Button text="Save as a build"
                action={Action::from(BuildAction::Save("From a link".into()))} onpress={onsave} />
            if *calculator == CalculatorMatch::New {
                <Button text="Keep this calculator" class="primary" action={Action::AdoptCopy} />
            } else {
                <Button text="Make it my work" action={Action::AdoptCopy} />
            }
            if let CalculatorMatch::OtherVersion(_) = calculator {
                <Button text="Use this version with my numbers" action={Action::from(CalculatorAction::UpdateFromCopy)} />
            }
            if copy.is_own_address {
                <Button text="Open my newer work" class="primary" action={Action::OpenOwnWork} />
            } else {
                <Button text="Back to my work" action={Action::OpenOwnWork} />
            }
        </>
    };
    banner(Tone::LinkCopy, &text, buttons)
}

/// The newest draft, and the others under a fold.
pub fn hidden_drafts(drafts: &[LinkDraft], work: &Resolved) -> Html {
    let offer = |LinkDraft { copy, scenario }: &LinkDraft| {
        let text = format!(
            "You have a draft of a link that you edited. {}.",
            differences(&scenario.document, work)
        );
        let buttons = html! {
            <>
                <Button text="Open the copy" action={Action::OpenCopy(copy.id.clone())} />
                <Button text="Discard the copy" action={Action::DiscardCopy(copy.id.clone())} />
            </>
        };
        html! { <key={copy.id.0.as_str()}>{ banner(Tone::Plain, &text, buttons) }</> }
    };
    let Some((newest, older)) = drafts.split_first() else {
        return Html::default();
    };
    html! {
        <>
            { offer(newest) }
            if !older.is_empty() {
                <Fold title={text::count(older.len(), "older draft")}>{ for older.iter().map(offer) }</Fold>
            }
        </>
    }
}

pub fn unreadable_entry(entry: &UnreadableEntry) -> Html {
    const TEXT: &str = "Some saved data could not be read. It is damaged or from a newer version, and has been kept.";
    let UnreadableEntry { key, text } = entry.clone();
    let delete = Action::from(BuildAction::DeleteUnreadableEntry(key.clone()));
    let download = move |()| files::download(&format!("{key}.json"), &text);
    let buttons = html! { <><Button text="Download it" onpress={download} /><Button text="Delete it" action={delete} /></> };
    banner(Tone::Problem, TEXT, buttons)
}

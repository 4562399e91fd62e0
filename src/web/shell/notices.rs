//! The banners at the top of the page.

use crate::formats::saved::{self, Build};
use crate::session::{Action, BuildAction, CopyId, Leftover, LinkCopy, Notice, share};
use crate::text;
use crate::web::browser::{dom, files};
use crate::web::context::use_dispatch;
use crate::web::forms::Button;
use crate::web::tools::{Search, sharing};
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tone {
    #[default]
    Plain,
    /// Floats in a corner, so that it moves nothing.
    Passing,
    Problem,
    PassingProblem,
}

#[derive(PartialEq, Properties)]
struct BannerProps {
    #[prop_or_default]
    tone: Tone,
    text: AttrValue,
    children: Html,
}

#[component]
fn Banner(
    BannerProps {
        tone,
        text,
        children,
    }: &BannerProps,
) -> Html {
    let (class, role) = match tone {
        Tone::Plain => ("banner", "status"),
        Tone::Passing => ("banner toast", "status"),
        Tone::Problem => ("banner problem", "alert"),
        Tone::PassingProblem => ("banner toast problem", "alert"),
    };
    html! { <div {class} {role}><p>{ text }</p>{ children.clone() }</div> }
}

#[derive(PartialEq, Properties)]
pub struct NoticeBannerProps {
    pub notice: Notice,
    pub search: Search,
}

#[component]
pub fn NoticeBanner(NoticeBannerProps { notice, search }: &NoticeBannerProps) -> Html {
    let (tone, choices) = match notice {
        Notice::CopyByHand(text) => (Tone::Plain, html! { <code class="whole">{ text }</code> }),
        Notice::LongLink(_) => (
            Tone::Plain,
            html! { <><ShorterLinks search={search.clone()} /><DownloadWork /></> },
        ),
        Notice::NoLink(_) => (Tone::Plain, html! { <DownloadWork /> }),
        Notice::NewRelease => (
            Tone::Plain,
            html! { <Button text="Reload" onpress={|()| dom::reload()} /> },
        ),
        Notice::LinkRefused(_) => (Tone::Problem, Html::default()),
        Notice::EditRefused(_) | Notice::ImportRefused(_) => {
            (Tone::PassingProblem, Html::default())
        }
        _ => (Tone::Passing, Html::default()),
    };
    html! {
        <Banner {tone} text={notice.to_string()}>
            { choices }
            <Button text="Dismiss" class="quiet" action={Action::Notify(None)} />
        </Banner>
    }
}

#[derive(PartialEq, Properties)]
struct ShorterLinksProps {
    search: Search,
}

#[component]
fn ShorterLinks(ShorterLinksProps { search }: &ShorterLinksProps) -> Html {
    let dispatch = use_dispatch();
    let winners = search.winning_items();
    let has_items = dispatch.peek(|session| !session.work().document().inventory.items.is_empty());
    let trimmed_text = match winners.is_empty() {
        true => "Copy one with only worn pieces",
        false => "Copy one with only worn and winning pieces",
    };
    let copy_whole = {
        let dispatch = dispatch.clone();
        move |()| sharing::copy_long_link(&dispatch, dispatch.peek(sharing::whole_link))
    };
    let bulk = dispatch.peek(|session| Some(session.work().resolved.guide().bulk.as_ref()?.name));
    let copy_light = {
        let dispatch = dispatch.clone();
        move |()| {
            let link = dispatch
                .peek(|session| share::light_link(&session.work().resolved, session.work().tool()));
            sharing::copy_long_link(&dispatch, link);
        }
    };
    let copy_trimmed = move |()| {
        let link = dispatch.peek(|session| {
            share::trimmed_link(&session.work().resolved, session.work().tool(), &winners)
        });
        sharing::copy_long_link(&dispatch, link);
    };
    html! {
        <>
            <Button text="Copy the long link" onpress={copy_whole} />
            if let Some(bulk) = bulk {
                <Button text={format!("Copy a short one, with the totals but without the {bulk}")}
                    onpress={copy_light} />
            } else {
                <Button text={trimmed_text} disabled={!has_items} onpress={copy_trimmed} />
            }
        </>
    }
}

/// Saves what is on screen as a file of one build.
#[component]
fn DownloadWork() -> Html {
    let dispatch = use_dispatch();
    let download = move |()| {
        let scenario = dispatch.peek(|session| session.work().scenario());
        let name = scenario.document.game.rules.name.clone();
        files::download(
            "breakeven-build.json",
            &saved::write(&[Build { name, scenario }]),
        );
    };
    html! { <Button text="Download a file" onpress={download} /> }
}

#[component]
pub fn UnsavedBanner() -> Html {
    const TEXT: &str = "Not saved: this browser's storage is blocked or full, so your changes last only as long as \
        this tab. To keep them, download a file, and export your builds.";
    html! { <Banner text={TEXT}><DownloadWork /></Banner> }
}

#[derive(PartialEq, Properties)]
pub struct CopyBannerProps {
    pub copy: LinkCopy,
    pub onsave: Callback<()>,
}

#[component]
pub fn CopyBanner(CopyBannerProps { copy, onsave }: &CopyBannerProps) -> Html {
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
    if copy.is_edited {
        text += " Your edits to this copy last only as long as this tab.";
    }
    html! {
        <Banner {text}>
            <Button text="Save as a build"
                action={Action::from(BuildAction::Save("From a link".into()))} onpress={onsave} />
            <Button text="Make it my work" action={Action::AdoptCopy} />
            if copy.is_own_address {
                <Button text="Open my newer work" class="primary" action={Action::OpenOwnWork} />
            } else {
                <Button text="Back to my work" action={Action::OpenOwnWork} />
            }
        </Banner>
    }
}

#[derive(PartialEq, Properties)]
pub struct HiddenCopyProps {
    pub id: CopyId,
}

#[component]
pub fn HiddenCopy(HiddenCopyProps { id }: &HiddenCopyProps) -> Html {
    html! {
        <Banner text="This tab also keeps a copy that you edited, apart from your own work.">
            <Button text="Open the copy" action={Action::OpenCopy(id.clone())} />
            <Button text="Discard the copy" action={Action::DiscardCopy(id.clone())} />
        </Banner>
    }
}

#[derive(PartialEq, Properties)]
pub struct LeftoverBannerProps {
    pub leftover: Leftover,
}

#[component]
pub fn LeftoverBanner(LeftoverBannerProps { leftover }: &LeftoverBannerProps) -> Html {
    let key = &leftover.key;
    let delete = html! { <Button text="Delete it" action={Action::from(BuildAction::DeleteLeftover(key.clone()))} /> };
    if let Some(build) = &leftover.build {
        let game = &build.scenario.document.game.rules.name;
        return html! {
            <Banner text={format!("An older version of Breakeven saved other work on {game}. Yours is untouched.")}>
                <Button text="Keep it as a build"
                    action={Action::from(BuildAction::KeepLeftover(key.clone()))} />
                { delete }
            </Banner>
        };
    }
    let download = {
        let Leftover { key, text, .. } = leftover.clone();
        move |()| files::download(&format!("{}.json", key.spelled()), &text)
    };
    html! {
        <Banner tone={Tone::Problem}
            text="Some saved data could not be read. It is damaged or from a newer version, and has been kept.">
            <Button text="Download it" onpress={download} />
            { delete }
        </Banner>
    }
}

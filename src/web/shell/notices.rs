//! The banners at the top of the page.

use crate::formats::saved::{self, Build};
use crate::games::custom;
use crate::session::{
    Action, BuildAction, CalculatorAction, CarriedOver, CopyId, Leftover, LinkCopy, Notice,
    Session, share,
};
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
        Notice::EditRefused(_) | Notice::ImportRefused(_) | Notice::PartMissing => {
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
        this tab. To keep them, download a file, or back up everything under Builds.";
    html! { <Banner text={TEXT}><DownloadWork /></Banner> }
}

/// How a link's calculator stands to the player's own.
#[derive(PartialEq)]
pub enum Kinship {
    /// It is a built-in game, a formula with no title, or the very calculator that the player has.
    Plain,
    New,
    OtherVersion {
        text: String,
        carried_over: CarriedOver,
    },
}

impl Kinship {
    pub fn of(session: &Session) -> Self {
        let work = &session.work().resolved;
        let rules = &work.model.rules;
        match (session.namesake(), &rules.source) {
            (Some(own), Some(text)) if own.game.rules != *rules => Self::OtherVersion {
                text: text.clone(),
                carried_over: CarriedOver::between(own, work),
            },
            (None, _) if custom::title(rules).is_some() => Self::New,
            _ => Self::Plain,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyBannerProps {
    pub copy: LinkCopy,
    pub kinship: Kinship,
    pub onsave: Callback<()>,
}

#[component]
pub fn CopyBanner(
    CopyBannerProps {
        copy,
        kinship,
        onsave,
    }: &CopyBannerProps,
) -> Html {
    if let Kinship::OtherVersion { carried_over, .. } = kinship
        && copy.has_own_numbers
    {
        let text = format!(
            "This link has another version of your calculator. {carried_over} Until you keep it, yours is untouched."
        );
        return html! {
            <Banner {text}>
                <Button text="Keep this version" class="primary" action={Action::AdoptCopy} />
                <Button text="Back to my version" action={Action::OpenOwnWork} />
            </Banner>
        };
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
    if copy.is_edited {
        text += " Your edits to this copy last only as long as this tab.";
    }
    html! {
        <Banner {text}>
            <Button text="Save as a build"
                action={Action::from(BuildAction::Save("From a link".into()))} onpress={onsave} />
            if *kinship == Kinship::New {
                <Button text="Keep this calculator" class="primary" action={Action::AdoptCopy} />
            } else {
                <Button text="Make it my work" action={Action::AdoptCopy} />
            }
            if let Kinship::OtherVersion { text, .. } = kinship {
                <Button text="Use this version with my numbers" action={Action::from(CalculatorAction::Read(text.clone()))} />
            }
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

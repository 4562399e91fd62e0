//! The overview card on the page. Its height does not depend on the numbers, since the form is below it.

use super::part::{OverviewPart, PartLayout};
use super::picture::CardPicture;
use crate::analysis::Estimate;
use crate::message::{Message, message};
use crate::model::Resolved;
use crate::session::Action;
use crate::text;
use crate::web::browser::files;
use crate::web::charts::begin_picture_copy;
use crate::web::context::{Library, use_dispatch, use_library};
use crate::web::design::{Button, SAMPLE_TITLE, icons, note};
use crate::web::tools::character::example::{ExampleBanner, samples_left};
use crate::web::tools::character::results::MainFigure;
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OverviewCardProps {
    pub work: Rc<Resolved>,
    pub parts: Vec<OverviewPart>,
    /// Replaces the remark under the first figure, while that figure is exact.
    #[prop_or_default]
    pub headline_remark: Option<Message>,
    /// Only the picture has this part, since on the page the form is right below the card.
    #[prop_or_default]
    pub form_summary: Option<OverviewPart>,
}

#[component]
pub fn OverviewCard(props: &OverviewCardProps) -> Html {
    let OverviewCardProps { work, parts, .. } = props;
    let dispatch = use_dispatch();
    let library = use_library();
    let [title, subtitle] = titles(work, &library);
    let mut figures = MainFigure::all(work);
    if let Some((first, remark)) = figures.first_mut().zip(props.headline_remark.clone())
        && first.estimate == Estimate::Exact
    {
        first.remark = remark;
    }
    let picture = Rc::new(CardPicture {
        title: Message::dots([&title, &subtitle]),
        figures: figures.clone(),
        parts: props.form_summary.iter().chain(parts).cloned().collect(),
        footer: footer(work, parts),
    });
    let is_blank = figures.iter().all(MainFigure::is_request)
        && parts.iter().all(|part| part.entries.is_empty());
    // On a phone, a new character's form comes before its empty card. That lasts, so that no box moves as it is filled in.
    let is_new = use_memo(library.save_slot.clone(), |_| Cell::new(false));
    is_new.set(is_new.get() || is_blank && work.model.has_unmade_choice());
    let copy = {
        let picture = picture.clone();
        move |()| begin_picture_copy(&dispatch).finish(&picture.svg())
    };
    let save = move |()| {
        let name = text::slug(&picture.title.to_string()).replace('_', "-");
        files::download_as_png(&format!("breakeven-{name}.png"), &picture.svg());
    };
    let (lists, grids): (Vec<_>, Vec<_>) = parts
        .iter()
        .partition(|part| matches!(part.layout, PartLayout::Rows(_)));
    html! {
        <section class={classes!("card", "overview", is_new.get().then_some("is-new"))} aria-label={message!("overview-label")}>
            <ExampleBanner {work} />
            <div class="overview-head">
                <h2>{ title }</h2>
                <p>{ subtitle }</p>
                <Button text={message!("overview-copy")} icon={icons::LuCopy} class="quiet" disabled={is_blank} onpress={copy} />
                <Button text={message!("overview-save")} icon={icons::LuDownload} class="quiet" disabled={is_blank} onpress={save} />
            </div>
            <div class="overview-body">
                <div class="overview-figures">{ for figures.iter().map(MainFigure::view) }</div>
                { for grids.into_iter().map(part) }
                if !lists.is_empty() {
                    <div class="lines">{ for lists.into_iter().map(part) }</div>
                }
            </div>
        </section>
    }
}

/// The character's name, and the game's summary of it or else the game's name.
fn titles(work: &Resolved, library: &Library) -> [Message; 2] {
    let summary = work
        .game()
        .adviser
        .summary(&work.model, &work.fitted.provenance);
    let title = match (&library.character_name, library.character_number) {
        (Some(name), _) => Message::verbatim(name),
        _ if work.fitted.is_all_example() => message!("overview-example"),
        (_, Some(number)) if summary.is_empty() => message!("character-numbered", number),
        _ => message!("overview-unnamed"),
    };
    match summary.is_empty() {
        true => [title, work.model.rules.name.clone()],
        false => [title, summary],
    }
}

/// The picture travels without the page, so it says by itself which values are samples.
fn footer(work: &Resolved, parts: &[OverviewPart]) -> Message {
    let samples = match work.fitted.is_all_example() {
        true => Some(message!("overview-all-samples")),
        false => samples_left(work),
    };
    let guessed = parts
        .iter()
        .flat_map(|part| &part.entries)
        .filter(|entry| entry.is_sample)
        .count();
    let guessed = (guessed > 0).then(|| message!("overview-guessed-items", count = guessed));
    Message::sentences([
        samples,
        guessed,
        Some(message!("overview-credit", game = work.model.rules.name)),
    ])
}

fn part(part: &OverviewPart) -> Html {
    let (class, reserved_rows) = match part.layout {
        PartLayout::Tiles => ("tiles", 0),
        PartLayout::WideTiles => ("tiles wide", 0),
        PartLayout::Rows(count) => ("rows", count),
    };
    html! {
        <div class="overview-part">
            <h3>
                if let Some(tool) = &part.tool {
                    <Button text={&part.title} icon={icons::LuChevronRight} class="link" action={Action::OpenTool(tool.clone())} />
                } else {
                    { &part.title }
                }
            </h3>
            <div class={classes!("entries", part.is_outdated.then_some("is-outdated"))} data-rows={reserved_rows.to_string()}>
                if part.entries.is_empty() {
                    { note(&part.invitation) }
                } else {
                    <ul {class} aria-label={&part.title}>
                        for entry in &part.entries {
                            <li class={classes!(entry.class.clone(), entry.is_sample.then_some("example"))} title={entry.is_sample.then(|| SAMPLE_TITLE.to_string())}>
                                <span>{ &entry.label }</span>{ " " }<b>{ &entry.value }</b>
                            </li>
                        }
                    </ul>
                }
            </div>
        </div>
    }
}

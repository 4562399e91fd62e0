//! The chips for a game's ready-made comparisons.

use crate::analysis::initial_preset;
use crate::message::message;
use crate::model::{MapKind, MapPreset, Preset, Resolved};
use crate::session::{Action, QuestionEdit};
use crate::web::context::use_dispatch;
use crate::web::design::{Button, Chip};
use crate::web::tools::maps::axes::is_showing;
use yew::prelude::*;

/// The presets of each question. They share a map, and differ in their amounts.
fn by_question(work: &Resolved) -> impl Iterator<Item = &[Preset]> {
    let all = &work.page_setup().comparisons;
    all.chunk_by(|first, second| first.map == second.map)
}

/// The presets of the question that the options are about. There are none if the options are about other stats.
pub fn open(work: &Resolved) -> &[Preset] {
    let options = work.options();
    let has_stats =
        |presets: &&[Preset]| presets.iter().any(|preset| preset.has_stats_of(&options));
    let matching = || by_question(work).filter(has_stats);
    matching()
        .find(|presets| is_showing(work, MapKind::Comparison, &presets[0].map))
        .or_else(|| matching().next())
        .unwrap_or_default()
}

/// A chip for each question.
pub fn questions(work: &Resolved, open: &[Preset]) -> Html {
    html! {
        for presets in by_question(work) {
            <QuestionChip map={presets[0].map.clone()} is_pressed={open == presets} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct QuestionChipProps {
    map: MapPreset,
    is_pressed: bool,
}

#[component]
fn QuestionChip(QuestionChipProps { map, is_pressed }: &QuestionChipProps) -> Html {
    let dispatch = use_dispatch();
    let ask = {
        let (map, is_pressed) = (map.clone(), *is_pressed);
        move |()| {
            // A preset replaces even options that took effort, and the page then offers to bring them back.
            let replacement = dispatch.peek(|session| {
                let work = &session.shown().resolved;
                let must_replace = !is_pressed && work.fitted.question.has_elaborate_options();
                must_replace.then(|| initial_preset(work, &map))?
            });
            dispatch.send(match replacement {
                Some(preset) => QuestionEdit::Preset(preset),
                None => QuestionEdit::OpenMap(map.clone()),
            });
        }
    };
    html! { <Button text={&map.name} is_pressed={*is_pressed} onpress={ask} /> }
}

/// A chip for each of the open question's pairs of amounts, unless it has only the pair on screen.
pub fn amounts(work: &Resolved, open: &[Preset]) -> Html {
    let options = work.options();
    let offered = match open {
        [only] if only.options() == options => &[],
        _ => open,
    };
    html! {
        <div class="chips small" role="group" aria-label={message!("compare-usual-amounts")}>
            for preset in offered {
                <Chip text={message!("compare-amounts", a = preset.a.amount, b = preset.b.amount)}
                    is_pressed={preset.options() == options}
                    action={Action::from(QuestionEdit::Preset(preset.clone()))} />
            }
        </div>
    }
}

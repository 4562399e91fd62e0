//! The two maps that need no comparison: an output itself, and winning against losing.

use super::document_map::{DocumentMap, MapMarker};
use super::map_settings::MapSettings;
use crate::analysis::{Advice, Plot, Winner};
use crate::message::message;
use crate::model::{MapKind, MapPreset, Resolved};
use crate::session::{Action, AxesEdit, QuestionEdit};
use crate::web::context::{Screen, use_answer_context};
use crate::web::design::Chip;
use crate::web::tools::IfAnswerable;
use crate::web::tools::character::results::main_result;
use crate::web::tools::verdict::Verdict;
use crate::wording::estimates;
use crate::wording::verdict::{outcome_counterexample, outcome_name, places};
use yew::prelude::*;

pub fn is_showing(work: &Resolved, kind: MapKind, preset: &MapPreset) -> bool {
    work.axes(kind)
        .is_some_and(|axes| axes.has_inputs_of(&preset.axes))
}

fn presets(work: &Resolved, kind: MapKind, presets: &[MapPreset]) -> Html {
    html! {
        if presets.len() > 1 {
            <div class="chips">
                for preset in presets {
                    <Chip text={preset.name.clone()} is_pressed={is_showing(work, kind, preset)}
                        action={Action::from(QuestionEdit::Axes(kind, AxesEdit::Replace(preset.axes.clone())))} />
                }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ResultMapProps {
    pub screen: Screen,
    #[prop_or_default]
    pub markers: Vec<MapMarker>,
}

/// The map of an output itself.
#[component]
pub fn ResultMap(ResultMapProps { screen, markers }: &ResultMapProps) -> Html {
    let work = &screen.work;
    let summary = format!("{}.", main_result(&work.model, work.output()));
    let plot = Plot::new(work, MapKind::Result).map(|plot| {
        markers
            .iter()
            .fold(plot, |plot, other| plot.showing(&other.model))
    });
    html! {
        <>
            { presets(work, MapKind::Result, &work.page_setup().result_maps) }
            <DocumentMap screen={screen.clone()} {plot} {summary} markers={markers.clone()} />
            <MapSettings screen={screen.clone()} kind={MapKind::Result} />
        </>
    }
}

/// A map for everyone does not depend on the player, so it shows while their own answer still lacks something.
pub fn map_if_for_everyone(screen: &Screen, kind: MapKind) -> Option<Html> {
    let work = &screen.work;
    let settings = work.fitted.question.publication.of(kind);
    settings.is_for_everyone.then(|| {
        html! {
            <>
                <DocumentMap screen={screen.clone()} plot={Plot::new(work, kind)} summary="" />
                <MapSettings screen={screen.clone()} {kind} />
            </>
        }
    })
}

pub fn result_tool(screen: &Screen) -> Html {
    let headline = main_result(&screen.work.model, screen.work.output());
    html! {
        <IfAnswerable otherwise={map_if_for_everyone(screen, MapKind::Result)}>
            <Verdict {headline} detail="Each contour joins the stats that give the same result." preface="" />
            <ResultMap screen={screen.clone()} />
        </IfAnswerable>
    }
}

#[derive(PartialEq, Properties)]
pub struct OutcomeMapProps {
    pub screen: Screen,
    /// Replaces the default headline, which names the player's outcome.
    #[prop_or_default]
    pub headline: Option<AttrValue>,
    /// The text after the outcome's name in the default headline.
    #[prop_or(".")]
    pub ending: &'static str,
    #[prop_or_default]
    pub markers: Vec<MapMarker>,
}

/// The map of winning against losing, under its verdict.
#[component]
pub fn OutcomeMap(
    OutcomeMapProps {
        screen,
        headline,
        ending,
        markers,
    }: &OutcomeMapProps,
) -> Html {
    let context = use_answer_context();
    let work = &screen.work;
    let output = Plot::output_of(work, MapKind::Outcome).ok();
    let Some((outcome, output)) = work.page_setup().outcome.as_ref().zip(output) else {
        return Html::default();
    };
    let advice = Advice::on_sign(&work.model, output);
    let winner = advice
        .winner
        .unwrap_or_else(|| Winner::of(work.model.smooth(output, &work.model.values)));
    let assumptions = context.assumptions.for_sign(&work.model, output);
    let sentence = |winner| message!("outcome-sentence", outcome = outcome_name(outcome, winner));
    let counterexample = estimates::open_question(work, &advice, sentence).or_else(|| {
        Some(outcome_counterexample(
            work,
            outcome,
            winner,
            assumptions.counterexample.as_ref()?,
        ))
    });
    let side = outcome_name(outcome, winner);
    let headline = headline
        .clone()
        .unwrap_or_else(|| format!("{side}{ending}").into());
    let plot = Plot::new(work, MapKind::Outcome);
    let breakeven_points = plot
        .as_ref()
        .ok()
        .map(|plot| &plot.breakeven_points)
        .filter(|breakeven_points| !breakeven_points.is_empty());
    let detail = breakeven_points
        .map(|breakeven_points| format!("That changes {}.", places(breakeven_points)))
        .unwrap_or_default();
    let summary = format!("The colour is {}. {detail}", output.label.inline());
    html! {
        <>
            { presets(work, MapKind::Outcome, &outcome.maps) }
            <Verdict {headline} {detail} preface="" {assumptions} {counterexample} />
            <DocumentMap screen={screen.clone()} {plot} {summary} markers={markers.clone()} />
            <MapSettings screen={screen.clone()} kind={MapKind::Outcome} />
        </>
    }
}

//! The two maps that need no comparison: an output itself, and winning against losing.

use super::axes::is_showing;
use super::chart_head::chart_head;
use super::document_map::{DocumentMap, MapMarker};
use super::map_settings::MapSettings;
use crate::analysis::{Advice, Plot, Winner};
use crate::fault::Result;
use crate::message::{Message, message};
use crate::model::{MapKind, MapPreset, Resolved};
use crate::session::{Action, AxesEdit, QuestionEdit};
use crate::web::context::{Screen, use_answer_context};
use crate::web::design::{Card, Chip};
use crate::web::tools::answerable::IfAnswerable;
use crate::web::tools::character::results::main_result;
use crate::web::tools::verdict::Verdict;
use crate::wording::estimates;
use crate::wording::verdict::{outcome_counterexample, outcome_name, places};
use yew::prelude::*;

/// A chip for each of the ready-made maps, where there is a choice.
fn preset_chips(work: &Resolved, kind: MapKind, presets: &[MapPreset]) -> Html {
    html! {
        if presets.len() > 1 {
            for preset in presets {
                <Chip text={&preset.name} is_pressed={is_showing(work, kind, preset)}
                    action={Action::from(QuestionEdit::Axes(kind, AxesEdit::Replace(preset.axes.clone())))} />
            }
        }
    }
}

/// A card with the answer and its map, beside a card with the map's settings.
fn with_settings(screen: &Screen, kind: MapKind, answer: Html) -> Html {
    html! {
        <div class="map-with-settings">
            <Card class="map-card">{ answer }</Card>
            <Card title={message!("map-settings")} class="settings-card">
                <MapSettings screen={screen.clone()} {kind} />
            </Card>
        </div>
    }
}

/// The map of an output itself, wide enough to show the markers.
fn result_map(screen: &Screen, markers: &[MapMarker]) -> Html {
    let work = &screen.work;
    let result = main_result(&work.model, work.output());
    let plot = Plot::new(work, MapKind::Result).map(|plot| {
        markers
            .iter()
            .fold(plot, |plot, other| plot.showing(&other.model))
    });
    html! {
        <DocumentMap screen={screen.clone()} {plot} summary={message!("map-result-summary", result)}
            markers={markers.to_vec()} />
    }
}

#[derive(PartialEq, Properties)]
pub struct ResultMapProps {
    pub screen: Screen,
    #[prop_or_default]
    pub markers: Vec<MapMarker>,
}

/// The map of an output with its controls, for another tool to put in a card of its own.
#[component]
pub fn ResultMap(ResultMapProps { screen, markers }: &ResultMapProps) -> Html {
    let work = &screen.work;
    html! {
        <>
            <div class="chips">{ preset_chips(work, MapKind::Result, &work.page_setup().result_maps) }</div>
            { result_map(screen, markers) }
            <MapSettings screen={screen.clone()} kind={MapKind::Result} />
        </>
    }
}

/// A map for everyone does not depend on the player, so it shows while their own answer still lacks something.
pub fn map_if_for_everyone(screen: &Screen, kind: MapKind) -> Option<Html> {
    let work = &screen.work;
    let settings = work.fitted.question.publication.of(kind);
    settings.is_for_everyone.then(|| {
        let map = html! { <DocumentMap screen={screen.clone()} plot={Plot::new(work, kind)} /> };
        with_settings(screen, kind, map)
    })
}

pub fn result_tool(screen: &Screen) -> Html {
    let work = &screen.work;
    let chips = preset_chips(work, MapKind::Result, &work.page_setup().result_maps);
    let answer = html! {
        <>
            <Verdict headline={main_result(&work.model, work.output())} detail={message!("map-result-detail")} preface="" />
            { result_map(screen, &[]) }
        </>
    };
    html! {
        <>
            { chart_head(work, MapKind::Result, message!("map-result-promise"), chips) }
            <IfAnswerable otherwise={map_if_for_everyone(screen, MapKind::Result)}>
                { with_settings(screen, MapKind::Result, answer) }
            </IfAnswerable>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct OutcomeVerdictProps {
    pub screen: Screen,
    /// Replaces the default headline, which names the player's outcome.
    #[prop_or_default]
    pub headline: Option<AttrValue>,
    /// A sentence to put first under the headline.
    #[prop_or_default]
    pub remark: Message,
}

/// Whether the player wins or loses, and where that changes. It brings no card.
#[component]
pub fn OutcomeVerdict(props: &OutcomeVerdictProps) -> Html {
    let context = use_answer_context();
    let work = &props.screen.work;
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
        let found = assumptions.counterexample.as_ref()?;
        Some(outcome_counterexample(work, outcome, winner, found))
    });
    let headline = props.headline.clone().unwrap_or_else(|| {
        message!("outcome-headline", outcome = outcome_name(outcome, winner)).into()
    });
    let change = where_outcome_changes(&Plot::new(work, MapKind::Outcome));
    let detail = Message::sentences([&props.remark, &change]);
    html! { <Verdict {headline} {detail} preface="" {assumptions} {counterexample} /> }
}

/// Empty if the outcome is the same all along both axes.
fn where_outcome_changes(plot: &Result<Plot>) -> Message {
    let places = places(plot.iter().flat_map(|plot| &plot.breakeven_points));
    match places.is_empty() {
        true => Message::default(),
        false => message!("outcome-changes", places),
    }
}

fn outcome_map(screen: &Screen, markers: &[MapMarker]) -> Html {
    let plot = Plot::new(&screen.work, MapKind::Outcome);
    let colour =
        (plot.as_ref().ok()).map(|plot| message!("map-colour-shows", output = plot.output.label));
    let summary = Message::sentences([colour, Some(where_outcome_changes(&plot))]);
    html! { <DocumentMap screen={screen.clone()} {plot} {summary} markers={markers.to_vec()} /> }
}

fn outcome_chips(work: &Resolved) -> Html {
    let outcome = work.page_setup().outcome.as_ref();
    let maps = outcome.map_or(&[][..], |outcome| &outcome.maps);
    preset_chips(work, MapKind::Outcome, maps)
}

#[derive(PartialEq, Properties)]
pub struct OutcomeMapProps {
    pub screen: Screen,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub markers: Vec<MapMarker>,
    /// Shown above the map.
    #[prop_or_default]
    pub children: Html,
}

/// A card with the map of winning against losing and its settings, without a verdict.
#[component]
pub fn OutcomeMap(props: &OutcomeMapProps) -> Html {
    let screen = &props.screen;
    html! {
        <Card title={props.title.clone()} class="map-card">
            { props.children.clone() }
            <div class="chips">{ outcome_chips(&screen.work) }</div>
            { outcome_map(screen, &props.markers) }
            <MapSettings screen={screen.clone()} kind={MapKind::Outcome} />
        </Card>
    }
}

/// The mode of Compare that shows whether an output is above zero.
pub fn outcome_tool(screen: &Screen) -> Html {
    let work = &screen.work;
    let answer =
        html! { <><OutcomeVerdict screen={screen.clone()} />{ outcome_map(screen, &[]) }</> };
    html! {
        <>
            { chart_head(work, MapKind::Outcome, message!("map-outcome-promise"), outcome_chips(work)) }
            { with_settings(screen, MapKind::Outcome, answer) }
        </>
    }
}

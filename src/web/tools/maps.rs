//! What the maps share, and the two that need no comparison: an output itself, and winning against losing.

use super::axes::MapSettings;
use super::results::main_result;
use super::verdict::Verdict;
use crate::analysis::{Plot, Winner};
use crate::fault::Result;
use crate::model::{MapKind, MapPreset, Model, Resolved};
use crate::session::{Action, AxesEdit, QuestionEdit};
use crate::text::{self, mid_sentence};
use crate::web::charts::{MapChart, MapSpec};
use crate::web::context::{Compared, Screen, ScreenProps};
use crate::web::forms::{Chip, Problem};
use crate::wording::verdict::places;
use std::rc::Rc;
use yew::prelude::*;

/// Someone besides the player to put on a map.
#[derive(Clone, PartialEq)]
pub struct Marked {
    pub name: String,
    pub model: Rc<Model>,
}

#[derive(PartialEq, Properties)]
pub struct MapOrProblemProps {
    pub plot: Result<Plot>,
    #[prop_or_default]
    pub regions: [String; 3],
    /// What the map says.
    pub summary: AttrValue,
    #[prop_or_default]
    pub marked: Vec<Marked>,
}

/// A map with the compared builds on it, or why it cannot be drawn.
#[component]
pub fn MapOrProblem(
    MapOrProblemProps {
        plot,
        regions,
        summary,
        marked,
    }: &MapOrProblemProps,
) -> Html {
    let compared: Compared = use_context().unwrap_or_default();
    let plot = match plot {
        Ok(plot) => plot,
        Err(fault) => return html! { <Problem text={fault.to_string()} /> },
    };
    let mut spec = MapSpec::new(plot.clone(), regions.clone());
    for build in compared.iter() {
        spec.mark(&build.name, &build.work.model);
    }
    for other in marked {
        spec.mark(&other.name, &other.model);
    }
    let [x, y] =
        [&plot.axes.x, &plot.axes.y].map(|axis| mid_sentence(&plot.model.title(&axis.input)));
    html! { <MapChart spec={Rc::new(spec)} title={format!("{summary} Mapped over {x} and {y}.")} /> }
}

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
    pub marked: Vec<Marked>,
}

/// The map of an output itself.
#[component]
pub fn ResultMap(ResultMapProps { screen, marked }: &ResultMapProps) -> Html {
    let work = &screen.work;
    let output = work.output();
    let summary = format!(
        "{}, which is {} for you.",
        output.label,
        text::result(work.model.displayed[output.node])
    );
    html! {
        <>
            { presets(work, MapKind::Result, &work.guide().result_maps) }
            <MapOrProblem plot={Plot::new(work, MapKind::Result)} {summary} marked={marked.clone()} />
            <MapSettings screen={screen.clone()} kind={MapKind::Result} />
        </>
    }
}

#[component]
pub fn ResultTool(ScreenProps { screen }: &ScreenProps) -> Html {
    let headline = AttrValue::from(main_result(&screen.work.model, screen.work.output()));
    html! {
        <>
            <Verdict headline={&headline}
                detail="Each contour joins the stats that give the same result." summary={&headline} />
            <ResultMap screen={screen.clone()} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct OutcomeMapProps {
    pub screen: Screen,
    /// In place of the name of the player's side.
    #[prop_or_default]
    pub headline: Option<AttrValue>,
    /// What follows that name.
    #[prop_or(".")]
    pub ending: &'static str,
    #[prop_or_default]
    pub marked: Vec<Marked>,
}

/// The map of winning against losing, under its verdict.
#[component]
pub fn OutcomeMap(
    OutcomeMapProps {
        screen,
        headline,
        ending,
        marked,
    }: &OutcomeMapProps,
) -> Html {
    let work = &screen.work;
    let (Some(outcome), Ok(output)) = (
        &work.guide().outcome,
        Plot::output_of(work, MapKind::Outcome),
    ) else {
        return Html::default();
    };
    let side = match Winner::of(work.model.smooth(output, &work.model.values)) {
        Winner::A => &outcome.below,
        Winner::B => &outcome.above,
        Winner::Tie => &outcome.tie,
        Winner::Undefined => "No verdict",
    };
    let headline = headline
        .clone()
        .unwrap_or_else(|| format!("{side}{ending}").into());
    let plot = Plot::new(work, MapKind::Outcome);
    let flips = plot
        .as_ref()
        .ok()
        .map(|plot| &plot.flips)
        .filter(|flips| !flips.is_empty());
    let detail = flips
        .map(|flips| format!("That changes {}.", places(flips)))
        .unwrap_or_default();
    let summary = format!("{headline} {detail}");
    let described = format!("{summary} The colour is {}.", mid_sentence(&output.label));
    let regions = [&outcome.below, &outcome.above, &outcome.tie].map(String::clone);
    html! {
        <>
            { presets(work, MapKind::Outcome, &outcome.maps) }
            <Verdict {headline} {detail} {summary} />
            <MapOrProblem {plot} {regions} summary={described} marked={marked.clone()} />
            <MapSettings screen={screen.clone()} kind={MapKind::Outcome} />
        </>
    }
}

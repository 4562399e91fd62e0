//! One of a document's maps, titled and marked as the document asks.

use crate::analysis::Plot;
use crate::chart::Regions;
use crate::fault::Result;
use crate::message::{Message, message};
use crate::model::{MapKind, Model, Resolved};
use crate::web::charts::{MapChart, MapSpec};
use crate::web::context::{ComparedCharacters, Screen};
use crate::web::design::{Problem, note};
use crate::wording::caption;
use crate::wording::option_names::OptionNames;
use std::rc::Rc;
use yew::prelude::*;

/// A labelled point on a map, for a build or character other than the player's.
#[derive(Clone, PartialEq)]
pub struct MapMarker {
    pub name: String,
    pub model: Rc<Model>,
}

/// Where a map is shown.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Placement {
    #[default]
    Page,
    /// Embedded in another site, as its author made it.
    AuthorsEmbed,
    /// Embedded in another site, for the numbers that its reader has typed.
    ReadersEmbed,
}

#[derive(PartialEq, Properties)]
pub struct DocumentMapProps {
    pub screen: Screen,
    /// The plot for the player's own values.
    pub plot: Result<Plot>,
    /// A sentence on what the map shows for the player, used in its accessible description.
    #[prop_or_default]
    pub summary: AttrValue,
    #[prop_or_default]
    pub markers: Vec<MapMarker>,
    #[prop_or_default]
    pub placement: Placement,
}

/// The map, or why it cannot be drawn.
#[component]
pub fn DocumentMap(props: &DocumentMapProps) -> Html {
    let compared: ComparedCharacters = use_context().unwrap_or_default();
    let work = &props.screen.work;
    let plot = props.plot.clone().and_then(|plot| match props.placement {
        Placement::Page | Placement::AuthorsEmbed => plot.published(work),
        Placement::ReadersEmbed => Ok(plot),
    });
    let plot = match plot {
        Ok(plot) => plot,
        Err(fault) => return html! { <Problem text={fault.to_string()} /> },
    };
    let [x, y] = caption::axis_titles(&plot);
    let title = caption::title(&plot, work);
    let mut spec = spec(plot, work, props.placement);
    let is_personal = spec.plot.is_personal;
    if is_personal {
        for character in compared.iter() {
            spec.mark(&character.name, &character.work.model);
        }
        for other in &props.markers {
            spec.mark(&other.name, &other.model);
        }
    }
    if let Some(name) = spec.plot.stage_name.clone() {
        spec.mark(&name.to_string(), &spec.plot.model.clone());
    }
    let own_title = &work.fitted.question.publication.of(spec.plot.kind).title;
    let is_published = props.placement == Placement::AuthorsEmbed || !is_personal;
    let summary = match is_published {
        true => title.clone(),
        false => Message::verbatim(&props.summary),
    };
    let typical_values = (!is_published).then(|| note(caption::typical_values(&spec.plot)));
    let is_title_shown =
        is_published || props.placement != Placement::Page || !own_title.is_empty();
    html! {
        <>
            <MapChart description={message!("map-description", summary, x, y)}
                caption={is_published.then(|| AttrValue::from(caption::of_map(&spec.plot, work)))}
                {is_title_shown} {title} spec={Rc::new(spec)} />
            { typical_values }
        </>
    }
}

/// The map's specification without markers.
fn spec(plot: Plot, work: &Resolved, placement: Placement) -> MapSpec {
    let player = match placement {
        _ if work.fitted.is_all_example() => message!("map-marker-sample"),
        Placement::AuthorsEmbed => message!("map-marker-author"),
        Placement::Page | Placement::ReadersEmbed => message!("map-marker-you"),
    };
    let mut spec = MapSpec {
        regions: Regions::default(),
        options: Vec::new(),
        player: plot.is_personal.then(|| player.to_string()),
        markers: Vec::new(),
        plot,
    };
    match (spec.plot.kind, &work.page_setup().outcome) {
        (MapKind::Comparison, _) => {
            let names = OptionNames::under(&spec.plot.model, work.options());
            spec.regions = names.regions();
            spec.options = names
                .sides()
                .map(|side| names.full(side).to_string())
                .collect();
        }
        (MapKind::Outcome, Some(outcome)) => {
            spec.regions = Regions::of_sign(&outcome.below, &outcome.above, &outcome.tie);
            spec.player = spec
                .player
                .map(|player| outcome.marker.as_ref().map_or(player, ToString::to_string));
        }
        _ => {}
    }
    spec
}

//! The controls for showing a chart to others: for whom it is drawn, its title, and the code that embeds it.

use super::axes::MapProps;
use crate::analysis::{Plot, listed_fields};
use crate::chart::svg::escaped;
use crate::message::message;
use crate::model::{ChartKind, FieldId, MapKind, Stage};
use crate::session::{Action, ChartEdit, ControlId, Copied, QuestionEdit, share};
use crate::web::browser::dom;
use crate::web::context::{Screen, use_dispatch};
use crate::web::design::{Button, Chip, Fold, Labelled, Problem, icons, note};
use crate::web::forms::{BoxKind, TextBox, Typed};
use crate::web::tools::on_demand::on_demand;
use crate::web::tools::sharing;
use yew::prelude::*;

fn editing(kind: MapKind, edit: ChartEdit) -> Action {
    QuestionEdit::Chart(kind.into(), edit).into()
}

pub fn audience(screen: &Screen, kind: MapKind) -> Html {
    let is_for_everyone = screen
        .work
        .fitted
        .question
        .publication
        .of(kind)
        .is_for_everyone;
    html! {
        <div class="segmented" role="group" aria-label={message!("map-audience")}>
            for (text, is_on) in [(message!("map-for-me"), false), (message!("map-for-everyone"), true)] {
                <Chip {text} is_pressed={is_on == is_for_everyone}
                    action={editing(kind, ChartEdit::ForEveryone(is_on))} />
            }
        </div>
    }
}

/// The game's stages, and a box for each number that a chart for everyone assumes.
pub fn assumed_values(MapProps { screen, kind }: &MapProps) -> Html {
    let work = &screen.work;
    let chosen = &work.fitted.question.publication.of(*kind).stage;
    let stages = &work.page_setup().stages;
    let boxes = assumed_boxes(screen, *kind);
    html! {
        <>
            if !stages.is_empty() {
                <div class="chips small" role="group" aria-label={message!("publish-stage")}>
                    for Stage { id, name, .. } in stages {
                        <Chip text={name.clone()} is_pressed={chosen.as_ref() == Some(id)}
                            action={editing(*kind, ChartEdit::Stage(id.clone()))} />
                    }
                </div>
            }
            if !boxes.is_empty() {
                <h3>{ message!("publish-assumed") }</h3>
                <div class="fields">{ for boxes }</div>
                { note(message!("publish-assumed-note")) }
            }
            { note(message!("publish-link-note")) }
            if *kind == MapKind::Result && work.model.rules.gear.is_some() {
                { note(message!("publish-gear-link-note")) }
            }
        </>
    }
}

fn assumed_boxes(screen: &Screen, kind: MapKind) -> Vec<Html> {
    let work = &screen.work;
    let Ok(plot) = Plot::shown(work, kind) else {
        return Vec::new();
    };
    let listed = listed_fields(&plot, work);
    let control_id = |id: &FieldId| ControlId::Assumed(kind, id.clone());
    let numbers = plot
        .model
        .rules
        .fields
        .iter()
        .filter(|field| field.is_number());
    // Keep a box while the player types in it, even if its current value has no effect on the chart.
    let is_shown =
        |id: &&FieldId| listed.contains(id) || screen.pending_texts.of(&control_id(id)).is_some();
    let text_box = |id: &FieldId| {
        html! {
            <Labelled key={id.as_str()} title={plot.model.title(id)}>
                <TextBox name={format!("assumed.{id}")} typed={Typed::new(screen, control_id(id))} />
            </Labelled>
        }
    };
    numbers
        .map(|field| &field.id)
        .filter(is_shown)
        .map(text_box)
        .collect()
}

#[derive(Clone, PartialEq, Properties)]
struct ChartProps {
    screen: Screen,
    kind: ChartKind,
}

pub fn publishing(screen: &Screen, kind: ChartKind) -> Html {
    let view = on_demand!(general_tools, title_and_code: ChartProps = |chart| html! { <TitleAndCode ..chart.clone() /> });
    let chart = ChartProps {
        screen: screen.clone(),
        kind,
    };
    html! { <Fold title={message!("map-title-and-embed")}>{ view.show(&chart) }</Fold> }
}

#[component]
fn TitleAndCode(ChartProps { screen, kind }: &ChartProps) -> Html {
    let dispatch = use_dispatch();
    let work = &screen.work;
    let fragment = dispatch.peek(|session| share::embed_link(work, session.shown().tool()));
    let embedding = match fragment {
        Err(fault) => html! { <Problem text={fault.to_string()} /> },
        Ok(fragment) => {
            let code = iframe(
                &dom::link_to(&fragment),
                &work.fitted.question.publication.of(*kind).title,
            );
            html! {
                <>
                    <textarea name="embed" aria-label={message!("publish-embed-code")} readonly=true value={code.clone()} />
                    <Button text={message!("publish-copy-embed")} icon={icons::LuCode}
                        onpress={move |()| sharing::copy(&dispatch, code.clone(), Copied::Embed)} />
                    { note(message!("publish-embed-note")) }
                </>
            }
        }
    };
    html! {
        <>
            <Labelled title={message!("publish-title")}>
                <TextBox name="title" kind={BoxKind::Words} typed={Typed::new(screen, ControlId::Title(*kind))} />
            </Labelled>
            { embedding }
        </>
    }
}

fn iframe(url: &str, title: &str) -> String {
    let title = match title {
        "" => message!("publish-untitled").to_string(),
        own => own.to_string(),
    };
    format!(
        r#"<iframe src="{}" title="{}" width="800" height="840" style="border: 0; max-width: 100%" loading="lazy"></iframe>"#,
        escaped(url),
        escaped(&title),
    )
}

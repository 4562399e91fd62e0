//! The controls under a map: who it is for, its extra lines, and what it measures.

use super::{axes_editor, on_demand, publish};
use crate::model::{Extra, FieldId, MapKind, Model, OutputId, Resolved, Variation};
use crate::session::{Action, AxesEdit, QuestionEdit};
use crate::web::context::{Screen, WorkProps};
use crate::web::forms::{Chip, Fold, Labelled, Menu, MenuOption};
use yew::prelude::*;

/// The fields that the formula reads as numbers.
pub fn numeric_fields(model: &Model) -> Vec<FieldId> {
    let outputs: Vec<_> = model.graph.outputs().collect();
    let fields = model
        .rules
        .fields
        .iter()
        .zip(model.graph.inputs_of(&outputs, model.values.len()));
    fields
        .filter(|(_, is_read)| *is_read)
        .map(|(field, _)| field.id.clone())
        .collect()
}

/// An option for each of `ids`, and for the one that a link or an earlier choice left chosen if it is not among them.
pub fn field_options(
    model: &Model,
    ids: &[FieldId],
    chosen: Option<&FieldId>,
    choosing: &dyn Fn(FieldId) -> Action,
) -> Vec<MenuOption> {
    let listed = ids
        .iter()
        .chain(chosen.filter(|chosen| !ids.contains(chosen)));
    listed
        .map(|id| MenuOption::new(id.as_str(), &model.title(id), choosing(id.clone())))
        .collect()
}

/// A menu of what gains and searches measure, where there is a choice.
#[component]
pub fn Measure(WorkProps { work }: &WorkProps) -> Html {
    let measures = &work.guide().measures;
    let main = &work.model.rules.main_output;
    let chosen = work.fitted.question.output.as_ref();
    let ids = [main]
        .into_iter()
        .chain(measures)
        .chain(chosen.filter(|id| *id != main && !measures.contains(id)));
    let option = |id: &OutputId| {
        let step = work.model.output(id).ok()?;
        Some(MenuOption::new(
            id.as_str(),
            &step.label,
            QuestionEdit::Measure(id.clone()),
        ))
    };
    let options: Vec<MenuOption> = ids.filter_map(option).collect();
    html! {
        if options.len() > 1 {
            <Labelled title="Measure">
                <Menu name="output" label="Measure" {options} chosen={work.output().id.clone()} />
            </Labelled>
        }
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct MapProps {
    pub screen: Screen,
    pub kind: MapKind,
}

#[component]
pub fn MapSettings(map: &MapProps) -> Html {
    let MapProps { screen, kind } = map;
    html! {
        <>
            <div class="presets">
                { publish::audience(screen) }
                if *kind != MapKind::Result {
                    { variation_chips(&screen.work, *kind) }
                }
            </div>
            if screen.work.fitted.question.publication.is_for_everyone {
                { on_demand!(extras, assumed_values: MapProps = publish::assumed_values).show(map) }
            }
            <Fold title={if *kind == MapKind::Result { "Axes" } else { "Axes and extra lines" }}>
                { on_demand!(extras, edited_axes: MapProps = axes_editor::view).show(map) }
            </Fold>
            { publish::publishing(screen) }
        </>
    }
}

/// Each turns a game's own set of extra lines on or off.
fn variation_chips(work: &Resolved, kind: MapKind) -> Html {
    let chip = |variation: &Variation| {
        let is_pressed = work
            .axes(kind)
            .is_some_and(|axes| axes.extra == Extra::Preset(variation.id.clone()));
        let edit = match is_pressed {
            true => AxesEdit::NoExtraLines,
            false => AxesEdit::ExtraPreset(variation.id.clone()),
        };
        html! { <Chip text={variation.label.clone()} {is_pressed} action={editing(kind, edit)} /> }
    };
    html! {
        <div class="chips small" role="group" aria-label="Ready-made extra lines">
            { for work.guide().variations.iter().map(chip) }
        </div>
    }
}

pub fn editing(kind: MapKind, edit: AxesEdit) -> Action {
    QuestionEdit::Axes(kind, edit).into()
}

//! Menus of what a map's axes can be, and of what it measures.

use crate::formula::Step;
use crate::message::{Message, message};
use crate::model::{FieldId, MapKind, MapPreset, Model, OutputId, Resolved};
use crate::session::{Action, AxesEdit, QuestionEdit};
use crate::web::context::{Screen, WorkProps};
use crate::web::design::Labelled;
use crate::web::forms::{Menu, MenuOption};
use yew::prelude::*;

/// The fields that the formula reads as numbers.
pub fn numeric_fields(model: &Model) -> Vec<FieldId> {
    fields_read_by(model, &Vec::from_iter(model.graph.outputs()))
}

/// The fields that any of these outputs reads as a number.
pub fn fields_read_by(model: &Model, outputs: &[&Step]) -> Vec<FieldId> {
    let fields = model
        .rules
        .fields
        .iter()
        .zip(model.graph.inputs_of(outputs, model.values.len()));
    fields
        .filter(|(_, is_read)| *is_read)
        .map(|(field, _)| field.id.clone())
        .collect()
}

/// A menu option for each of `ids`. The chosen field is added if it is not among them, as can happen after opening a
/// link.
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
        .map(|id| MenuOption::new(id.as_str(), model.title(id), choosing(id.clone())))
        .collect()
}

/// A menu of what gains and searches measure, where there is a choice.
#[component]
pub fn Measure(WorkProps { work }: &WorkProps) -> Html {
    const TITLE: Message = message!("map-measure");
    let measures = &work.page_setup().measures;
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
            <Labelled title={TITLE}>
                <Menu name="output" label={TITLE} {options} chosen={work.output().id.clone()} />
            </Labelled>
        }
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct MapProps {
    pub screen: Screen,
    pub kind: MapKind,
}

pub fn is_showing(work: &Resolved, kind: MapKind, preset: &MapPreset) -> bool {
    work.axes(kind)
        .is_some_and(|axes| axes.has_inputs_of(&preset.axes))
}

pub fn editing(kind: MapKind, edit: AxesEdit) -> Action {
    QuestionEdit::Axes(kind, edit).into()
}

//! The controls under a map: its axes, its extra lines, and what it measures.

use super::publish::{self, Publish};
use crate::analysis::shown_axes;
use crate::model::{
    Axes, Direction, End, Extra, FieldId, MapKind, Model, OutputId, Resolved, Variation,
    VariationId,
};
use crate::session::{Action, AxesEdit, Entry, QuestionEdit};
use crate::web::context::{Screen, WorkProps};
use crate::web::forms::{
    BoxKind, Checkbox, Chip, Fold, Labelled, Menu, MenuOption, TextBox, Typed, note, warning,
};
use crate::wording::entries;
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

#[derive(PartialEq, Properties)]
pub struct MapProps {
    pub screen: Screen,
    pub kind: MapKind,
}

#[component]
pub fn MapSettings(MapProps { screen, kind }: &MapProps) -> Html {
    html! {
        <>
            <div class="presets">
                { publish::audience(screen) }
                if *kind != MapKind::Result {
                    { variation_chips(&screen.work, *kind) }
                }
            </div>
            { publish::assumed_values(screen, *kind).unwrap_or_default() }
            <Fold title={if *kind == MapKind::Result { "Axes" } else { "Axes and extra lines" }}>
                <AxesEditor screen={screen.clone()} kind={*kind} />
            </Fold>
            <Publish screen={screen.clone()} />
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

#[component]
fn AxesEditor(MapProps { screen, kind }: &MapProps) -> Html {
    let work = &screen.work;
    let has_own_output = *kind == MapKind::Outcome
        && work
            .guide()
            .outcome
            .as_ref()
            .is_some_and(|outcome| outcome.output.is_some());
    html! {
        <>
            if let Some(axes) = shown_axes(work, *kind) {
                for direction in Direction::BOTH {
                    { axis_row(screen, *kind, &axes, direction) }
                }
                if *kind != MapKind::Result {
                    { extra_row(screen, *kind, &axes) }
                }
            }
            if !has_own_output {
                <div class="row"><Measure {work} /></div>
            }
        </>
    }
}

fn editing(kind: MapKind, edit: AxesEdit) -> Action {
    QuestionEdit::Axes(kind, edit).into()
}

fn axis_row(screen: &Screen, kind: MapKind, axes: &Axes, direction: Direction) -> Html {
    let model = &screen.work.model;
    let axis = axes.along(direction);
    let title = entries::direction(direction);
    let name = |part: &str| format!("{}.{part}", direction.id());
    let mut ids = numeric_fields(model);
    let sums: Vec<FieldId> = model
        .rules
        .sums
        .iter()
        .filter(|sum| ids.contains(&sum.field))
        .map(|sum| sum.id.clone())
        .collect();
    ids.extend(sums);
    let options = field_options(model, &ids, Some(&axis.input), &|id| {
        editing(kind, AxesEdit::Input(direction, id))
    });
    html! {
        <div class="row axis">
            <Labelled {title}>
                <Menu name={name("input")} label={title} {options} chosen={axis.input.to_string()} />
            </Labelled>
            for end in [End::From, End::To] {
                <Labelled title={entries::end(end)}>
                    <TextBox name={name(end.id())}
                        typed={Typed::new(screen, Entry::AxisEnd(kind, direction, end))} />
                </Labelled>
            }
            <Labelled title="widen to show me">
                <Checkbox name={name("fit")} label={format!("{title}, widen to show me")}
                    checked={axis.fits}
                    action={editing(kind, AxesEdit::Fit(direction, !axis.fits))} />
            </Labelled>
        </div>
    }
}

/// Sets a variation's value in the menu apart from a field's.
fn preset_value(id: &VariationId) -> String {
    format!("preset {id}")
}

fn extra_options(
    work: &Resolved,
    kind: MapKind,
    axes: &Axes,
    chosen: Option<&FieldId>,
) -> Vec<MenuOption> {
    let mut options = vec![MenuOption::new(
        "",
        "None",
        editing(kind, AxesEdit::NoExtraLines),
    )];
    for variation in &work.guide().variations {
        let action = editing(kind, AxesEdit::ExtraPreset(variation.id.clone()));
        options.push(MenuOption::new(
            &preset_value(&variation.id),
            &variation.label,
            action,
        ));
    }
    let mut ids = numeric_fields(&work.model);
    ids.retain(|id| !axes.moves(id));
    options.extend(field_options(&work.model, &ids, chosen, &|id| {
        editing(kind, AxesEdit::ExtraInput(id))
    }));
    options
}

fn extra_row(screen: &Screen, kind: MapKind, axes: &Axes) -> Html {
    let (chosen, input) = match &axes.extra {
        Extra::None => (String::new(), None),
        Extra::Preset(id) => (preset_value(id), None),
        Extra::Values { input, .. } => (input.to_string(), Some(input)),
    };
    let options = extra_options(&screen.work, kind, axes, input);
    html! {
        <div class="row axis">
            <Labelled title="Extra lines">
                <Menu name="extra" label="Extra lines" {options} {chosen} />
            </Labelled>
            if let Some(input) = input {
                <Labelled title="at">
                    <TextBox name="extra.values" kind={BoxKind::Words}
                        typed={Typed::new(screen, Entry::ExtraValues(kind))} />
                </Labelled>
                if axes.moves(input) {
                    { warning("This stat is an axis, so its lines are the map's own.") }
                } else {
                    { note("Such as 80; 90; 100") }
                }
            }
        </div>
    }
}

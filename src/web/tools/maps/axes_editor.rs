//! The editor of a map's axes and extra lines.

use super::axes::{MapProps, Measure, editing, field_options, numeric_fields};
use crate::analysis::shown_axes;
use crate::message::message;
use crate::model::{Axes, Direction, End, Extra, FieldId, MapKind, Resolved, VariationId};
use crate::session::{AxesEdit, ControlId};
use crate::web::context::Screen;
use crate::web::design::{Checkbox, Chip, Labelled, note, warning};
use crate::web::forms::{BoxKind, Menu, MenuOption, TextBox, Typed};
use crate::wording::control_labels;
use yew::prelude::*;

pub fn view(MapProps { screen, kind }: &MapProps) -> Html {
    let work = &screen.work;
    let has_own_output = *kind == MapKind::Outcome
        && work
            .page_setup()
            .outcome
            .as_ref()
            .is_some_and(|outcome| outcome.output.is_some());
    html! {
        <>
            if let Some(axes) = shown_axes(work, *kind) {
                for direction in Direction::BOTH {
                    { axis_row(screen, *kind, &axes, direction) }
                }
                { automatic_row(*kind, &axes) }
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

/// The way back to automatic axes. The button stays when it is pressed, so that it keeps the focus.
fn automatic_row(kind: MapKind, axes: &Axes) -> Html {
    let is_automatic = axes.is_automatic();
    html! {
        <div class="chips">
            <Chip text={message!("axes-automatic")} is_pressed={is_automatic} action={editing(kind, AxesEdit::Automatic)} />
            if kind == MapKind::Comparison {
                { note(if is_automatic { message!("axes-follow") } else { message!("axes-stay") }) }
            }
        </div>
    }
}

fn axis_row(screen: &Screen, kind: MapKind, axes: &Axes, direction: Direction) -> Html {
    let model = &screen.work.model;
    let axis = axes.along(direction);
    let title = control_labels::direction(direction);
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
    let lines = model.lines.iter().filter(|line| line.fields.len() > 1);
    ids.extend(lines.map(|line| line.id.clone()));
    let options = field_options(model, &ids, Some(&axis.input), &|id| {
        editing(kind, AxesEdit::Input(direction, id))
    });
    html! {
        <div class="axis">
            <Labelled title={&title}>
                <Menu name={name("input")} label={&title} {options} chosen={axis.input.to_string()} />
            </Labelled>
            for end in [End::From, End::To] {
                <Labelled title={control_labels::end(end)}>
                    <TextBox name={name(end.id())}
                        typed={Typed::new(screen, ControlId::AxisEnd(kind, direction, end))} />
                </Labelled>
            }
            <Labelled title={message!("axes-fit")}>
                <Checkbox name={name("fit")} label={message!("axes-fit-named", axis = title)}
                    checked={axis.fits}
                    action={editing(kind, AxesEdit::Fit(direction, !axis.fits))} />
            </Labelled>
        </div>
    }
}

/// The menu value for a variation. The prefix keeps it distinct from a field's id.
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
        message!("axes-no-extra-lines"),
        editing(kind, AxesEdit::NoExtraLines),
    )];
    for variation in &work.page_setup().variations {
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
        <div class="axis">
            <Labelled title={message!("map-extra-lines")}>
                <Menu name="extra" label={message!("map-extra-lines")} {options} {chosen} />
            </Labelled>
            if let Some(input) = input {
                <Labelled title={message!("axes-extra-values")}>
                    <TextBox name="extra.values" kind={BoxKind::Words}
                        typed={Typed::new(screen, ControlId::ExtraValues(kind))} />
                </Labelled>
                if axes.moves(input) {
                    { warning(message!("axes-extra-is-axis")) }
                } else {
                    { note(message!("axes-extra-example")) }
                }
            }
        </div>
    }
}

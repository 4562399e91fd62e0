//! Boxes for potential lines.

use crate::fault::Result;
use crate::games::maplestory::equipment::pools::Place;
use crate::games::maplestory::equipment::{Equip, LINES_PER_ITEM, Potential, PotentialLayer};
use crate::games::maplestory::migrate;
use crate::games::maplestory::picker::lines;
use crate::games::maplestory::rules::gain::Gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::{ToMessage, message};
use crate::model::{FieldId, RowId};
use crate::session::{Action, Edit, Notice};
use crate::web::context::use_dispatch;
use crate::web::design::{icon, icons};
use crate::web::forms::{Cells, Picker, PickerMode};
use crate::wording::control_labels;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LineBoxProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub place: Place,
    pub wearer: Wearer,
    pub held: Option<Gain>,
    /// Whether an empty box counts as a useless line. It does once another line of the potential is given.
    #[prop_or_default]
    pub counts_empty: bool,
    #[prop_or_default]
    pub is_sample: bool,
    /// Receives `None` when the box is emptied.
    pub onpick: Callback<Option<Gain>>,
}

/// A picker that lists the lines that can roll in its `place`. It also accepts any other line that is typed.
#[component]
pub fn LineBox(props: &LineBoxProps) -> Html {
    let &LineBoxProps {
        place,
        wearer,
        held,
        is_sample,
        ..
    } = props;
    let dispatch = use_dispatch();
    let text = held
        .map(|line| lines::box_text(line, place, wearer))
        .unwrap_or_default();
    let list = move |()| lines::list(place, wearer);
    let set_line = {
        let onpick = props.onpick.clone();
        Callback::from(move |line: Result<Option<Gain>>| match line {
            // Lines of no use share one entry, so picking it again must not replace the particular one that is held.
            Ok(line) if line.to_message() == held.to_message() => {}
            Ok(line) => onpick.emit(line),
            Err(fault) => dispatch.send(Action::Notify(Some(Notice::EditRefused(fault)))),
        })
    };
    let mode = PickerMode::Closed {
        onpick: set_line.reform(|id: String| lines::picked_line(&id).map(Some)),
        onunlisted: set_line.reform(|text: String| match text.trim() {
            "" => Ok(None),
            text => Err(lines::not_a_line(text)),
        }),
    };
    let placeholder = if props.counts_empty {
        message!("maplestory-line-empty")
    } else {
        message!("maplestory-line-hint")
    };
    html! {
        <span class="words">
            <Picker name={&props.name} label={&props.label} {text} {mode} {list} {placeholder} is_example={is_sample} />
        </span>
    }
}

/// The box for the line at `at` of a potential that a record holds.
pub fn line_box(
    cells: Cells,
    column: &FieldId,
    place: Place,
    potential: Potential,
    at: usize,
) -> Html {
    let is_sample = cells
        .screen
        .work
        .model
        .inputs
        .record(&cells.list.id)
        .is_sample(column);
    html! {
        <RecordLine record={cells.list.id.clone()} column={column.clone()} {place} {is_sample}
            held={potential.lines[at]} counts_empty={potential.is_partial()}
            label={control_labels::in_record(cells.list, cells.column(column))} wearer={Wearer::of(&cells.screen.work.model.inputs)} />
    }
}

/// No prop here depends on the character's totals, so typing a total does not render every line again.
#[derive(Clone, PartialEq, Properties)]
struct RecordLineProps {
    record: FieldId,
    column: FieldId,
    label: AttrValue,
    place: Place,
    wearer: Wearer,
    held: Option<Gain>,
    counts_empty: bool,
    is_sample: bool,
}

#[component]
fn RecordLine(props: &RecordLineProps) -> Html {
    let RecordLineProps {
        record,
        column,
        label,
        place,
        wearer,
        held,
        counts_empty,
        is_sample,
    } = props.clone();
    let dispatch = use_dispatch();
    let name = control_name(&record, &column);
    let onpick = move |line: Option<Gain>| {
        dispatch.send(Edit::SetCell {
            list: record.clone(),
            row: RowId::default(),
            column: column.clone(),
            value: line.map(|line| line.id().as_str().into()),
        });
    };
    html! { <LineBox {name} {label} {place} {wearer} {held} {counts_empty} {is_sample} {onpick} /> }
}

/// A box is named like any cell (`hat.line_1`), unless the API has an input for its line (`weapon_line_1`).
pub fn control_name(record: &FieldId, column: &FieldId) -> String {
    let mut inputs = migrate::line_inputs(record)
        .into_iter()
        .flatten()
        .zip(PotentialLayer::Main.line_columns());
    match inputs.find(|(_, own)| own == column) {
        Some((input, _)) => input.to_string(),
        None => format!("{record}.{column}"),
    }
}

/// The boxes for one of an item's potentials.
pub fn line_boxes(cells: Cells, item: &Equip, layer: PotentialLayer) -> [Html; LINES_PER_ITEM] {
    let wearer = Wearer::of(&cells.screen.work.model.inputs);
    let held = item.potential(layer);
    let columns = layer.line_columns();
    std::array::from_fn(|at| line_box(cells, &columns[at], item.place(layer, at, wearer), held, at))
}

/// The editor for one potential: a heading with the tier's menu, and the three lines.
pub fn editor(cells: Cells, item: &Equip, layer: PotentialLayer, heading: &str) -> Html {
    html! {
        <div class="lines potential">
            <div class="field"><h3>{ icon(icons::LuBox) }{ heading }</h3>{ cells.control(&layer.tier_column(), None) }</div>
            { for line_boxes(cells, item, layer) }
        </div>
    }
}

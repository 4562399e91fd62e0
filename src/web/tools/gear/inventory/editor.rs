//! The dialog in which one piece is edited.

use crate::message::{Message, message};
use crate::model::{Item, Mark, Part, Resolved, StatColumn};
use crate::session::{Action, ControlId, GearEdit, ItemCell};
use crate::web::context::{Screen, WorkProps, use_answer_context, use_dispatch};
use crate::web::design::{Button, Checkbox, Dialog, Labelled, icons, note};
use crate::web::forms::{BoxKind, Menu, MenuOption, Suggestions, TextBox, Typed};
use crate::wording::control_labels;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The ids of the lists that suggest slots and sets.
const SLOT_LIST: &str = "slots";
const SET_LIST: &str = "sets";

/// A column's id, as used in the `name` of its controls.
fn column_id(StatColumn { field, part }: &StatColumn) -> String {
    match part {
        Part::Base => field.to_string(),
        other => format!("{field}.{}", other.id()),
    }
}

pub fn cell_name(position: usize, cell: &ItemCell) -> String {
    let id = match cell {
        ItemCell::Name => "name".into(),
        ItemCell::Slot => "slot".into(),
        ItemCell::Set => "set".into(),
        ItemCell::Stat(column) => column_id(column),
    };
    format!("items.{position}.{id}")
}

#[derive(PartialEq, Properties)]
pub struct PieceEditorProps {
    pub screen: Screen,
    /// The piece's position in the inventory.
    pub position: usize,
    /// The positions of the pieces that are listed before and after it.
    pub neighbours: [Option<usize>; 2],
    pub onopen: Callback<usize>,
    pub onclose: Callback<()>,
}

#[component]
pub fn PieceEditor(props: &PieceEditorProps) -> Html {
    let &PieceEditorProps {
        ref screen,
        position,
        neighbours,
        ..
    } = props;
    let dispatch = use_dispatch();
    // A swap adds to the player's totals, which it cannot do while one is empty.
    let lacks_totals = use_answer_context()
        .assumptions
        .empty_fields()
        .next()
        .is_some();
    let work = &screen.work;
    let inventory = &work.document.inventory;
    let item = &inventory.items[position];
    let [previous, next] = neighbours.map(|neighbour| {
        let (dispatch, onopen) = (dispatch.clone(), props.onopen.clone());
        Callback::from(move |()| {
            if let Some(position) = neighbour {
                dispatch.send(Action::Finish);
                onopen.emit(position);
            }
        })
    });
    let step_along_column = {
        let (previous, next) = (previous.clone(), next.clone());
        move |event: KeyboardEvent| {
            match event.key().as_str() {
                "ArrowUp" => previous.emit(()),
                "ArrowDown" => next.emit(()),
                _ => return,
            }
            event.prevent_default();
        }
    };
    // The box now has another piece's number, which typing should replace.
    let select_number = |event: KeyboardEvent| {
        if let ("ArrowUp" | "ArrowDown", Some(input)) = (
            event.key().as_str(),
            event.target_dyn_into::<HtmlInputElement>(),
        ) {
            input.select();
        }
    };
    let (swap_text, swap) = match item.is(Mark::Worn) {
        true => (message!("piece-take-off"), GearEdit::TakeOff(item.id)),
        false => (message!("piece-swap-in"), GearEdit::SwapIn(item.id)),
    };
    let cell = |cell: ItemCell| cell_box(screen, item, position, cell);
    html! {
        <Dialog title={message!("piece-title", row = position + 1)} onclose={&props.onclose}>
            <div class="piece-fields is-words">{ for [ItemCell::Slot, ItemCell::Set, ItemCell::Name].map(cell) }</div>
            <div class="piece-fields" onkeydown={step_along_column} onkeyup={select_number}>
                { for inventory.columns.iter().cloned().map(ItemCell::Stat).map(cell) }
            </div>
            <ColumnMenu {work} />
            <div>{ for Mark::ALL.map(|mark| mark_box(item, position, mark)) }</div>
            <div class="row piece-actions">
                <Button text={swap_text} disabled={lacks_totals} action={Action::from(swap)} />
                <Button text={message!("piece-remove")} icon={icons::LuTrash2} onpress={&props.onclose}
                    action={Action::from(GearEdit::RemoveItems(vec![item.id]))} />
                <span>
                    <Button text={message!("piece-previous")} icon={icons::LuChevronUp} class="quiet icon-only" repeats=true
                        disabled={neighbours[0].is_none()} onpress={previous} />
                    <Button text={message!("piece-next")} icon={icons::LuChevronDown} class="quiet icon-only" repeats=true
                        disabled={neighbours[1].is_none()} onpress={next} />
                </span>
            </div>
            { note(if lacks_totals { message!("piece-needs-stats") } else { message!("piece-swap-note") }) }
            <KnownNames {work} />
        </Dialog>
    }
}

fn cell_box(screen: &Screen, item: &Item, position: usize, cell: ItemCell) -> Html {
    let (kind, list) = match cell {
        ItemCell::Slot => (BoxKind::Slot, Some(SLOT_LIST)),
        ItemCell::Set => (BoxKind::Words, Some(SET_LIST)),
        ItemCell::Name => (BoxKind::Words, None),
        ItemCell::Stat(_) => (BoxKind::Number, None),
    };
    let typed = Typed::new(screen, ControlId::Item(item.id, cell.clone()));
    html! {
        <Labelled title={control_labels::item_cell(&cell, &screen.work)}>
            <TextBox name={cell_name(position, &cell)} {typed} {kind} {list} />
        </Labelled>
    }
}

fn mark_box(item: &Item, position: usize, mark: Mark) -> Html {
    let label = control_labels::mark(mark);
    let meaning = match mark {
        Mark::Worn => message!("piece-worn-means"),
        Mark::Locked => message!("piece-locked-means"),
        Mark::Excluded => message!("piece-excluded-means"),
    };
    html! {
        <label class="piece-mark">
            <Checkbox name={format!("items.{position}.{}", mark.id())} label={&label} checked={item.is(mark)}
                action={Action::from(GearEdit::Mark(item.id, mark, !item.is(mark)))} />
            <b>{ &label }</b>
            <small>{ meaning }</small>
        </label>
    }
}

/// Each stat that has no column yet, and then the other parts of those that have.
fn missing_columns(work: &Resolved) -> Vec<StatColumn> {
    let present = &work.document.inventory.columns;
    let stats = work.model.rules.gear.iter().flat_map(|gear| &gear.stats);
    let mut missing: Vec<StatColumn> = stats.cloned().map(StatColumn::base).collect();
    let shown = work.fitted.inventory.columns.iter();
    for shown in shown.filter(|column| column.part == Part::Base) {
        missing.extend(Part::ALL.map(|part| StatColumn {
            field: shown.field.clone(),
            part,
        }));
    }
    missing.retain(|column| !present.contains(column));
    missing
}

/// The menu that gives every piece a box for one more stat.
#[component]
fn ColumnMenu(WorkProps { work }: &WorkProps) -> Html {
    const LABEL: Message = message!("piece-add-stat");
    let mut options = vec![MenuOption {
        value: "".into(),
        ..MenuOption::plain(LABEL.to_string())
    }];
    for column in missing_columns(work) {
        let title = control_labels::stat_column(&column, work);
        options.push(MenuOption::new(
            &column_id(&column),
            &title,
            GearEdit::AddColumn(column),
        ));
    }
    html! { <div><Menu name="column" label={LABEL} {options} chosen="" /></div> }
}

/// The autocomplete lists for the slot and set boxes.
#[component]
fn KnownNames(WorkProps { work }: &WorkProps) -> Html {
    let document = &work.document;
    let layout = document.layout();
    let mut slots = Vec::from_iter(
        layout
            .slot_specs
            .iter()
            .map(|slot_spec| slot_spec.name.to_string()),
    );
    for name in document.inventory.slot_names() {
        slots.extend(Some(name.to_string()).filter(|name| !slots.contains(name)));
    }
    let sets = Vec::from_iter(
        document
            .defined_sets()
            .iter()
            .map(|set| set.name.to_string()),
    );
    html! { <><Suggestions id={SLOT_LIST} names={slots} /><Suggestions id={SET_LIST} names={sets} /></> }
}

//! The view for importing an item table: what was read, and menus to correct what each column means.

use super::panel::ImportPanel;
use super::view::{AcceptButton, ImportControls, ImportView, PasteMode, PreviewState};
use crate::fault::{Fault, TableFault};
use crate::formats::table::{Column, ColumnPreview, ImportedTable, TableImporter, Unit};
use crate::message::{Message, message};
use crate::model::describe;
use crate::model::{Inventory, Item, ItemId, Mark, Resolved, Rules, StatColumn};
use crate::session::GearEdit;
use crate::web::design::{Button, Labelled, Problem, note, warning};
use crate::web::forms::{Menu, MenuOption};
use crate::wording::control_labels;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ItemImportProps {
    pub work: Rc<Resolved>,
    pub onimport: Callback<()>,
    /// Shown above the controls. Files can be dropped and pasted on these too.
    pub children: Html,
}

#[component]
pub fn ItemImport(
    ItemImportProps {
        work,
        onimport,
        children,
    }: &ItemImportProps,
) -> Html {
    html! { <ImportPanel<TableImporter> {work} {onimport} introduction={children.clone()} /> }
}

type State<'a> = PreviewState<'a, TableImporter>;

impl ImportView for TableImporter {
    const CONTROLS: ImportControls = ImportControls {
        pick_text: message!("import-items-pick"),
        extensions: ".csv,.tsv,.txt,.md,.xlsx,.xlsm,.xlsb,.xls,.ods",
        picks_several: false,
        paste_name: "cells",
        paste_label: message!("import-items-paste"),
        paste_mode: PasteMode::Immediate,
        cancel_text: message!("import-items-cancel"),
        unchanged_text: message!("import-items-unchanged"),
    };

    fn summary(state: &State) -> Html {
        html! {
            <>
                <>{ sheet_menu(state) }</>
                <>{ state.changes().map(|imported| what_was_read(imported, state.work)) }</>
            </>
        }
    }

    fn prompt(state: &State, fault: &Fault) -> Option<Html> {
        match fault {
            Fault::Table(TableFault::MayBeFractions { header }) => {
                let question = message!("import-items-fractions", header);
                let units = [
                    (message!("import-items-as-fractions"), Unit::Fractions),
                    (message!("import-items-as-percent"), Unit::AsWritten),
                ];
                Some(unit_question(state, header, question, &units))
            }
            Fault::Table(TableFault::PercentForFlat { header, stat }) => {
                let question = message!("import-items-percent-for-flat", header, stat);
                let units = [(message!("import-items-as-flat"), Unit::AsWritten)];
                Some(unit_question(state, header, question, &units))
            }
            Fault::Table(TableFault::NoHeader) if !columns(state).is_empty() => {
                Some(html! { <Problem text={message!("import-items-no-slot")} /> })
            }
            _ => None,
        }
    }

    fn questions(state: &State) -> Html {
        let columns = columns(state);
        html! {
            if !columns.is_empty() {
                <ul class="meanings" aria-label={message!("import-items-columns")}>
                    for (index, column) in columns.iter().enumerate() {
                        { column_row(state, index, column) }
                    }
                </ul>
            }
        }
    }

    fn accept_buttons(state: &State) -> Vec<AcceptButton> {
        let Some(ImportedTable { inventory, .. }) = state.changes() else {
            return Vec::new();
        };
        let has_room = combined(state.work, inventory).check_size().is_ok();
        vec![
            AcceptButton {
                text: message!("import-items-replace"),
                action: Some(GearEdit::ReplaceAll(inventory.clone()).into()),
            },
            AcceptButton {
                text: message!("import-items-add"),
                action: has_room.then(|| GearEdit::Append(inventory.clone()).into()),
            },
        ]
    }
}

fn columns(state: &State) -> Vec<ColumnPreview> {
    state
        .importer
        .columns(state.answers, &state.work.model.rules)
}

fn sheet_menu(state: &State) -> Option<Html> {
    let names = state.importer.sheet_names();
    if names.len() < 2 {
        return None;
    }
    let options: Vec<MenuOption> = names
        .iter()
        .map(|name| MenuOption::plain(name.to_string()))
        .collect();
    let chosen = names[state.importer.chosen_sheet(state.answers)].to_owned();
    let onpick = state.on_answer(|answers, sheet: usize| answers.sheet = Some(sheet));
    let title = message!("import-items-sheet");
    Some(
        html! { <Labelled title={&title}><Menu name="sheet" label={&title} {options} {chosen} {onpick} /></Labelled> },
    )
}

/// Asks what the numbers in a column mean, with a button for each of `units`.
fn unit_question(
    state: &State,
    header: &str,
    question: Message,
    units: &[(Message, Unit)],
) -> Html {
    let button = |&(ref text, unit): &(Message, Unit)| {
        let header = header.to_owned();
        let onpress = state.on_answer(move |answers, ()| answers.choose_unit(&header, unit));
        html! { <Button {text} {onpress} /> }
    };
    html! {
        <>
            <h3 role="status">{ question }</h3>
            <div class="row">{ for units.iter().map(button) }</div>
        </>
    }
}

fn column_row(state: &State, index: usize, column: &ColumnPreview) -> Html {
    if column.header.is_empty() && column.samples.is_empty() {
        return Html::default();
    }
    let meanings = possible_meanings(&column.meaning, &state.work.model.rules);
    let option = |(place, meaning): (usize, &Column)| MenuOption {
        value: place.to_string().into(),
        ..MenuOption::plain(control_labels::table_column(meaning, state.work).to_string())
    };
    let options: Vec<MenuOption> = meanings.iter().enumerate().map(option).collect();
    let chosen = meanings
        .iter()
        .position(|meaning| *meaning == column.meaning)
        .unwrap_or(0);
    let header = column.header.clone();
    let onpick = state.on_answer(move |answers, place: usize| {
        answers.choose_column(index, &header, meanings[place].clone())
    });
    html! {
        <li class={(column.meaning == Column::Note).then_some("is-ignored")}>
            <span><b>{ &column.header }</b><small>{ Message::dots(&column.samples) }</small></span>
            <Menu name={format!("columns.{index}")} label={message!("import-items-meaning", header = column.header)}
                {options} chosen={chosen.to_string()} {onpick} />
        </li>
    }
}

/// The options of a column's menu, which always include its `present` meaning.
fn possible_meanings(present: &Column, rules: &Rules) -> Vec<Column> {
    let mut meanings = vec![Column::Note, Column::Name, Column::Slot, Column::Set];
    for id in rules.gear.iter().flat_map(|gear| &gear.stats) {
        meanings.push(Column::Stat(StatColumn::base(id.clone())));
    }
    meanings.extend(Mark::ALL.map(Column::Mark));
    if !meanings.contains(present) {
        meanings.push(present.clone());
    }
    meanings
}

/// The player's inventory with the imported items added.
fn combined(work: &Resolved, imported: &Inventory) -> Inventory {
    let mut both = Inventory::clone(&work.document.inventory);
    both.append(imported, ItemId::default());
    both
}

fn is_alike(first: &Item, second: &Item) -> bool {
    first.slot == second.slot && first.set == second.set && first.stats() == second.stats()
}

fn what_was_read(imported: &ImportedTable, work: &Resolved) -> Html {
    let read = &imported.inventory;
    let both = combined(work, read);
    let unused = work.table_warnings(read);
    html! {
        <>
            <h3>{ headline(read) }</h3>
            { warning(Message::sentences(imported.warnings.iter().chain(&unused))) }
            if !read.note_headers.is_empty() {
                { note(message!("import-items-make-count")) }
            }
            if work.document.inventory.items.iter().any(|own| is_alike(own, &read.items[0])) {
                { note(message!("import-items-duplicate")) }
            }
            if let Err(fault) = both.check_size() {
                { note(message!("import-items-no-room", fault)) }
            }
            if let Some(slot) = overfull_slot(work, &both).filter(|_| overfull_slot(work, read).is_none()) {
                { note(message!("import-items-worn-twice", slot)) }
            }
            { note(message!("import-items-first", piece = describe::item(&read.items[0], read, &work.model))) }
        </>
    }
}

/// The name of a slot that has more worn pieces than it has room for.
fn overfull_slot(work: &Resolved, inventory: &Inventory) -> Option<Message> {
    let layout = work.model.rules.layout(inventory);
    layout
        .overfull(inventory.marked(Mark::Worn))
        .map(|place| describe::slot(layout.slot_specs[place].name.as_str(), &work.model))
}

fn headline(read: &Inventory) -> Message {
    let marked = |mark: Mark| {
        let count = read.marked(mark).count();
        let mark = control_labels::mark(mark);
        (count > 0).then(|| message!("import-items-marked", count, mark))
    };
    let found = message!(
        "import-items-found",
        count = read.items.len(),
        slots = read.slot_names().len()
    );
    Message::dots([Some(found)].into_iter().chain(Mark::ALL.map(marked)))
}

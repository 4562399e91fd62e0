//! The view for importing an item table: what was read, and menus to correct what each column means.

use super::panel::ImportPanel;
use super::view::{AcceptButton, ImportControls, ImportView, PasteMode, PreviewState};
use crate::fault::{Fault, TableFault};
use crate::formats::table::{Column, ColumnPreview, ImportedTable, TableImporter, Unit};
use crate::message::Message;
use crate::model::describe;
use crate::model::{Inventory, Item, ItemId, Mark, Resolved, Rules, StatColumn};
use crate::session::GearEdit;
use crate::web::design::{Button, Labelled, Problem, Table, headings, note, warning};
use crate::web::forms::{Menu, MenuOption};
use crate::web::text::count;
use crate::wording::control_labels;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ItemImportProps {
    pub work: Rc<Resolved>,
    pub onimport: Callback<()>,
    /// Files can be dropped and pasted on these too.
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
    let introduction = html! { <h3>{ "Bring in your gear" }</h3> };
    html! { <ImportPanel<TableImporter> {work} {onimport} {introduction} children={children.clone()} /> }
}

type State<'a> = PreviewState<'a, TableImporter>;

impl ImportView for TableImporter {
    const CONTROLS: ImportControls = ImportControls {
        pick_text: "Import a file",
        extensions: ".csv,.tsv,.txt,.md,.xlsx,.xlsm,.xlsb,.xls,.ods",
        picks_several: false,
        paste_name: "cells",
        paste_label: "Paste cells with their header, or drop a file",
        paste_mode: PasteMode::Immediate,
        cancel_text: "Cancel import",
        unchanged_text: "Your inventory is unchanged.",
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
                let question = "has only numbers below 1. What does 0.2 mean there?";
                Some(unit_question(
                    state,
                    header,
                    question,
                    &[("20%", Unit::Fractions), ("0.2%", Unit::AsWritten)],
                ))
            }
            Fault::Table(TableFault::PercentForFlat { header, stat }) => {
                let question = format!(
                    "has percentages, but {} is a flat amount. Pick its stat below, or:",
                    stat.inline()
                );
                Some(unit_question(
                    state,
                    header,
                    &question,
                    &[("Count 20% as 20", Unit::AsWritten)],
                ))
            }
            Fault::Table(TableFault::NoHeader) if !columns(state).is_empty() => Some(
                html! { <Problem text="No column is called Slot. Choose the one that says where a piece is worn." /> },
            ),
            _ => None,
        }
    }

    fn questions(state: &State) -> Html {
        let columns = columns(state);
        html! {
            if !columns.is_empty() {
                <div class="tall">
                    <Table label="How each column is read" class="editor meanings"
                        headings={headings(["Column", "Is read as", "First cells"])}>
                        for (index, column) in columns.iter().enumerate() {
                            { column_row(state, index, column) }
                        }
                    </Table>
                </div>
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
                text: "Replace my inventory",
                action: Some(GearEdit::ReplaceAll(inventory.clone()).into()),
            },
            AcceptButton {
                text: "Add to it",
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
    Some(
        html! { <Labelled title="Sheet"><Menu name="sheet" label="Sheet" {options} {chosen} {onpick} /></Labelled> },
    )
}

/// Asks what the numbers in a column mean, with a button for each of `units`.
fn unit_question(
    state: &State,
    header: &str,
    question: &str,
    units: &[(&'static str, Unit)],
) -> Html {
    let button = |&(text, unit): &(&'static str, Unit)| {
        let header = header.to_owned();
        let onpress = state.on_answer(move |answers, ()| answers.choose_unit(&header, unit));
        html! { <Button {text} {onpress} /> }
    };
    html! {
        <>
            <h3 role="status">{ format!("Column {} {question}", Message::quoted(header)) }</h3>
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
        <tr class={(column.meaning == Column::Note).then_some("differs")}>
            <th>{ &column.header }</th>
            <td>
                <Menu name={format!("columns.{index}")} label={format!("What column {} is", Message::quoted(&column.header))}
                    {options} chosen={chosen.to_string()} {onpick} />
            </td>
            <td>{ column.samples.join(" · ") }</td>
        </tr>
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
            { for imported.warnings.iter().chain(&unused).map(warning) }
            if !read.note_headers.is_empty() {
                { note("To make a column count, choose below what it is.") }
            }
            if work.document.inventory.items.iter().any(|own| is_alike(own, &read.items[0])) {
                { note("You already have the first of these pieces. If you add them, you will have it twice.") }
            }
            if let Err(fault) = both.check_size() {
                { note(format!("These cannot be added to yours. {fault}")) }
            }
            if let Some(slot) = overfull_slot(work, &both).filter(|_| overfull_slot(work, read).is_none()) {
                { note(format!("Some slots, such as {slot}, have a worn piece both here and in your inventory. \
                    If you add these, untick one in each.")) }
            }
            { note(format!("The first piece: {}.", describe::item(&read.items[0], read, &work.model))) }
        </>
    }
}

/// The name of a slot that has more worn pieces than it has room for.
fn overfull_slot(work: &Resolved, inventory: &Inventory) -> Option<String> {
    let layout = work.model.rules.layout(inventory);
    layout
        .overfull(inventory.marked(Mark::Worn))
        .map(|place| layout.slot_specs[place].name.to_string())
}

fn headline(read: &Inventory) -> String {
    let marks = Mark::ALL.map(|mark| {
        format!(
            "{} {}",
            read.marked(mark).count(),
            crate::text::mid_sentence(mark.header())
        )
    });
    let pieces = count(read.items.len(), "piece");
    let slots = count(read.slot_names().len(), "slot");
    format!("Read {pieces} in {slots}: {}.", marks.join(", "))
}

//! Brings an item table in by file, drop or paste, and shows what was understood before anything changes.

use crate::fault::{Result, TableFault};
use crate::formats::{TEXT, table};
use crate::model::{Inventory, Item, ItemId, Mark, Resolved, Rules};
use crate::session::{Action, GearEdit};
use crate::text;
use crate::web::browser::files;
use crate::web::forms::{
    Button, FileButton, Problem, ScratchBox, Table, cells, headings, note, warning,
};
use crate::wording::entries;
use std::rc::Rc;
use yew::prelude::*;

const PREVIEWED_ROWS: usize = 5;

fn read(text: Result<String>, rules: &Rules) -> Result<Rc<Inventory>> {
    let inventory = table::read(&text?, rules)?;
    if inventory.items.is_empty() {
        return Err(TableFault::NoRows.into());
    }
    Ok(inventory.into())
}

#[derive(PartialEq, Properties)]
pub struct ImportProps {
    pub work: Rc<Resolved>,
    pub onimport: Callback<()>,
    /// What becomes a place to drop and paste on.
    pub children: Html,
}

#[component]
pub fn Import(
    ImportProps {
        work,
        onimport,
        children,
    }: &ImportProps,
) -> Html {
    let waiting = use_state(|| None::<Result<Rc<Inventory>>>);
    let pasted = use_state(String::new);
    let ontext = {
        let waiting = waiting.setter();
        let rules = work.model.rules.clone();
        Callback::from(move |text| waiting.set(Some(read(text, &rules))))
    };
    let receive = {
        let ontext = ontext.clone();
        Callback::from(move |event: Event| files::receive(&event, TEXT, ontext.clone()))
    };
    let onclose = {
        let waiting = waiting.setter();
        Callback::from(move |()| waiting.set(None))
    };
    let onimport = {
        let onclose = onclose.clone();
        onimport.reform(move |()| onclose.emit(()))
    };
    html! {
        <div class="drop" ondrop={receive.reform(|event: DragEvent| event.into())} onpaste={receive}>
            { children.clone() }
            <div class="row">
                <FileButton text="Import a file" accept=".csv,.tsv,.txt" largest={TEXT} {ontext} />
                <ScratchBox name="cells" label="…or drop one here, or paste cells with their header"
                    text={pasted} />
            </div>
            if let Some(Ok(read)) = &*waiting {
                <Preview {work} {read} {onimport} {onclose} />
            } else if let Some(Err(fault)) = &*waiting {
                <div class="preview">
                    <Problem text={format!("{fault} Your inventory is unchanged.")} />
                    <Button text="Dismiss" class="link" onpress={onclose} />
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    work: Rc<Resolved>,
    read: Rc<Inventory>,
    onimport: Callback<()>,
    onclose: Callback<()>,
}

#[component]
fn Preview(
    PreviewProps {
        work,
        read,
        onimport,
        onclose,
    }: &PreviewProps,
) -> Html {
    let both = use_memo(
        (work.document.inventory.clone(), read.clone()),
        |(present, read)| {
            let mut both = Inventory::clone(present);
            both.append(read, ItemId::default());
            both
        },
    );
    let room = both.check_size();
    let mut headings = headings(["Row", "Slot", "Set"]);
    headings.extend(
        read.columns
            .iter()
            .map(|column| entries::stat_column(column, work).into()),
    );
    let texts = |item: &Item| {
        let stats = read.columns.iter().map(|column| item.stat(column));
        let mut texts = vec![item.slot.to_string(), item.set.to_string()];
        texts.extend(stats.map(|stat| {
            if stat == 0.0 {
                String::new()
            } else {
                text::number(stat)
            }
        }));
        texts
    };
    html! {
        <div class="preview">
            <h3>{ summary(read) }</h3>
            { for work.table_warnings(read).iter().map(warning) }
            <Table label="What was read" {headings}>
                for (index, item) in read.items.iter().take(PREVIEWED_ROWS).enumerate() {
                    <tr>{ cells(index + 1, texts(item)) }</tr>
                }
            </Table>
            if let Err(fault) = &room {
                { note(format!("These cannot be added to yours. {fault}")) }
            }
            if let Some(slot) = both.slot_worn_twice().filter(|_| read.slot_worn_twice().is_none()) {
                { note(format!("If you add these to yours, slot {slot} has two worn pieces. Untick one to search.")) }
            }
            <div class="row">
                <Button text="Replace my inventory" class="primary" onpress={onimport}
                    action={Action::from(GearEdit::ReplaceAll(read.clone()))} />
                <Button text="Add to it" disabled={room.is_err()} onpress={onimport}
                    action={Action::from(GearEdit::Append(read.clone()))} />
                <Button text="Cancel import" class="link" onpress={onclose} />
            </div>
        </div>
    }
}

fn summary(read: &Inventory) -> String {
    let marks = Mark::ALL.map(|mark| {
        format!(
            "{} {}",
            read.marked(mark).count(),
            text::mid_sentence(mark.header())
        )
    });
    let pieces = text::count(read.items.len(), "piece");
    let slots = text::count(read.slot_names().len(), "slot");
    format!("Read {pieces} in {slots}: {}.", marks.join(", "))
}

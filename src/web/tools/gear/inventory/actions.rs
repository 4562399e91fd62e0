//! The controls that act on the whole inventory table.

use super::row::{SET_LIST, SLOT_LIST, column_id};
use crate::formats::table::{self, Headers};
use crate::model::{ItemId, Part, Resolved, StatColumn};
use crate::session::{Action, GearEdit};
use crate::text;
use crate::web::browser::files;
use crate::web::context::WorkProps;
use crate::web::design::Button;
use crate::web::forms::{Menu, MenuOption, Suggestions};
use crate::wording::control_labels;
use std::rc::Rc;
use yew::prelude::*;

/// Each stat that has no column yet, and then the other parts of those that have.
fn missing_columns(work: &Resolved) -> Vec<StatColumn> {
    let present = &work.document.inventory.columns;
    let stats = work.model.rules.gear.iter().flat_map(|gear| &gear.stats);
    let mut missing: Vec<StatColumn> = stats.cloned().map(StatColumn::base).collect();
    for shown in work
        .fitted
        .inventory
        .columns
        .iter()
        .filter(|column| column.part == Part::Base)
    {
        missing.extend(Part::ALL.map(|part| StatColumn {
            field: shown.field.clone(),
            part,
        }));
    }
    missing.retain(|column| !present.contains(column));
    missing
}

fn removing(items: &[ItemId]) -> Action {
    let mut items = items.to_vec();
    items.sort();
    GearEdit::RemoveItems(items).into()
}

#[derive(PartialEq, Properties)]
pub struct TableActionsProps {
    pub work: Rc<Resolved>,
    /// The rows that the table shows, if it hides some.
    pub shown: Option<Rc<Vec<ItemId>>>,
}

#[component]
pub fn TableActions(TableActionsProps { work, shown }: &TableActionsProps) -> Html {
    let is_empty = work.document.inventory.items.is_empty();
    let mut options = vec![MenuOption {
        value: "".into(),
        label: "Add a column…".into(),
        action: None,
    }];
    for column in missing_columns(work) {
        let title = control_labels::stat_column(&column, work);
        options.push(MenuOption::new(
            &column_id(&column),
            &title,
            GearEdit::AddColumn(column),
        ));
    }
    let export = {
        let work = work.clone();
        move |()| {
            let text = table::write(&work.document.inventory, &work.model.rules, Headers::Labels);
            files::download("breakeven-inventory.csv", &text);
        }
    };
    html! {
        <>
            <Menu name="column" label="Add a column" {options} chosen="" />
            <Button text="Export CSV" class="link" disabled={is_empty} onpress={export} />
            if let Some(shown) = shown {
                <Button text={format!("Remove the {} shown", text::number(shown.len() as f64))} class="link"
                    disabled={shown.is_empty()} action={removing(shown)} />
            } else {
                <Button text="Remove all" class="link" disabled={is_empty}
                    action={Action::from(GearEdit::ReplaceAll(Rc::default()))} />
            }
        </>
    }
}

/// The autocomplete lists for the slot and set boxes.
#[component]
pub fn KnownNames(WorkProps { work }: &WorkProps) -> Html {
    let document = &work.document;
    let mut slots: Vec<String> = document
        .layout()
        .slot_specs
        .iter()
        .map(|slot_spec| slot_spec.name.to_string())
        .collect();
    for name in document.inventory.slot_names() {
        slots.extend(Some(name.to_string()).filter(|name| !slots.contains(name)));
    }
    let sets: Vec<String> = document
        .defined_sets()
        .iter()
        .map(|set| set.name.to_string())
        .collect();
    html! { <><Suggestions id={SLOT_LIST} names={slots} /><Suggestions id={SET_LIST} names={sets} /></> }
}

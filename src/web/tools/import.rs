//! Brings an item table in by file, drop or paste, and shows what was understood before anything changes.

use crate::api::table_warnings;
use crate::error::Result;
use crate::formats::table;
use crate::model::{Inventory, Mark};
use crate::text;
use crate::web::browser;
use crate::web::page::{Click, Page, edit, show};
use crate::web::widgets::{block, cells, group, line, note, problem, table as table_of};
use std::rc::Rc;
use yew::prelude::*;

const PREVIEWED_ROWS: usize = 5;

/// Makes `inventory` a place to drop and paste on.
pub fn around(page: &Page, inventory: Html) -> Html {
    let game = page.scenario.game.clone();
    let on_text = page.send.reform(move |text: Result<String>| {
        let read = text.and_then(|text| table::read(&text, &*game));
        let read = read.and_then(|read| {
            if read.items.is_empty() {
                bail!("The table has no rows.")
            } else {
                Ok(Rc::new(read))
            }
        });
        show(move |panels| panels.table.import = Some(read.clone()))()
    });
    let (dropped, pasted) = (on_text.clone(), on_text.clone());
    let ways = block(
        "row",
        vec![
            page.file_button("Import a file", ".csv,.tsv,.txt", on_text),
            page.scratch_box(
                "cells",
                "…or drop one here, or paste cells with their header",
                false,
            ),
        ],
    );
    html! {
        <div class="drop" ondrop={move |event: DragEvent| browser::receive(&event, dropped.clone())} onpaste={move |event: Event| browser::receive(&event, pasted.clone())}>
            { inventory }{ ways }{ preview(page) }
        </div>
    }
}

fn preview(page: &Page) -> Html {
    let close = show(|panels| panels.table = Default::default());
    let read = match &page.state.panels.table.import {
        None => return Html::default(),
        Some(Err(error)) => {
            return block(
                "preview",
                vec![
                    problem(&format!("{error} Your inventory is unchanged.")),
                    page.button("Dismiss", "link", close),
                ],
            );
        }
        Some(Ok(read)) => read,
    };
    let titles: Vec<String> = ["Row".into(), "Slot".into(), "Set".into()]
        .into_iter()
        .chain(read.stats.iter().map(|id| page.model.title(id)))
        .collect();
    let rows = read
        .items
        .iter()
        .take(PREVIEWED_ROWS)
        .zip(1..)
        .map(|(item, row)| {
            let stats = item.stats.iter().map(|&stat| {
                if stat == 0.0 {
                    String::new()
                } else {
                    text::number(stat)
                }
            });
            (
                "",
                cells(
                    &[
                        text::number(row.into()),
                        item.slot.clone(),
                        item.set.clone(),
                    ]
                    .into_iter()
                    .chain(stats)
                    .collect::<Vec<_>>(),
                ),
            )
        });
    let marks = Mark::ALL.map(|mark| {
        format!(
            "{} {}",
            read.items.iter().filter(|item| item.is(mark)).count(),
            text::slug(mark.name())
        )
    });
    let summary = format!(
        "Read {} in {}: {}.",
        text::count(read.items.len(), "piece"),
        text::count(read.slot_names().len(), "slot"),
        marks.join(", ")
    );
    let then_close = |change: Click| -> Click {
        let (send, close) = (page.send.clone(), close.clone());
        Rc::new(move || {
            send.emit(change());
            close()
        })
    };
    let (present, replacement, addition) = (&page.scenario.inventory, read.clone(), read.clone());
    let new_slots = read
        .slot_names()
        .iter()
        .filter(|slot| !present.items.iter().any(|item| item.slot == **slot))
        .count();
    let has_room = present.items.len() + read.items.len() <= Inventory::MOST_ITEMS
        && present.slot_names().len() + new_slots <= Inventory::MOST_SLOTS;
    block(
        "preview",
        vec![
            line("h3", "", &summary),
            group(
                table_warnings(page.scenario, read)
                    .iter()
                    .map(|warning| line("p", "warning", warning))
                    .collect(),
            ),
            table_of(
                "What was read",
                "",
                &titles.iter().map(String::as_str).collect::<Vec<_>>(),
                rows.collect(),
            ),
            note(if has_room {
                ""
            } else {
                "Together with yours, these would be over the limit of 50,000 pieces or 32 slots."
            }),
            block(
                "row",
                vec![
                    page.button(
                        "Replace my inventory",
                        "primary",
                        then_close(edit(move |scenario| {
                            scenario.inventory = replacement.clone()
                        })),
                    ),
                    page.button_if(
                        has_room,
                        "Add to it",
                        "",
                        then_close(edit(move |scenario| {
                            Rc::make_mut(&mut scenario.inventory).append(&addition)
                        })),
                    ),
                    page.button("Cancel import", "link", close.clone()),
                ],
            ),
        ],
    )
}

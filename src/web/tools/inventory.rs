//! The table of pieces. Only the rows in view are rendered, so it is as quick with thousands as with ten.

use crate::error::Result;
use crate::formats::{number, table};
use crate::model::{Choice, Gear, Inventory, Item, Mark, Scenario};
use crate::order::order_by;
use crate::text;
use crate::web::controls::{TextBox, reader, suggestions};
use crate::web::page::{Page, edit, show};
use crate::web::share;
use crate::web::state::Action;
use crate::web::widgets::{block, element, group, line, note};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// As in `parts.css`.
const ROW_HEIGHT: usize = 32;
/// Those in view, and a few each side for the keyboard to move into.
const RENDERED_ROWS: usize = 22;
const ROWS_ABOVE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Row,
    Mark(Mark),
    Slot,
    Set,
    Name,
    Stat(usize),
}

/// How the table is sorted, filtered and scrolled.
#[derive(Default)]
pub struct TableView {
    /// The column, and whether it falls.
    sort: Option<(Column, bool)>,
    filter: String,
    only: Option<Vec<usize>>,
    /// The rows as shown. They keep their places while they are edited, until the sort, filter or count changes.
    order: Vec<usize>,
    ordered_count: Option<usize>,
    first: usize,
    /// A table that has been read, and waits for the player's word.
    pub import: Option<Result<Rc<Inventory>>>,
}

impl TableView {
    pub fn show_only(&mut self, rows: &[usize]) {
        (self.only, self.ordered_count) = (Some(rows.to_vec()), None);
    }

    pub fn follow(&mut self, inventory: &Inventory, filter: &str) {
        let items = &inventory.items;
        if self.ordered_count == Some(items.len()) && self.filter == filter {
            return;
        }
        self.only
            .take_if(|_| self.ordered_count.is_some_and(|count| count != items.len()));
        let (column, falls) = self.sort.unwrap_or((Column::Row, false));
        let compare = |first: usize, second: usize| {
            let (first, second) = if falls {
                (second, first)
            } else {
                (first, second)
            };
            let (one, other) = (&items[first], &items[second]);
            match column {
                Column::Row => first.cmp(&second),
                Column::Mark(mark) => one.is(mark).cmp(&other.is(mark)),
                Column::Slot => one.slot.cmp(&other.slot),
                Column::Set => one.set.cmp(&other.set),
                Column::Name => one.name.cmp(&other.name),
                Column::Stat(at) => one
                    .stats
                    .get(at)
                    .unwrap_or(&0.0)
                    .total_cmp(other.stats.get(at).unwrap_or(&0.0)),
            }
        };
        let wanted = text::slug(filter);
        let is_wanted = |item: &Item| {
            let marks = Mark::ALL
                .map(|mark| if item.is(mark) { mark.name() } else { "" })
                .join(" ");
            let words = text::slug(&format!("{} {} {} {marks}", item.slot, item.set, item.name));
            wanted.split('_').all(|word| words.contains(word))
        };
        self.order = order_by(items.len(), &compare);
        self.order.retain(|row| {
            self.only
                .as_ref()
                .is_none_or(|only| only.binary_search(row).is_ok())
                && (wanted.is_empty() || is_wanted(&items[*row]))
        });
        (self.ordered_count, self.filter) = (Some(items.len()), filter.into());
    }
}

fn inventory_of(scenario: &mut Scenario) -> &mut Inventory {
    Rc::make_mut(&mut scenario.inventory)
}

pub fn view(page: &Page, gear: &Gear) -> Html {
    let (inventory, view) = (&page.scenario.inventory, &page.state.panels.table);
    let columns: Vec<Column> = [Column::Row, Column::Slot, Column::Set]
        .into_iter()
        .chain((0..inventory.stats.len()).map(Column::Stat))
        .chain(Mark::ALL.map(Column::Mark))
        .chain([Column::Name])
        .collect();
    let titles: Vec<String> = columns.iter().map(|&column| title(page, column)).collect();
    let heading = |(&column, title): (&Column, &String)| {
        let falls = view.sort.filter(|sort| sort.0 == column).map(|sort| sort.1);
        let sort = show(move |panels| {
            (panels.table.sort, panels.table.ordered_count) = (
                Some((
                    column,
                    falls.map_or(
                        matches!(column, Column::Stat(_) | Column::Mark(_)),
                        |falls| !falls,
                    ),
                )),
                None,
            )
        });
        html! { <th aria-sort={falls.map(|falls| if falls { "descending" } else { "ascending" })}>{ page.button(title, "sort", sort) }</th> }
    };
    let first = view
        .first
        .min(view.order.len().saturating_sub(RENDERED_ROWS));
    let shown = &view.order[first..view.order.len().min(first + RENDERED_ROWS)];
    let rows = shown.iter().map(|&row| {
        let cells = columns
            .iter()
            .zip(&titles)
            .map(|(&column, title)| element("td", "", vec![cell(page, row, column, title)]));
        let remove = page.remove_button(
            &format!("row {}", row + 1),
            edit(move |scenario| drop(inventory_of(scenario).items.remove(row))),
        );
        html! { <tr key={row}>{ for cells }<td>{ remove }</td></tr> }
    });
    let spacer = |rows: usize| html! { <tbody aria-hidden="true"><tr><td class="spacer" height={(rows * ROW_HEIGHT).to_string()} /></tr></tbody> };
    let (send, shown_first) = (page.send.clone(), view.first);
    let onscroll = move |event: Event| {
        let first = (event.target_unchecked_into::<Element>().scroll_top() as usize / ROW_HEIGHT)
            .saturating_sub(ROWS_ABOVE);
        if first != shown_first {
            send.emit(show(move |panels| panels.table.first = first)());
        }
    };
    let head = element(
        "tr",
        "",
        columns
            .iter()
            .zip(&titles)
            .map(heading)
            .chain([html! { <td /> }])
            .collect(),
    );
    let table = element(
        "table",
        "editor",
        vec![
            element("thead", "", vec![head]),
            spacer(first),
            html! { <tbody>{ for rows }</tbody> },
            spacer(view.order.len() - first - shown.len()),
        ],
    );
    let lists = page.remembered("names", &|| {
        let (sets, slots) = (
            page.scenario.all_sets(),
            if gear.slots.is_empty() {
                inventory.slot_names()
            } else {
                gear.slots.to_vec()
            },
        );
        group(vec![
            suggestions("slots", &mut slots.into_iter()),
            suggestions("sets", &mut sets.iter().map(|set| set.name.as_str())),
        ])
    });
    let count = if view.order.len() < inventory.items.len() {
        format!("{} of ", text::number(view.order.len() as f64))
    } else {
        String::new()
    };
    group(vec![
        line(
            "h3",
            "",
            &format!(
                "Inventory: {count}{}",
                text::count(inventory.items.len(), "piece")
            ),
        ),
        block("row", actions(page, gear)),
        html! { <div class="scroller inventory" {onscroll}>{ table }</div> },
        lists,
        note(
            "Tab moves along a row. Enter and the arrow keys move along a column, and Enter in the last row adds one.",
        ),
    ])
}

fn title(page: &Page, column: Column) -> String {
    match column {
        Column::Row => "Row".into(),
        Column::Mark(mark) => mark.name().into(),
        Column::Slot => "Slot".into(),
        Column::Set => "Set".into(),
        Column::Name => "Name".into(),
        Column::Stat(at) => page.model.title(&page.scenario.inventory.stats[at]),
    }
}

fn cell(page: &Page, row: usize, column: Column, title: &str) -> Html {
    let (item, label) = (
        &page.scenario.inventory.items[row],
        format!("{title}, row {}", row + 1),
    );
    let read = reader(move |scenario, text| {
        let mut item = Item::clone(&scenario.inventory.items[row]);
        match column {
            Column::Slot => {
                item.slot = table::slot_name(
                    text,
                    &scenario.game.gear().unwrap_or_default(),
                    &mut scenario.inventory.slot_names().into_iter(),
                )?
            }
            Column::Set => item.set = text.trim().into(),
            Column::Stat(at) if text.trim().is_empty() => item.stats[at] = 0.0,
            Column::Stat(at) => {
                item.stats[at] = number::read_source(
                    text,
                    crate::model::Field::find(
                        scenario.game.fields(),
                        &scenario.inventory.stats[at],
                    )?,
                )?
            }
            _ => item.name = text.trim().into(),
        }
        inventory_of(scenario).items[row] = item.into();
        Ok(())
    });
    let name = |id: &str| format!("items.{row}.{id}");
    page.text_box(match column {
        Column::Row => return line("span", "note", &(row + 1).to_string()),
        Column::Mark(mark) => {
            let is_on = item.is(mark);
            return page.checkbox(
                &name(&text::slug(title)),
                &label,
                is_on,
                edit(move |scenario| inventory_of(scenario).mark(row, mark, !is_on)),
            );
        }
        Column::Slot => TextBox {
            list: Some("slots".into()),
            class: "slot",
            ..TextBox::words(&name("slot"), &label, &item.slot, read)
        },
        Column::Set => TextBox {
            list: Some("sets".into()),
            ..TextBox::words(&name("set"), &label, &item.set, read)
        },
        Column::Name => TextBox::words(&name("name"), &label, &item.name, read),
        Column::Stat(at) => TextBox::number(
            &name(&page.scenario.inventory.stats[at]),
            &label,
            Some(item.stats[at]).filter(|stat| *stat != 0.0),
            read,
        ),
    })
}

fn actions(page: &Page, gear: &Gear) -> Vec<Html> {
    let (scenario, inventory) = (page.scenario.clone(), &page.scenario.inventory);
    let (count, send, first_stats): (_, _, Vec<String>) = (
        inventory.items.len(),
        page.send.clone(),
        gear.stats.iter().take(4).cloned().collect(),
    );
    let add_row = edit(move |scenario| {
        let inventory = inventory_of(scenario);
        if inventory.stats.is_empty() {
            first_stats.iter().for_each(|id| inventory.add_stat(id));
        }
        let (slot, set) = inventory
            .items
            .last()
            .map_or(("1".into(), String::new()), |last| {
                (last.slot.clone(), last.set.clone())
            });
        let blank = Item {
            slot,
            set,
            stats: vec![0.0; inventory.stats.len()],
            notes: vec![String::new(); inventory.other_columns.len()],
            ..Item::default()
        };
        inventory.items.push(blank.into());
    });
    let add = Rc::new(move || {
        send.emit(add_row());
        show(move |panels| {
            panels.scratch.put("filter", None);
            (panels.table, panels.focus) = (
                TableView {
                    first: count,
                    ..TableView::default()
                },
                format!("items.{count}.slot"),
            );
        })()
    });
    let unused = gear
        .stats
        .iter()
        .filter(|id| !inventory.stats.contains(id))
        .map(|id| Choice::new(id, &page.model.title(id)));
    let columns: Vec<Choice> = [Choice::new("", "Add a column…")]
        .into_iter()
        .chain(unused)
        .collect();
    let add_column = reader(|scenario, id| {
        (!id.is_empty()).then(|| inventory_of(scenario).add_stat(id));
        Ok(())
    });
    let export = share::download(
        "breakeven-inventory.csv".into(),
        Rc::new(move || table::write(&scenario.inventory, &*scenario.game, true)),
    );
    let show_all = page.state.panels.table.only.as_ref().map(|_| {
        page.button(
            "Show all",
            "link",
            show(|panels| (panels.table.only, panels.table.ordered_count) = (None, None)),
        )
    });
    vec![
        page.button_if(
            count < Inventory::MOST_ITEMS,
            "Add a piece",
            "add-piece",
            add as Rc<dyn Fn() -> Action>,
        ),
        page.scratch_box("filter", "Filter", false),
        show_all.unwrap_or_default(),
        page.select("column", "Add a column", &columns, "", add_column),
        page.button_if(count > 0, "Export CSV", "link", export),
        page.button_if(
            count > 0,
            "Remove all",
            "link",
            edit(|scenario| scenario.inventory = Rc::default()),
        ),
    ]
}

//! The best of the gear that a player owns: results, limits, inventory and sets.

use super::{axes, import, inventory, maps, search, sets};
use crate::api::report::GEAR;
use crate::formats::number;
use crate::text;
use crate::web::controls::{TextBox, reader};
use crate::web::page::{Page, edit, show};
use crate::web::widgets::{block, group, line, note, table, text as words};
use yew::Html;

pub fn view(page: &Page) -> Html {
    let gear = page.scenario.game.gear().unwrap_or_default();
    let has_items = !page.scenario.inventory.items.is_empty();
    let (first, others): (Vec<&String>, Vec<&String>) = gear
        .stats
        .iter()
        .partition(|id| gear.always_wanted.contains(&id.as_str()));
    let count = others
        .iter()
        .filter(|id| {
            page.scenario
                .minimum
                .get(id)
                .or(page.scenario.maximum.get(id))
                .is_some()
        })
        .count();
    let unless_empty = |view: &dyn Fn() -> Html| if has_items { view() } else { Html::default() };
    group(vec![
        if has_items {
            search::results(page, GEAR, "Wear this")
        } else {
            note("Add or import the pieces you own, and the best build shows here.")
        },
        line("h3", "", "What to search for"),
        block("row", vec![axes::measure(page), search::top_menu(page)]),
        if first.is_empty() {
            Html::default()
        } else {
            limits(page, &first)
        },
        page.fold("Limits on other totals", &|| vec![limits(page, &others)]),
        note(&if count > 0 {
            format!("{} set there.", text::count(count, "limit"))
        } else {
            String::new()
        }),
        import::around(page, inventory::view(page, &gear)),
        unless_empty(&|| discards(page)),
        page.fold("Sets", &|| sets::view(page, &gear)),
        unless_empty(&|| {
            group(vec![
                line("h3", "", "The builds on the map"),
                maps::result_map(page, &search::markers(page)),
            ])
        }),
    ])
}

fn limits(page: &Page, ids: &[&String]) -> Html {
    let row = |id: &&String| {
        let field = page.model.described(id).ok()?;
        let limit = |(side, limits): (&'static str, &crate::model::Map<f64>)| {
            let (own, label) = (field.clone(), format!("{}, {side}", field.title()));
            let read = reader(move |scenario, text| {
                let limit = (!text.trim().is_empty())
                    .then(|| number::read_free(text, &own))
                    .transpose()?;
                (if side == "minimum" {
                    &mut scenario.minimum
                } else {
                    &mut scenario.maximum
                })
                .put(&own.id, limit);
                Ok(())
            });
            page.text_box(TextBox::number(
                &format!("{side}.{id}"),
                &label,
                limits.get(id).copied(),
                read,
            ))
        };
        Some((
            "",
            vec![
                words(&field.title()),
                limit(("minimum", &page.scenario.minimum)),
                limit(("maximum", &page.scenario.maximum)),
            ],
        ))
    };
    table(
        "Limits",
        "limits",
        &["Total", "At least", "At most"],
        ids.iter().filter_map(row).collect(),
    )
}

fn discards(page: &Page) -> Html {
    const MOST_LISTED: usize = 60;
    let Some(rows) = page.state.search.discardable(page.scenario) else {
        return Html::default();
    };
    let listed: Vec<String> = rows
        .iter()
        .take(MOST_LISTED)
        .map(|row| (row + 1).to_string())
        .collect();
    let reason = "Another piece of the same slot and set is at least as good in every stat that counts for this search.";
    let list = format!(
        "{reason} Rows {}{}.",
        listed.join(", "),
        if rows.len() > MOST_LISTED {
            " and more"
        } else {
            ""
        }
    );
    let (title, shown) = (
        format!("Safe to discard: {}", text::count(rows.len(), "piece")),
        rows.clone(),
    );
    if rows.is_empty() {
        return line("h3", "", &title);
    }
    let remove = edit(move |scenario| {
        scenario.inventory = scenario
            .inventory
            .filtered(&|row, _| rows.binary_search(&row).is_err())
            .into()
    });
    let buttons = vec![
        page.button(
            "Show them in the table",
            "link",
            show(move |panels| panels.table.show_only(&shown)),
        ),
        page.button("Remove them", "link", remove),
    ];
    group(vec![
        line("h3", "", &title),
        note(&list),
        block("row", buttons),
    ])
}

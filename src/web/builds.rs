//! Named builds: saving, opening, moving them between browsers, and comparing them side by side.

use super::page::{Click, Page, notify, show};
use super::share;
use super::state::{Action, Notice};
use super::store::{self, Named, Store};
use super::widgets::{block, card, cells, line, note, table, text};
use crate::error::Result;
use crate::model::{Field, Kind, Model};
use std::rc::Rc;
use yew::Html;

fn put(key: String, build: Named) -> (String, Option<String>) {
    (key, Some(store::write(&[build])))
}

/// Saves the present work as a new build.
pub fn save(page: &Page, name: &str) -> Click {
    let (build, send) = (
        Named {
            name: name.into(),
            scenario: page.scenario.clone(),
        },
        page.send.clone(),
    );
    Rc::new(move || {
        send.emit(Action::Store(vec![put(Store::new_key(0), build.clone())]));
        show(|panels| {
            panels.scratch.put("build_name", None);
            panels.has_builds_open = true;
        })()
    })
}

fn import(text: Result<String>) -> Action {
    match text.and_then(|text| store::read(&text)) {
        Ok(builds) => Action::Store(
            builds
                .into_iter()
                .enumerate()
                .map(|(number, build)| put(Store::new_key(number), build))
                .collect(),
        ),
        Err(error) => notify(Notice::Problem(format!("Nothing was imported. {error}"))),
    }
}

/// The builds of the present game that are ticked.
pub fn compared(page: &Page) -> Vec<(String, Model)> {
    let ticked = page
        .state
        .panels
        .compared
        .iter()
        .filter_map(|key| page.state.store.builds.get(key));
    let same_game = ticked.filter(|build| build.scenario.game.id() == page.scenario.game.id());
    same_game
        .map(|build| {
            (
                build.name.clone(),
                Model::new(&build.scenario.game, &build.scenario.inputs),
            )
        })
        .collect()
}

pub fn view(page: &Page) -> Html {
    if !page.state.panels.has_builds_open {
        return Html::default();
    }
    let builds: Vec<Named> = page
        .state
        .store
        .builds
        .iter()
        .map(|(_, build)| build.clone())
        .collect();
    let name = Some(page.scratch("build_name").trim())
        .filter(|name| !name.is_empty())
        .map_or(format!("Build {}", builds.len() + 1), Into::into);
    let rows: Vec<_> = page
        .state
        .store
        .builds
        .iter()
        .map(|(key, build)| ("", row(page, key, build)))
        .collect();
    let actions = vec![
        page.scratch_box("build_name", "Name for this build", false),
        page.button("Save build", "primary", save(page, &name)),
        page.button_if(
            !builds.is_empty(),
            "Export all",
            "",
            share::download(
                "breakeven-builds.json".into(),
                Rc::new(move || store::write(&builds)),
            ),
        ),
        page.file_button("Import builds", ".json", page.send.reform(import)),
    ];
    let list = if rows.is_empty() {
        note("Builds that you save are kept in this browser.")
    } else {
        table(
            "Saved builds",
            "editor",
            &["Side by side", "Name", "Game", ""],
            rows,
        )
    };
    card(
        "Builds",
        vec![block("row", actions), list, side_by_side(page)],
    )
}

fn row(page: &Page, key: &str, build: &Named) -> Vec<Html> {
    let shared = Rc::new((key.to_owned(), build.clone()));
    let on = |action: fn(&str, Named) -> Action| -> Click {
        let shared = shared.clone();
        Rc::new(move || action(&shared.0, shared.1.clone()))
    };
    let (renamed, ticked) = (shared.clone(), key.to_owned());
    let rename = Rc::new(move |name: String| {
        Action::Store(vec![put(
            renamed.0.clone(),
            Named {
                name,
                ..renamed.1.clone()
            },
        )])
    });
    let toggle = show(
        move |panels| match panels.compared.iter().position(|key| *key == ticked) {
            Some(at) => drop(panels.compared.remove(at)),
            None => panels.compared.push(ticked.clone()),
        },
    );
    let is_ticked = page
        .state
        .panels
        .compared
        .iter()
        .any(|ticked| ticked == key);
    let is_comparable = build.scenario.game.id() == page.scenario.game.id();
    vec![
        if is_comparable {
            page.checkbox(key, &format!("Compare {}", build.name), is_ticked, toggle)
        } else {
            Html::default()
        },
        page.commit_box("Name of the build", &build.name, rename),
        text(build.scenario.game.name()),
        block(
            "row",
            vec![
                page.button("Open", "link", on(|_, build| Action::Adopt(build.scenario))),
                page.button(
                    "Duplicate",
                    "link",
                    on(|_, build| {
                        Action::Store(vec![put(
                            Store::new_key(0),
                            Named {
                                name: build.name + " (copy)",
                                ..build
                            },
                        )])
                    }),
                ),
                page.button(
                    "Delete",
                    "link",
                    on(|key, _| Action::Store(vec![(key.into(), None)])),
                ),
            ],
        ),
    ]
}

/// A field's value in words, in a list also those of its rows.
pub fn shown(field: &Field, inputs: &crate::model::Inputs) -> String {
    match &field.kind {
        Kind::Number => inputs
            .number(&field.id)
            .or(field.neutral)
            .map_or("–".into(), crate::text::number),
        Kind::Choice(choices) => choices[field.chosen(inputs)].label.clone(),
        Kind::Switch => (if field.is_on(inputs) { "yes" } else { "no" }).into(),
        Kind::Text(_) => field
            .choices()
            .iter()
            .find(|choice| choice.id == inputs.text(&field.id))
            .map_or(inputs.text(&field.id), |choice| &choice.label)
            .into(),
        Kind::List(columns) => {
            let entry = |column: &Field, row| match column.kind {
                Kind::Switch => crate::text::mid_sentence(&column.label),
                Kind::Number => column.phrase(&shown(column, row)),
                _ => shown(column, row),
            };
            let row = |row| {
                columns
                    .iter()
                    .filter(|column| crate::model::Inputs::get(row, &column.id).is_some())
                    .map(|column| entry(column, row))
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            inputs
                .list(&field.id)
                .iter()
                .map(row)
                .collect::<Vec<_>>()
                .join("; ")
        }
    }
}

fn side_by_side(page: &Page) -> Html {
    let compared = compared(page);
    if compared.len() < 2 {
        return note(if page.state.store.builds.is_empty() {
            ""
        } else {
            "Tick two or more builds of this game to see them side by side, and on the map."
        });
    }
    let row = |label: String, value: &dyn Fn(&Model) -> String| {
        let values: Vec<String> = compared.iter().map(|(_, model)| value(model)).collect();
        let differs = values.iter().any(|value| *value != values[0]);
        (
            if differs { "differs" } else { "" },
            cells(
                &[
                    vec![label + if differs { " (differs)" } else { "" }],
                    values,
                ]
                .concat(),
            ),
        )
    };
    let results = page
        .guide
        .results
        .iter()
        .filter_map(|(id, _)| page.model.graph.output(id));
    let results = results.map(|step| {
        row(step.label.clone(), &|model| {
            crate::text::result(model.shown(&step.id))
        })
    });
    let entered = page.scenario.game.fields().iter().filter(|field| {
        compared
            .iter()
            .any(|(_, model)| model.inputs.get(&field.id).is_some())
    });
    let inputs = entered.map(|field| {
        row(page.model.title(&field.id), &|model| {
            Field::find(model.game.fields(), &field.id)
                .map_or("–".into(), |own| shown(own, &model.inputs))
        })
    });
    let headings: Vec<&str> = [""]
        .into_iter()
        .chain(compared.iter().map(|(name, _)| name.as_str()))
        .collect();
    block(
        "",
        vec![
            line("h3", "", "Side by side"),
            table(
                "Builds side by side",
                "",
                &headings,
                results.chain(inputs).collect(),
            ),
        ],
    )
}

//! The editor for a typed formula, and the way into it from the other games.

use super::{COMPARE, DAMAGE_MAP, GEAR, Tool};
use crate::games::custom::{Custom, EXAMPLES, from_game, with_formula};
use crate::model::MapKind;
use crate::web::controls::{TextBox, reader};
use crate::web::page::{Page, current, edit, notify};
use crate::web::state::{Action, Notice};
use crate::web::tools::maps;
use crate::web::widgets::{block, card, element, group, line, problem, text};
use std::rc::Rc;
use yew::Html;

pub const TOOLS: &[Tool] = &[
    COMPARE,
    Tool {
        name: "Result map",
        ..DAMAGE_MAP
    },
    Tool::new("sign", "Above or below zero", |page| {
        maps::outcome_map(page, &|side| format!("{side}."), &[])
    })
    .mapping(MapKind::Outcome),
    GEAR,
];

const REFERENCE: [(&str, &str); 8] = [
    (
        "input crit = 5 \"Crit %\" from 0 to 100",
        "A field. The label and range are optional.",
    ),
    (
        "input more = 0 multiplies",
        "Or compounds: how sources stack.",
    ),
    (
        "hit = attack * 2 \"Hit\"",
        "A step. The last is the main result.",
    ),
    ("+ - * / ^ < <= > >= = <>", "A comparison gives 1 or 0."),
    ("if(a, b, c) min max clamp(x, low, high)", ""),
    ("floor ceil round abs sqrt ln exp", ""),
    (
        "steps(x, 1, 10: 1.5, 20: 2)",
        "1, then 1.5 from 10, then 2 from 20.",
    ),
    (
        "display_floor display_round",
        "Rounding that comparisons leave out.",
    ),
];

pub fn editor(page: &Page, source: &str) -> Html {
    let depends = (
        page.scenario.draft.clone(),
        page.state.drafts.get("formula").cloned(),
    );
    page.steady("formula editor", depends, &|| editor_card(page, source))
}

fn editor_card(page: &Page, source: &str) -> Html {
    let read = reader(|scenario, text| {
        *scenario = with_formula(scenario, text).0;
        Ok(())
    });
    let typed = page.scenario.draft.as_deref().unwrap_or(source);
    let error = page
        .scenario
        .draft
        .as_deref()
        .map(|draft| error(page, draft));
    let examples = EXAMPLES.map(|(name, example)| {
        page.chip(
            name,
            typed == example,
            edit(move |scenario| *scenario = with_formula(scenario, example).0),
        )
    });
    let reference = REFERENCE.map(|(code, meaning)| {
        element(
            "li",
            "",
            vec![line("code", "", code), text(" "), text(meaning)],
        )
    });
    card(
        "Formula",
        vec![block(
            "formula-editor",
            vec![
                block(
                    "",
                    vec![
                        page.text_box(TextBox {
                            class: "formula",
                            ..TextBox::words("formula", "Formula", typed, read)
                        }),
                        error.unwrap_or_default(),
                    ],
                ),
                block(
                    "",
                    vec![
                        block("chips small", examples.into()),
                        element("ul", "reference", reference.into()),
                    ],
                ),
            ],
        )],
    )
}

/// The message, and under it the line with a mark at the column.
fn error(page: &Page, draft: &str) -> Html {
    const CONTEXT: usize = 30;
    let message = with_formula(page.scenario, draft)
        .1
        .err()
        .map(|error| problem(&error.0));
    let excerpt = Custom::new(draft).err().and_then(|error| {
        let letters: Vec<char> = draft
            .lines()
            .nth(error.line - 1)?
            .chars()
            .chain([' '])
            .collect();
        let (at, piece) = (error.column - 1, |from: usize, to: usize| {
            letters.iter().take(to).skip(from).collect::<String>()
        });
        Some(element(
            "code",
            "excerpt",
            vec![
                text(&piece(at.saturating_sub(CONTEXT), at)),
                line("mark", "", &piece(at, at + 1)),
                text(&piece(at + 1, at + CONTEXT)),
            ],
        ))
    });
    group(vec![
        message.unwrap_or_default(),
        excerpt.unwrap_or_default(),
    ])
}

pub fn formula_button(page: &Page) -> Html {
    let open = Rc::new(|| {
        from_game(&current()).map_or_else(
            |error| notify(Notice::Problem(error.0)),
            |typed| Action::Adopt(typed.into()),
        )
    });
    if page.scenario.game.source().is_some() {
        Html::default()
    } else {
        page.button("Edit this formula", "link", open)
    }
}

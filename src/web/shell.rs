//! The page's frame: header, notices, and the three columns.

use super::page::{Page, edit, notify, show};
use super::state::{Action, Notice};
use super::widgets::{block, card, element, group, line, text};
use super::{browser, builds, games, results, share};
use crate::games::{all, example};
use std::rc::Rc;
use yew::{Html, html};

pub fn view(page: &Page) -> Html {
    let (state, tool) = (page.state, games::open_tool(page.scenario));
    let tab = |other: &'static games::Tool| {
        page.chip(
            other.name,
            other.id == tool.id,
            Rc::new(|| Action::OpenTool(other.id)),
        )
    };
    let tabs = games::tools(&*page.scenario.game).iter().map(tab);
    let refused = page
        .state
        .drafts
        .iter()
        .find_map(|(_, draft)| Some(format!("{}: {}", draft.label, draft.error.as_ref()?)));
    let reason = refused.or_else(|| {
        page.scenario
            .draft
            .as_ref()
            .map(|_| "The formula has an error.".into())
    });
    let stale = reason
        .as_ref()
        .map(|reason| format!("Results are out of date. {reason}"))
        .unwrap_or_default();
    let tools = vec![
        games::above_tools(page),
        page.steady(
            "tools",
            tool.id,
            &|| html! { <nav class="card tabs" aria-label="Tools">{ for tabs.clone() }</nav> },
        ),
        html! { <div class="stale-note" role="alert">{ line("p", "problem", &stale) }</div> },
        html! { <section class="card tool" key={format!("{} {}", page.scenario.game.id(), tool.id)}>{ (tool.view)(page) }</section> },
    ];
    let headline = Some(page.headline())
        .filter(|headline| !headline.is_empty())
        .unwrap_or_else(|| results::main_result(page.model));
    let strip = html! { <p class="strip" aria-hidden="true">{ text(if stale.is_empty() { &headline } else { &stale }) }</p> };
    let form = [
        vec![strip],
        page.form(),
        vec![
            games::below_form(page),
            page.steady("upkeep", (), &|| upkeep(page)),
        ],
    ]
    .concat();
    let columns = vec![
        block("tools", tools),
        html! { <div class="form" key={page.scenario.game.id()}>{ group(form) }</div> },
        block("results", results::view(page)),
    ];
    group(vec![
        page.steady(
            "header",
            [state.can_undo(), state.can_redo(), state.store.is_saved()],
            &|| header(page),
        ),
        element(
            "main",
            if reason.is_some() { "is-stale" } else { "" },
            vec![
                block("notices", notices(page)),
                builds::view(page),
                block("columns", columns),
            ],
        ),
    ])
}

fn header(page: &Page) -> Html {
    let games = all().into_iter().map(|game| {
        let is_open = game.id() == page.scenario.game.id();
        page.chip(
            game.name(),
            is_open,
            Rc::new(move || Action::OpenGame(game.clone())),
        )
    });
    let actions = vec![
        html! { <span class="unsaved" role="status">{ if page.state.store.is_saved() { "" } else { "Not saved" } }</span> },
        page.button_if(
            page.state.can_undo(),
            "Undo",
            "quiet",
            Rc::new(|| Action::Undo),
        ),
        page.button_if(
            page.state.can_redo(),
            "Redo",
            "quiet",
            Rc::new(|| Action::Redo),
        ),
        page.chip(
            "Builds",
            page.state.panels.has_builds_open,
            show(|panels| panels.has_builds_open ^= true),
        ),
        page.button(
            "Copy link",
            "primary",
            share::copy_link(page, String::new()),
        ),
    ];
    element(
        "header",
        "",
        vec![
            line("h1", "", "Breakeven"),
            html! { <nav class="tabs" aria-label="Games">{ for games }</nav> },
            block("actions", actions),
        ],
    )
}

fn banner(class: &'static str, words: &str, actions: Vec<Html>) -> Html {
    html! { <div {class} role={if class == "banner problem" { "alert" } else { "status" }}>{ line("p", "", words) }{ group(actions) }</div> }
}

fn notices(page: &Page) -> Vec<Html> {
    let (state, scenario) = (page.state, page.scenario.clone());
    let dismiss = || page.button("Dismiss", "quiet", Rc::new(|| notify(Notice::None)));
    let notice = match &state.panels.notice {
        Notice::None => Html::default(),
        Notice::Done(words) => banner("banner toast", words, vec![dismiss()]),
        Notice::Problem(words) => banner("banner problem", words, vec![dismiss()]),
        Notice::CopyByHand(words) => banner(
            "banner",
            "The browser would not copy this. Copy it from here:",
            vec![line("code", "whole", words), dismiss()],
        ),
        Notice::LongLink(length) => {
            let words = format!(
                "This link is {} characters long, too long for most chats.",
                crate::text::number(*length as f64)
            );
            banner(
                "banner",
                &words,
                [share::long_link_choices(page), vec![dismiss()]].concat(),
            )
        }
        Notice::Outdated => {
            let reload = Rc::new(|| {
                let _ = browser::window().location().reload();
                Action::Settle
            });
            banner(
                "banner",
                "A new version of Breakeven is ready. Your work carries over.",
                vec![page.button("Reload", "", reload)],
            )
        }
    };
    let visiting = state.work.is_visiting.then(|| {
        let game = scenario.game.clone();
        banner(
            "banner",
            "You are looking at a copy from a link. Your own work is untouched.",
            vec![
                page.button("Save as a build", "", builds::save(page, "From a link")),
                page.button(
                    "Make it my work",
                    "",
                    Rc::new(move || Action::Adopt(scenario.clone())),
                ),
                page.button(
                    "Back to my work",
                    "",
                    Rc::new(move || Action::OpenGame(game.clone())),
                ),
            ],
        )
    });
    let unsaved = (!state.store.is_saved()).then(|| banner("banner", "Not saved: this browser's storage is blocked or full. Copy the link, or export your builds, to keep your work.", Vec::new()));
    vec![
        notice,
        visiting.unwrap_or_default(),
        unsaved.unwrap_or_default(),
        unreadable(page),
    ]
}

fn unreadable(page: &Page) -> Html {
    let entry = |key: &String| {
        let (name, content, key) = (
            format!("{key}.json"),
            page.state.store.get(key).unwrap_or_default(),
            key.clone(),
        );
        banner(
            "banner problem",
            "Some saved data could not be read. It is damaged or from a newer version, and has been kept.",
            vec![
                page.button(
                    "Download it",
                    "",
                    share::download(name, Rc::new(move || content.clone())),
                ),
                page.button(
                    "Delete it",
                    "",
                    Rc::new(move || Action::Store(vec![(key.clone(), None)])),
                ),
            ],
        )
    };
    group(page.state.store.unreadable.iter().map(entry).collect())
}

fn upkeep(page: &Page) -> Html {
    let reset = edit(|scenario| {
        *scenario = crate::model::Scenario {
            view: scenario.view.clone(),
            ..example(&scenario.game)
        }
    });
    let clear = edit(|scenario| scenario.inputs = Default::default());
    card(
        "",
        vec![block(
            "row",
            vec![
                page.button("Reset to the example", "link", reset),
                page.button("Clear the fields", "link", clear),
                games::formula_button(page),
            ],
        )],
    )
}

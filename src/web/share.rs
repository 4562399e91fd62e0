//! Links, messages for chat, and downloads.

use super::page::{Click, Page, current, notify};
use super::state::{Action, Notice};
use super::store::{self, Named};
use super::tools::maps;
use super::{browser, games};
use crate::api::link_to;
use crate::formats::link::CHAT_LIMIT;
use crate::model::{MapKind, Mark, Model, Scenario};
use std::rc::Rc;
use yew::{Callback, Html};

/// An inventory with more pieces than this cannot fit the address bar, so it is not even tried.
const MOST_PIECES_IN_ADDRESS: usize = 400;
const LONGEST_ADDRESS: usize = 8000;

/// The scenario with the presets that it shows spelled out, so that it opens the same whatever later presets are.
pub fn pinned(scenario: &Scenario) -> Scenario {
    let model = Model::new(&scenario.game, &scenario.inputs);
    let guide = scenario.game.guide(&model);
    let tool = games::open_tool(scenario);
    let mut pinned = Scenario {
        options: Some(scenario.options_or_preset(&guide)),
        view: tool.id.into(),
        ..scenario.clone()
    };
    for kind in [Some(MapKind::Comparison), tool.map].into_iter().flatten() {
        pinned.maps[kind as usize] = maps::shown_axes(scenario, &model, &guide, kind);
    }
    pinned
}

fn link(scenario: &Scenario) -> crate::error::Result<String> {
    link_to(&pinned(scenario), &browser::page_url())
}

/// What the address bar shows: the link, less an inventory that is too large for it.
pub fn address(scenario: &Scenario) -> String {
    let fitting = |scenario: &Scenario| {
        link(scenario)
            .ok()
            .filter(|link| link.len() <= LONGEST_ADDRESS)
    };
    let whole = (scenario.inventory.items.len() <= MOST_PIECES_IN_ADDRESS)
        .then(|| fitting(scenario))
        .flatten();
    whole
        .or_else(|| {
            fitting(&Scenario {
                inventory: Rc::default(),
                ..scenario.clone()
            })
        })
        .unwrap_or_else(browser::page_url)
}

pub fn copy(send: &Callback<Action>, text: String, done: &'static str) -> Action {
    let refused = Notice::CopyByHand(text.clone());
    browser::copy(
        &text,
        send.reform(move |is_copied| {
            notify(if is_copied {
                Notice::Done(done.into())
            } else {
                refused.clone()
            })
        }),
    );
    notify(Notice::None)
}

fn copy_within(
    send: &Callback<Action>,
    scenario: &Scenario,
    message: &str,
    limit: usize,
) -> Action {
    match link(scenario) {
        Ok(link) if link.len() > limit => notify(Notice::LongLink(link.len())),
        Ok(link) if message.is_empty() => copy(send, link, "Link copied."),
        Ok(link) => copy(
            send,
            format!("{message} {link}"),
            "Verdict and link copied.",
        ),
        Err(error) => notify(Notice::Problem(error.0)),
    }
}

/// Copies the link after a `message`, which may be empty, or offers other ways if it is too long for chat.
pub fn copy_link(page: &Page, message: String) -> Click {
    let send = page.send.clone();
    Rc::new(move || copy_within(&send, &current(), &message, CHAT_LIMIT))
}

fn copy_long_link(page: &Page, scenario: Rc<Scenario>) -> Click {
    let send = page.send.clone();
    Rc::new(move || copy_within(&send, &scenario, "", usize::MAX))
}

pub fn long_link_choices(page: &Page) -> Vec<Html> {
    let (scenario, winners) = (
        page.scenario.clone(),
        page.state.search.winning_rows(page.scenario),
    );
    let inventory = scenario.inventory.filtered(&|row, item| {
        item.is(Mark::Worn) || item.is(Mark::Locked) || winners.contains(&row)
    });
    let trimmed = Rc::new(Scenario {
        inventory: inventory.into(),
        ..Scenario::clone(&scenario)
    });
    let words = if winners.is_empty() {
        "Copy one with only worn pieces"
    } else {
        "Copy one with only worn and winning pieces"
    };
    let has_pieces = !scenario.inventory.items.is_empty();
    let file = move || {
        store::write(&[Named {
            name: scenario.game.name().into(),
            scenario: scenario.clone(),
        }])
    };
    vec![
        page.button(
            "Copy the long link",
            "",
            copy_long_link(page, page.scenario.clone()),
        ),
        page.button_if(has_pieces, words, "", copy_long_link(page, trimmed)),
        page.button(
            "Download a file",
            "",
            download("breakeven-build.json".into(), Rc::new(file)),
        ),
    ]
}

pub fn download(name: String, content: Rc<dyn Fn() -> String>) -> Click {
    Rc::new(move || {
        browser::download(&name, &content());
        Action::Settle
    })
}

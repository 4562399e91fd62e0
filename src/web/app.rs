//! The root component: holds the state, and keeps time for saving and searching.

use super::browser::{self, Listener};
use super::memo::Memos;
use super::page::{self, Derived, Page};
use super::state::{Action, MARKER, State};
use super::{games, shell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use yew::{Component, Context, Html};

/// Long enough to wait out typing, and to stay far below Safari's limit on changes to the address.
const PAUSE_MS: i32 = 300;

pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| browser::report_panic(&panic.to_string())));
    let root = browser::window()
        .document()
        .and_then(|document| document.get_element_by_id("app"));
    yew::Renderer::<App>::with_root(root.expect("index.html has #app")).render();
}

struct App {
    state: State,
    derived: Derived,
    memos: Memos,
    on_report: Listener,
}

impl App {
    fn settle_after(&self, delay: i32) {
        browser::settle_after(delay);
        page::set_current(&self.state.work.scenario);
    }
}

impl Component for App {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let on_event: Listener = Closure::new(move |event: String| match event.as_str() {
            "pause" => link.send_message(Action::Settle),
            // Yew may put a message off until a later task, and a page that is being left has none.
            "leave" => link
                .get_component()
                .into_iter()
                .for_each(|app| app.state.save_before_leaving()),
            _ => link.send_message(Action::Browser(event)),
        });
        browser::listen(&on_event);
        on_event.forget();
        let mut state = State::load();
        state
            .panels
            .table
            .follow(&state.work.scenario.inventory, "");
        let link = context.link().clone();
        let on_report = Closure::new(move |report| link.send_message(Action::SearchReport(report)));
        let app = Self {
            derived: Derived::new(&state.work.scenario, None),
            memos: Memos::default(),
            state,
            on_report,
        };
        app.settle_after(0);
        app
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let (has_paused, is_edit) = (
            matches!(action, Action::Settle),
            matches!(action, Action::Type { .. } | Action::Edit(..)),
        );
        let is_continuous = matches!(action, Action::Type { .. } | Action::Edit(MARKER, _));
        self.state.apply(action);
        let scenario = self.state.work.scenario.clone();
        if !is_continuous || *scenario.game != *self.derived.scenario.game {
            self.memos = Memos::default();
        }
        if has_paused {
            self.state
                .search
                .follow(games::open_tool(&scenario).task, &scenario, &self.on_report);
        } else if !Rc::ptr_eq(&scenario, &self.derived.scenario) {
            self.derived = Derived::new(&scenario, Some(&self.derived));
            self.settle_after(if is_edit { PAUSE_MS } else { PAUSE_MS / 10 });
        } else if self.state.search.is_due() {
            self.settle_after(PAUSE_MS / 10);
        }
        let panels = &mut self.state.panels;
        panels.table.follow(
            &scenario.inventory,
            panels.scratch.get("filter").map_or("", String::as_str),
        );
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        shell::view(&Page::new(
            &self.state,
            &self.derived,
            &self.memos,
            context.link().callback(|action| action),
        ))
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        browser::after_render(&std::mem::take(&mut self.state.panels.focus));
        // A refused text whose box has gone must not hold the results out of date.
        let count = self.state.drafts.iter().count();
        self.state
            .drafts
            .retain(|name, draft| draft.error.is_none() || browser::has_control(name));
        if self.state.drafts.iter().count() < count {
            context
                .link()
                .send_message(Action::Browser("repaint".into()));
        }
    }
}

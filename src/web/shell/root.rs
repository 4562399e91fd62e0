//! Starts the page, on one session.

use super::app::{App, AppProps};
use super::{events, other_games};
use crate::api::javascript::{Answer, respond};
use crate::i18n;
use crate::model::{GameId, ToolId};
use crate::session::{Action, Session, share};
use crate::web::browser::host::Browser;
use crate::web::browser::{dom, files};
use js_sys::Function;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use yew::platform::spawn_local;

/// The usual tag of English with its letters changed, for finding text that cannot be translated.
const PSEUDO_LOCALE: &str = "en-XA";

thread_local! {
    static SESSION: Rc<RefCell<Session>> = Rc::new(Session::load(Rc::new(Browser), Rc::new(Browser)).into());
}

/// Shows the page, first fetching the other games if it may need one. Calls `onfailure` if they cannot be fetched.
pub fn start(onshown: Function, onfailure: Function) {
    yew::set_custom_panic_hook(Box::new(|panic| {
        events::halt();
        dom::report_panic(&panic.to_string());
    }));
    let root = dom::document().document_element();
    if root.and_then(|root| root.get_attribute("lang")).as_deref() == Some(PSEUDO_LOCALE) {
        i18n::use_pseudo_locale();
    }
    spawn_local(async move {
        let can_show = files::handed_to().is_empty() && Session::can_load(&Browser, &Browser);
        let report = if can_show || other_games::load().await {
            show();
            onshown
        } else {
            onfailure
        };
        let _ = report.call0(&JsValue::NULL);
    });
}

fn show() {
    let root = dom::document()
        .get_element_by_id("app")
        .expect("index.html has #app");
    let session = SESSION.with(Rc::clone);
    if let [game, tool] = &files::handed_to()[..] {
        let mut session = session.borrow_mut();
        session.apply(Action::OpenGame(GameId::new(game)));
        session.apply(Action::OpenTool(ToolId::new(tool)));
    }
    yew::Renderer::<App>::with_root_and_props(root, AppProps { session }).render();
}

/// The API request that describes what is on screen, for scripts.
pub fn current() -> Answer {
    SESSION.with(|session| {
        let session = session.borrow();
        respond(share::request(
            &session.shown().resolved,
            session.shown().tool(),
        ))
    })
}

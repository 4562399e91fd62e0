//! Connects the session to time and to the browser: pauses in typing, other tabs, history and keys.

use super::other_games::GameLoader;
use crate::session::{Action, Notice, Session};
use crate::web::browser::dom;
use crate::web::context::Dispatch;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use std::cell::{Cell, RefCell};
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Waker};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

/// Long enough to wait out typing, and to stay far below Safari's limit on changes to the address.
const TYPING_PAUSE_MS: u32 = 300;
/// A click is a complete action, so it is saved almost at once.
const CLICK_PAUSE_MS: u32 = 30;

thread_local! {
    static IS_HALTED: Cell<bool> = const { Cell::new(false) };
}

/// After a panic nothing more is saved, since the edit that caused it would cause it again on reload.
pub fn halt() {
    IS_HALTED.set(true);
}

/// Applies actions as they come, and saves once they pause.
struct SessionRunner {
    session: Rc<RefCell<Session>>,
    render: UseForceUpdateHandle,
    pause: RefCell<Option<Timeout>>,
}

impl SessionRunner {
    fn apply(self: &Rc<Self>, action: Action) {
        if IS_HALTED.get() {
            return;
        }
        let delay = match action {
            // Do not schedule a save. It would change the address, and a reload that has already begun would then treat
            // the old address as a shared link.
            Action::Leave => None,
            Action::Type(..) | Action::Drag(_) | Action::Edit(_) | Action::Undo | Action::Redo => {
                Some(TYPING_PAUSE_MS)
            }
            _ => Some(CLICK_PAUSE_MS),
        };
        self.session.borrow_mut().apply(action);
        self.pause_after(delay);
        self.render.force_update();
    }

    /// Schedules `Action::Pause` after `delay` if there is anything to save, and cancels the previous timer.
    fn pause_after(self: &Rc<Self>, delay: Option<u32>) {
        let runner = self.clone();
        let delay = delay.filter(|_| self.session.borrow().needs_saving());
        self.pause
            .replace(delay.map(|delay| Timeout::new(delay, move || runner.apply(Action::Pause))));
    }
}

#[hook]
pub fn use_session_runner(session: &Rc<RefCell<Session>>) -> (Dispatch, Rc<GameLoader>) {
    let render = use_force_update();
    let parts = use_memo((), |()| {
        let runner = Rc::new(SessionRunner {
            session: session.clone(),
            render: render.clone(),
            pause: RefCell::default(),
        });
        runner.pause_after(Some(CLICK_PAUSE_MS));
        let loader = GameLoader::new(Callback::from(move |action| runner.apply(action)), render);
        let sender = loader.clone();
        let send = Callback::from(move |action| sender.send(action));
        (Dispatch::new(session.clone(), send), loader)
    });
    let (dispatch, loader) = &*parts;
    use_memo((), |()| listen(dispatch));
    let starter = loader.clone();
    use_effect_with((), move |()| starter.fetch());
    (dispatch.clone(), loader.clone())
}

fn listen(dispatch: &Dispatch) -> Vec<EventListener> {
    let window = dom::window();
    let on = |target: &EventTarget, name: &'static str, action: fn(&Event) -> Option<Action>| {
        let dispatch = dispatch.clone();
        EventListener::new_with_options(
            target,
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                if let Some(action) = action(event) {
                    dispatch.send(action);
                }
            },
        )
    };
    vec![
        finish_rendering_before("keydown"),
        finish_rendering_before("keyup"),
        finish_rendering_before("pointerdown"),
        on(&window, "popstate", |_| Some(Action::Navigate)),
        on(&window, "storage", |_| Some(Action::Sync)),
        // What is saved on `pagehide` can come too late for the next page, but phones give no `beforeunload`.
        EventListener::new_with_options(
            &window,
            "beforeunload",
            EventListenerOptions::enable_prevent_default(),
            save_or_ask_to_stay(dispatch.clone()),
        ),
        on(&window, "pagehide", |_| Some(Action::Leave)),
        // A tab that was frozen in the background has missed other tabs' events.
        on(&dom::document(), "visibilitychange", |_| {
            Some(if dom::document().hidden() {
                Action::Leave
            } else {
                Action::Sync
            })
        }),
        on(&window, "breakeven-outdated", |_| {
            Some(Action::Notify(Some(Notice::NewRelease)))
        }),
        on(&window, "keydown", |event| shortcut(event.dyn_ref()?)),
    ]
}

/// After 16 ms of rendering, Yew pauses on a timer, and browsers deliver input before timers. Without this, a handler
/// could run before the previous event's changes were rendered, and act on old state.
fn finish_rendering_before(name: &'static str) -> EventListener {
    let options = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&dom::window(), name, options, |event| {
        // A script's own event could come in the middle of a render.
        if event.is_trusted() {
            // The first poll does all the pending work. The rest of the future only waits for Yew's timer.
            let _ = pin!(yew::scheduler::flush()).poll(&mut Context::from_waker(Waker::noop()));
        }
    })
}

/// Saves before the tab closes. If some work could not be saved, makes the browser ask the player to confirm.
fn save_or_ask_to_stay(dispatch: Dispatch) -> impl Fn(&Event) {
    move |event| {
        dispatch.send(Action::Leave);
        if !IS_HALTED.get() && !dispatch.peek(Session::is_saved) {
            event.prevent_default();
        }
    }
}

fn shortcut(event: &KeyboardEvent) -> Option<Action> {
    let is_in_scratch = || {
        event
            .target_dyn_into::<Element>()
            .is_some_and(|target| target.has_attribute("data-scratch"))
    };
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || is_in_scratch() {
        return None;
    }
    // On a keyboard layout without Latin letters, use the key's physical position.
    let key = event.key().to_ascii_uppercase();
    let letter = if key.is_ascii() {
        key
    } else {
        event.code().replace("Key", "")
    };
    let action = match letter.as_str() {
        "Z" if event.shift_key() => Action::Redo,
        "Z" => Action::Undo,
        "Y" => Action::Redo,
        _ => return None,
    };
    event.prevent_default();
    Some(action)
}

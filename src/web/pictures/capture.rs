//! The sharing of the game's window: its state, and the signs of progress that reach a player who is in the game.

use super::sources::{CaptureState, ReadPicture, SharedWindow, Sources};
use crate::formats::pictures::refusal_message;
use crate::message::{Message, message};
use crate::model::GameId;
use crate::web::browser::dom;
use pictures::reading::Refusal;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

/// One frame may catch a panel as it fades or moves, so only this many refusals in a row are reported.
const REFUSED_FRAMES_TO_REPORT: usize = 3;

#[derive(Clone)]
pub struct Capture {
    window: Rc<RefCell<Option<SharedWindow>>>,
    /// `None` until the player first shares a window, and after they stop.
    state: UseStateHandle<Option<CaptureState>>,
    /// Why the latest panel in the window could not be read.
    refusal: UseStateHandle<Option<Refusal>>,
    pub beeps: UseStateHandle<bool>,
}

impl Capture {
    pub fn start(&self, sources: &Sources, game: &GameId, onframe: Callback<ReadPicture>) {
        let refusal = self.refusal.setter();
        let refused_in_a_row = Cell::new(0);
        let on_read = Callback::from(move |frame: ReadPicture| {
            match frame.outcome {
                Ok(_) => {
                    refused_in_a_row.set(0);
                    refusal.set(None);
                }
                // Most frames have no panel. They must not hide a refusal before the player is back to see it.
                Err(Refusal::NoPanel) => refused_in_a_row.set(0),
                Err(cause) => {
                    refused_in_a_row.update(|count| count + 1);
                    if refused_in_a_row.get() >= REFUSED_FRAMES_TO_REPORT {
                        refusal.set(Some(cause));
                    }
                }
            }
            onframe.emit(frame);
        });
        let state = self.state.setter();
        let on_state = Callback::from(move |new| state.set(Some(new)));
        self.stop();
        self.state.set(Some(CaptureState::Asking));
        let window = sources.share_window(game, on_read, on_state);
        self.window.replace(Some(window));
    }

    pub fn stop(&self) {
        self.window.take();
        self.state.set(None);
        self.refusal.set(None);
    }

    pub fn is_asking(&self) -> bool {
        *self.state == Some(CaptureState::Asking)
    }

    pub fn is_on(&self) -> bool {
        matches!(
            *self.state,
            Some(CaptureState::Sharing | CaptureState::TooSmall)
        )
    }

    pub fn has_ended(&self) -> bool {
        *self.state == Some(CaptureState::Ended)
    }

    /// Why nothing is being read, and what to do about it.
    pub fn problem(&self) -> Option<Message> {
        match (*self.state)? {
            CaptureState::Asking | CaptureState::Ended => None,
            CaptureState::Sharing => self.refusal.map(refusal_message),
            CaptureState::TooSmall => Some(message!("picture-review-share-too-small")),
            CaptureState::Refused => Some(message!("picture-review-share-refused")),
            CaptureState::Failed => Some(message!("picture-review-share-failed")),
        }
    }
}

/// The sharing ends when the component goes.
#[hook]
pub fn use_capture() -> Capture {
    let capture = Capture {
        window: use_mut_ref(|| None),
        state: use_state_eq(|| None),
        refusal: use_state_eq(|| None),
        beeps: use_state_eq(|| true),
    };
    let window = capture.window.clone();
    use_effect_with((), move |()| move || drop(window.take()));
    capture
}

/// While a window is shared, shows `progress` as the tab's title, and beeps whenever `count` rises.
#[hook]
pub fn use_progress_signals(capture: &Capture, progress: Message, count: usize) {
    let title = capture.is_on().then(|| match capture.problem() {
        Some(_) => message!("picture-review-tab-problem"),
        None => progress,
    });
    use_effect_with(title, |title| {
        let usual = dom::document().title();
        if let Some(title) = title {
            dom::document().set_title(&title.to_string());
        }
        move || dom::document().set_title(&usual)
    });
    let last_count = use_mut_ref(|| count);
    let capture = capture.clone();
    use_effect_with(count, move |&count| {
        let has_risen = last_count.replace(count) < count;
        if let Some(window) = &*capture.window.borrow()
            && has_risen
            && *capture.beeps
        {
            window.beep();
        }
    });
}

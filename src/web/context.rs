//! The Yew contexts that components share: the action dispatcher, and a few values that seldom change.

use crate::analysis::Assumptions;
use crate::model::{FieldId, Model, Resolved};
use crate::session::{Action, Calculator, Notice, PendingTexts, ReplacedWork, SaveSlot, Session};
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

/// The document on screen, with the text that is being typed into it.
#[derive(Clone, PartialEq)]
pub struct Screen {
    pub work: Rc<Resolved>,
    pub pending_texts: Rc<PendingTexts>,
}

#[derive(PartialEq, Properties)]
pub struct ScreenProps {
    pub screen: Screen,
}

/// For a component that has no box to type in.
#[derive(PartialEq, Properties)]
pub struct WorkProps {
    pub work: Rc<Resolved>,
}

/// Sends actions to the session. It never changes, so it never causes a component to render again.
#[derive(Clone)]
pub struct Dispatch {
    session: Rc<RefCell<Session>>,
    send: Callback<Action>,
}

impl PartialEq for Dispatch {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
    }
}

impl Dispatch {
    pub fn new(session: Rc<RefCell<Session>>, send: Callback<Action>) -> Self {
        Self { session, send }
    }

    pub fn send(&self, action: impl Into<Action>) {
        self.send.emit(action.into());
    }

    /// Sends the action, and returns whether the session took it.
    pub fn try_send(&self, action: Action) -> bool {
        self.send(action);
        !self.peek(|session| matches!(session.notice(), Some(Notice::EditRefused(_))))
    }

    pub fn on<T: 'static>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        self.send.reform(action)
    }

    /// Reads the current session without subscribing to it, so that the caller does not render again on every change.
    pub fn peek<T>(&self, look: impl FnOnce(&Session) -> T) -> T {
        look(&self.session.borrow())
    }
}

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_context().expect("the app provides a dispatch")
}

/// A character that is compared with the one on screen, on maps and in the side-by-side table.
#[derive(Clone, PartialEq)]
pub struct ComparedCharacter {
    pub name: String,
    pub work: Rc<Resolved>,
}

/// The other characters that the player has ticked for comparison.
pub type ComparedCharacters = Rc<Vec<ComparedCharacter>>;

/// What the player has saved.
#[derive(Clone, PartialEq)]
pub struct Library {
    pub calculators: Vec<Calculator>,
    /// Where the work on screen is saved. `None` for a copy that was opened from a link.
    pub save_slot: Option<SaveSlot>,
    /// The name that the player gave to the character on screen.
    pub character_name: Option<String>,
    /// Its place in the roster, from 1.
    pub character_number: Option<usize>,
    /// The versions of this character that buttons have replaced, the newest first.
    pub replaced: Vec<ReplacedWork>,
}

#[hook]
pub fn use_library() -> Library {
    use_context().expect("the app provides the library")
}

/// The assumptions behind the open tool's answers, which are shown with every answer.
#[derive(Clone, PartialEq)]
pub struct AnswerContext {
    pub assumptions: Rc<Assumptions>,
    pub model: Rc<Model>,
}

#[hook]
pub fn use_answer_context() -> AnswerContext {
    use_context().expect("the open screen provides the answer context")
}

/// Receives the open tool's headline, so that the drawer can repeat it where it covers the answer.
#[derive(Clone, PartialEq)]
pub struct Announce(pub Callback<AttrValue>);

/// Opens the drawer of stats, and focuses that field's box if one is named.
#[derive(Clone, PartialEq)]
pub struct OpenStats(pub Callback<Option<FieldId>>);

#[hook]
pub fn use_open_stats() -> Callback<Option<FieldId>> {
    let OpenStats(open) = use_context().expect("the workspace provides a way to open the drawer");
    open
}

/// Opens the dialog for pictures of the game.
#[derive(Clone, PartialEq)]
pub struct OpenPictures(pub Callback<()>);

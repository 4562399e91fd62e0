//! What an importer adds to the shared panel and preview.

use crate::fault::{Fault, Result};
use crate::formats::import::Importer;
use crate::message::{Message, ToMessage};
use crate::model::Resolved;
use crate::session::Action;
use crate::web::design::Problem;
use yew::prelude::*;

/// The preview shows these parts in order: the summary, any error, the questions, the buttons and the details.
pub trait ImportView: Importer + 'static {
    const CONTROLS: ImportControls;

    fn summary(state: &PreviewState<Self>) -> Html;

    /// Replaces the error message, for a fault that the player resolves by answering a question.
    fn prompt(_state: &PreviewState<Self>, _fault: &Fault) -> Option<Html> {
        None
    }

    fn questions(_state: &PreviewState<Self>) -> Html {
        Html::default()
    }

    /// The first is the primary button.
    fn accept_buttons(state: &PreviewState<Self>) -> Vec<AcceptButton>;

    fn details(_state: &PreviewState<Self>) -> Html {
        Html::default()
    }

    /// Replaces the preview once the import is accepted, until it is undone or another starts.
    fn confirmation() -> Html {
        Html::default()
    }
}

/// The texts and settings of the panel's controls.
pub struct ImportControls {
    pub pick_text: Message,
    /// The `accept` attribute of the file input.
    pub extensions: &'static str,
    pub picks_several: bool,
    /// The `name` attribute of the paste box.
    pub paste_name: &'static str,
    pub paste_label: Message,
    pub paste_mode: PasteMode,
    pub cancel_text: Message,
    /// The sentence after an error, which says that the player has lost nothing.
    pub unchanged_text: Message,
}

impl ImportControls {
    pub fn error(&self, fault: &Fault) -> Html {
        let text = Message::sentences([&fault.to_message(), &self.unchanged_text]);
        html! { <Problem {text} /> }
    }
}

/// When pasted text is read.
#[derive(Clone, Copy, PartialEq)]
pub enum PasteMode {
    /// As soon as several lines are pasted anywhere in the panel. They never enter the box.
    Immediate,
    /// When the player presses a button under the box.
    WithButton,
    /// After every change to the box.
    AsTyped,
}

pub struct AcceptButton {
    pub text: Message,
    /// `None` disables the button.
    pub action: Option<Action>,
}

/// What the parts of a preview are drawn from.
pub struct PreviewState<'a, I: Importer> {
    pub importer: &'a I,
    pub work: &'a Resolved,
    pub answers: &'a UseStateHandle<I::Answers>,
    /// The result of reading the files with those answers.
    pub result: &'a Result<I::Changes>,
}

impl<I: ImportView> PreviewState<'_, I> {
    pub fn changes(&self) -> Option<&I::Changes> {
        self.result.as_ref().ok()
    }

    /// Makes a callback that records an answer, after which the files are read again.
    pub fn on_answer<T: 'static>(
        &self,
        record: impl Fn(&mut I::Answers, T) + 'static,
    ) -> Callback<T> {
        let answers = self.answers.clone();
        Callback::from(move |answer| {
            let mut changed = I::Answers::clone(&answers);
            record(&mut changed, answer);
            answers.set(changed);
        })
    }
}

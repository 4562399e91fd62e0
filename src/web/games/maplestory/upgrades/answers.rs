//! Asks the worker again whenever the document or the question changes.

use crate::api::job::Analysis;
use crate::formats::json;
use crate::games::maplestory::upgrades::report::{Answer, Ask, Depth, Ranked, Spending};
use crate::model::{Document, Scenario};
use crate::web::browser::worker::Running;
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

/// Long enough to let most keystrokes of one number pass.
const PATIENCE_MS: u32 = 80;

/// An answer, with what it was the answer to.
pub struct Told<T> {
    pub value: Rc<T>,
    pub document: Rc<Document>,
    pub ask: Ask,
}

impl<T> Clone for Told<T> {
    fn clone(&self) -> Self {
        Self {
            value: self.value.clone(),
            document: self.document.clone(),
            ask: self.ask.clone(),
        }
    }
}

impl<T> Told<T> {
    pub fn is_about(&self, document: &Rc<Document>) -> bool {
        Rc::ptr_eq(&self.document, document)
    }
}

/// The latest of each kind. Any may be about an older document.
#[derive(Clone, Default)]
pub struct Answers {
    pub refusal: Option<Told<String>>,
    pub ranking: Option<Told<Ranked>>,
    pub depth: Option<Told<Depth>>,
    pub luck: Option<Told<Vec<Option<[f64; 2]>>>>,
    pub budget: Option<Told<Spending>>,
}

impl Reducible for Answers {
    type Action = (Answer, Rc<Document>, Ask);

    fn reduce(self: Rc<Self>, (answer, document, ask): Self::Action) -> Rc<Self> {
        fn told<T>(value: T, document: Rc<Document>, ask: Ask) -> Option<Told<T>> {
            Some(Told {
                value: value.into(),
                document,
                ask,
            })
        }
        let mut answers = Self::clone(&self);
        match answer {
            Answer::Refusal(reason) => answers.refusal = told(reason, document, ask),
            Answer::Ranking(ranked) => answers.ranking = told(ranked, document, ask),
            Answer::Depth(depth) => answers.depth = told(depth, document, ask),
            Answer::Luck(luck) => answers.luck = told(luck, document, ask),
            Answer::Budget(spending) => answers.budget = told(spending, document, ask),
        }
        answers.into()
    }
}

#[hook]
pub fn use_answers(document: &Rc<Document>, ask: Ask) -> Answers {
    let answers = use_reducer(Answers::default);
    let dispatcher = answers.dispatcher();
    // An equal document that is another one is asked about again, since answers know theirs by its address.
    use_effect_with(
        (Rc::as_ptr(document), document.clone(), ask),
        move |(_, document, ask)| {
            let (document, ask) = (document.clone(), ask.clone());
            let running = Rc::new(RefCell::new(None));
            let timer = Timeout::new(PATIENCE_MS, {
                let running = running.clone();
                move || {
                    let analysis = Analysis::new(
                        &Scenario {
                            document: document.clone(),
                            view: None,
                        },
                        json::write(&ask),
                    );
                    let tell =
                        move |answer| dispatcher.dispatch((answer, document.clone(), ask.clone()));
                    running.replace(Some(Running::analyse(
                        &analysis,
                        tell.into(),
                        Answer::Refusal,
                    )));
                }
            });
            move || drop((timer, running))
        },
    );
    Answers::clone(&answers)
}

//! The hook that runs a query in the worker, and runs it again whenever the document or the query changes.

use super::stale_answer::{StaleAnswer, greyed_if};
use crate::message::{Message, message};
use crate::model::Document;
use crate::query::Query;
use crate::web::browser::worker::{Job, Reply};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

/// Long enough to let most keystrokes of one number pass.
const DEBOUNCE_MS: u32 = 80;

/// The text that is shown while an answer is being computed.
pub const WORKING: Message = message!("working");

/// The worker's latest reply: an answer, a partial answer or a failure.
pub struct QueryState<Answer> {
    reply: Option<Result<Rc<Answer>, Message>>,
    /// Whether the reply is about the document and the query as they are now.
    is_current: bool,
}

impl<Answer> QueryState<Answer> {
    pub fn is_current(&self) -> bool {
        self.is_current
    }

    /// `None` while the answer is about something that has changed since.
    pub fn current(&self) -> Option<&Rc<Answer>> {
        self.latest().filter(|_| self.is_current)
    }

    /// The last answer, current or not.
    pub fn latest(&self) -> Option<&Rc<Answer>> {
        self.reply.as_ref()?.as_ref().ok()
    }

    /// Why there is no answer to the query as it is now. A view must show this, as [`Self::headline`] does.
    pub fn failure(&self) -> Option<&Message> {
        self.reply
            .as_ref()
            .filter(|_| self.is_current)?
            .as_ref()
            .err()
    }

    /// The answer in a few words, or why there is none.
    pub fn headline(&self, words: impl FnOnce(&Answer) -> String) -> String {
        match (self.current(), self.failure()) {
            (Some(answer), _) => words(answer),
            (None, Some(reason)) => reason.to_string(),
            (None, None) => WORKING.to_string(),
        }
    }

    /// Wraps content made from [`Self::current`] or [`Self::headline`], and keeps the previous content during a short
    /// wait to avoid flicker.
    pub fn holding(&self, children: Html) -> Html {
        html! { <StaleAnswer is_waiting={!self.is_current}>{ children }</StaleAnswer> }
    }

    /// Shows the last answer, greyed while a newer one is on its way.
    pub fn view(&self, view: impl FnOnce(&Answer) -> Html) -> Html {
        let answer = self
            .latest()
            .map(|answer| greyed_if(!self.is_current, view(answer)));
        self.holding(answer.unwrap_or_default())
    }
}

/// What the worker is asked.
#[derive(Clone)]
struct QueryRequest<Q> {
    document: Rc<Document>,
    query: Q,
}

impl<Q: Query> PartialEq for QueryRequest<Q> {
    fn eq(&self, other: &Self) -> bool {
        // Comparing the pointers first saves reading a large inventory at every render.
        self.query == other.query
            && (Rc::ptr_eq(&self.document, &other.document) || self.document == other.document)
    }
}

#[hook]
pub fn use_query<Q: Query>(document: &Rc<Document>, query: Q) -> QueryState<Q::Answer> {
    use_query_if(true, document, query)
}

/// Like [`use_query`], but only runs while `is_wanted`. When that turns false, the running job is cancelled and its
/// last reply is kept.
#[hook]
pub fn use_query_if<Q: Query>(
    is_wanted: bool,
    document: &Rc<Document>,
    query: Q,
) -> QueryState<Q::Answer> {
    let request = QueryRequest {
        document: document.clone(),
        query,
    };
    let last = use_state(|| None::<(QueryRequest<Q>, Reply<Q::Answer>)>);
    let set_last = last.setter();
    use_effect_with(is_wanted.then(|| request.clone()), move |request| {
        let job = Rc::new(RefCell::new(None));
        let started = job.clone();
        let timer = request.clone().map(|request| {
            Timeout::new(DEBOUNCE_MS, move || {
                let QueryRequest { document, query } = request.clone();
                let on_reply = move |reply| set_last.set(Some((request.clone(), reply)));
                started.replace(Some(Job::start(&document, &query, on_reply)));
            })
        });
        move || drop((timer, job))
    });
    QueryState {
        reply: last.as_ref().map(|(_, reply)| reply.clone()),
        is_current: last.as_ref().is_some_and(|(asked, _)| *asked == request),
    }
}

//! How a query crosses from the page to the worker, and its answers back.

use crate::fault::{Fault, Result};
use crate::formats::stored::{Items, Stored};
use crate::games;
use crate::message::{Message, ToMessage, message};
use crate::model::Resolved;
use crate::query::{AdviceQuery, GearSearch, Progress, Query, QueryRegistry};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

const PROGRESS_EVERY_MS: f64 = 250.0;

#[derive(Serialize, Deserialize)]
pub struct Request {
    /// The query's [`Query::name`], which says what type `query` has.
    pub name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub query: JsValue,
    pub document: Stored<()>,
    /// The document's [`Items`]. They are apart so that the page can convert a large inventory once for many queries.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub items: JsValue,
}

/// Each thing that the worker sends back: an answer, partial or final, or why there is none.
pub type Response<Answer> = Result<Answer, Message>;

/// Gives plain objects and arrays, as `JSON.parse` would, and a `Uint8Array` for bytes.
pub fn to_javascript(value: &impl Serialize) -> JsValue {
    let serializer =
        serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
    let converted = value.serialize(&serializer);
    converted.expect("every key is text, and every integer above 2^53 is a `u128`")
}

pub fn from_javascript<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|_| worker_failed())
}

fn worker_failed() -> Fault {
    message!("fault-worker-failed").into()
}

/// Gives the last [`Response`] to a [`Request`].
pub fn answer(request: JsValue, on_progress: &js_sys::Function) -> JsValue {
    let answered = from_javascript(request).and_then(|request: Request| {
        let mut handler = Handler {
            name: &request.name,
            run: None,
        };
        handler.add::<AdviceQuery>();
        handler.add::<GearSearch>();
        games::register_queries(&mut handler);
        let run = handler.run.ok_or_else(worker_failed)?;
        let scenario = request
            .document
            .with_items(from_javascript::<Items>(request.items)?, games::find)?;
        run(
            request.query,
            &Resolved::new(scenario.document)?,
            on_progress,
        )
    });
    answered.unwrap_or_else(|fault| to_javascript(&Response::<()>::Err(fault.to_message())))
}

type Run = fn(JsValue, &Resolved, &js_sys::Function) -> Result<JsValue>;

/// Finds the query of one name among those that are registered.
struct Handler<'a> {
    name: &'a str,
    run: Option<Run>,
}

impl QueryRegistry for Handler<'_> {
    fn add<Q: Query>(&mut self) {
        if Q::name() == self.name {
            self.run = Some(run::<Q>);
        }
    }
}

fn run<Q: Query>(
    query: JsValue,
    work: &Resolved,
    on_progress: &js_sys::Function,
) -> Result<JsValue> {
    let mut progress = ProgressSender {
        on_progress,
        last_sent: js_sys::Date::now(),
    };
    let answer = from_javascript::<Q>(query)?.answer(work, &mut progress)?;
    Ok(to_javascript(&Response::Ok(answer)))
}

struct ProgressSender<'a> {
    on_progress: &'a js_sys::Function,
    last_sent: f64,
}

impl<Answer: Serialize> Progress<Answer> for ProgressSender<'_> {
    fn is_due(&self) -> bool {
        js_sys::Date::now() - self.last_sent > PROGRESS_EVERY_MS
    }

    fn report(&mut self, answer: Answer) {
        // A partial answer that cannot be sent is made up for by the last one.
        let _ = self
            .on_progress
            .call1(&JsValue::NULL, &to_javascript(&Response::Ok(answer)));
        self.last_sent = js_sys::Date::now();
    }
}

//! The page's side of a job in the worker. The imported functions are documented in `static/assets/search.js`.

use crate::api::job::{Analysis, Job};
use crate::api::report::Report;
use crate::formats::json;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use yew::Callback;

type Listener = Closure<dyn Fn(String)>;

#[wasm_bindgen(raw_module = "./search.js")]
extern "C" {
    #[wasm_bindgen(js_name = startJob)]
    fn start_job(call: &str, job: &str, on_report: &Listener, on_failure: &Listener);
    #[wasm_bindgen(js_name = cancelJob)]
    fn cancel_job();
}

/// A job that runs until it ends or this is dropped. There is at most one.
pub struct Running {
    _listeners: [Listener; 2],
}

impl Running {
    /// `failure` makes a report of the reason why there is none.
    fn new<R: DeserializeOwned + 'static>(
        call: &str,
        job: &str,
        tell: Callback<R>,
        failure: fn(String) -> R,
    ) -> Self {
        let tell_of_failure = tell.reform(failure);
        let on_failure = Listener::new(move |reason| tell_of_failure.emit(reason));
        let on_report = Listener::new(move |text: String| {
            tell.emit(json::read_own(&text).unwrap_or_else(|fault| failure(fault.to_string())));
        });
        start_job(call, job, &on_report, &on_failure);
        Self {
            _listeners: [on_report, on_failure],
        }
    }

    pub fn start(job: &Job, tell: Callback<Report>) -> Self {
        Self::new("search", &json::write(job), tell, Report::no_build)
    }

    pub fn analyse<A: DeserializeOwned + 'static>(
        analysis: &Analysis,
        tell: Callback<A>,
        failure: fn(String) -> A,
    ) -> Self {
        Self::new("analyse", &json::write(analysis), tell, failure)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        cancel_job();
    }
}

//! The page's side of a search in the worker. The imported functions are documented in `static/assets/search.js`.

use crate::api::job::Job;
use crate::api::report::Report;
use crate::formats::json;
use wasm_bindgen::prelude::*;
use yew::Callback;

type Listener = Closure<dyn Fn(String)>;

#[wasm_bindgen(raw_module = "./search.js")]
extern "C" {
    #[wasm_bindgen(js_name = startSearch)]
    fn start_search(job: &str, on_report: &Listener, on_failure: &Listener);
    #[wasm_bindgen(js_name = cancelSearch)]
    fn cancel_search();
}

/// A search that runs until it ends or this is dropped. There is at most one.
pub struct Running {
    _listeners: [Listener; 2],
}

impl Running {
    pub fn start(job: &Job, tell: Callback<Report>) -> Self {
        let tell_of_failure = tell.reform(Report::no_build);
        let on_failure = Listener::new(move |reason| tell_of_failure.emit(reason));
        let on_report = Listener::new(move |text: String| {
            tell.emit(
                json::read_own(&text).unwrap_or_else(|fault| Report::no_build(fault.to_string())),
            );
        });
        start_search(&json::write(job), &on_report, &on_failure);
        Self {
            _listeners: [on_report, on_failure],
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        cancel_search();
    }
}

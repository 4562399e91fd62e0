//! The calculator without the page: the worker's code, and the JavaScript module's.

use wasm_bindgen::prelude::*;

fn main() {}

/// The API, by the name of the call. Links lead to `page`.
#[wasm_bindgen]
pub fn call(name: &str, request: JsValue, page: &str) -> Result<JsValue, JsError> {
    breakeven::web::call_engine(name, request, page)
}

/// A search for the page, from JSON to JSON.
#[wasm_bindgen]
pub fn search(
    task: &str,
    request: &str,
    on_progress: &js_sys::Function,
) -> Result<String, JsError> {
    breakeven::web::search(task, request, on_progress)
}

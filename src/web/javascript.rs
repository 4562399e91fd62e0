//! The API with plain JavaScript objects in and out.

use super::{browser, page, share};
use crate::api;
use crate::error::Result;
use crate::formats::json::{self, Json};
use crate::formats::scenario;
use serde::Serialize;
use wasm_bindgen::prelude::*;

const PROGRESS_EVERY_MS: f64 = 250.0;

fn through_json(
    request: JsValue,
    call: &dyn Fn(&Json) -> Result<Json>,
) -> Result<JsValue, JsError> {
    // JSON's own rules: undefined members are left out, NaN is null, and a cycle is an error rather than a crash.
    let unreadable = || error!("The request must be a plain object.");
    let text = if request.is_undefined() {
        "null".into()
    } else {
        js_sys::JSON::stringify(&request)
            .ok()
            .and_then(|text| text.as_string())
            .ok_or_else(unreadable)?
    };
    let response = call(&json::parse_request(&text)?)?;
    Ok(response
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .map_err(|_| error!("The result is too large a number."))?)
}

fn call_shared(name: &str, request: &Json, page: &str) -> Result<Json> {
    match name {
        "calculate" => api::calculate(request),
        "compare" => api::compare(request),
        "boundary" => api::boundary(request),
        _ => api::link(request, page).map(Json::from),
    }
}

/// The page's calls. `optimise` is not among them, so the page's download holds no search.
pub fn call_page(name: &str, request: JsValue) -> Result<JsValue, JsError> {
    through_json(request, &|request| match name {
        "current" => Ok(scenario::write(&share::pinned(&page::current()))),
        _ => call_shared(name, request, &browser::page_url()),
    })
}

pub fn call_engine(name: &str, request: JsValue, page: &str) -> Result<JsValue, JsError> {
    through_json(request, &|request| {
        if name == "optimise" {
            api::optimise(request)
        } else {
            call_shared(name, request, page)
        }
    })
}

pub fn search(
    task: &str,
    request: &str,
    on_progress: &js_sys::Function,
) -> Result<String, JsError> {
    let mut last_report = js_sys::Date::now();
    let report = api::report::search(task, &json::parse_request(request)?, &mut |report| {
        if js_sys::Date::now() - last_report > PROGRESS_EVERY_MS {
            let _ = on_progress.call1(&JsValue::NULL, &report().to_string().into());
            last_report = js_sys::Date::now();
        }
    });
    Ok(report?.to_string())
}

//! The API with plain JavaScript objects in and out.

use super::public::Error;
use super::worker::to_javascript;
use super::{calls, picture};
use crate::fault::{FileFault, Result};
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub type Answer = Result<JsValue, JsError>;

/// JSON's own rules: undefined members are left out, NaN is null, and a cycle is an error rather than a crash.
fn request_text(request: &JsValue) -> Result<String> {
    if request.is_undefined() || request.is_null() {
        return Ok("{}".into());
    }
    let text = js_sys::JSON::stringify(request)
        .ok()
        .and_then(|text| text.as_string());
    text.ok_or(FileFault::NotAnObject.into())
}

pub(crate) fn respond(response: Result<impl Serialize>) -> Answer {
    Ok(to_javascript(&response.map_err(Error::new)?))
}

pub fn calculate(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::calculate(&text)))
}

pub fn compare(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::compare(&text)))
}

pub fn advise(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::advise(&text)))
}

pub fn boundary(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::boundary(&text)))
}

pub fn optimise(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::optimise(&text)))
}

pub fn read_character(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::read_character(&text)))
}

pub fn check_picture(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| picture::check_picture(&text)))
}

pub fn odds(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::odds(&text)))
}

pub fn upgrades(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::upgrades(&text)))
}

pub fn plan(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::plan(&text)))
}

pub fn readiness(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::readiness(&text)))
}

pub fn link(scenario: &JsValue, page: &str) -> Answer {
    respond(request_text(scenario).and_then(|text| calls::link(&text, page)))
}

/// The worker's side of a query from the page. Each partial answer goes to `on_progress`.
pub fn answer_query(request: JsValue, on_progress: &js_sys::Function) -> JsValue {
    super::worker::answer(request, on_progress)
}

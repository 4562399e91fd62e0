//! The API with plain JavaScript objects in and out.

use super::calls;
use super::job::{Analysis, Job};
use super::public::Error;
use crate::fault::{FileFault, Result};
use crate::formats::json;
use serde::Serialize;
use wasm_bindgen::prelude::*;

const PROGRESS_EVERY_MS: f64 = 250.0;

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
    let text = json::write(&response.map_err(Error::new)?);
    Ok(js_sys::JSON::parse(&text).expect("what serde writes is JSON"))
}

pub fn calculate(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::calculate(&text)))
}

pub fn compare(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::compare(&text)))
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

pub fn odds(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::odds(&text)))
}

pub fn upgrades(request: &JsValue) -> Answer {
    respond(request_text(request).and_then(|text| calls::upgrades(&text)))
}

pub fn link(scenario: &JsValue, page: &str) -> Answer {
    respond(request_text(scenario).and_then(|text| calls::link(&text, page)))
}

/// The worker's side of a search for the page: from a job's JSON to its last report's.
pub fn search(job: &str, on_progress: &js_sys::Function) -> Result<String, JsError> {
    let job: Job = json::read_own(job).map_err(Error::new)?;
    let mut last_sent = js_sys::Date::now();
    let report = job.run(&mut |report| {
        if js_sys::Date::now() - last_sent > PROGRESS_EVERY_MS {
            let _ = on_progress.call1(&JsValue::NULL, &json::write(&report()).into());
            last_sent = js_sys::Date::now();
        }
    });
    Ok(json::write(&report))
}

/// The worker's side of a game's own analysis, each of whose answers goes to `on_answer`.
pub fn analyse(analysis: &str, on_answer: &js_sys::Function) -> Result<(), JsError> {
    let analysis: Analysis = json::read_own(analysis).map_err(Error::new)?;
    let mut tell = |answer: String| drop(on_answer.call1(&JsValue::NULL, &answer.into()));
    Ok(analysis.run(&mut tell).map_err(Error::new)?)
}

/// A file's sheets, as a list of the name and the text of each in turn.
#[cfg(feature = "readers")]
pub fn sheets(bytes: &[u8]) -> Result<Vec<String>, JsError> {
    let sheets = crate::formats::file::sheets(bytes).map_err(Error::new)?;
    Ok(sheets
        .into_iter()
        .flat_map(|sheet| [sheet.name, sheet.text])
        .collect())
}

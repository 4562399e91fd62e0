//! The calculator without the page: the worker's code, and the JavaScript module's.

use breakeven::javascript::{self, Answer};
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen]
pub fn calculate(request: &JsValue) -> Answer {
    javascript::calculate(request)
}

#[wasm_bindgen]
pub fn compare(request: &JsValue) -> Answer {
    javascript::compare(request)
}

#[wasm_bindgen]
pub fn advise(request: &JsValue) -> Answer {
    javascript::advise(request)
}

#[wasm_bindgen]
pub fn boundary(request: &JsValue) -> Answer {
    javascript::boundary(request)
}

#[wasm_bindgen]
pub fn optimise(request: &JsValue) -> Answer {
    javascript::optimise(request)
}

#[wasm_bindgen(js_name = readCharacter)]
pub fn read_character(request: &JsValue) -> Answer {
    javascript::read_character(request)
}

#[wasm_bindgen(js_name = checkPicture)]
pub fn check_picture(request: &JsValue) -> Answer {
    javascript::check_picture(request)
}

#[wasm_bindgen]
pub fn odds(request: &JsValue) -> Answer {
    javascript::odds(request)
}

#[wasm_bindgen]
pub fn upgrades(request: &JsValue) -> Answer {
    javascript::upgrades(request)
}

#[wasm_bindgen]
pub fn plan(request: &JsValue) -> Answer {
    javascript::plan(request)
}

#[wasm_bindgen]
pub fn readiness(request: &JsValue) -> Answer {
    javascript::readiness(request)
}

#[wasm_bindgen]
pub fn link(scenario: &JsValue, page: &str) -> Answer {
    javascript::link(scenario, page)
}

#[wasm_bindgen]
pub fn query(request: JsValue, on_progress: &js_sys::Function) -> JsValue {
    javascript::answer_query(request, on_progress)
}

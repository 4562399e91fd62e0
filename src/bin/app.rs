//! The page.

use wasm_bindgen::prelude::*;

/// Smaller and quicker than the default.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {}

#[wasm_bindgen]
pub fn start() {
    breakeven::web::start();
}

/// `window.breakeven`, by the name of the call.
#[wasm_bindgen]
pub fn call(name: &str, request: JsValue) -> Result<JsValue, JsError> {
    breakeven::web::call_page(name, request)
}

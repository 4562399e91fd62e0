//! The readers of workbooks and of encodings other than UTF-8.

use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen]
pub fn sheets(bytes: &[u8]) -> Result<Vec<String>, JsError> {
    breakeven::javascript::sheets(bytes)
}

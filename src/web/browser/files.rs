//! Files in and out, and the clipboard. The imported functions are documented in `static/assets/files.js`.

use crate::fault::{FileFault, Result};
use crate::formats::Size;
use wasm_bindgen::prelude::*;
use web_sys::Event;
use yew::Callback;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    pub fn download(name: &str, content: &str);
    #[wasm_bindgen(js_name = downloadAsPng)]
    pub fn download_as_png(name: &str, svg: &str);
    #[wasm_bindgen(js_name = receive)]
    fn receive_text(event: &Event, most_bytes: usize, done: JsValue);
    #[wasm_bindgen(js_name = copy)]
    fn copy_text(text: &str, done: JsValue);
}

/// Gives `done` the text of the file or table that the event brings, if it brings one.
pub fn receive(event: &Event, largest: Size, done: Callback<Result<String>>) {
    let done = move |text: Option<String>, is_too_large: bool| {
        let fault = || {
            if is_too_large {
                largest.exceeded()
            } else {
                FileFault::Unreadable.into()
            }
        };
        done.emit(text.ok_or_else(fault));
    };
    receive_text(event, largest.bytes(), Closure::once_into_js(done));
}

/// Tells `done` whether the clipboard took the text.
pub fn copy(text: &str, done: Callback<bool>) {
    copy_text(
        text,
        Closure::once_into_js(move |is_copied: bool| done.emit(is_copied)),
    );
}

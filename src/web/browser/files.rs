//! Files in and out, and the clipboard. The imported functions are documented in `static/assets/files.js`.

use crate::fault::{FileFault, Result};
use crate::model::Size;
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
    #[wasm_bindgen(js_name = receiveAll)]
    fn receive_texts(event: &Event, most_bytes: usize, done: JsValue);
    #[wasm_bindgen(js_name = handedTo)]
    pub fn handed_to() -> Vec<String>;
    #[wasm_bindgen(js_name = takeHanded)]
    pub fn take_handed() -> Vec<String>;
    #[wasm_bindgen(js_name = copy)]
    fn copy_text(text: &str, done: JsValue);
}

/// One sheet of a workbook, or all of a text.
#[derive(PartialEq)]
pub struct Sheet {
    pub name: String,
    pub text: String,
}

/// At least one sheet.
pub type Received = Result<Vec<Sheet>>;

/// Gives `done` the file or table that the event brings, if it brings one.
pub fn receive(event: &Event, largest: Size, done: Callback<Received>) {
    receive_text(event, largest.bytes(), listener(largest, done));
}

/// Gives `done` every file that the event brings, each as a sheet. Together they may be as large as `largest`.
pub fn receive_all(event: &Event, largest: Size, done: Callback<Received>) {
    receive_texts(event, largest.bytes(), listener(largest, done));
}

fn listener(largest: Size, done: Callback<Received>) -> JsValue {
    let done = move |parts: Option<Vec<String>>, problem: Option<String>| {
        let sheet = |pair: &[String]| Sheet {
            name: pair[0].clone(),
            text: pair[1].clone(),
        };
        done.emit(match (parts, problem) {
            (Some(parts), _) => Ok(parts.chunks_exact(2).map(sheet).collect()),
            (None, None) => Err(largest.exceeded()),
            (None, Some(reason)) if reason.is_empty() => Err(FileFault::Unreadable.into()),
            (None, Some(reason)) => Err(FileFault::Refused { reason }.into()),
        });
    };
    Closure::once_into_js(done)
}

/// Tells `done` whether the clipboard took the text.
pub fn copy(text: &str, done: Callback<bool>) {
    copy_text(
        text,
        Closure::once_into_js(move |is_copied: bool| done.emit(is_copied)),
    );
}

//! Files in and out, and the clipboard. The imported functions are documented in `static/assets/files.js`.

use crate::fault::{Counted, Fault, FileFault, Result, TableFault};
use crate::message::message;
use crate::model::Size;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::Event;
use yew::Callback;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    pub fn download(name: &str, content: &str);
    #[wasm_bindgen(js_name = downloadAsPng)]
    pub fn download_as_png(name: &str, svg: &str);
    #[wasm_bindgen(js_name = receive)]
    fn receive_text(event: &Event, megabytes: usize, done: JsValue);
    #[wasm_bindgen(js_name = receiveAll)]
    fn receive_texts(event: &Event, megabytes: usize, done: JsValue);
    #[wasm_bindgen(js_name = takeChosen)]
    pub fn take_chosen(event: &Event) -> Vec<File>;
    #[wasm_bindgen(js_name = takePictures)]
    pub fn take_pictures(event: &Event, takes_any_file: bool) -> Vec<File>;
    #[wasm_bindgen(js_name = handedTo)]
    pub fn handed_to() -> Vec<String>;
    #[wasm_bindgen(js_name = takeHanded)]
    pub fn take_handed() -> Vec<String>;
    #[wasm_bindgen(js_name = copy)]
    fn copy_text(text: &str, done: JsValue);

    #[derive(Clone)]
    pub type File;

    /// A picture that the clipboard has been promised.
    pub type PictureCopy;
    #[wasm_bindgen(js_name = beginPictureCopy)]
    fn begin_picture_copy(done: JsValue) -> PictureCopy;
    #[wasm_bindgen(method)]
    pub fn finish(this: &PictureCopy, svg: &str);
}

/// One sheet of a workbook, or the whole of a text file or a paste.
#[derive(Deserialize)]
pub struct NamedText {
    /// The sheet's name. It is empty for anything else.
    pub name: String,
    pub text: String,
}

/// On success there is at least one text.
pub type Received = Result<Vec<NamedText>>;

/// The `readers` crate's `ReadError`, and one more for when that crate could not be downloaded.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum ReadError {
    Unreadable,
    NoRows,
    TooLarge { megabytes: usize },
    TooManyColumns { most: usize },
    ReaderNotLoaded,
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Unreadable => FileFault::Unreadable.into(),
            ReadError::NoRows => TableFault::NoRows.into(),
            ReadError::TooLarge { megabytes } => Size { megabytes }.exceeded(),
            ReadError::TooManyColumns { most } => Self::TooMany {
                what: Counted::Columns,
                most,
            },
            ReadError::ReaderNotLoaded => message!("import-reader-not-loaded").into(),
        }
    }
}

/// Calls `done` with the file or the pasted table that the event carries. It is not called if there is neither.
pub fn receive(event: &Event, largest: Size, done: Callback<Received>) {
    receive_text(event, largest.megabytes, listener(done));
}

/// Calls `done` with every file that the event carries. `largest` limits their total size.
pub fn receive_all(event: &Event, largest: Size, done: Callback<Received>) {
    receive_texts(event, largest.megabytes, listener(done));
}

fn listener(done: Callback<Received>) -> JsValue {
    Closure::once_into_js(move |result: JsValue| {
        let result: Result<Vec<NamedText>, ReadError> =
            serde_wasm_bindgen::from_value(result).unwrap_or(Err(ReadError::Unreadable));
        done.emit(result.map_err(Fault::from));
    })
}

/// Tells `done` whether the clipboard took the text.
pub fn copy(text: &str, done: Callback<bool>) {
    copy_text(text, copy_listener(done));
}

impl PictureCopy {
    /// Tells `done` whether the clipboard took the picture.
    pub fn begin(done: Callback<bool>) -> Self {
        begin_picture_copy(copy_listener(done))
    }
}

fn copy_listener(done: Callback<bool>) -> JsValue {
    Closure::once_into_js(move |is_copied: bool| done.emit(is_copied))
}

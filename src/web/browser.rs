//! The page's ways into the browser. The imported functions are documented where they are written, in `static/assets/`.

use crate::error::{Error, Result};
use crate::formats::MOST_BYTES;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Event};
use yew::Callback;

pub type Listener = Closure<dyn Fn(String)>;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    pub fn listen(tell: &Listener);
    #[wasm_bindgen(js_name = settleAfter)]
    pub fn settle_after(delay: i32);
    #[wasm_bindgen(js_name = whenShown)]
    pub fn when_shown(call: JsValue);
    #[wasm_bindgen(js_name = afterRender)]
    pub fn after_render(focused: &str);
    #[wasm_bindgen(js_name = syncMenusAfterRender)]
    pub fn sync_menus_after_render();
    #[wasm_bindgen(js_name = hasControl)]
    pub fn has_control(name: &str) -> bool;
    #[wasm_bindgen(js_name = observeSize)]
    pub fn observe_size(
        element: &web_sys::Element,
        on_resize: &Closure<dyn Fn()>,
    ) -> web_sys::ResizeObserver;
    #[wasm_bindgen(js_name = prefersDark)]
    pub fn prefers_dark() -> bool;
    #[wasm_bindgen(js_name = loadTab)]
    pub fn load_tab() -> Option<String>;
    #[wasm_bindgen(js_name = saveTab)]
    pub fn save_tab(text: &str, url: Option<String>);
    #[wasm_bindgen(js_name = startSearch)]
    pub fn start_search(task: &str, request: &str, tell: &Listener);
    #[wasm_bindgen(js_name = cancelSearch)]
    pub fn cancel_search();
    #[wasm_bindgen(js_name = reportPanic)]
    pub fn report_panic(message: &str);
}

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

#[wasm_bindgen(raw_module = "./bitmap.js")]
extern "C" {
    #[wasm_bindgen(js_name = drawBitmap)]
    pub fn draw_bitmap(
        context: &CanvasRenderingContext2d,
        rgba: &[u8],
        width: usize,
        place: &[f64],
    );
    #[wasm_bindgen(js_name = bitmapUrl)]
    pub fn bitmap_url(rgba: &[u8], width: usize) -> String;
}

pub fn window() -> web_sys::Window {
    web_sys::window().expect("the page has a window")
}

/// The page's address, without a fragment.
pub fn page_url() -> String {
    window()
        .location()
        .href()
        .unwrap_or_default()
        .split('#')
        .next()
        .unwrap_or_default()
        .into()
}

pub fn fragment() -> String {
    window()
        .location()
        .hash()
        .unwrap_or_default()
        .trim_start_matches('#')
        .into()
}

pub fn receive(event: &Event, done: Callback<Result<String>>) {
    let done = move |text: Option<String>, problem: Option<String>| {
        done.emit(text.ok_or(Error(problem.unwrap_or_default())))
    };
    receive_text(event, MOST_BYTES, Closure::once_into_js(done));
}

pub fn copy(text: &str, done: Callback<bool>) {
    copy_text(
        text,
        Closure::once_into_js(move |is_copied: bool| done.emit(is_copied)),
    );
}

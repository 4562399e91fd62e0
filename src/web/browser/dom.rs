//! DOM chores that Yew has no words for. The imported functions are documented in `static/assets/`.

use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, Document, Element, KeyboardEvent, MediaQueryList, ResizeObserver,
    Window,
};

#[wasm_bindgen(raw_module = "./dom.js")]
extern "C" {
    #[wasm_bindgen(js_name = observeSize)]
    pub fn observe_size(element: &Element, on_resize: &Closure<dyn Fn()>) -> ResizeObserver;
    #[wasm_bindgen(js_name = observeView)]
    pub fn observe_view(
        element: &Element,
        margin: &str,
        on_change: &Closure<dyn Fn(bool)>,
    ) -> js_sys::Function;
    #[wasm_bindgen(js_name = focusControl)]
    pub fn focus_control(name: &str);
    #[wasm_bindgen(js_name = hasControl)]
    pub fn has_control(name: &str) -> bool;
    #[wasm_bindgen(js_name = focusPart)]
    pub fn focus_part(id: &str);
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(id: &str);
    #[wasm_bindgen(js_name = moveInColumn)]
    pub fn move_in_column(event: &KeyboardEvent) -> bool;
    #[wasm_bindgen(js_name = moveToNextBox)]
    pub fn move_to_next_box(event: &KeyboardEvent);
    #[wasm_bindgen(js_name = loadEditor)]
    pub fn load_editor(done: JsValue);
    #[wasm_bindgen(js_name = chooseListSide)]
    pub fn choose_list_side(list: &Element);
    #[wasm_bindgen(js_name = keepListOnScreen)]
    pub fn keep_list_on_screen(list: &Element);
    #[wasm_bindgen(js_name = scrollToList)]
    pub fn scroll_to_list(list: &Element);
    #[wasm_bindgen(js_name = centreSelectedOption)]
    pub fn centre_selected_option(list: &Element);
    #[wasm_bindgen(js_name = reportPanic)]
    pub fn report_panic(message: &str);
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
    #[wasm_bindgen(js_name = textWidth)]
    pub fn text_width(text: &str, font: &str) -> f64;
    #[wasm_bindgen(js_name = bitmapUrl)]
    pub fn bitmap_url(rgba: &[u8], width: usize) -> String;
}

pub fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

pub fn document() -> Document {
    window().document().expect("the page has a document")
}

pub fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

pub fn dark_scheme() -> Option<MediaQueryList> {
    window().match_media("(prefers-color-scheme: dark)").ok()?
}

/// A link to this page, without the query that another site may have put in its address.
pub fn link_to(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split(['?', '#']).next().unwrap_or_default();
    format!("{page}#{fragment}")
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn reload() {
    let _ = window().location().reload();
}

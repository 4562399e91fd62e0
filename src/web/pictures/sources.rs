//! The page's side of reading files and frames. The imported methods are documented in `static/assets/picture-sources.js`.

use crate::api::worker::{from_javascript, to_javascript};
use crate::model::GameId;
use crate::web::browser::files::File;
use js_sys::Function;
use pictures::reading::{Area, Outcome, Refusal};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

type ReadListener = Closure<dyn Fn(JsValue, Option<Function>)>;
type StateListener = Closure<dyn Fn(JsValue)>;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadPictureSources)]
    fn load_picture_sources(done: JsValue);
}

#[wasm_bindgen]
extern "C" {
    /// The module, once it has been fetched.
    #[derive(Clone, PartialEq)]
    pub type Sources;
    #[wasm_bindgen(method, js_name = readFile)]
    fn read_file(this: &Sources, game: &str, file: &File, on_read: JsValue);
    #[wasm_bindgen(method, js_name = canCapture)]
    pub fn can_capture(this: &Sources) -> bool;
    #[wasm_bindgen(method, js_name = startCapture)]
    fn start_capture(
        this: &Sources,
        game: &str,
        on_read: &ReadListener,
        on_state: &StateListener,
    ) -> CaptureHandle;

    type CaptureHandle;
    #[wasm_bindgen(method)]
    fn beep(this: &CaptureHandle);
    #[wasm_bindgen(method)]
    fn stop(this: &CaptureHandle);
}

/// A picture that the reader has finished with. It can only be cropped during the callback that receives it.
pub struct ReadPicture {
    pub outcome: Outcome,
    crop: Option<Function>,
}

impl ReadPicture {
    fn new(outcome: JsValue, crop: Option<Function>) -> Self {
        let outcome = from_javascript(outcome).unwrap_or(Err(Refusal::ReaderCrashed));
        Self { outcome, crop }
    }

    /// A part of the picture as a data URL, or the whole of it for `None`.
    pub fn crop(&self, area: Option<Area>) -> Option<AttrValue> {
        let area = area.map_or(JsValue::UNDEFINED, |area| to_javascript(&area));
        let url = self.crop.as_ref()?.call1(&JsValue::NULL, &area).ok()?;
        url.as_string().map(AttrValue::from)
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CaptureState {
    /// The browser is asking the player for a window.
    Asking,
    Sharing,
    /// The frames are too small to read. Sharing goes on, since the window may only be minimised.
    TooSmall,
    Ended,
    /// The player or the system did not allow it.
    Refused,
    Failed,
}

/// A window that is being shared. Dropping this ends the sharing.
pub struct SharedWindow {
    handle: CaptureHandle,
    _listeners: (ReadListener, StateListener),
}

impl SharedWindow {
    pub fn beep(&self) {
        self.handle.beep();
    }
}

impl Drop for SharedWindow {
    fn drop(&mut self) {
        self.handle.stop();
    }
}

impl Sources {
    pub fn read(&self, game: &GameId, file: &File, on_read: Callback<ReadPicture>) {
        let listener = Closure::once_into_js(move |outcome: JsValue, crop: Option<Function>| {
            on_read.emit(ReadPicture::new(outcome, crop))
        });
        self.read_file(game.as_str(), file, listener);
    }

    /// Asks the player for a window. Browsers allow that only during a click.
    pub fn share_window(
        &self,
        game: &GameId,
        on_read: Callback<ReadPicture>,
        on_state: Callback<CaptureState>,
    ) -> SharedWindow {
        let on_read =
            ReadListener::new(move |outcome, crop| on_read.emit(ReadPicture::new(outcome, crop)));
        let on_state = StateListener::new(move |state| {
            on_state.emit(from_javascript(state).unwrap_or(CaptureState::Failed))
        });
        SharedWindow {
            handle: self.start_capture(game.as_str(), &on_read, &on_state),
            _listeners: (on_read, on_state),
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum SourcesState {
    Loading,
    Loaded(Sources),
    Failed,
}

/// Fetches the module. If that fails, it is tried again when `attempt` changes.
#[hook]
pub fn use_sources(attempt: bool) -> SourcesState {
    let state = use_state_eq(|| SourcesState::Loading);
    let setter = state.setter();
    use_effect_with(attempt, move |_| {
        load_picture_sources(Closure::once_into_js(move |sources: Option<Sources>| {
            setter.set(sources.map_or(SourcesState::Failed, SourcesState::Loaded))
        }));
    });
    (*state).clone()
}

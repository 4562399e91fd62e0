//! The reader's wasm module, which `static/assets/pictures-worker.js` runs.

use image::{GrayImage, RgbaImage};
use pictures::ocr::{Ocr, Word};
use pictures::picture::Picture;
use pictures::reading::Refusal;
use pictures::{Game, limits};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

fn main() {}

type Answer = Result<JsValue, serde_wasm_bindgen::Error>;

fn to_javascript(value: &impl Serialize) -> Answer {
    value.serialize(&Serializer::json_compatible())
}

#[wasm_bindgen]
extern "C" {
    /// The class of `static/assets/pictures-ocr.js`.
    pub type Tesseract;

    #[wasm_bindgen(method, js_name = recognise)]
    fn recognise_pixels(this: &Tesseract, grey: &[u8], width: u32, height: u32) -> JsValue;
}

impl Ocr for Tesseract {
    fn recognise(&mut self, page: &GrayImage) -> Option<Vec<Word>> {
        serde_wasm_bindgen::from_value(self.recognise_pixels(page, page.width(), page.height()))
            .ok()
    }
}

/// Gives the refusal for a file of this many bytes, or null. A length may be past what `usize` holds.
#[wasm_bindgen(js_name = refuseLength)]
pub fn refuse_length(bytes: f64) -> Answer {
    to_javascript(&limits::check_length(bytes as usize).err())
}

/// Gives the refusal for a file with this header, or null.
#[wasm_bindgen(js_name = refuseHeader)]
pub fn refuse_header(file: &[u8]) -> Answer {
    to_javascript(&limits::check_header(file).err())
}

/// Gives the refusal for a picture of this size, or null.
#[wasm_bindgen(js_name = refuseSize)]
pub fn refuse_size(width: usize, height: usize) -> Answer {
    to_javascript(&limits::check_size(width, height).err())
}

#[wasm_bindgen]
pub fn read(
    game: &str,
    rgba: Vec<u8>,
    width: u32,
    height: u32,
    mut tesseract: Tesseract,
) -> Answer {
    let outcome = match (
        Game::with_id(game),
        RgbaImage::from_raw(width, height, rgba),
    ) {
        (Some(game), Some(rgba)) => pictures::read(game, &Picture::new(rgba), &mut tesseract),
        (None, _) => Err(Refusal::NoPanel),
        (_, None) => Err(Refusal::NotAPicture),
    };
    to_javascript(&outcome)
}

//! What the reader needs of an OCR engine.

use crate::reading::Area;
use image::GrayImage;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Word {
    pub text: String,
    /// From 0 to 1.
    pub confidence: f32,
    pub area: Area,
}

/// A call takes tenths of a second and may need a download, so make one only after a panel is found.
pub trait Ocr {
    /// Reads one column of dark English text on a light page. It gives `None` while the engine is not loaded, and the
    /// reader then refuses the picture with `ReaderNotLoaded`, so that the caller can load the engine and try again.
    fn recognise(&mut self, page: &GrayImage) -> Option<Vec<Word>>;
}

impl<F: FnMut(&GrayImage) -> Option<Vec<Word>>> Ocr for F {
    fn recognise(&mut self, page: &GrayImage) -> Option<Vec<Word>> {
        self(page)
    }
}

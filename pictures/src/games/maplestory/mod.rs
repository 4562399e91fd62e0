//! MapleStory's panels.

pub mod wordings;

use crate::layouts::{BitmapLayout, Layouts, OcrLayout};

const BITMAP_LAYOUTS: &[BitmapLayout] = &[];
const OCR_LAYOUTS: &[OcrLayout] = &[];

pub const LAYOUTS: Layouts = Layouts {
    bitmap: BITMAP_LAYOUTS,
    ocr: OCR_LAYOUTS,
};

//! MapleStory's panels.

pub mod fonts;
mod old_tooltip;
pub mod stat_rows;
mod tier_colours;
mod tooltip;
mod windows;
pub mod wordings;

use crate::layouts::{BitmapLayout, Layouts, OcrLayout};

const BITMAP_LAYOUTS: &[BitmapLayout] = &[tooltip::read, windows::read];
const OCR_LAYOUTS: &[OcrLayout] = &[old_tooltip::read];

pub const LAYOUTS: Layouts = Layouts {
    bitmap: BITMAP_LAYOUTS,
    ocr: OCR_LAYOUTS,
    why_unreadable: &[tooltip::why_unreadable, windows::why_unreadable],
};

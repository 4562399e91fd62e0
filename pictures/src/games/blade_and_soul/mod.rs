//! Blade & Soul's panels.

mod layout;
mod soul_shield;

use crate::layouts::Layouts;

pub const LAYOUTS: Layouts = Layouts {
    why_unreadable: None,
    bitmap: &[],
    ocr: &[soul_shield::read],
};

//! Blade & Soul's panels.

mod layout;
mod soul_shield;

use crate::layouts::Layouts;

pub const LAYOUTS: Layouts = Layouts {
    bitmap: &[],
    ocr: &[soul_shield::read],
};

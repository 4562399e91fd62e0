//! Blade & Soul's panels.

mod layout;
mod soul_shield;
#[cfg(test)]
mod tests;

use crate::layouts::Layouts;

pub const LAYOUTS: Layouts = Layouts {
    why_unreadable: &[],
    bitmap: &[],
    ocr: &[soul_shield::read],
};

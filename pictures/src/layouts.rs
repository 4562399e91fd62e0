//! Tries a game's layouts on a picture, the quick ones first.

use crate::ocr::Ocr;
use crate::picture::Picture;
use crate::reading::{Outcome, Refusal};

/// Reads a panel that is set in a bitmap font, from a picture at the game's own scale.
pub type BitmapLayout = fn(&Picture) -> Outcome;

/// Reads a panel with smoothed text, at any scale.
pub type OcrLayout = fn(&Picture, &mut dyn Ocr) -> Outcome;

/// A layout gives `NoPanel` within milliseconds if its panel is not in the picture.
pub struct Layouts {
    /// Those that lie over others on the screen come first.
    pub bitmap: &'static [BitmapLayout],
    /// These are tried only where no other panel is found.
    pub ocr: &'static [OcrLayout],
}

impl Layouts {
    pub fn read(&self, picture: &Picture, ocr: &mut dyn Ocr) -> Outcome {
        match combined(self.bitmap.iter().map(|layout| layout(picture))) {
            Err(Refusal::NoPanel) => combined(self.ocr.iter().map(|layout| layout(picture, ocr))),
            outcome => outcome,
        }
    }
}

/// All the panels that were read, or else the first cause that says more than `NoPanel`.
pub fn combined(outcomes: impl Iterator<Item = Outcome>) -> Outcome {
    let (mut readings, mut cause) = (Vec::new(), Refusal::NoPanel);
    for outcome in outcomes {
        match outcome {
            Ok(more) => readings.extend(more),
            Err(refusal) if cause == Refusal::NoPanel => cause = refusal,
            Err(_) => {}
        }
    }
    if readings.is_empty() {
        Err(cause)
    } else {
        Ok(readings)
    }
}

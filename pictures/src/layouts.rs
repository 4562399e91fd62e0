//! Tries a game's layouts on a picture, the quick ones first.

use crate::ocr::Ocr;
use crate::picture::{Enlargement, Picture};
use crate::reading::{Outcome, Reading, Refusal};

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
    /// Each looks for a panel that no layout could read, and gives the cause or else `NoPanel`.
    pub why_unreadable: &'static [fn(&Picture) -> Refusal],
}

impl Layouts {
    pub fn read(&self, picture: &Picture, ocr: &mut dyn Ocr) -> Outcome {
        let mut outcome = self.read_bitmap(picture);
        if outcome.is_err() && !self.bitmap.is_empty() {
            outcome = self.read_enlarged(picture).map_or(outcome, Ok);
        }
        if outcome == Err(Refusal::NoPanel) {
            outcome = combined(self.ocr.iter().map(|layout| layout(picture, ocr)));
        }
        if outcome == Err(Refusal::NoPanel) {
            outcome = combined(self.why_unreadable.iter().map(|cause| Err(cause(picture))));
        }
        outcome
    }

    fn read_bitmap(&self, picture: &Picture) -> Outcome {
        combined(self.bitmap.iter().map(|layout| layout(picture)))
    }

    fn read_enlarged(&self, picture: &Picture) -> Option<Vec<Reading>> {
        Enlargement::candidates(picture)
            .into_iter()
            .find_map(|enlargement| {
                let mut readings = self.read_bitmap(&enlargement.undo(picture)).ok()?;
                for reading in &mut readings {
                    reading.area = enlargement.apply(reading.area).intersection(picture.area());
                }
                Some(readings)
            })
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

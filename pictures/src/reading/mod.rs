//! What the reader found in a picture. The worker sends these to the page in their serialised form.

pub mod blade_and_soul;
pub mod maplestory;

use serde::{Deserialize, Serialize};

/// One value of a panel. There is no place for a guess, since a false value that looks right is worse than a gap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value<T> {
    Sure(T),
    /// The value is hidden, cut off or unclear.
    #[default]
    Doubtful,
    /// The panel clearly has no such value, as a pocket item has no stars.
    Absent,
}

impl<T> From<Option<T>> for Value<T> {
    /// What could not be read is doubtful.
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Doubtful, Self::Sure)
    }
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub panel: Panel,
    /// Where the panel lies in the picture that was given.
    pub area: Area,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    Maplestory(maplestory::Panel),
    BladeAndSoul(blade_and_soul::SoulShield),
}

/// Why nothing was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    NoPanel,
    NotEnglish,
    Shrunken,
    Blurred,
    /// The file is not a PNG or a JPEG, or is damaged.
    NotAPicture,
    TooManyBytes {
        megabytes: usize,
    },
    TooManyPixels {
        megapixels: usize,
    },
    /// The reader's own files could not be downloaded.
    ReaderNotLoaded,
    /// The reader stopped on this picture, as when memory ran out. The next picture gets a new one.
    ReaderCrashed,
}

/// The panels of one picture, with the foremost first. A success has at least one.
pub type Outcome = Result<Vec<Reading>, Refusal>;

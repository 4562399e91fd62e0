//! One panel that has been read.

use super::values::PanelValues;
use pictures::reading::Area;
use std::fmt;

/// It stays the same while other entries come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EntryId(pub usize);

impl fmt::Display for EntryId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Where a reading came from. The numbers are the page's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// A picture that the player gave.
    Picture(usize),
    /// A frame of a shared window.
    Frame(usize),
}

impl Origin {
    pub fn is_frame(self) -> bool {
        matches!(self, Self::Frame(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry<Kind> {
    pub id: EntryId,
    pub kind: Kind,
    pub values: PanelValues,
    /// The last picture that added something.
    pub origin: Origin,
    /// Where the panel lies in that picture.
    pub area: Area,
    /// Where it lay in the last frame that had it.
    pub last_frame_area: Option<Area>,
}

impl<Kind> Entry<Kind> {
    /// Whether both were seen in a shared window, at the same place.
    pub fn has_not_moved(&self, later: &Self) -> bool {
        self.last_frame_area.is_some() && self.last_frame_area == later.last_frame_area
    }
}

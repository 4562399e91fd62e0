//! The options that a player compares, each a set of changes to their stats.

use super::ids::FieldId;
use super::rows::Rows;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amount {
    pub field: FieldId,
    pub amount: f64,
}

impl Amount {
    pub fn new(field: FieldId, amount: f64) -> Self {
        Self { field, amount }
    }

    /// The amount that removes this source.
    pub fn removal(&self) -> Self {
        Self::new(self.field.clone(), -self.amount)
    }

    /// The change that is this amount alone.
    pub fn alone(self) -> Change {
        vec![self].into()
    }
}

/// Separate sources to add to fields or lines. A negative amount removes a source of that size.
pub type Change = Rows<Amount>;

/// One option.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    /// Empty until the player gives it one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub change: Change,
}

impl Alternative {
    pub const LONGEST_NAME: usize = 40;

    pub fn changes_nothing(&self) -> bool {
        self.change.iter().all(|entry| entry.amount == 0.0)
    }
}

impl From<Change> for Alternative {
    fn from(change: Change) -> Self {
        Self {
            name: String::new(),
            change,
        }
    }
}

/// The options of a comparison. There are from [`Side::FEWEST`] to [`Side::MOST`].
pub type Options = Rows<Alternative>;

impl Options {
    pub fn changes(&self) -> Vec<&[Amount]> {
        self.iter().map(|option| &option.change[..]).collect()
    }
}

/// An option's place among the others, which gives it its letter and its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side(usize);

impl Side {
    pub const A: Self = Self(0);
    pub const B: Self = Self(1);
    pub const FEWEST: usize = 2;
    pub const MOST: usize = 6;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::MOST).map(Self)
    }

    pub fn at(index: usize) -> Option<Self> {
        (index < Self::MOST).then_some(Self(index))
    }

    pub fn index(self) -> usize {
        self.0
    }

    /// Its key in a request.
    pub fn id(self) -> &'static str {
        &"abcdef"[self.0..=self.0]
    }

    pub fn letter(self) -> &'static str {
        &"ABCDEF"[self.0..=self.0]
    }
}

//! The kinds of entry in storage, and their keys.

use super::save_slot::SaveSlot;
use serde::{Deserialize, Serialize};
use std::fmt;

/// It is displayed as the key that storage has. A tab's memory holds it too, so its serialized names cannot change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StorageKey {
    pub(super) kind: EntryKind,
    /// A save slot, or the id of a further character or a draft. For replaced work it is `SLOT+ID`.
    name: String,
}

/// The aliases are what the second release called entries of format 1 in a tab's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum EntryKind {
    /// A game's first character.
    Work,
    /// Any other character. Earlier releases saved their builds under these keys.
    #[serde(rename = "Build", alias = "OldBuild")]
    Further,
    /// Unreadable work, moved out of the way of new work.
    #[serde(alias = "OldWork")]
    PutAside,
    /// Work that a button replaced all at once. It is deleted first when storage is full.
    Replaced,
    /// An edited copy of a link.
    Draft,
}

impl EntryKind {
    const ALL: [Self; 5] = [
        Self::Work,
        Self::Further,
        Self::PutAside,
        Self::Replaced,
        Self::Draft,
    ];

    fn prefix(self) -> &'static str {
        match self {
            Self::Work => "breakeven.2.work.",
            Self::Further => "breakeven.2.build.",
            Self::PutAside => "breakeven.2.aside.",
            Self::Replaced => "breakeven.2.replaced.",
            Self::Draft => "breakeven.3.draft.",
        }
    }

    pub fn key(self, name: &str) -> StorageKey {
        StorageKey {
            kind: self,
            name: name.into(),
        }
    }
}

impl StorageKey {
    pub(super) fn parse(key: &str) -> Option<Self> {
        EntryKind::ALL
            .into_iter()
            .find_map(|kind| Some(kind.key(key.strip_prefix(kind.prefix())?)))
    }

    pub(super) fn work(slot: &SaveSlot) -> Self {
        match slot.further_id() {
            Some(id) => EntryKind::Further.key(id),
            None => EntryKind::Work.key(&slot.0),
        }
    }

    pub fn replaced_work(slot: &SaveSlot, fresh_id: &str) -> Self {
        EntryKind::Replaced.key(&format!("{}+{fresh_id}", slot.0))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The slot that an entry of the kind `Work` or `Replaced` belongs to.
    pub fn save_slot(&self) -> SaveSlot {
        SaveSlot(
            self.name
                .rsplit_once('+')
                .map_or(&*self.name, |(slot, _)| slot)
                .into(),
        )
    }

    /// For replaced work, the id that sorts it by age. It is empty for what the second release saved.
    pub(super) fn replacement_id(&self) -> &str {
        self.name.rsplit_once('+').map_or("", |(_, id)| id)
    }
}

impl fmt::Display for StorageKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.kind.prefix(), self.name)
    }
}

//! A cache of the entries in storage, and the changes to them that storage has so far refused.

use super::key::{EntryKind, StorageKey};
use super::link_copy::LinkCopy;
use super::migrated::MigratedStorage;
use super::packing::{Content, Packer};
use crate::formats::saved::SavedCharacter;
use crate::formats::shared::BlockId;
use crate::games;
use crate::session::host::{Storage, WriteRefused};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub(super) struct CachedEntry {
    pub text: Rc<str>,
    /// `None` if the text cannot be read.
    pub content: Option<Content>,
}

impl CachedEntry {
    fn blocks(&self) -> &[BlockId] {
        self.content.as_ref().map_or(&[], |content| &content.blocks)
    }
}

/// An entry that is damaged or from a later release. It is kept until the player deletes it.
#[derive(Clone, PartialEq)]
pub struct UnreadableEntry {
    pub key: StorageKey,
    pub text: Rc<str>,
}

/// A change to one entry's text, which undo can reverse. `None` means that there is no entry.
#[derive(Clone, Serialize, Deserialize)]
pub struct EntryChange {
    pub(super) key: StorageKey,
    before: Option<Rc<str>>,
    after: Option<Rc<str>>,
}

impl EntryChange {
    pub fn reversed(self) -> Self {
        Self {
            key: self.key,
            before: self.after,
            after: self.before,
        }
    }
}

/// `saved_work.rs` and `hints.rs` add the methods for each kind of thing that is saved.
pub struct SavedStore {
    pub(super) storage: Rc<dyn Storage>,
    pub(super) packer: Packer,
    /// What storage held when it was last read, with the pending changes applied.
    pub(super) entries: BTreeMap<StorageKey, CachedEntry>,
    /// Changes that storage has refused so far.
    pub(super) pending: Vec<EntryChange>,
    /// The entries that this tab has removed and not seen since. Storage may have had no room to note them.
    pub(super) removed: BTreeSet<StorageKey>,
    /// The blocks of entries that this tab has removed or changed. Each is deleted once no entry uses it.
    released_blocks: BTreeSet<BlockId>,
    /// Until this is true, an entry that could not be read may be another tab's, of a game that had not loaded here.
    has_read_with_every_game: bool,
}

impl SavedStore {
    /// `pending` and `blocks` are what [`Self::pending`] and [`Self::pending_blocks`] gave before a reload.
    pub fn new(storage: Rc<dyn Storage>, pending: Vec<EntryChange>, blocks: Vec<Rc<str>>) -> Self {
        let packer = Packer::new(storage.clone());
        for block in blocks {
            packer.cache_packed(block);
        }
        let mut store = Self {
            storage: Rc::new(MigratedStorage::new(storage)),
            packer,
            entries: BTreeMap::new(),
            pending,
            removed: BTreeSet::new(),
            released_blocks: BTreeSet::new(),
            has_read_with_every_game: false,
        };
        store.refresh();
        store
    }

    pub fn pending(&self) -> &[EntryChange] {
        &self.pending
    }

    /// The compressed blocks of items that the pending changes need.
    pub fn pending_blocks(&self) -> Vec<Rc<str>> {
        let entries = self
            .pending
            .iter()
            .filter_map(|change| self.entries.get(&change.key));
        let ids: BTreeSet<&BlockId> = entries.flat_map(CachedEntry::blocks).collect();
        ids.into_iter()
            .filter_map(|id| self.packer.packed(id))
            .collect()
    }

    /// Reads every entry from storage again.
    pub fn refresh(&mut self) {
        if !self.has_read_with_every_game && games::are_all_loaded() {
            self.has_read_with_every_game = true;
            self.entries.retain(|_, entry| entry.content.is_some());
        }
        let mut keys: BTreeSet<StorageKey> = self
            .storage
            .keys()
            .iter()
            .filter_map(|key| StorageKey::parse(key))
            .collect();
        keys.extend(self.pending.iter().map(|change| change.key.clone()));
        self.entries.retain(|key, _| keys.contains(key));
        for key in keys {
            self.refresh_key(key);
        }
    }

    pub fn refresh_key(&mut self, key: StorageKey) {
        let text = match self.pending.iter().find(|change| change.key == key) {
            Some(change) => change.after.clone(),
            None => self.storage.get(&key.to_string()).map(Rc::from),
        };
        if text == self.text(&key) {
            return;
        }
        let Some(text) = text else {
            self.entries.remove(&key);
            return;
        };
        self.removed.remove(&key);
        let matches_key = |content: &Content| match key.kind {
            EntryKind::Further | EntryKind::Draft => true,
            EntryKind::PutAside => false,
            EntryKind::Work | EntryKind::Replaced => {
                key.save_slot().game() == *content.character.scenario.document.game_id()
            }
        };
        let content = self.packer.unpack(&text).filter(matches_key);
        self.entries.insert(key, CachedEntry { text, content });
    }

    /// The readable entries of one kind, in order of key.
    pub fn of_kind(
        &self,
        kind: EntryKind,
    ) -> impl DoubleEndedIterator<Item = (&StorageKey, &Content)> {
        let entries = self.entries.iter().filter(move |(key, _)| key.kind == kind);
        entries.filter_map(|(key, entry)| Some((key, entry.content.as_ref()?)))
    }

    pub fn unreadable_entries(&self) -> Vec<UnreadableEntry> {
        let unreadable = self
            .entries
            .iter()
            .filter(|(_, entry)| entry.content.is_none() && self.has_read_with_every_game);
        unreadable
            .map(|(key, entry)| UnreadableEntry {
                key: key.clone(),
                text: entry.text.clone(),
            })
            .collect()
    }

    fn text(&self, key: &StorageKey) -> Option<Rc<str>> {
        self.entries.get(key).map(|entry| entry.text.clone())
    }

    /// The change that writes replaced work or a draft. `copy` is given for a draft.
    pub fn change_to_write(
        &self,
        key: StorageKey,
        character: &SavedCharacter,
        copy: Option<&LinkCopy>,
    ) -> EntryChange {
        self.change_to_write_text(key, self.packer.pack(character, copy).0)
    }

    pub(super) fn change_to_write_text(&self, key: StorageKey, text: String) -> EntryChange {
        EntryChange {
            before: self.text(&key),
            after: Some(text.into()),
            key,
        }
    }

    pub fn change_to_remove(&self, key: StorageKey) -> EntryChange {
        EntryChange {
            before: self.text(&key),
            after: None,
            key,
        }
    }

    /// Makes each change, unless another tab has changed its entry since it was prepared.
    ///
    /// A change that storage refuses stays pending. This tab sees it as made in the meantime.
    pub fn apply(&mut self, changes: &[EntryChange]) {
        for change in changes {
            self.refresh_key(change.key.clone());
            if self.text(&change.key) == change.before && change.before != change.after {
                let blocks = self.entries.get(&change.key).map(CachedEntry::blocks);
                self.released_blocks
                    .extend(blocks.unwrap_or_default().iter().cloned());
                self.pending.retain(|earlier| earlier.key != change.key);
                self.pending.push(change.clone());
                self.refresh_key(change.key.clone());
            }
        }
        self.retry_pending();
    }

    /// Tries the pending changes again. Removals go first, since they make room.
    pub fn retry_pending(&mut self) {
        let mut pending = std::mem::take(&mut self.pending);
        pending.retain(|change| change.after.is_some() || self.remove(&change.key).is_err());
        self.pending = pending;
        self.remove_unused_blocks();
        let mut pending = std::mem::take(&mut self.pending);
        pending.retain(|change| {
            let blocks = self.entries.get(&change.key).map(CachedEntry::blocks);
            let write = |text| {
                let write_entry = || self.storage.put(&change.key.to_string(), Some(text));
                self.packer
                    .write_blocks_then(blocks.unwrap_or_default(), write_entry)
            };
            change
                .after
                .as_deref()
                .is_none_or(|text| write(text).is_err())
        });
        self.pending = pending;
        self.remove_unused_blocks();
    }

    /// Removes an entry. A character's removal is noted first, so that another tab never sees the one without the other.
    fn remove(&mut self, key: &StorageKey) -> Result<(), WriteRefused> {
        let note = || {
            if matches!(key.kind, EntryKind::Work | EntryKind::Further) {
                self.note_deleted(key);
            }
        };
        note();
        self.storage.put(&key.to_string(), None)?;
        // Storage may have had no room for the note until now.
        note();
        self.removed.insert(key.clone());
        Ok(())
    }

    /// Writes an entry at once, in place of any pending change to it.
    pub(super) fn write_now(
        &mut self,
        key: StorageKey,
        text: String,
        content: Content,
    ) -> Result<(), WriteRefused> {
        self.put_making_room(&key, &text, &content.blocks)?;
        self.pending.retain(|change| change.key != key);
        self.removed.remove(&key);
        let blocks = content.blocks.clone();
        let entry = CachedEntry {
            text: text.into(),
            content: Some(content),
        };
        if let Some(old) = self.entries.insert(key, entry) {
            let released = old.blocks().iter().filter(|id| !blocks.contains(id));
            self.released_blocks.extend(released.cloned());
        }
        self.remove_unused_blocks();
        Ok(())
    }

    /// If storage is full, it deletes replaced work, oldest first, until the entry fits.
    fn put_making_room(
        &mut self,
        key: &StorageKey,
        text: &str,
        blocks: &[BlockId],
    ) -> Result<(), WriteRefused> {
        let storage = self.storage.clone();
        let put = || storage.put(&key.to_string(), Some(text));
        while self.packer.write_blocks_then(blocks, put).is_err() {
            let replaced = self.of_kind(EntryKind::Replaced).map(|(key, _)| key);
            let oldest = replaced
                .min_by_key(|key| key.replacement_id())
                .ok_or(WriteRefused)?
                .clone();
            self.storage.put(&oldest.to_string(), None)?;
            if let Some(removed) = self.entries.remove(&oldest) {
                self.released_blocks
                    .extend(removed.blocks().iter().cloned());
            }
            self.pending.retain(|change| change.key != oldest);
            self.remove_unused_blocks();
        }
        Ok(())
    }

    fn remove_unused_blocks(&mut self) {
        // While a change is pending, storage still has the old entry, which needs its blocks.
        if self.released_blocks.is_empty()
            || self.pending.iter().any(|change| change.before.is_some())
        {
            return;
        }
        self.refresh();
        let mut unused = std::mem::take(&mut self.released_blocks);
        // An unreadable entry may be a later release's, and may use any block.
        if self.entries.values().any(|entry| entry.content.is_none()) {
            return;
        }
        for id in self.entries.values().flat_map(CachedEntry::blocks) {
            unused.remove(id);
        }
        unused.iter().for_each(|id| self.packer.remove_block(id));
    }
}

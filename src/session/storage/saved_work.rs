//! The character in each save slot.

use super::key::{EntryKind, StorageKey};
use super::packing::Content;
use super::save_slot::SaveSlot;
use super::saved_store::{CachedEntry, EntryChange, SavedStore};
use crate::formats::saved::{self, SavedCharacter};
use crate::formats::shared::BlockId;
use crate::model::Scenario;
use crate::session::host::WriteRefused;

impl SavedStore {
    /// `None` if the slot is empty or cannot be read.
    pub fn character(&self, slot: &SaveSlot) -> Option<&SavedCharacter> {
        let entry = self.entries.get(&StorageKey::work(slot))?;
        let character = &entry.content.as_ref()?.character;
        (*character.scenario.document.game_id() == slot.game()).then_some(character)
    }

    pub fn work(&self, slot: &SaveSlot) -> Option<&Scenario> {
        self.character(slot).map(|character| &character.scenario)
    }

    /// Reads one slot from storage again, which is all that saving it needs.
    pub fn refresh_work(&mut self, slot: &SaveSlot) {
        self.refresh_key(StorageKey::work(slot));
    }

    /// The readable characters of every game. Those of one game come from the oldest.
    pub fn characters(&self) -> impl Iterator<Item = (SaveSlot, &SavedCharacter)> {
        let first = self
            .of_kind(EntryKind::Work)
            .map(|(key, content)| (key.save_slot(), &content.character));
        let further = self.of_kind(EntryKind::Further).map(|(key, content)| {
            let game = content.character.scenario.document.game_id();
            (SaveSlot::further(game, key.name()), &content.character)
        });
        first.chain(further)
    }

    /// Whether the slot has an entry, be it readable or not.
    pub fn is_filled(&self, slot: &SaveSlot) -> bool {
        self.entries.contains_key(&StorageKey::work(slot))
    }

    /// Whether the slot is empty because the player deleted its character, and not because storage was cleared.
    pub fn was_deleted(&self, slot: &SaveSlot) -> bool {
        let key = StorageKey::work(slot);
        let is_pending = || self.pending.iter().any(|change| change.key == key);
        !self.is_filled(slot)
            && (is_pending() || self.removed.contains(&key) || self.is_noted_as_deleted(&key))
    }

    /// A first character is stored as plain text, which a tab of the second release can still read.
    fn encode(&self, key: &StorageKey, character: &SavedCharacter) -> (String, Vec<BlockId>) {
        match key.kind {
            EntryKind::Work => (saved::write(std::slice::from_ref(character)), Vec::new()),
            _ => self.packer.pack(character, None),
        }
    }

    pub fn change_to_write_work(&self, slot: &SaveSlot, character: &SavedCharacter) -> EntryChange {
        let key = StorageKey::work(slot);
        let (text, _) = self.encode(&key, character);
        self.change_to_write_text(key, text)
    }

    /// The changes that remove a slot's character and its replaced work.
    pub fn changes_to_remove_work(&self, slot: &SaveSlot) -> Vec<EntryChange> {
        let replaced = self.of_kind(EntryKind::Replaced).map(|(key, _)| key);
        let keys = replaced.filter(|key| key.save_slot() == *slot).cloned();
        keys.chain([StorageKey::work(slot)])
            .map(|key| self.change_to_remove(key))
            .collect()
    }

    /// If the slot holds unreadable text, moves that to a key made from `fresh_id`.
    pub fn put_unreadable_aside(
        &mut self,
        slot: &SaveSlot,
        fresh_id: &str,
    ) -> Result<(), WriteRefused> {
        let key = StorageKey::work(slot);
        if let Some(CachedEntry {
            text,
            content: None,
        }) = self.entries.get(&key)
        {
            self.storage
                .put(&EntryKind::PutAside.key(fresh_id).to_string(), Some(text))?;
            self.storage.put(&key.to_string(), None)?;
            self.refresh();
        }
        Ok(())
    }

    /// Saves a slot's character. Unreadable text in the slot is first put aside.
    pub fn save_work(
        &mut self,
        slot: &SaveSlot,
        character: SavedCharacter,
        fresh_id: &str,
    ) -> Result<(), WriteRefused> {
        self.put_unreadable_aside(slot, fresh_id)?;
        let key = StorageKey::work(slot);
        let (text, blocks) = self.encode(&key, &character);
        self.write_now(
            key,
            text,
            Content {
                character,
                copy: None,
                blocks,
            },
        )?;
        self.set_last_slot(slot);
        Ok(())
    }
}

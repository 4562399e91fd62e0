//! Small entries that only make the page more convenient. The player is not told if storage refuses one.

use super::key::StorageKey;
use super::save_slot::SaveSlot;
use super::saved_store::SavedStore;
use crate::formats::fragment::checksum;
use crate::model::GameId;

const LAST_SLOT: &str = "breakeven.game";
/// The game's id follows. There is no entry where the game's first slot was the last.
const LAST_SLOT_OF_GAME: &str = "breakeven.3.open.";
const OWN_ADDRESSES: &str = "breakeven.2.addresses";
const DELETED: &str = "breakeven.3.deleted";
/// The address changes at each pause in typing, so this is weeks of use.
const MOST_CHECKSUMS: usize = 2000;

impl SavedStore {
    /// The slot that a new tab opens on.
    pub fn last_slot(&self) -> Option<SaveSlot> {
        self.storage.get(LAST_SLOT).map(SaveSlot)
    }

    /// The slot that a game was last used in. It may have been emptied since.
    pub fn last_slot_of(&self, game: &GameId) -> SaveSlot {
        let last = self.last_slot().filter(|slot| slot.game() == *game);
        last.or_else(|| {
            self.storage
                .get(&format!("{LAST_SLOT_OF_GAME}{game}"))
                .map(SaveSlot)
        })
        .unwrap_or_else(|| SaveSlot::first(game))
    }

    pub fn set_last_slot(&self, slot: &SaveSlot) {
        self.put_if_room(LAST_SLOT, Some(&slot.0));
        let key = format!("{LAST_SLOT_OF_GAME}{}", slot.game());
        self.put_if_room(&key, (!slot.is_first()).then_some(&slot.0));
    }

    /// Sets the last slot only if there is none yet.
    pub fn suggest_last_slot(&self, slot: &SaveSlot) {
        if self.last_slot().is_none() {
            self.set_last_slot(slot);
        }
    }

    /// Whether a link with this checksum was once the address of the player's own work.
    pub fn is_own_address(&self, checksum: &str) -> bool {
        self.is_listed(OWN_ADDRESSES, checksum)
    }

    pub fn note_own_address(&self, checksum: &str) {
        self.add_to_list(OWN_ADDRESSES, checksum);
    }

    pub(super) fn is_noted_as_deleted(&self, key: &StorageKey) -> bool {
        self.is_listed(DELETED, &checksum(&key.to_string()))
    }

    pub(super) fn note_deleted(&self, key: &StorageKey) {
        self.add_to_list(DELETED, &checksum(&key.to_string()));
    }

    fn is_listed(&self, list: &str, checksum: &str) -> bool {
        self.storage
            .get(list)
            .is_some_and(|known| known.split(' ').any(|other| other == checksum))
    }

    fn add_to_list(&self, list: &str, checksum: &str) {
        let known = self.storage.get(list).unwrap_or_default();
        let others = known.split_whitespace().filter(|other| *other != checksum);
        let newest_first: Vec<&str> = [checksum]
            .into_iter()
            .chain(others)
            .take(MOST_CHECKSUMS)
            .collect();
        self.put_if_room(list, Some(&newest_first.join(" ")));
    }

    fn put_if_room(&self, key: &str, text: Option<&str>) {
        let _ = self.storage.put(key, text);
    }
}

//! Where one character is saved.

use crate::model::GameId;
use serde::{Deserialize, Serialize};

/// The game's id for its first slot, and `GAME/ID` for a further one. The second release named a calculator's slot
/// `GAME.ID`, which is still read. Slots sort by game, and then from the oldest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SaveSlot(pub(super) String);

impl SaveSlot {
    pub fn first(game: &GameId) -> Self {
        Self(game.to_string())
    }

    pub fn further(game: &GameId, id: &str) -> Self {
        Self(format!("{game}/{id}"))
    }

    pub fn game(&self) -> GameId {
        GameId::new(self.0.split(['.', '/']).next().unwrap_or_default())
    }

    pub fn is_first(&self) -> bool {
        !self.0.contains(['.', '/'])
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn further_id(&self) -> Option<&str> {
        self.0.split_once('/').map(|(_, id)| id)
    }
}

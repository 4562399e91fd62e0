//! Where a player's own work is kept. A game has one such place, and each of their calculators has one.

use crate::model::GameId;
use serde::{Deserialize, Serialize};

/// A game's id, and for any place but its first, a dot and more.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Home(pub(super) String);

impl Home {
    pub fn first(game: &GameId) -> Self {
        Self(game.to_string())
    }

    pub(super) fn another(game: &GameId, fresh_id: &str) -> Self {
        Self(format!("{game}.{fresh_id}"))
    }

    pub fn game(&self) -> GameId {
        GameId::new(self.0.split('.').next().unwrap_or_default())
    }
}

//! What a game's folder gives to the rest of the crate.

use crate::fault::Result;
use crate::formats::pictures::PanelResponse;
use crate::message::Message;
use crate::model::{Game, GameId, Model, Resolved, Rules};
use crate::query::QueryRegistry;
use pictures::reading::Panel;
use serde_json::Value;
use std::rc::Rc;

pub trait GameModule {
    const ID: GameId;
    const CALLS: GameCalls = GameCalls::NONE;

    fn game() -> Game;

    /// Adds each query that the game's views ask the worker.
    fn register_queries(_registry: &mut impl QueryRegistry) {}
}

type ReadCharacter = fn(&Rc<Game>, &str) -> Result<ImportedCharacter>;

/// The calls of `docs/api.md` that only some games answer. A `&str` is the JSON of the request.
pub struct GameCalls {
    pub odds: Option<fn(&Rules, &str) -> Result<Value>>,
    pub upgrades: Option<fn(&Model) -> Result<Value>>,
    /// It is given the budget.
    pub plan: Option<fn(&Model, f64) -> Result<Value>>,
    pub readiness: Option<fn(&Model) -> Result<Value>>,
    pub read_character: Option<ReadCharacter>,
    /// Checks a panel for `readPicture`.
    pub read_panel: Option<fn(&Panel) -> Option<PanelResponse>>,
}

impl GameCalls {
    pub const NONE: Self = Self {
        odds: None,
        upgrades: None,
        plan: None,
        readiness: None,
        read_character: None,
        read_panel: None,
    };
}

pub struct ImportedCharacter {
    pub work: Resolved,
    pub warnings: Vec<Message>,
}

//! Everything that can happen to a session.

use super::document::ControlId;
use super::edit::{Edit, GearEdit, QuestionEdit};
use super::notice::Notice;
use super::storage::{CopyId, SaveSlot, StorageKey};
use crate::games;
use crate::model::{Document, GameId, ToolId};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// One undo step.
    Edit(Edit),
    /// A box now holds this text. Typing in one box is one undo step.
    Type(ControlId, String),
    /// One move of a drag, which is one undo step in all.
    Drag(Edit),
    /// The player has left the box, or ended a drag.
    Finish,
    /// Takes refused text out of every box.
    DiscardPendingTexts,
    Undo,
    Redo,
    OpenTool(ToolId),
    /// Goes to what this tab last worked on in that game.
    OpenGame(GameId),
    /// Goes from a link's copy to the player's own character.
    OpenOwnWork,
    /// Asks the question of the copy on screen of the player's own work.
    AskOfOwnWork,
    OpenCopy(CopyId),
    DiscardCopy(CopyId),
    /// Saves the copy on screen as a character, or as the new version of the calculator whose numbers it has.
    AdoptCopy,
    /// Brings back work that a button replaced.
    RestoreReplaced(StorageKey),
    Calculators(CalculatorAction),
    Characters(CharacterAction),
    DeleteUnreadableEntry(StorageKey),
    Notify(Option<Notice>),
    /// Typing has paused, so it is time to save.
    Pause,
    /// The page is being hidden or left, so it is time to save, but not to change the address.
    Leave,
    /// The tab has gone back, forward or to a pasted link.
    Navigate,
    /// Another tab may have saved something.
    Sync,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CharacterAction {
    /// Adds a blank character to the game or calculator on screen.
    New,
    Open(SaveSlot),
    /// A blank name takes the name away.
    Rename(SaveSlot, String),
    Duplicate(SaveSlot),
    Delete(SaveSlot),
    /// The text of an exported file.
    Import(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CalculatorAction {
    New,
    /// Opens the editor on a built-in game that has been exported as a formula.
    Edit(Rc<Document>),
    /// Opens the calculator that has this text.
    Read(String),
    /// Gives the text of the copy on screen to the player's own version of its calculator, with their numbers.
    UpdateFromCopy,
    /// Gives the character on screen the present text of the player's own version of its calculator.
    UsePresentText,
    /// Makes the copy on screen a calculator of its own, beside the player's other version.
    KeepBoth,
    Open(SaveSlot),
    Delete(SaveSlot),
}

impl Action {
    /// Whether it may open a game other than the front page's, and so must wait until every game has loaded.
    pub fn needs_every_game(&self) -> bool {
        match self {
            Self::OpenGame(game) => *game != games::FRONT,
            Self::Navigate
            | Self::Calculators(_)
            | Self::Characters(CharacterAction::Import(_)) => true,
            _ => false,
        }
    }
}

impl From<CalculatorAction> for Action {
    fn from(action: CalculatorAction) -> Self {
        Self::Calculators(action)
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<CharacterAction> for Action {
    fn from(action: CharacterAction) -> Self {
        Self::Characters(action)
    }
}

/// Lets each kind of edit convert straight into an action.
macro_rules! edits_as_actions {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Action {
            fn from(edit: $kind) -> Self {
                Self::Edit(edit.into())
            }
        }
    )*};
}

edits_as_actions!(GearEdit, QuestionEdit);

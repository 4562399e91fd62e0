//! A game as the page offers it: its rules, its tools, an example, and its advice.

use super::basis::{Basis, Doubt};
use super::evaluation::Model;
use super::page_setup::PageSetup;
use super::picker::{PickerList, PickerTarget};
use super::rules::Rules;
use super::tool::ToolInfo;
use crate::message::Message;
use crate::model::gear::inventory::Inventory;
use crate::model::ids::{FieldId, ToolId};
use crate::model::inputs::Inputs;
use crate::model::provenance::Provenance;
use crate::model::question::Limits;
use serde::Deserialize;
use std::fmt;
use std::rc::Rc;

pub struct Game {
    pub rules: Rc<Rules>,
    /// In the order of the navigation. There is at least one.
    pub tools: Vec<ToolInfo>,
    pub example: Example,
    /// Values for a new character where the neutral value would mislead, such as a boss with no defence.
    pub starter: Inputs,
    /// Describes what the game computes outside its formula. It is added to the text when the formula is exported.
    pub outside_formula: Message,
    /// The patches that the game's tables were taken from. Empty for a typed formula.
    pub manifest: &'static [DataVersion],
    pub adviser: Box<dyn Adviser>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {:?}", self.rules.id, self.rules.source)
    }
}

/// What a game says about one player's numbers.
pub trait Adviser {
    fn page_setup(&self, model: &Model) -> PageSetup;

    /// What a tool's answer is made of. `usual` is what follows from the kind of tool alone.
    fn basis(&self, _model: &Model, _tool: &ToolId, usual: Basis) -> Basis {
        usual
    }

    /// The character in a few words, such as its class and level. It is empty where none of that is known.
    fn summary(&self, _model: &Model, _provenance: &Provenance) -> Message {
        Message::default()
    }

    /// What a player should know about these results.
    fn warnings(&self, _model: &Model) -> Vec<Message> {
        Vec::new()
    }

    /// Values that the game suspects are wrong, given where they come from.
    fn doubts(&self, _model: &Model, _provenance: &Provenance) -> Vec<Doubt> {
        Vec::new()
    }

    /// Values to enter just before an upgrade is recorded, which hold something about the character as it was.
    fn kept_before_swap(&self, _model: &Model) -> Inputs {
        Inputs::default()
    }

    /// Starter values that suit the character after an edit. They replace only values that the player has not given.
    fn fitting_starters(&self, _before: &Model, _after: &Model) -> Inputs {
        Inputs::default()
    }

    /// What the picker lists for a box. `None` if the game has nothing to add to the field's choices.
    fn picker_list(&self, _model: &Model, _target: &PickerTarget) -> Option<PickerList> {
        None
    }
}

/// A row of a game's `data/manifest.csv`.
#[derive(Deserialize)]
pub struct DataVersion {
    /// As the game's players call it: `GMS v272`.
    pub patch: String,
    /// The month or day of that patch or of its source: `2026-10` or `2026-10-14`.
    pub date: String,
}

/// What a player sees on a first visit.
#[derive(Default)]
pub struct Example {
    pub inputs: Inputs,
    /// The fields among `inputs` that are right only beside the example's own stats, such as the gear that they include.
    pub extras: Vec<FieldId>,
    /// More such fields, which links hold in full. Links leave out the extras, so those can never change.
    pub linked_extras: Vec<FieldId>,
    /// Whether the fields' neutral values are the example, as they are in a typed formula that we offer.
    pub is_in_neutrals: bool,
    pub inventory: Rc<Inventory>,
    pub limits: Limits,
}

impl From<Inputs> for Example {
    fn from(inputs: Inputs) -> Self {
        Self {
            inputs,
            ..Self::default()
        }
    }
}

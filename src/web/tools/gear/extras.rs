//! What a game can add to the gear tool.

use crate::message::Message;
use crate::model::{ItemId, Resolved, Set, SetName, SlotName};
use std::rc::Rc;
use yew::prelude::*;

/// It must match the classes `set-0` and up in `gear.css`.
const SET_COLOURS: usize = 8;

pub struct GearExtras {
    /// Draws the best build beside its moves.
    pub picture: fn(&GearPicture) -> Html,
    /// A piece as this game's players would type it.
    pub example_line: Message,
    /// Offers to read the pieces from screenshots.
    pub picture_prompt: Message,
}

/// Each game has one, in a `static`.
impl PartialEq for GearExtras {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// What a game's picture is drawn from.
#[derive(Clone, PartialEq, Properties)]
pub struct GearPicture {
    pub work: Rc<Resolved>,
    /// The items of the best build, if there is one.
    pub best: Option<Rc<[ItemId]>>,
    /// The slot that the player has picked. The inventory then lists only its pieces.
    pub slot: Option<SlotName>,
    pub onslot: Callback<Option<SlotName>>,
}

/// The class that gives a set its colour, in the inventory and in a picture. `sets` are all the document's.
pub fn set_class(name: &SetName, sets: &[Set]) -> Option<String> {
    let key = name.key();
    let position = sets.iter().position(|set| set.name.key() == key)?;
    Some(format!("set-{}", position % SET_COLOURS))
}

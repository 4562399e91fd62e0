//! What a game adds to the overview card, such as its gear or its next upgrades.

use crate::message::Message;
use crate::model::ToolId;

#[derive(Clone, PartialEq)]
pub struct OverviewEntry {
    pub label: Message,
    pub value: Message,
    /// Whether the value is a guess that the player has not checked.
    pub is_sample: bool,
    /// A class of the game's own, such as one that colours the item's rarity.
    pub class: Option<String>,
}

impl OverviewEntry {
    pub fn new(label: Message, value: Message) -> Self {
        Self {
            label,
            value,
            is_sample: false,
            class: None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum PartLayout {
    /// A grid of small tiles, for values of a few characters.
    Tiles,
    /// A grid of tiles that have room for a name.
    WideTiles,
    /// A list that keeps room for this many rows, so that the boxes below it stay put while it changes.
    Rows(usize),
}

#[derive(Clone, PartialEq)]
pub struct OverviewPart {
    pub title: Message,
    pub layout: PartLayout,
    pub entries: Vec<OverviewEntry>,
    /// What to do next, which is shown while there are no entries.
    pub invitation: Message,
    /// The tool that the title opens.
    pub tool: Option<ToolId>,
    /// Whether the entries are for earlier numbers, and newer ones are being computed.
    pub is_outdated: bool,
}

impl OverviewPart {
    pub fn new(title: Message, layout: PartLayout) -> Self {
        Self {
            title,
            layout,
            entries: Vec::new(),
            invitation: Message::default(),
            tool: None,
            is_outdated: false,
        }
    }
}

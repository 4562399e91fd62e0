//! What the player sees of a batch before accepting it.

use super::entry::{Entry, EntryId, Origin};
use super::values::{Doubt, PanelValues};
use crate::message::Message;
use crate::model::{Field, Inventory, ItemId, Patch, Value};
use pictures::reading::Area;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Review<Kind> {
    /// What the panels do not show, such as the player's class.
    pub questions: Vec<Cell>,
    pub cards: Vec<Card<Kind>>,
    pub checklist: Vec<Wanted>,
    /// The error says why nothing can be accepted yet.
    pub changes: Result<Rc<Changes>, Message>,
}

/// One panel, with its editable values.
#[derive(Clone, Debug, PartialEq)]
pub struct Card<Kind> {
    pub entry: EntryId,
    pub kind: Kind,
    pub origin: Origin,
    pub area: Area,
    pub title: Message,
    pub cells: Vec<Cell>,
    pub notes: Vec<Message>,
}

impl<Kind: Copy> Card<Kind> {
    pub fn new(entry: &Entry<Kind>, title: Message, cells: Vec<Cell>, notes: Vec<Message>) -> Self {
        Self {
            entry: entry.id,
            kind: entry.kind,
            origin: entry.origin,
            area: entry.area,
            title,
            cells,
            notes,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub field: Field,
    /// A menu without a value has not been chosen from.
    pub value: Option<Value>,
    pub doubt: Option<Doubt>,
}

impl Cell {
    pub fn of(field: &Field, values: &PanelValues) -> Self {
        Self {
            field: field.clone(),
            value: values.get(&field.id).cloned(),
            doubt: values.doubt(&field.id),
        }
    }
}

/// Fields cannot be compared, so this compares what a player sees of them.
impl PartialEq for Cell {
    fn eq(&self, other: &Self) -> bool {
        self.field.id == other.field.id
            && self.field.label == other.field.label
            && self.field.choices() == other.field.choices()
            && self.value == other.value
            && self.doubt == other.doubt
    }
}

/// Something that the player should show to the page.
#[derive(Clone, Debug, PartialEq)]
pub struct Wanted {
    pub name: Message,
    pub is_read: bool,
}

/// What accepting a batch does to a document. The player's values take the place of the example's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// They are entered in order.
    pub inputs: Patch,
    /// These are marked as confirmed, since they may be stored as no value at all.
    pub confirmed_inputs: Patch,
    /// Whether each of these items, which the player has already, is now worn.
    pub worn_marks: Vec<(ItemId, bool)>,
    pub new_items: Rc<Inventory>,
}

//! Connects MapleStory's panels to the general steps of reading pictures.

use super::cards::{self, RollAdvice};
use super::ids::{PanelKind, SLOT};
use super::{checks, identity, response, values};
use crate::formats::pictures::{
    Batch, Entry, EntryId, PanelResponse, PanelValues, PictureRules, Relation, Review,
};
use crate::games::maplestory::equipment::pools::Place;
use crate::games::maplestory::ids::CUBES_BONUS;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::Message;
use crate::model::{FieldId, Resolved};
use pictures::reading::Panel;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapleStoryPictures;

impl PictureRules for MapleStoryPictures {
    type Kind = PanelKind;

    fn settings() -> Vec<FieldId> {
        vec![SLOT, CUBES_BONUS]
    }

    fn values(panel: &Panel) -> Option<(PanelKind, PanelValues)> {
        match panel {
            Panel::Maplestory(panel) => Some(values::of_panel(panel)),
            _ => None,
        }
    }

    fn check(kind: PanelKind, values: &mut PanelValues) {
        checks::check(kind, values);
    }

    fn relation(earlier: &Entry<PanelKind>, later: &Entry<PanelKind>) -> Relation {
        identity::relation(earlier, later)
    }

    fn is_for_advice(kind: PanelKind) -> bool {
        kind.is_roll()
    }

    fn review(batch: &Batch<Self>, work: &Resolved) -> Review<PanelKind> {
        cards::review(batch.entries(), batch.answers(), work)
    }

    fn response(kind: PanelKind, values: &PanelValues) -> PanelResponse {
        response::response(kind, values)
    }
}

/// What decides which lines to offer in a cell, if it holds a potential line.
pub fn line_place(
    batch: &Batch<MapleStoryPictures>,
    entry: EntryId,
    field: &FieldId,
    work: &Resolved,
) -> Option<(Place, Wearer)> {
    cards::line_place(batch.entry(entry)?, field, batch.answers(), work)
}

/// Whether to keep or take a cube's or a flame's result. The error says what the player must give first.
pub fn roll_advice(
    batch: &Batch<MapleStoryPictures>,
    entry: EntryId,
    work: &Resolved,
) -> Result<RollAdvice, Message> {
    cards::roll_advice(batch.entry(entry).ok_or_else(Message::default)?, work)
}

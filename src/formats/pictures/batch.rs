//! The panels that have been read and not yet accepted.

use super::entry::{Entry, EntryId, Origin};
use super::response::PanelResponse;
use super::review::Review;
use super::values::PanelValues;
use crate::model::{FieldId, Inputs, Resolved, Value};
use pictures::reading::{Panel, Reading};
use std::fmt::Debug;

/// A window that is shared for hours must not fill memory, so further panels are ignored.
const MOST_ENTRIES: usize = 500;

/// How a new reading stands to an earlier one of the same kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    SamePanel,
    /// It shows what the panel has changed to, and takes the earlier one's place.
    Newer,
    Unrelated,
}

/// What one game knows of its panels.
pub trait PictureRules: Clone + Debug + Default + PartialEq + 'static {
    type Kind: Copy + Debug + PartialEq;

    /// The player's choices about a panel, which hold for a newer one too.
    fn settings() -> Vec<FieldId> {
        Vec::new()
    }

    /// `None` for another game's panel.
    fn values(panel: &Panel) -> Option<(Self::Kind, PanelValues)>;

    /// Rejects the values that break the game's rules.
    fn check(kind: Self::Kind, values: &mut PanelValues);

    fn relation(earlier: &Entry<Self::Kind>, later: &Entry<Self::Kind>) -> Relation;

    /// Whether a panel is shown for advice, and not to be entered.
    fn is_for_advice(_kind: Self::Kind) -> bool {
        false
    }

    fn review(batch: &Batch<Self>, work: &Resolved) -> Review<Self::Kind>;

    fn response(kind: Self::Kind, values: &PanelValues) -> PanelResponse;

    fn checked(panel: &Panel) -> Option<(Self::Kind, PanelValues)> {
        let (kind, mut values) = Self::values(panel)?;
        Self::check(kind, &mut values);
        Some((kind, values))
    }

    /// What the API gives for a panel.
    fn respond(panel: &Panel) -> Option<PanelResponse> {
        Self::checked(panel).map(|(kind, values)| Self::response(kind, &values))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Batch<R: PictureRules> {
    entries: Vec<Entry<R::Kind>>,
    /// What the player has said to the review's questions.
    answers: Inputs,
    last_frame: Vec<Reading>,
    next_id: usize,
}

impl<R: PictureRules> Default for Batch<R> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            answers: Inputs::default(),
            last_frame: Vec::new(),
            next_id: 0,
        }
    }
}

impl<R: PictureRules> Batch<R> {
    /// In the order in which they were first read.
    pub fn entries(&self) -> &[Entry<R::Kind>] {
        &self.entries
    }

    pub fn entry(&self, id: EntryId) -> Option<&Entry<R::Kind>> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    pub fn answers(&self) -> &Inputs {
        &self.answers
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Adds the panels of one picture or frame. Returns whether any value is new or has changed.
    pub fn add(&mut self, readings: &[Reading], origin: Origin) -> bool {
        if origin.is_frame() {
            // This also keeps a panel that the player has dismissed from coming back while it stays on their screen.
            if self.last_frame == readings {
                return false;
            }
            self.last_frame = readings.to_vec();
        }
        let mut has_changed = false;
        for Reading { panel, area } in readings {
            if let Some((kind, values)) = R::checked(panel) {
                has_changed |= self.add_entry(Entry {
                    id: EntryId(self.next_id),
                    kind,
                    values,
                    origin,
                    area: *area,
                    last_frame_area: origin.is_frame().then_some(*area),
                });
            }
        }
        has_changed
    }

    fn add_entry(&mut self, new: Entry<R::Kind>) -> bool {
        let Some((at, relation)) = self.closest_to(&new) else {
            let has_room = self.entries.len() < MOST_ENTRIES;
            self.next_id += usize::from(has_room);
            self.entries.extend(has_room.then_some(new));
            return has_room;
        };
        let entry = &mut self.entries[at];
        let before = entry.values.clone();
        if relation == Relation::Newer {
            entry.values = new.values;
            for id in R::settings().iter().filter(|id| before.is_typed(id)) {
                entry.values.put_typed(id, before.get(id).cloned());
            }
        } else {
            entry.values.merge(&new.values);
        }
        Self::check_again(entry);
        let has_changed = entry.values != before;
        entry.last_frame_area = new.last_frame_area;
        if has_changed {
            (entry.origin, entry.area) = (new.origin, new.area);
        }
        has_changed
    }

    /// The related entry that disagrees with it least, and of those the latest.
    fn closest_to(&self, new: &Entry<R::Kind>) -> Option<(usize, Relation)> {
        let entries = self.entries.iter().enumerate().rev();
        entries
            .filter(|(_, entry)| entry.kind == new.kind)
            .map(|(at, entry)| (at, R::relation(entry, new)))
            .filter(|(_, relation)| *relation != Relation::Unrelated)
            .min_by_key(|(at, _)| self.entries[*at].values.disagreements(&new.values))
    }

    fn check_again(entry: &mut Entry<R::Kind>) {
        entry.values.forget_rejections();
        R::check(entry.kind, &mut entry.values);
    }

    /// Gives a value as the player has typed or confirmed it. `None` says that there is none.
    pub fn edit(&mut self, id: EntryId, field: &FieldId, value: Option<Value>) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.id == id) {
            entry.values.put_typed(field, value);
            Self::check_again(entry);
        }
    }

    pub fn answer(&mut self, field: &FieldId, value: Option<Value>) {
        self.answers.put(field, value);
    }

    pub fn remove(&mut self, id: EntryId) {
        self.entries.retain(|entry| entry.id != id);
    }

    /// Leaves only the panels that are shown for advice.
    pub fn remove_accepted(&mut self) {
        self.entries.retain(|entry| R::is_for_advice(entry.kind));
        self.answers = Inputs::default();
    }
}

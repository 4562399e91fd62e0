//! What the player is told about the last thing that happened.

use super::storage::SaveSlot;
use crate::fault::Fault;
use crate::message::{Message, ToMessage, message};
use crate::model::{Document, Resolved};
use std::fmt;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    EditRefused(Fault),
    LinkRefused(Fault),
    ImportRefused(Fault),
    /// A reset, a table or an example has taken the place of the player's work.
    Replaced,
    /// This tab and another changed the same thing before either had seen the other's change.
    Conflict,
    /// Another tab has since changed what an undo or redo would have.
    ChangedElsewhere,
    Imported {
        /// The names of the games and calculators that have gained characters.
        games: Vec<Message>,
        added: usize,
        known: usize,
        /// How many of the imported characters storage had no room for.
        unsaved: usize,
    },
    /// A duplicate or a link has become a further character, which is on screen.
    Added {
        name: Message,
    },
    /// A link has become the player's first character on its game or calculator.
    LinkSaved,
    /// A link's question is on screen in place of one that the player had written.
    QuestionBorrowed {
        slot: SaveSlot,
        before: Rc<Document>,
    },
    Deleted {
        name: Message,
    },
    /// A calculator has been updated to a new version of its text.
    Updated(CarriedOver),
    /// The character on screen was saved with another text than the player's calculator has now.
    OtherVersion,
    DraftDiscarded,
    /// Worn pieces were removed, and their stats have come off the totals.
    WornRemoved,
    /// A part of the page that loads on demand could not be fetched.
    PartMissing,
    /// The result of an upgrade has gone onto the character.
    Recorded,
    PicturesEntered,
    LibraryUndone,
    LibraryRedone,
    Copied(Copied),
    /// The clipboard refused this text.
    CopyByHand(String),
    /// The clipboard refused a picture.
    PictureNotCopied,
    /// A link of this many characters is too long for chat.
    LongLink(usize),
    /// The document is too large for any link.
    NoLink(Fault),
    NewRelease,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Copied {
    Link,
    Verdict,
    Script,
    Embed,
    Picture,
}

impl Notice {
    /// Whether the notice stays on screen when the player goes on editing.
    pub fn outlasts_edits(&self) -> bool {
        matches!(
            self,
            Self::LinkRefused(_)
                | Self::Conflict
                | Self::NewRelease
                | Self::QuestionBorrowed { .. }
        )
    }

    /// The character that must be on screen for the notice to stay.
    pub(super) fn slot(&self) -> Option<&SaveSlot> {
        match self {
            Self::QuestionBorrowed { slot, .. } => Some(slot),
            _ => None,
        }
    }
}

impl ToMessage for Notice {
    fn to_message(&self) -> Message {
        match self {
            Self::EditRefused(fault) => message!("notice-edit-refused", fault),
            Self::LinkRefused(fault) => message!("notice-link-refused", fault),
            Self::ImportRefused(fault) => message!("notice-import-refused", fault),
            Self::Replaced => message!("notice-replaced"),
            Self::Conflict => message!("notice-conflict"),
            Self::ChangedElsewhere => message!("notice-changed-elsewhere"),
            Self::Imported { added: 0, .. } => message!("notice-imported-nothing"),
            Self::Imported {
                games,
                added,
                known,
                unsaved,
            } => {
                const MOST_NAMED: usize = 6;
                let games = Message::and_at_most(games, MOST_NAMED);
                Message::sentences([
                    Some(message!("notice-imported", added, games)),
                    (*known > 0).then(|| message!("notice-imported-skipped", known)),
                    (*unsaved > 0).then(|| message!("notice-imported-no-room", unsaved)),
                ])
            }
            Self::Added { name } => message!("notice-added", name),
            Self::LinkSaved => message!("notice-link-saved"),
            Self::QuestionBorrowed { .. } => message!("notice-question-borrowed"),
            Self::Deleted { name } => message!("notice-deleted", name),
            Self::Updated(carried_over) => message!("notice-updated", carried_over),
            Self::OtherVersion => message!("notice-other-version"),
            Self::DraftDiscarded => message!("notice-draft-discarded"),
            Self::WornRemoved => message!("notice-worn-removed"),
            Self::PartMissing => message!("notice-part-missing"),
            Self::Recorded => message!("notice-recorded"),
            Self::PicturesEntered => message!("notice-pictures-entered"),
            Self::LibraryUndone => message!("notice-library-undone"),
            Self::LibraryRedone => message!("notice-library-redone"),
            Self::Copied(Copied::Link) => message!("notice-copied-link"),
            Self::Copied(Copied::Verdict) => message!("notice-copied-verdict"),
            Self::Copied(Copied::Embed) => message!("notice-copied-embed"),
            Self::Copied(Copied::Script) => message!("notice-copied-script"),
            Self::Copied(Copied::Picture) => message!("notice-copied-picture"),
            Self::PictureNotCopied => message!("notice-picture-not-copied"),
            Self::CopyByHand(_) => message!("notice-copy-by-hand"),
            Self::LongLink(length) => message!("notice-long-link", length),
            Self::NoLink(fault) => message!("notice-no-link", fault),
            Self::NewRelease => message!("notice-new-release"),
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.to_message().fmt(out)
    }
}

/// What a calculator's new version does to a player's numbers and gear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CarriedOver {
    pub set_aside: usize,
    pub pieces_without_a_slot: usize,
    /// If a worn set's bonus has changed, the player's totals still include the old one.
    pub are_worn_bonuses_changed: bool,
}

impl CarriedOver {
    pub fn between(old: &Document, new: &Resolved) -> Self {
        let layout = new.document.layout();
        let items = new.document.inventory.items.iter();
        let amounts = |document: &Document| {
            Vec::from_iter(
                document
                    .worn_sources()
                    .into_iter()
                    .map(|source| source.amount),
            )
        };
        Self {
            set_aside: new.ignored_parts.len(),
            pieces_without_a_slot: items.filter(|item| layout.places(item).is_empty()).count(),
            are_worn_bonuses_changed: amounts(old) != amounts(&new.document),
        }
    }
}

impl ToMessage for CarriedOver {
    fn to_message(&self) -> Message {
        let count = self.pieces_without_a_slot;
        let summary = match (self.set_aside, count) {
            (0, 0) => message!("carried-over-all"),
            (0, _) => message!("carried-over-numbers"),
            _ => message!("carried-over-some"),
        };
        Message::sentences([
            Some(summary),
            (count > 0).then(|| message!("carried-over-no-slot", count)),
            self.are_worn_bonuses_changed
                .then(|| message!("carried-over-bonus-changed")),
        ])
    }
}

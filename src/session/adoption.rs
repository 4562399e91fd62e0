//! Makes a scenario from a link, or from earlier work, the player's own.

use super::edit::Edit;
use super::library::{calculators, characters, link_drafts, roster};
use super::notice::Notice;
use super::state::Session;
use crate::fault::Result;
use crate::formats::saved::{Label, SavedCharacter};
use crate::message::{Message, message};
use crate::model::{ItemId, Scenario};
use std::rc::Rc;

impl Session {
    /// Puts a scenario in place of the player's character on its game or calculator, as one step that can be undone.
    pub(super) fn adopt(&mut self, scenario: &Scenario) -> Result<()> {
        self.documents.sync();
        let Some(slot) = calculators::slot_for(&self.documents, &scenario.document) else {
            return self.documents.show_in_new_slot(scenario);
        };
        self.documents.show_own(&slot);
        self.replace(scenario)
    }

    pub(super) fn replace(&mut self, scenario: &Scenario) -> Result<()> {
        self.documents.sync();
        self.edit(&Edit::Replace(scenario.document.clone()), ItemId::default())?;
        self.documents.shown_mut().tool = scenario.tool().id.clone();
        Ok(())
    }

    /// Saves the copy on screen beside the player's characters. Only a copy that already has their own numbers, with a
    /// new version of their calculator, takes the place of one.
    pub(super) fn adopt_copy(&mut self) -> Result<()> {
        self.documents.sync();
        let Some(copy) = self.shown().copy().cloned() else {
            return Ok(());
        };
        let mut scenario = self.shown().scenario();
        let slot = calculators::slot_for(&self.documents, &scenario.document);
        let own = slot.as_ref().and_then(|slot| self.documents.own(slot));
        // The player's own address leaves out a large inventory, so the character gets the one that they have now.
        let lacks_own_items = copy.is_own_address
            && copy.items_left_out > 0
            && scenario.document.inventory.items.is_empty();
        if let Some(own) = own.filter(|_| lacks_own_items) {
            Rc::make_mut(&mut scenario.document).inventory = own.inventory.clone();
        }
        if copy.has_own_numbers {
            self.adopt(&scenario)?;
        } else if slot.is_none_or(|slot| roster::is_vacant(&self.documents, &slot)) {
            self.adopt(&scenario)?;
            self.notice = Some(Notice::LinkSaved);
        } else {
            let name = characters::unused_name(
                &self.documents,
                &scenario.document,
                &message!("character-name-link"),
            );
            let label = Label::named(name.clone());
            characters::add(&mut self.documents, &SavedCharacter { label, scenario })?;
            self.notice = Some(Notice::Added {
                name: Message::verbatim(name),
            });
        }
        link_drafts::remove_adopted(&mut self.documents, &copy.id);
        Ok(())
    }
}

//! What the actions on characters and calculators do to a session.

use super::action::{CalculatorAction, CharacterAction};
use super::document::Step;
use super::library::{backup, calculators, characters, link_drafts};
use super::notice::{CarriedOver, Notice};
use super::state::Session;
use super::storage::SaveSlot;
use crate::fault::Result;
use crate::formats::fragment::checksum;
use crate::games::custom;
use crate::model::{Document, GameTool, Scenario};

impl Session {
    pub(super) fn change_characters(&mut self, action: CharacterAction) -> Result<()> {
        let documents = &mut self.documents;
        documents.shown_mut().finish();
        documents.save();
        documents.sync();
        match action {
            CharacterAction::New => {
                characters::add_blank(documents, &calculators::own_slot(documents))?
            }
            CharacterAction::Open(slot) => self.open_character(&slot),
            CharacterAction::Rename(slot, name) => {
                if let Some(old_name) = characters::rename(documents, &slot, &name)? {
                    documents
                        .shown_mut()
                        .history
                        .push(Step::Renamed { slot, old_name });
                }
            }
            CharacterAction::Duplicate(slot) => {
                self.notice = characters::duplicate(documents, &slot)?
            }
            CharacterAction::Delete(slot) => self.notice = characters::delete(documents, &slot),
            CharacterAction::Import(text) => {
                self.notice =
                    Some(backup::import(documents, &text).unwrap_or_else(Notice::ImportRefused));
            }
        }
        Ok(())
    }

    fn open_character(&mut self, slot: &SaveSlot) {
        if self.documents.own(slot).is_none() {
            return;
        }
        characters::switch_to(&mut self.documents, slot);
        if calculators::present_text(&self.documents).is_some() {
            self.notice = Some(Notice::OtherVersion);
        }
    }

    pub(super) fn change_calculators(&mut self, action: CalculatorAction) -> Result<()> {
        let editor = Some(custom::Tool::Formula.id());
        match action {
            CalculatorAction::New => {
                let id = checksum(&self.documents.tab.fresh_id());
                let text = custom::new_text(&calculators::unused_title(&self.documents), &id);
                let document = Document::blank(&custom::game(&text)?.into()).into();
                self.documents.show_in_new_slot(&Scenario {
                    document,
                    view: editor,
                })?;
            }
            CalculatorAction::Edit(document) => self.adopt(&Scenario {
                document: calculators::with_unused_title(&self.documents, &document).into(),
                view: editor,
            })?,
            CalculatorAction::Read(text) => calculators::read(&mut self.documents, &text)?,
            CalculatorAction::UpdateFromCopy => self.update_from_copy()?,
            CalculatorAction::UsePresentText => {
                if let Some(text) = calculators::present_text(&self.documents) {
                    self.update_text(&text)?;
                }
            }
            CalculatorAction::KeepBoth => {
                if let Some(copy) = self.shown().copy().cloned() {
                    self.documents.show_in_new_slot(&self.shown().scenario())?;
                    link_drafts::remove_adopted(&mut self.documents, &copy.id);
                }
            }
            CalculatorAction::Open(slot) => self.documents.show_own(&slot),
            CalculatorAction::Delete(slot) => {
                self.notice = calculators::delete(&mut self.documents, &slot)
            }
        }
        Ok(())
    }

    fn update_from_copy(&mut self) -> Result<()> {
        self.documents.sync();
        let text = self.shown().resolved.model.rules.source.clone();
        let Some(text) = text.filter(|_| self.own_version().is_some()) else {
            return Ok(());
        };
        let tool = self.shown().tool.clone();
        self.documents
            .show_own(&calculators::own_slot(&self.documents));
        self.documents.shown_mut().tool = tool;
        self.update_text(&text)
    }

    /// Moves the character on screen to another version of its calculator.
    fn update_text(&mut self, text: &str) -> Result<()> {
        let Scenario {
            document: old,
            view,
        } = self.shown().scenario();
        self.replace(&Scenario {
            document: custom::with_version(&old, text).into(),
            view,
        })?;
        self.notice = Some(Notice::Updated(CarriedOver::between(
            &old,
            &self.shown().resolved,
        )));
        Ok(())
    }
}

//! An edit to any part of a document, and the one way to make it.

use super::gear::GearEdit;
use super::question::QuestionEdit;
use super::sets::SetEdit;
use super::{character, presets, publication, shared_question};
use crate::fault::Result;
use crate::formats::TEXT;
use crate::formats::pictures::Changes;
use crate::games::custom;
use crate::model::example;
use crate::model::{
    Document, DocumentPart, Field, FieldId, IgnoredPart, Inputs, ItemId, Mark, Patch,
    ProvenanceKey, Resolved, RowId, SetName, Swap, Value, ValueOrigin,
};
use std::rc::Rc;

/// Edits are idempotent: each gives a final value or names what to remove, so a double click does no harm. Only adding
/// a row happens twice. An edit to a row that no longer exists does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// `None` empties the field.
    Set(FieldId, Option<Value>),
    /// Several fields at once.
    Enter(Patch),
    /// Several fields at once, marked with where their values came from.
    EnterAs(Patch, ValueOrigin),
    /// What was read in pictures.
    EnterPictures(Rc<Changes>),
    Swap(Swap),
    AddRow {
        list: FieldId,
        cells: Inputs,
    },
    SetCell {
        list: FieldId,
        row: RowId,
        column: FieldId,
        value: Option<Value>,
    },
    RemoveRow {
        list: FieldId,
        row: RowId,
    },
    Question(QuestionEdit),
    Gear(GearEdit),
    Bonuses(SetName, SetEdit),
    Formula(String),
    /// The player confirms these values as they are.
    Accept(Vec<ProvenanceKey>),
    /// Takes away whatever is still the example's.
    ClearExample,
    ClearFields,
    ResetToExample,
    /// Deletes the values that do not fit the formula.
    DropIgnoredParts,
    Replace(Rc<Document>),
    /// Takes the question of this document, and none of its numbers.
    Ask(Rc<Document>),
    /// Brings back the question of this earlier version, and keeps the numbers as they are now.
    RestoreQuestion(Rc<Document>),
}

impl Edit {
    /// The document after this edit, if it passes the check. Items that it adds get ids from `fresh` on.
    pub fn apply(&self, work: &Resolved, fresh: ItemId) -> Result<Resolved> {
        let mut document = Document::clone(&work.document);
        self.change(&mut document, work, fresh)?;
        if matches!(self, Self::Enter(_) | Self::EnterAs(..)) {
            example::keep_sample_cells(&mut document, &work.document);
        }
        example::clear_outdated_extras(&mut document);
        let mut edited = Resolved::new(document)?;
        if let Some(document) = character::with_fitting_starters(work, &edited) {
            edited = Resolved::new(document)?;
        }
        if self.may_change_choices() {
            let mut document = Document::clone(&edited.document);
            presets::follow(
                &mut document.question,
                work.page_setup(),
                edited.page_setup(),
            );
            edited = Resolved::new(document)?;
        }
        // An edit is refused if it makes part of the document invalid. The exceptions are a new formula or document,
        // and the chosen output, which any edit may take away. Those parts are kept and ignored until they fit again.
        let may_ignore_parts = matches!(self, Self::Formula(_) | Self::Replace(_));
        let is_new = |ignored_part: &&IgnoredPart| {
            ignored_part.part != DocumentPart::Output
                && !work
                    .ignored_parts
                    .iter()
                    .any(|old| old.part == ignored_part.part)
        };
        match edited.ignored_parts.iter().find(is_new) {
            Some(ignored_part) if !may_ignore_parts => Err(ignored_part.fault.clone()),
            _ => Ok(edited),
        }
    }

    /// The edits that make these changes. The example's stats go only if stats come in, and its items only if items do.
    fn for_pictures(changes: &Changes) -> Vec<Self> {
        let mut edits = Vec::new();
        if changes.inputs != Patch::default() {
            edits.extend([
                Self::ClearExample,
                Self::EnterAs(changes.confirmed_inputs.clone(), ValueOrigin::Confirmed),
                Self::Enter(changes.inputs.clone()),
            ]);
        }
        for &(id, is_worn) in &changes.worn_marks {
            edits.push(GearEdit::Mark(id, Mark::Worn, is_worn).into());
        }
        if !changes.new_items.items.is_empty() {
            edits.push(GearEdit::AddTyped(changes.new_items.clone()).into());
        }
        edits
    }

    fn may_change_choices(&self) -> bool {
        matches!(
            self,
            Self::Set(_, Some(Value::Text(_)))
                | Self::EnterPictures(_)
                | Self::ClearExample
                | Self::ClearFields
        )
    }

    /// Whether this edit adds to the totals or takes from them, and so needs them to be right.
    pub fn is_swap(&self) -> bool {
        match self {
            Self::Swap(_) => true,
            Self::Gear(edit) => edit.is_swap(),
            _ => false,
        }
    }

    /// Whether this edit overwrites, all at once, something that the player has made of the example.
    pub fn replaces_work_in(&self, document: &Document) -> bool {
        let example = &document.game.example;
        match self {
            Self::Replace(_) => {
                custom::has_own_formula(document) || *document != Document::example(&document.game)
            }
            Self::ResetToExample => true,
            Self::ClearFields => document.inputs != example.inputs,
            Self::Enter(patch) => {
                // A patch is made from inputs that have no neutral values.
                let [own, example] = [&document.inputs, &example.inputs]
                    .map(|inputs| Field::without_neutrals(&document.game.rules.fields, inputs));
                patch.iter().any(|(id, value)| {
                    let own_rows = own.list(id);
                    let is_kept =
                        |row| matches!(value, Some(Value::List(rows)) if rows.contains(row));
                    own_rows != example.list(id) && !own_rows.iter().all(is_kept)
                })
            }
            Self::Formula(_) => custom::has_own_formula(document),
            Self::Ask(_) => document.question.has_elaborate_options(),
            Self::Gear(GearEdit::ReplaceAll(_)) => document.inventory != example.inventory,
            Self::Question(QuestionEdit::Preset(_)) => document.question.has_elaborate_options(),
            _ => false,
        }
    }

    fn change(&self, document: &mut Document, work: &Resolved, fresh: ItemId) -> Result<()> {
        match self {
            Self::Set(id, value) => character::set(document, work, id, value.as_ref())?,
            Self::Enter(patch) => {
                for (id, value) in patch.iter() {
                    character::set(document, work, id, value)?;
                }
            }
            Self::EnterAs(patch, origin) => {
                for (id, value) in patch.iter() {
                    character::set(document, work, id, value)?;
                    document.provenance.put_field(id, value.and(Some(*origin)));
                }
            }
            Self::EnterPictures(changes) => {
                for edit in Self::for_pictures(changes) {
                    edit.change(document, work, fresh)?;
                }
            }
            Self::Swap(swap) => character::swap(document, work, swap)?,
            Self::AddRow { list, cells } => character::change_list(document, list, |rows, _| {
                rows.push(cells.clone());
                Ok(())
            })?,
            Self::SetCell {
                list,
                row,
                column,
                value,
            } => character::set_cell(document, work, list, *row, column, value.as_ref())?,
            Self::RemoveRow { list, row } => character::remove_row(document, work, list, *row)?,
            Self::Question(edit) => {
                edit.change(&mut document.question, work)?;
                publication::follow(edit, &mut document.question, work);
                if document.question.limits != work.document.question.limits {
                    document.provenance.put(ProvenanceKey::Limits, None);
                }
            }
            Self::Gear(edit) => edit.change(document, work, fresh)?,
            Self::Bonuses(name, edit) => edit.change(document, name)?,
            Self::Formula(text) => {
                TEXT.check(text)?;
                *document = custom::with_formula(document, text);
            }
            Self::Accept(provenance_keys) => {
                for provenance_key in provenance_keys {
                    example::accept(document, provenance_key);
                }
            }
            Self::ClearExample => example::clear_example(document),
            Self::ClearFields => example::clear_fields(document),
            Self::ResetToExample => *document = Document::example(&document.game),
            Self::DropIgnoredParts => *document = Document::clone(&work.fitted),
            Self::Replace(other) => *document = Document::clone(other),
            Self::Ask(asker) => {
                shared_question::ask(document, asker)?;
                publication::follow_options(&mut document.question, work);
            }
            Self::RestoreQuestion(earlier) => shared_question::restore(document, earlier, work),
        }
        Ok(())
    }
}

impl From<QuestionEdit> for Edit {
    fn from(edit: QuestionEdit) -> Self {
        Self::Question(edit)
    }
}

impl From<GearEdit> for Edit {
    fn from(edit: GearEdit) -> Self {
        Self::Gear(edit)
    }
}

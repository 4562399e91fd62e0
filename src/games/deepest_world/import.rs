//! Imports pasted JSON, and describes it for the player to check before it replaces anything.

use super::ids::{MONSTERS, SKILLS};
use super::monster;
use super::paste::{self, Pasted, Skipped};
use crate::fault::{Counted, Result, at_most};
use crate::formats::import::{ImportFile, Importer};
use crate::message::{Message, message};
use crate::model::describe;
use crate::model::{Inputs, Patch, Resolved, Rules, ValueOrigin};

/// Skipped entities beyond this many are counted but not named.
const MOST_SKIPPED_NAMED: usize = 5;

pub struct PasteImporter(Pasted);

pub struct PasteChanges {
    /// What was read: the character, and then the monsters.
    pub findings: Vec<Message>,
    /// Why each of the first few skipped entities was skipped.
    pub skipped: Vec<Message>,
    /// How many more were skipped, if any were.
    pub more_skipped: Option<Message>,
    /// Puts what was read into the player's inputs.
    pub patch: Patch,
}

impl Importer for PasteImporter {
    type Answers = ();
    type Changes = PasteChanges;

    fn recognise(files: &[ImportFile], rules: &Rules) -> Result<Self> {
        at_most(files.len(), 1, Counted::Files)?;
        let file = files
            .first()
            .ok_or(message!("deepest_world-not-entities"))?;
        paste::read(&file.text()?, rules).map(Self)
    }

    fn read(&self, _answers: &(), work: &Resolved) -> Result<PasteChanges> {
        let Self(pasted) = self;
        let model = &work.model;
        let after = model.with(&pasted.applied(&own_inputs(work)));
        let mut findings = Vec::new();
        if let Some(character) = &pasted.character {
            let (hp, count) = (character.max_hp, after.inputs.list(&SKILLS).len());
            findings.push(message!(
                "deepest_world-read-character",
                hp,
                count,
                skills = describe::value(model.rules.field(&SKILLS)?, &after.inputs)
            ));
        }
        let count = after.inputs.list(&MONSTERS).len();
        if !pasted.monsters.is_empty() {
            findings.push(message!(
                "deepest_world-read-monsters",
                count,
                monsters = described(after.inputs.list(&MONSTERS))
            ));
        } else if count > 0 {
            findings.push(message!("deepest_world-monsters-kept"));
        }
        let explained = |Skipped { name, fault }: &Skipped| {
            message!("deepest_world-skipped", name, reason = fault)
        };
        let unnamed = pasted.skipped.len().saturating_sub(MOST_SKIPPED_NAMED);
        Ok(PasteChanges {
            findings,
            skipped: pasted
                .skipped
                .iter()
                .take(MOST_SKIPPED_NAMED)
                .map(explained)
                .collect(),
            more_skipped: (unnamed > 0)
                .then(|| message!("deepest_world-more-skipped", count = unnamed)),
            patch: Patch::over(&model.inputs, &after.inputs),
        })
    }
}

fn described(monsters: &[Inputs]) -> Message {
    Message::semicolons(monsters.iter().zip(1..).map(|(row, number)| {
        message!(
            "deepest_world-described",
            name = monster::name(row, number),
            details = monster::details(row)
        )
    }))
}

/// The inputs without whatever is left of the example, which would otherwise mix with what is pasted.
fn own_inputs(work: &Resolved) -> Inputs {
    let document = &work.document;
    let mut own = work.model.inputs.clone();
    for id in document
        .provenance
        .fields()
        .filter(|id| document.provenance.of_field(id) == Some(ValueOrigin::Example))
    {
        let rows = own
            .list(id)
            .iter()
            .filter(|row| !document.is_example_row(id, row));
        let rows: Vec<Inputs> = rows.cloned().collect();
        own.put(id, (!rows.is_empty()).then(|| rows.into()));
    }
    own
}

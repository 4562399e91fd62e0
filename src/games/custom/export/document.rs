//! The document that holds the exported text.

use super::question::exported_question;
use super::source::source;
use crate::fault::Result;
use crate::formula::language::write;
use crate::games::custom::rules::game;
use crate::model::{Document, Provenance, ProvenanceKey, Resolved, Rules, ValueOrigin};

/// A calculator with the same main output as the game, and the parts of the question that still apply.
pub fn from_game(work: &Resolved) -> Result<Document> {
    let question = exported_question(work);
    let game = game(&write(&source(work, &question)))?;
    let exported = Resolved::new(Document {
        inventory: work.fitted.inventory.clone(),
        provenance: provenance(work, &game.rules),
        question,
        ..Document::blank(&game.into())
    })?;
    // The built-in game keeps its own document, so values that the text has no input for can be dropped.
    Ok(Document::clone(&exported.fitted))
}

/// Every value becomes a default of the text. Those that are not the player's are marked, so that they stay unknown.
fn provenance(work: &Resolved, exported: &Rules) -> Provenance {
    let mut provenance = work.fitted.provenance.clone();
    if work.fitted.is_all_example() {
        return provenance;
    }
    // The new document has no typed numbers, so with one example value left it would count as all the example's.
    for key in provenance.with(ValueOrigin::Example) {
        if matches!(key, ProvenanceKey::Field(_)) {
            provenance.put(key, Some(ValueOrigin::Starter));
        }
    }
    for field in exported
        .entered_fields()
        .filter(|field| work.model.is_unknown(&field.id))
    {
        provenance.put_field(&field.id, Some(ValueOrigin::Starter));
    }
    provenance
}

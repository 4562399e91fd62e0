//! Asks someone else's question of the player's own character.

use super::presets;
use crate::fault::Result;
use crate::model::{Document, MapKind, Question, Resolved, example};
use std::rc::Rc;

/// Gives `document` the options, axes and measure of `asker`, and any of its numbers that `document` lacks.
/// A player who has typed nothing gets a blank character.
pub fn ask(document: &mut Document, asker: &Rc<Document>) -> Result<()> {
    let asker = Resolved::new(asker.clone())?;
    if document.is_all_example() {
        example::clear_example(document);
    }
    for id in &asker.page_setup().question_fields {
        let choice = asker.model.inputs.get(id);
        if choice != document.inputs.get(id) {
            document.inputs.put(id, choice.cloned());
            document.provenance.put_field(id, None);
        }
    }
    for (id, number) in asker.fitted.inputs.numbers() {
        let is_lacking = !document.has_given(id) || document.is_prefilled(id);
        if is_lacking && !asker.fitted.is_prefilled(id) {
            document.inputs.set(id, number);
            document.provenance.put_field(id, None);
        }
    }
    let asked = &asker.fitted.question;
    let question = &mut document.question;
    question.options = Some(asker.options());
    // The comparison always takes the axes that the asker saw. Another map changes only if the asker had set it.
    let other_maps = asked
        .maps
        .keys()
        .copied()
        .filter(|kind| *kind != MapKind::Comparison);
    for kind in other_maps.chain([MapKind::Comparison]) {
        question
            .maps
            .extend(asker.axes(kind).map(|axes| (kind, axes.clone())));
    }
    question.output.clone_from(&asked.output);
    let reader = Resolved::new(document.clone())?;
    let question = &mut document.question;
    presets::follow(question, asker.page_setup(), reader.page_setup());
    // The reader wants to see where they stand, so no chart stays one for everyone.
    for (kind, mut settings) in question.publication.charts.clone() {
        settings.is_for_everyone = false;
        question.publication.put(kind, settings);
    }
    Ok(())
}

/// Gives `document` the question that it had in `earlier`, with the choices that are part of a question.
pub fn restore(document: &mut Document, earlier: &Document, work: &Resolved) {
    for id in &work.page_setup().question_fields {
        document.inputs.put(id, earlier.inputs.get(id).cloned());
        document
            .provenance
            .put_field(id, earlier.provenance.of_field(id));
    }
    let limits = std::mem::take(&mut document.question.limits);
    document.question = Question {
        limits,
        ..earlier.question.clone()
    };
}

//! Lays out a review's questions and cards, and sends the player's changes to the collection.

use super::card::{self, PanelCard, cell_name};
use super::cell;
use super::collection::CollectionHandle;
use super::view::{CardState, PictureView};
use crate::formats::pictures::{Card, Cell, Review};
use crate::model::Resolved;
use yew::prelude::*;

pub struct ReviewParts<'a, R: PictureView> {
    pub collection: &'a CollectionHandle<R>,
    pub review: &'a Review<R::Kind>,
    pub work: &'a Resolved,
}

impl<R: PictureView> ReviewParts<'_, R> {
    /// The cards that accepting would enter, with the latest first.
    pub fn entries(&self) -> impl Iterator<Item = &Card<R::Kind>> {
        let cards = self.review.cards.iter().rev();
        cards.filter(|card| !R::is_for_advice(card.kind))
    }

    /// The cards of the game's offers, with the latest first.
    pub fn offers(&self) -> impl Iterator<Item = &Card<R::Kind>> {
        let cards = self.review.cards.iter().rev();
        cards.filter(|card| R::is_for_advice(card.kind))
    }

    /// The names of the controls of the entries' doubtful values.
    pub fn doubtful_controls(&self) -> Vec<String> {
        let names = self.entries().flat_map(|card| {
            let doubtful = card.cells.iter().filter(|cell| cell.doubt.is_some());
            doubtful.map(|cell| cell_name(card.entry, &cell.field.id))
        });
        names.collect()
    }

    /// The name of the control of the first question that has no answer.
    pub fn open_question(&self) -> Option<String> {
        let mut questions = self.review.questions.iter();
        questions
            .find(|cell| cell.value.is_none())
            .map(question_name)
    }

    pub fn questions(&self) -> Html {
        let question = |cell: &Cell| {
            let id = cell.field.id.clone();
            let onchange =
                (self.collection).on(move |collection, value| collection.batch.answer(&id, value));
            cell::view(cell, question_name(cell).into(), onchange, None)
        };
        html! { <div class="picture-cells picture-questions">{ for self.review.questions.iter().map(question) }</div> }
    }

    pub fn refused_files(&self) -> Html {
        let collection = self.collection.get();
        let files = collection.refused.iter().map(|file| {
            let number = file.number;
            let dismiss = self
                .collection
                .on(move |collection, ()| collection.refused.retain(|file| file.number != number));
            card::refused_file(file, dismiss)
        });
        html! { <div class="stack">{ for files }</div> }
    }

    pub fn card(&self, card: &Card<R::Kind>) -> Html {
        let collection = self.collection.get();
        let state = CardState {
            batch: &collection.batch,
            card,
            work: self.work,
            has_changes: self.review.changes.is_ok(),
        };
        let entry = card.entry;
        let onremove = (self.collection).on(move |collection, ()| collection.batch.remove(entry));
        let verdict = R::is_for_advice(card.kind).then(|| R::verdict(&state, onremove.clone()));
        let value = |cell: &Cell| {
            let id = cell.field.id.clone();
            let name = AttrValue::from(cell_name(entry, &id));
            let onchange = (self.collection)
                .on(move |collection, value| collection.batch.edit(entry, &id, value));
            let own_control = R::control(&state, cell, &name, &onchange);
            cell::view(cell, name, onchange, own_control)
        };
        html! {
            <PanelCard key={entry.0} title={card.title.clone()} crop={collection.crop(card.origin, card.area)}
                notes={card.notes.clone()} {verdict} {onremove}>
                { for card.cells.iter().map(value) }
            </PanelCard>
        }
    }
}

fn question_name(question: &Cell) -> String {
    format!("pictures.{}", question.field.id)
}

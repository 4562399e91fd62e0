//! Asks a model which of its fields are unknown.

use super::evaluation::Model;
use super::unknowns::NotGiven;
use crate::formula::Interval;
use crate::model::field::Field;
use crate::model::ids::FieldId;
use crate::model::provenance::{Provenance, ValueOrigin};
use crate::model::when_empty::WhenEmpty;

impl Model {
    /// The real range of the field at this position, if it is unknown.
    pub fn unknown_range(&self, index: usize) -> Option<Interval> {
        let unknown = self
            .unknown_numbers
            .iter()
            .find(|unknown| unknown.field == index);
        unknown.map(|unknown| unknown.range)
    }

    /// The choices that the player has not made, each with whether the form shows a sample for it.
    pub fn unknown_choices(&self) -> impl Iterator<Item = (&Field, bool)> {
        let choices = self.not_given.iter().filter(|field| field.is_choice);
        choices.filter_map(|choice| Some((self.rules.field(&choice.id).ok()?, choice.is_sample)))
    }

    /// Whether a choice is unknown and has no sample either.
    pub fn has_unmade_choice(&self) -> bool {
        self.not_given
            .iter()
            .any(|field| field.is_choice && !field.is_sample)
    }

    /// Whether the player has yet to give this number or choice, and empty does not mean none for it.
    pub fn is_unknown(&self, id: &FieldId) -> bool {
        let is_number = |field: usize| self.field(field).id == *id;
        let is_implied = || self.implied.iter().any(|implied| is_number(implied.field));
        self.not_given.iter().any(|field| field.id == *id)
            && (self
                .unknown_numbers
                .iter()
                .any(|unknown| is_number(unknown.field))
                || is_implied()
                || self.unknown_choices().any(|(field, _)| field.id == *id))
    }

    /// Whether the field holds a sample rather than the player's own value.
    pub fn is_sample(&self, id: &FieldId) -> bool {
        self.not_given
            .iter()
            .any(|field| field.id == *id && field.is_sample)
    }

    /// Whether the field is known and is not the example's. An untouched example has no unknown fields.
    pub fn is_players_own(&self, id: &FieldId, provenance: &Provenance) -> bool {
        !self.is_unknown(id) && provenance.of_field(id) != Some(ValueOrigin::Example)
    }

    /// Whether the field is unknown and shows no sample either, so that its value is only a typical one.
    pub fn is_empty(&self, id: &FieldId) -> bool {
        self.is_unknown(id) && !self.is_sample(id)
    }

    /// The same model, had the player given no number that can be unknown, nor a total.
    pub fn without_numbers(&self) -> Self {
        let mut inputs = self.inputs.clone();
        let mut not_given = Vec::new();
        for total in &self.rules.totals {
            inputs.put(&total.field, None);
        }
        for field in &self.rules.fields {
            if let WhenEmpty::AnyNumber(_) = field.when_empty {
                not_given.push(NotGiven {
                    id: field.id.clone(),
                    is_choice: false,
                    is_sample: false,
                    typical: None,
                });
            }
        }
        Self::with_unknowns(&self.rules, &inputs, not_given)
    }
}

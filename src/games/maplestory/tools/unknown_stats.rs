//! What the tools share for stats that the player has not given.

use crate::analysis::{self, Estimate};
use crate::formula::Interval;
use crate::games::maplestory::ids::BOSS_HIT;
use crate::model::{Amount, Document, FieldId, Model};

/// Whether the player has yet to give a field. One that can only have one value, such as sacred force below level 260,
/// is as good as given.
pub fn is_open(model: &Model, id: &FieldId) -> bool {
    let range = model
        .index(id)
        .ok()
        .and_then(|index| model.unknown_range(index));
    model.is_unknown(id) && range.is_none_or(|range| range.width() > 0.0)
}

/// Whether the field is open, and the form shows no sample for it either.
pub fn is_empty(model: &Model, id: &FieldId) -> bool {
    is_open(model, id) && !model.is_sample(id)
}

/// Those of these fields that are still the example's, once the character is the player's own.
pub fn leftover_samples(document: &Document, ids: &[FieldId]) -> Vec<FieldId> {
    if document.is_all_example() {
        return Vec::new();
    }
    let is_sample = |id: &&FieldId| document.is_prefilled(id) && document.inputs.get(id).is_some();
    ids.iter().filter(is_sample).cloned().collect()
}

/// The same model, in which an estimate tries the whole range of each sample that the formula reads. `None` if there
/// are no samples, as in the untouched example.
fn with_samples_varied(model: &Model) -> Option<Model> {
    model
        .unknown_numbers
        .iter()
        .find(|unknown| unknown.is_sample)?;
    let is_read = model.read_fields();
    let mut varied = model.with(&model.inputs);
    for unknown in &mut varied.unknown_numbers {
        unknown.is_sample &= !is_read[unknown.field];
    }
    Some(varied)
}

/// A gain in percent, and how far it can be trusted. Samples count as unknown, since no form beside the gain marks them.
#[derive(Clone, Debug, PartialEq)]
pub struct EstimatedGain {
    /// With typical values for the empty fields. `None` where there is no damage to measure against.
    pub typical: Option<f64>,
    pub estimate: Estimate,
}

impl EstimatedGain {
    pub fn of_change(model: &Model, change: &[Amount]) -> Self {
        Self::of_changes(model, &[change]).remove(0)
    }

    /// One for each change. This is faster than asking for them one by one.
    pub fn of_changes(model: &Model, changes: &[impl AsRef<[Amount]>]) -> Vec<Self> {
        let changes: Vec<&[Amount]> = changes.iter().map(AsRef::as_ref).collect();
        let varied = with_samples_varied(model);
        let Ok(estimates) =
            Estimate::of_gains(varied.as_ref().unwrap_or(model), &BOSS_HIT, &changes)
        else {
            let none = Self {
                typical: None,
                estimate: Estimate::Exact,
            };
            return vec![none; changes.len()];
        };
        let gain = |(change, estimate): (&[Amount], Estimate)| Self {
            typical: model
                .sources(change)
                .ok()
                .and_then(|sources| analysis::gain_from(model, &sources)),
            estimate,
        };
        changes.into_iter().zip(estimates).map(gain).collect()
    }

    /// The field to ask for before the change can be advised. That is when there is no range to show, or when the
    /// change may be a loss.
    pub fn field_to_ask(&self) -> Option<&FieldId> {
        match &self.estimate {
            Estimate::Needs(field) => Some(field),
            Estimate::Range { range, field } if range.low < 0.0 => Some(field),
            Estimate::Range { .. } | Estimate::Exact => None,
        }
    }

    /// The gain from undoing the change.
    pub fn reversed(self) -> Self {
        self.mapped(|gain| analysis::gain(100.0 + gain, 100.0))
    }

    /// The same relative range around another typical gain.
    pub fn scaled_to(self, gain: f64) -> Self {
        let factor = self
            .typical
            .map(|typical| gain / typical)
            .filter(|factor| factor.is_finite());
        Self {
            typical: Some(gain),
            ..self.mapped(|own| Some(own * factor?))
        }
    }

    /// `convert` must be monotonic.
    fn mapped(self, convert: impl Fn(f64) -> Option<f64>) -> Self {
        let estimate = match self.estimate {
            Estimate::Range { range, field } => match convert(range.low).zip(convert(range.high)) {
                Some((first, second)) => Estimate::Range {
                    range: Interval::new(first.min(second), first.max(second)),
                    field,
                },
                None => Estimate::Needs(field),
            },
            other => other,
        };
        Self {
            typical: self.typical.and_then(convert),
            estimate,
        }
    }
}

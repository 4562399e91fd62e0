//! The results that one try can give, and what each is worth to a player.

use crate::formula::noise::TIE;
use crate::formula::{Builder, Expr, Program};
use crate::model::Model;

/// The index of a field, and the field's value after each result.
pub struct FieldValues {
    pub field: usize,
    pub values: Vec<f64>,
}

/// `chances` and `gains` have one entry for each result.
pub struct GainDistribution {
    pub chances: Vec<f64>,
    /// In percent. The formula is evaluated for each result, since the gain of the mean result is not the mean gain.
    pub gains: Vec<f64>,
    /// The fields' values without the stats that a result replaces.
    base_values: Vec<f64>,
    /// The fields that results change, and each one's value after each result.
    varied_fields: Vec<usize>,
    varied_values: Vec<Vec<f64>>,
}

/// The chance that a try gives a result worth keeping, and the mean gain of such results.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct KeptResults {
    pub chance: f64,
    pub mean_gain: f64,
}

impl GainDistribution {
    /// `base_values` are the fields' values without the stats that a result replaces.
    pub fn new(
        model: &Model,
        base_values: &[f64],
        chances: Vec<f64>,
        varied: Vec<FieldValues>,
    ) -> Self {
        let builder = Builder::default();
        let mut inputs: Vec<Expr> = base_values
            .iter()
            .map(|&value| builder.constant(value))
            .collect();
        for (column, changed) in varied.iter().enumerate() {
            inputs[changed.field] = builder.input(column);
        }
        let output = model.main_output();
        let present = model.smooth(output, &model.values);
        let gain = builder.inline(&model.graph, output, &inputs) * (100.0 / present) - 100.0;
        let (varied_fields, varied_values): (Vec<_>, Vec<_>) = varied
            .into_iter()
            .map(|changed| (changed.field, changed.values))
            .unzip();
        Self {
            gains: Program::new(&[gain]).evaluate_columns(&varied_values, chances.len()),
            chances,
            base_values: base_values.to_vec(),
            varied_fields,
            varied_values,
        }
    }

    /// The indexes of the results that gain at least `least_gain` percent. A tie does not count as a gain.
    pub fn kept(&self, least_gain: f64) -> impl Iterator<Item = usize> {
        let least = least_gain.max(100.0 * TIE);
        (0..self.gains.len()).filter(move |&result| self.gains[result] >= least)
    }

    /// The totals of the results that gain at least `least_gain` percent.
    pub fn keeping(&self, least_gain: f64) -> KeptResults {
        let mut kept = KeptResults::default();
        for result in self.kept(least_gain) {
            kept.chance += self.chances[result];
            kept.mean_gain += self.chances[result] * self.gains[result];
        }
        if kept.chance > 0.0 {
            kept.mean_gain /= kept.chance;
        }
        KeptResults {
            chance: kept.chance.min(1.0),
            ..kept
        }
    }

    /// Every field's mean value over the results that gain at least `least_gain` percent. There must be one.
    pub fn mean_values(&self, least_gain: f64) -> Vec<f64> {
        let kept: Vec<usize> = self.kept(least_gain).collect();
        let total: f64 = kept.iter().map(|&result| self.chances[result]).sum();
        let mut means = self.base_values.clone();
        for (&field, values) in self.varied_fields.iter().zip(&self.varied_values) {
            let weighted = kept
                .iter()
                .map(|&result| self.chances[result] * values[result]);
            means[field] = weighted.sum::<f64>() / total;
        }
        means
    }

    /// The index of the improving result whose gain is nearest to `gain`.
    pub fn nearest(&self, gain: f64) -> Option<usize> {
        let distance = |result: usize| (self.gains[result] - gain).abs();
        self.kept(0.0)
            .min_by(|&first, &second| distance(first).total_cmp(&distance(second)))
    }

    /// Rising gains for a player to aim at. The first is any gain at all, and each is about a third as likely as the one before.
    pub fn targets(&self) -> Vec<f64> {
        const MOST: usize = 6;
        const RARER: f64 = 3.0;
        let mut results: Vec<usize> = self.kept(0.0).collect();
        results.sort_by(|&first, &second| self.gains[first].total_cmp(&self.gains[second]));
        let mut chance_left = self.keeping(0.0).chance;
        let mut next_chance = chance_left;
        let mut targets: Vec<f64> = Vec::new();
        for result in results {
            let is_higher = targets
                .last()
                .is_none_or(|last| self.gains[result] > last + 100.0 * TIE);
            if chance_left <= next_chance && is_higher && targets.len() < MOST {
                targets.push(self.gains[result] - 100.0 * TIE);
                next_chance = chance_left / RARER;
            }
            chance_left -= self.chances[result];
        }
        targets
    }
}

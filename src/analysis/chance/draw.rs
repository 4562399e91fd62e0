//! The results that one try can give, and what each is worth to a player.

use crate::formula::noise::TIE;
use crate::formula::{Builder, Expr, Program};
use crate::model::Model;

/// A field, and its value after each result.
pub struct Varied {
    pub field: usize,
    pub values: Vec<f64>,
}

/// By result.
pub struct Draw {
    pub chances: Vec<f64>,
    /// In percent. Each result's is worked out before any mean is taken.
    pub gains: Vec<f64>,
}

/// The results that are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Haul {
    pub chance: f64,
    pub mean_gain: f64,
}

impl Draw {
    /// `bare` are the fields' values without what a result replaces.
    pub fn new(model: &Model, bare: &[f64], chances: Vec<f64>, varied: Vec<Varied>) -> Self {
        let builder = Builder::default();
        let mut inputs: Vec<Expr> = bare.iter().map(|&value| builder.constant(value)).collect();
        for (column, own) in varied.iter().enumerate() {
            inputs[own.field] = builder.input(column);
        }
        let output = model.main_output();
        let present = model.smooth(output, &model.values);
        let gain = builder.inline(&model.graph, output, &inputs) * (100.0 / present) - 100.0;
        let columns: Vec<Vec<f64>> = varied.into_iter().map(|own| own.values).collect();
        Self {
            gains: Program::new(&[gain]).evaluate_columns(&columns, chances.len()),
            chances,
        }
    }

    /// The results that gain at least so much. A tie is no gain.
    pub fn kept(&self, least_gain: f64) -> impl Iterator<Item = usize> {
        let least = least_gain.max(100.0 * TIE);
        (0..self.gains.len()).filter(move |&result| self.gains[result] >= least)
    }

    pub fn haul(&self, least_gain: f64) -> Haul {
        let mut haul = Haul::default();
        for result in self.kept(least_gain) {
            haul.chance += self.chances[result];
            haul.mean_gain += self.chances[result] * self.gains[result];
        }
        if haul.chance > 0.0 {
            haul.mean_gain /= haul.chance;
        }
        Haul {
            chance: haul.chance.min(1.0),
            ..haul
        }
    }

    /// Of the results that gain anything, the one nearest to this gain.
    pub fn nearest(&self, gain: f64) -> Option<usize> {
        let distance = |result: usize| (self.gains[result] - gain).abs();
        self.kept(0.0)
            .min_by(|&first, &second| distance(first).total_cmp(&distance(second)))
    }

    /// Least gains to aim for, from any at all, each about a third as likely as the last.
    pub fn targets(&self) -> Vec<f64> {
        const MOST: usize = 6;
        const RARER: f64 = 3.0;
        let mut results: Vec<usize> = self.kept(0.0).collect();
        results.sort_by(|&first, &second| self.gains[first].total_cmp(&self.gains[second]));
        let mut left = self.haul(0.0).chance;
        let mut wanted = left;
        let mut targets: Vec<f64> = Vec::new();
        for result in results {
            let is_higher = targets
                .last()
                .is_none_or(|last| self.gains[result] > last + 100.0 * TIE);
            if left <= wanted && is_higher && targets.len() < MOST {
                targets.push(self.gains[result] - 100.0 * TIE);
                wanted = left / RARER;
            }
            left -= self.chances[result];
        }
        targets
    }
}

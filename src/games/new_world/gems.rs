//! Which gem is best against each family of creatures.

use super::creatures::FAMILIES;
use super::damage::GEMS;
use super::ids::*;
use super::weapons::Weapon;
use crate::model::{ChoiceId, Model};

/// Mean hits that differ by no more than this share are equal.
const NOISE: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct GemTable {
    pub rank: GemRank,
    /// The form has a field for the rank only while the weapon has a gem.
    pub is_rank_in_form: bool,
    pub families: Vec<&'static str>,
    /// No gem, then each gem.
    pub rows: Vec<GemRow>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GemRank(pub f64);

#[derive(Clone, Debug, PartialEq)]
pub struct GemRow {
    pub label: &'static str,
    /// One for each family.
    pub cells: Vec<GemCell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GemCell {
    pub mean_hit: f64,
    pub is_best: bool,
}

impl GemTable {
    pub fn new(model: &Model) -> Self {
        let mut rows = vec![row(model, &NONE, "No gem")];
        rows.extend(GEMS.iter().map(|gem| row(model, &gem.id, gem.label)));
        for family in 0..FAMILIES.len() {
            mark_best(&mut rows, family);
        }
        Self {
            rank: GemRank(model.value(&GEM_RANK)),
            is_rank_in_form: Weapon::main(&model.inputs).has_gem(),
            families: FAMILIES.iter().map(|family| family.label).collect(),
            rows,
        }
    }
}

fn row(model: &Model, gem: &ChoiceId, label: &'static str) -> GemRow {
    let mut inputs = model.inputs.clone();
    inputs.set(&GEM, gem.clone());
    inputs.set(&TARGET, CREATURE);
    let mut cells = Vec::new();
    for family in &FAMILIES {
        inputs.set(&TARGET_FAMILY, family.id.clone());
        let against = model.with(&inputs);
        cells.push(GemCell {
            mean_hit: against.smooth(against.main_output(), &against.values),
            is_best: false,
        });
    }
    GemRow { label, cells }
}

/// A gem that only equals no gem is not worth a mark.
fn mark_best(rows: &mut [GemRow], family: usize) {
    let mean_hit = |row: &GemRow| row.cells[family].mean_hit;
    let best = rows.iter().map(mean_hit).fold(0.0, f64::max);
    let is_top = |row: &GemRow| mean_hit(row) >= best * (1.0 - NOISE);
    let [no_gem, gems @ ..] = rows else { return };
    no_gem.cells[family].is_best = is_top(no_gem);
    for gem in gems {
        let is_gain = mean_hit(gem) > mean_hit(no_gem) * (1.0 + NOISE);
        gem.cells[family].is_best = is_top(gem) && is_gain;
    }
}

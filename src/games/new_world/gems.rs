//! Which gem is best against the player's target, and against each family of creatures.

use super::creatures::FAMILIES;
use super::damage::GEMS;
use super::formula::damage;
use super::ids::*;
use super::target::{TargetKind, is_plain_creature};
use super::wielded::Weapon;
use crate::formula::noise::TIE;
use crate::model::{ChoiceId, Inputs, Model, Patch};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GemTable {
    pub rank: GemRank,
    /// The form has a field for the rank only while the weapon has a gem.
    pub is_rank_in_form: bool,
    /// Whether the target is a creature of no family, and so has no weakness.
    pub is_family_lacking: bool,
    /// The player's target and then, if that is a creature, one of each family.
    pub targets: Vec<String>,
    /// No gem, then each gem.
    pub rows: Vec<GemRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GemRank(pub f64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GemRow {
    pub label: String,
    /// One for each target.
    pub cells: Vec<GemCell>,
    /// Puts it in the weapon. `None` if it is there.
    pub patch: Option<Patch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GemCell {
    pub mean_hit: f64,
    pub is_best: bool,
}

impl GemTable {
    pub fn new(model: &Model) -> Self {
        let mut labels = vec!["Your target".into()];
        let mut targets = vec![model.inputs.clone()];
        if TargetKind::of(&model.inputs) == TargetKind::Creature {
            let mut creature = model.inputs.clone();
            creature.put(&BOSS, None);
            labels.extend(FAMILIES.iter().map(|family| family.label.into()));
            targets.extend(
                FAMILIES
                    .iter()
                    .map(|family| creature.clone().with(&TARGET_FAMILY, family.id.clone())),
            );
        }
        let mut rows = vec![row(model, &targets, &NONE, "An empty socket")];
        rows.extend(
            GEMS.iter()
                .map(|gem| row(model, &targets, &gem.id, gem.label)),
        );
        for target in 0..targets.len() {
            mark_best(&mut rows, target);
        }
        Self {
            rank: GemRank(model.value(&GEM_RANK)),
            is_rank_in_form: Weapon::main(&model.inputs).has_gem(),
            is_family_lacking: is_plain_creature(&model.inputs)
                && model.inputs.get(&TARGET_FAMILY).is_none(),
            targets: labels,
            rows,
        }
    }

    /// Against the player's target. Of equals, the one that they have.
    pub fn best(&self) -> &GemRow {
        let best = self.rows.iter().filter(|row| row.cells[0].is_best);
        best.min_by_key(|row| row.patch.is_some())
            .unwrap_or(&self.rows[0])
    }
}

/// The first target is the player's own.
fn row(model: &Model, targets: &[Inputs], gem: &ChoiceId, label: &str) -> GemRow {
    let with_gem = |target: &Inputs| model.with(&target.clone().with(&GEM, gem.clone()));
    let models: Vec<Model> = targets.iter().map(with_gem).collect();
    let cell = |against: &Model| GemCell {
        mean_hit: damage(against, &against.values),
        is_best: false,
    };
    let socketed = &models[0].inputs;
    GemRow {
        label: label.into(),
        cells: models.iter().map(cell).collect(),
        patch: (*socketed != model.inputs).then(|| Patch::between(&model.inputs, socketed)),
    }
}

/// A gem that only equals no gem is not worth a mark.
fn mark_best(rows: &mut [GemRow], target: usize) {
    let mean_hit = |row: &GemRow| row.cells[target].mean_hit;
    let best = rows.iter().map(mean_hit).fold(0.0, f64::max);
    let is_top = |row: &GemRow| mean_hit(row) >= best * (1.0 - TIE);
    let [no_gem, gems @ ..] = rows else { return };
    no_gem.cells[target].is_best = is_top(no_gem);
    for gem in gems {
        let is_gain = mean_hit(gem) > mean_hit(no_gem) * (1.0 + TIE);
        gem.cells[target].is_best = is_top(gem) && is_gain;
    }
}

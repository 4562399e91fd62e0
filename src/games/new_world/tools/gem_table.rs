//! Which gem is best against the player's target, and against each family of creatures.

use super::rivals::{find_counterexample, with_typical_values};
use crate::analysis::{Assumptions, SupposedValues, gain};
use crate::fault::Result;
use crate::formula::noise::TIE;
use crate::games::new_world::Tool;
use crate::games::new_world::ids::*;
use crate::games::new_world::rules::formula::compared_damage;
use crate::games::new_world::rules::target::{TargetKind, is_generic_creature};
use crate::games::new_world::tables::ChoiceRow;
use crate::games::new_world::tables::creatures::CreatureFamily;
use crate::games::new_world::tables::gems::Gem;
use crate::message::{Message, message};
use crate::model::{ChoiceId, Field, GameTool, Model, Patch, Resolved};
use crate::query::{Progress, Query};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GemQuery;

impl Query for GemQuery {
    type Answer = GemTable;

    fn answer(&self, work: &Resolved, _progress: &mut dyn Progress<GemTable>) -> Result<GemTable> {
        Ok(GemTable::tested(work))
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct GemTable {
    rank: f64,
    /// Whether the gains rest on typical values of empty fields.
    pub is_rough: bool,
    /// Whether the target is a creature of no family, and so has no weakness.
    pub lacks_family: bool,
    /// The player's target and then, if that is a creature, one of each family.
    pub targets: Vec<Message>,
    /// An empty socket, then each gem.
    pub rows: Vec<GemRow>,
    /// Values of the unknown fields with which another row is best against the player's target.
    pub counterexample: Option<SupposedValues>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct GemRow {
    pub label: Message,
    /// One for each target.
    pub cells: Vec<GemCell>,
    /// Puts the gem in the weapon. `None` if it is already there.
    pub patch: Option<Patch>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct GemCell {
    /// In percent, over an empty socket. The factors that every type of damage shares cancel out of it.
    pub gain: Option<f64>,
    pub is_best: bool,
}

impl GemTable {
    /// The table for typical values, with any values of the unknown fields that change the best gem.
    pub fn tested(work: &Resolved) -> Self {
        let assumptions = Assumptions::new(work, &Tool::Gems.id());
        let table = Self::new(&with_typical_values(&work.model));
        let unchanged = Patch::default();
        let best = table.best().patch.as_ref().unwrap_or(&unchanged);
        let rivals = table
            .rows
            .iter()
            .map(|row| row.patch.as_ref().unwrap_or(&unchanged));
        Self {
            counterexample: find_counterexample(&work.model, &assumptions, best, rivals),
            is_rough: assumptions.empty_fields().next().is_some(),
            ..table
        }
    }

    pub fn new(model: &Model) -> Self {
        let mut labels = vec![message!("new_world-gems-your-target")];
        let mut targets = vec![model.inputs.clone()];
        if TargetKind::of(&model.inputs) == TargetKind::Creature {
            for family in CreatureFamily::all() {
                let mut creature = model
                    .inputs
                    .clone()
                    .with(&TARGET_FAMILY, family.id().clone());
                creature.put(&BOSS, None);
                labels.push(family.label());
                targets.push(creature);
            }
        }
        let empty_socket = (NONE, message!("new_world-gems-empty-socket"));
        let gems = Gem::all().iter().map(|gem| (gem.id().clone(), gem.label()));
        let sockets: Vec<(ChoiceId, Message)> = [empty_socket].into_iter().chain(gems).collect();
        let mut rows: Vec<GemRow> = sockets
            .iter()
            .map(|(gem, label)| row(model, gem, label))
            .collect();
        for target in &targets {
            let damage = |(gem, _): &(ChoiceId, Message)| {
                compared_damage(&model.with(&target.clone().with(&GEM, gem.clone())))
            };
            let damages: Vec<f64> = sockets.iter().map(damage).collect();
            for (row, cell) in rows.iter_mut().zip(column(&damages)) {
                row.cells.push(cell);
            }
        }
        Self {
            rank: model.value(&GEM_RANK),
            is_rough: false,
            lacks_family: is_generic_creature(&model.inputs)
                && model.inputs.get(&TARGET_FAMILY).is_none(),
            targets: labels,
            rows,
            counterexample: None,
        }
    }

    /// The best row against the player's target. A tie goes to the gem that they have.
    pub fn best(&self) -> &GemRow {
        let best = self.rows.iter().filter(|row| row.cells[0].is_best);
        best.min_by_key(|row| row.patch.is_some())
            .unwrap_or(&self.rows[0])
    }

    /// The rows by their gain against the player's target, the best first.
    pub fn ranking(&self) -> Vec<&GemRow> {
        let gain = |row: &GemRow| row.cells[0].gain.unwrap_or(0.0);
        let mut rows: Vec<&GemRow> = self.rows.iter().collect();
        rows.sort_by(|one, other| gain(other).total_cmp(&gain(one)));
        rows
    }

    /// Says what to socket. Its gain is over the gem that the player has, and is left out while it is rough.
    pub fn headline(&self) -> Message {
        let best = self.best();
        let (gem, is_empty) = (&best.label, *best == self.rows[0]);
        let gain = self.gain_over_socketed(best).filter(|_| !self.is_rough);
        match (&best.patch, gain.map(|gain| Message::gain(Some(gain)))) {
            (None, _) if is_empty => message!("new_world-gems-keep-empty"),
            (None, _) => message!("new_world-gems-keep", gem),
            (_, Some(gain)) if is_empty => message!("new_world-gems-remove-with-gain", gain),
            (_, None) if is_empty => message!("new_world-gems-remove"),
            (_, Some(gain)) => message!("new_world-gems-best-with-gain", gem, gain),
            (_, None) => message!("new_world-gems-best", gem),
        }
    }

    /// Points to the best gem if it is certain to gain more than `other_gain`, in percent.
    pub fn tip_if_above(&self, other_gain: f64) -> Option<Message> {
        let best = self.best();
        let gain = self.gain_over_socketed(best)?;
        let is_certain = !self.is_rough && self.counterexample.is_none();
        (is_certain && gain > other_gain && *best != self.rows[0]).then(|| {
            let gain = Message::gain(Some(gain));
            message!(
                "new_world-gems-tip",
                gem = best.label,
                rank = self.rank,
                gain
            )
        })
    }

    fn gain_over_socketed(&self, row: &GemRow) -> Option<f64> {
        let socketed = self.rows.iter().find(|row| row.patch.is_none())?;
        gain(100.0 + socketed.cells[0].gain?, 100.0 + row.cells[0].gain?)
    }

    pub fn caption(&self) -> Message {
        message!("new_world-gems-gains", rank = self.rank)
    }
}

/// A row that has no cells yet.
fn row(model: &Model, gem: &ChoiceId, label: &Message) -> GemRow {
    let socketed = model.inputs.clone().with(&GEM, gem.clone());
    let socketed = Field::without_neutrals(&model.rules.fields, &socketed);
    GemRow {
        label: label.clone(),
        cells: Vec::new(),
        patch: (socketed != model.inputs).then(|| Patch::between(&model.inputs, &socketed)),
    }
}

/// The cells for one target, given the damage with an empty socket and then with each gem. A gem that only ties with an
/// empty socket is not marked as best.
fn column(damages: &[f64]) -> Vec<GemCell> {
    let without_gem = damages[0];
    let best = damages.iter().copied().fold(0.0, f64::max);
    let cell = |(row, &damage): (usize, &f64)| GemCell {
        gain: gain(without_gem, damage),
        is_best: damage >= best * (1.0 - TIE) && (row == 0 || damage > without_gem * (1.0 + TIE)),
    };
    damages.iter().enumerate().map(cell).collect()
}

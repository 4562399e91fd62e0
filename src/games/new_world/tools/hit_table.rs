//! The damage of each kind of hit by damage type, before and after armour, with every buff up.

use crate::games::new_world::ids::*;
use crate::games::new_world::rules::attack::Attack;
use crate::games::new_world::rules::damage_part::{ArmourStage, DamagePart};
use crate::games::new_world::tables::hit_kinds::HitKind;
use crate::message::{Message, message};
use crate::model::Model;
use strum::IntoEnumIterator;

pub struct HitTable {
    /// The headings of the columns after the total.
    pub columns: Vec<Message>,
    pub rows: Vec<HitRow>,
    /// Names the row that is nearest to a hit that the player saw in the game, if they have entered one.
    pub nearest_to_seen: Option<Message>,
}

/// Its figures are `None` if the attack cannot land this kind of hit.
pub struct HitRow {
    pub kind: HitKind,
    total: Option<f64>,
    /// One for each column.
    cells: Vec<Option<f64>>,
}

impl HitRow {
    /// The total, then a figure for each column.
    pub fn figures(&self) -> impl Iterator<Item = Message> {
        [self.total]
            .into_iter()
            .chain(self.cells.iter().copied())
            .map(figure)
    }
}

impl HitTable {
    pub fn new(model: &Model) -> Self {
        let columns: Vec<(DamagePart, ArmourStage)> = Attack::main(&model.inputs)
            .damage_parts()
            .flat_map(|part| [(part, ArmourStage::Before), (part, ArmourStage::After)])
            .collect();
        let row = |kind: HitKind| HitRow {
            kind,
            total: finite(model.shown(&kind.output())),
            cells: columns
                .iter()
                .map(|&(part, stage)| finite(model.watched(&part.damage_step(kind, stage))))
                .collect(),
        };
        let rows: Vec<HitRow> = HitKind::iter().map(row).collect();
        Self {
            columns: columns
                .iter()
                .map(|&(part, stage)| column_heading(part, stage))
                .collect(),
            nearest_to_seen: model
                .inputs
                .number(&SEEN_HIT)
                .and_then(|seen| nearest_hit(&rows, seen)),
            rows,
        }
    }
}

fn finite(value: f64) -> Option<f64> {
    value.is_finite().then_some(value)
}

fn figure(value: Option<f64>) -> Message {
    value.map_or_else(Message::none, |value| Message::rounded(value, 1))
}

fn column_heading(part: DamagePart, stage: ArmourStage) -> Message {
    match stage {
        ArmourStage::Before => message!("new_world-hits-before-armour", part),
        ArmourStage::After => message!("new_world-hits-after-armour", part),
    }
}

fn nearest_hit(rows: &[HitRow], seen: f64) -> Option<Message> {
    let error_pct = |damage: f64| damage / seen * 100.0 - 100.0;
    let (kind, damage) = rows
        .iter()
        .filter_map(|row| Some((row.kind, row.total?)))
        .min_by(|(_, one), (_, other)| error_pct(*one).abs().total_cmp(&error_pct(*other).abs()))?;
    Some(message!(
        "new_world-hits-nearest",
        kind,
        damage,
        error = Message::gain(Some(error_pct(damage)))
    ))
}

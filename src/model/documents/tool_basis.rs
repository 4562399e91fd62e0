//! What the answers of the tools that every game shares are made of.

use super::resolved::Resolved;
use crate::message::message;
use crate::model::definition::basis::{Basis, Precondition};
use crate::model::gear::item::{Item, StatColumn};
use crate::model::ids::{FieldId, OutputId, ToolId};
use crate::model::options::Amount;
use crate::model::question::MapKind;

impl Resolved {
    /// What a tool's answer is made of.
    pub fn basis(&self, tool: &ToolId) -> Basis {
        let usual = self.usual_basis(tool);
        self.game().adviser.basis(&self.model, tool, usual)
    }

    /// A map of a result shows the measured output.
    /// A comparison or an outcome is judged by its own tool, and any other tool weighs the game's common lines.
    fn usual_basis(&self, tool: &ToolId) -> Basis {
        let info = self.game().tools.iter().find(|info| info.id == *tool);
        let map = info.and_then(|info| info.map);
        let output = OutputId::new(&self.output().id);
        let lines = || self.page_setup().common_lines.clone();
        match map {
            _ if [ToolId::COMPARE, ToolId::CHARACTER].contains(tool) => Basis::default(),
            _ if *tool == ToolId::GEAR => gear_basis(self),
            Some(MapKind::Result) => Basis::of_outputs([output]),
            Some(MapKind::Outcome | MapKind::Comparison) => Basis::default(),
            None => Basis::of_gains(lines()),
        }
    }
}

fn gear_basis(work: &Resolved) -> Basis {
    let items = &work.fitted.inventory.items;
    let is_blank = |item: &Item| item.stats().is_empty() && item.set.as_str().is_empty();
    let blank = items
        .iter()
        .all(|item| is_blank(item))
        .then(|| Precondition::Missing {
            name: message!("assumption-piece-stats"),
        });
    Basis {
        gains: item_amounts(work),
        fields: counted_totals(work),
        preconditions: Vec::from_iter(blank),
        ..Basis::of_outputs([OutputId::new(&work.output().id)])
    }
}

/// An amount of each stat that the items give.
fn item_amounts(work: &Resolved) -> Vec<Amount> {
    let inventory = &work.fitted.inventory;
    let amount = |column: &StatColumn| {
        let source = inventory
            .items
            .iter()
            .map(|item| item.stat(column))
            .find(|&source| source != 0.0)?;
        let stacking = work.model.rules.field(&column.field).ok()?.stacking;
        Some(Amount::new(
            column.field.clone(),
            stacking.amount_of(source),
        ))
    };
    let is_usable = |amount: &Amount| work.model.sources(std::slice::from_ref(amount)).is_ok();
    inventory
        .columns
        .iter()
        .filter_map(amount)
        .filter(is_usable)
        .collect()
}

/// The totals that have a limit, and those in the result that worn items must be taken off.
fn counted_totals(work: &Resolved) -> Vec<FieldId> {
    let model = &work.model;
    let is_read = model.graph.inputs_of(&[work.output()], model.values.len());
    let worn = work
        .fitted
        .worn_sources()
        .into_iter()
        .map(|source| source.field);
    let mut totals: Vec<FieldId> = worn
        .filter(|id| model.index(id).is_ok_and(|index| is_read[index]))
        .collect();
    totals.extend(work.limits().fields().cloned());
    totals
}

//! Connects the formula, and the rules that keep fields consistent with each other, to the general model.

use super::rules::classes::Class;
use super::rules::{buffs, class_skills, crit_rate, formula, real_ranges, stats};
use super::tools::{clears, cubing};
use super::{equipment, migrate};
use crate::fault::Result;
use crate::message::Message;
use crate::model::{FieldGroup, FieldId, FormulaBuilder, Inputs, Mechanics, Provenance, WhenEmpty};

pub struct MapleStoryMechanics;

impl Mechanics for MapleStoryMechanics {
    fn formula(&self, builder: &FormulaBuilder) {
        formula::write(builder);
    }

    fn check(&self, inputs: &Inputs) -> Result<()> {
        buffs::check(inputs)
    }

    fn when_empty(&self, field: &FieldId, known: &Inputs) -> Option<WhenEmpty> {
        real_ranges::when_empty(field, known)
    }

    fn label(&self, field: &FieldId, inputs: &Inputs) -> Option<Message> {
        stats::label(inputs, field).or_else(|| class_skills::label(inputs, field))
    }

    fn lines(&self, inputs: &Inputs) -> Vec<FieldGroup> {
        stats::lines(Class::of(inputs))
    }

    fn follow(&self, changed: &FieldId, inputs: &mut Inputs) {
        class_skills::follow(changed, inputs);
        equipment::ready_made::follow(changed, inputs);
        equipment::twin_swords::follow(changed, inputs);
        crit_rate::follow(changed, inputs);
        cubing::follow(changed, inputs);
        clears::follow(changed, inputs);
    }

    fn migrate(&self, inputs: &mut Inputs, provenance: &Provenance) -> Result<()> {
        migrate::complete_estimated_split(inputs, provenance);
        migrate::read_line_inputs(inputs)
    }

    fn read_equipment(&self, json: &str, inputs: &mut Inputs) -> Result<()> {
        equipment::listing::read(json, inputs)
    }

    fn take_equipment(&self, inputs: &mut Inputs) -> Option<serde_json::Value> {
        migrate::write_line_inputs(inputs);
        equipment::listing::take(inputs)
    }
}

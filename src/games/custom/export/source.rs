//! Puts the whole source together: its results, inputs, gear and comparisons.

use super::choice_tables::choice_tables;
use super::exporter::Exporter;
use super::question::{kept_fields, without_sums_and_variations};
use crate::formula::Step;
use crate::formula::language::{
    AxisRange, Comparison, InputAmount, Limit, Position, SetBonus, SetLine, SlotLine, Source,
};
use crate::message::message;
use crate::model::{Amount, Axes, Axis, Bound, Field, FieldId, Preset, Question, Resolved};

pub fn source(work: &Resolved, question: &Question) -> Source {
    let model = &*work.model;
    let mut results: Vec<&Step> = vec![model.main_output()];
    let figures = work
        .page_setup()
        .results
        .iter()
        .filter_map(|figure| model.output(&figure.output).ok());
    results.extend(figures.filter(|step| *step != model.main_output()));
    let in_form: Vec<&Field> = work
        .page_setup()
        .form
        .iter()
        .flat_map(|section| section.ids())
        .filter_map(|id| model.rules.field(id).ok())
        .collect();
    let kept = kept_fields(work, question);
    let mut exporter = Exporter {
        work,
        model,
        choice_tables: choice_tables(model, &in_form, &results, &kept),
        source: Source {
            title: Some(message!("custom-export-title", game = model.rules.name).to_string()),
            shown: results
                .iter()
                .filter_map(|&result| model.graph.steps.iter().position(|step| step == result))
                .collect(),
            ..Source::default()
        },
    };
    exporter.add_inputs(&model.graph.leaves(&results), &kept);
    exporter.add_gear();
    exporter.source.comparisons = work
        .page_setup()
        .comparisons
        .iter()
        .filter_map(|preset| exporter.comparison(preset))
        .collect();
    exporter.source.about = exporter.about(&in_form);
    let mut graph = model.graph.clone();
    // An input that was not exported is one that the results do not read, so its index does not matter.
    graph.renumber_inputs(|index| exporter.input_index(&model.field(index).id).unwrap_or(0));
    Source {
        graph,
        ..exporter.source
    }
}

impl Exporter<'_> {
    fn given(&self, id: &FieldId, amount: f64) -> Option<InputAmount> {
        Some(InputAmount {
            input: self.input_index(id)?,
            amount,
            at: Position::START,
        })
    }

    fn comparison(&self, preset: &Preset) -> Option<Comparison> {
        let option = |amount: &Amount| self.given(self.field_of(amount)?, amount.amount);
        let span = |axis: &Axis| {
            Some(AxisRange {
                input: self.input_index(&axis.input)?,
                range: Some([axis.from, axis.to]),
                at: Position::START,
            })
        };
        let Axes { x, y, .. } = without_sums_and_variations(&preset.map.axes, self.model);
        Some(Comparison {
            name: preset.map.name.to_string(),
            options: [option(&preset.a)?, option(&preset.b)?],
            axes: [span(&x)?, span(&y)?],
        })
    }

    fn add_gear(&mut self) {
        for slot_spec in self.model.rules.gear.iter().flat_map(|gear| &gear.slots) {
            self.source.slots.push(SlotLine {
                name: slot_spec.name.to_string(),
                count: slot_spec.count,
                is_optional: slot_spec.is_optional,
            });
        }
        for set in self.work.fitted.defined_sets().iter() {
            let bonuses = set.tiers.iter().filter_map(|tier| {
                Some(SetBonus {
                    count: tier.count,
                    gives: self.given(&tier.field, tier.amount)?,
                })
            });
            self.source.sets.push(SetLine {
                name: set.name.to_string(),
                bonuses: bonuses.collect(),
            });
        }
        let limits = self.work.limits();
        for bound in Bound::BOTH {
            for (id, &amount) in limits.of(bound) {
                self.source
                    .limits
                    .extend(self.input_index(id).map(|input| Limit {
                        input,
                        is_least: bound == Bound::Minimum,
                        amount,
                    }));
            }
        }
    }
}

//! A formula for which of two purchases gains more per meso, in a form that the general map can draw.
//!
//! Each purchase is represented by the stats of its typical result, with the gain scaled to match its mean gain at the
//! player's own stats. The map is therefore exact for stars and symbols. For cubes and flames it is an approximation that
//! is best near the player's stats.

use super::report::RankedStep;
use crate::analysis::Plot;
use crate::fault::Result;
use crate::formula::{Expr, Graph, Step};
use crate::games::maplestory::ids::*;
use crate::message::message;
use crate::model::{
    Axis, Field, FieldId, FormulaBuilder, GameId, Inputs, Mechanics, Model, OutputId, Rules, Source,
};
use std::rc::Rc;

const COST_A: FieldId = FieldId::fixed("cost_a");
const COST_B: FieldId = FieldId::fixed("cost_b");
const COSTS: [FieldId; 2] = [COST_A, COST_B];
const LEAD: OutputId = OutputId::fixed("lead");

/// The fields that can be an axis of the map.
pub const AXES: [FieldId; 11] = [
    COST_A,
    COST_B,
    MAIN_BASE,
    MAIN_PCT,
    MAIN_FLAT,
    ATT_BASE,
    ATT_PCT,
    BOSS_PCT,
    IED,
    CRIT_RATE,
    CRIT_DAMAGE,
];

struct ComparedPurchase {
    sources: Vec<Source>,
    /// The mean gain divided by the typical result's gain.
    scale: f64,
}

struct PurchaseComparison {
    graph: Graph,
    hit: Step,
    /// The player's fields.
    fields: Vec<Field>,
    values: Vec<f64>,
    purchases: Vec<ComparedPurchase>,
}

impl Mechanics for PurchaseComparison {
    fn formula(&self, builder: &FormulaBuilder) {
        let input = |(field, &value): (&Field, &f64)| {
            if AXES.contains(&field.id) {
                builder.stat(&field.id)
            } else {
                builder.constant(value)
            }
        };
        let inputs: Vec<Expr> = self.fields.iter().zip(&self.values).map(input).collect();
        let present = builder.inline(&self.graph, &self.hit, &inputs);
        let [a, b] = [0, 1].map(|at| {
            let mut after = inputs.clone();
            for &Source { field, amount } in &self.purchases[at].sources {
                after[field] = self.fields[field].stacking.add_to(after[field], amount);
            }
            let gain = builder.inline(&self.graph, &self.hit, &after) / present - 1.0;
            gain * self.purchases[at].scale / builder.stat(&COSTS[at])
        });
        builder.labelled_output(
            &LEAD,
            message!("maplestory-money-map-lead"),
            200.0 * (b - a) / (a.abs() + b.abs()),
        );
    }
}

/// The model of a map between two steps. Its fields are [`AXES`].
pub fn model(player: &Model, rows: [&RankedStep; 2]) -> Result<Rc<Model>> {
    let hit = |values: &[f64]| player.smooth(player.main_output(), values);
    let mut fields = Vec::new();
    let mut inputs = Inputs::default();
    let mut purchases = Vec::new();
    for ((row, id), letter) in rows.into_iter().zip(COSTS).zip(["A", "B"]) {
        let sources = player.sources(&row.change)?;
        let typical = hit(&player.stacked(&player.values, &sources)) / hit(&player.values) - 1.0;
        purchases.push(ComparedPurchase {
            sources,
            scale: row.gain / typical,
        });
        inputs.set(&id, row.cost / 1e6);
        fields.push(
            Field::number(id, 0.0, f64::MAX)
                .none_if_empty()
                .labelled(message!("maplestory-money-map-cost", letter)),
        );
    }
    for id in AXES.iter().filter(|id| !COSTS.contains(id)) {
        inputs.set(id, player.value(id));
        fields.push(player.described(id)?.into_owned());
    }
    let comparison = PurchaseComparison {
        graph: player.graph.clone(),
        hit: player.main_output().clone(),
        fields: player.rules.fields.clone(),
        values: player.values.clone(),
        purchases,
    };
    // A map is only redrawn if its model changes, and rules are compared by id and source. So the source must differ
    // whenever the formula does.
    let source = Some(format!("{:?} {rows:?}", player.values));
    let rules = Rules {
        source,
        name: message!("maplestory-money-map-name"),
        ..Rules::new(GameId::fixed("money_map"), fields, LEAD, comparison)
    };
    Ok(Model::new(&rules.into(), &inputs).into())
}

/// `lead` is A's gain per meso divided by B's. A cost's axis is wide enough to include the cost at which they are equal.
fn axis(model: &Model, id: &FieldId, lead: f64) -> Axis {
    const IED_BELOW: f64 = 15.0;
    const LEAST_SPAN: f64 = 50.0;
    let value = model.value(id);
    let around = |present: f64, equal: f64| (present.min(equal) / 5.0, 2.0 * present.max(equal));
    let (from, to) = match id {
        id if *id == IED => ((value - IED_BELOW).max(0.0).floor(), 100.0),
        id if *id == COST_A => around(value, value * lead),
        id if *id == COST_B => around(value, value / lead),
        _ => (value / 5.0, (2.5 * value).max(LEAST_SPAN)),
    };
    Axis::new(id.clone(), from, to)
}

pub fn plot(model: &Rc<Model>, [a, b]: [&RankedStep; 2], x: &FieldId, y: &FieldId) -> Plot {
    let lead = (a.gain / a.cost) / (b.gain / b.cost);
    Plot::of_sign(model.clone(), axis(model, x, lead), axis(model, y, lead))
}

//! A formula for how far new items beat the worn ones, by the stars on each, in a form that the general map can draw.
//!
//! It is exact at whole stars, and joins them with straight lines.

use super::offer::Offer;
use crate::analysis::Plot;
use crate::fault::Result;
use crate::formula::{Expr, Graph, Step};
use crate::message::message;
use crate::model::{
    Amount, Axis, Field, FieldId, FormulaBuilder, GameId, Inputs, Mechanics, Model, OutputId,
    Rules, Source,
};
use std::rc::Rc;

pub const WORN_STARS: FieldId = FieldId::fixed("worn_stars");
pub const NEW_STARS: FieldId = FieldId::fixed("new_stars");
const LEAD: OutputId = OutputId::fixed("lead");

/// An axis spans these stars, and widens to keep a margin around the player's place and the break-even.
const USUAL_SPAN: [usize; 2] = [10, 22];
const MARGIN: usize = 2;

/// One side of the comparison.
struct Outfit {
    /// The player's values before stars are counted.
    values: Vec<f64>,
    /// What stars add, indexed by stars. They only give stats that add up.
    by_stars: Vec<Vec<Source>>,
}

struct StarComparison {
    graph: Graph,
    hit: Step,
    worn: Outfit,
    new: Outfit,
}

impl Outfit {
    fn inputs<'g>(&self, builder: &'g FormulaBuilder, stars: Expr<'g>) -> Vec<Expr<'g>> {
        let input = |(field, &value): (usize, &f64)| {
            let total = |sources: &Vec<Source>| {
                let own = sources.iter().filter(|source| source.field == field);
                own.fold(0.0, |sum, source| sum + source.amount)
            };
            let totals = Vec::from_iter(self.by_stars.iter().map(total));
            let mut input = builder.constant(value + totals[0]);
            for (star, pair) in totals.windows(2).enumerate() {
                if pair[1] != pair[0] {
                    input = input + (stars - star as f64).clamp(0.0, 1.0) * (pair[1] - pair[0]);
                }
            }
            input
        };
        self.values.iter().enumerate().map(input).collect()
    }
}

impl Mechanics for StarComparison {
    fn formula(&self, builder: &FormulaBuilder) {
        let [worn, new] =
            [(&self.worn, WORN_STARS), (&self.new, NEW_STARS)].map(|(outfit, stars)| {
                let inputs = outfit.inputs(builder, builder.stat(&stars));
                builder.inline(&self.graph, &self.hit, &inputs)
            });
        builder.labelled_output(
            &LEAD,
            message!("maplestory-star-map-lead"),
            100.0 * (new / worn - 1.0),
        );
    }
}

/// The map, whose model stands at the worn items' stars and at `new_stars`. `None` unless both sides have a choice of stars.
pub fn plot(player: &Model, offer: &Offer, new_stars: usize) -> Result<Option<Plot>> {
    let stats = &offer.stats;
    if !stats.has_choice_of_stars() || stats.worn.len() < 2 {
        return Ok(None);
    }
    let outfit = |change: &[Amount], by_stars: &[Vec<Amount>]| -> Result<Outfit> {
        Ok(Outfit {
            values: player.stacked(&player.values, &player.sources(change)?),
            by_stars: by_stars
                .iter()
                .map(|amounts| player.sources(amounts))
                .collect::<Result<_>>()?,
        })
    };
    let comparison = StarComparison {
        graph: player.graph.clone(),
        hit: player.main_output().clone(),
        worn: outfit(&[], &stats.worn)?,
        new: outfit(&stats.swap, &stats.new)?,
    };
    let sides = [
        (
            WORN_STARS,
            message!("maplestory-star-map-worn"),
            stats.worn_stars,
            None,
            stats.worn.len() - 1,
        ),
        (
            NEW_STARS,
            message!("maplestory-star-map-new"),
            new_stars,
            offer.break_even,
            stats.new.len() - 1,
        ),
    ];
    let mut fields = Vec::new();
    let mut inputs = Inputs::default();
    let [x, y] = sides.map(|(id, label, stars, break_even, most)| {
        fields.push(
            Field::whole(id.clone(), 0.0, most as f64)
                .none_if_empty()
                .labelled(label),
        );
        inputs.set(&id, stars as f64);
        let lowest = break_even.unwrap_or(stars).min(stars);
        let from = USUAL_SPAN[0]
            .min(most / 2)
            .min(lowest.saturating_sub(MARGIN));
        let to = USUAL_SPAN[1].max(stars + MARGIN).min(most);
        Axis::new(id, from as f64, to as f64)
    });
    // A map is only redrawn if its model changes, and rules are compared by id and source. So the source must differ
    // whenever the formula does.
    let rules = Rules {
        source: Some(format!("{:?} {stats:?}", player.values)),
        name: message!("maplestory-star-map-name"),
        ..Rules::new(GameId::fixed("star_map"), fields, LEAD, comparison)
    };
    let model = Rc::new(Model::new(&rules.into(), &inputs));
    Ok(Some(Plot::of_sign(model, x, y)))
}

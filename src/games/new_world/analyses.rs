//! What New World players ask beyond one number: each hit by type, the best gem, and the best attributes.

use super::target::FAMILIES;
use super::weapons::{GEMS, Landing, Weapon};
use super::{ATTRIBUTES, BASE_ATTRIBUTE, HIGHEST_ATTRIBUTE};
use crate::error::Result;
use crate::model::{Candidate, Model, Plan, Slot, Source};
use crate::text::slug;

pub struct Hit {
    pub name: &'static str,
    /// NaN for a kind of hit that this weapon cannot land on this target.
    pub total: f64,
    /// For each damage type: before and after armour, for one pellet.
    pub parts: Vec<[f64; 2]>,
}

/// The names of the damage types, and each kind of hit.
pub fn hits(model: &Model) -> (Vec<String>, [Hit; 4]) {
    let parts = Weapon::of(&model.inputs).parts(&model.inputs);
    let hit = |landing: Landing| Hit {
        name: landing.name(),
        total: model.shown(landing.output()),
        parts: parts
            .iter()
            .map(|&part| landing.step_labels(part).map(|label| model.step(&label)))
            .collect(),
    };
    (
        parts.iter().map(|part| part.name()).collect(),
        Landing::ALL.map(hit),
    )
}

/// The kind of hit that is nearest to one seen in the game, and the percent by which it is above that.
pub fn nearest_to_seen(model: &Model) -> Option<(Hit, f64)> {
    let seen = model.inputs.number("seen_hit")?;
    let errors = hits(model)
        .1
        .into_iter()
        .filter(|hit| hit.total.is_finite())
        .map(|hit| (hit.total / seen * 100.0 - 100.0, hit));
    errors
        .min_by(|first, second| first.0.abs().total_cmp(&second.0.abs()))
        .map(|(error, hit)| (hit, error))
}

pub fn family_names() -> [&'static str; 6] {
    FAMILIES.map(|family| family.0)
}

/// The mean hit on a creature of each family, with no gem and then with each gem at the player's rank.
pub fn gem_table(model: &Model) -> Vec<(&'static str, [f64; 6])> {
    let row = |gem: &'static str| {
        let inputs = model
            .inputs
            .clone()
            .with("gem", slug(gem).as_str())
            .with("target", "creature");
        let against = |family| {
            let model = model.with(&inputs.clone().with("target_family", slug(family).as_str()));
            model
                .output(None)
                .map_or(f64::NAN, |output| model.smooth(output, &model.values))
        };
        (gem, family_names().map(against))
    };
    ["No gem"]
        .into_iter()
        .chain(GEMS.map(|gem| gem.0))
        .map(row)
        .collect()
}

/// The points that the player has entered, or else those that they have spent.
pub fn points(model: &Model) -> f64 {
    let spent = ATTRIBUTES
        .iter()
        .map(|(id, _)| model.value(id) - BASE_ATTRIBUTE)
        .sum();
    model.inputs.number("attribute_points").unwrap_or(spent)
}

/// Each attribute is a slot, and each of its values a candidate that costs its points.
pub fn attribute_plan(model: &Model) -> Result<Plan> {
    let output = if Weapon::second(&model.inputs).is_some() {
        "pair_mean_hit"
    } else {
        "mean_hit"
    };
    let counts = model
        .graph
        .inputs_of(&[model.output(Some(output))?], model.values.len());
    let slot = |&(id, name): &(&str, &str)| {
        let field = model.index(id)?;
        let candidate = |value: f64| {
            let cost = value - BASE_ATTRIBUTE;
            Candidate {
                label: value.to_string(),
                id: value as usize,
                sources: vec![Source {
                    field,
                    amount: cost,
                }],
                cost,
                ..Candidate::default()
            }
        };
        let least = model.value(&format!("least_{id}")).ceil();
        let most = if counts[field] {
            HIGHEST_ATTRIBUTE
        } else {
            least
        };
        let candidates = (least as u16..=most as u16)
            .map(|value| candidate(value.into()))
            .collect();
        Ok(Slot {
            name: name.into(),
            candidates,
            held: Some(candidate(model.values[field])),
        })
    };
    let slots = ATTRIBUTES.iter().map(slot).collect::<Result<_>>()?;
    Ok(Plan {
        slots,
        budget: Some(("points", points(model))),
        held_name: "attributes",
        output: Some(output),
        ..Plan::default()
    })
}

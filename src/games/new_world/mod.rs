//! New World: Aeternum. `docs/games/new-world.md` gives the formula and its source.

pub mod analyses;
mod effects;
mod fields;
mod formula;
mod guide;
mod target;
#[cfg(test)]
mod tests;
mod weapons;

use crate::error::Result;
use crate::model::{Field, Game, Guide, Inputs, Model, Plan, Scenario, Sheet, Value};
use weapons::Weapon;

pub const ATTRIBUTES: [(&str, &str); 5] = [
    ("strength", "Strength"),
    ("dexterity", "Dexterity"),
    ("intelligence", "Intelligence"),
    ("focus", "Focus"),
    ("constitution", "Constitution"),
];

/// Every attribute starts here, where it adds nothing.
const BASE_ATTRIBUTE: f64 = 5.0;
const HIGHEST_ATTRIBUTE: f64 = 500.0;

pub struct NewWorld {
    fields: Vec<Field>,
}

impl NewWorld {
    pub fn new() -> Self {
        Self {
            fields: fields::all(),
        }
    }
}

impl Game for NewWorld {
    fn id(&self) -> &'static str {
        "new_world"
    }

    fn name(&self) -> &'static str {
        "New World"
    }

    fn fields(&self) -> &[Field] {
        &self.fields
    }

    fn example(&self, scenario: &mut Scenario) {
        #[rustfmt::skip]
        let inputs = Inputs::of(&[
            ("level", 65.0), ("gear_score", 700.0), ("strength", 300.0), ("dexterity", 150.0), ("constitution", 100.0),
            ("empower_pct", 10.0), ("crit_chance_pct", 12.0), ("crit_damage_pct", 10.0), ("positional_pct", 25.0),
            ("target_level", 66.0), ("target_mitigation_pct", 35.0), ("least_constitution", 100.0),
        ]);
        let effect = |name: &str, kind: &str, amount| {
            Inputs::of(&[("amount", amount)])
                .with("on", true)
                .with("name", name)
                .with("kind", kind)
        };
        let effects = vec![
            effect("Weapon perk", "base_damage", 10.0),
            effect("Rend from an ally", "rend", 10.0).with("uptime_pct", 60.0),
        ];
        scenario.inputs = inputs
            .with("target_family", "lost")
            .with("effects", Value::List(effects));
    }

    fn check(&self, inputs: &Inputs) -> Result<()> {
        effects::check(inputs)
    }

    fn formula(&self, sheet: &Sheet) {
        formula::write(sheet);
    }

    fn main_output(&self) -> &str {
        "mean_hit"
    }

    fn guide(&self, model: &Model) -> Guide {
        guide::guide(model)
    }

    fn warnings(&self, model: &Model) -> Vec<String> {
        let (inputs, weapon) = (&model.inputs, Weapon::of(&model.inputs));
        let mut warnings = effects::waste(model, &weapon.parts(inputs));
        if weapon.coefficient(inputs).is_none() {
            warnings.push(format!(
                "The {} has no such attack, so its light attack is used.",
                weapon.name.to_ascii_lowercase()
            ));
        }
        if model.value("positional_pct") > 0.0 && weapon.positional(inputs).is_none() {
            warnings.push(
                "Hits to the head or back count as plain hits: the weapon is magic, or the target immune.".into(),
            );
        }
        warnings.extend(target::warnings(model));
        warnings
    }

    fn plan(&self, _task: &str, model: &Model) -> Result<Plan> {
        analyses::attribute_plan(model)
    }

    fn outside_formula(&self) -> &'static str {
        "Buffs and their uptimes are written in as plain numbers. Damage over time and hits to kill are left out."
    }
}

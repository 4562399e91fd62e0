//! Deepest World. `docs/games/deepest-world.md` gives the formula and its source.

pub mod battles;
mod formula;
pub mod paste;
#[cfg(test)]
mod tests;

use crate::model::{
    Field, Game, Guide, Inputs, MapPreset, Model, Outcome, Scenario, Section, Sheet, Value,
    Variant, Variation, change,
};

pub const LEFT_OUT: &str = "The score leaves out the 80–120% damage roll, armour, regeneration, parry, buffs and debuffs, \
    range, line of sight, skill components, all skills but the best, and the 10% physical bonus.";

const HIGHEST_LEVEL: f64 = 300.0;

/// The fields of one skill and of one monster. The lists have the same columns, after a name.
const SKILL: [&str; 3] = ["skill_damage", "crit_pct", "crit_mult"];
const MONSTER: [&str; 7] = [
    "monster_level",
    "monster_hp",
    "skulls",
    "boss",
    "powerful",
    "quick",
    "monster_damage",
];

pub struct DeepestWorld {
    fields: Vec<Field>,
}

impl DeepestWorld {
    pub fn new() -> Self {
        let skill = vec![
            Field::number(SKILL[0], "Skill damage", 0.0, 1e12),
            Field::percent(SKILL[1], "Crit chance", 0.0, 100.0),
            Field::number(SKILL[2], "Crit multiplier", 0.0, 1000.0).neutral(1.0),
        ];
        let monster = vec![
            Field::whole(MONSTER[0], "Monster level", 0.0, HIGHEST_LEVEL),
            Field::number(MONSTER[1], "Monster HP", 0.0, 1e15),
            Field::whole(MONSTER[2], "Skulls", 0.0, 100.0),
            Field::switch(MONSTER[3], "Boss"),
            Field::switch(MONSTER[4], "Powerful"),
            Field::switch(MONSTER[5], "Quick"),
            Field::number(MONSTER[6], "Known damage", 0.0, 1e15).optional(),
        ];
        let named = |columns: &[Field]| [&[Field::text("name", "Name")], columns].concat();
        let others = vec![
            Field::number("max_hp", "Max HP", 0.0, 1e12),
            Field::one_of(
                "monster_crit",
                "Monster crits",
                &[
                    ("published", "+ 1.025, as published"),
                    ("multiplied", "× 1.025"),
                ],
            ),
            Field::list("skills", "Skills", named(&skill)),
            Field::list("monsters", "Monsters", named(&monster)),
        ];
        Self {
            fields: [skill, monster, others].concat(),
        }
    }
}

impl Game for DeepestWorld {
    fn id(&self) -> &'static str {
        "deepest_world"
    }

    fn name(&self) -> &'static str {
        "Deepest World"
    }

    fn fields(&self) -> &[Field] {
        &self.fields
    }

    fn example(&self, scenario: &mut Scenario) {
        let row = |name: &str, ids: &[&str], values: &[f64]| {
            ids.iter()
                .zip(values)
                .fold(Inputs::default().with("name", name), |row, (id, &value)| {
                    row.with(id, value)
                })
        };
        let skills = vec![
            row("attack", &SKILL, &[140.0, 5.0, 1.5]),
            row("fireball", &SKILL, &[120.0, 25.0, 2.0]),
        ];
        let monsters = vec![
            row("goo", &MONSTER, &[10.0, 500.0]),
            row("spikedGoo", &MONSTER, &[16.0, 900.0, 1.0]),
            row("kingGoo", &MONSTER, &[22.0, 2200.0, 2.0]).with("boss", true),
        ];
        let stats = Inputs::of(&[
            ("max_hp", 900.0),
            ("monster_level", 14.0),
            ("monster_hp", 1200.0),
        ]);
        scenario.inputs = stats
            .with("skills", Value::List(skills))
            .with("monsters", Value::List(monsters));
    }

    fn formula(&self, sheet: &Sheet) {
        formula::write(sheet);
    }

    fn main_output(&self) -> &str {
        "character_score"
    }

    fn guide(&self, model: &Model) -> Guide {
        let around =
            |id: &'static str, least: f64| MapPreset::around(id, model.value(id).max(least));
        let (health, damage) = (around("max_hp", 100.0), around("skill_damage", 10.0));
        let highest = |id| {
            model
                .inputs
                .list("monsters")
                .iter()
                .filter_map(|monster| monster.number(id))
                .fold(model.value(id), f64::max)
        };
        let levels = (
            "monster_level",
            0.0,
            ((highest("monster_level") / 10.0).floor() * 10.0 + 20.0).min(HIGHEST_LEVEL),
        );
        let monsters = MapPreset::new(
            "Level and HP",
            levels,
            MapPreset::around("monster_hp", highest("monster_hp").max(100.0) * 0.6),
        );
        let tenth = |(id, _, span): (&'static str, f64, f64)| change(&[(id, span / 20.0)]);
        let lines = [
            tenth(health),
            tenth(damage),
            change(&[("crit_pct", 5.0)]),
            change(&[("crit_mult", 0.25)]),
        ];
        let compare = |name, x, y, a: usize, b: usize| {
            MapPreset::new(name, x, y).comparing(lines[a].clone(), lines[b].clone())
        };
        let (chance, multiplier) = (("crit_pct", 0.0, 100.0), ("crit_mult", 1.0, 4.0));
        let has_list = battles::best_skill(&model.inputs).is_some();
        let skulls = [1.0, 2.0, 3.0].map(|skulls| {
            Variant::new(
                &crate::text::count(skulls as usize, "skull"),
                "skulls",
                skulls,
            )
        });
        let results = [
            ("character_score", LEFT_OUT),
            ("monster_score", ""),
            ("rounds_to_kill", ""),
            ("rounds_to_die", ""),
        ];
        Guide {
            form: vec![
                Section::open(
                    "Character",
                    &[&["max_hp"], &SKILL[..if has_list { 0 } else { 3 }]].concat(),
                )
                .note(if has_list {
                    "Damage comes from your best skill, under Skills and monsters."
                } else {
                    ""
                }),
                Section::open("Monster", &[&MONSTER[..], &["monster_crit"]].concat())
                    .note("Known damage takes the place of the level's."),
            ],
            results: results.map(|(id, remark)| (id.into(), remark)).into(),
            comparisons: vec![
                compare("HP vs damage", health, damage, 0, 1),
                compare("Damage vs crit", damage, multiplier, 1, 2),
                compare("HP vs crit", health, multiplier, 0, 2),
            ],
            result_maps: vec![
                MapPreset::new("HP and damage", health, damage),
                MapPreset::new("Crits", chance, multiplier),
            ],
            outcome: Some(Outcome {
                output: Some("margin_pct"),
                sides: ["Avoid", "Fight"],
                tie: "Even",
                maps: vec![monsters],
            }),
            variations: vec![Variation {
                id: "skulls",
                label: "1, 2 and 3 skulls",
                variants: skulls.into(),
            }],
            common_lines: lines.into(),
            yardsticks: vec!["max_hp"],
            ..Guide::default()
        }
    }

    fn warnings(&self, model: &Model) -> Vec<String> {
        let is_harmless = model.shown("character_score") == 0.0;
        is_harmless
            .then(|| "Your score is 0. Enter your HP and a skill that does damage.".into())
            .into_iter()
            .collect()
    }

    fn write_derived(&self, inputs: &mut Inputs, field: &str, value: f64) {
        let mut skills = inputs.list("skills").to_vec();
        if let Some(best) = battles::best_skill(inputs) {
            skills[best].set(field, value);
            inputs.set("skills", Value::List(skills));
        }
    }

    fn outside_formula(&self) -> &'static str {
        "The choice of the best skill, and the monsters, are left out."
    }
}

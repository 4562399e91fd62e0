//! Blade & Soul NEO. `docs/games/blade-and-soul.md` gives the formula and its sources.

mod formula;
mod gear;
#[cfg(test)]
mod tests;

use crate::formats::table;
use crate::model::{
    Field, Game, Gear, Guide, Inputs, MapPreset, Model, Scenario, Section, Sheet, change,
};
use crate::text;
use formula::{CURVES, Curve, is_in_percent};

pub struct BladeAndSoul {
    fields: Vec<Field>,
}

impl BladeAndSoul {
    pub fn new() -> Self {
        let mut fields = vec![
            Field::one_of(
                "entry",
                "Crit as",
                &[("rating", "Ratings"), ("percent", "Percentages")],
            ),
            Field::percent("crit_pct", "Crit chance", 0.0, 100.0),
            Field::percent("crit_damage_pct", "Crit multiplier", 0.0, 1000.0).neutral(100.0),
            Field::percent("skill_pct", "Skill multiplier", 0.0, 100_000.0).neutral(100.0),
            Field::one_of(
                "curve",
                "Preset",
                &[
                    ("neo", "NEO"),
                    ("level_55", "Level 55"),
                    ("level_60", "Level 60"),
                ],
            ),
            Field::whole("boss_hp", "Boss HP", 0.0, 1e12),
            Field::number("hits_per_second", "Hits a second", 0.01, 1000.0).neutral(1.0),
            Field::number("enrage_seconds", "Enrage timer in seconds", 0.0, 100_000.0).optional(),
        ];
        fields.extend(gear::STATS.map(|(id, label)| Field::whole(id, label, 0.0, 1e7)));
        for curve in CURVES {
            let [base, cap, half] = curve.constant_ids();
            let constant = |id: &str, name, least, most| {
                Field::number(id, &format!("{} {name}", curve.name), least, most).optional()
            };
            fields.extend([
                constant(&base, "base", 0.0, 1000.0),
                constant(&cap, "cap", 1.0, 1000.0),
                constant(&half, "k", 1.0, 1e6),
            ]);
        }
        Self { fields }
    }
}

impl Game for BladeAndSoul {
    fn id(&self) -> &'static str {
        "blade_and_soul"
    }

    fn name(&self) -> &'static str {
        "Blade & Soul"
    }

    fn fields(&self) -> &[Field] {
        &self.fields
    }

    fn example(&self, scenario: &mut Scenario) {
        #[rustfmt::skip]
        let inputs = Inputs::of(&[
            ("attack_power", 700.0), ("crit_rating", 1500.0), ("crit_damage_rating", 1000.0), ("accuracy", 720.0),
            ("crit_pct", 55.4), ("crit_damage_pct", 218.7),
            ("boss_hp", 1e6), ("hits_per_second", 3.0), ("enrage_seconds", 360.0),
        ]);
        scenario.inputs = inputs;
        scenario.inventory = table::read(include_str!("example.csv"), self)
            .unwrap_or_default()
            .into();
        scenario.minimum.put("accuracy", Some(700.0));
    }

    fn formula(&self, sheet: &Sheet) {
        formula::write(sheet);
    }

    fn main_output(&self) -> &str {
        "damage"
    }

    fn guide(&self, model: &Model) -> Guide {
        let (crit, crit_damage) = match is_in_percent(&model.inputs) {
            true => (("crit_pct", 20.0, 80.0), ("crit_damage_pct", 150.0, 300.0)),
            false => (
                ("crit_rating", 0.0, 3000.0),
                ("crit_damage_rating", 0.0, 3000.0),
            ),
        };
        let power = ("attack_power", 400.0, 1000.0);
        let lines = [
            ("crit_rating", 100.0),
            ("crit_damage_rating", 60.0),
            ("attack_power", 10.0),
        ]
        .map(|line| change(&[line]));
        let compare = |name, x, y, a: usize, b: usize| {
            MapPreset::new(name, x, y).comparing(lines[a].clone(), lines[b].clone())
        };
        let constants: Vec<String> = CURVES.iter().flat_map(Curve::constant_ids).collect();
        let results = [
            ("damage", "The mean of one hit"),
            ("crit_chance", ""),
            ("crit_multiplier", ""),
            ("time_to_kill", ""),
            ("time_to_spare", "Below 0, the boss enrages"),
        ];
        Guide {
            form: vec![
                Section::open("Character", &["entry", "attack_power", crit.0, crit_damage.0, "accuracy", "skill_pct"])
                    .note("As the game shows them, with what you wear."),
                Section::open("Boss", &["boss_hp", "hits_per_second", "enrage_seconds"]),
                Section::folded("Other stats", &gear::STATS.map(|stat| stat.0)[4..])
                    .note("These matter only for limits on a search."),
                Section { fields: [vec!["curve".into()], constants].concat(), ..Section::folded("Rating curves", &[]) }
                    .note("Percent = base + cap × rating / (rating + k). An empty field follows the preset."),
            ],
            results: results.map(|(id, remark)| (id.into(), remark)).into(),
            comparisons: vec![
                compare("Crit vs crit damage", crit, crit_damage, 0, 1),
                compare("AP vs crit", power, crit, 2, 0),
                compare("AP vs crit damage", power, crit_damage, 2, 1),
            ],
            result_maps: vec![
                MapPreset::new("Crit and crit damage", crit, crit_damage),
                MapPreset::new("AP and crit damage", power, crit_damage),
            ],
            common_lines: lines.into(),
            yardsticks: vec!["attack_power"],
            measures: ["crit_chance", "crit_multiplier", "time_to_spare"].map(Into::into).into(),
            ..Guide::default()
        }
    }

    fn warnings(&self, model: &Model) -> Vec<String> {
        let mut warnings = Vec::new();
        for curve in CURVES.iter().filter(|_| is_in_percent(&model.inputs)) {
            let [base, cap, _] = curve.constants(&model.inputs);
            if !(base..base + cap).contains(&model.value(curve.percent)) {
                let (low, high) = (text::rounded(base, 2), text::rounded(base + cap, 2));
                warnings.push(format!(
                    "{} is outside the curve's {low}% to {high}%, so no rating matches it.",
                    curve.name
                ));
            }
        }
        if model.shown("time_to_spare") < 0.0 {
            warnings.push(format!(
                "The boss enrages {} seconds before it would die.",
                text::rounded(-model.shown("time_to_spare"), 1)
            ));
        }
        warnings
    }

    fn write_derived(&self, inputs: &mut Inputs, field: &str, value: f64) {
        CURVES
            .iter()
            .filter(|curve| curve.rating == field)
            .for_each(|curve| curve.write_rating(inputs, value));
    }

    fn gear(&self) -> Option<Gear> {
        Some(gear::gear())
    }
}

//! MapleStory (PC). `docs/games/maplestory.md` gives the formula and its sources.

mod bosses;
mod classes;
mod fields;
mod formula;
mod guide;
pub mod hyper_stats;
pub mod potential;
pub mod symbols;
#[cfg(test)]
mod tests;

use crate::error::Result;
use crate::model::{Field, Game, Guide, Inputs, Line, Model, Plan, Scenario, Sheet, Sum};
use crate::text;
use classes::{Class, Kind};

pub struct MapleStory {
    fields: Vec<Field>,
}

impl MapleStory {
    pub fn new() -> Self {
        Self {
            fields: fields::all(),
        }
    }
}

/// The prefixes of the stats' field ids, in the order of [`Class::stats`].
const STATS: [&str; 3] = ["main", "secondary", "tertiary"];

fn is_mobbing(inputs: &Inputs) -> bool {
    inputs.text("mode") == "mobbing"
}

impl Game for MapleStory {
    fn id(&self) -> &'static str {
        "maplestory"
    }

    fn name(&self) -> &'static str {
        "MapleStory"
    }

    fn fields(&self) -> &[Field] {
        &self.fields
    }

    fn example(&self, scenario: &mut Scenario) {
        #[rustfmt::skip]
        let stats = Inputs::of(&[
            ("main_base", 5200.0), ("main_pct", 420.0), ("main_flat", 21_000.0),
            ("secondary_base", 2400.0), ("secondary_pct", 110.0), ("secondary_flat", 400.0),
            ("att_base", 2100.0), ("att_pct", 78.0), ("damage_pct", 85.0), ("boss_pct", 340.0), ("final_pct", 40.0),
            ("ied", 93.5), ("crit_rate", 100.0), ("crit_damage", 92.0),
        ]);
        scenario.inputs = stats.with("class", "night_lord").with("target", "lucid");
    }

    fn formula(&self, sheet: &Sheet) {
        formula::write(sheet);
    }

    fn main_output(&self) -> &str {
        "boss_hit"
    }

    fn guide(&self, model: &Model) -> Guide {
        guide::guide(model)
    }

    fn warnings(&self, model: &Model) -> Vec<String> {
        let mut warnings = Vec::new();
        let defence = model.value(if is_mobbing(&model.inputs) {
            "mob_pdr"
        } else {
            "target_pdr"
        });
        if model.step(formula::DEFENCE) < 1e-12 {
            let needed = 100.0 - 1e6 / defence / (100.0 - model.value("skill_ied"));
            let (defence, needed) = (text::number(defence), text::rounded(needed, 2));
            warnings.push(format!(
                "No damage gets through {defence}% defence. You need more than {needed}% ignore defence."
            ));
        }
        if model.step(formula::LEVEL) == 0.0 {
            warnings
                .push("No damage gets through: the target is 40 or more levels above you.".into());
        }
        if model.shown("upper_range") == 0.0 {
            warnings.push(
                "Your damage range is 0. Enter the base values of your stats and attack.".into(),
            );
        }
        if model.value("crit_rate") > 100.0 {
            warnings
                .push("Crit rate over 100% is worth nothing here. Archers' conversion of it is not modelled.".into());
        }
        if Class::of(&model.inputs).kind == Kind::DemonAvenger
            && model.inputs.number("level").is_none()
        {
            warnings.push(format!(
                "A Demon Avenger's range depends on level. It is taken as {}.",
                formula::ASSUMED_LEVEL
            ));
        }
        warnings
    }

    fn label(&self, field: &str, inputs: &Inputs) -> Option<String> {
        let (prefix, part) = field.split_once('_')?;
        let stat = match prefix {
            "att" => Class::of(inputs).attack_name(),
            _ => STATS
                .iter()
                .position(|stat| *stat == prefix)
                .and_then(|at| Class::of(inputs).stats.get(at))?,
        };
        fields::part_label(stat, part)
    }

    fn lines(&self, inputs: &Inputs) -> Vec<Line> {
        let class = Class::of(inputs);
        let percents = &["main_pct", "secondary_pct", "tertiary_pct"][..class.stats.len()];
        let mains = if class.kind == Kind::Xenon {
            percents
        } else {
            &percents[..1]
        };
        // All stat does not raise HP.
        let all = &percents[usize::from(class.kind == Kind::DemonAvenger)..];
        vec![
            Line {
                id: "stat_pct",
                label: "Main stat".into(),
                fields: mains.to_vec(),
            },
            Line {
                id: "all_stat_pct",
                label: "All stat".into(),
                fields: all.to_vec(),
            },
        ]
    }

    fn sums(&self) -> &[Sum] {
        &[
            Sum {
                id: "total_damage",
                label: "Total damage",
                field: "boss_pct",
                plus: &["damage_pct"],
            },
            Sum {
                id: "total_mob_damage",
                label: "Total mobbing damage",
                field: "normal_pct",
                plus: &["damage_pct"],
            },
        ]
    }

    fn plan(&self, task: &str, model: &Model) -> Result<Plan> {
        if task == "hyper_stats" {
            hyper_stats::plan(model)
        } else {
            potential::plan(model)
        }
    }
}

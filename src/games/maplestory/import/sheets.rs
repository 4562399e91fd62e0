//! MapleScouter's and MapleDoro's files, which hold the numbers that a player typed there.

use super::class_names;
use super::notes::{Note, Refusal};
use super::reading::{Answers, Reading};
use crate::fault::{Fault, Result};
use crate::formats::{json, number};
use crate::games::maplestory::attribute::Attribute;
use crate::games::maplestory::classes::{CLASSES, Class};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::stats;
use crate::model::{FieldId, Rules};
use serde::Deserialize;
use serde_json::{Map, Value};

/// The only version of either file that has been seen.
const VERSION: f64 = 1.0;

/// A field, and its key in MapleScouter's and in MapleDoro's file.
struct Key {
    field: FieldId,
    scouter: &'static str,
    doro: &'static str,
}

const fn key(field: FieldId, scouter: &'static str, doro: &'static str) -> Key {
    Key {
        field,
        scouter,
        doro,
    }
}

#[rustfmt::skip]
const KEYS: [Key; 10] = [
    key(LEVEL,                 "level",                 "level"),
    key(DAMAGE_PCT,            "dmg",                   "damage"),
    key(BOSS_PCT,              "bossDmg",               "bossDamage"),
    key(NORMAL_PCT,            "normalDmg",             "normalEnemyDamage"),
    key(IED,                   "ignoreDef",             "ignoreDefense"),
    key(CRIT_RATE,             "critical",              "criticalRate"),
    key(CRIT_DAMAGE,           "criticalDmg",           "criticalDamage"),
    key(IGNORE_RESISTANCE_PCT, "ignoreElementalResist", "ignoreElementalResistance"),
    key(ARCANE_FORCE,          "arcaneForce",           "arcanePower"),
    key(SACRED_FORCE,          "authenticForce",        "sacredPower"),
];

/// One character.
pub struct Sheet {
    is_scouter: bool,
    name: String,
    class: String,
    is_one_handed: bool,
    /// Which of its keys count depends on the class, and others may hold anything.
    stats: Value,
}

pub fn is_scouter(file: &Map<String, Value>) -> bool {
    file.get("type")
        .is_some_and(|kind| kind == "maplescouter-manual-preset")
}

pub fn is_doro(file: &Map<String, Value>) -> bool {
    file.contains_key("jobName") || file.get("kind").is_some_and(|kind| kind == "world")
}

fn check_version(version: &Value, tool: &'static str) -> Result<()> {
    match version.as_f64() {
        Some(version) if version > VERSION => Err(Fault::game(Refusal::NewerFile { tool })),
        _ => Ok(()),
    }
}

pub fn scouter(file: Value) -> Result<Sheet> {
    check_version(&file["v"], "MapleScouter")?;
    let stats = file["data"]["stat"].clone();
    let text = |value: &Value| value.as_str().unwrap_or_default().into();
    Ok(Sheet {
        is_scouter: true,
        name: text(&file["label"]),
        class: text(&stats["myClass"]),
        is_one_handed: false,
        stats,
    })
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct DoroCharacter {
    #[serde(alias = "name")]
    character_name: String,
    job_name: String,
    level: Value,
    weapon_hand: String,
    stats: Map<String, Value>,
}

pub fn doro(mut file: Value) -> Result<Vec<Sheet>> {
    let characters: Vec<DoroCharacter> = if file["kind"] == "world" {
        check_version(&file["version"], "MapleDoro")?;
        let listed = file
            .get_mut("characters")
            .ok_or_else(|| Fault::game(Refusal::NoData))?;
        json::shaped(listed.take())?
    } else {
        vec![json::shaped(file)?]
    };
    let sheet = |mut character: DoroCharacter| {
        character.stats.insert("level".into(), character.level);
        Sheet {
            is_scouter: false,
            name: character.character_name,
            class: character.job_name,
            is_one_handed: character.weapon_hand == "1h",
            stats: character.stats.into(),
        }
    };
    Ok(characters.into_iter().map(sheet).collect())
}

impl Sheet {
    pub fn title(&self) -> String {
        let class = self.class().map_or(self.class.as_str(), |class| class.name);
        match self.name.as_str() {
            "" => class.into(),
            name => format!("{name} ({class})"),
        }
    }

    fn class(&self) -> Option<&'static Class> {
        let variants = class_names::named(&self.class);
        let one_handed = variants
            .iter()
            .find(|class| self.is_one_handed && class.id.as_str().ends_with("_one_handed"));
        one_handed.or(variants.first()).copied()
    }

    /// The base, the percentage and the flat part of the class's stat at this place, or of its attack.
    fn tooltip(&self, place: usize, attribute: Attribute) -> [&Value; 3] {
        let is_attack = matches!(attribute, Attribute::Att | Attribute::Matt);
        if self.is_scouter {
            let start = if is_attack {
                "atk"
            } else {
                ["mainStat", "subStat", "ssubStat"][place]
            };
            let ends = ["Base", if is_attack { "Percent" } else { "Per" }, "Abs"];
            return ends.map(|end| &self.stats[format!("{start}{end}")]);
        }
        let key = match attribute {
            Attribute::Att => "attackPower",
            Attribute::Matt => "magicAtt",
            other => other.id(),
        };
        ["base", "percent", "percentUnapplied"].map(|part| &self.stats[key][part])
    }

    pub fn reading(&self, answers: &Answers, rules: &Rules) -> Result<Reading> {
        let is_known = self.class().is_some();
        let mut reading = Reading::new(answers.class.or(self.class()).unwrap_or(&CLASSES[0]), true);
        if !is_known {
            reading.classes = CLASSES.iter().collect();
        }
        let class = reading.class;
        let mut cells = Vec::new();
        for (place, (attribute, tooltip)) in stats::attributes(class)
            .zip(stats::tooltips(class))
            .enumerate()
        {
            cells.extend(
                [tooltip.base, tooltip.percent, tooltip.flat]
                    .into_iter()
                    .zip(self.tooltip(place, attribute)),
            );
        }
        cells.extend(KEYS.map(|key| {
            (
                key.field,
                &self.stats[if self.is_scouter {
                    key.scouter
                } else {
                    key.doro
                }],
            )
        }));

        let named = reading.inputs();
        let mut labels = Vec::new();
        for (id, cell) in cells {
            let field = rules.field(&id)?;
            let label = stats::label(&named, &id).unwrap_or_else(|| field.label.clone());
            let typed = cell.as_str().map_or_else(|| cell.to_string(), String::from);
            let number = (!cell.is_null())
                .then(|| number::read_value(&typed, field))
                .transpose();
            let number = number.map_err(|fault| fault.at_label(&label))?;
            if number.is_none() && ![NORMAL_PCT, ATT_FLAT].contains(&id) {
                labels.push(if field.is_percent {
                    format!("{label} %")
                } else {
                    label
                });
            }
            reading.read(&id, number);
        }
        if !labels.is_empty() {
            reading.note(Note::NotInFile { labels });
        }
        if self.is_scouter && reading.inputs().number(&CRIT_RATE) == Some(100.0) {
            reading.note(Note::ForcedCritRate);
        }
        if !is_known && answers.class.is_none() {
            reading.note(Note::ClassUnknown {
                name: self.class.clone(),
                taken: class.name,
            });
        }
        reading.note(Note::NoFinalDamage);
        Ok(reading)
    }
}

//! The stats of one character in MapleScouter's or MapleDoro's file.

use crate::fault::{Fault, Result};
use crate::formats::number;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::import::class_names::{self, UnknownClass};
use crate::games::maplestory::import::draft::CharacterDraft;
use crate::games::maplestory::import::notes::name_list;
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::classes::{CLASSES, Class};
use crate::games::maplestory::rules::stats;
use crate::games::table::{Table, table};
use crate::message::{Message, message};
use crate::model::{FieldId, Resolved};
use serde::Deserialize;
use serde_json::Value;

/// The only version of either file that has been seen.
const VERSION: f64 = 1.0;

/// A field, and its key in MapleScouter's and in MapleDoro's file.
#[derive(Deserialize)]
struct StatKeys {
    id: FieldId,
    scouter_key: String,
    doro_key: String,
}

static STAT_KEYS: Table<StatKeys> = table!("maplestory/data/import/stat_keys.csv");

/// One character as MapleScouter or MapleDoro saved it.
pub struct SavedCharacter {
    pub(super) is_scouter: bool,
    pub(super) name: String,
    pub(super) class: String,
    pub(super) is_one_handed: bool,
    /// This stays untyped, because the class decides which keys are read and the others may hold anything.
    pub(super) stats: Value,
    /// The character's whole JSON, from which `read_settings` reads the server, buffs and levels.
    pub(super) settings: Value,
    pub(super) read_settings: fn(&Value, &mut CharacterDraft),
}

pub fn check_version(version: &Value, tool: &'static str) -> Result<()> {
    match version.as_f64() {
        Some(version) if version > VERSION => {
            Err(Fault::from(message!("maplestory-import-newer-file", tool)))
        }
        _ => Ok(()),
    }
}

impl SavedCharacter {
    pub fn title(&self) -> Message {
        let class = self
            .class()
            .map_or(self.class.as_str(), |class| &class.name);
        match self.name.as_str() {
            "" => Message::verbatim(class),
            name => message!("maplestory-import-character-title", name, class),
        }
    }

    fn class(&self) -> Option<&'static Class> {
        class_names::variant(&class_names::named(&self.class), self.is_one_handed)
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

    pub fn find_class(&self, present: &Resolved) -> Result<&'static Class, UnknownClass> {
        self.class()
            .ok_or_else(|| UnknownClass::new(&self.class, CLASSES.iter().collect(), &present.model))
    }

    pub fn read(&self, class: &'static Class, present: &Resolved) -> Result<CharacterDraft> {
        let mut draft = CharacterDraft::new(class, true);
        let mut cells = Vec::new();
        for (place, tooltip) in stats::tooltips(class).into_iter().enumerate() {
            cells.extend(
                [tooltip.base, tooltip.percent, tooltip.flat]
                    .into_iter()
                    .zip(self.tooltip(place, tooltip.attribute)),
            );
        }
        for keys in STAT_KEYS.iter() {
            let key = if self.is_scouter {
                &keys.scouter_key
            } else {
                &keys.doro_key
            };
            cells.push((keys.id.clone(), &self.stats[key]));
        }

        let named = draft.inputs();
        let mut labels = Vec::new();
        for (id, cell) in cells {
            let field = present.model.rules.field(&id)?;
            let label = stats::label(&named, &id).unwrap_or_else(|| field.label.clone());
            let typed = cell.as_str().map_or_else(|| cell.to_string(), String::from);
            let number = (!cell.is_null())
                .then(|| number::read_value(&typed, field))
                .transpose();
            let number = number.map_err(|fault| fault.at_label(&label))?;
            if number.is_none() && ![NORMAL_PCT, ATT_FLAT].contains(&id) {
                let title = if field.is_percent {
                    message!("field-title-percent", label)
                } else {
                    label
                };
                labels.push(title.inline());
            }
            draft.read(&id, number);
        }
        if !labels.is_empty() {
            draft.warn(message!(
                "maplestory-import-not-in-file",
                stats = name_list(labels)
            ));
        }
        if self.is_scouter && draft.inputs().number(&CRIT_RATE) == Some(100.0) {
            draft.warn(message!("maplestory-import-forced-crit-rate"));
        }
        (self.read_settings)(&self.settings, &mut draft);
        draft.inform(message!("maplestory-import-no-final-damage"));
        Ok(draft)
    }
}

//! The character that an import has read, and how it changes the player's document.

use super::buffs::ImportedBuffs;
use super::lines;
use super::notes::{Note, NoteKind, excerpt};
use crate::fault::{Fault, Result};
use crate::games::maplestory::equipment::columns::{
    ADVANTAGED, DAMAGE_ONLY, LOCKED, NAME, REPLACING, SET, SPARE_PRICE, SPARES,
};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::class_skills;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::gain::Stat;
use crate::games::maplestory::rules::target::Mode;
use crate::games::maplestory::tools::{clears, hexa, hexa_skills};
use crate::message::{Message, ToMessage, message};
use crate::model::example;
use crate::model::{Document, FieldId, Inputs, Resolved, Value, ValueOrigin};
use std::collections::BTreeMap;

/// What the player has said that the files do not.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers {
    /// An index into the characters that the files hold.
    pub character: Option<usize>,
    pub class: Option<&'static Class>,
    /// The number of an [`EquipmentPreset`].
    pub preset: Option<usize>,
    /// What is typed for each [`PercentQuestion`], by its field.
    pub percents: BTreeMap<FieldId, String>,
}

/// Asks the player for the part of a "% Value" that no response has.
#[derive(Clone, Debug, PartialEq)]
pub struct PercentQuestion {
    pub field: FieldId,
    pub stat: Attribute,
    /// What the class's passives are taken to give. `None` where all of the value is asked for.
    pub from_skills: Option<f64>,
    /// What the player has typed, as a number. It is `None` while the box is empty.
    pub answer: Option<Result<f64>>,
}

/// One of the game's three sets of equipment.
#[derive(Clone, Debug, PartialEq)]
pub struct EquipmentPreset {
    /// From 1.
    pub number: usize,
    pub is_worn: bool,
    pub is_for_farming: bool,
    /// Its damage gain on a boss over the worn preset, in percent. It is `None` without the character's totals.
    pub gain: Option<f64>,
}

impl ToMessage for EquipmentPreset {
    fn to_message(&self) -> Message {
        let number = self.number;
        let preset = match self.gain {
            _ if self.is_worn => message!("maplestory-import-preset-worn", number),
            Some(gain) => message!(
                "maplestory-import-preset-gain",
                number,
                is_loss = gain < 0.0,
                percent = Message::fixed(gain.abs(), 1)
            ),
            None => message!("maplestory-import-preset", number),
        };
        if self.is_for_farming {
            message!("maplestory-import-preset-farming", preset)
        } else {
            preset
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Server {
    /// `is_interactive` is `None` if the files do not say whether the world is Interactive or Heroic.
    Gms {
        is_interactive: Option<bool>,
    },
    Kms,
    Msea,
    Tms,
    Jms,
}

/// How the import arrived at a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Derivation {
    Read,
    WorkedOut,
    Estimated,
}

impl ToMessage for Derivation {
    fn to_message(&self) -> Message {
        match self {
            Self::Read => message!("maplestory-import-value-read"),
            Self::WorkedOut => message!("maplestory-import-value-worked-out"),
            Self::Estimated => message!("maplestory-import-value-estimated"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ImportedValue {
    pub field: FieldId,
    /// `None` where the files say that there is nothing, or leave it empty.
    pub value: Option<Value>,
    pub derivation: Derivation,
    pub value_origin: Option<ValueOrigin>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CharacterDraft {
    pub class: &'static Class,
    /// The presets to choose from. The list is empty unless there are several.
    pub presets: Vec<EquipmentPreset>,
    /// The number of the preset that this draft is for.
    pub preset: Option<usize>,
    pub buffs: ImportedBuffs,
    /// Whether cubes cannot be bought for meso in the character's world. `None` where the files do not say.
    is_interactive: Option<bool>,
    /// Whether it has the character's stats, and not only some of what they wear.
    pub has_totals: bool,
    pub values: Vec<ImportedValue>,
    pub questions: Vec<PercentQuestion>,
    pub notes: Vec<Note>,
}

/// Whether a field describes the fight or a tool rather than the character, and so survives a change of class.
fn is_setting(id: &FieldId) -> bool {
    let is_target = |mode: Mode| mode.target().fields().contains(id);
    let settings = [
        MODE,
        TARGET,
        TARGET_ELEMENT,
        REGION,
        CLASS_SKILLS,
        TIME_LIMITS,
        SHORT_TIMER,
        MARKET,
        CALCULATOR,
        PRIME_LINES,
        MOST_ALIKE_LINES,
    ];
    settings.contains(id) || is_target(Mode::Bossing) || is_target(Mode::Mobbing)
}

impl CharacterDraft {
    pub(super) fn new(class: &'static Class, has_totals: bool) -> Self {
        Self {
            class,
            presets: Vec::new(),
            preset: None,
            buffs: ImportedBuffs::default(),
            is_interactive: None,
            has_totals,
            values: Vec::new(),
            questions: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(super) fn add(
        &mut self,
        field: &FieldId,
        value: Option<Value>,
        derivation: Derivation,
    ) -> &mut ImportedValue {
        let at = self.values.len();
        self.values.push(ImportedValue {
            field: field.clone(),
            value,
            derivation,
            value_origin: None,
        });
        &mut self.values[at]
    }

    pub(super) fn read(&mut self, field: &FieldId, number: Option<f64>) {
        self.add(field, number.map(Value::from), Derivation::Read);
    }

    /// A note that is already there is not repeated.
    pub(super) fn note(&mut self, kind: NoteKind, message: Message) {
        let note = Note { kind, message };
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(super) fn warn(&mut self, message: Message) {
        self.note(NoteKind::Warning, message);
    }

    pub(super) fn inform(&mut self, message: Message) {
        self.note(NoteKind::Information, message);
    }

    pub(super) fn not_understood(&mut self, line: &str) {
        self.warn(message!(
            "maplestory-import-not-understood",
            line = excerpt(line)
        ));
    }

    /// The place of a HEXA line's stat among [`hexa::UNITS`]. A name that is not understood is noted.
    pub(super) fn hexa_stat(&mut self, name: &str) -> Option<usize> {
        let stat = lines::stat_named(name).map(|stat| match stat {
            Stat::Base(Attribute::Main) => Stat::Unapplied(Attribute::Main),
            Stat::Base(Attribute::Att | Attribute::Matt) => Stat::Base(Attribute::Attack),
            other => other,
        });
        let place = hexa::UNITS.iter().position(|unit| Some(unit.stat) == stat);
        if place.is_none() && !name.is_empty() {
            self.not_understood(name);
        }
        place
    }

    /// MSEA has the lines of KMS, and TMS those of GMS. JMS is taken to be like TMS.
    pub(super) fn set_server(&mut self, server: Server) {
        let (region, is_interactive) = match server {
            Server::Gms { is_interactive } => (GMS, is_interactive),
            Server::Tms | Server::Jms => (GMS, Some(true)),
            Server::Kms | Server::Msea => (KMS, None),
        };
        let origin = is_interactive.map(|_| ValueOrigin::Confirmed);
        self.add(&REGION, Some(region.into()), Derivation::Read)
            .value_origin = origin;
        self.is_interactive = is_interactive;
        match server {
            Server::Gms { .. } | Server::Kms => {}
            Server::Msea => self.warn(message!("maplestory-import-msea-prices")),
            Server::Tms | Server::Jms => {
                self.warn(message!("maplestory-import-other-server-prices"))
            }
        }
    }

    /// The imported values alone, without anything from the player's document.
    pub fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::default();
        self.class.write(&mut inputs);
        for imported in &self.values {
            inputs.put(&imported.field, imported.value.clone());
        }
        inputs
    }

    /// If the files have no totals, this drops each worked-out value that the same character already has. A percentage
    /// that comes from gear alone is no more accurate than the one that the player entered.
    pub(super) fn keep_own_percentages(&mut self, document: &Document) {
        if self.has_totals || self.replaces_class(document) {
            return;
        }
        let is_own = |id: &FieldId| {
            document.inputs.get(id).is_some()
                && document.provenance.of_field(id) != Some(ValueOrigin::Example)
        };
        self.values
            .retain(|imported| imported.derivation == Derivation::Read || !is_own(&imported.field));
    }

    /// Refuses a draft that is empty, or whose values no document could hold.
    pub(super) fn check(&self, present: &Resolved) -> Result<()> {
        if self
            .values
            .iter()
            .all(|imported| imported.value.is_none() || imported.field == REGION)
        {
            return Err(Fault::from(message!("maplestory-import-no-data")));
        }
        Resolved::strictly(Document {
            inputs: self.inputs(),
            ..Document::blank(present.game())
        })
        .map(drop)
    }

    /// Whether the document has another class. Importing then removes all of that character's values.
    pub fn replaces_class(&self, document: &Document) -> bool {
        self.class.job() != Class::of(&document.inputs).job()
    }

    pub fn applied_to(&self, document: &Document) -> Document {
        let mut after = document.clone();
        if self.replaces_class(document) {
            for (id, _) in document.inputs.iter().filter(|(id, _)| !is_setting(id)) {
                after.inputs.put(id, None);
            }
            after.provenance.retain_fields(is_setting);
            after.swaps = Default::default();
        } else if self.class != Class::of(&document.inputs) {
            class_skills::follow(&CLASS, &mut after.inputs);
        }
        if self.has_totals || self.replaces_class(document) {
            example::clear_example(&mut after);
        }
        if self.has_totals {
            // The player's earlier totals would contradict the parts that come in.
            for total in &document.game.rules.totals {
                after.inputs.put(&total.field, None);
            }
            after.inputs.put(&GAME_RANGE, None);
        }
        self.class.write(&mut after.inputs);
        after
            .provenance
            .put_field(&CLASS, Some(ValueOrigin::Confirmed));
        for ImportedValue {
            field,
            value,
            value_origin,
            ..
        } in &self.values
        {
            let old = after.inputs.record(field);
            let value = match *field == hexa_skills::fields::LEVELS {
                true => with_own_levels(value.as_ref(), old),
                false => with_own_settings(value.clone(), old),
            };
            after.inputs.put(field, value);
            if *field == clears::COMBAT_POWER {
                clears::follow(field, &mut after.inputs);
            }
            after.swaps.0.remove(field);
            after.provenance.put_field(field, *value_origin);
        }
        if self.has_totals {
            after.inputs.put(&FIGHT_CRIT_RATE, None);
        }
        if let Some(is_interactive) = self.is_interactive {
            let mut market = after.inputs.record(&MARKET).clone();
            market.put(&INTERACTIVE, is_interactive.then(|| true.into()));
            after
                .inputs
                .put(&MARKET, (!market.is_empty()).then(|| Value::record(market)));
        }
        self.buffs.write(&mut after.inputs);
        after
    }
}

/// A HEXA core that the files could not place keeps the level that the player has given it.
fn with_own_levels(value: Option<&Value>, old: &Inputs) -> Option<Value> {
    let Value::List(rows) = value? else {
        return None;
    };
    let imported = rows.first()?.iter();
    let cells = imported.fold(old.clone(), |cells, (core, level)| {
        cells.with(core, level.clone())
    });
    Some(Value::record(cells))
}

/// An item that is imported again under the same name keeps the settings that only the player can give, such as its lock.
pub fn with_own_settings(value: Option<Value>, old: &Inputs) -> Option<Value> {
    let Some(Value::List(rows)) = &value else {
        return value;
    };
    let mut cells = rows.first()?.clone();
    if cells.get(&NAME).is_some() && cells.get(&NAME) == old.get(&NAME) {
        for column in [
            LOCKED,
            DAMAGE_ONLY,
            SPARE_PRICE,
            SET,
            ADVANTAGED,
            REPLACING,
            SPARES,
        ] {
            cells.put(&column, old.get(&column).or(cells.get(&column)).cloned());
        }
    }
    Some(Value::record(cells))
}

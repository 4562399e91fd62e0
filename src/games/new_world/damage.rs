//! Damage types, the gems that convert to them, and the kinds and parts of a hit.

use super::ids::*;
use super::menu::{Entry, entry, id};
use crate::model::{FieldId, OutputId, StepId};
use DamageType::{Arcane, Fire, Ice, Lightning, Nature, Slash, Strike, Thrust, Void};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageType {
    Slash,
    Thrust,
    Strike,
    Fire,
    Ice,
    Lightning,
    Arcane,
    Void,
    Nature,
    /// Of bleeds. Nothing is weak to it, no bonus names it, and a player cannot choose it.
    Standard,
}

/// In the enum's order.
pub static DAMAGE_TYPES: [Entry<DamageType>; 9] = [
    entry(id("slash"), "Slash", Slash),
    entry(id("thrust"), "Thrust", Thrust),
    entry(id("strike"), "Strike", Strike),
    entry(id("fire"), "Fire", Fire),
    entry(id("ice"), "Ice", Ice),
    entry(id("lightning"), "Lightning", Lightning),
    entry(id("arcane"), "Arcane", Arcane),
    entry(id("void"), "Void", Void),
    entry(id("nature"), "Nature", Nature),
];

impl DamageType {
    /// By its id. Anything else is standard.
    pub fn named(id: &str) -> Self {
        let entry = DAMAGE_TYPES.iter().find(|entry| entry.id.as_str() == id);
        entry.map_or(Self::Standard, |entry| entry.value)
    }

    fn entry(self) -> Option<&'static Entry<Self>> {
        DAMAGE_TYPES.get(self as usize)
    }

    pub fn label(self) -> &'static str {
        self.entry().map_or("Standard", |entry| entry.label)
    }

    pub fn meets_physical_armour(self) -> bool {
        matches!(self, Slash | Thrust | Strike | Self::Standard)
    }

    /// Whether it is among `types`: one id, `physical`, `elemental`, or nothing for all.
    pub fn is_among(self, types: &str) -> bool {
        match types {
            "" => true,
            "physical" => matches!(self, Slash | Thrust | Strike),
            "elemental" => !self.meets_physical_armour(),
            id => self == Self::named(id),
        }
    }

    pub fn weakness_field(self) -> Option<FieldId> {
        Some(weakness_pct(&self.entry()?.id))
    }

    pub fn resistance_field(self) -> Option<FieldId> {
        Some(resistance_pct(&self.entry()?.id))
    }
}

pub static GEMS: [Entry<DamageType>; 6] = [
    entry(id("ruby"), "Ruby", Fire),
    entry(id("aquamarine"), "Aquamarine", Ice),
    entry(id("topaz"), "Topaz", Lightning),
    entry(id("sapphire"), "Sapphire", Arcane),
    entry(id("amethyst"), "Amethyst", Void),
    entry(id("amber"), "Amber", Nature),
];

/// The weapon's own part of a hit, or the part that a gem converts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub damage_type: DamageType,
    pub is_gem: bool,
}

impl Part {
    pub fn own(damage_type: DamageType) -> Self {
        Self {
            damage_type,
            is_gem: false,
        }
    }

    pub fn converted(damage_type: DamageType) -> Self {
        Self {
            damage_type,
            is_gem: true,
        }
    }
}

/// A kind of hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Normal,
    Crit,
    Headshot,
    Backstab,
}

impl Landing {
    pub const ALL: [Self; 4] = [Self::Normal, Self::Crit, Self::Headshot, Self::Backstab];

    pub fn output(self) -> OutputId {
        match self {
            Self::Normal => HIT,
            Self::Crit => CRIT_HIT,
            Self::Headshot => HEADSHOT_HIT,
            Self::Backstab => BACKSTAB_HIT,
        }
    }

    /// What the table of perks calls it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Crit => "crit",
            Self::Headshot => "headshot",
            Self::Backstab => "backstab",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Normal => "Normal hit",
            Self::Crit => "Crit",
            Self::Headshot => "Headshot",
            Self::Backstab => "Backstab",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    BeforeArmour,
    AfterArmour,
}

impl Stage {
    pub const BOTH: [Self; 2] = [Self::BeforeArmour, Self::AfterArmour];
}

/// One part of one pellet, before or after armour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartAtStage {
    pub part: Part,
    pub stage: Stage,
}

impl PartAtStage {
    /// Where the formula keeps its damage for this kind of hit.
    pub fn step(self, landing: Landing) -> StepId {
        let source = if self.part.is_gem { "gem" } else { "own" };
        let stage = match self.stage {
            Stage::BeforeArmour => "raw",
            Stage::AfterArmour => "net",
        };
        StepId::new(&[landing.output().as_str(), source, stage].join("_"))
    }
}

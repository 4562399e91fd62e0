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
    fn entry(self) -> &'static Entry<Self> {
        &DAMAGE_TYPES[self as usize]
    }

    pub fn label(self) -> &'static str {
        self.entry().label
    }

    pub fn is_physical(self) -> bool {
        matches!(self, Slash | Thrust | Strike)
    }

    pub fn weakness_field(self) -> FieldId {
        weakness_pct(&self.entry().id)
    }

    pub fn resistance_field(self) -> FieldId {
        resistance_pct(&self.entry().id)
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

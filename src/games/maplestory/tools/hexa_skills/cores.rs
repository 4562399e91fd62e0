//! The cores of the HEXA matrix that add damage to a boss. Sol Janus adds none, so it is not among them.

use crate::message::{Message, ToMessage};
use crate::model::FieldId;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

pub const HIGHEST_LEVEL: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Core {
    Origin,
    Ascent,
    Skill3,
    Mastery1,
    Mastery2,
    Mastery3,
    Mastery4,
    Boost1,
    Boost2,
    Boost3,
    Boost4,
    Hecate,
    Common3,
}

/// The four parts of the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CoreKind {
    Skill,
    Mastery,
    Boost,
    Common,
}

impl Core {
    /// Links and saves hold it, so it can never change.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::iter().find(|core| core.id() == id)
    }

    /// The column that holds its level.
    pub fn column(self) -> FieldId {
        FieldId::fixed(self.id())
    }

    pub fn kind(self) -> CoreKind {
        match self {
            Self::Origin | Self::Ascent | Self::Skill3 => CoreKind::Skill,
            Self::Mastery1 | Self::Mastery2 | Self::Mastery3 | Self::Mastery4 => CoreKind::Mastery,
            Self::Boost1 | Self::Boost2 | Self::Boost3 | Self::Boost4 => CoreKind::Boost,
            Self::Hecate | Self::Common3 => CoreKind::Common,
        }
    }

    /// The level that it has at the sixth job advancement, which gives the Origin for free.
    pub fn starting_level(self) -> usize {
        usize::from(self == Self::Origin)
    }

    /// Whether its skills' damage follows no rule that all classes share, so that a player must read it from the tooltip.
    pub fn needs_skill_percents(self) -> bool {
        !matches!(self, Self::Origin | Self::Ascent) && self.kind() != CoreKind::Boost
    }
}

impl CoreKind {
    pub fn cores(self) -> impl Iterator<Item = Core> {
        Core::iter().filter(move |core| core.kind() == self)
    }
}

impl ToMessage for Core {
    fn to_message(&self) -> Message {
        Message::keyed("maplestory-hexa-skill-core", self.id())
    }
}

impl ToMessage for CoreKind {
    fn to_message(&self) -> Message {
        Message::keyed("maplestory-hexa-skill-kind", self.into())
    }
}

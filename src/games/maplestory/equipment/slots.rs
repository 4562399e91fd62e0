//! The places in the equipment window.

use super::potential::{LINES_PER_ITEM, Layer};
use crate::model::{Choice, ChoiceId, FieldId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Weapon,
    Secondary,
    Emblem,
    Hat,
    /// Or an overall.
    Top,
    Bottom,
    Shoes,
    Gloves,
    Cape,
    Shoulder,
    Belt,
    Earrings,
    Face,
    Eye,
    Pendant,
    Ring,
    Heart,
    Pocket,
    Badge,
    Medal,
    /// The "other armour" of format 1, which did not say where it was worn.
    Unplaced,
}

impl Kind {
    /// By the id of a slot, or a name that programs may give in place of one.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "accessory" | "ring" => Some(Self::Ring),
            "pendant" => Some(Self::Pendant),
            "earring" => Some(Self::Earrings),
            "overall" => Some(Self::Top),
            "shield" => Some(Self::Secondary),
            _ => Slot::with_id(name).map(|slot| slot.kind),
        }
    }

    /// Its name in the table of cube odds. `None` if it has no potential.
    pub fn pool(self) -> Option<&'static str> {
        Some(match self {
            Self::Weapon => "weapon",
            Self::Secondary => "secondary",
            Self::Emblem => "emblem",
            Self::Hat => "hat",
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::Shoes => "shoes",
            Self::Gloves => "gloves",
            Self::Cape | Self::Shoulder | Self::Belt | Self::Unplaced => "cape",
            Self::Earrings | Self::Face | Self::Eye | Self::Pendant | Self::Ring => "accessory",
            Self::Heart => "heart",
            Self::Pocket | Self::Badge | Self::Medal => return None,
        })
    }

    pub fn takes_stars(self) -> bool {
        !matches!(
            self,
            Self::Emblem | Self::Pocket | Self::Badge | Self::Medal
        )
    }

    pub fn takes_flames(self) -> bool {
        use Kind::{Badge, Emblem, Heart, Medal, Ring, Secondary, Shoulder};
        !matches!(
            self,
            Ring | Shoulder | Secondary | Emblem | Badge | Heart | Medal
        )
    }
}

#[derive(Debug, PartialEq)]
pub struct Slot {
    /// That of its record. Links and programs hold it, so it can never change.
    pub id: FieldId,
    pub name: &'static str,
    pub kind: Kind,
}

const fn slot(id: &'static str, name: &'static str, kind: Kind) -> Slot {
    Slot {
        id: FieldId::fixed(id),
        name,
        kind,
    }
}

/// The first is the neutral one in a menu.
#[rustfmt::skip]
pub static SLOTS: [Slot; 25] = [
    slot("weapon",    "Weapon",         Kind::Weapon),
    slot("secondary", "Secondary",      Kind::Secondary),
    slot("emblem",    "Emblem",         Kind::Emblem),
    slot("hat",       "Hat",            Kind::Hat),
    slot("top",       "Top",            Kind::Top),
    slot("bottom",    "Bottom",         Kind::Bottom),
    slot("shoes",     "Shoes",          Kind::Shoes),
    slot("gloves",    "Gloves",         Kind::Gloves),
    slot("cape",      "Cape",           Kind::Cape),
    slot("shoulder",  "Shoulder",       Kind::Shoulder),
    slot("belt",      "Belt",           Kind::Belt),
    slot("earrings",  "Earrings",       Kind::Earrings),
    slot("face",      "Face accessory", Kind::Face),
    slot("eye",       "Eye accessory",  Kind::Eye),
    slot("pendant_1", "Pendant 1",      Kind::Pendant),
    slot("pendant_2", "Pendant 2",      Kind::Pendant),
    slot("ring_1",    "Ring 1",         Kind::Ring),
    slot("ring_2",    "Ring 2",         Kind::Ring),
    slot("ring_3",    "Ring 3",         Kind::Ring),
    slot("ring_4",    "Ring 4",         Kind::Ring),
    slot("heart",     "Heart",          Kind::Heart),
    slot("pocket",    "Pocket item",    Kind::Pocket),
    slot("badge",     "Badge",          Kind::Badge),
    slot("medal",     "Medal",          Kind::Medal),
    slot("armour",    "Other armour",   Kind::Unplaced),
];

impl Slot {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        SLOTS.iter().find(|slot| slot.id.as_str() == id)
    }

    pub fn choice(&self) -> Choice {
        Choice::new(ChoiceId::new(self.id.as_str()), self.name)
    }

    /// The slot that a menu of slots holds.
    pub fn chosen(id: &str) -> &'static Self {
        Self::with_id(id).unwrap_or(&SLOTS[0])
    }

    pub fn of_kind(kind: Kind) -> impl Iterator<Item = &'static Self> {
        SLOTS.iter().filter(move |slot| slot.kind == kind)
    }

    /// What a player vouches for when they say that this item has no such lines.
    pub fn line_topics(&self, layer: Layer) -> [FieldId; LINES_PER_ITEM] {
        layer
            .line_columns()
            .map(|column| FieldId::new(&format!("{}_{column}", self.id)))
    }
}

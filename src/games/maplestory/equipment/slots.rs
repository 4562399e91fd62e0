//! The slots of the equipment window, and the kinds of item that they hold.

use super::potential::{LINES_PER_ITEM, PotentialLayer};
use crate::message::{Message, message};
use crate::model::{Choice, ChoiceId, Field, FieldId};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Weapon,
    Secondary,
    Emblem,
    Hat,
    /// A top or an overall.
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
    /// The "other armour" of the first release's links, which did not say where it was worn.
    Unplaced,
}

impl Kind {
    /// Takes a slot's id, or one of the other names that the API accepts for a slot.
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

    /// Its `pool` in `pools.csv`, or `None` if it cannot have a potential.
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
    /// The id of the record that describes its item. Links and programs hold it, so it can never change.
    pub id: FieldId,
    pub name: Message,
    pub kind: Kind,
}

const fn slot(id: &'static str, name: Message, kind: Kind) -> Slot {
    Slot {
        id: FieldId::fixed(id),
        name,
        kind,
    }
}

pub static SLOTS: [Slot; 25] = [
    slot("weapon", message!("maplestory-slot-weapon"), Kind::Weapon),
    slot(
        "secondary",
        message!("maplestory-slot-secondary"),
        Kind::Secondary,
    ),
    slot("emblem", message!("maplestory-slot-emblem"), Kind::Emblem),
    slot("hat", message!("maplestory-slot-hat"), Kind::Hat),
    slot("top", message!("maplestory-slot-top"), Kind::Top),
    slot("bottom", message!("maplestory-slot-bottom"), Kind::Bottom),
    slot("shoes", message!("maplestory-slot-shoes"), Kind::Shoes),
    slot("gloves", message!("maplestory-slot-gloves"), Kind::Gloves),
    slot("cape", message!("maplestory-slot-cape"), Kind::Cape),
    slot(
        "shoulder",
        message!("maplestory-slot-shoulder"),
        Kind::Shoulder,
    ),
    slot("belt", message!("maplestory-slot-belt"), Kind::Belt),
    slot(
        "earrings",
        message!("maplestory-slot-earrings"),
        Kind::Earrings,
    ),
    slot("face", message!("maplestory-slot-face"), Kind::Face),
    slot("eye", message!("maplestory-slot-eye"), Kind::Eye),
    slot(
        "pendant_1",
        message!("maplestory-slot-pendant-1"),
        Kind::Pendant,
    ),
    slot(
        "pendant_2",
        message!("maplestory-slot-pendant-2"),
        Kind::Pendant,
    ),
    slot("ring_1", message!("maplestory-slot-ring-1"), Kind::Ring),
    slot("ring_2", message!("maplestory-slot-ring-2"), Kind::Ring),
    slot("ring_3", message!("maplestory-slot-ring-3"), Kind::Ring),
    slot("ring_4", message!("maplestory-slot-ring-4"), Kind::Ring),
    slot("heart", message!("maplestory-slot-heart"), Kind::Heart),
    slot("pocket", message!("maplestory-slot-pocket"), Kind::Pocket),
    slot("badge", message!("maplestory-slot-badge"), Kind::Badge),
    slot("medal", message!("maplestory-slot-medal"), Kind::Medal),
    slot("armour", message!("maplestory-slot-armour"), Kind::Unplaced),
];

impl Slot {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        SLOTS.iter().find(|slot| slot.id.as_str() == id)
    }

    pub fn weapon() -> &'static Self {
        Self::with_id("weapon").expect("there is a weapon slot")
    }

    /// A menu of these slots. The weapon must be among them, and counts until another is chosen.
    pub fn menu<'a>(id: FieldId, slots: impl Iterator<Item = &'a Self>) -> Field {
        let choice =
            |slot: &Self| Choice::labelled(ChoiceId::new(slot.id.as_str()), slot.name.clone());
        let choices: Vec<Choice> = slots.map(choice).collect();
        let weapon = choices
            .iter()
            .position(|own| *own == choice(Self::weapon()));
        Field {
            neutral_choice: weapon.expect("a menu of slots has the weapon"),
            ..Field::choice(id, choices)
        }
    }

    /// The slot that is chosen in a [`Self::menu`] whose value is `id`.
    pub fn chosen(id: &str) -> &'static Self {
        Self::with_id(id).unwrap_or_else(Self::weapon)
    }

    pub fn of_kind(kind: Kind) -> impl Iterator<Item = &'static Self> {
        SLOTS.iter().filter(move |slot| slot.kind == kind)
    }

    /// The provenance keys under which a player confirms that this item has no lines: `weapon_line_1` and so on.
    ///
    /// Saves hold them, so they can never change.
    pub fn line_topics(&self, layer: PotentialLayer) -> [FieldId; LINES_PER_ITEM] {
        layer
            .line_columns()
            .map(|column| FieldId::new(&format!("{}_{column}", self.id)))
    }
}

//! Each class's stats, weapon multiplier and mastery.

use crate::model::{Choice, Inputs};
use crate::order::order_by;
use crate::text::slug;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Ordinary,
    Xenon,
    DemonAvenger,
}

#[derive(Clone, Copy)]
pub struct Class {
    /// Main stat first.
    pub stats: &'static [&'static str],
    pub multiplier: f64,
    pub mastery: f64,
    pub kind: Kind,
}

const STR: &[&str] = &["STR", "DEX"];
const DEX: &[&str] = &["DEX", "STR"];
const INT: &[&str] = &["INT", "LUK"];
const LUK: &[&str] = &["LUK", "DEX"];

const fn class(stats: &'static [&'static str], multiplier: f64, mastery: f64) -> Class {
    Class {
        stats,
        multiplier,
        mastery,
        kind: Kind::Ordinary,
    }
}

/// The first class is the neutral one.
const CLASSES: &[(Class, &str)] = &[
    (class(STR, 1.44, 90.0), "Hero"),
    (
        class(STR, 1.34, 90.0),
        "Hero (one-handed), Paladin, Dawn Warrior, Kaiser, Zero (Alpha)",
    ),
    (
        class(STR, 1.24, 90.0),
        "Paladin (one-handed), Dawn Warrior (one-handed), Mihile",
    ),
    (
        class(STR, 1.49, 90.0),
        "Dark Knight, Aran, Erel Light, Zero",
    ),
    (class(STR, 1.30, 90.0), "Adele, Ren"),
    (class(STR, 1.25, 99.0), "Hayato"),
    (class(STR, 1.20, 90.0), "Demon Slayer"),
    (
        class(STR, 1.70, 90.0),
        "Buccaneer, Thunder Breaker, Shade, Blaster, Ark",
    ),
    (class(STR, 1.50, 85.0), "Cannoneer"),
    (
        class(DEX, 1.30, 85.0),
        "Bowmaster, Pathfinder, Wind Archer, Mercedes, Kain",
    ),
    (class(DEX, 1.35, 85.0), "Marksman, Wild Hunter"),
    (class(DEX, 1.50, 85.0), "Corsair, Mechanic"),
    (class(DEX, 1.70, 95.0), "Angelic Buster"),
    (class(DEX, 1.75, 90.0), "Mo Xuan"),
    (
        class(INT, 1.20, 95.0),
        "Fire/Poison, Ice/Lightning, Bishop, Blaze Wizard, Evan, Luminous, Battle Mage",
    ),
    (class(INT, 1.20, 95.0), "Lara, Sia Astelle"),
    (class(INT, 1.20, 93.0), "Kinesis"),
    (class(INT, 1.20, 90.0), "Illium"),
    (class(INT, 1.34, 95.0), "Lynn"),
    (class(INT, 1.35, 95.0), "Kanna"),
    (class(LUK, 1.75, 85.0), "Night Lord, Night Walker"),
    (class(LUK, 1.30, 90.0), "Phantom, Hoyoung, Khali"),
    (
        class(&["LUK", "DEX", "STR"], 1.30, 90.0),
        "Shadower, Dual Blade, Cadena",
    ),
    (
        Class {
            kind: Kind::Xenon,
            ..class(&["STR", "DEX", "LUK"], 1.3125, 90.0)
        },
        "Xenon",
    ),
    (
        Class {
            kind: Kind::DemonAvenger,
            ..class(&["HP", "STR"], 1.30, 90.0)
        },
        "Demon Avenger",
    ),
];

fn named() -> impl Iterator<Item = (&'static str, Class)> {
    CLASSES
        .iter()
        .flat_map(|&(class, names)| names.split(", ").map(move |name| (name, class)))
}

thread_local! {
    static BY_ID: Vec<(String, Class)> = named().map(|(name, class)| (slug(name), class)).collect();
}

/// The neutral class, then the rest by name.
pub fn choices() -> Vec<Choice> {
    let names: Vec<&str> = named().map(|(name, _)| name).collect();
    let key = |index: usize| (index > 0, names[index]);
    order_by(names.len(), &|first, second| key(first).cmp(&key(second)))
        .into_iter()
        .map(|index| Choice::named(names[index]))
        .collect()
}

impl Class {
    pub fn of(inputs: &Inputs) -> Self {
        let id = inputs.text("class");
        BY_ID.with(|classes| {
            classes
                .iter()
                .find(|(known, _)| known == id)
                .unwrap_or(&classes[0])
                .1
        })
    }

    pub fn attack_name(&self) -> &'static str {
        if self.stats == INT {
            "Magic attack"
        } else {
            "Attack"
        }
    }
}

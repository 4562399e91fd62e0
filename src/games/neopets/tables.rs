//! Boosts, stances and species.

use super::ids::{BERSERK, NONE};
use crate::model::{Choice, ChoiceId};

/// Hit points an icon, from each strength or defence. Below the first, 0.5. Classic rules lack the last.
#[rustfmt::skip]
const BOOSTS: [(f64, f64); 19] = [
    (8.0, 0.75), (13.0, 1.0), (20.0, 1.25), (35.0, 1.5), (55.0, 2.0), (85.0, 2.5), (125.0, 3.0), (200.0, 4.5),
    (250.0, 5.5), (300.0, 6.5), (350.0, 7.5), (400.0, 8.5), (450.0, 9.75), (500.0, 11.0), (550.0, 12.0),
    (600.0, 13.0), (650.0, 14.0), (700.0, 15.0), (750.0, 16.0),
];
pub const LOWEST_BOOST: f64 = 0.5;

pub fn boosts(is_classic: bool) -> &'static [(f64, f64)] {
    &BOOSTS[..BOOSTS.len() - usize::from(is_classic)]
}

pub struct Stance {
    pub id: ChoiceId,
    pub label: &'static str,
    pub factor: f64,
}

const fn stance(id: ChoiceId, label: &'static str, factor: f64) -> Stance {
    Stance { id, label, factor }
}

pub static STANCES: [Stance; 7] = [
    stance(NONE, "None", 1.0),
    stance(ChoiceId::fixed("defend"), "Defend", 0.8),
    stance(ChoiceId::fixed("cautious"), "Cautious", 1.0),
    stance(ChoiceId::fixed("normal"), "Normal", 1.2),
    stance(ChoiceId::fixed("jump_attack"), "Jump & Attack", 1.3),
    stance(ChoiceId::fixed("fierce"), "Fierce", 1.4),
    stance(BERSERK, "Berserk", 1.5),
];
pub const BERSERK_LEVEL: f64 = 50.0;

/// A species, with its factors in the notation that players type their own in.
pub struct Listed {
    pub id: ChoiceId,
    pub label: &'static str,
    pub notation: &'static str,
}

impl Listed {
    pub fn choice(&self) -> Choice {
        Choice::new(self.id.clone(), self.label)
    }
}

const fn row(id: &'static str, label: &'static str, notation: &'static str) -> Listed {
    Listed {
        id: ChoiceId::fixed(id),
        label,
        notation,
    }
}

/// Factors on the damage that each takes under classic rules.
#[rustfmt::skip]
pub static SPECIES_FACTORS: [Listed; 24] = [
    row("blumaroo",   "Blumaroo",   "air .9"),
    row("bruce",      "Bruce",      "water .8"),
    row("buzz",       "Buzz",       "air .8"),
    row("chomby",     "Chomby",     "fire .9, physical .8"),
    row("cybunny",    "Cybunny",    "earth .8"),
    row("draik",      "Draik",      "fire .9, earth .9"),
    row("elephante",  "Elephante",  "physical .8"),
    row("eyrie",      "Eyrie",      "air .8"),
    row("grarrl",     "Grarrl",     "physical .8"),
    row("grundo",     "Grundo",     "dark .7"),
    row("ixi",        "Ixi",        "earth .7, dark 1.2"),
    row("jubjub",     "JubJub",     "air .7, physical .8, fire 1.2"),
    row("kau",        "Kau",        "all .9, dark 1"),
    row("korbat",     "Korbat",     "dark .7, light 1.3"),
    row("nimmo",      "Nimmo",      "water .8"),
    row("peophin",    "Peophin",    "water .8, earth .9, fire 1.15"),
    row("poogle",     "Poogle",     "fire .9, earth .9"),
    row("pteri",      "Pteri",      "air .6"),
    row("scorchio",   "Scorchio",   "fire .7, earth .9, air .9"),
    row("shoyru",     "Shoyru",     "fire .8"),
    row("skeith",     "Skeith",     "fire .9, earth .9, physical .9"),
    row("tonu",       "Tonu",       "physical .85"),
    row("tuskaninny", "Tuskaninny", "water .8"),
    row("usul",       "Usul",       "dark .8, water .9, fire 1.1"),
];

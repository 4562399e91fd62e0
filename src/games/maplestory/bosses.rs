//! The bosses that players measure themselves against.

use super::ids::{CUSTOM_TARGET, TARGET};
use crate::model::{Choice, ChoiceId, Inputs};
use Force::{Arcane, Free, Sacred};

/// The force that a boss asks for.
#[derive(Clone, Copy)]
enum Force {
    Free,
    Arcane(f64),
    Sacred(f64),
}

pub struct Boss {
    id: ChoiceId,
    name: &'static str,
    pub level: f64,
    pub defence: f64,
    force: Force,
}

const fn boss(
    id: &'static str,
    name: &'static str,
    level: f64,
    defence: f64,
    force: Force,
) -> Boss {
    Boss {
        id: ChoiceId::fixed(id),
        name,
        level,
        defence,
        force,
    }
}

#[rustfmt::skip]
static BOSSES: &[Boss] = &[
    boss("lotus",                       "Lotus",                         210.0, 300.0, Free),
    boss("damien",                      "Damien",                        210.0, 300.0, Free),
    boss("guardian_angel_slime_normal", "Guardian Angel Slime (Normal)", 220.0, 300.0, Free),
    boss("guardian_angel_slime_chaos",  "Guardian Angel Slime (Chaos)",  250.0, 300.0, Free),
    boss("lucid",                       "Lucid",                         230.0, 300.0, Arcane(360.0)),
    boss("will",                        "Will",                          250.0, 300.0, Arcane(760.0)),
    boss("gloom",                       "Gloom",                         255.0, 300.0, Arcane(730.0)),
    boss("verus_hilla_normal",          "Verus Hilla (Normal)",          250.0, 300.0, Arcane(820.0)),
    boss("verus_hilla_hard",            "Verus Hilla (Hard)",            250.0, 300.0, Arcane(900.0)),
    boss("darknell",                    "Darknell",                      265.0, 300.0, Arcane(850.0)),
    boss("black_mage_hard",             "Black Mage (Hard)",             275.0, 300.0, Arcane(1320.0)),
    boss("black_mage_extreme",          "Black Mage (Extreme)",          280.0, 300.0, Arcane(1320.0)),
    boss("lotus_extreme",               "Lotus (Extreme)",               285.0, 380.0, Free),
    boss("seren_normal",                "Seren (Normal)",                270.0, 380.0, Sacred(200.0)),
    boss("seren_hard",                  "Seren (Hard)",                  275.0, 380.0, Sacred(200.0)),
    boss("seren_extreme",               "Seren (Extreme)",               280.0, 380.0, Sacred(200.0)),
    boss("kalos_easy",                  "Kalos (Easy)",                  270.0, 380.0, Sacred(200.0)),
    boss("kalos_normal",                "Kalos (Normal)",                280.0, 380.0, Sacred(300.0)),
    boss("kalos_chaos",                 "Kalos (Chaos)",                 285.0, 380.0, Sacred(330.0)),
    boss("kalos_extreme",               "Kalos (Extreme)",               285.0, 380.0, Sacred(440.0)),
    boss("kaling_easy",                 "Kaling (Easy)",                 275.0, 380.0, Sacred(230.0)),
    boss("kaling_normal",               "Kaling (Normal)",               285.0, 380.0, Sacred(330.0)),
    boss("kaling_hard",                 "Kaling (Hard)",                 285.0, 380.0, Sacred(350.0)),
    boss("kaling_extreme",              "Kaling (Extreme)",              285.0, 380.0, Sacred(480.0)),
    boss("limbo",                       "Limbo",                         285.0, 380.0, Sacred(500.0)),
    boss("baldrix",                     "Baldrix",                       290.0, 380.0, Sacred(700.0)),
    boss("jupiter",                     "Jupiter",                       295.0, 380.0, Sacred(810.0)),
];

pub fn choices() -> Vec<Choice> {
    let mut choices = vec![Choice::new(CUSTOM_TARGET, "Custom target")];
    for boss in BOSSES {
        let label = format!("{} · {}% defence", boss.name, boss.defence);
        choices.push(Choice::new(boss.id.clone(), &label));
    }
    choices
}

impl Boss {
    /// `None` for a custom target.
    pub fn of(inputs: &Inputs) -> Option<&'static Self> {
        let id = inputs.text(&TARGET);
        BOSSES.iter().find(|boss| boss.id.as_str() == id)
    }

    pub fn arcane_force(&self) -> Option<f64> {
        match self.force {
            Arcane(needed) => Some(needed),
            Free | Sacred(_) => None,
        }
    }

    pub fn sacred_force(&self) -> Option<f64> {
        match self.force {
            Sacred(needed) => Some(needed),
            Free | Arcane(_) => None,
        }
    }
}

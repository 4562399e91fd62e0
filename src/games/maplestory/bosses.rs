//! The bosses that players measure themselves against.

use crate::model::{Choice, Inputs};
use crate::text::slug;
use Force::{Arcane, Free, Sacred};

#[derive(Clone, Copy)]
pub enum Force {
    Free,
    Arcane(f64),
    Sacred(f64),
}

#[derive(Clone, Copy)]
pub struct Boss {
    name: &'static str,
    pub level: f64,
    pub defence: f64,
    pub force: Force,
}

const fn boss(name: &'static str, level: f64, defence: f64, force: Force) -> Boss {
    Boss {
        name,
        level,
        defence,
        force,
    }
}

const BOSSES: &[Boss] = &[
    boss("Lotus", 210.0, 300.0, Free),
    boss("Damien", 210.0, 300.0, Free),
    boss("Guardian Angel Slime (Normal)", 220.0, 300.0, Free),
    boss("Guardian Angel Slime (Chaos)", 250.0, 300.0, Free),
    boss("Lucid", 230.0, 300.0, Arcane(360.0)),
    boss("Will", 250.0, 300.0, Arcane(760.0)),
    boss("Gloom", 255.0, 300.0, Arcane(730.0)),
    boss("Verus Hilla (Normal)", 250.0, 300.0, Arcane(820.0)),
    boss("Verus Hilla (Hard)", 250.0, 300.0, Arcane(900.0)),
    boss("Darknell", 265.0, 300.0, Arcane(850.0)),
    boss("Black Mage (Hard)", 275.0, 300.0, Arcane(1320.0)),
    boss("Black Mage (Extreme)", 280.0, 300.0, Arcane(1320.0)),
    boss("Lotus (Extreme)", 285.0, 380.0, Free),
    boss("Seren (Normal)", 270.0, 380.0, Sacred(200.0)),
    boss("Seren (Hard)", 275.0, 380.0, Sacred(200.0)),
    boss("Seren (Extreme)", 280.0, 380.0, Sacred(200.0)),
    boss("Kalos (Easy)", 270.0, 380.0, Sacred(200.0)),
    boss("Kalos (Normal)", 280.0, 380.0, Sacred(300.0)),
    boss("Kalos (Chaos)", 285.0, 380.0, Sacred(330.0)),
    boss("Kalos (Extreme)", 285.0, 380.0, Sacred(440.0)),
    boss("Kaling (Easy)", 275.0, 380.0, Sacred(230.0)),
    boss("Kaling (Normal)", 285.0, 380.0, Sacred(330.0)),
    boss("Kaling (Hard)", 285.0, 380.0, Sacred(350.0)),
    boss("Kaling (Extreme)", 285.0, 380.0, Sacred(480.0)),
    boss("Limbo", 285.0, 380.0, Sacred(500.0)),
    boss("Baldrix", 290.0, 380.0, Sacred(700.0)),
    boss("Jupiter", 295.0, 380.0, Sacred(810.0)),
];

pub fn choices() -> Vec<Choice> {
    let listed = BOSSES.iter().map(|boss| {
        Choice::new(
            &slug(boss.name),
            &format!("{} · {}% defence", boss.name, boss.defence),
        )
    });
    [Choice::new("custom", "Custom target")]
        .into_iter()
        .chain(listed)
        .collect()
}

impl Boss {
    /// `None` for a custom target.
    pub fn of(inputs: &Inputs) -> Option<Self> {
        thread_local! {
            static IDS: Vec<String> = BOSSES.iter().map(|boss| slug(boss.name)).collect();
        }
        let target = inputs.text("target");
        IDS.with(|ids| ids.iter().position(|id| id == target))
            .map(|at| BOSSES[at])
    }
}

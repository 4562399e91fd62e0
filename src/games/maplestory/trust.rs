//! Why to doubt a class's, a boss's or an item's figures. Each reason is empty where two sources agree.
//! `docs/games/maplestory.md` names the sources.

use super::bosses::Boss;
use super::classes::{Class, Kind};
use super::clears::Fight;
use super::equipment;
use crate::text::number;

const CLASSES_WITH_UNCHECKED_MULTIPLIER: [&str; 6] = [
    "dawn_warrior_one_handed",
    "erel_light",
    "hero_one_handed",
    "lara",
    "mihile",
    "paladin_one_handed",
];

pub fn class(class: &Class) -> &'static str {
    if class.kind != Kind::Ordinary || class.stats.len() > 2 {
        "Its formula is from calculators, and has not been checked in the game."
    } else if CLASSES_WITH_UNCHECKED_MULTIPLIER.contains(&class.id.as_str()) {
        "Its multiplier has one source."
    } else {
        ""
    }
}

/// Of its level, defence and force.
pub fn boss(boss: &Boss) -> String {
    let other = match boss.id.as_str() {
        "akechi_mitsuhide_normal" | "gollux_hard" | "gollux_hell" | "princess_no_normal" => {
            return "One source only.".into();
        }
        "first_adversary_extreme" => "level 285 and 340 force",
        "guardian_angel_slime_chaos" => "level 220",
        "kalos_chaos" | "kalos_extreme" => "level 280",
        "malefic_star_normal" | "malefic_star_hard" => "level 290",
        "seren_normal" => "level 275",
        "verus_hilla_normal" => "900 force",
        "will_easy" => "500 force",
        _ => return String::new(),
    };
    format!("Another source says {other}.")
}

/// The same, and of its HP, on which a test by the time of a clear rests.
pub fn fight(listed: &Boss) -> String {
    let trillions = |billions: f64| number(billions / 1000.0);
    let fight = Fight::with(listed);
    let dispute = fight.disputed_hp.map(|other| {
        let [own, other] = [fight.hp(), other].map(trillions);
        format!("Its HP is taken as {own}T, though one source has {other}T.")
    });
    let doubts = [boss(listed), dispute.unwrap_or_default()];
    doubts.join(" ").trim().into()
}

/// Of its clean stats.
pub fn item(name: &str, kind: equipment::Kind, wearer: &Class) -> &'static str {
    match kind {
        equipment::Kind::Weapon if wearer.is_custom() => "You will be asked for its attack.",
        equipment::Kind::Weapon => {
            "The attack is that of your class's usual weapon, from one source."
        }
        _ if name == "Black Heart" => "Its fixed potential is left out.",
        _ if name == "Mitra's Rage" => "A warrior's 700 HP is left out.",
        _ => "",
    }
}

//! What players call classes and bosses, for the picker to find them by.

use super::bosses::Boss;
use super::classes::Class;
use super::import::class_names;

/// By the name before any brackets. The picker finds most initials and starts of names without these.
#[rustfmt::skip]
const NICKNAMES: &[(&str, &[&str])] = &[
    ("Battle Mage", &["BaM"]),
    ("Bowmaster", &["BM"]),
    ("Dark Knight", &["DK", "DrK"]),
    ("Demon Avenger", &["DA"]),
    ("Dual Blade", &["DB"]),
    ("Fire/Poison", &["FP"]),
    ("Hoyoung", &["HY"]),
    ("Ice/Lightning", &["IL"]),
    ("Marksman", &["MM"]),
    ("Paladin", &["Pally"]),
    ("Pathfinder", &["PF"]),
    ("Shadower", &["Shad"]),
    ("Wind Archer", &["WA"]),

    ("Black Mage", &["BM"]),
    ("Crimson Queen", &["Queen"]),
    ("Guardian Angel Slime", &["Slime", "GAS"]),
    ("Pink Bean", &["PB"]),
    ("Princess No", &["PNo"]),
    ("Verus Hilla", &["VHilla"]),
    ("Von Bon", &["VB"]),
];

fn of_name(name: &str) -> impl Iterator<Item = &'static str> {
    let row = NICKNAMES.iter().find(|(listed, _)| *listed == name);
    row.into_iter().flat_map(|(_, own)| own.iter().copied())
}

/// With its names in other regions.
pub fn of_class(class: &Class) -> Vec<String> {
    let (name, _) = class.name.split_once(" (").unwrap_or((class.name, ""));
    let abroad = class_names::of(class).iter().copied();
    of_name(name).chain(abroad).map(String::from).collect()
}

/// Players also put a letter for the difficulty first: "HLucid", "CVellum", "XLotus".
pub fn of_boss(boss: &Boss) -> Vec<String> {
    let (name, difficulty) = boss.name.split_once(" (").unwrap_or((boss.name, ""));
    let letter = match difficulty {
        "Extreme)" => "X",
        _ => difficulty.get(..1).unwrap_or_default(),
    };
    let lettered = of_name(name).chain([name]);
    let lettered = lettered.map(|own| format!("{letter}{own}"));
    of_name(name).map(String::from).chain(lettered).collect()
}

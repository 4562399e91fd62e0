//! The doubts that the picker shows. An entry has none if two sources agree on it.

use crate::games::maplestory::equipment::Kind;
use crate::games::maplestory::ids::{CLASS, CUSTOM_CLASS};
use crate::games::maplestory::rules::bosses::{BOSSES, Boss};
use crate::games::maplestory::rules::classes::{self, CLASSES, Class};
use crate::games::maplestory::tools::trust;
use crate::message::{Message, ToMessage};
use crate::model::Inputs;

fn text(doubt: Option<Message>) -> String {
    doubt.to_message().to_string()
}

#[test]
fn the_multipliers_that_have_one_source_are_doubted() {
    let doubted = CLASSES
        .iter()
        .filter(|class| text(class.doubt()) == "Its multiplier has one source.");
    assert_eq!(
        Vec::from_iter(doubted.map(|class| class.id.as_str())),
        [
            "dawn_warrior_one_handed",
            "erel_light",
            "hero_one_handed",
            "lara",
            "mihile",
            "paladin_one_handed"
        ]
    );
}

#[test]
fn every_class_with_an_unusual_stat_formula_is_doubted() {
    for class in CLASSES.iter() {
        let is_unusual = class.kind != classes::Kind::Ordinary || class.stats.len() > 2;
        assert_eq!(
            text(class.doubt()).starts_with("Its formula isn't checked"),
            is_unusual,
            "{}",
            class.id
        );
    }
}

#[test]
fn every_doubt_about_a_boss_is_a_sentence() {
    for boss in BOSSES.iter() {
        assert!(
            boss.doubt()
                .is_none_or(|doubt| doubt.to_string().ends_with('.')),
            "{}",
            boss.id
        );
    }
    assert_eq!(
        text(Boss::with_id("will_easy").unwrap().doubt()),
        "Another source says 500 force."
    );
}

#[test]
fn a_test_on_a_boss_of_disputed_hp_gives_both_figures() {
    let doubt = |id| trust::fight(Boss::with_id(id).expect(id));
    assert_eq!(
        text(doubt("seren_normal")),
        "Another source says level 275. We use 208T HP. One source says 234.08T."
    );
    assert_eq!(doubt("lucid"), None);
}

#[test]
fn an_item_shows_its_own_doubt_and_a_weapon_one_about_its_attack() {
    let hero = Class::with_id("hero").unwrap();
    let custom = Class::of(&Inputs::default().with(&CLASS, CUSTOM_CLASS));
    for (name, kind, class, expected) in [
        ("CRA hat", Kind::Hat, hero, ""),
        (
            "Black Heart",
            Kind::Heart,
            hero,
            "Add its fixed lines yourself.",
        ),
        (
            "Challenger weapon",
            Kind::Weapon,
            hero,
            "One source only. Add its fixed lines yourself.",
        ),
        (
            "Genesis weapon",
            Kind::Weapon,
            hero,
            "Uses the attack of your class's usual weapon.",
        ),
        (
            "Challenger weapon",
            Kind::Weapon,
            custom,
            "We'll ask for its attack.",
        ),
    ] {
        assert_eq!(text(trust::item(name, kind, class)), expected, "{name}");
    }
}

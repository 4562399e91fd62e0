//! Creatures' families, classes, armour and health.

use super::damage::DamageType::{
    self, Arcane, Fire, Ice, Lightning, Nature, Slash, Strike, Thrust, Void,
};
use super::ids::LOST;
use super::menu::{Entry, entry, id};
use crate::formula::Expr;

/// Armour ratings are weighed against a gear score to this power.
pub const ARMOUR_EXPONENT: f64 = 1.2;

/// Extra damage taken from one type.
pub struct Weakness {
    pub to: DamageType,
    pub percent: f64,
}

const fn weak(to: DamageType, percent: f64) -> Weakness {
    Weakness { to, percent }
}

#[rustfmt::skip]
pub static FAMILIES: [Entry<&[Weakness]>; 6] = [
    entry(id("ancient"),     "Ancient",     &[weak(Strike, 20.0), weak(Lightning, 30.0), weak(Void, 15.0)]),
    entry(id("angry_earth"), "Angry Earth", &[weak(Slash, 20.0),  weak(Fire, 30.0)]),
    entry(id("corrupted"),   "Corrupted",   &[weak(Thrust, 20.0), weak(Arcane, 30.0),    weak(Nature, 15.0)]),
    entry(LOST,              "Lost",        &[weak(Strike, 10.0), weak(Ice, 15.0),       weak(Nature, 30.0)]),
    entry(id("beast"),       "Beast",       &[weak(Thrust, 20.0)]),
    entry(id("human"),       "Human",       &[weak(Slash, 15.0)]),
];

/// What each class multiplies base health by.
pub static CLASSES: [Entry<f64>; 5] = [
    entry(id("solo"), "Solo", 1.0),
    entry(id("elite"), "Elite", 3.0),
    entry(id("dungeon"), "Dungeon", 3.2),
    entry(id("dungeon_boss"), "Dungeon boss", 30.0),
    entry(id("boss"), "Boss", 40.0),
];

/// From level 1, ten levels a line.
#[rustfmt::skip]
const BASE_HEALTH: [u16; 80] = [
    337, 375, 412, 466, 520, 609, 698, 787, 876, 965,
    1056, 1146, 1237, 1328, 1418, 1509, 1600, 1690, 1781, 1872,
    1962, 2053, 2144, 2234, 2325, 2491, 2656, 2822, 2988, 3153,
    3319, 3485, 3650, 3816, 3982, 4237, 4492, 4747, 5002, 5257,
    5512, 5767, 6022, 6277, 6532, 6831, 7131, 7430, 7708, 7986,
    8548, 9111, 9674, 10236, 10799, 11361, 11924, 12486, 13049, 13611,
    14174, 14736, 15299, 15549, 15798, 16048, 16298, 16548, 16798, 17047,
    17985, 18923, 19861, 20799, 21737, 22047, 22358, 22668, 22979, 23290,
];

/// The rating that stops `mitigation` percent of a hit from gear of the creature's own level.
pub fn armour<'g>(level: Expr<'g>, mitigation: Expr<'g>) -> Expr<'g> {
    const GEAR_SCORE_A_LEVEL: f64 = 10.0;
    const LOWEST_GEAR_SCORE: f64 = 50.0;
    let gear_score = (GEAR_SCORE_A_LEVEL * level).max(LOWEST_GEAR_SCORE);
    let rating = gear_score.pow(ARMOUR_EXPONENT) * mitigation / (100.0 - mitigation);
    rating.display_floor().named("Creature armour")
}

pub fn health(level: Expr<'_>, class_factor: f64) -> Expr<'_> {
    let by_level: Vec<(f64, f64)> = (1..)
        .map(f64::from)
        .zip(BASE_HEALTH.map(f64::from))
        .collect();
    let base = level.steps(BASE_HEALTH[0].into(), &by_level);
    (base * class_factor).named("Creature health")
}

//! The stats that star force gives an item, and how many stars an item can have.

use super::slots::Kind;
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::gain::Stat;
use crate::games::table::{self, Table, table};
use serde::Deserialize;

static EARLY_STARS: Table<EarlyStar> = table!("maplestory/data/equipment/early_stars.csv");
static LATE_STARS: Table<LateStar> = table!("maplestory/data/equipment/late_stars.csv");
static LATE_STAR_LEVELS: Table<LateStarLevel> =
    table!("maplestory/data/equipment/late_star_levels.csv");
static STAR_LIMITS: Table<StarLimit> = table!("maplestory/data/equipment/star_limits.csv");

const FIRST_LATE_STAR: usize = 16;
/// Each early star gives a weapon 1 attack, and 1 more for every this much attack that it already has.
const ATTACK_PER_POINT: f64 = 50.0;

/// What one of the first 15 stars gives. It is the same at any item level.
#[derive(Deserialize)]
struct EarlyStar {
    star: usize,
    stat: f64,
    hp: f64,
    glove_attack: f64,
}

/// One of the later stars. Most of what it gives depends on the item's level, and is in [`LateStarLevel`].
#[derive(Deserialize)]
struct LateStar {
    star: usize,
    #[serde(deserialize_with = "table::flag")]
    gives_stat: bool,
    /// Added to the level's `armour_attack`.
    extra_armour_attack: f64,
}

/// What each late star gives an item from this level up to the next row's.
#[derive(Deserialize)]
struct LateStarLevel {
    from_level: f64,
    stat: f64,
    armour_attack: f64,
    /// It ends at the last star for which a source gives a figure.
    #[serde(deserialize_with = "table::list")]
    weapon_attack_from_star_16: Vec<f64>,
}

#[derive(Deserialize)]
struct StarLimit {
    from_level: f64,
    most_stars: usize,
}

/// The most stars that an item of this level can have.
pub fn most_stars(level: f64) -> usize {
    let reached = STAR_LIMITS
        .iter()
        .filter(|limit| level.max(0.0) >= limit.from_level);
    reached
        .map(|limit| limit.most_stars)
        .max()
        .unwrap_or_default()
}

/// The item levels at which what stars give changes.
pub fn star_levels() -> impl Iterator<Item = f64> {
    LATE_STAR_LEVELS.iter().map(|row| row.from_level)
}

pub struct StarredItem<'a> {
    pub kind: Kind,
    pub level: Option<f64>,
    pub stars: usize,
    pub class: &'a Class,
}

impl StarredItem<'_> {
    /// What all its stars add to a stat, or `None` if that is not known.
    ///
    /// `base` is how much of the stat the item has from its base and scrolls.
    pub fn gain(&self, stat: Stat, base: f64) -> Option<f64> {
        match stat {
            Stat::Base(Attribute::Hp) => Some(self.hp()),
            Stat::Base(attribute) if Attribute::FOUR.contains(&attribute) => {
                self.stat(attribute, base)
            }
            Stat::Base(attribute) if attribute == self.class.attack => self.attack(base),
            _ => Some(0.0),
        }
    }

    fn early_stars(&self) -> impl Iterator<Item = &'static EarlyStar> {
        EARLY_STARS.iter().filter(|row| row.star <= self.stars)
    }

    /// Adds up `gain` over its late stars. The sum is `None` if any term is, or if the table has no row for its level.
    fn sum_late_stars(
        &self,
        gain: impl Fn(&LateStarLevel, &LateStar) -> Option<f64>,
    ) -> Option<f64> {
        let is_reached =
            |row: &&LateStarLevel| self.level.is_some_and(|level| level >= row.from_level);
        let level = LATE_STAR_LEVELS.iter().rfind(is_reached);
        let stars = LATE_STARS.iter().filter(|row| row.star <= self.stars);
        stars
            .map(|star| gain(level?, star))
            .try_fold(0.0, |sum, gain| Some(sum + gain?))
    }

    fn hp(&self) -> f64 {
        use Kind::{Earrings, Eye, Face, Gloves, Heart, Shoes};
        if matches!(self.kind, Gloves | Shoes | Face | Eye | Earrings | Heart) {
            return 0.0;
        }
        self.early_stars().map(|star| star.hp).sum()
    }

    /// Early stars raise the stats of the item's class. Late stars also raise any other stat that the item has.
    fn stat(&self, attribute: Attribute, base: f64) -> Option<f64> {
        use Kind::{Belt, Earrings, Eye, Face, Heart, Pendant, Ring};
        let is_for_any_class = matches!(
            self.kind,
            Belt | Earrings | Eye | Face | Heart | Pendant | Ring
        );
        let is_class_stat = is_for_any_class || self.class.gear_stats().contains(&attribute);
        let early: f64 = if is_class_stat {
            self.early_stars().map(|star| star.stat).sum()
        } else {
            0.0
        };
        let is_raised_late = is_class_stat || base > 0.0;
        let late = self.sum_late_stars(|level, star| {
            Some(if is_raised_late && star.gives_stat {
                level.stat
            } else {
                0.0
            })
        })?;
        Some(early + late)
    }

    fn attack(&self, base: f64) -> Option<f64> {
        match self.kind {
            Kind::Weapon => self.weapon_attack(base),
            Kind::Badge => Some(0.0),
            Kind::Gloves => Some(
                self.early_stars()
                    .map(|star| star.glove_attack)
                    .sum::<f64>()
                    + self.late_armour_attack()?,
            ),
            _ => self.late_armour_attack(),
        }
    }

    fn weapon_attack(&self, base: f64) -> Option<f64> {
        let add_star = |attack: f64, _| attack + (attack / ATTACK_PER_POINT).floor() + 1.0;
        let early = self.early_stars().fold(base, add_star) - base;
        let late = self.sum_late_stars(|level, star| {
            level
                .weapon_attack_from_star_16
                .get(star.star - FIRST_LATE_STAR)
                .copied()
        })?;
        Some(early + late)
    }

    fn late_armour_attack(&self) -> Option<f64> {
        self.sum_late_stars(|level, star| Some(level.armour_attack + star.extra_armour_attack))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_have_each_star_once_and_their_levels_in_order() {
        let early: Vec<usize> = EARLY_STARS.iter().map(|row| row.star).collect();
        let late: Vec<usize> = LATE_STARS.iter().map(|row| row.star).collect();
        assert_eq!(early, Vec::from_iter(1..FIRST_LATE_STAR));
        assert_eq!(late, Vec::from_iter(FIRST_LATE_STAR..=most_stars(f64::MAX)));
        for pair in LATE_STAR_LEVELS.windows(2) {
            assert!(
                pair[0].from_level < pair[1].from_level,
                "late_star_levels.csv: from_{}",
                pair[1].from_level
            );
        }
    }

    #[test]
    fn the_most_stars_follow_the_level() {
        assert_eq!(
            [0.0, 94.0, 95.0, 110.0, 120.0, 137.0, 138.0].map(most_stars),
            [5, 5, 8, 10, 15, 20, 30]
        );
    }
}

//! The lines that cubes can roll, from the odds that Nexon Korea publishes for items of level 120 to 200.
//!
//! Items of other levels have the same odds, but some lines give other amounts.

use super::potential::{PotentialLayer, Tier};
use super::slots::Kind;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::table::{Table, table};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

static ENTRIES: Table<PoolLine> = table!("maplestory/data/equipment/pools.csv");

/// A group of cubes that roll from the same pools.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Family {
    Shop,
    Dropped,
    Bonus,
}

/// Item levels whose lines have the same amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LevelBand {
    To100,
    To110,
    Usual,
    /// From level 151 to 200, where GMS gives most percentages a point more and KMS does not.
    Raised,
    From201,
}

impl LevelBand {
    pub const HIGHEST_FROM: f64 = 201.0;
    /// The bands that an item of unknown level is likely to be in.
    const LIKELY: [Self; 3] = [Self::Usual, Self::Raised, Self::From201];

    /// `high_item_level` is the level from which the player's region gives the higher amounts.
    pub fn of(level: f64, high_item_level: f64) -> Self {
        match level {
            _ if level >= Self::HIGHEST_FROM => Self::From201,
            _ if level >= high_item_level => Self::Raised,
            ..=100.0 => Self::To100,
            ..=110.0 => Self::To110,
            _ => Self::Usual,
        }
    }
}

/// One line of one pool.
#[derive(Deserialize)]
pub struct PoolLine {
    family: Family,
    /// See [`Kind::pool`].
    pool: String,
    tier: Tier,
    #[serde(deserialize_with = "stat_by_id")]
    pub stat: Stat,
    /// Its chance is this weight divided by the sum of the weights of its family, pool and tier.
    pub weight: f64,
    // The amount in each `LevelBand`.
    value_to_100: f64,
    value_to_110: f64,
    value: f64,
    value_from_151_in_gms: f64,
    value_from_201: f64,
}

fn stat_by_id<'de, D: Deserializer<'de>>(cell: D) -> Result<Stat, D::Error> {
    let id = String::deserialize(cell)?;
    Stat::with_id(&id).ok_or_else(|| D::Error::custom(format!("no stat has the id “{id}”")))
}

impl PoolLine {
    pub fn line(&self, band: LevelBand) -> Gain {
        let value = match band {
            LevelBand::To100 => self.value_to_100,
            LevelBand::To110 => self.value_to_110,
            LevelBand::Usual => self.value,
            LevelBand::Raised => self.value_from_151_in_gms,
            LevelBand::From201 => self.value_from_201,
        };
        Gain::new(self.stat, value)
    }
}

pub fn entries(family: Family, kind: Kind, tier: Tier) -> impl Iterator<Item = &'static PoolLine> {
    let is_wanted = move |entry: &&PoolLine| {
        entry.family == family && entry.tier == tier && Some(entry.pool.as_str()) == kind.pool()
    };
    ENTRIES.iter().filter(is_wanted)
}

/// Everything that decides which lines can roll in one position of one item. `None` is what the player has not entered.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub kind: Kind,
    pub layer: PotentialLayer,
    pub tier: Option<Tier>,
    pub band: Option<LevelBand>,
    /// The first line is always of the item's own tier. The others may be of the tier below.
    pub is_first: bool,
}

impl Place {
    /// The tiers whose pools its line can come from, from the lowest.
    pub fn tiers(self) -> impl DoubleEndedIterator<Item = Tier> {
        let can_be_of = move |tier: &Tier| {
            self.tier
                .is_none_or(|own| *tier == own || (!self.is_first && *tier == own.below()))
        };
        Tier::ALL.into_iter().filter(can_be_of)
    }

    /// The lines that any cube can roll here from one tier's pool. `band` is used if the item's level is not known.
    pub fn pool(self, tier: Tier, band: LevelBand) -> impl Iterator<Item = Gain> {
        let families = match self.layer {
            PotentialLayer::Main => &[Family::Shop, Family::Dropped][..],
            PotentialLayer::Bonus => &[Family::Bonus],
        };
        let band = self.band.unwrap_or(band);
        families
            .iter()
            .flat_map(move |&family| entries(family, self.kind, tier))
            .map(move |entry| entry.line(band))
    }

    /// Every line that can roll here. A line may come more than once.
    fn lines(self) -> impl Iterator<Item = Gain> {
        let of_tier = move |tier| {
            LevelBand::LIKELY
                .into_iter()
                .flat_map(move |band| self.pool(tier, band))
        };
        self.tiers().flat_map(of_tier)
    }

    pub fn rolls(self, line: Gain) -> bool {
        self.lines().any(|own| own == line)
    }
}

/// The lines that can roll there and that this character could want, sorted by stat and then by falling amount.
pub fn wanted_lines(place: Place, wearer: Wearer) -> Vec<Gain> {
    let mut lines: Vec<Gain> = place.lines().collect();
    lines.retain(|line| line.stat.is_wanted_by(wearer));
    let attack = Stat::Percent(wearer.class.attack);
    let rank = |line: &Gain| {
        let is_main_or_attack = line.stat.is_main_of(wearer) || line.stat == attack;
        (!line.stat.is_percent(), !is_main_or_attack, line.stat)
    };
    lines.sort_by(|first, second| {
        rank(first)
            .cmp(&rank(second))
            .then(second.value.total_cmp(&first.value))
    });
    lines.dedup();
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::maplestory::equipment::slots::SLOTS;

    #[test]
    fn every_row_is_in_the_pool_of_some_slot_and_can_be_rolled() {
        for (line, entry) in (2..).zip(ENTRIES.iter()) {
            let is_used = SLOTS
                .iter()
                .any(|slot| slot.kind.pool() == Some(&entry.pool));
            assert!(is_used && entry.weight > 0.0, "pools.csv, line {line}");
        }
    }
}

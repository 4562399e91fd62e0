//! The lines that cubes can roll, from the odds that Nexon Korea publishes for items of level 120 and up.

use super::potential::{Layer, Tier};
use super::slots::Kind;
use crate::games::maplestory::gain::{Gain, Stat};
use crate::games::maplestory::wearer::Wearer;
use std::sync::LazyLock;

/// Cubes that share their pools.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Shop,
    Dropped,
    Bonus,
}

pub struct Entry {
    family: Family,
    pool: &'static str,
    tier: Tier,
    pub stat: Stat,
    value: f64,
    value_on_high_items: f64,
    pub weight: f64,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let rows = include_str!("pools.csv").lines().skip(1);
    rows.map(|row| Entry::read(row).expect("the table of pools is well formed"))
        .collect()
});

impl Entry {
    fn read(row: &'static str) -> Option<Self> {
        let [family, pool, tier, stat, value, high, weight] =
            row.split(',').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            family: match family {
                "shop" => Family::Shop,
                "dropped" => Family::Dropped,
                _ => Family::Bonus,
            },
            pool,
            tier: Tier::with_id(tier)?,
            stat: Stat::with_id(stat)?,
            value: value.parse().ok()?,
            value_on_high_items: high.parse().ok()?,
            weight: weight.parse().ok()?,
        })
    }

    pub fn line(&self, is_high: bool) -> Gain {
        Gain::new(
            self.stat,
            if is_high {
                self.value_on_high_items
            } else {
                self.value
            },
        )
    }
}

pub fn entries(family: Family, kind: Kind, tier: Tier) -> impl Iterator<Item = &'static Entry> {
    let is_wanted = move |entry: &&Entry| {
        entry.family == family && entry.tier == tier && Some(entry.pool) == kind.pool()
    };
    ENTRIES.iter().filter(is_wanted)
}

/// One line of one item, as far as the player has described it.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub kind: Kind,
    pub layer: Layer,
    pub tier: Option<Tier>,
    pub is_high: Option<bool>,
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

    /// What any cube rolls there from one tier's pool. `is_high` counts if the item's level is not known.
    pub fn pool(self, tier: Tier, is_high: bool) -> impl Iterator<Item = Gain> {
        let families = match self.layer {
            Layer::Main => &[Family::Shop, Family::Dropped][..],
            Layer::Bonus => &[Family::Bonus],
        };
        let is_high = self.is_high.unwrap_or(is_high);
        families
            .iter()
            .flat_map(move |&family| entries(family, self.kind, tier))
            .map(move |entry| entry.line(is_high))
    }

    /// With repeats.
    fn lines(self) -> impl Iterator<Item = Gain> {
        let of_tier = move |tier| self.pool(tier, false).chain(self.pool(tier, true));
        self.tiers().flat_map(of_tier)
    }

    pub fn rolls(self, line: Gain) -> bool {
        self.lines().any(|own| own == line)
    }
}

/// The lines that can be there and that this character could want, by stat and then from the greatest.
pub fn wanted_lines(place: Place, wearer: Wearer) -> Vec<Gain> {
    let mut lines: Vec<Gain> = place.lines().collect();
    lines.retain(|line| line.stat.is_wanted_by(wearer));
    let attack = Stat::Percent(wearer.class.attack);
    let rank = |line: &Gain| {
        let is_chief = line.stat.is_main_of(wearer) || line.stat == attack;
        (!line.stat.is_percent(), !is_chief, line.stat)
    };
    lines.sort_by(|first, second| {
        rank(first)
            .cmp(&rank(second))
            .then(second.value.total_cmp(&first.value))
    });
    lines.dedup();
    lines
}

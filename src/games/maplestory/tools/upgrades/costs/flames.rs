//! Every flame that an item can get, with its chance.

use crate::fault::Result;
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::attribute::Attribute::{All, Att, Hp, Matt};
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::table::{self, Table, table};
use crate::message::message;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use std::ops::Range;

/// The tables hold from this item level.
const LEAST_LEVEL: f64 = 90.0;
/// Lines are drawn evenly from this many, with no repeats.
const POSSIBLE_LINES: usize = 19;
pub const MOST_LINES: usize = 4;
/// Items of this level get a little less than the rule for lower ones would give.
pub const CAPPED_LEVEL: u32 = 250;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flame {
    #[default]
    #[serde(alias = "eternal", alias = "black")]
    Reset,
    Powerful,
    Abyssal,
}

#[derive(Deserialize)]
struct FlameRow {
    id: Flame,
    #[serde(deserialize_with = "table::list")]
    tier_chances_pct: Vec<f64>,
}

/// The chance that a flame has this many lines, on an item with and without flame advantage.
#[derive(Deserialize)]
struct LineCount {
    lines: usize,
    with_advantage_pct: f64,
    without_advantage_pct: f64,
}

static FLAMES: Table<FlameRow> = table!("maplestory/data/upgrades/flames.csv");
static LINE_COUNTS: Table<LineCount> = table!("maplestory/data/upgrades/flame_line_counts.csv");

impl Flame {
    /// The percent chance of each tier of a line, from the lowest.
    fn tier_chances(self) -> &'static [f64] {
        let row = FLAMES.iter().find(|row| row.id == self);
        &row.unwrap_or_else(|| panic!("flames.csv has no row for {self:?}"))
            .tier_chances_pct
    }
}

/// Refuses an item whose level is too low for the tables of odds.
pub fn check_item_level(level: f64) -> Result<()> {
    if level < LEAST_LEVEL {
        return Err(message!("maplestory-item-level-below-tables", least = LEAST_LEVEL).into());
    }
    Ok(())
}

/// One type of flame, used on one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flaming {
    pub flame: Flame,
    pub level: u32,
    pub is_advantaged: bool,
    /// A weapon's base attack, without stars and scrolls. `None` for any other item.
    pub weapon_attack: Option<u32>,
}

/// One possible sum of the measures of a flame's lines, and its chance. See [`Flaming::totals`].
#[derive(Clone, Copy)]
pub struct FlameTotal {
    pub sum: u128,
    pub chance: f64,
}

impl Flaming {
    fn lowest_tier(self) -> u32 {
        if self.is_advantaged { 3 } else { 1 }
    }

    pub fn tiers(self) -> Range<u32> {
        self.lowest_tier()..self.lowest_tier() + self.flame.tier_chances().len() as u32
    }

    /// The attack that a line of this tier gives. The game rounds up, so this uses integers to avoid rounding errors.
    pub fn attack_at(self, tier: u32) -> u32 {
        let Some(base_attack) = self.weapon_attack else {
            return tier;
        };
        let steps = tier - self.lowest_tier();
        let scaled = u64::from(base_attack * (self.level / 40 + 1) * tier) * 11_u64.pow(steps);
        scaled.div_ceil(100 * 10_u64.pow(steps)) as u32
    }

    /// What each line that can add damage gives at this tier.
    pub fn lines_at(self, tier: u32) -> Vec<Vec<Gain>> {
        let is_capped = self.level >= CAPPED_LEVEL;
        let single = tier * if is_capped { 12 } else { self.level / 20 + 1 };
        let paired = tier * (self.level / 40 + 1);
        let hp = tier
            * if is_capped {
                700
            } else {
                30 * (self.level / 10)
            };
        let gain = |stat, value: u32| Gain::new(stat, value.into());
        let mut lines = vec![
            vec![gain(Stat::Base(Hp), hp)],
            vec![gain(Stat::Percent(All), tier)],
            vec![gain(Stat::Base(Att), self.attack_at(tier))],
            vec![gain(Stat::Base(Matt), self.attack_at(tier))],
        ];
        if self.weapon_attack.is_some() {
            lines.extend([
                vec![gain(Stat::Boss, 2 * tier)],
                vec![gain(Stat::Damage, tier)],
            ]);
        }
        for (at, first) in Attribute::FOUR.into_iter().enumerate() {
            lines.push(vec![gain(Stat::Base(first), single)]);
            let pair = |&second| {
                vec![
                    gain(Stat::Base(first), paired),
                    gain(Stat::Base(second), paired),
                ]
            };
            lines.extend(Attribute::FOUR[at + 1..].iter().map(pair));
        }
        lines
    }

    /// The most of a stat that one flame can give.
    pub fn most(self, stat: Stat) -> f64 {
        let highest_tier = self.tiers().end - 1;
        // No stat is on more than four lines, so one flame can have all of them.
        gain::total(&self.lines_at(highest_tier).concat(), stat)
    }

    /// The distribution of the sum of `measure` over the stats that a flame gives. A sum may be listed more than once.
    ///
    /// This is dynamic programming over the lines whose measure is not zero: for each count of such lines, it keeps the
    /// weight of every sum. The remaining lines only decide in how many ways each count can be filled up to a whole flame.
    pub fn totals(self, measure: impl Fn(Gain) -> u128) -> Vec<FlameTotal> {
        let tiers = (self.lowest_tier()..)
            .zip(self.flame.tier_chances().iter().copied())
            .filter(|(_, percent)| *percent > 0.0);
        let mut lines: Vec<Vec<FlameTotal>> = Vec::new();
        for (tier, percent) in tiers {
            let at_tier = self.lines_at(tier);
            lines.resize(at_tier.len(), Vec::new());
            for (line, gains) in lines.iter_mut().zip(at_tier) {
                line.push(FlameTotal {
                    sum: gains.into_iter().map(&measure).sum(),
                    chance: percent / 100.0,
                });
            }
        }
        lines.retain(|tiers| tiers.iter().any(|tier| tier.sum > 0));

        let mut by_count: [FxHashMap<u128, f64>; MOST_LINES + 1] = Default::default();
        by_count[0].insert(0, 1.0);
        for tiers in &lines {
            for count in (0..MOST_LINES).rev() {
                let (fewer, more) = by_count.split_at_mut(count + 1);
                for (sum, weight) in &fewer[count] {
                    for tier in tiers {
                        *more[0].entry(sum + tier.sum).or_default() += weight * tier.chance;
                    }
                }
            }
        }
        let mut totals = Vec::new();
        for (count, weights) in by_count.into_iter().enumerate() {
            let share = self.chance_of_lines(count, POSSIBLE_LINES - lines.len());
            totals.extend(weights.into_iter().map(|(sum, weight)| FlameTotal {
                sum,
                chance: weight * share,
            }));
        }
        totals.retain(|total| total.chance > 0.0);
        totals
    }

    /// The chance that a flame has a particular set of `count` lines, and that all its other lines are among `irrelevant` ones.
    fn chance_of_lines(self, count: usize, irrelevant: usize) -> f64 {
        let chance = |row: &LineCount| {
            let percent = if self.is_advantaged {
                row.with_advantage_pct
            } else {
                row.without_advantage_pct
            };
            percent / 100.0 * binomial(irrelevant, row.lines - count)
                / binomial(POSSIBLE_LINES, row.lines)
        };
        LINE_COUNTS
            .iter()
            .filter(|row| row.lines >= count)
            .map(chance)
            .sum()
    }
}

fn binomial(from: usize, chosen: usize) -> f64 {
    (0..chosen)
        .map(|at| from.saturating_sub(at) as f64 / (at + 1) as f64)
        .product()
}

//! The cubes and flames that it takes until a new item's lines and flame are as good as the worn one's.

use super::replacement::Replacement;
use crate::analysis::chance::{GainDistribution, RandomCost, Stage, Stages};
use crate::fault::Result;
use crate::formula::noise::TIE;
use crate::games::maplestory::equipment::columns::{Guess, Part};
use crate::games::maplestory::equipment::{
    Equip, LINES_PER_ITEM, Potential, PotentialLayer, Tier, samples,
};
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::gain::{self, Gain, Stat};
use crate::games::maplestory::tools::upgrades::costs::cubes::Cubing;
use crate::games::maplestory::tools::upgrades::costs::targets::{Condition, CubeTarget};
use crate::games::maplestory::tools::upgrades::cube_types::Cube;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use strum::IntoEnumIterator;

/// Nobody rolls for a result that is rarer than these. The new item then settles for less, and its gain counts that.
const LEAST_CUBE_CHANCE: f64 = 1.0 / 2000.0;
const LEAST_FLAME_CHANCE: f64 = 1.0 / 500.0;
/// A transfer hammer cuts a potential to this tier.
const HAMMERED_TIER: Tier = Tier::Epic;

/// A new item once it has been cubed and flamed, still without stars.
pub struct RolledItem {
    pub item: Equip,
    pub cubes: Vec<RandomCost>,
    pub flames: Option<RandomCost>,
    /// Whether it needs cubes that have no price, which `cubes` then leaves out.
    pub lacks_cube_price: bool,
    /// Whether its lines or flame are worse than the worn one's, because equal ones are too rare.
    pub settles: bool,
}

/// One way to cube a potential.
struct CubingRun {
    cost: RandomCost,
    /// The worst result that is kept, with its gain, if that is below the worn lines.
    settled: Option<(f64, Potential)>,
}

impl CubingRun {
    /// Lower is better: first the loss against the worn lines, and then the cost.
    fn sort_key(&self) -> [f64; 2] {
        [
            self.settled.map_or(0.0, |(gain, _)| -gain),
            self.cost.mean(),
        ]
    }
}

/// The chance of a result that gains at least `least_gain` percent. A tie counts.
fn chance_of(results: &GainDistribution, least_gain: f64) -> f64 {
    let pairs = results.gains.iter().zip(&results.chances);
    let kept = pairs.filter(|(gain, _)| **gain >= least_gain - 100.0 * TIE);
    kept.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
}

/// The best result that is reached with `least_chance`, or `None` if one as good as the present one is that likely.
fn result_to_settle_for(results: &GainDistribution, least_chance: f64) -> Option<usize> {
    if chance_of(results, 0.0) >= least_chance {
        return None;
    }
    let mut best_first = Vec::from_iter(0..results.gains.len());
    best_first.sort_by(|&first, &second| results.gains[second].total_cmp(&results.gains[first]));
    let mut chance = 0.0;
    best_first.into_iter().find(|&result| {
        chance += results.chances[result];
        chance >= least_chance
    })
}

impl Replacement {
    pub(super) fn rolled(&self, planner: &Planner) -> Result<RolledItem> {
        let mut rolled = RolledItem {
            item: self.item.clone(),
            cubes: Vec::new(),
            flames: None,
            lacks_cube_price: false,
            settles: false,
        };
        for layer in PotentialLayer::BOTH {
            self.cube(planner, layer, &mut rolled)?;
        }
        self.flame(planner, &mut rolled)?;
        // These stand for whatever the player will really roll.
        for guess in [Guess::Potential, Guess::BonusPotential, Guess::Flame] {
            samples::mark(&mut rolled.item.cells, guess);
        }
        Ok(rolled)
    }

    /// Adds the cheapest cubes that bring one potential to the worn one's tier, with lines as good.
    fn cube(
        &self,
        planner: &Planner,
        layer: PotentialLayer,
        rolled: &mut RolledItem,
    ) -> Result<()> {
        let (Some(tier), Some(level)) = (self.worn.potential(layer).tier, self.item.level()) else {
            return Ok(());
        };
        let is_hammered = self.hammered_stars(planner.wearer).is_some();
        if !self.item.takes_cubes(planner.wearer) || is_hammered && tier <= HAMMERED_TIER {
            return Ok(());
        }
        let is_usable = |cube: &Cube| {
            cube.layer() == layer
                && cube.top_tier() >= tier
                && cube.price(&planner.market, level, tier).is_some()
        };
        let mut runs = Vec::new();
        for cube in Cube::iter().filter(is_usable) {
            let cubing = Cubing {
                cube,
                kind: self.slot().kind,
                level,
                tier: if is_hammered {
                    HAMMERED_TIER
                } else {
                    Tier::Rare
                },
                failures: 0,
            };
            runs.push(match self.item.keeps_utility_lines(layer) {
                true => self.run_to_same_lines(planner, cubing)?,
                false => self.run_to_equal_gain(planner, cubing, tier)?,
            });
        }
        runs.retain(|run| run.cost.mean().is_finite());
        let better = |best: CubingRun, next: CubingRun| match next.sort_key() < best.sort_key() {
            true => next,
            false => best,
        };
        let Some(best) = runs.into_iter().reduce(better) else {
            rolled.lacks_cube_price = true;
            return Ok(());
        };
        if let Some((_, potential)) = best.settled {
            potential.write(&mut rolled.item.cells, layer);
            rolled.settles = true;
        }
        rolled.cubes.push(best.cost);
        Ok(())
    }

    /// Keeps any lines of `tier` or above that deal as much damage as the worn ones.
    fn run_to_equal_gain(
        &self,
        planner: &Planner,
        cubing: Cubing,
        tier: Tier,
    ) -> Result<CubingRun> {
        let by_tier = planner.cube_results(&self.item, Cubing { tier, ..cubing })?;
        let settled = by_tier.last().and_then(|top| {
            let result = result_to_settle_for(&top.distribution, LEAST_CUBE_CHANCE)?;
            Some((top.distribution.gains[result], top.potential(result)))
        });
        let least_gain = settled.map_or(0.0, |(gain, _)| gain);
        let mut keep_chances = vec![0.0; cubing.tiers().len() - by_tier.len()];
        keep_chances.extend(
            by_tier
                .iter()
                .map(|results| chance_of(&results.distribution, least_gain)),
        );
        Ok(CubingRun {
            cost: RandomCost::Tries(cubing.stages(&planner.market, &keep_chances)?),
            settled,
        })
    }

    /// Cooldown, drop and meso lines have no value in damage, so this asks for at least as much of each stat.
    fn run_to_same_lines(&self, planner: &Planner, cubing: Cubing) -> Result<CubingRun> {
        let lines = Vec::from_iter(self.item.potential(cubing.cube.layer()).gains());
        let condition = |&Gain { stat, .. }: &Gain| {
            let mut stats = vec![stat];
            if matches!(stat, Stat::Percent(attribute) if Attribute::FOUR.contains(&attribute)) {
                stats.push(Stat::Percent(Attribute::All));
            }
            Condition {
                sum: stats.iter().map(|&stat| gain::total(&lines, stat)).sum(),
                stats,
                lines: 0.0,
            }
        };
        let wanted = lines
            .iter()
            .filter(|line| line.stat.is_wanted_by(planner.wearer));
        let target = CubeTarget {
            cubing,
            conditions: wanted.map(condition).collect(),
            climbs: true,
            boss_ied_limit: LINES_PER_ITEM,
        };
        Ok(CubingRun {
            cost: RandomCost::Tries(target.stages(&planner.market)?),
            settled: None,
        })
    }

    fn flame(&self, planner: &Planner, rolled: &mut RolledItem) -> Result<()> {
        let is_useful = |gain: &Gain| gain.value > 0.0 && gain.stat.is_useful_to(planner.wearer);
        if !self.item.takes_flames() || !self.item.flame().iter().any(is_useful) {
            return Ok(());
        }
        let results = planner.flame_results(&self.item)?;
        let mut least_gain = 0.0;
        if let Some(result) = result_to_settle_for(&results.distribution, LEAST_FLAME_CHANCE) {
            least_gain = results.distribution.gains[result];
            let flame = results.flame(result);
            for own in Part::Flame.stats() {
                let value = gain::total(&flame, own.stat);
                let cell = (value > 0.0).then(|| value.into());
                rolled.item.cells.put(&Part::Flame.column(own), cell);
            }
            rolled.settles = true;
        }
        let chance = chance_of(&results.distribution, least_gain);
        let stage = Stage::last(planner.market.flame_price(), chance);
        rolled.flames = Some(RandomCost::Tries(Stages(vec![stage])));
        Ok(())
    }
}

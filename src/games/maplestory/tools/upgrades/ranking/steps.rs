//! Every next step for a character, best first by gain per meso.

use super::parts::{ItemPart, Omission, StarGoals};
use super::planner::{CubeResults, Planner};
use super::purchase::{Purchase, PurchaseResult};
use crate::analysis::chance::{RandomCost, Stage, Stages};
use crate::analysis::gain_from;
use crate::fault::{Fault, Result};
use crate::games::maplestory::equipment::{Equip, PotentialLayer};
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::upgrades::costs::cubes::Cubing;
use crate::games::maplestory::tools::upgrades::costs::symbols::AreaSymbol;
use crate::message::message;
use crate::model::{Amount, Source};

/// A gain below this, in percent, is rounding error.
pub const NO_GAIN: f64 = 1e-9;

pub struct UpgradeStep {
    pub purchase: Purchase,
    /// The mean gain, in percent.
    pub gain: f64,
    /// The mean cost, in meso.
    pub cost: f64,
    /// The mean number of spare items used up.
    pub spares: f64,
    /// The days of quests that it takes to collect the symbols.
    pub days: f64,
    pub random_cost: RandomCost,
    /// The result whose gain is nearest to the mean.
    pub typical: PurchaseResult,
}

impl UpgradeStep {
    fn new(
        purchase: Purchase,
        gain: f64,
        cost: f64,
        random_cost: RandomCost,
        typical: PurchaseResult,
    ) -> Self {
        Self {
            purchase,
            gain,
            cost,
            spares: 0.0,
            days: 0.0,
            random_cost,
            typical,
        }
    }
}

/// The reason for leaving out stars that can destroy an item. The report also gives a warning for it.
pub fn missing_spare_price() -> Fault {
    message!("maplestory-omitted-no-spare-price").into()
}

pub struct Ranking {
    pub steps: Vec<UpgradeStep>,
    /// Items that are not described at all come first.
    pub omissions: Vec<Omission>,
}

/// The mean gain and cost of cubing until a result gains at least some amount.
pub struct RollingEstimate {
    pub stages: Stages,
    pub gain: f64,
    pub cost: f64,
    /// For each tier, the chance of ending in it.
    pub ends: Vec<f64>,
    /// The index of the tier that the cubing most often ends in, counted from the item's present tier.
    likeliest_tier: usize,
}

impl Planner<'_> {
    pub fn ranking(&self) -> Ranking {
        let (steps, omissions) = self.for_each_part(|item, part| match part {
            ItemPart::Potential(layer) => self.cube_steps(item, layer),
            ItemPart::Stars => self.star_steps(item),
            ItemPart::Flame => Ok(vec![self.flame_step(item)?]),
        });
        let mut ranking = Ranking { steps, omissions };
        ranking
            .steps
            .extend(AreaSymbol::all().flat_map(|area| self.symbol_steps(area)));
        ranking.steps.retain(|step| step.gain > NO_GAIN);
        ranking.steps.sort_by(|first, second| {
            (second.gain / second.cost).total_cmp(&(first.gain / first.cost))
        });
        ranking
    }

    /// What a step's typical result does to the player's totals.
    pub fn typical_change(&self, step: &UpgradeStep) -> Vec<Amount> {
        let swap = step
            .purchase
            .swap(&self.model.inputs, &step.typical)
            .unwrap_or_default();
        net(self.model, &swap.off, &swap.on).into()
    }

    pub fn gain_of(&self, sources: &[Source]) -> f64 {
        gain_from(self.model, sources).unwrap_or(0.0)
    }

    /// `None` if no result is ever good enough. With `climbs`, no result is kept below the cube's highest tier.
    pub fn rolling(
        &self,
        cubing: Cubing,
        results: &[CubeResults],
        climbs: bool,
        least_gain: f64,
    ) -> Result<Option<RollingEstimate>> {
        let mut kept_by_tier: Vec<_> = results
            .iter()
            .map(|at_tier| at_tier.distribution.keeping(least_gain))
            .collect();
        if climbs {
            kept_by_tier[..results.len() - 1].fill(Default::default());
        }
        let stages = cubing.stages(
            &self.market,
            &Vec::from_iter(kept_by_tier.iter().map(|kept| kept.chance)),
        )?;
        Ok(stages.means().map(|means| RollingEstimate {
            gain: means
                .ends
                .iter()
                .zip(&kept_by_tier)
                .map(|(chance, kept)| chance * kept.mean_gain)
                .sum(),
            cost: means.cost,
            likeliest_tier: (0..results.len())
                .max_by(|&first, &second| means.ends[first].total_cmp(&means.ends[second]))
                .unwrap_or(0),
            ends: means.ends,
            stages,
        }))
    }

    fn cube_steps(&self, item: &Equip, layer: PotentialLayer) -> Result<Vec<UpgradeStep>> {
        let mut steps = Vec::new();
        for cube in self.usable_cubes(item, layer)? {
            let cubing = self.cubing(item, cube)?;
            let results = self.cube_results(item, cubing)?;
            for climbs in [false, true].into_iter().take(results.len()) {
                let Some(rolling) = self.rolling(cubing, &results, climbs, 0.0)? else {
                    continue;
                };
                let end = &results[rolling.likeliest_tier];
                let Some(typical) = end.distribution.nearest(rolling.gain) else {
                    continue;
                };
                let purchase = Purchase::Cubes {
                    slot: item.slot.id.clone(),
                    cube,
                    climbs,
                };
                let typical = PurchaseResult::Lines(end.potential(typical));
                steps.push(UpgradeStep::new(
                    purchase,
                    rolling.gain,
                    rolling.cost,
                    RandomCost::Tries(rolling.stages),
                    typical,
                ));
            }
        }
        if steps.is_empty() {
            Err(message!("maplestory-omitted-cannot-improve").into())
        } else {
            Ok(steps)
        }
    }

    fn star_steps(&self, item: &Equip) -> Result<Vec<UpgradeStep>> {
        let StarGoals { start, goals } = self.star_goals_of(item)?;
        let forcing = self.star_forcing(item)?;
        let methods = forcing.preferred_methods();
        let mut steps = Vec::new();
        for (to, sources) in goals {
            let chain = forcing.chain(start, to, &methods)?;
            let spares = chain.mean(|transition| transition.losses);
            if spares > 0.0 && forcing.spare_price.is_none() {
                return if steps.is_empty() {
                    Err(missing_spare_price())
                } else {
                    Ok(steps)
                };
            }
            let cost = chain.mean(|transition| transition.cost);
            let purchase = Purchase::Stars {
                slot: item.slot.id.clone(),
                to,
            };
            let gain = self.gain_of(&sources);
            steps.push(UpgradeStep {
                spares,
                ..UpgradeStep::new(
                    purchase,
                    gain,
                    cost,
                    RandomCost::Chain(chain),
                    PurchaseResult::Level(to),
                )
            });
        }
        Ok(steps)
    }

    fn flame_step(&self, item: &Equip) -> Result<UpgradeStep> {
        let flames = self.flame_results(item)?;
        let kept = flames.distribution.keeping(0.0);
        let typical = flames
            .distribution
            .nearest(kept.mean_gain)
            .ok_or(message!("maplestory-omitted-cannot-improve"))?;
        let price = self.market.flame_price();
        let random_cost = RandomCost::Tries(Stages(vec![Stage::last(price, kept.chance)]));
        let purchase = Purchase::Flames {
            slot: item.slot.id.clone(),
        };
        Ok(UpgradeStep::new(
            purchase,
            kept.mean_gain,
            price / kept.chance,
            random_cost,
            PurchaseResult::Flame(flames.flame(typical)),
        ))
    }

    /// Steps to the next level, and to each higher level whose force crosses one of the target's force thresholds.
    fn symbol_steps(&self, area: AreaSymbol) -> Vec<UpgradeStep> {
        let start = self.model.value(&area.field()) as usize;
        let mut steps = Vec::new();
        let mut gain_from_force = 0.0;
        for to in start + 1..=area.highest_level() {
            let Ok(cost) = area.cost(&self.market, start, to) else {
                break;
            };
            let purchase = Purchase::Symbol { area, to };
            let mut step = UpgradeStep::new(
                purchase,
                0.0,
                cost.meso as f64,
                RandomCost::Certain(cost.meso as f64),
                PurchaseResult::Level(to),
            );
            let mut change = self.typical_change(&step);
            let gain =
                |change: &[Amount]| self.gain_of(&self.model.sources(change).unwrap_or_default());
            step.gain = gain(&change);
            step.days =
                area.quest_days(cost.symbols as f64 - self.model.value(&area.saved_field()));
            change.retain(|amount| amount.field == area.force());
            let crosses_threshold = gain(&change) > gain_from_force + NO_GAIN;
            gain_from_force = gain(&change);
            if to == start + 1 || crosses_threshold {
                steps.push(step);
            }
        }
        steps
    }
}

//! Every next step for a character, best first by gain per meso.

use super::planner::{CubeResults, Planner};
use super::purchase::{Purchase, PurchaseResult};
use crate::analysis::chance::{MarkovChain, Stage, Stages};
use crate::analysis::gain_from;
use crate::fault::{Fault, Result};
use crate::games::maplestory::equipment::columns::{self, Part};
use crate::games::maplestory::equipment::{Equip, Kind, PotentialLayer, Slot, Tier};
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::swap::outfit;
use crate::games::maplestory::tools::upgrades::costs::cubes::Cubing;
use crate::games::maplestory::tools::upgrades::costs::star_force::StarForcing;
use crate::games::maplestory::tools::upgrades::costs::symbols::AreaSymbol;
use crate::games::maplestory::tools::upgrades::cube_types::Cube;
use crate::message::message;
use crate::model::{Amount, Source};
use strum::{IntoEnumIterator, IntoStaticStr};

/// Zero's weapons are priced as items of this level at most.
const ZERO_WEAPON_LEVEL: f64 = 150.0;
/// A gain below this, in percent, is rounding error.
const NO_GAIN: f64 = 1e-9;

/// The random process that a step's cost follows.
pub enum CostModel {
    Rolls(Stages),
    Stars(MarkovChain),
    Certain,
}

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
    pub cost_model: CostModel,
    /// The result whose gain is nearest to the mean.
    pub typical: PurchaseResult,
}

impl UpgradeStep {
    fn new(
        purchase: Purchase,
        gain: f64,
        cost: f64,
        cost_model: CostModel,
        typical: PurchaseResult,
    ) -> Self {
        Self {
            purchase,
            gain,
            cost,
            spares: 0.0,
            days: 0.0,
            cost_model,
            typical,
        }
    }

    /// The cost at each of these quantiles. `None` if only the mean can be computed.
    pub fn costs_at(&self, chances: &[f64]) -> Option<Vec<f64>> {
        match &self.cost_model {
            CostModel::Rolls(stages) => stages.costs_at(chances),
            CostModel::Stars(chain) => chain.costs_at(chances),
            CostModel::Certain => Some(vec![self.cost; chances.len()]),
        }
    }
}

/// Which of an item's upgrades an [`Omission`] is about.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum OmissionScope {
    WholeItem,
    Cubes,
    BonusCubes,
    Stars,
    Flames,
}

/// Upgrades that were left out of the ranking, and why.
pub struct Omission {
    pub slot: &'static Slot,
    pub scope: OmissionScope,
    pub reason: Fault,
}

/// The reason for leaving out stars that can destroy an item. The report also gives a warning for it.
pub fn missing_spare_price() -> Fault {
    message!("maplestory-omitted-no-spare-price").into()
}

#[derive(Default)]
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
    /// The index of the tier that the cubing most often ends in, counted from the item's present tier.
    likeliest_tier: usize,
}

impl Planner<'_> {
    pub fn ranking(&self) -> Ranking {
        let mut ranking = Ranking::default();
        let mut undescribed = Vec::new();
        for item in outfit(&self.model.inputs, None) {
            let mut add = |scope, steps: Result<Vec<UpgradeStep>>| match steps {
                Ok(steps) => ranking.steps.extend(steps),
                Err(reason) => ranking.omissions.push(Omission {
                    slot: item.slot,
                    scope,
                    reason,
                }),
            };
            let has_cubes = item.takes_cubes(self.wearer);
            if item.cells.is_empty() {
                let has_steps =
                    item.slot.kind != Kind::Unplaced && (has_cubes || item.takes_flames());
                undescribed.extend(has_steps.then(|| Omission {
                    slot: item.slot,
                    scope: OmissionScope::WholeItem,
                    reason: message!("maplestory-omitted-not-described").into(),
                }));
            } else if item.is_second_sword(self.wearer) {
                add(
                    OmissionScope::WholeItem,
                    Err(message!("maplestory-omitted-second-sword").into()),
                );
            } else if item.is_locked() {
                add(
                    OmissionScope::WholeItem,
                    Err(message!("maplestory-omitted-locked").into()),
                );
            } else {
                if has_cubes {
                    add(
                        OmissionScope::Cubes,
                        self.cube_steps(&item, PotentialLayer::Main),
                    );
                    add(
                        OmissionScope::BonusCubes,
                        self.cube_steps(&item, PotentialLayer::Bonus),
                    );
                }
                // Most secondaries take no stars, so the player is not asked for those.
                let is_starless_secondary =
                    item.slot.kind == Kind::Secondary && item.stars().is_none();
                if item.takes_stars(self.wearer) && !is_starless_secondary {
                    add(OmissionScope::Stars, self.star_steps(&item));
                }
                if item.takes_flames() {
                    add(
                        OmissionScope::Flames,
                        self.flame_step(&item).map(|step| vec![step]),
                    );
                }
            }
        }
        ranking.omissions.splice(..0, undescribed);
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
            stages,
        }))
    }

    fn cube_steps(&self, item: &Equip, layer: PotentialLayer) -> Result<Vec<UpgradeStep>> {
        let is_sold = |cube: &Cube| {
            cube.layer() == layer && cube.price(&self.market, 0.0, Tier::Rare).is_some()
        };
        let cubes: Vec<Cube> = Cube::iter().filter(is_sold).collect();
        let potential = item.potential(layer);
        match (layer, potential.tier, cubes.is_empty()) {
            // A Heroic world has no bonus potential.
            (PotentialLayer::Bonus, None, true) => return Ok(Vec::new()),
            (PotentialLayer::Bonus, None, false) => {
                return Err(message!("maplestory-omitted-no-bonus-tier").into());
            }
            (PotentialLayer::Bonus, _, true) => return Err(Cube::Bonus.missing_price()),
            (PotentialLayer::Main, _, true) => return Err(Cube::Black.missing_price()),
            (_, Some(_), _) if potential.is_blank() => {
                return Err(message!("maplestory-omitted-no-lines").into());
            }
            _ if potential.has_unknown_line() => {
                return Err(message!("maplestory-omitted-unknown-line").into());
            }
            _ if item.keeps_utility_lines(layer) => {
                return Err(message!("maplestory-omitted-utility-lines").into());
            }
            _ => {}
        }
        let mut steps = Vec::new();
        for cube in cubes
            .into_iter()
            .filter(|cube| potential.tier <= Some(cube.top_tier()))
        {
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
                    CostModel::Rolls(rolling.stages),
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

    pub fn star_forcing(&self, item: &Equip) -> Result<StarForcing<'_>> {
        let level = item
            .level()
            .ok_or(message!("maplestory-omitted-no-level"))?;
        let is_zeros_weapon = item.slot.kind == Kind::Weapon && self.wearer.class.job() == "zero";
        Ok(StarForcing {
            market: &self.market,
            level: if is_zeros_weapon {
                level.min(ZERO_WEAPON_LEVEL)
            } else {
                level
            },
            spare_price: item
                .cells
                .number(&columns::SPARE_PRICE)
                .or(self.market.spare_price()),
        })
    }

    fn star_steps(&self, item: &Equip) -> Result<Vec<UpgradeStep>> {
        /// Up to this star, what a weapon gains depends on its base attack.
        const LAST_PROPORTIONAL_STAR: usize = 15;
        if item.has_special_stars() {
            return Err(message!("maplestory-omitted-fixed-stars").into());
        }
        let start = item
            .stars()
            .ok_or(message!("maplestory-omitted-no-stars"))?;
        if start < LAST_PROPORTIONAL_STAR {
            self.weapon_attack(item)?;
        }
        let forcing = self.star_forcing(item)?;
        let most = item
            .star_limit()
            .ok_or(message!("maplestory-omitted-no-level"))?;
        let methods = forcing.preferred_methods();
        let present = item
            .star_gains(start, self.wearer)
            .ok_or(message!("maplestory-omitted-unknown-star-gains"))?;
        let mut steps = Vec::new();
        for to in start + 1..=most {
            let Some(mut gains) = item.star_gains(to, self.wearer) else {
                break;
            };
            gains
                .iter_mut()
                .zip(&present)
                .for_each(|(gain, present)| gain.value -= present.value);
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
            let gain = self.gain_of(&self.sources(gains)?);
            steps.push(UpgradeStep {
                spares,
                ..UpgradeStep::new(
                    purchase,
                    gain,
                    cost,
                    CostModel::Stars(chain),
                    PurchaseResult::Level(to),
                )
            });
        }
        Ok(steps)
    }

    fn flame_step(&self, item: &Equip) -> Result<UpgradeStep> {
        if !item.has(Part::Flame) {
            return Err(message!("maplestory-omitted-no-flame").into());
        }
        let flames = self.flame_results(item)?;
        let kept = flames.distribution.keeping(0.0);
        let typical = flames
            .distribution
            .nearest(kept.mean_gain)
            .ok_or(message!("maplestory-omitted-cannot-improve"))?;
        let price = self.market.flame_price();
        let cost_model = CostModel::Rolls(Stages(vec![Stage::last(price, kept.chance)]));
        let purchase = Purchase::Flames {
            slot: item.slot.id.clone(),
        };
        Ok(UpgradeStep::new(
            purchase,
            kept.mean_gain,
            price / kept.chance,
            cost_model,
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
                CostModel::Certain,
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

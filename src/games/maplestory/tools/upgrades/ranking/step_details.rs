//! The details that are shown when a player opens one step of the ranking.

use super::planner::{CubeResults, Planner};
use super::purchase::Purchase;
use super::steps::UpgradeStep;
use crate::analysis::chance::{CostDistribution, RandomCost};
use crate::fault::Result;
use crate::games::maplestory::equipment::Equip;
use crate::games::maplestory::tools::upgrades::cube_types::Cube;
use crate::games::maplestory::tools::upgrades::details::{CostDetails, DetailTable, meso, percent};
use crate::message::{Message, ToMessage, message};

fn gain(percent: f64) -> Message {
    Message::gain(Some(percent))
}

impl Planner<'_> {
    /// `steps` are all the steps of the ranking.
    pub fn details(&self, step: &UpgradeStep, steps: &[UpgradeStep]) -> Result<CostDetails> {
        let mut details = CostDetails::of_cost(
            step.cost,
            CostDistribution::new(|chances| step.random_cost.costs_at(chances)),
        );
        let item = step
            .purchase
            .slot()
            .map(|slot| Equip::worn(&self.model.inputs, slot));
        match (&step.purchase, &step.random_cost, item) {
            (&Purchase::Cubes { cube, climbs, .. }, _, Some(item)) => {
                self.add_cubes(&mut details, &item, cube, climbs)?
            }
            (Purchase::Flames { .. }, _, Some(item)) => self.add_flames(&mut details, &item)?,
            (&Purchase::Stars { to, .. }, RandomCost::Chain(chain), Some(item)) => {
                let forcing = self.star_forcing(&item)?;
                details.tables.push(goal_table(step, steps));
                details.add_stars(forcing, chain, to, &forcing.preferred_methods());
            }
            _ => {
                details.distribution = None;
                details.remarks = vec![match step.days as usize {
                    0 => message!("maplestory-details-symbols-saved"),
                    days => message!("maplestory-details-symbols-lacking", days),
                }];
                details.tables.push(goal_table(step, steps));
            }
        }
        Ok(details)
    }

    fn add_cubes(
        &self,
        details: &mut CostDetails,
        item: &Equip,
        cube: Cube,
        climbs: bool,
    ) -> Result<()> {
        let cubing = self.cubing(item, cube)?;
        let results = self.cube_results(item, cubing)?;
        let top = results.len() - 1;
        let higher_targets = results[top].distribution.targets().into_iter().skip(1);
        let mut rows = Vec::new();
        for least_gain in [0.0].into_iter().chain(higher_targets) {
            let target = if least_gain == 0.0 {
                message!("maplestory-details-any-gain")
            } else {
                gain(least_gain)
            };
            let estimate = self.rolling(cubing, &results, climbs, least_gain)?;
            rows.extend(
                estimate.map(|estimate| [target, gain(estimate.gain), meso(estimate.cost)]),
            );
        }
        details.tables.push(target_table(rows));
        let kept_tiers = &results[if climbs { top } else { 0 }..];
        details
            .tables
            .extend(kept_tiers.iter().filter_map(likeliest_lines));
        details.remarks.push(message!(
            "maplestory-details-present-lines",
            lines = item.potential(cube.layer())
        ));
        if !cube.can_keep_old_lines(&self.market) {
            details
                .remarks
                .push(message!("maplestory-details-cube-overwrites"));
        }
        Ok(())
    }

    fn add_flames(&self, details: &mut CostDetails, item: &Equip) -> Result<()> {
        let distribution = self.flame_results(item)?.distribution;
        let scale = self.flame_scale(item)?;
        details.remarks.push(scale.explanation());
        let row = |least_gain: f64| {
            let kept = distribution.keeping(least_gain);
            [
                message!(
                    "maplestory-details-score-over",
                    score = Message::rounded(scale.score_at(least_gain), 0)
                ),
                gain(kept.mean_gain),
                meso(self.market.flame_price() / kept.chance),
            ]
        };
        details
            .tables
            .push(target_table(distribution.targets().into_iter().map(row)));
        Ok(())
    }
}

fn target_table(rows: impl IntoIterator<Item = [Message; 3]>) -> DetailTable {
    let headings = [
        message!("maplestory-cost-column-keep-from"),
        message!("maplestory-cost-column-mean-gain"),
        message!("maplestory-cost-column-mean-cost"),
    ];
    DetailTable::new(message!("maplestory-cost-table-targets"), headings, rows)
}

/// The likeliest improvements at one tier, from the smallest gain. `None` if no result is an improvement.
fn likeliest_lines(at_tier: &CubeResults) -> Option<DetailTable> {
    const MOST: usize = 12;
    let (chances, gains) = (&at_tier.distribution.chances, &at_tier.distribution.gains);
    let mut results: Vec<usize> = at_tier.distribution.kept(0.0).collect();
    if results.is_empty() {
        return None;
    }
    results.sort_by(|&first, &second| chances[second].total_cmp(&chances[first]));
    results.truncate(MOST);
    results.sort_by(|&first, &second| gains[first].total_cmp(&gains[second]));
    let row = |result: usize| {
        [
            at_tier.potential(result).to_message(),
            gain(gains[result]),
            percent(chances[result]),
        ]
    };
    let headings = [
        message!("maplestory-cost-column-lines"),
        message!("maplestory-cost-column-gain"),
        message!("maplestory-cost-column-chance-per-roll"),
    ];
    let title = message!("maplestory-cost-table-likeliest-lines", tier = at_tier.tier);
    Some(DetailTable::new(
        title,
        headings,
        results.into_iter().map(row),
    ))
}

/// Every goal in the ranking for the same item's stars, or for the same symbol.
fn goal_table(step: &UpgradeStep, steps: &[UpgradeStep]) -> DetailTable {
    let goal = |other: &UpgradeStep| match (&step.purchase, &other.purchase) {
        (Purchase::Stars { slot: opened, .. }, Purchase::Stars { slot, to }) if opened == slot => {
            Some(*to)
        }
        (Purchase::Symbol { area: opened, .. }, Purchase::Symbol { area, to })
            if opened == area =>
        {
            Some(*to)
        }
        _ => None,
    };
    let mut goals: Vec<(usize, &UpgradeStep)> = steps
        .iter()
        .filter_map(|other| Some((goal(other)?, other)))
        .collect();
    goals.sort_by_key(|(to, _)| *to);
    let row =
        |(to, other): (usize, &UpgradeStep)| [to.to_message(), gain(other.gain), meso(other.cost)];
    let headings = [
        message!("maplestory-cost-column-goal"),
        message!("maplestory-cost-column-gain"),
        message!("maplestory-cost-column-mean-cost"),
    ];
    DetailTable::new(
        message!("maplestory-cost-table-goals"),
        headings,
        goals.into_iter().map(row),
    )
}

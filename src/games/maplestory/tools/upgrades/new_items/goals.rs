//! What it costs to finish a new item at each number of stars.

use super::replacement::{Replacement, with_stars};
use crate::analysis::chance::{MarkovChain, RandomCost};
use crate::fault::Result;
use crate::games::maplestory::equipment::Equip;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::message::message;

/// The stars below this one are so cheap that nobody stops at them.
const FIRST_STOP: usize = 10;

/// One way to finish a new item.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplacementGoal {
    /// With its stars, and with lines and a flame like the worn one's. Those two are marked as samples.
    pub item: Equip,
    pub by_hammer: bool,
    /// Its price, cubes, flames and stars. They are independent of each other.
    pub costs: Vec<RandomCost>,
    /// The mean number of spares used up.
    pub spares: f64,
}

impl ReplacementGoal {
    pub fn mean_cost(&self) -> f64 {
        self.costs.iter().map(RandomCost::mean).sum()
    }
}

/// The mean number of spares that a run uses up.
pub fn spares_used(run: &MarkovChain) -> f64 {
    run.mean(|transition| transition.losses)
}

impl Replacement {
    /// A goal for each star worth stopping at, up to a mean cost of `most_cost`. Some may lose damage, and only pay in a set.
    pub fn goals(&self, planner: &Planner, most_cost: f64) -> Result<Vec<ReplacementGoal>> {
        let wearer = planner.wearer;
        let rolled = self.rolled(planner)?;
        if rolled.lacks_cube_price {
            return Err(message!("maplestory-new-item-needs-cube-price").into());
        }
        let price = self.marks.cost().filter(|price| *price > 0.0);
        let mut before_stars = Vec::from_iter(price.map(RandomCost::Certain));
        before_stars.extend(rolled.cubes.into_iter().chain(rolled.flames));
        let first = self.first_stars(wearer);
        let goal = |stars: usize| {
            let run = match stars > first {
                true => Some(self.run_with_own_spares(planner, stars).ok()??),
                false => None,
            };
            let spares = run.as_ref().map_or(0.0, spares_used);
            let mut costs = before_stars.clone();
            costs.extend(run.map(RandomCost::Chain));
            let goal = ReplacementGoal {
                item: with_stars(&rolled.item, stars, wearer),
                by_hammer: self.hammered_stars(wearer).is_some(),
                costs,
                spares,
            };
            (goal.mean_cost() <= most_cost).then_some(goal)
        };
        let stops =
            (first..=self.most_stars).filter(|&stars| stars == first || stars >= FIRST_STOP);
        Ok(stops.map_while(goal).collect())
    }

    /// `None` if the item's stars follow rules of their own, or if it would too likely be lost.
    pub(super) fn run_with_own_spares(
        &self,
        planner: &Planner,
        stars: usize,
    ) -> Result<Option<MarkovChain>> {
        if self.item.has_special_stars() {
            return Ok(None);
        }
        let first = self.first_stars(planner.wearer);
        let run = planner
            .star_forcing(&self.item)?
            .run(first, stars, self.marks.spares)?;
        Ok(run.map(|run| run.chain))
    }

    /// The run of a player who finds as many spares as it takes, and pays nothing for them.
    pub(super) fn run_with_any_spares(
        &self,
        planner: &Planner,
        stars: usize,
    ) -> Result<MarkovChain> {
        let mut forcing = planner.star_forcing(&self.item)?;
        forcing.spare_price = None;
        forcing.chain(
            self.first_stars(planner.wearer),
            stars,
            &forcing.preferred_methods(),
        )
    }
}

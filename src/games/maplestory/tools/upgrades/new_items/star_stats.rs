//! What a swap gives at any stars on the new items, and what the worn ones would give at other stars.

use super::replacement::{Replacement, most_stars};
use crate::games::maplestory::equipment::Equip;
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::model::Amount;
use serde::{Deserialize, Serialize};

/// Nobody plans for more stars than this on a new item.
const MOST_PLANNED_STARS: usize = 25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StarStats {
    /// The change to the player's totals, set effects included, while the new items have no stars.
    pub swap: Vec<Amount>,
    /// What the new items' stars add to that, indexed by stars.
    pub new: Vec<Vec<Amount>>,
    /// What the worn items would gain or lose, indexed by their mean stars. It is empty if none of them takes stars.
    pub worn: Vec<Vec<Amount>>,
    /// The mean of the worn items' stars, rounded.
    pub worn_stars: usize,
}

impl StarStats {
    pub fn new(planner: &Planner, pieces: &[Replacement], swap: Vec<Amount>) -> Self {
        let wearer = planner.wearer;
        let of_stars = |item: &Equip, stars: usize| {
            gain::amounts(item.star_gains(stars, wearer).unwrap_or_default(), wearer)
        };
        let merged = |off: &[Amount], on: &[Amount]| Vec::from(net(planner.model, off, on));

        let most_new = pieces
            .iter()
            .map(|piece| piece.most_stars)
            .max()
            .unwrap_or(0);
        let new_at = |stars: usize| {
            let each = pieces
                .iter()
                .flat_map(|piece| of_stars(&piece.item, piece.stars_at(stars)));
            merged(&[], &Vec::from_iter(each))
        };

        // Each worn item that takes stars, with the stars that it has and the most that it can have.
        let starred = Vec::from_iter(pieces.iter().filter_map(|Replacement { worn, .. }| {
            let stars = worn
                .stars()
                .filter(|_| worn.takes_stars(wearer) && !worn.is_liberated())?;
            Some((worn, stars, most_stars(worn, wearer).max(stars)))
        }));
        let total: usize = starred.iter().map(|(_, stars, _)| stars).sum();
        let worn_stars = (total as f64 / starred.len().max(1) as f64).round() as usize;
        let present = Vec::from_iter(
            starred
                .iter()
                .flat_map(|&(worn, stars, _)| of_stars(worn, stars)),
        );
        // All of them move by the same number of stars, so that the present mean stands for the present items.
        let worn_at = |mean: usize| {
            let each = starred.iter().flat_map(|&(worn, stars, most)| {
                of_stars(worn, (stars + mean).saturating_sub(worn_stars).min(most))
            });
            merged(&present, &Vec::from_iter(each))
        };
        let most_worn = starred.iter().map(|&(_, _, most)| most).max();
        let worn_range = most_worn
            .into_iter()
            .flat_map(|most| 0..=most.min(MOST_PLANNED_STARS).max(worn_stars));
        Self {
            swap,
            new: (0..=most_new.min(MOST_PLANNED_STARS)).map(new_at).collect(),
            worn: worn_range.map(worn_at).collect(),
            worn_stars,
        }
    }

    /// The change to the player's totals with this many stars on the new items, or with their most.
    pub fn change_at(&self, stars: usize) -> Vec<Amount> {
        let added = &self.new[stars.min(self.new.len() - 1)];
        [self.swap.as_slice(), added].concat()
    }

    /// Whether stars make any difference to the new items.
    pub fn has_choice_of_stars(&self) -> bool {
        self.new.first() != self.new.last()
    }
}

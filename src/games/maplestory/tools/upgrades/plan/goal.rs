//! One point at which a player can stop spending on something.

use super::ied_worth::IedWorth;
use crate::analysis::chance::RandomCost;
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::message::Message;
use crate::model::Source;

pub struct Goal {
    pub purchase: Purchase,
    /// What to do and when to stop, without the item's name. No two goals of one purchase have the same.
    pub instruction: Message,
    /// How to go about it.
    pub advice: Vec<Message>,
    /// What its mean result adds to the player's totals.
    pub sources: Vec<Source>,
    pub costs: Vec<RandomCost>,
    pub mean_cost: f64,
    /// The meso that a player must have before they start.
    pub meso_needed: f64,
    /// The mean number of spare items used up.
    pub spares: f64,
    /// The days of quests that it takes to collect the symbols.
    pub days: f64,
    /// Only a goal for cubes can count IED for less than its full worth.
    pub ied: IedWorth,
}

impl Goal {
    pub fn new(
        purchase: Purchase,
        instruction: Message,
        sources: Vec<Source>,
        costs: Vec<RandomCost>,
    ) -> Self {
        let mean_cost = costs.iter().map(RandomCost::mean).sum();
        Self {
            purchase,
            instruction,
            advice: Vec::new(),
            sources,
            costs,
            mean_cost,
            meso_needed: mean_cost,
            spares: 0.0,
            days: 0.0,
            ied: IedWorth::Full,
        }
    }
}

/// Whether a stopping rule with this chance for each roll is unlike all those that are offered already.
pub fn is_distinct(chance: f64, offered_chances: &[f64]) -> bool {
    /// Rules whose chances differ by less than this factor cost about the same, so only one of them is offered.
    const LEAST_FACTOR: f64 = 1.25;
    let differs = |&other: &f64| chance.max(other) >= LEAST_FACTOR * chance.min(other);
    chance > 0.0 && offered_chances.iter().all(differs)
}

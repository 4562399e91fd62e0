//! A search, as a game or an inventory poses it: pick one candidate for each slot.

use super::{Inputs, Set, Source, Tier};

#[derive(Default)]
pub struct Plan {
    pub slots: Vec<Slot>,
    pub sets: Vec<Set>,
    /// What costs are counted in, and the most that a build's may add up to.
    pub budget: Option<(&'static str, f64)>,
    /// What the candidates that are held now are called, for the error when the player's stats cannot include them.
    pub held_name: &'static str,
    /// The output to maximise, if the search has its own.
    pub output: Option<&'static str>,
}

impl Plan {
    /// The set bonuses that these picks earn.
    pub fn earned(&self, picks: &[Option<&Candidate>]) -> Vec<(&Set, &Tier)> {
        let count = |set: usize| {
            picks
                .iter()
                .flatten()
                .filter(|pick| pick.set == Some(set))
                .count()
        };
        let tiers = self
            .sets
            .iter()
            .enumerate()
            .flat_map(|(index, set)| set.tiers.iter().map(move |tier| (index, set, tier)));
        tiers
            .filter(|(index, _, tier)| count(*index) >= tier.count)
            .map(|(_, set, tier)| (set, tier))
            .collect()
    }
}

pub struct Slot {
    pub name: String,
    /// Of equal candidates, the earlier is preferred.
    pub candidates: Vec<Candidate>,
    /// What the slot holds now. The player's stats include it, so it is taken off before the search.
    pub held: Option<Candidate>,
}

#[derive(Clone, Default)]
pub struct Candidate {
    pub label: String,
    /// Tells the candidates of a slot apart. For an item, its row, from 0.
    pub id: usize,
    pub sources: Vec<Source>,
    /// A position in the plan's sets.
    pub set: Option<usize>,
    pub cost: f64,
    /// The inputs that say that this is held, to be set when the player takes it.
    pub records: Inputs,
}

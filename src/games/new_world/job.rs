//! The analyses that run in the worker.

use super::charms::{BestCharms, best_charms};
use super::gear::ITEMS;
use super::gems::GemTable;
use super::perk_ranking::{RankedPerk, rank_perks};
use crate::fault::Result;
use crate::formats::json;
use crate::model::{Model, Resolved};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PerkAdvice {
    pub ranking: Vec<RankedPerk>,
    pub charms: BestCharms,
}

impl PerkAdvice {
    fn new(model: &Model, place: usize) -> Result<Self> {
        Ok(Self {
            ranking: rank_perks(model, ITEMS.get(place).unwrap_or(&ITEMS[0])),
            charms: best_charms(model)?,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Ask {
    /// [`PerkAdvice`] for the item at this place in [`ITEMS`].
    Perks(usize),
    /// A [`GemTable`].
    Gems,
}

/// `ask` is the JSON of an [`Ask`]. `tell` is given that of a `Result` of its answer.
pub fn analyse(work: &Resolved, ask: &str, tell: &mut dyn FnMut(String)) {
    match json::read_own(ask) {
        Ok(Ask::Perks(place)) => tell(json::write_outcome(PerkAdvice::new(&work.model, place))),
        Ok(Ask::Gems) => tell(json::write_answer(GemTable::new(&work.model))),
        Err(_) => {}
    }
}

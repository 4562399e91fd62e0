//! The analyses that run in the worker.

use super::charms::{BestCharms, best_charms};
use super::gear::Item;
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
    fn new(model: &Model) -> Result<Self> {
        Ok(Self {
            ranking: rank_perks(model, Item::ranked(&model.inputs)),
            charms: best_charms(model)?,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Ask {
    /// [`PerkAdvice`].
    Perks,
    /// A [`GemTable`].
    Gems,
}

/// `ask` is the JSON of an [`Ask`]. `tell` is given that of a `Result` of its answer.
pub fn analyse(work: &Resolved, ask: &str, tell: &mut dyn FnMut(String)) {
    match json::read_own(ask) {
        Ok(Ask::Perks) => tell(json::write_outcome(PerkAdvice::new(&work.model))),
        Ok(Ask::Gems) => tell(json::write_answer(GemTable::new(&work.model))),
        Err(_) => {}
    }
}

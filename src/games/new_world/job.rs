//! The analysis of perks and charms, which runs in the worker.

use super::charms::{BestCharms, best_charms};
use super::gear::ITEMS;
use super::perk_ranking::{RankedPerk, rank_perks};
use crate::fault::Result;
use crate::formats::json;
use crate::model::Resolved;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PerkAdvice {
    pub ranking: Vec<RankedPerk>,
    pub charms: BestCharms,
}

/// `ask` is the JSON of a place in [`ITEMS`]. `tell` is given that of a `Result` of [`PerkAdvice`] for that item.
pub fn analyse(work: &Resolved, ask: &str, tell: &mut dyn FnMut(String)) {
    let advice = || -> Result<PerkAdvice> {
        let item = ITEMS
            .get(json::read_own::<usize>(ask)?)
            .unwrap_or(&ITEMS[0]);
        Ok(PerkAdvice {
            ranking: rank_perks(&work.model, item),
            charms: best_charms(&work.model)?,
        })
    };
    tell(json::write(&advice().map_err(|fault| fault.to_string())));
}

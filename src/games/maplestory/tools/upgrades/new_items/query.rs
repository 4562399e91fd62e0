//! The list of offers that the screen asks the worker for.

use super::candidates::Candidates;
use super::offer::Offer;
use super::replacement::Replacement;
use crate::fault::Result;
use crate::games::maplestory::tools::upgrades::ranking::planner::{Planner, RollCache};
use crate::message::{Message, message};
use crate::model::Resolved;
use crate::query::{Progress, Query};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct NewItemsQuery {
    /// The id of an item to offer even if it does not come next.
    pub also: Option<String>,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NewItemsReport {
    /// The best gain for each meso comes first.
    pub offers: Vec<Offer>,
    /// The id and the name of each other item that could be worn.
    pub others: Vec<(String, String)>,
    /// The ids of the offers that are only there because the player has marked them or asked for them.
    pub unusual: Vec<String>,
    /// A sentence for each slot or item that could not be weighed.
    pub left_out: Vec<Message>,
}

impl NewItemsReport {
    /// The offer to advise.
    pub fn best(&self) -> Option<&Offer> {
        self.offers
            .iter()
            .find(|offer| offer.is_obtainable() && offer.break_even.is_some())
    }

    pub fn offer(&self, id: &str) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.id == id)
    }

    fn add(&mut self, planner: &Planner, id: &str, name: Message, pieces: &[Replacement]) {
        match Offer::new(planner, id, name.clone(), pieces) {
            Ok(offer) => self.offers.push(offer),
            Err(reason) => {
                self.left_out
                    .push(message!("maplestory-new-items-left-out", name, reason))
            }
        }
    }
}

impl Query for NewItemsQuery {
    type Answer = NewItemsReport;

    fn answer(&self, work: &Resolved, _: &mut dyn Progress<Self::Answer>) -> Result<Self::Answer> {
        let cache = RollCache::default();
        let planner = &Planner::new(&work.model, &cache)?;
        let candidates = Candidates::new(planner);
        let mut report = NewItemsReport::default();
        for (slot, reason) in &candidates.omissions {
            report.left_out.push(message!(
                "maplestory-new-items-left-out",
                name = slot.name,
                reason
            ));
        }
        for (set, pieces) in candidates.sets() {
            let name = message!(
                "maplestory-new-items-set",
                set = set.name,
                count = pieces.len()
            );
            report.add(planner, &set.id, name, &pieces);
        }
        let singles = [candidates.available(), candidates.unmarked()].concat();
        for single in singles
            .into_iter()
            .filter(|single| !single.is_half_of_overall)
        {
            let id = &single.path_item.id;
            let is_usual = candidates.is_usual(std::slice::from_ref(&single));
            if is_usual || single.is_available() || self.also.as_ref() == Some(id) {
                report.unusual.extend((!is_usual).then(|| id.clone()));
                report.add(planner, id, Message::verbatim(single.name()), &[single]);
            } else {
                report.others.push((id.clone(), single.name().into()));
            }
        }
        let value = |offer: &Offer| offer.best_stop().map_or(0.0, |stop| offer.value(stop));
        report
            .offers
            .sort_by(|first, second| value(second).total_cmp(&value(first)));
        Ok(report)
    }
}

//! The query of the tab for perks and charms.

use super::best_charms::{BestCharms, best_charms};
use super::gem_table::GemTable;
use super::perk_ranking::{RankedPerk, rank_perks};
use super::rivals::{find_counterexample, with_typical_values};
use crate::analysis::{Assumptions, SupposedValues};
use crate::fault::Result;
use crate::games::new_world::Tool;
use crate::games::new_world::tables::ChoiceRow;
use crate::games::new_world::tables::items::GearItem;
use crate::message::{Message, message};
use crate::model::{GameTool, Resolved};
use crate::query::{Progress, Query};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PerkQuery;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct PerkAdvice {
    /// The name of the item that the player has chosen.
    pub item: Message,
    /// For that item.
    pub ranking: Vec<RankedPerk>,
    /// Whether the gains rest on typical values of empty fields.
    pub is_rough: bool,
    /// Values of the unknown fields with which another perk is better than the first.
    pub counterexample: Option<SupposedValues>,
    /// `None` while the gains are rough, since a charm may replace another.
    pub charms: Option<BestCharms>,
    /// Names a gem that gains more than the first perk, if there is one.
    pub gem_tip: Option<Message>,
}

impl PerkAdvice {
    /// The first perk, if it adds any damage.
    pub fn best(&self) -> Option<&RankedPerk> {
        self.ranking.first().filter(|best| best.gain > Some(0.0))
    }

    pub fn headline(&self) -> Message {
        let item = &self.item;
        match self.best() {
            Some(best) if self.is_rough => {
                message!("new_world-next-perk", item, perk = best.name)
            }
            Some(best) => message!(
                "new_world-next-perk-with-gain",
                item,
                perk = best.name,
                gain = Message::gain(best.gain)
            ),
            None => message!("new_world-no-next-perk", item),
        }
    }
}

impl Query for PerkQuery {
    type Answer = PerkAdvice;

    fn answer(
        &self,
        work: &Resolved,
        _progress: &mut dyn Progress<PerkAdvice>,
    ) -> Result<PerkAdvice> {
        let assumptions = Assumptions::new(work, &Tool::Perks.id());
        let is_rough = assumptions.empty_fields().next().is_some();
        let typical = with_typical_values(&work.model);
        let item = GearItem::to_rank(&typical.inputs);
        let ranking = rank_perks(&typical, item);
        let counterexample = ranking.split_first().and_then(|(best, others)| {
            let rivals = others.iter().map(|rival| &rival.patch);
            find_counterexample(&work.model, &assumptions, &best.patch, rivals)
        });
        let best_gain = ranking.first().and_then(|best| best.gain);
        Ok(PerkAdvice {
            gem_tip: GemTable::tested(work).tip_if_above(best_gain.unwrap_or(0.0).max(0.0)),
            item: item.label(),
            ranking,
            is_rough,
            counterexample,
            charms: (!is_rough).then(|| best_charms(&typical)).transpose()?,
        })
    }
}

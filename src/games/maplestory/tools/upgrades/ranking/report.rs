//! The ranking as the page and the API show it.

use super::parts::{ItemPart, Omission, not_described};
use super::planner::Planner;
use super::purchase::Purchase;
use super::steps::{Ranking, UpgradeStep, missing_spare_price};
use crate::games::maplestory::equipment::{Equip, Potential, PotentialLayer, Slot};
use crate::games::maplestory::rules::crit_rate;
use crate::games::maplestory::tools::upgrades::costs::symbols::AreaSymbol;
use crate::message::{Message, message};
use crate::model::Amount;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankingReport {
    pub rows: Vec<RankedStep>,
    /// What a player should know before they follow the ranking, the most important first.
    pub warnings: Vec<Message>,
    pub not_considered: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedStep {
    pub purchase: Purchase,
    pub title: Message,
    /// The title, with when to stop.
    pub text: Message,
    pub gain: f64,
    pub cost: f64,
    pub spares: f64,
    pub days: f64,
    /// What the step costs besides meso. It may be empty.
    pub other_costs: Message,
    /// What the step's typical result does to the player's totals.
    pub change: Vec<Amount>,
}

impl Planner<'_> {
    pub fn report(&self, ranking: &Ranking) -> RankingReport {
        let row = |step: &UpgradeStep| RankedStep {
            purchase: step.purchase.clone(),
            title: step.purchase.title(&self.market, &self.model.inputs),
            text: step.purchase.instruction(&self.market, &self.model.inputs),
            gain: step.gain,
            cost: step.cost,
            spares: step.spares,
            days: step.days,
            other_costs: self.other_costs(&step.purchase, step.spares, step.days),
            change: self.typical_change(step),
        };
        let mut warnings = self.warnings(&Vec::from_iter(
            ranking.steps.iter().map(|step| &step.purchase),
        ));
        if ranking
            .omissions
            .iter()
            .any(|omission| omission.reason == missing_spare_price())
        {
            warnings.push(message!("maplestory-ranking-lacks-spare-price"));
        }
        RankingReport {
            rows: ranking.steps.iter().map(row).collect(),
            warnings,
            not_considered: not_considered(&ranking.omissions),
        }
    }

    /// For cubes, their slot and the lines that it would replace.
    fn cubed_lines(&self, purchase: &Purchase) -> Option<(&'static Slot, Potential)> {
        let Purchase::Cubes { cube, .. } = purchase else {
            return None;
        };
        let slot = purchase.slot()?;
        Some((
            slot,
            Equip::worn(&self.model.inputs, slot).potential(cube.layer()),
        ))
    }

    /// What a step costs besides meso.
    pub fn other_costs(&self, purchase: &Purchase, spares: f64, days: f64) -> Message {
        let loses_utility_lines = || {
            self.cubed_lines(purchase)
                .is_some_and(|(_, lines)| lines.has_utility_lines())
        };
        match purchase {
            _ if spares > 0.0 => message!(
                "maplestory-step-uses-spares",
                spares = Message::significant(spares, 2)
            ),
            Purchase::Stars { .. } => message!("maplestory-step-uses-no-spare"),
            Purchase::Symbol { .. } if days == 0.0 => message!("maplestory-step-has-symbols"),
            Purchase::Symbol { .. } => message!("maplestory-step-quest-days", days),
            _ if loses_utility_lines() => message!("maplestory-step-loses-utility-lines"),
            _ => Message::default(),
        }
    }

    /// What a player should know before they make any of these purchases, the most important first.
    pub fn warnings(&self, purchases: &[&Purchase]) -> Vec<Message> {
        let inputs = &self.model.inputs;
        let mut warnings = Vec::new();
        if crit_rate::shortfall(inputs).is_some() {
            warnings.push(message!("maplestory-ranking-low-crit-rate"));
        }
        let mut partly_described: Vec<&Slot> = Vec::new();
        for (slot, lines) in purchases
            .iter()
            .filter_map(|purchase| self.cubed_lines(purchase))
        {
            if lines.is_partial() && !partly_described.contains(&slot) {
                partly_described.push(slot);
            }
        }
        if !partly_described.is_empty() {
            warnings.push(message!(
                "maplestory-ranking-empty-lines",
                items = slot_names(partly_described)
            ));
        }
        let lacks_force = |purchase: &&Purchase| matches!(purchase, Purchase::Symbol { area, .. } if inputs.get(&area.force()).is_none());
        if purchases.iter().any(lacks_force) {
            warnings.push(message!("maplestory-ranking-lacks-force"));
        }
        if AreaSymbol::all().all(|area| inputs.get(&area.field()).is_none()) {
            warnings.push(message!("maplestory-ranking-lacks-symbols"));
        }
        warnings
    }
}

/// `hat, cape and ring 1`.
fn slot_names<'a>(slots: impl IntoIterator<Item = &'a Slot>) -> Message {
    Message::and(slots.into_iter().map(|slot| slot.name.inline()))
}

/// Asks for the items of the slots that are empty.
pub fn missing_gear(omissions: &[Omission]) -> Option<Message> {
    let empty = omissions.iter().filter(|own| own.reason == not_described());
    let items = Message::and_at_most(empty.map(|own| own.slot.name.inline()), 3);
    (!items.is_empty()).then(|| message!("maplestory-plan-lacks-gear", items))
}

/// One sentence for each kind of upgrade and reason, naming every item that it applies to.
pub fn not_considered(omissions: &[Omission]) -> Vec<Message> {
    let mut groups: Vec<(&Omission, Vec<&Slot>)> = Vec::new();
    for omission in omissions {
        let is_alike =
            |first: &Omission| first.part == omission.part && first.reason == omission.reason;
        match groups.iter_mut().find(|(first, _)| is_alike(first)) {
            Some((_, slots)) => slots.push(omission.slot),
            None => groups.push((omission, vec![omission.slot])),
        }
    }
    let sentence = |(first, slots): (&Omission, Vec<&Slot>)| {
        let scope = match first.part {
            None => "whole_item",
            Some(ItemPart::Stars) => "stars",
            Some(ItemPart::Potential(PotentialLayer::Main)) => "cubes",
            Some(ItemPart::Potential(PotentialLayer::Bonus)) => "bonus_cubes",
            Some(ItemPart::Flame) => "flames",
        };
        message!(
            "maplestory-not-considered",
            scope,
            items = slot_names(slots),
            reason = first.reason
        )
    };
    groups.into_iter().map(sentence).collect()
}

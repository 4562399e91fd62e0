//! Every goal that one character has.

use super::cube_goals::cube_goals;
use super::flame_goals::flame_goals;
use super::goal::Goal;
use super::level_goals::{new_item_goals, star_goals, symbol_goals};
use crate::games::maplestory::equipment::{Equip, PotentialLayer};
use crate::games::maplestory::rules::gain::Stat;
use crate::games::maplestory::tools::upgrades::costs::symbols::AreaSymbol;
use crate::games::maplestory::tools::upgrades::fields::PATIENCE;
use crate::games::maplestory::tools::upgrades::new_items::{self, Available, Replacement};
use crate::games::maplestory::tools::upgrades::ranking::parts::{ItemPart, Omission};
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::message::{Message, ToMessage, message};

/// How long the plan waits for a symbol's levels past the next, unless the player says otherwise.
pub const USUAL_PATIENCE_DAYS: f64 = 30.0;
/// Every combination of new items is searched, so only this many can compete.
const MOST_NEW_ITEMS: usize = 8;

/// A plan takes at most one goal of each group. No group is empty.
#[derive(Default)]
pub struct Goals {
    /// A group for each part of each worn item, and for each symbol.
    pub upgrades: Vec<Vec<Goal>>,
    /// A group for each new item that the player owns or has priced.
    pub new_items: Vec<Vec<Goal>>,
    /// Those items, whatever they cost.
    pub replacements: Vec<Replacement>,
    pub omissions: Vec<Omission>,
    /// Why some new items do not compete.
    pub warnings: Vec<Message>,
}

impl Goals {
    /// Those that a player with this much meso can start.
    pub fn within(planner: &Planner, meso: f64) -> Self {
        let mut goals = Self::of_new_items(planner, meso);
        (goals.upgrades, goals.omissions) = planner.for_each_part(|item, part| {
            if let Some(reason) = goals.reason_to_skip(item) {
                return Err(reason.into());
            }
            let group = match part {
                ItemPart::Stars => star_goals(planner, item, meso),
                ItemPart::Potential(layer) => cube_goals(planner, item, layer),
                ItemPart::Flame => flame_goals(planner, item, meso),
            };
            Ok(vec![group?])
        });
        let patience = planner.market.cells.number(&PATIENCE);
        let most_days = patience.unwrap_or(USUAL_PATIENCE_DAYS);
        goals.upgrades.extend(
            AreaSymbol::all()
                .map(|area| symbol_goals(planner, area, most_days, patience.is_none())),
        );
        for groups in [&mut goals.upgrades, &mut goals.new_items] {
            for group in groups.iter_mut() {
                group.retain(|goal| goal.meso_needed <= meso);
            }
            groups.retain(|group| !group.is_empty());
        }
        goals
    }

    fn of_new_items(planner: &Planner, meso: f64) -> Self {
        let Available {
            replacements,
            mut left_out,
        } = new_items::available(planner);
        let mut goals = Self::default();
        for replacement in replacements {
            match new_item_goals(planner, &replacement, meso) {
                Ok(group) if group.is_empty() => goals.replacements.push(replacement),
                Ok(group) if goals.new_items.len() < MOST_NEW_ITEMS => {
                    goals.new_items.push(group);
                    goals.replacements.push(replacement);
                }
                Ok(_) => left_out.push((
                    replacement.name(),
                    message!("maplestory-plan-too-many-new-items", most = MOST_NEW_ITEMS),
                )),
                Err(reason) => left_out.push((replacement.name(), reason.to_message())),
            }
        }
        let warning = |(name, reason): (&str, Message)| {
            message!("maplestory-plan-new-item-left-out", name, reason)
        };
        goals.warnings = left_out.into_iter().map(warning).collect();
        goals
    }

    fn reason_to_skip(&self, item: &Equip) -> Option<Message> {
        let is_retired = |own: &Replacement| own.slot() == item.slot && own.retires_worn();
        if is_for_farming(item) {
            Some(message!("maplestory-omitted-farming-gear"))
        } else if self.replacements.iter().any(is_retired) {
            Some(message!("maplestory-omitted-owns-replacement"))
        } else {
            None
        }
    }

    /// The goal that has the same purchase and instruction as one that was made for other prices.
    pub fn matching(&self, other: &Goal) -> Option<&Goal> {
        let mut all = self.upgrades.iter().chain(&self.new_items).flatten();
        all.find(|goal| goal.instruction == other.instruction && goal.purchase == other.purchase)
    }
}

/// Whether it has drop or meso lines that the player wants to keep. Players take such an item off for a boss.
fn is_for_farming(item: &Equip) -> bool {
    let lines = item.potential(PotentialLayer::Main);
    item.keeps_utility_lines(PotentialLayer::Main)
        && lines.count(Stat::Drop) + lines.count(Stat::Meso) > 0
}

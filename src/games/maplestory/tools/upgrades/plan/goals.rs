//! Every goal that one character has.

use super::cube_goals::cube_goals;
use super::flame_goals::flame_goals;
use super::goal::Goal;
use super::level_goals::{new_item_goals, star_goals, symbol_goals};
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Slot};
use crate::games::maplestory::rules::gain::Stat;
use crate::games::maplestory::tools::upgrades::costs::symbols::AreaSymbol;
use crate::games::maplestory::tools::upgrades::fields::PATIENCE;
use crate::games::maplestory::tools::upgrades::new_items;
use crate::games::maplestory::tools::upgrades::ranking::parts::{ItemPart, Omission};
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::message::{Message, message};

/// How long the plan waits for a symbol's levels past the next, unless the player says otherwise.
pub const USUAL_PATIENCE_DAYS: f64 = 30.0;
/// Every combination of new items is searched, so only this many can compete.
const MOST_NEW_ITEMS: usize = 8;

/// A plan takes at most one goal of each group. No group is empty.
pub struct Goals {
    /// A group for each part of each worn item, and for each symbol.
    pub upgrades: Vec<Vec<Goal>>,
    /// A group for each new item that the player owns or has priced.
    pub new_items: Vec<Vec<Goal>>,
    /// The slots that have such an item, whatever it costs.
    pub replaceable_slots: Vec<&'static Slot>,
    pub omissions: Vec<Omission>,
    /// Why some new items do not compete.
    pub warnings: Vec<Message>,
}

impl Goals {
    /// Those that a player with this much meso can start.
    pub fn within(planner: &Planner, meso: f64) -> Self {
        let (mut upgrades, omissions) = planner.for_each_part(|item, part| {
            if is_for_farming(item) {
                return Err(message!("maplestory-omitted-farming-gear").into());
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
        upgrades.extend(
            AreaSymbol::all()
                .map(|area| symbol_goals(planner, area, most_days, patience.is_none())),
        );

        let mut warnings = Vec::new();
        let mut new_items = Vec::new();
        let replacements = new_items::available(planner);
        for replacement in &replacements {
            let name = replacement.name();
            match new_item_goals(planner, replacement, meso) {
                Ok(group) if group.is_empty() => {}
                Ok(group) if new_items.len() < MOST_NEW_ITEMS => new_items.push(group),
                Ok(_) => warnings.push(message!(
                    "maplestory-plan-too-many-new-items",
                    name,
                    most = MOST_NEW_ITEMS
                )),
                Err(reason) => {
                    warnings.push(message!("maplestory-plan-new-item-left-out", name, reason))
                }
            }
        }
        for groups in [&mut upgrades, &mut new_items] {
            for group in groups.iter_mut() {
                group.retain(|goal| goal.meso_needed <= meso);
            }
            groups.retain(|group| !group.is_empty());
        }
        Self {
            upgrades,
            new_items,
            replaceable_slots: replacements.iter().map(|own| own.slot()).collect(),
            omissions,
            warnings,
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

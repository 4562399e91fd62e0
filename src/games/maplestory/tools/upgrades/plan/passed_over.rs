//! Explains why a plan does not switch to a new item that the player owns or has priced.

use super::choice::GoalChoice;
use super::goals::Goals;
use crate::games::maplestory::equipment::Equip;
use crate::games::maplestory::tools::upgrades::new_items::Replacement;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::games::maplestory::tools::upgrades::ranking::purchase::PurchaseKind;
use crate::message::{Message, message};

const MOST_NAMES: usize = 3;

pub fn passed_over(planner: &Planner, goals: &Goals, choice: &GoalChoice) -> Vec<Message> {
    // `None` if the plan does nothing with the item's slot.
    let purchase_in_slot = |own: &Replacement| {
        let mut purchases = choice.goals.iter().map(|goal| &goal.purchase);
        purchases.find(|purchase| purchase.slot() == Some(own.slot()))
    };
    let (mut waiting, mut upgraded) = (Vec::new(), Vec::new());
    for own in &goals.replacements {
        let worn = Equip::worn(&planner.model.inputs, own.slot()).title();
        match purchase_in_slot(own) {
            None if own.retires_worn() => waiting.push(own.name()),
            Some(purchase)
                if purchase.kind() != PurchaseKind::Item && !upgraded.contains(&worn) =>
            {
                upgraded.push(worn)
            }
            _ => {}
        }
    }
    let mut warnings = Vec::new();
    if !waiting.is_empty() {
        let items = Message::and_at_most(waiting, MOST_NAMES);
        warnings.push(message!("maplestory-plan-save-for-new-items", items));
    }
    if !upgraded.is_empty() {
        let items = Message::and_at_most(upgraded, MOST_NAMES);
        warnings.push(message!("maplestory-plan-keeps-old-items", items));
    }
    warnings
}

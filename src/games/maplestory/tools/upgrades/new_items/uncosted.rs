//! What the cost of a new item leaves out.

use super::replacement::Replacement;
use super::rolls::RolledItem;
use crate::games::maplestory::equipment::PotentialLayer;
use crate::games::maplestory::equipment::columns::Part;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::message::{Message, ToMessage, message};
use serde::{Deserialize, Serialize};

/// Something that a finished item needs, and that its cost leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Uncosted {
    /// The player has neither priced the item nor marked it as owned.
    Item,
    /// Its stars follow rules of their own.
    Stars,
    UnpricedCubes,
    /// The worn item's lines are not entered.
    Lines,
    /// The worn item's flame is not entered.
    Flame,
    Scrolls,
}

impl ToMessage for Uncosted {
    fn to_message(&self) -> Message {
        match self {
            Self::Item => message!("maplestory-uncosted-item"),
            Self::Stars => message!("maplestory-uncosted-stars"),
            Self::UnpricedCubes => message!("maplestory-uncosted-cubes"),
            Self::Lines => message!("maplestory-uncosted-lines"),
            Self::Flame => message!("maplestory-uncosted-flame"),
            Self::Scrolls => message!("maplestory-uncosted-scrolls"),
        }
    }
}

pub(super) fn uncosted(
    planner: &Planner,
    piece: &Replacement,
    rolled: &RolledItem,
) -> Vec<Uncosted> {
    let item = &piece.item;
    let potential = item.potential(PotentialLayer::Main);
    let lacks_lines = potential.is_blank() || potential.tier.is_none();
    let parts = [
        (Uncosted::Item, !piece.is_available()),
        (
            Uncosted::Stars,
            item.has_special_stars() && piece.path_item.fixed_stars.is_none(),
        ),
        (Uncosted::UnpricedCubes, rolled.lacks_cube_price),
        (
            Uncosted::Lines,
            item.takes_cubes(planner.wearer) && lacks_lines,
        ),
        (
            Uncosted::Flame,
            item.takes_flames() && !item.has(Part::Flame),
        ),
        (Uncosted::Scrolls, item.has(Part::Scrolls)),
    ];
    let left_out = parts.into_iter().filter(|(_, is_left_out)| *is_left_out);
    left_out.map(|(part, _)| part).collect()
}

//! Why two items cannot be compared.

use super::outfit::SwapSide;
use crate::fault::Fault;
use crate::games::maplestory::equipment::{Equip, PotentialLayer};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::{Message, ToMessage, message};

/// Why there is no advice.
#[derive(Clone, Debug, PartialEq)]
pub enum SwapProblem {
    NoOtherItem,
    /// This item has no base stats while the other has, so the answer would be far off.
    NoBase(SwapSide),
    UnknownAttack(SwapSide),
    UnknownStars(SwapSide),
    UnknownLine(SwapSide),
    /// This item always comes with a potential, which the player has not entered.
    NoFixedLines(SwapSide),
    SecondSword,
    /// An overall goes on or comes off, and nothing is known of the bottom.
    NoBottom,
    UnderOverall,
    Fault(Fault),
}

/// Refuses an item whose base attack or lines are not known.
pub fn check_known(item: &Equip, side: SwapSide, wearer: Wearer) -> Result<(), SwapProblem> {
    if item.has_unknown_base(wearer) {
        return Err(SwapProblem::UnknownAttack(side));
    }
    if item.is_fixed() && item.potential(PotentialLayer::Main).is_blank() {
        return Err(SwapProblem::NoFixedLines(side));
    }
    if item.has_unknown_line() {
        return Err(SwapProblem::UnknownLine(side));
    }
    Ok(())
}

impl SwapProblem {
    /// Says how to mend it, where its own message does not.
    pub fn next_step(&self) -> Message {
        match self {
            Self::NoOtherItem => message!("maplestory-swap-next-other-item"),
            Self::NoBase(_) => message!("maplestory-swap-next-base"),
            Self::UnknownAttack(_) => message!("maplestory-swap-next-attack"),
            Self::UnknownStars(_) => message!("maplestory-swap-next-stars"),
            _ => Message::default(),
        }
    }
}

impl ToMessage for SwapProblem {
    fn to_message(&self) -> Message {
        let is_worn = |side: &SwapSide| *side == SwapSide::Worn;
        match self {
            Self::NoOtherItem => message!("maplestory-swap-no-other-item"),
            Self::NoBase(side) => message!("maplestory-swap-no-base", is_worn = is_worn(side)),
            Self::UnknownAttack(side) => {
                message!("maplestory-swap-unknown-attack", is_worn = is_worn(side))
            }
            Self::UnknownStars(side) => {
                message!("maplestory-swap-unknown-stars", is_worn = is_worn(side))
            }
            Self::UnknownLine(side) => {
                message!("maplestory-swap-unknown-line", is_worn = is_worn(side))
            }
            Self::NoFixedLines(side) => {
                message!("maplestory-swap-no-fixed-lines", is_worn = is_worn(side))
            }
            Self::SecondSword => message!("maplestory-swap-second-sword"),
            Self::NoBottom => message!("maplestory-swap-no-bottom"),
            Self::UnderOverall => message!("maplestory-swap-under-overall"),
            Self::Fault(fault) => fault.to_message(),
        }
    }
}

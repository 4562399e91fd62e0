//! The prices and events of a player's server.

use super::fields::{self, StarForceEvent};
use crate::games::maplestory::ids::{KMS, MARKET, REGION};
use crate::model::Inputs;

pub const FLAME_RESET_PRICE: f64 = 3e6;

#[derive(Clone, Debug, PartialEq)]
pub struct Market {
    pub is_korean: bool,
    /// The cells of the market's record.
    pub cells: Inputs,
}

impl Market {
    pub fn of(inputs: &Inputs) -> Self {
        Self {
            is_korean: inputs.holds(&REGION, &KMS),
            cells: inputs.record(&MARKET).clone(),
        }
    }

    /// Whether it is one of GMS's Heroic worlds, where players cannot trade.
    pub fn is_heroic(&self) -> bool {
        !self.is_korean && !self.cells.is_on(&fields::INTERACTIVE)
    }

    /// The same market during Shining Star Force and Miracle Time.
    pub fn during_events(&self) -> Self {
        let cells = self
            .cells
            .clone()
            .with(&StarForceEvent::Discount.column(), true)
            .with(&StarForceEvent::LessDestruction.column(), true)
            .with(&fields::MIRACLE_TIME, true);
        Self { cells, ..*self }
    }

    pub fn has(&self, event: StarForceEvent) -> bool {
        self.cells.is_on(&event.column())
    }

    /// The discount on star force, in percent.
    pub fn mvp_discount(&self) -> f64 {
        const IN_PC_ROOM: f64 = 5.0;
        let of_rank = self.cells.text(&fields::MVP).parse().unwrap_or(0.0);
        if self.is_korean && self.has(StarForceEvent::PcRoom) {
            of_rank + IN_PC_ROOM
        } else {
            of_rank
        }
    }

    pub fn flame_price(&self) -> f64 {
        self.cells
            .number(&fields::FLAME_PRICE)
            .unwrap_or(FLAME_RESET_PRICE)
    }

    pub fn spare_price(&self) -> Option<f64> {
        self.cells.number(&fields::SPARE)
    }

    pub fn budget(&self) -> Option<f64> {
        self.cells.number(&fields::BUDGET)
    }
}

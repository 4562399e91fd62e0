//! The player with other inputs, and how that goes.

use super::fight::Fight;
use super::ids::{DAMAGE_DEALT, DAMAGE_TAKEN};
use super::moves::NamedMove;
use super::summary::{Chance, Precision};
use crate::model::{Model, Patch};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tactic {
    Move(NamedMove),
    AsYouAre,
    Train {
        /// Its label.
        stat: String,
        points: f64,
        to: f64,
        /// For strength and defence.
        boost: Option<f64>,
    },
    Buy {
        weapon: String,
        in_place_of: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub tactic: Tactic,
    /// Makes the inputs the player's own.
    pub patch: Patch,
    pub win: Chance,
    pub draw: Chance,
    pub loss: Chance,
    pub turns_to_win: Option<f64>,
    pub dealt: f64,
    pub taken: f64,
    /// How far the chances may be off.
    error: f64,
}

impl Trial {
    pub fn new(tactic: Tactic, present: &Model, tried: &Model, fight: &Fight) -> Self {
        Self {
            tactic,
            patch: Patch::between(&present.inputs, &tried.inputs),
            win: Chance(fight.odds.win),
            draw: Chance(fight.odds.draw),
            loss: Chance(fight.odds.loss),
            turns_to_win: fight.turns_to_win(),
            dealt: tried.shown(&DAMAGE_DEALT),
            taken: tried.shown(&DAMAGE_TAKEN),
            error: fight.precision,
        }
    }

    /// How far its chances may be off, if that is enough to matter.
    pub fn notable_error(&self) -> Option<Chance> {
        const NOTABLE: f64 = 0.01;
        (self.error >= NOTABLE).then_some(Chance(self.error))
    }

    /// Lower is better. Figures that differ by less than chances are shown to are equal, and then the next decides.
    pub fn rank(&self) -> impl Ord + use<> {
        const STEPS: f64 = 1000.0;
        let in_order_of_weight = [
            -self.win.0,
            self.loss.0,
            self.turns_to_win.unwrap_or(0.0),
            self.taken - self.dealt,
        ];
        in_order_of_weight.map(|figure| (figure * STEPS).round() as i64)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trials {
    pub rows: Vec<Trial>,
    /// That of the least precise row.
    pub precision: Precision,
}

impl Trials {
    pub fn new(rows: Vec<Trial>) -> Self {
        let error = rows.iter().map(|trial| trial.error).fold(0.0, f64::max);
        let precision = Precision::new(error);
        Self { rows, precision }
    }

    /// Whether the first row's lead over the second may be no more than the error of working them out.
    pub fn is_lead_unsure(&self) -> bool {
        let [first, second, ..] = &self.rows[..] else {
            return false;
        };
        let error = first.notable_error().or(second.notable_error());
        error.is_some_and(|error| !first.win.is_nil() && first.win.0 - second.win.0 < error.0)
    }
}

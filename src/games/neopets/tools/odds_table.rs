//! A table of changes that the player could make, each with the odds of the fight after it.

use crate::games::neopets::fight::fight_odds::FightOdds;
use crate::games::neopets::fight::summary::{Chance, describe_precision};
use crate::games::neopets::ids::{DAMAGE_DEALT, DAMAGE_TAKEN};
use crate::message::{Message, ToMessage, message};
use crate::model::{Model, Patch};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddsRow {
    /// The move, training or purchase that the row is about.
    pub label: Message,
    /// What a training takes and gives. It is empty for any other row.
    pub remark: Message,
    /// Applies that change to the player's inputs.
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

impl OddsRow {
    pub fn new(label: Message, present: &Model, changed: &Model, fight: &FightOdds) -> Self {
        Self {
            label,
            remark: Message::default(),
            patch: Patch::between(&present.inputs, &changed.inputs),
            win: Chance(fight.odds.win),
            draw: Chance(fight.odds.draw),
            loss: Chance(fight.odds.loss),
            turns_to_win: fight.turns_to_win(),
            dealt: changed.shown(&DAMAGE_DEALT),
            taken: changed.shown(&DAMAGE_TAKEN),
            error: fight.precision,
        }
    }

    /// How far its chances may be off, if that is a percentage point or more.
    pub fn notable_error(&self) -> Option<Chance> {
        const NOTABLE: f64 = 0.01;
        (self.error >= NOTABLE).then_some(Chance(self.error))
    }

    /// Its chance of winning, with how far that may be off where it matters.
    pub fn win_with_error(&self) -> Message {
        match self.notable_error() {
            Some(error) => message!("neopets-chance-with-error", chance = self.win, error),
            None => self.win.to_message(),
        }
    }

    /// A sort key that puts the best row first. Each figure is rounded to the precision that chances are shown in,
    /// and a tie goes to the next figure.
    pub fn rank(&self) -> impl Ord + use<> {
        const STEPS: f64 = 1000.0;
        let most_important_first = [
            -self.win.0,
            self.loss.0,
            self.turns_to_win.unwrap_or(0.0),
            self.taken - self.dealt,
        ];
        most_important_first.map(|figure| (figure * STEPS).round() as i64)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddsTable {
    pub rows: Vec<OddsRow>,
}

impl OddsTable {
    /// Says how precise the least precise row is.
    pub fn precision(&self) -> Message {
        describe_precision(self.rows.iter().map(|row| row.error).fold(0.0, f64::max))
    }

    /// Whether the first row's lead over the second is smaller than the error in their chances.
    pub fn is_lead_unsure(&self) -> bool {
        let [first, second, ..] = &self.rows[..] else {
            return false;
        };
        let error = first.notable_error().or(second.notable_error());
        error.is_some_and(|error| {
            !first.win.rounds_to_zero() && first.win.0 - second.win.0 < error.0
        })
    }
}

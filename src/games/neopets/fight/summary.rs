//! A fight's odds as a player is told them.

use super::fight_odds::FightOdds;
use super::odds::Odds;
use crate::message::{Message, ToMessage, message};
use serde::{Deserialize, Serialize};

/// A probability from 0 to 1, which is shown as a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance(pub f64);

impl Chance {
    /// Whether it is shown as 0%.
    pub fn rounds_to_zero(self) -> bool {
        self.0 < 0.0005
    }
}

impl ToMessage for Chance {
    fn to_message(&self) -> Message {
        message!(
            "neopets-chance",
            percent = Message::rounded(self.0 * 100.0, 1)
        )
    }
}

/// Says how far the chances may be off. The error is rounded up, so that it is never understated.
pub fn describe_precision(error: f64) -> Message {
    if error == 0.0 {
        return message!("neopets-precision-exact");
    }
    let tenths_of_a_point = (error * 1000.0).ceil();
    message!(
        "neopets-precision-within",
        error = Chance(tenths_of_a_point / 1000.0)
    )
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FightSummary {
    pub headline: Message,
    pub detail: Message,
    /// The chances of a win, a draw and a loss.
    pub endings: [Chance; 3],
    /// Says how far the chances may be off. It is empty if some fights do not end.
    pub precision: Message,
    /// The chances of a win, a draw and a loss on each turn, as a chart stacks them. `None` if the fight never ends.
    pub bars: Option<Vec<[f64; 3]>>,
}

impl FightSummary {
    pub fn new(fight: &FightOdds) -> Self {
        let Odds { win, draw, loss } = fight.odds;
        let odds = message!("neopets-odds", win = Chance(win));
        let chance = Chance(fight.endless);
        let (headline, detail) = match fight.endless {
            0.0 => (odds, mean_length(fight).unwrap_or_default()),
            1.0 if fight.stalls => (
                message!("neopets-nobody-wins"),
                message!("neopets-never-ends"),
            ),
            _ if fight.stalls => (odds, message!("neopets-may-stall", chance)),
            _ => (
                odds,
                message!("neopets-may-go-on", chance, turns = fight.by_turn.len()),
            ),
        };
        let bar = |odds: &Odds| [odds.win, odds.draw, odds.loss];
        Self {
            headline,
            detail,
            endings: [win, draw, loss].map(Chance),
            precision: match fight.endless {
                0.0 => describe_precision(fight.precision),
                _ => Message::default(),
            },
            bars: (fight.endless < 1.0).then(|| fight.by_turn.iter().map(bar).collect()),
        }
    }
}

/// Says how long a win takes, unless a win is too unlikely to show.
fn mean_length(fight: &FightOdds) -> Option<Message> {
    let turns = fight
        .turns_to_win()
        .filter(|_| !Chance(fight.odds.win).rounds_to_zero())?;
    Some(message!(
        "neopets-mean-length",
        turns = Message::rounded(turns, 1)
    ))
}

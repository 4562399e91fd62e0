//! What there is to say about a fight.

use super::fight::{Fight, LONGEST_FIGHT, Odds};
use crate::model::Model;

/// From 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance(pub f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Precision {
    Exact,
    Within(Chance),
}

impl Precision {
    pub fn new(error: f64) -> Self {
        match error == 0.0 {
            true => Self::Exact,
            false => Self::Within(Chance(error)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FightSummary {
    pub headline: Headline,
    pub detail: Detail,
    /// The chances of a win, a draw and a loss on each turn, as a chart stacks them. `None` if the fight never ends.
    pub bars: Option<Vec<[f64; 3]>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Headline {
    NobodyCanBeHurt,
    Odds(Odds),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    NeverEnds,
    AlwaysEnds {
        turns_to_win: Option<f64>,
        precision: Precision,
    },
    /// If the first turn does not end it, nothing will.
    MayStall(Chance),
    /// It may go on for longer than it is followed.
    MayOutlast {
        chance: Chance,
        turns: usize,
    },
}

impl FightSummary {
    pub fn new(model: &Model) -> Self {
        let fight = Fight::new(model);
        let detail = detail(&fight);
        let bar = |odds: &Odds| [odds.win, odds.draw, odds.loss];
        Self {
            headline: match detail {
                Detail::NeverEnds => Headline::NobodyCanBeHurt,
                _ => Headline::Odds(fight.odds),
            },
            detail,
            bars: (fight.endless < 1.0).then(|| fight.by_turn.iter().map(bar).collect()),
        }
    }
}

fn detail(fight: &Fight) -> Detail {
    match fight.endless {
        0.0 => Detail::AlwaysEnds {
            turns_to_win: fight.turns_to_win(),
            precision: Precision::new(fight.precision),
        },
        1.0 if fight.is_harmless => Detail::NeverEnds,
        endless if fight.is_harmless => Detail::MayStall(Chance(endless)),
        endless => Detail::MayOutlast {
            chance: Chance(endless),
            turns: LONGEST_FIGHT,
        },
    }
}

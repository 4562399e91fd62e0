//! What there is to say about a fight.

use super::fight::Fight;
use super::odds::Odds;
use serde::{Deserialize, Serialize};

/// From 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance(pub f64);

impl Chance {
    /// Whether it is shown as 0%.
    pub fn is_nil(self) -> bool {
        self.0 < 0.0005
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FightSummary {
    pub headline: Headline,
    pub detail: Detail,
    /// The chances of a win, a draw and a loss on each turn, as a chart stacks them. `None` if the fight never ends.
    pub bars: Option<Vec<[f64; 3]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Headline {
    NobodyWins,
    Odds(Odds),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Detail {
    NeverEnds,
    AlwaysEnds {
        turns_to_win: Option<f64>,
        precision: Precision,
    },
    /// It may come to a point where nobody can be hurt.
    MayStall(Chance),
    /// It may go on for longer than it is followed.
    MayOutlast {
        chance: Chance,
        turns: usize,
    },
}

impl FightSummary {
    pub fn new(fight: &Fight) -> Self {
        let detail = detail(fight);
        let bar = |odds: &Odds| [odds.win, odds.draw, odds.loss];
        Self {
            headline: match detail {
                Detail::NeverEnds => Headline::NobodyWins,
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
            turns_to_win: fight
                .turns_to_win()
                .filter(|_| !Chance(fight.odds.win).is_nil()),
            precision: Precision::new(fight.precision),
        },
        1.0 if fight.stalls => Detail::NeverEnds,
        endless if fight.stalls => Detail::MayStall(Chance(endless)),
        endless => Detail::MayOutlast {
            chance: Chance(endless),
            turns: fight.by_turn.len(),
        },
    }
}

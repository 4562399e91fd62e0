//! Whether to fight one monster, whatever the unknown fields hold.

use super::ids::*;
use crate::analysis::{Advice, Estimate};
use crate::message::{Message, ToMessage, message};
use crate::model::{FieldId, Model};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Fight,
    Avoid,
}

impl ToMessage for Decision {
    fn to_message(&self) -> Message {
        match self {
            Self::Fight => message!("deepest_world-fight"),
            Self::Avoid => message!("deepest_world-avoid"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// `None` while an unknown field could change it.
    pub decision: Option<Decision>,
    /// The field that helps most while there is no decision.
    pub ask: Option<FieldId>,
    /// How far the character's score is above the monster's, in percent, with typical values in the empty fields. It is
    /// `None` if the monster's score is 0.
    pub margin_pct: Option<f64>,
    /// How far the empty fields can move that margin.
    pub margin: Estimate,
}

impl Assessment {
    pub fn of(model: &Model) -> Self {
        let output = model
            .output(&MARGIN_PCT)
            .expect("the formula always has a margin");
        let advice = Advice::on_sign(model, output);
        let decision = match model.shown(&CHARACTER_SCORE) > model.shown(&MONSTER_SCORE) {
            true => Decision::Fight,
            false => Decision::Avoid,
        };
        let margin = model.shown(&MARGIN_PCT);
        Self {
            decision: advice.winner.map(|_| decision),
            ask: advice.ask.into_iter().next(),
            margin_pct: margin.is_finite().then_some(margin),
            margin: Estimate::of_outputs(model, &[MARGIN_PCT]).remove(0),
        }
    }

    /// The advice as a sentence, which names the monster if a `name` is given. `None` while there is no decision.
    pub fn sentence(&self, name: Option<&Message>) -> Option<Message> {
        let decision = self.decision?;
        let advice = match name {
            Some(name) => message!("deepest_world-decision-against", decision, name),
            None => decision.to_message(),
        };
        let is_ahead = decision == Decision::Fight;
        let size = |margin: f64| Message::significant(margin.abs(), 3);
        Some(match (self.margin_pct, &self.margin) {
            (None, _) if is_ahead => {
                message!("deepest_world-monster-has-no-score")
            }
            (None, _) => message!("deepest_world-neither-has-a-score"),
            (Some(exact), Estimate::Exact) => {
                message!(
                    "deepest_world-margin",
                    advice,
                    is_ahead,
                    margin = size(exact)
                )
            }
            (_, Estimate::Range { range, .. }) => {
                let ends = if is_ahead {
                    [range.low, range.high]
                } else {
                    [range.high, range.low]
                };
                let [low, high] = ends.map(size);
                message!("deepest_world-margin-between", advice, is_ahead, low, high)
            }
            (_, Estimate::Needs(_)) => message!("deepest_world-margin-unknown", advice),
        })
    }
}

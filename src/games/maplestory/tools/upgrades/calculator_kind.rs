//! The four calculators that share one form, and the worked example that each shows until it is asked something.

use super::cube_types::Cube;
use super::fields::*;
use crate::games::maplestory::equipment::Tier;
use crate::message::{Message, ToMessage};
use crate::model::{ChoiceId, FieldId, Inputs};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// A variant's string is its choice of the column `question`, so it can never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CalculatorKind {
    Cubes,
    StarForce,
    Flames,
    Symbols,
}

impl CalculatorKind {
    pub fn of(form: &Inputs) -> Self {
        let chosen = Self::iter().find(|kind| form.holds(&QUESTION, &kind.id()));
        chosen.unwrap_or(Self::StarForce)
    }

    pub fn id(self) -> ChoiceId {
        ChoiceId::fixed(self.into())
    }

    /// The cells of a worked example, to stand in for empty ones. There are none once the form holds a goal.
    pub fn example(self, form: &Inputs) -> Inputs {
        let goal = match self {
            Self::StarForce => Inputs::of(&[(START, 17.0), (GOAL, 22.0)]),
            Self::Flames => Inputs::of(&[(SCORE, 120.0)]),
            Self::Symbols => Inputs::of(&[(SYMBOL_START, 1.0), (SYMBOL_GOAL, 11.0)]),
            Self::Cubes if asks_for_tier_up(form) || form.get(&WANTED[1]).is_some() => {
                return Inputs::default();
            }
            Self::Cubes => example_lines(form),
        };
        // An amount is left behind, unseen, when its stat is taken away.
        let is_given = |id: &FieldId| *id != AMOUNTS[0] && form.get(id).is_some();
        let has_goal = goal.iter().any(|(id, _)| is_given(id));
        match has_goal {
            true => Inputs::default(),
            false if self == Self::Symbols || form.get(&ITEM_LEVEL).is_some() => goal,
            false => goal.with(&ITEM_LEVEL, 200.0),
        }
    }

    /// The form as this calculator answers it, with the worked example filled in.
    pub fn question(self, form: &Inputs) -> Inputs {
        let mut question = form.clone().with(&QUESTION, self.id());
        for (id, value) in self.example(form).iter() {
            question.set(id, value.clone());
        }
        question
    }
}

impl ToMessage for CalculatorKind {
    fn to_message(&self) -> Message {
        Message::keyed("maplestory-choice-question", self.into())
    }
}

pub fn chosen_cube(form: &Inputs) -> Cube {
    let chosen = Cube::iter().find(|cube| cube.id() == form.text(&CUBE));
    chosen.unwrap_or(Cube::Red)
}

pub fn chosen_tier(form: &Inputs) -> Tier {
    Tier::with_id(form.text(&TIER)).unwrap_or(Tier::Legendary)
}

/// Below the cube's highest tier no lines need be chosen. The question is then the cost of reaching that tier.
pub fn asks_for_tier_up(form: &Inputs) -> bool {
    chosen_tier(form) < chosen_cube(form).top_tier()
}

/// About two good lines of the stat that players want on the chosen item.
fn example_lines(form: &Inputs) -> Inputs {
    let is_weapon = form.get(&POOL).is_none();
    let rolls_attack = is_weapon || matches!(form.text(&POOL), "secondary" | "emblem");
    let stat = if rolls_attack { "att_pct" } else { "str_pct" };
    Inputs::of(&[(AMOUNTS[0].clone(), 21.0)])
        .with(&WANTED[0], ChoiceId::fixed(stat))
        .with(&UNITS[0], ChoiceId::fixed("sum"))
}

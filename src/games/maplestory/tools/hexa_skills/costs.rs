//! What a core's levels cost.

use super::cores::Core;
use crate::games::table::{Table, table};
use crate::message::{Message, ToMessage, message};
use serde::{Deserialize, Serialize};
use std::iter::Sum;

static PRICES: Table<LevelPrices> = table!("maplestory/data/hexa_skills/costs.csv");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub erda: usize,
    pub fragments: usize,
}

/// The price of one level, for each kind of core.
#[derive(Deserialize)]
struct LevelPrices {
    to_level: usize,
    skill_erda: usize,
    skill_fragments: usize,
    skill3_erda: usize,
    skill3_fragments: usize,
    mastery_erda: usize,
    mastery_fragments: usize,
    boost_erda: usize,
    boost_fragments: usize,
    common_erda: usize,
    common_fragments: usize,
    common3_erda: usize,
    common3_fragments: usize,
}

impl LevelPrices {
    fn of(&self, core: Core) -> Cost {
        use Core::*;
        let (erda, fragments) = match core {
            Origin | Ascent => (self.skill_erda, self.skill_fragments),
            Skill3 => (self.skill3_erda, self.skill3_fragments),
            Mastery1 | Mastery2 | Mastery3 | Mastery4 => {
                (self.mastery_erda, self.mastery_fragments)
            }
            Boost1 | Boost2 | Boost3 | Boost4 => (self.boost_erda, self.boost_fragments),
            Hecate => (self.common_erda, self.common_fragments),
            Common3 => (self.common3_erda, self.common3_fragments),
        };
        Cost { erda, fragments }
    }
}

impl Cost {
    pub fn of_levels(core: Core, from: usize, to: usize) -> Self {
        let levels = PRICES
            .iter()
            .filter(|row| from < row.to_level && row.to_level <= to);
        levels.map(|row| row.of(core)).sum()
    }

    /// What is left after paying `price`, or `None` if this is not enough.
    pub fn checked_sub(self, price: Self) -> Option<Self> {
        Some(Self {
            erda: self.erda.checked_sub(price.erda)?,
            fragments: self.fragments.checked_sub(price.fragments)?,
        })
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), |total, cost| Self {
            erda: total.erda + cost.erda,
            fragments: total.fragments + cost.fragments,
        })
    }
}

impl ToMessage for Cost {
    fn to_message(&self) -> Message {
        message!(
            "maplestory-hexa-skill-cost",
            fragments = self.fragments,
            erda = self.erda
        )
    }
}

//! Why a forecast cannot be made, and what the player can do about it.

use super::arena::LEAST_POWER;
use super::enemies::Force;
use crate::message::{Message, ToMessage, message};

#[derive(Clone, Debug, PartialEq)]
pub enum ForecastProblem {
    /// There is neither a Combat Power nor a test.
    NoBaseline,
    LowCombatPower,
    /// Holds the labels of the test's empty columns.
    IncompleteTest(Vec<Message>),
    /// Holds the titles of the fields that are empty, or still samples.
    MissingFields(Vec<Message>),
    MissingForce(Force),
    NoDamage,
}

impl ToMessage for ForecastProblem {
    fn to_message(&self) -> Message {
        const MOST_NAMED: usize = 3;
        let listed = |labels: &[Message]| {
            Message::and_at_most(labels.iter().map(Message::inline), MOST_NAMED)
        };
        match self {
            Self::NoBaseline => message!("maplestory-clear-add-combat-power"),
            Self::LowCombatPower => message!(
                "maplestory-clear-low-combat-power",
                least = Message::compact(LEAST_POWER, 1)
            ),
            Self::IncompleteTest(labels) => {
                message!("maplestory-clear-fill-in-test", columns = listed(labels))
            }
            Self::MissingFields(titles) => {
                message!("maplestory-clear-add-fields", names = listed(titles))
            }
            Self::MissingForce(Force::Arcane) => message!("maplestory-clear-add-arcane-force"),
            Self::MissingForce(Force::Sacred) => message!("maplestory-clear-add-sacred-force"),
            Self::NoDamage => message!("maplestory-clear-no-damage"),
        }
    }
}

//! The damage that every estimate starts from: the player's own test, or else a guess from their Combat Power.

use super::arena;
use super::enemies::HitCalculator;
use super::estimate::Spread;
use super::measurement::{COMBAT_POWER, COMBAT_POWER_HIT};
use super::problem::ForecastProblem;
use super::test_result::{TestResult, read_test};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::target::Mode;
use crate::model::{FieldId, Inputs, Model};

pub enum Baseline {
    Test(Box<TestResult>),
    CombatPower(f64),
}

impl Baseline {
    /// Combat Power stands in until the test is complete.
    pub fn of(player: &Model) -> Result<Self, ForecastProblem> {
        let inputs = &player.inputs;
        match (read_test(player), inputs.number(&COMBAT_POWER)) {
            (Ok(test), _) => Ok(Self::Test(test.into())),
            (Err(_), Some(power)) if power >= arena::LEAST_POWER => Ok(Self::CombatPower(power)),
            (Err(_), Some(_)) => Err(ForecastProblem::LowCombatPower),
            (Err(_), None) if inputs.record(&CLEAR_TEST).is_empty() => {
                Err(ForecastProblem::NoBaseline)
            }
            (Err(problem), None) => Err(problem),
        }
    }

    pub fn is_test(&self) -> bool {
        matches!(self, Self::Test(_))
    }

    pub fn billions_a_minute(&self, inputs: &Inputs) -> f64 {
        match self {
            Self::Test(test) => test.damage_per_minute,
            Self::CombatPower(power) => arena::billions_a_minute(inputs, *power),
        }
    }

    /// The hit that goes with that damage. `on_bosses` is the player's calculator for listed bosses.
    pub fn hit(&self, player: &Model, on_bosses: &HitCalculator, values: &[f64]) -> f64 {
        match self {
            Self::Test(test) => {
                let calculator = test.calculator.as_ref().unwrap_or(on_bosses);
                calculator.mean_hit(values, &test.phases)
            }
            Self::CombatPower(_) => arena::hit(player, on_bosses, values),
        }
    }

    pub fn spread(&self, inputs: &Inputs) -> Spread {
        match self {
            Self::CombatPower(power) if !arena::has_records(inputs, *power) => Spread::EXTRAPOLATED,
            _ => Spread::MEASURED,
        }
    }

    /// The field that keeps [`Self::hit`] as it was, so that later upgrades count.
    pub fn kept_hit_field(&self) -> FieldId {
        match self {
            Self::Test(_) => TESTED_HIT,
            Self::CombatPower(_) => COMBAT_POWER_HIT,
        }
    }

    /// The stats that count differently here than against a boss, besides level, IED and force.
    pub fn own_fields(&self, player: &Model) -> Vec<FieldId> {
        match self {
            Self::Test(test) => match &test.calculator {
                Some(dummy) if dummy.mode == Mode::Mobbing => {
                    vec![DAMAGE_PCT, BOSS_PCT, NORMAL_PCT]
                }
                _ => Vec::new(),
            },
            Self::CombatPower(_) if arena::missing_crit_rate(player, &player.values) > 0.0 => {
                vec![CRIT_RATE, CRIT_DAMAGE]
            }
            Self::CombatPower(_) => vec![CRIT_RATE],
        }
    }
}

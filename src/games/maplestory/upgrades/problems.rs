//! Why a question about odds has no answer, or an item no step.

use super::cubes::Cube;
use super::star_force::Choice;
use crate::fault::Fault;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    NoPotential,
    LevelBelowTables { least: f64 },
    TierAboveCube(Cube),
    NoPrice(Cube),
    NoFlamePrice,
    PastStarCap { most: usize },
    GoalBelowStart,
    ChoiceUnavailable { star: usize, choice: Choice },
    PastSymbolLevel { most: usize },
    NoDamage,
    Unfilled(Vec<String>),
    // The rest are only reasons to pass an item over.
    Locked,
    NoLevel,
    NoTier,
    NoLines,
    NoBonusTier,
    NoStars,
    NoFlame,
    FixedStars,
    UnknownStarGains,
    NoWeaponAttack,
    CannotImprove,
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::game(problem)
    }
}

use crate::games::maplestory::Warning;
use crate::games::maplestory::cubing::{Decision, Gain};
use crate::games::maplestory::hyper_stats::{HyperFault, Points};
use crate::games::maplestory::split::Suspicion;
use crate::games::maplestory::symbols::Totals;
use crate::text::{count, gain, number, rounded};
use std::fmt::{Display, Formatter, Result};

impl Display for Warning {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match *self {
            Self::DefenceTooHigh {
                defence,
                ied_needed,
            } => write!(
                out,
                "No damage gets through {}% defence. You need more than {}% ignore defence.",
                number(defence),
                rounded(ied_needed, 2),
            ),
            Self::LevelTooLow { gap } => write!(
                out,
                "No damage gets through: the target is {gap} or more levels above you."
            ),
            Self::NoRange => write!(
                out,
                "Your damage range is 0. Enter the base values of your stats and attack."
            ),
            Self::WastedCritRate => write!(
                out,
                "Crit rate over 100% is worth nothing here. \
                 Archers' conversion of it is not modelled."
            ),
            Self::LevelAssumed { level } => write!(
                out,
                "A Demon Avenger's range depends on level. It is taken as {level}."
            ),
        }
    }
}

impl Display for Suspicion {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::StatIsTotal { name } => write!(
                out,
                "Is your Base Value of {name} the stat window's total? \
                 A total there makes lines of {name} look up to ten times as good as they are."
            ),
            Self::AttackIsTotal => write!(
                out,
                "Is your Base Value of attack the stat window's total? That has your attack % in it already."
            ),
            Self::Estimated { name } => write!(
                out,
                "Your {name} is split by an estimate, so its lines' worth may be off by 15%. \
                 Type the three numbers from its tooltip to be sure."
            ),
        }
    }
}

impl Display for Decision {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(match self {
            Self::Keep => "Keep your lines.",
            Self::Take => "Take the new lines.",
            Self::Equal => "They are equal for you.",
            Self::Undefined => "No verdict.",
        })
    }
}

impl Display for Gain {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::Percent(percent) => {
                let gain = gain(Some(*percent));
                write!(out, "The new three change your damage by {gain}.")
            }
            Self::Immeasurable(reasons) => {
                let reasons: Vec<String> = reasons.iter().map(ToString::to_string).collect();
                out.write_str(&reasons.join(" "))
            }
        }
    }
}

/// The note under the field for points.
impl Display for Points {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match *self {
            Self::Earned(points) => {
                write!(out, "Your level gives {}.", count(points as usize, "point"))
            }
            Self::Entered(_) | Self::Unknown => write!(
                out,
                "Leave it empty to follow your level, under Level, force and skill."
            ),
        }
    }
}

impl Display for HyperFault {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(match self {
            Self::NoPoints => "Enter the points that you have to spend, or your level.",
        })
    }
}

impl Display for Totals {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(
            out,
            "They give {} flat stat, {} arcane force and {} sacred force.",
            number(self.stat),
            number(self.arcane_force),
            number(self.sacred_force),
        )
    }
}

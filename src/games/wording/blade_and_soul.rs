use crate::games::blade_and_soul::Warning;
use crate::text::rounded;
use std::fmt::{Display, Formatter, Result};

impl Display for Warning {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match *self {
            Self::OffTheCurve {
                stat,
                lowest,
                highest,
            } => write!(
                out,
                "{stat} is outside the curve's {}% to {}%, so no rating matches it.",
                rounded(lowest, 2),
                rounded(highest, 2),
            ),
            Self::Enrages { seconds_early } => {
                write!(
                    out,
                    "The boss enrages {} seconds before it would die.",
                    rounded(seconds_early, 1)
                )
            }
        }
    }
}

use crate::games::custom::Warning;
use crate::text::quoted;
use std::fmt::{Display, Formatter, Result};

impl Display for Warning {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::SplitNumber(split) => write!(
                out,
                "Formula line {}: {} counts as two values. Write a number with no grouping, and with a decimal point.",
                split.line,
                quoted(&split.typed),
            ),
            Self::Undefined { step } => write!(
                out,
                "{} is undefined for these inputs: it divides by zero, \
                 takes the root or logarithm of too small a number, or overflows.",
                quoted(step),
            ),
        }
    }
}

use crate::games::new_world::{
    EffectFault, GemRank, HitsToKill, MeanHit, NearestHit, Part, PartAtStage, Points, Quantity,
    Stage, Warning,
};
use crate::text::{gain, mid_sentence, number, result, rounded};
use std::fmt::{Display, Formatter, Result};

impl Display for EffectFault {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::TooManyUptimes => write!(out, "At most four effects can have an uptime."),
        }
    }
}

impl Display for Warning {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match *self {
            Self::OverCap { label, total, cap } => write!(
                out,
                "{label} adds up to {}% but stops at {}%, so {}% is wasted.",
                number(total),
                number(cap),
                number(total - cap),
            ),
            Self::NoSuchAttack { weapon } => write!(
                out,
                "The {} has no such attack, so its light attack is used.",
                weapon.to_ascii_lowercase(),
            ),
            Self::NoPositionalHits => write!(
                out,
                "Hits to the head or back count as plain hits: \
                 the weapon is magic, or the target immune.",
            ),
            Self::OutlevelledByPlayer => write!(
                out,
                "Against an armoured player of a higher level, \
                 recorded hits were up to a third above this formula.",
            ),
            Self::TargetLoadIgnored => write!(
                out,
                "Our source gives a target's equip load no effect beyond its armour. \
                 Enter any that you know as a reduction.",
            ),
        }
    }
}

impl Display for Part {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let source = if self.is_gem { " from the gem" } else { "" };
        write!(out, "{}{source}", self.damage_type.label())
    }
}

impl Display for Stage {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(match self {
            Self::BeforeArmour => "before armour",
            Self::AfterArmour => "after armour",
        })
    }
}

impl Display for PartAtStage {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(out, "{}, {}", self.part, self.stage)
    }
}

impl Display for Quantity {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self.0 {
            Some(value) => out.write_str(&rounded(value, 1)),
            None => out.write_str("–"),
        }
    }
}

impl Display for MeanHit {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(out, "Mean hit: {}.", result(self.0))
    }
}

impl Display for HitsToKill {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let Self { best, mean, worst } = self;
        write!(
            out,
            "Hits to kill: {best} at best, {mean} on average, {worst} at worst."
        )
    }
}

impl Display for NearestHit {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(
            out,
            "The nearest prediction is the {}, {}, which is off by {}.",
            mid_sentence(self.landing.label()),
            number(self.damage),
            gain(Some(self.percent_above_seen)),
        )
    }
}

impl Display for GemRank {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(
            out,
            "The mean hit with a gem of rank {}. A star marks the best.",
            number(self.0),
        )
    }
}

impl Display for Points {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(
            out,
            "Splitting {} points, above the {} that each attribute starts with.",
            number(self.to_split),
            number(self.base),
        )
    }
}

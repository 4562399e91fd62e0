use crate::games::neopets::{
    BestMove, Chance, Detail, Headline, Icon, InUse, NotationFault, Precision, Tactic, Unmodelled,
    Warning,
};
use crate::text::{did_you_mean, mid_sentence, number, quoted, rounded};
use std::fmt::{Display, Formatter, Result};

impl Display for NotationFault {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::NotListed { typed, nearest } => write!(
                out,
                "{} is not in the list.{} \
                 You can also type its icons, such as “fire 3, physical 1-9”.",
                quoted(typed),
                did_you_mean(nearest),
            ),
            Self::NotAnAmount { typed } => write!(
                out,
                "{} is not an icon type and an amount, such as “fire 3” or “physical 1-9”.",
                quoted(typed),
            ),
            Self::OutOfRange { typed, most } => write!(
                out,
                "{} must be from 0 to {most}, lowest first.",
                quoted(typed),
            ),
            Self::UnknownIcon { typed } => write!(
                out,
                "{} is not an icon type. The types are {}.",
                quoted(typed),
                Icon::ALL.map(Icon::word).join(", "),
            ),
            Self::RepeatedIcon(icon) => write!(out, "{} is given twice.", icon.label()),
            Self::AttackInPercent => write!(out, "An attack is in icons, not percent."),
            Self::ReflectorInIcons => write!(
                out,
                "A reflector needs a percentage, such as “reflect earth 50%”."
            ),
        }
    }
}

impl Display for Warning {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::TooLowForBerserk {
                fighter,
                needed_level,
            } => write!(
                out,
                "{} is below level {needed_level}, which Berserk needs.",
                fighter.label(),
            ),
            Self::StanceAndAbility(fighter) => write!(
                out,
                "{} has both a stance and an ability. Classic rules allow one a turn.",
                fighter.label(),
            ),
            Self::NotModelled { weapon, effects } => {
                let verbs: Vec<&str> = effects.iter().map(verb).collect();
                let verbs = verbs.join(" and ");
                write!(out, "{weapon} also {verbs}, which is not modelled.")
            }
        }
    }
}

fn verb(effect: &Unmodelled) -> &'static str {
    match effect {
        Unmodelled::Heals => "heals",
        Unmodelled::Freezes => "freezes",
    }
}

impl Display for Chance {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(out, "{}%", rounded(self.0 * 100.0, 1))
    }
}

impl Display for Precision {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match *self {
            Self::Exact => write!(out, "Nothing here is random, so this is exact."),
            Self::Within(Chance(error)) => {
                let tenths_of_a_point = (error * 1000.0).ceil();
                let points = rounded(tenths_of_a_point / 10.0, 1);
                write!(out, "Chances are good to about {points} points.")
            }
        }
    }
}

impl Display for Headline {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::NobodyCanBeHurt => write!(out, "Nobody can be hurt."),
            Self::Odds(odds) => write!(
                out,
                "Win {}, draw {}, lose {}.",
                Chance(odds.win),
                Chance(odds.draw),
                Chance(odds.loss),
            ),
        }
    }
}

impl Display for Detail {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match *self {
            Self::NeverEnds => write!(out, "With these moves the fight never ends."),
            Self::AlwaysEnds {
                turns_to_win,
                precision,
            } => {
                if let Some(turns) = turns_to_win {
                    write!(out, "A win takes {} turns on average. ", rounded(turns, 1))?;
                }
                precision.fmt(out)
            }
            Self::MayStall(chance) => write!(
                out,
                "In the other {chance}, nobody can be hurt after the first turn."
            ),
            Self::MayOutlast { chance, turns } => write!(
                out,
                "In the other {chance}, it is still going after {} turns.",
                number(turns as f64),
            ),
        }
    }
}

impl Display for Tactic {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::Move { weapons, stance } => {
                let pair = weapons.join(" + ");
                match stance {
                    None => out.write_str(&pair),
                    Some(stance) if weapons.is_empty() => out.write_str(stance),
                    Some(stance) => write!(out, "{pair}, {stance}"),
                }
            }
            Self::AsYouAre => write!(out, "As you are"),
            Self::Train {
                stat,
                points,
                to,
                boost,
            } => write!(
                out,
                "+{} {}, to {to} (×{boost})",
                number(*points),
                mid_sentence(stat),
            ),
        }
    }
}

impl Display for BestMove {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Self::NoWeapons => write!(out, "Add your weapons."),
            Self::Use(tactic) => write!(out, "Use {tactic}."),
        }
    }
}

impl Display for InUse {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(out, "{}: {}", self.label, self.weapon)
    }
}

//! Reading amounts by icon type, such as `fire 3, all 1-9%`.

use super::icon::Icon;
use crate::formula::Interval;

const MOST_ICONS: f64 = 1000.0;
/// A range narrower than this counts as its lower end: it would cost the mean its precision.
const NARROWEST_RANGE: f64 = 1e-3;

#[derive(Debug, PartialEq)]
pub enum NotationFault {
    NotListed {
        typed: String,
        nearest: Option<String>,
    },
    NoFigures {
        name: String,
    },
    NotAnEffect {
        typed: String,
    },
    ChancesDoNotAddUp,
    TooManyOutcomes {
        most: usize,
    },
    TooManyRemedies {
        most: usize,
    },
    NotAnAmount {
        typed: String,
    },
    OutOfRange {
        typed: String,
        most: f64,
    },
    UnknownIcon {
        typed: String,
    },
    RepeatedIcon(Icon),
    AttackInPercent,
    ReflectorInIcons,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amount {
    /// As it was typed, so a percentage is from 0 to 100. It is taken as uniform.
    pub range: Interval,
    pub is_percent: bool,
}

impl Amount {
    /// `3`, `1-9` or `50%`. A fault quotes the `entry` that it is in.
    pub fn read(text: &str, entry: &str) -> Result<Self, NotationFault> {
        let not_an_amount = |_| NotationFault::NotAnAmount {
            typed: entry.into(),
        };
        let is_percent = text.ends_with('%');
        let digits = text.strip_suffix('%').unwrap_or(text);
        let (low, high) = digits.split_once(['-', '–']).unwrap_or((digits, digits));
        let low: f64 = low.trim().parse().map_err(not_an_amount)?;
        let high: f64 = high.trim().parse().map_err(not_an_amount)?;
        let most = if is_percent { 100.0 } else { MOST_ICONS };
        if !(0.0 <= low && low <= high && high <= most) {
            let typed = entry.into();
            return Err(NotationFault::OutOfRange { typed, most });
        }
        let range = match high - low < NARROWEST_RANGE {
            true => Interval::point(low),
            false => Interval::new(low, high),
        };
        Ok(Self { range, is_percent })
    }

    /// A percentage is of `whole`.
    pub fn of(self, whole: f64) -> Interval {
        match self.is_percent {
            true => self.range / Interval::point(100.0) * Interval::point(whole),
            false => self.range,
        }
    }
}

pub struct IconAmount {
    pub icon: Icon,
    pub amount: Amount,
}

pub fn amounts(text: &str) -> Result<Vec<IconAmount>, NotationFault> {
    let mut amounts = Vec::new();
    for entry in text.split(',') {
        amounts.extend(read_entry(entry.trim())?);
    }
    Ok(amounts)
}

/// One word and its amount, which is for several icon types if the word is `all`.
fn read_entry(entry: &str) -> Result<impl Iterator<Item = IconAmount>, NotationFault> {
    let (word, amount) = entry.split_once(' ').unwrap_or((entry, ""));
    let amount = Amount::read(amount, entry)?;
    let icons = icons_meant(word)?.iter();
    Ok(icons.map(move |&icon| IconAmount { icon, amount }))
}

pub fn icons_meant(word: &str) -> Result<&'static [Icon], NotationFault> {
    let all = &Icon::ALL;
    if word.eq_ignore_ascii_case("all") {
        return Ok(all);
    }
    match all
        .iter()
        .find(|icon| word.eq_ignore_ascii_case(icon.word()))
    {
        Some(icon) => Ok(std::slice::from_ref(icon)),
        None => Err(NotationFault::UnknownIcon { typed: word.into() }),
    }
}

/// On the damage that a pet takes, by icon type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Factors([f64; Icon::ALL.len()]);

impl Factors {
    pub const NEUTRAL: Self = Self([1.0; Icon::ALL.len()]);

    /// Reads `fire 0.9, air 80%`. A later entry replaces an earlier one.
    pub fn read(text: &str) -> Result<Self, NotationFault> {
        let mut factors = Self::NEUTRAL;
        if text.trim().is_empty() {
            return Ok(factors);
        }
        for IconAmount { icon, amount } in amounts(text)? {
            factors.0[icon as usize] = amount.of(1.0).middle();
        }
        Ok(factors)
    }

    pub fn of(&self, icon: Icon) -> f64 {
        self.0[icon as usize]
    }
}

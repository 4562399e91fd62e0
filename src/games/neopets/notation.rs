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

pub struct IconAmount {
    pub icon: Icon,
    pub range: Interval,
    pub is_percent: bool,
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
    let not_an_amount = || NotationFault::NotAnAmount {
        typed: entry.into(),
    };
    let (word, amount) = entry.split_once(' ').ok_or_else(not_an_amount)?;
    let is_percent = amount.ends_with('%');
    let digits = amount.strip_suffix('%').unwrap_or(amount);
    let (low, high) = digits.split_once(['-', '–']).unwrap_or((digits, digits));
    let low: f64 = low.trim().parse().map_err(|_| not_an_amount())?;
    let high: f64 = high.trim().parse().map_err(|_| not_an_amount())?;
    let most = if is_percent { 100.0 } else { MOST_ICONS };
    if !(0.0 <= low && low <= high && high <= most) {
        let typed = entry.into();
        return Err(NotationFault::OutOfRange { typed, most });
    }
    let range = match high - low < NARROWEST_RANGE {
        true => Interval::point(low),
        false => Interval::new(low, high),
    };
    Ok(icons_meant(word)?.iter().map(move |&icon| IconAmount {
        icon,
        range,
        is_percent,
    }))
}

fn icons_meant(word: &str) -> Result<&'static [Icon], NotationFault> {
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
        for amount in amounts(text)? {
            let whole = if amount.is_percent { 100.0 } else { 1.0 };
            factors.0[amount.icon as usize] = amount.range.middle() / whole;
        }
        Ok(factors)
    }

    pub fn of(&self, icon: Icon) -> f64 {
        self.0[icon as usize]
    }
}

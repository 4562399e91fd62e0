//! Numbers as people type them, in any country.

use crate::fault::{Fault, Result, ValueFault};
use crate::formula::Stacking;
use crate::model::{Axis, Field, Value};
use crate::text::to_half_width;

/// Which of point and comma is the decimal mark. The other groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decimal {
    Point,
    Comma,
}

impl Decimal {
    /// In order of preference, for a text that can be read both ways.
    pub const BOTH: [Self; 2] = [Self::Point, Self::Comma];

    pub fn other(self) -> Self {
        match self {
            Self::Point => Self::Comma,
            Self::Comma => Self::Point,
        }
    }
}

/// The ASCII character that a full-width or typographic one stands for.
fn plain(letter: char) -> char {
    match letter {
        '−' | '–' => '-',
        '。' => '.',
        '、' => ',',
        '\'' | '’' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => to_half_width(letter).to_ascii_lowercase(),
    }
}

/// Marks of direction and spaces of no width, which come along when text is copied.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{61C}' | '\u{FEFF}')
}

/// The power of ten that a letter after a number stands for.
fn power_of(letter: char) -> Option<i32> {
    match letter {
        '백' | '百' => Some(2),
        'k' | '천' | '千' => Some(3),
        '만' | '万' | '萬' => Some(4),
        'm' => Some(6),
        '억' | '億' | '亿' => Some(8),
        'b' => Some(9),
        't' | '조' | '兆' => Some(12),
        _ => None,
    }
}

/// The sources in a text such as `30+35+40`, or `None` if it is not one under this decimal mark.
pub fn sources(text: &str, decimal: Decimal) -> Option<Vec<f64>> {
    let text = text
        .chars()
        .filter(|&letter| !is_invisible(letter))
        .map(plain)
        .collect::<String>()
        .replace("e+", "e");
    let text = text.trim();
    text.strip_prefix('+')
        .unwrap_or(text)
        .split('+')
        .map(|term| single(term, decimal))
        .collect()
}

fn single(term: &str, decimal: Decimal) -> Option<f64> {
    let term = term.trim();
    let term = term.strip_suffix('%').unwrap_or(term).trim_end();
    let term = with_unit_as_letter(term);
    let size = match term.strip_prefix('-') {
        Some(rest) => -with_units(rest.trim_start(), decimal, 0)?,
        None => with_units(term, decimal, 0)?,
    };
    size.is_finite().then_some(size + 0.0)
}

/// `20 b` for `20 bil` or `20 billion`.
fn with_unit_as_letter(term: &str) -> &str {
    const WORDS: [&str; 6] = ["mil", "million", "bil", "billion", "tril", "trillion"];
    let before = WORDS.iter().find_map(|word| term.strip_suffix(word));
    before.map_or(term, |before| &term[..=before.len()])
}

/// `21k` or `1억 2345만`, times ten to the `power`. The largest unit multiplies all before it, as in `2천5백만`.
fn with_units(text: &str, decimal: Decimal, power: i32) -> Option<f64> {
    /// Bounds the recursion. No number needs more.
    const MOST_UNITS: usize = 12;
    let units = text
        .char_indices()
        .filter_map(|(at, letter)| Some((power_of(letter)?, at, letter)));
    if units.clone().count() > MOST_UNITS {
        return None;
    }
    let Some((own, at, letter)) = units.max() else {
        return digits(text.trim(), decimal, power);
    };
    let before = &text[..at];
    let after = text[at + letter.len_utf8()..].trim();
    if letter.is_ascii() {
        // Nothing may follow a Latin unit: `1k5` could mean 1,500 or 1,005.
        return digits(before.trim(), decimal, power + own).filter(|_| after.is_empty());
    }
    let rest = if after.is_empty() {
        0.0
    } else {
        with_units(after, decimal, power)?
    };
    let is_in_order = rest < 10_f64.powi(power + own) && !before.contains(letter);
    Some(with_units(before, decimal, power + own)? + rest).filter(|_| is_in_order)
}

/// A number with no sign or unit, times ten to the `power`. It is rounded only once.
fn digits(term: &str, decimal: Decimal, power: i32) -> Option<f64> {
    let (mark, grouping) = if decimal == Decimal::Point {
        ('.', ',')
    } else {
        (',', '.')
    };
    let (mantissa, exponent) = term.split_once('e').unwrap_or((term, "0"));
    let (whole, fraction) = mantissa.split_once(mark).unwrap_or((mantissa, ""));
    let groups: Vec<&str> = whole.split([grouping, ' ']).collect();
    let is_grouped_well = match groups[..] {
        [first, ref rest @ ..] if !rest.is_empty() => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && rest.iter().all(|group| group.len() == 3)
        }
        _ => true,
    };
    let whole = groups.concat();
    let is_digits = whole
        .bytes()
        .chain(fraction.bytes())
        .all(|digit| digit.is_ascii_digit());
    let exponent = exponent.parse::<i32>().ok()?.saturating_add(power);
    let value = format!("{whole}.{fraction}e{exponent}").parse().ok()?;
    (is_grouped_well && is_digits).then_some(value)
}

/// The first source with the others stacked onto it. Among those others, a negative one is removed.
pub fn total(sources: &[f64], stacking: Stacking) -> f64 {
    sources[1..].iter().fold(sources[0], |total, &amount| {
        stacking.add(total, stacking.source_of(amount))
    })
}

/// Reads `text` with each decimal mark in turn, and gives the first value that `combine` accepts.
///
/// If it accepts neither, the error is the one for the first mark.
pub fn read_with(text: &str, combine: &dyn Fn(&[f64]) -> Result<f64>) -> Result<f64> {
    let mut fault = None;
    for sources in Decimal::BOTH
        .into_iter()
        .filter_map(|decimal| sources(text, decimal))
    {
        match combine(&sources) {
            Ok(value) if value.is_finite() => return Ok(value),
            Ok(_) => {}
            Err(refusal) => fault = fault.or(Some(refusal)),
        }
    }
    Err(fault.unwrap_or_else(|| not_a_number(text)))
}

pub fn not_a_number(text: &str) -> Fault {
    match text.trim() {
        "" => ValueFault::Blank.into(),
        typed => ValueFault::NotANumber {
            typed: typed.into(),
        }
        .into(),
    }
}

/// A field's value.
pub fn read_value(text: &str, field: &Field) -> Result<f64> {
    if let Some(minutes) = read_clock(text).filter(|_| field.is_minutes) {
        return field.check(&Value::Number(minutes)).map(|()| minutes);
    }
    read_with(text, &|sources| {
        sources[1..]
            .iter()
            .try_for_each(|&amount| field.check_amount(amount))?;
        if sources.len() > 1 {
            field.check_source(sources[0])?;
        }
        let value = total(sources, field.stacking);
        field.check(&Value::Number(value))?;
        if field.is_whole && value.fract() != 0.0 {
            Err(ValueFault::NotWhole.into())
        } else {
            Ok(value)
        }
    })
}

/// An amount in a change, where a negative amount removes a source. Several amounts are combined into one.
pub fn read_amount(text: &str, field: &Field) -> Result<f64> {
    prefer_whole(text, field, &|amounts| {
        amounts
            .iter()
            .try_for_each(|&amount| field.check_amount(amount))?;
        let stacking = field.stacking;
        let net = amounts.iter().fold(0.0, |net, &amount| {
            stacking.add(net, stacking.source_of(amount))
        });
        let amount = if let [only] = *amounts {
            only
        } else {
            stacking.amount_of(net)
        };
        field.check_amount(amount).map(|()| amount)
    })
}

/// What an item or a set bonus gives.
pub fn read_source(text: &str, field: &Field) -> Result<f64> {
    prefer_whole(text, field, &|sources| settle_source(sources, field))
}

pub fn settle_source(sources: &[f64], field: &Field) -> Result<f64> {
    sources
        .iter()
        .try_for_each(|&source| field.check_source(source))?;
    let source = total(sources, field.stacking);
    field.check_source(source).map(|()| source)
}

/// Any number of a sane size, such as an end of an axis or a limit on a total.
pub fn read_free(text: &str, field: &Field) -> Result<f64> {
    prefer_whole(
        text,
        field,
        &|sources| match total(sources, Stacking::Adds) {
            value if value.abs() <= Axis::FARTHEST => Ok(value),
            _ => Err(ValueFault::TooFarFromZero.into()),
        },
    )
}

/// For a field of whole numbers, `1.234` is read as 1234, but `1.5` is still one and a half.
fn prefer_whole(text: &str, field: &Field, combine: &dyn Fn(&[f64]) -> Result<f64>) -> Result<f64> {
    let whole = |sources: &[f64]| {
        combine(sources).map(|value| {
            if value.fract() == 0.0 {
                value
            } else {
                f64::NAN
            }
        })
    };
    field
        .is_whole
        .then(|| read_with(text, &whole).ok())
        .flatten()
        .map_or_else(|| read_with(text, combine), Ok)
}

/// A number for a file: exact, and readable in only one way.
pub fn write(value: f64) -> String {
    let text = value.to_string();
    if text.rfind('.').is_some_and(|point| text.len() - point == 4) {
        text + "0"
    } else {
        text
    }
}

/// The minutes in a time such as `12:30`. The seconds may be unfinished, since a box is read at each keystroke.
fn read_clock(text: &str) -> Option<f64> {
    let text: String = text.chars().map(plain).collect();
    let (minutes, seconds) = text.split_once(':')?;
    let minutes: u16 = minutes.trim().parse().ok()?;
    let seconds: u8 = match seconds.trim() {
        "" => 0,
        digits => digits.parse().ok()?,
    };
    (seconds < 60).then(|| f64::from(minutes) + f64::from(seconds) / 60.0)
}

/// `12:30` for 12.5 minutes. A time that is not a whole number of seconds stays a decimal, so that none of it is lost.
pub fn clock_text(minutes: f64) -> String {
    let seconds = (minutes * 60.0).round();
    match (minutes * 60.0 - seconds).abs() < 1e-6 {
        true => format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60),
        false => crate::text::number(minutes),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::FieldId;

    fn wide() -> Field {
        Field::number(FieldId::fixed("n"), -1e6, 1e6).none_if_empty()
    }

    #[test]
    fn every_listed_spelling_is_read() {
        let cases = [
            ("35%", 35.0),
            ("+30", 30.0),
            ("12,451", 12_451.0),
            ("12 451", 12_451.0),
            ("12\u{202f}451", 12_451.0),
            ("93,5", 93.5),
            ("1.234,5", 1234.5),
            ("1,234.5", 1234.5),
            ("１２３．５％", 123.5),
            ("1.", 1.0),
            (".5", 0.5),
            ("−4", -4.0),
            ("0,125", 0.125),
            ("1234,567", 1234.567),
            ("1.234", 1.234),
            ("1.2E+3", 1200.0),
            ("30+35+40", 105.0),
            ("30% + 5 %", 35.0),
        ];
        for (text, expected) in cases {
            assert_eq!(read_value(text, &wide()), Ok(expected), "{text}");
        }
    }

    #[test]
    fn units_multiply() {
        let huge = Field::number(FieldId::fixed("n"), -1e15, 1e15).none_if_empty();
        let cases = [
            ("21k", 21e3),
            ("120M", 120e6),
            ("10 b", 10e9),
            ("20 bil", 20e9),
            ("1.5 Trillion", 1.5e12),
            ("1,5k", 1500.0),
            ("-1.1k", -1100.0),
            ("1k+500", 1500.0),
            ("1억 2345만", 123_450_000.0),
            ("1억2,345만6789", 123_456_789.0),
            ("2천5백만", 25e6),
            ("1.2億", 120e6),
            ("93。5", 93.5),
            ("\u{200E}12\u{202C}", 12.0),
        ];
        for (text, expected) in cases {
            assert_eq!(read_value(text, &huge), Ok(expected), "{text}");
        }
        for text in ["k", "1k5", "1kk", "1만 2만", "1만 23456", "만", "1만 -5"] {
            assert!(read_value(text, &huge).is_err(), "{text}");
        }
    }

    #[test]
    fn sources_stack_by_the_fields_rule() {
        let ied = Field::percent(FieldId::fixed("ied"), 0.0, 100.0)
            .none_if_empty()
            .stacking(Stacking::Compounds);
        assert!((read_value("30+35+40", &ied).unwrap() - 72.7).abs() < 1e-12);
        assert!(read_value("200+200", &ied).is_err());
        // Swapping a 30 for a 40 leaves 0.6 / 0.7 of the defence.
        assert!((read_amount("-30+40", &ied).unwrap() - 100.0 / 7.0).abs() < 1e-12);
        assert_eq!(
            read_value("10+10", &wide().stacking(Stacking::Multiplies)),
            Ok(21.0)
        );
    }

    #[test]
    fn a_lone_separator_is_read_the_way_the_field_allows() {
        assert_eq!(
            read_value(
                "93,500",
                &Field::percent(FieldId::fixed("p"), 0.0, 100.0).none_if_empty()
            ),
            Ok(93.5)
        );
        assert_eq!(
            read_value(
                "5.200",
                &Field::whole(FieldId::fixed("w"), 0.0, 1e6).none_if_empty()
            ),
            Ok(5200.0)
        );
        assert_eq!(
            read_source(
                &write(1.234),
                &Field::whole(FieldId::fixed("w"), 0.0, 1e6).none_if_empty()
            ),
            Ok(1.234)
        );
    }

    #[test]
    fn anything_else_is_refused() {
        for text in [
            "", "-", ".", "NaN", "inf", "Infinity", "1e999", "1,2,3", "12 45", "5+", "--5",
            "1.2.3", "0x10", "2e6",
        ] {
            assert!(read_value(text, &wide()).is_err(), "{text}");
        }
    }

    #[test]
    fn a_time_can_be_typed_as_on_a_clock() {
        let id = crate::model::FieldId::default;
        let time = Field::minutes(id(), 0.1, 120.0).optional();
        for (typed, minutes) in [
            ("12:30", 12.5),
            ("12：", 12.0),
            ("0:45", 0.75),
            ("12,5", 12.5),
        ] {
            assert_eq!(read_value(typed, &time).ok(), Some(minutes), "{typed}");
        }
        for typed in ["12:60", "121:00", "1:02:03", ":30", "-1:30"] {
            assert!(read_value(typed, &time).is_err(), "{typed}");
        }
        assert!(read_value("12:30", &Field::number(id(), 0.0, 99.0).optional()).is_err());
        assert_eq!([12.0 + 5.0 / 60.0, 2.01].map(clock_text), ["12:05", "2.01"]);
    }
}

//! The ways in which the windows write numbers. A text that is not written in just that way has been misread.

use crate::text::{Glyph, TextLine, UNSURE};

/// A comma and a full stop differ by a pixel, so they are told apart only by the digits that follow.
const SEPARATORS: [char; 2] = [',', '.'];
/// The letters of a number such as `14M 849K 222`.
const UNITS: [(char, f64); 3] = [('B', 1e9), ('M', 1e6), ('K', 1e3)];

/// A number's text, without spaces. A separator need not be sure, since its place is checked.
pub fn spelled(line: &TextLine) -> String {
    let is_trusted = |glyph: &Glyph| glyph.is_sure || SEPARATORS.contains(&glyph.character);
    line.glyphs
        .iter()
        .map(|glyph| {
            if is_trusted(glyph) {
                glyph.character
            } else {
                UNSURE
            }
        })
        .collect()
}

fn digits(text: &str) -> Option<f64> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit());
    Some(text.parse::<u32>().ok().filter(|_| is_plain)?.into())
}

/// A whole number with a comma before every three digits, such as `71,420`.
pub fn with_commas(text: &str) -> Option<f64> {
    let mut groups = text.split(SEPARATORS);
    let first = groups
        .next()
        .filter(|first| first.len() <= 3 && (text == "0" || !first.starts_with('0')))?;
    groups.try_fold(digits(first)?, |total, group| {
        Some(total * 1000.0 + digits(group).filter(|_| group.len() == 3)?)
    })
}

/// A whole number with or without its commas.
pub fn whole(text: &str) -> Option<f64> {
    with_commas(text).or_else(|| digits(text))
}

/// A number with commas or in groups such as `14M849K222`, as the player's settings choose.
pub fn large(text: &str) -> Option<f64> {
    let (mut total, mut rest) = (0.0, text);
    for (letter, unit) in UNITS {
        if let Some((count, after)) = rest.split_once(letter) {
            total += digits(count).filter(|_| count.len() <= 3)? * unit;
            rest = after;
        }
    }
    match rest.len() {
        _ if rest == text => with_commas(text),
        0 => Some(total),
        1..=3 => Some(total + digits(rest)?),
        _ => None,
    }
}

/// A percentage with two decimals, such as `96.85%`.
pub fn decimal_percent(text: &str) -> Option<f64> {
    let (units, hundredths) = text.strip_suffix('%')?.rsplit_once(SEPARATORS)?;
    Some((whole(units)? * 100.0 + digits(hundredths).filter(|_| hundredths.len() == 2)?) / 100.0)
}

/// A percentage with two decimals or none.
pub fn percent(text: &str) -> Option<f64> {
    decimal_percent(text).or_else(|| with_commas(text.strip_suffix('%')?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_writing_a_range_are_read() {
        assert_eq!(large("126,517,810"), Some(126_517_810.0));
        assert_eq!(large("14M849K222"), Some(14_849_222.0));
        assert_eq!(large("1B5M70"), Some(1_005_000_070.0));
        assert_eq!(large("12K"), Some(12_000.0));
    }

    #[test]
    fn a_number_that_lost_or_gained_a_character_is_not_read() {
        for text in [
            "43171",
            "3,17",
            ",171",
            "081",
            "14M8498222",
            "849K14M",
            "1,5M",
            "M",
            "",
        ] {
            assert_eq!(large(text), None, "{text}");
        }
        for text in ["9685%", "96.8%", ".85%", "96.85", "+6.85%"] {
            assert_eq!(percent(text), None, "{text}");
        }
        assert_eq!(percent("96.85%"), Some(96.85));
    }
}

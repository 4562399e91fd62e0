//! Formats numbers for display, and normalises and compares names.

/// What stands in for a value that is not a number.
pub const UNDEFINED: &str = "undefined";

pub const RESULT_DIGITS: i32 = 4;
pub const PRECISE_DIGITS: i32 = 6;

/// The most characters of a player's text that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// `1,234.50`: grouped, with exactly `decimals` decimals.
pub fn fixed(value: f64, decimals: usize) -> String {
    if !value.is_finite() {
        return UNDEFINED.into();
    }
    if value.abs() >= 1e18 {
        return format!("{value:.3e}");
    }
    let digits = format!("{:.decimals$}", value.abs());
    let whole = digits.find('.').unwrap_or(digits.len());
    let is_zero = digits.bytes().all(|digit| matches!(digit, b'0' | b'.'));
    let mut text = String::from(if value < 0.0 && !is_zero { "-" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && index < whole && (whole - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1,234.5`: grouped, with at most `decimals` decimals.
pub fn rounded(value: f64, decimals: usize) -> String {
    let text = fixed(value, decimals);
    let has_decimals = text.contains('.') && !text.contains('e');
    if has_decimals {
        text.trim_end_matches('0').trim_end_matches('.').into()
    } else {
        text
    }
}

/// At least `digits` significant digits, and every digit before the point.
pub fn significant(value: f64, digits: i32) -> String {
    let magnitude = if value == 0.0 {
        0.0
    } else {
        value.abs().log10().floor()
    };
    rounded(
        value,
        (f64::from(digits) - 1.0 - magnitude).clamp(0.0, 12.0) as usize,
    )
}

/// The nearest number that has only this many significant digits.
pub fn round_to_digits(value: f64, digits: usize) -> f64 {
    let decimals = digits - 1;
    format!("{value:.decimals$e}").parse().unwrap_or(value)
}

/// A value for a form, with enough digits for anything that a player would type, but without floating-point noise.
pub fn number(value: f64) -> String {
    significant(value, 10)
}

/// A result with enough digits to tell builds apart, or to check a sum by.
pub fn precise(value: f64) -> String {
    significant(value, PRECISE_DIGITS)
}

/// `33.5M`, for charts.
pub fn compact(value: f64, digits: i32) -> String {
    // What rounds up to a unit takes that unit, so that nothing reads `1,000M`.
    let rounds_up_from = 1.0 - 0.5 / 10_f64.powi(digits.max(3));
    match [(1e12, "T"), (1e9, "B"), (1e6, "M")]
        .into_iter()
        .find(|(size, _)| value.abs() >= size * rounds_up_from)
    {
        _ if value.abs() >= 1e15 => format!("{value:.2e}"),
        Some((size, suffix)) => significant(value / size, digits) + suffix,
        None => significant(value, digits),
    }
}

/// A gain such as `+5.71%`, or a dash for `None`.
pub fn gain(percent: Option<f64>) -> String {
    let Some(text) = percent.map(|percent| fixed(percent, 2)) else {
        return "–".into();
    };
    if text.starts_with('-') {
        text + "%"
    } else {
        format!("+{text}%")
    }
}

/// A label as it stands inside a sentence. Abbreviations keep their capitals, and so does a label in Title Case.
pub fn mid_sentence(label: &str) -> String {
    let is_capitalised =
        |word: &str| word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
    let words: Vec<&str> = label
        .split(' ')
        .filter(|word| !["%", "and", "or", "of"].contains(word))
        .collect();
    if words.len() > 1 && words.into_iter().all(is_capitalised) {
        return label.into();
    }
    let mut letters = label.chars();
    match (letters.next(), letters.clone().next()) {
        (Some(first), Some(second)) if second.is_lowercase() => {
            first.to_lowercase().chain(letters).collect()
        }
        _ => label.into(),
    }
}

/// Converts a full-width character to its ASCII equivalent, and leaves any other unchanged.
pub fn to_half_width(letter: char) -> char {
    if letter == '\u{3000}' {
        ' '
    } else if let '！'..='～' = letter {
        char::from((u32::from(letter) - 0xFEE0) as u8)
    } else {
        letter
    }
}

/// The id of a name: snake case without apostrophes.
pub fn slug(name: &str) -> String {
    let plain: String = name
        .chars()
        .map(to_half_width)
        .filter(|c| !matches!(c, '\'' | '’'))
        .flat_map(char::to_lowercase)
        .collect();
    let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation();
    plain
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}

/// Equal for two spellings of a set or a slot. Unlike a slug, it tells `Wolf` from `Wolf+`, `Wolf-` and `Wolf*`.
pub fn name_key(name: &str) -> String {
    let is_sign = |letter: &char| "+*!?%@~^$<>=".contains(*letter);
    let mut key = slug(name);
    key.extend(name.chars().map(to_half_width).filter(is_sign));
    key.extend(name.trim_end().ends_with('-').then_some('-'));
    key
}

/// A label as it stands at the start of a sentence.
pub fn capitalised(label: &str) -> String {
    let mut letters = label.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// The first `count` characters.
pub fn start(text: &str, count: usize) -> &str {
    text.char_indices()
        .nth(count)
        .map_or(text, |(end, _)| &text[..end])
}

/// A player's text, cut short enough for a message.
pub fn shortened(text: &str) -> String {
    let shown = start(text, LONGEST_QUOTE);
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    format!("{shown}{ellipsis}")
}

/// The entry of `known` with the smallest edit distance from `name`, if it is close enough to be a typo.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let comparable = |text: &str| start(text, LONGEST_QUOTE).to_lowercase();
    let typed = comparable(name);
    let most_edits = (typed.chars().count() / 2).max(2);
    known
        .into_iter()
        .map(|other| (strsim::levenshtein(&typed, &comparable(other)), other))
        .min_by_key(|(edits, _)| *edits)
        .filter(|(edits, _)| *edits <= most_edits)
        .map(|(_, other)| other.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_never_negative_zero() {
        assert_eq!(number(-1_234_567.25), "-1,234,567.25");
        assert_eq!(number(0.1 + 0.2), "0.3");
        assert_eq!(gain(Some(-0.001)), "+0.00%");
        assert_eq!(compact(33_478_350.0, 3), "33.5M");
        assert_eq!(
            [999.4e6, 999.5e6].map(|cost| compact(cost, 3)),
            ["999M", "1B"]
        );
        assert_eq!(number(f64::INFINITY), UNDEFINED);
    }

    #[test]
    fn ids_are_snake_case_without_apostrophes() {
        assert_eq!(slug("Ice/Lightning"), "ice_lightning");
        assert_eq!(slug("Ramtor's Spellbook"), "ramtors_spellbook");
        assert_eq!(slug("Ｋａａｒｉ"), "kaari");
        assert_eq!(slug("Jump & Attack"), "jump_attack");
    }
}

//! Matches text that was read against the wordings that a game is known to use.

use strsim::generic_levenshtein;

/// Stands in a text for a character that could not be read.
pub const UNSURE: char = char::REPLACEMENT_CHARACTER;

/// A wording may differ from the text by one edit for every so many letters.
const LETTERS_PER_EDIT: usize = 6;

/// A character of a text that was read. An unsure one equals any other.
struct ReadCharacter(char);

impl PartialEq<char> for ReadCharacter {
    fn eq(&self, other: &char) -> bool {
        self.0 == UNSURE || self.0 == *other
    }
}

/// Only letters and digits count, and their case does not. `I` and `l` are one letter, since fonts draw them alike.
fn letters(text: &str) -> Vec<char> {
    text.chars()
        .filter(|&letter| letter.is_alphanumeric() || letter == UNSURE)
        .map(|letter| match letter.to_ascii_lowercase() {
            'l' => 'i',
            other => other,
        })
        .collect()
}

/// The edits between a text and a wording. It is `None` if half of the text or more is unsure.
fn distance(text: &[char], wording: &[char]) -> Option<usize> {
    let unsure = text.iter().filter(|&&letter| letter == UNSURE).count();
    let text = Vec::from_iter(text.iter().copied().map(ReadCharacter));
    (2 * unsure < text.len()).then(|| generic_levenshtein(&text, &wording.to_vec()))
}

/// Whether a text is a wording, but for a few slips.
pub fn matches(text: &str, wording: &str) -> bool {
    closest(text, [(wording, ())]).is_some()
}

/// Whether a text has a wording in it, with no slips other than unsure characters.
pub fn contains(text: &str, wording: &str) -> bool {
    let wording = letters(wording);
    letters(text)
        .windows(wording.len().max(1))
        .any(|part| distance(part, &wording) == Some(0))
}

/// The meaning of the wording that a text is nearest to. It is `None` if none is near, or if a wording with another
/// meaning is about as near.
pub fn closest<'a, T: PartialEq>(
    text: &str,
    wordings: impl IntoIterator<Item = (&'a str, T)>,
) -> Option<T> {
    let text = letters(text);
    let allowed = text.len() / LETTERS_PER_EDIT;
    let mut near: Vec<(usize, T)> = wordings
        .into_iter()
        .map(|(wording, meaning)| (letters(wording), meaning))
        .filter(|(wording, _)| wording.len().abs_diff(text.len()) <= allowed + 1)
        .filter_map(|(wording, meaning)| Some((distance(&text, &wording)?, meaning)))
        .collect();
    near.sort_by_key(|(edits, _)| *edits);
    let mut near = near.into_iter();
    let (edits, meaning) = near.next().filter(|(edits, _)| *edits <= allowed)?;
    // A text that is known to have a slip may well have a second one.
    let rival_edits = if edits == 0 { 0 } else { edits + 1 };
    let has_rival = near.any(|(edits, other)| edits <= rival_edits && other != meaning);
    (!has_rival).then_some(meaning)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORDINGS: [(&str, u8); 3] = [("Max HP", 1), ("Max MP", 2), ("Ignore Defense", 3)];

    #[test]
    fn case_punctuation_and_a_slip_in_a_long_wording_do_not_matter() {
        assert_eq!(closest("MaxHP :", WORDINGS), Some(1));
        assert_eq!(closest("lgnore Defonse", WORDINGS), Some(3));
        assert_eq!(closest("Defense", WORDINGS), None);
    }

    #[test]
    fn an_unsure_letter_matters_only_where_it_tells_two_wordings_apart() {
        assert_eq!(closest(&format!("M{UNSURE}x MP"), WORDINGS), Some(2));
        assert_eq!(closest(&format!("Max {UNSURE}P"), WORDINGS), None);
        assert!(!matches(&format!("S{UNSURE}{UNSURE}"), "STR"));
    }

    #[test]
    fn a_phrase_is_found_inside_a_text() {
        assert!(contains("3% chance to recover", "Chance to"));
        assert!(!contains("Critical Chance +9%", "Chance to"));
    }
}

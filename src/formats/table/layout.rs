//! The ways that a table is written as text, and how each is cut into rows of cells.

use crate::fault::TableFault;
use crate::formats::csv::{self, Flaw, Row};
use std::ops::Range;

const BARS: [char; 2] = ['|', '│'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// CSV and its kin.
    Delimited(u8),
    /// Markdown, or a drawn box: every row starts with a bar.
    Barred,
    /// In columns that at least this many spaces part.
    Aligned(usize),
}

impl Layout {
    /// The likeliest first.
    pub const ALL: [Self; 7] = [
        Self::Delimited(b','),
        Self::Delimited(b';'),
        Self::Delimited(b'\t'),
        Self::Barred,
        Self::Delimited(b'|'),
        Self::Aligned(2),
        Self::Aligned(1),
    ];

    /// Calls `visit` with each row that is not an empty line, until it returns false.
    /// Aligned cells below row number `header` are placed by where they stand under it.
    pub fn rows(self, text: &str, header: Option<usize>, visit: &mut dyn FnMut(Row) -> bool) {
        if let Self::Delimited(delimiter) = self {
            return csv::read(text, delimiter, visit);
        }
        let mut places = Vec::new();
        let lines = text
            .split(['\n', '\r'])
            .filter(|line| !line.trim().is_empty());
        for (index, line) in lines.enumerate() {
            let mut flaw = None;
            let cells = match self {
                Self::Aligned(gap) => {
                    let words = words(line, gap);
                    let cells = placed(&words, &places, &mut flaw);
                    if header == Some(index) {
                        places = words.into_iter().map(|word| word.place).collect();
                    }
                    cells
                }
                _ => barred(line),
            };
            let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
            if !visit(Row {
                cells: &cells,
                flaw,
            }) {
                return;
            }
        }
    }
}

/// Whether a row is only a line that is drawn across the table.
pub fn is_rule(cells: &[&str]) -> bool {
    let is_drawn = |letter: char| {
        matches!(
            letter,
            '-' | '=' | ':' | '+' | '|' | ' ' | '\u{2500}'..='\u{257F}'
        )
    };
    cells.iter().all(|cell| cell.chars().all(is_drawn))
}

/// Nothing for a line that is no row, such as a remark below the table.
fn barred(line: &str) -> Vec<String> {
    const ESCAPED_BAR: &str = "\\|";
    /// Stands in for it while the line is cut. No line has one.
    const STAND_IN: &str = "\n";
    let Some(inside) = line.trim().strip_prefix(BARS) else {
        return Vec::new();
    };
    let inside = inside.replace(ESCAPED_BAR, STAND_IN);
    let cell = |cell: &str| cell.trim().trim_matches(['*', '`']).replace(STAND_IN, "|");
    inside.split_terminator(BARS).map(cell).collect()
}

/// The text of an aligned cell, and the characters of its line that it covers.
struct Word {
    text: String,
    place: Range<usize>,
}

fn words(line: &str, gap: usize) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for (at, letter) in line
        .chars()
        .enumerate()
        .filter(|(_, letter)| !letter.is_whitespace())
    {
        match words.last_mut().filter(|word| at - word.place.end < gap) {
            Some(word) => {
                word.text.extend((at > word.place.end).then_some(' '));
                word.text.push(letter);
                word.place.end = at + 1;
            }
            None => words.push(Word {
                text: letter.into(),
                place: at..at + 1,
            }),
        }
    }
    words
}

/// A full row is taken in order. In any other, each word must stand under one header, whichever way it is aligned.
fn placed(words: &[Word], headers: &[Range<usize>], flaw: &mut Option<Flaw>) -> Vec<String> {
    if headers.is_empty() || words.len() == headers.len() {
        return words.iter().map(|word| word.text.clone()).collect();
    }
    let mut cells = vec![String::new(); headers.len()];
    for Word { text, place } in words {
        let first = headers.partition_point(|header| header.end <= place.start);
        let past = headers.partition_point(|header| header.start < place.end);
        let column = first.min(headers.len() - 1);
        if past != first + 1 || !cells[column].is_empty() {
            let fault = TableFault::NotAligned {
                typed: text.clone(),
            };
            flaw.get_or_insert(Flaw { column, fault });
        }
        cells[column].push_str(text);
    }
    cells
}

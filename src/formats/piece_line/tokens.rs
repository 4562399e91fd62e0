//! Splits a typed line into words, numbers and quoted texts.

use crate::text::to_half_width;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Word,
    Number,
    Quoted,
}

pub struct Token {
    pub kind: TokenKind,
    /// In lower case and without apostrophes, unless it is quoted.
    pub text: String,
    /// Where it is in the line, in bytes, with its quotes or its percent sign.
    pub span: Range<usize>,
    /// Whether a percent sign follows it.
    pub is_percent: bool,
    /// Whether it touches the token before it, as the 71 does in `crit71`.
    pub is_attached: bool,
}

pub fn tokens(line: &str) -> Vec<Token> {
    let letters = Vec::from_iter(line.chars().map(to_half_width));
    let starts = line.char_indices().map(|(start, _)| start);
    let offsets = Vec::from_iter(starts.chain([line.len()]));
    let mut tokens: Vec<Token> = Vec::new();
    let mut at = 0;
    while at < letters.len() {
        let follows_gap = at == 0 || !letters[at - 1].is_alphanumeric();
        let (kind, length) = next_token(&letters[at..], follows_gap);
        let span = offsets[at]..offsets[at + length];
        let text = match kind {
            Some(TokenKind::Quoted) => line[span.clone()].trim_matches(is_quote).trim().into(),
            _ => plain(&letters[at..at + length]),
        };
        at += length;
        let is_percent_sign =
            kind != Some(TokenKind::Quoted) && ["%", "pct", "percent"].contains(&&*text);
        match (kind, tokens.last_mut()) {
            (_, Some(last)) if is_percent_sign => {
                last.is_percent = true;
                last.span.end = span.end;
            }
            (Some(kind), last) => {
                let is_attached = last.is_some_and(|last| last.span.end == span.start);
                tokens.push(Token {
                    kind,
                    text,
                    span,
                    is_percent: false,
                    is_attached,
                });
            }
            (None, _) => {}
        }
    }
    tokens
}

fn plain(letters: &[char]) -> String {
    let kept = letters.iter().filter(|&&letter| !is_apostrophe(letter));
    kept.flat_map(|letter| letter.to_lowercase()).collect()
}

fn is_quote(letter: char) -> bool {
    matches!(to_half_width(letter), '"' | '“' | '”')
}

fn is_apostrophe(letter: char) -> bool {
    matches!(letter, '\'' | '’')
}

/// The kind and the length of the token at the start of `rest`. Punctuation and spaces have no kind.
fn next_token(rest: &[char], follows_gap: bool) -> (Option<TokenKind>, usize) {
    let is_digit = |at: usize| rest.get(at).is_some_and(char::is_ascii_digit);
    let run = |continues: &dyn Fn(usize) -> bool| (1..rest.len()).find(|&at| !continues(at));
    let first = rest[0];
    // A dash straight after a word is a hyphen, as in `profane-3`.
    let starts_number =
        is_digit(0) || matches!(first, '-' | '−' | '.') && follows_gap && is_digit(1);
    if is_quote(first) {
        let closing = run(&|at| !is_quote(rest[at]));
        (
            Some(TokenKind::Quoted),
            closing.map_or(rest.len(), |at| at + 1),
        )
    } else if starts_number {
        let is_inside =
            |at: usize| is_digit(at) || matches!(rest[at], '.' | ',' | '+') && is_digit(at + 1);
        let length = run(&is_inside).unwrap_or(rest.len());
        let has_unit = matches!(rest.get(length), Some('k' | 'K' | 'm' | 'M'))
            && !rest
                .get(length + 1)
                .is_some_and(|next| next.is_alphabetic());
        (Some(TokenKind::Number), length + usize::from(has_unit))
    } else if first.is_alphabetic() {
        let is_inside = |at: usize| rest[at].is_alphabetic() || is_apostrophe(rest[at]);
        (Some(TokenKind::Word), run(&is_inside).unwrap_or(rest.len()))
    } else {
        (None, 1)
    }
}

//! Notices a number with a comma in it among the values of `min` or `max`.
//!
//! Anywhere else that is an error. But those two take any number of values, so `min(attack, 9,999)` is a valid 9.

use super::lexer::Lexeme;
use super::syntax::Token;

/// A number that its comma has made into two values.
#[derive(Clone, Debug, PartialEq)]
pub struct SplitNumber {
    pub line: usize,
    pub typed: String,
}

/// The first such number of a line, as it was typed.
pub fn split_number(line: &str, lexemes: &[Lexeme]) -> Option<String> {
    let letters: Vec<char> = line.chars().collect();
    let is_mark = |at: usize, marks: &[&str]| matches!(lexemes[at].token, Token::Mark(mark) if marks.contains(&mark));
    let is_number = |at: usize| matches!(lexemes[at].token, Token::Number(_));
    // For each open bracket, whether it is that of `min` or `max`.
    let mut brackets = Vec::new();
    for at in 1..lexemes.len() {
        if is_mark(at, &["("]) {
            let name = &lexemes[at - 1].token;
            brackets.push(matches!(name, Token::Name(name) if matches!(&*name.to_ascii_lowercase(), "min" | "max")));
        } else if is_mark(at, &[")"]) {
            brackets.pop();
        } else if brackets.last() == Some(&true)
            && is_mark(at, &[","])
            && is_number(at - 1)
            && is_number(at + 1)
        {
            let comma = lexemes[at].at.column - 1;
            let is_tight = letters[comma] == ','
                && letters[comma - 1].is_ascii_digit()
                && letters[comma + 1].is_ascii_digit();
            // Nobody asks for the least of two plain numbers, or parts values in two ways in one line.
            let are_whole_values = is_mark(at - 2, &["(", ","]) && is_mark(at + 2, &[")", ","]);
            if is_tight && (are_whole_values || line.contains(", ") || line.contains(';')) {
                let number: String = letters
                    [lexemes[at - 1].at.column - 1..lexemes[at + 2].at.column - 1]
                    .iter()
                    .collect();
                return Some(number.trim_end().into());
            }
        }
    }
    None
}

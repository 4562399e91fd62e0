//! Cuts one line of a typed formula into tokens.

use crate::text::quoted;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(f64),
    Name(String),
    Label(String),
    /// An operator or punctuation mark, in its plain spelling.
    Mark(&'static str),
    End,
}

/// Each way to write a mark, longest first, with its plain spelling.
const MARKS: [(&str, &str); 28] = [
    ("<=", "<="),
    (">=", ">="),
    ("<>", "<>"),
    ("!=", "<>"),
    ("==", "="),
    ("**", "^"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "<>"),
    ("×", "*"),
    ("·", "*"),
    ("⋅", "*"),
    ("÷", "/"),
    ("−", "-"),
    ("–", "-"),
    ("+", "+"),
    ("-", "-"),
    ("*", "*"),
    ("/", "/"),
    ("^", "^"),
    ("<", "<"),
    (">", ">"),
    ("=", "="),
    ("(", "("),
    (")", ")"),
    (",", ","),
    (";", ","),
    (":", ":"),
];

/// Letters of any script, with the accents and vowel signs that attach to them.
pub fn is_name_letter(letter: char) -> bool {
    let is_symbol = matches!(letter, '\u{80}'..='\u{BF}' | '×' | '÷' | '\u{2010}'..='\u{2BFF}' | '\u{3000}'..='\u{3003}');
    letter == '_'
        || letter.is_ascii_alphanumeric()
        || !(letter.is_ascii() || is_symbol || is_space(letter))
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}')
}

/// The line's tokens with their columns, from 1, ending in [`Token::End`]; or a column and what is wrong there.
pub fn tokens(line: &str) -> Result<Vec<(usize, Token)>, (usize, String)> {
    let (mut tokens, mut rest, mut column) = (Vec::new(), line, 1);
    while let Some(first) = rest.chars().next().filter(|&first| first != '#') {
        let mut length = first.len_utf8();
        if !is_space(first) {
            let (token, taken) = token(rest, first).map_err(|problem| (column, problem))?;
            tokens.push((column, token));
            length = taken;
        }
        column += rest[..length].chars().count();
        rest = &rest[length..];
    }
    tokens.push((column, Token::End));
    Ok(tokens)
}

/// The token that `text` starts with, and its length in bytes.
fn token(text: &str, first: char) -> Result<(Token, usize), String> {
    if let Some((spelling, mark)) = MARKS
        .iter()
        .find(|(spelling, _)| text.starts_with(spelling))
    {
        return Ok((Token::Mark(mark), spelling.len()));
    }
    if matches!(first, '"' | '“') {
        let inside = &text[first.len_utf8()..];
        let (end, quote) = inside
            .match_indices(['"', '”'])
            .next()
            .ok_or("This label has no closing quote.")?;
        return Ok((
            Token::Label(inside[..end].into()),
            first.len_utf8() + end + quote.len(),
        ));
    }
    if first.is_ascii_digit() || first == '.' {
        let digits = &text[..number_length(text)];
        return match digits.parse::<f64>() {
            Ok(value) if value.is_finite() => Ok((Token::Number(value), digits.len())),
            Ok(_) => Err(format!("{} is too large.", quoted(digits))),
            Err(_) => Err(format!("{} is not a number.", quoted(digits))),
        };
    }
    match text
        .find(|letter| !is_name_letter(letter))
        .unwrap_or(text.len())
    {
        0 if first == '%' => Err(
            "Write a percentage as a plain number, and divide by 100 where you need a share."
                .into(),
        ),
        0 => Err(format!("“{first}” has no meaning in a formula.")),
        length => Ok((Token::Name(text[..length].into()), length)),
    }
}

fn number_length(text: &str) -> usize {
    let digits_from = |start: usize| {
        start
            + text[start..]
                .bytes()
                .take_while(|c| c.is_ascii_digit() || *c == b'.')
                .count()
    };
    let mantissa = digits_from(0);
    match text.as_bytes()[mantissa..] {
        [b'e' | b'E', b'0'..=b'9', ..] => digits_from(mantissa + 1),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => digits_from(mantissa + 2),
        _ => mantissa,
    }
}

//! The message for each thing that can be wrong with a typed formula. The texts are in `formula.ftl`.

use super::syntax::{Among, Arguments, Expected, SyntaxError, SyntaxProblem, Token};
use crate::message::{Message, ToMessage, message};
use std::fmt;

impl ToMessage for SyntaxError {
    fn to_message(&self) -> Message {
        message!(
            "syntax-error",
            line = self.line,
            column = self.column,
            problem = self.problem
        )
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.to_message())
    }
}

impl fmt::Display for SyntaxProblem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.to_message())
    }
}

impl ToMessage for SyntaxProblem {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLong { most_characters } => message!("syntax-too-long", most_characters),
            Self::TooDeep { most_levels } => message!("syntax-too-deep", most_levels),
            Self::NothingComputed => message!("syntax-nothing-computed"),
            Self::UnclosedLabel => message!("syntax-unclosed-label"),
            Self::NumberTooLarge { text } => message!("syntax-number-too-large", text),
            Self::NotANumber { text } => message!("fault-not-a-number", typed = text),
            Self::CommaInNumber { typed } => message!("syntax-comma-in-number", typed),
            Self::PercentSign => message!("syntax-percent-sign"),
            Self::UnknownCharacter { character } => message!(
                "syntax-unknown-character",
                character = character.to_string()
            ),
            Self::Unexpected { expected, found } => unexpected(*expected, found),
            Self::AlreadyDefined { name } => message!("syntax-already-defined", name),
            Self::UnknownName {
                name,
                nearest: None,
            } => message!("syntax-undeclared-name", name),
            Self::UnknownName { name, nearest } => {
                message!("syntax-unknown-name", name).suggesting(nearest)
            }
            Self::UnknownFunction { name, nearest } => {
                message!("syntax-unknown-function", name).suggesting(nearest)
            }
            Self::WrongArguments { function, takes } => wrong_arguments(function, *takes),
            Self::OutOfRange { value, low, high } => {
                message!("syntax-out-of-range", value, low, high)
            }
            Self::NegativeFactor => message!("syntax-negative-factor"),
            Self::ChainedComparison => message!("syntax-chained-comparison"),
            Self::StepsOutOfOrder => message!("syntax-steps-out-of-order"),
            Self::TooLarge { most_operations } => message!("syntax-too-large", most_operations),
            Self::Recursion => message!("syntax-recursion"),
            Self::UnknownKeyword { name, nearest } => {
                message!("syntax-unknown-keyword", name).suggesting(nearest)
            }
            Self::NotAmong {
                name,
                among,
                nearest,
            } => not_among(name, among).suggesting(nearest),
            Self::BareChoice { example } => message!("syntax-bare-choice", example),
            Self::EmptyTable => message!("syntax-empty-table"),
            Self::WrongWidth { columns } => message!("syntax-wrong-width", columns),
            Self::NotACount { most } => message!("syntax-not-a-count", most),
            Self::TooManySlots { most } => message!("syntax-too-many-slots", most),
            Self::TitleTooLong { most_characters } => {
                message!("syntax-title-too-long", most_characters)
            }
            Self::AmountTooLarge => message!("syntax-amount-too-large"),
            Self::NoMap => message!("syntax-no-map"),
        }
    }
}

fn unexpected(expected: Expected, found: &Token) -> Message {
    let expected = match expected {
        Expected::Exactly(text) => Message::quoted(text),
        Expected::Name => message!("syntax-expected-name"),
        Expected::Number => message!("syntax-expected-number"),
        Expected::Operand => message!("syntax-expected-operand"),
        Expected::Operator => message!("syntax-expected-operator"),
        Expected::InputOption => message!("syntax-expected-input-option"),
        Expected::Label => message!("syntax-expected-label"),
        Expected::OnOrOff => message!("syntax-expected-on-or-off"),
        Expected::LeastOrMost => message!("syntax-expected-least-or-most"),
        Expected::EndOfLine => message!("syntax-expected-end-of-line"),
    };
    let found = match found {
        Token::Number(value) => value.to_message(),
        Token::Name(text) | Token::Label(text) => Message::quoted(text),
        Token::Mark(mark) => Message::quoted(mark),
        Token::End => return message!("syntax-unexpected-end", expected),
    };
    message!("syntax-unexpected", expected, found)
}

fn not_among(name: &str, among: &Among) -> Message {
    match among {
        Among::Tables => message!("syntax-not-a-table", name),
        Among::Rows { table } => message!("syntax-not-a-row", name, table),
        Among::Columns { table } => message!("syntax-not-a-column", name, table),
        Among::NumberInputs => message!("syntax-not-a-number-input", name),
        Among::Steps => message!("syntax-not-a-step", name),
        Among::Sets => message!("syntax-not-a-set", name),
    }
}

fn wrong_arguments(function: &str, takes: Arguments) -> Message {
    match takes {
        Arguments::One => message!("syntax-takes-one", function),
        Arguments::OneOrTwo => message!("syntax-takes-one-or-two", function),
        Arguments::OneOrMore => message!("syntax-takes-one-or-more", function),
        Arguments::TwoOrMore => message!("syntax-takes-two-or-more", function),
        Arguments::ConditionAndBranches => message!("syntax-takes-condition", function),
        Arguments::ValueAndLimits => message!("syntax-takes-limits", function),
        Arguments::Exactly(count) => message!("syntax-takes-exactly", function, count),
    }
}

#[cfg(test)]
mod tests {
    use crate::formula::parse;

    #[test]
    fn a_message_gives_the_place_and_then_the_problem() {
        assert_eq!(
            parse("\nx = (1 + 2").unwrap_err().to_string(),
            "Formula line 2, column 11: Expected “)”, but the line ends."
        );
    }

    #[test]
    fn problems_quote_what_was_typed() {
        let cases = [
            (
                "x = sqr(4)",
                "There is no function “sqr”. Did you mean “sqrt”?",
            ),
            (
                "x = speed",
                "“speed” is not defined above this line. To give it a box, start with “input speed = 100”.",
            ),
            ("x = min(1)", "“min” takes two values or more."),
            ("input a = 5 from 6 to 9000", "5 is not from 6 to 9,000."),
            (
                &"x".repeat(50_001),
                "The formula is longer than 50,000 characters.",
            ),
        ];
        for (text, message) in cases {
            assert_eq!(parse(text).unwrap_err().problem.to_string(), message);
        }
    }
}

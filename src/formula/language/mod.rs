//! A calculator as text, which `docs/formulas.md` describes: reading it into a [`Source`], and writing one out.

mod commas;
mod expression;
mod lexer;
mod messages;
mod page_statements;
mod parser;
mod reader;
mod source;
mod spreadsheet;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod value_statements;
mod writer;

pub use commas::with_spaced_commas;
pub use expression::built_in_functions;
pub use parser::parse;
pub use source::*;
#[cfg(test)]
pub use syntax::{Expected, Token};
pub use syntax::{KEYWORDS, Position, SyntaxError, SyntaxProblem};
pub use value_statements::DEFAULT_SECTION;
pub use writer::{as_name, write};

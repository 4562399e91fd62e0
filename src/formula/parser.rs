//! Reads a typed formula into a graph. `docs/formulas.md` describes the language.

use super::lexer::{Token, tokens};
use super::op::{Binary, FUNCTIONS, OPERATORS, Precedence, Unary};
use super::{Builder, Expr, Graph, Stacking};
use crate::error::Error;
use crate::text::{number, quoted, suggestion};

const MOST_CHARACTERS: usize = 20_000;
const MOST_NESTING: usize = 100;
const OTHER_FUNCTIONS: [&str; 5] = ["if", "min", "max", "clamp", "steps"];

/// An `input` line.
#[derive(Clone, Debug, PartialEq)]
pub struct Declaration {
    pub name: String,
    pub value: f64,
    pub label: Option<String>,
    pub range: Option<(f64, f64)>,
    pub stacking: Stacking,
}

/// A formula that has been read. It has at least one step, and its inputs are numbered in the order of their lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub inputs: Vec<Declaration>,
    pub graph: Graph,
}

/// Lines and columns count from 1, in characters.
#[derive(Clone, Debug, PartialEq)]
pub struct SyntaxError {
    pub line: usize,
    pub column: usize,
    pub problem: String,
}

impl From<SyntaxError> for Error {
    fn from(error: SyntaxError) -> Self {
        error!(
            "Formula line {}, column {}: {}",
            error.line, error.column, error.problem
        )
    }
}

type Parsed<T> = Result<T, (usize, String)>;

pub fn parse(text: &str) -> Result<Source, SyntaxError> {
    let whole = |problem: &str| SyntaxError {
        line: 1,
        column: 1,
        problem: problem.into(),
    };
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(whole("The formula is longer than 20,000 characters."));
    }
    let builder = Builder::default();
    let mut parser = Parser {
        builder: &builder,
        names: Vec::new(),
        inputs: Vec::new(),
        tokens: Vec::new(),
        depth: 0,
    };
    for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        parser.line(line).map_err(|(column, problem)| SyntaxError {
            line: index + 1,
            column,
            problem,
        })?;
    }
    let (inputs, graph) = (parser.inputs, builder.0.take());
    if graph.steps.is_empty() {
        return Err(whole(
            "The formula needs a line that computes something, such as “damage = attack * 2”.",
        ));
    }
    Ok(Source { inputs, graph })
}

struct Parser<'g> {
    builder: &'g Builder,
    names: Vec<(String, Expr<'g>)>,
    inputs: Vec<Declaration>,
    /// What is left of the line, last token first. [`Token::End`] is never taken off.
    tokens: Vec<(usize, Token)>,
    depth: usize,
}

impl<'g> Parser<'g> {
    fn peek(&self) -> &Token {
        self.tokens.last().map_or(&Token::End, |(_, token)| token)
    }

    fn column(&self) -> usize {
        self.tokens.last().map_or(1, |(column, _)| *column)
    }

    fn skip(&mut self) {
        self.tokens.truncate((self.tokens.len() - 1).max(1));
    }

    /// Takes the next token if it is this mark or word.
    fn takes(&mut self, wanted: &str) -> bool {
        let found = match self.peek() {
            Token::Mark(mark) => *mark == wanted,
            Token::Name(name) => name == wanted,
            _ => false,
        };
        if found {
            self.skip();
        }
        found
    }

    fn expected<T>(&self, what: &str) -> Parsed<T> {
        let found = match self.peek() {
            Token::Number(value) => format!("found {}", number(*value)),
            Token::Name(text) | Token::Label(text) => format!("found {}", quoted(text)),
            Token::Mark(mark) => format!("found “{mark}”"),
            Token::End => "the line ends".into(),
        };
        Err((self.column(), format!("Expected {what}, but {found}.")))
    }

    fn expect(&mut self, wanted: &str) -> Parsed<()> {
        if self.takes(wanted) {
            Ok(())
        } else {
            self.expected(&format!("“{wanted}”"))
        }
    }

    fn line(&mut self, text: &str) -> Parsed<()> {
        self.tokens = tokens(text)?;
        self.tokens.reverse();
        if *self.peek() == Token::End {
            return Ok(());
        }
        let is_input = self.takes("input");
        let Token::Name(name) = self.peek().clone() else {
            return self.expected("a name");
        };
        if self.names.iter().any(|(known, _)| *known == name) {
            return Err((
                self.column(),
                format!("{} is already defined above.", quoted(&name)),
            ));
        }
        self.skip();
        self.expect("=")?;
        let value = if is_input {
            self.declaration(&name)?
        } else {
            let value = self.expression(Precedence::Comparison)?;
            value.output(&name, self.label().as_ref().unwrap_or(&name))
        };
        self.names.push((name, value));
        match self.peek() {
            Token::End => Ok(()),
            _ if is_input => {
                self.expected("a label in quotes, “from”, “multiplies” or “compounds”")
            }
            _ => self.expected("an operator such as “*”"),
        }
    }

    fn label(&mut self) -> Option<String> {
        let Token::Label(label) = self.peek().clone() else {
            return None;
        };
        self.skip();
        Some(label).filter(|label| !label.trim().is_empty())
    }

    fn declaration(&mut self, name: &str) -> Parsed<Expr<'g>> {
        let column = self.column();
        let mut input = Declaration {
            name: name.into(),
            value: self.literal()?,
            label: None,
            range: None,
            stacking: Stacking::Adds,
        };
        loop {
            if matches!(self.peek(), Token::Label(_)) {
                input.label = self.label();
            } else if self.takes("multiplies") {
                input.stacking = Stacking::Multiplies;
            } else if self.takes("compounds") {
                input.stacking = Stacking::Compounds;
            } else if self.takes("from") {
                let low = self.literal()?;
                self.expect("to")?;
                input.range = Some((low, self.literal()?));
            } else {
                break;
            }
        }
        if let Some((low, high)) = input
            .range
            .filter(|(low, high)| !(*low..=*high).contains(&input.value))
        {
            return Err((
                column,
                format!(
                    "{} is not from {} to {}.",
                    number(input.value),
                    number(low),
                    number(high)
                ),
            ));
        }
        if !input.stacking.allows(input.value) {
            return Err((
                column,
                "An input that compounds is at most 100, and one that multiplies at least -100."
                    .into(),
            ));
        }
        self.inputs.push(input);
        Ok(self.builder.input(self.inputs.len() - 1))
    }

    /// A plain number, with or without a sign.
    fn literal(&mut self) -> Parsed<f64> {
        let is_negative = !self.takes("+") && self.takes("-");
        let Token::Number(value) = *self.peek() else {
            return self.expected("a number");
        };
        self.skip();
        Ok(if is_negative { -value } else { value })
    }

    /// Reads operators that bind at least as tightly as `loosest`.
    fn expression(&mut self, loosest: Precedence) -> Parsed<Expr<'g>> {
        let mut left = self.operand()?;
        let mut has_compared = false;
        while let Some(&(_, op, binds)) = OPERATORS
            .iter()
            .find(|(mark, _, binds)| *self.peek() == Token::Mark(mark) && *binds >= loosest)
        {
            if op.is_comparison() && std::mem::replace(&mut has_compared, true) {
                return Err((
                    self.column(),
                    "Comparisons do not chain. Write (a < b) * (b < c) for both.".into(),
                ));
            }
            self.skip();
            let right = match binds {
                Precedence::Comparison => self.expression(Precedence::Sum),
                Precedence::Sum => self.expression(Precedence::Product),
                Precedence::Product => self.expression(Precedence::Sign),
                _ => self.nested(Precedence::Power),
            };
            left = left.binary(op, right?);
        }
        Ok(left)
    }

    fn nested(&mut self, loosest: Precedence) -> Parsed<Expr<'g>> {
        if self.depth == MOST_NESTING {
            return Err((
                self.column(),
                "This is nested more than 100 levels deep.".into(),
            ));
        }
        self.depth += 1;
        let inner = self.expression(loosest);
        self.depth -= 1;
        inner
    }

    fn operand(&mut self) -> Parsed<Expr<'g>> {
        let (column, token) = (self.column(), self.peek().clone());
        if !matches!(
            token,
            Token::Number(_) | Token::Name(_) | Token::Mark("-" | "+" | "(")
        ) {
            return self.expected("a number or a name");
        }
        self.skip();
        match token {
            Token::Number(value) => Ok(self.builder.constant(value)),
            Token::Mark("-") => Ok(self.nested(Precedence::Power)?.unary(Unary::Negate)),
            Token::Mark("+") => self.nested(Precedence::Power),
            Token::Name(name) if self.takes("(") => self.call(&name.to_ascii_lowercase(), column),
            Token::Name(name) => self
                .names
                .iter()
                .find(|(known, _)| *known == name)
                .map(|found| found.1)
                .ok_or_else(|| {
                    let hint = suggestion(
                        &name,
                        &mut self.names.iter().map(|(known, _)| known.as_str()),
                    );
                    (
                        column,
                        format!("{} is not defined above this line.{hint}", quoted(&name)),
                    )
                }),
            _ => {
                let inner = self.nested(Precedence::Comparison)?;
                self.expect(")").map(|()| inner)
            }
        }
    }

    fn call(&mut self, name: &str, column: usize) -> Parsed<Expr<'g>> {
        let unary = FUNCTIONS
            .iter()
            .find(|(known, _)| *known == name)
            .map(|found| found.1);
        if unary.is_none() && !OTHER_FUNCTIONS.contains(&name) {
            let hint = suggestion(
                name,
                &mut FUNCTIONS.iter().map(|known| known.0).chain(OTHER_FUNCTIONS),
            );
            return Err((
                column,
                format!("There is no function {}.{hint}", quoted(name)),
            ));
        }
        let mut arguments = vec![self.nested(Precedence::Comparison)?];
        if name == "steps" {
            return self.table(arguments[0]);
        }
        while self.takes(",") {
            arguments.push(self.nested(Precedence::Comparison)?);
        }
        self.expect(")")?;
        let usage = |usage: &str| Err((column, format!("“{name}” takes {usage}.")));
        match (name, unary, &arguments[..]) {
            (_, Some(op), &[only]) => Ok(only.unary(op)),
            ("if", _, &[condition, then, otherwise]) => Ok(condition.select(then, otherwise)),
            ("clamp", _, &[value, low, high]) => Ok(value.clamp(low, high)),
            ("min" | "max", _, &[first, _, ..]) => {
                let op = if name == "min" {
                    Binary::Min
                } else {
                    Binary::Max
                };
                Ok(arguments[1..]
                    .iter()
                    .fold(first, |best, &next| best.binary(op, next)))
            }
            ("if", ..) => usage("three values: if(condition, then, otherwise)"),
            ("clamp", ..) => usage("three values: clamp(value, lowest, highest)"),
            ("min" | "max", ..) => usage("two values or more"),
            _ => usage("one value"),
        }
    }

    /// The rest of `steps(key, below, from: value, …)`.
    fn table(&mut self, key: Expr<'g>) -> Parsed<Expr<'g>> {
        self.expect(",")?;
        let (below, mut rows) = (self.literal()?, Vec::<(f64, f64)>::new());
        while self.takes(",") {
            let (column, from) = (self.column(), self.literal()?);
            if rows.last().is_some_and(|last| last.0 >= from) {
                return Err((
                    column,
                    "Each step must start above the one before it.".into(),
                ));
            }
            self.expect(":")?;
            rows.push((from, self.literal()?));
        }
        self.expect(")").map(|()| key.steps(below, &rows))
    }
}

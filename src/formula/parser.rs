//! Reads a typed formula into a graph. `docs/formulas.md` describes the language.

use super::commas::split_number;
use super::expr::{Builder, Expr};
use super::graph::Graph;
use super::lexer::{Lexeme, lexemes, with_plain_marks};
use super::op::{Binary, FUNCTIONS, OPERATORS, Precedence, Unary};
use super::stacking::Stacking;
use super::syntax::{Arguments, Expected, LineError, SyntaxError, SyntaxProblem, Token};
use crate::text::nearest;

const MOST_CHARACTERS: usize = 20_000;
/// The parser recurses once a level, so this bounds its stack.
const MOST_NESTING: usize = 100;
/// The functions of more than one value.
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
    pub split_numbers: Vec<SplitNumber>,
}

/// A number that its comma has made into two values.
#[derive(Clone, Debug, PartialEq)]
pub struct SplitNumber {
    pub line: usize,
    pub typed: String,
}

type Parsed<T> = Result<T, LineError>;

/// Full-width marks, as an East Asian keyboard types them, are operators. But they have always been allowed in names,
/// as in `攻击（基础）`, so a formula that makes sense that way keeps that sense.
pub fn parse(text: &str) -> Result<Source, SyntaxError> {
    parse_as_typed(text).or_else(|_| parse_as_typed(&with_plain_marks(text)))
}

fn parse_as_typed(text: &str) -> Result<Source, SyntaxError> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        let problem = SyntaxProblem::TooLong {
            most_characters: MOST_CHARACTERS,
        };
        return Err(problem.at(1).on_line(1));
    }
    let builder = Builder::default();
    let mut parser = Parser {
        builder: &builder,
        names: Vec::new(),
        inputs: Vec::new(),
        lexemes: Vec::new(),
        depth: 0,
    };
    let mut split_numbers = Vec::new();
    for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let on_line = |error: LineError| error.on_line(index + 1);
        let lexemes = lexemes(line).map_err(on_line)?;
        let split = split_number(line, &lexemes);
        split_numbers.extend(split.map(|typed| SplitNumber {
            line: index + 1,
            typed,
        }));
        parser.line(lexemes).map_err(on_line)?;
    }
    let inputs = parser.inputs;
    let graph = builder.finish();
    if graph.steps.is_empty() {
        return Err(SyntaxProblem::NothingComputed.at(1).on_line(1));
    }
    Ok(Source {
        inputs,
        graph,
        split_numbers,
    })
}

struct Parser<'g> {
    builder: &'g Builder,
    names: Vec<(String, Expr<'g>)>,
    inputs: Vec<Declaration>,
    /// What is left of the line, last token first. [`Token::End`] is never taken off.
    lexemes: Vec<Lexeme>,
    depth: usize,
}

impl<'g> Parser<'g> {
    fn peek(&self) -> &Token {
        self.lexemes.last().map_or(&Token::End, |next| &next.token)
    }

    fn column(&self) -> usize {
        self.lexemes.last().map_or(1, |next| next.column)
    }

    fn skip(&mut self) {
        self.lexemes.truncate((self.lexemes.len() - 1).max(1));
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

    fn expected<T>(&self, expected: Expected) -> Parsed<T> {
        let found = self.peek().clone();
        Err(SyntaxProblem::Unexpected { expected, found }.at(self.column()))
    }

    fn expect(&mut self, wanted: &'static str) -> Parsed<()> {
        if self.takes(wanted) {
            Ok(())
        } else {
            self.expected(Expected::Exactly(wanted))
        }
    }

    fn defined(&self, name: &str) -> Option<Expr<'g>> {
        let (_, value) = self.names.iter().find(|(known, _)| known == name)?;
        Some(*value)
    }

    fn line(&mut self, lexemes: Vec<Lexeme>) -> Parsed<()> {
        self.lexemes = lexemes;
        self.lexemes.reverse();
        if *self.peek() == Token::End {
            return Ok(());
        }
        let is_input = self.takes("input");
        let Token::Name(name) = self.peek().clone() else {
            return self.expected(Expected::Name);
        };
        if self.defined(&name).is_some() {
            return Err(SyntaxProblem::AlreadyDefined { name }.at(self.column()));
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
            _ if is_input => self.expected(Expected::InputOption),
            _ => self.expected(Expected::Operator),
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
        let value = input.value;
        if let Some((low, high)) = input.range
            && !(low..=high).contains(&value)
        {
            return Err(SyntaxProblem::OutOfRange { value, low, high }.at(column));
        }
        if !input.stacking.allows(value) {
            return Err(SyntaxProblem::NegativeFactor.at(column));
        }
        self.inputs.push(input);
        Ok(self.builder.input(self.inputs.len() - 1))
    }

    /// A plain number, with or without a sign.
    fn literal(&mut self) -> Parsed<f64> {
        let is_negative = !self.takes("+") && self.takes("-");
        let Token::Number(value) = *self.peek() else {
            return self.expected(Expected::Number);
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
            if op.is_comparison() && has_compared {
                return Err(SyntaxProblem::ChainedComparison.at(self.column()));
            }
            has_compared |= op.is_comparison();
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
            let problem = SyntaxProblem::TooDeep {
                most_levels: MOST_NESTING,
            };
            return Err(problem.at(self.column()));
        }
        self.depth += 1;
        let inner = self.expression(loosest);
        self.depth -= 1;
        inner
    }

    fn operand(&mut self) -> Parsed<Expr<'g>> {
        let column = self.column();
        let token = self.peek().clone();
        if !matches!(
            token,
            Token::Number(_) | Token::Name(_) | Token::Mark("-" | "+" | "(")
        ) {
            return self.expected(Expected::Operand);
        }
        self.skip();
        match token {
            Token::Number(value) => Ok(self.builder.constant(value)),
            Token::Mark("-") => Ok(self.nested(Precedence::Power)?.unary(Unary::Negate)),
            Token::Mark("+") => self.nested(Precedence::Power),
            Token::Name(name) if self.takes("(") => self.call(&name.to_ascii_lowercase(), column),
            Token::Name(name) => self.defined(&name).ok_or_else(|| {
                let nearest = nearest(&name, self.names.iter().map(|(known, _)| known.as_str()));
                SyntaxProblem::UnknownName { name, nearest }.at(column)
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
            let known = FUNCTIONS.iter().map(|&(known, _)| known);
            let problem = SyntaxProblem::UnknownFunction {
                name: name.into(),
                nearest: nearest(name, known.chain(OTHER_FUNCTIONS)),
            };
            return Err(problem.at(column));
        }
        let mut arguments = vec![self.nested(Precedence::Comparison)?];
        if name == "steps" {
            return self.table(arguments[0]);
        }
        while self.takes(",") {
            arguments.push(self.nested(Precedence::Comparison)?);
        }
        self.expect(")")?;
        let misused = |takes| {
            let function = name.into();
            Err(SyntaxProblem::WrongArguments { function, takes }.at(column))
        };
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
            ("if", ..) => misused(Arguments::ConditionAndBranches),
            ("clamp", ..) => misused(Arguments::ValueAndLimits),
            ("min" | "max", ..) => misused(Arguments::TwoOrMore),
            _ => misused(Arguments::One),
        }
    }

    /// The rest of `steps(key, below, from: value, …)`.
    fn table(&mut self, key: Expr<'g>) -> Parsed<Expr<'g>> {
        self.expect(",")?;
        let below = self.literal()?;
        let mut rows: Vec<(f64, f64)> = Vec::new();
        while self.takes(",") {
            let column = self.column();
            let from = self.literal()?;
            if rows.last().is_some_and(|&(previous, _)| previous >= from) {
                return Err(SyntaxProblem::StepsOutOfOrder.at(column));
            }
            self.expect(":")?;
            rows.push((from, self.literal()?));
        }
        self.expect(")").map(|()| key.steps(below, &rows))
    }
}

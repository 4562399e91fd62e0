//! What is known while a text is being read.

use super::source::{InputKind, Lookup, Reads, Source};
use super::syntax::{Among, Parsed};
use super::tokens::Tokens;
use crate::formula::expr::{Builder, Expr};
use crate::formula::graph::Id;
use std::ops::Range;

#[derive(Clone, Copy)]
pub enum Meaning<'g> {
    Value(Expr<'g>),
    /// The place of an input that is a choice.
    Choice(usize),
}

pub struct Named<'g> {
    pub name: String,
    pub meaning: Meaning<'g>,
}

/// Its body is in the graph once, on stand-ins for its parameters, and each call copies what depends on those.
pub struct Function<'g> {
    pub parameters: usize,
    /// The stand-ins come first.
    pub nodes: Range<Id>,
    pub result: Expr<'g>,
}

pub struct Reader<'g> {
    pub tokens: Tokens,
    pub builder: &'g Builder,
    /// All but its graph.
    pub source: Source,
    /// A later one hides an earlier, as a function's parameters do.
    pub names: Vec<Named<'g>>,
    /// By the source's functions. One that is being defined has a name there, and nothing here.
    pub functions: Vec<Function<'g>>,
    /// By the graph's steps.
    pub step_names: Vec<String>,
    /// How deep the present expression is nested.
    pub depth: usize,
}

impl<'g> Reader<'g> {
    pub fn meaning(&self, name: &str) -> Option<Meaning<'g>> {
        self.names
            .iter()
            .rfind(|known| known.name == name)
            .map(|known| known.meaning)
    }

    /// The name that a line defines, with the `=` after it.
    pub fn defined_name(&mut self) -> Parsed<String> {
        let name = self
            .tokens
            .fresh_name(&|name| self.names.iter().any(|known| known.name == name))?;
        self.tokens.expect("=").map(|()| name)
    }

    pub fn number_input(&mut self) -> Parsed<usize> {
        let inputs = self.source.inputs.iter();
        let names = inputs.map(|input| {
            if matches!(input.kind, InputKind::Number(_)) {
                input.name.as_str()
            } else {
                ""
            }
        });
        self.tokens
            .one_of(&Vec::from_iter(names), Among::NumberInputs)
    }

    pub fn look_up(&mut self, input: usize, reads: Reads) -> Expr<'g> {
        let value = self.builder.unknown();
        self.source.lookups.push(Lookup {
            node: value.node(),
            input,
            reads,
        });
        value
    }
}

//! Writes a graph's expressions as text: to parse back, or as the working with the player's numbers.

use super::graph::{Graph, Id, Node};
use super::op::{Binary, FUNCTIONS, OPERATORS, Precedence, Unary};
use crate::text;

#[derive(Clone)]
pub struct Phrase {
    pub text: String,
    pub binds: Precedence,
}

impl Phrase {
    /// A name, a number or a call.
    pub fn atom(text: String) -> Self {
        Self {
            binds: if text.starts_with('-') {
                Precedence::Sign
            } else {
                Precedence::Atom
            },
            text,
        }
    }

    fn bracketed_if(self, needs_brackets: bool) -> String {
        if needs_brackets {
            format!("({})", self.text)
        } else {
            self.text
        }
    }
}

/// The text of each node, built from the first node up, so that a long chain needs no deep recursion.
pub struct Phrases<'a> {
    graph: &'a Graph,
    pub phrases: Vec<Phrase>,
    /// A phrase's last user takes its text instead of copying it.
    pub uses_left: Vec<usize>,
    /// Working is for reading, with × and grouped digits. Source must parse back to the same numbers.
    is_working: bool,
}

impl<'a> Phrases<'a> {
    pub fn new(graph: &'a Graph, needed: &[bool], is_working: bool) -> Self {
        let mut uses_left = vec![0; graph.nodes.len()];
        for (id, node) in graph.nodes.iter().enumerate() {
            if needed[id] {
                for operand in node.operands() {
                    uses_left[operand] += 1;
                }
            }
        }
        Self {
            graph,
            phrases: vec![Phrase::atom(String::new()); graph.nodes.len()],
            uses_left,
            is_working,
        }
    }

    pub fn take(&mut self, id: Id) -> Phrase {
        self.uses_left[id] -= 1;
        let phrase = &mut self.phrases[id];
        if self.uses_left[id] > 0 {
            phrase.clone()
        } else {
            Phrase {
                text: std::mem::take(&mut phrase.text),
                ..*phrase
            }
        }
    }

    fn call(&mut self, name: &str, node: &Node) -> Phrase {
        let arguments: Vec<String> = node
            .operands()
            .map(|operand| self.take(operand).text)
            .collect();
        Phrase::atom(format!("{name}({})", arguments.join(", ")))
    }

    /// The text of anything but an input or a step, whose text is the caller's to choose.
    pub fn operation(&mut self, node: &Node) -> Phrase {
        match *node {
            Node::Constant(value) if self.is_working => Phrase::atom(text::number(value)),
            Node::Constant(value) => Phrase::atom(value.to_string()),
            Node::Unary(Unary::Negate, operand) => {
                let operand = self.take(operand);
                let is_loose = operand.binds < Precedence::Power;
                Phrase {
                    text: format!("-{}", operand.bracketed_if(is_loose)),
                    binds: Precedence::Sign,
                }
            }
            Node::Unary(op, _) => {
                let name = FUNCTIONS
                    .iter()
                    .find(|known| known.1 == op)
                    .map_or("", |known| known.0);
                let name = if self.is_working {
                    name.trim_start_matches("display_")
                } else {
                    name
                };
                self.call(name, node)
            }
            Node::Binary(op, left, right) => match OPERATORS.iter().find(|known| known.1 == op) {
                Some(&(mark, _, binds)) => self.infix(mark, binds, left, right),
                None => self.call(if op == Binary::Min { "min" } else { "max" }, node),
            },
            Node::Table(_, key) if self.is_working => {
                Phrase::atom(format!("table({})", self.take(key).text))
            }
            Node::Table(ref table, key) => {
                let rows: Vec<String> = table
                    .rows
                    .iter()
                    .map(|(from, value)| format!(", {from}: {value}"))
                    .collect();
                Phrase::atom(format!(
                    "steps({}, {}{})",
                    self.take(key).text,
                    table.below,
                    rows.concat()
                ))
            }
            Node::Select(left, right, otherwise)
                if self.is_plainly(otherwise, "0")
                    && self.graph.is_truth(right)
                    && !self.is_plainly(right, "1") =>
            {
                self.take(otherwise);
                self.infix("and", Precedence::And, left, right)
            }
            Node::Select(left, then, right)
                if self.is_plainly(then, "1")
                    && self.graph.is_truth(right)
                    && !self.is_plainly(right, "0") =>
            {
                self.take(then);
                self.infix("or", Precedence::Or, left, right)
            }
            _ => self.call("if", node),
        }
    }

    fn is_plainly(&self, id: Id, number: &str) -> bool {
        matches!(self.graph.nodes[id], Node::Constant(_)) && self.phrases[id].text == number
    }

    fn infix(&mut self, mark: &str, binds: Precedence, left: Id, right: Id) -> Phrase {
        let (left, right) = (self.take(left), self.take(right));
        let groups_leftwards = !matches!(binds, Precedence::Comparison | Precedence::Power);
        let left_is_loose = left.binds < binds || (left.binds == binds && !groups_leftwards);
        // Brackets that only fix the order of rounding errors are noise to a reader.
        let is_associative = self.is_working && matches!(mark, "+" | "*");
        let right_is_loose = right.binds < binds || (right.binds == binds && !is_associative);
        let mark = match mark {
            "*" if self.is_working => "×",
            "-" if self.is_working => "−",
            _ => mark,
        };
        let mut text = left.bracketed_if(left_is_loose);
        text.extend([" ", mark, " ", &right.bracketed_if(right_is_loose)]);
        Phrase { text, binds }
    }
}

/// Each step's expression, with the inputs and the steps before it replaced by their `values`.
pub fn print_working(graph: &Graph, values: &[f64]) -> Vec<String> {
    /// A part whose text is longer than this is shown as its value.
    const LONGEST: usize = 400;
    let mut phrases = Phrases::new(graph, &vec![true; graph.nodes.len()], true);
    let mut working = Vec::new();
    for (id, node) in graph.nodes.iter().enumerate() {
        if let Node::Step(_, operand) = *node {
            working.push(phrases.take(operand).text);
        }
        let phrase = match node {
            Node::Input(_) | Node::Step(..) => None,
            _ => Some(phrases.operation(node)).filter(|phrase| phrase.text.len() <= LONGEST),
        };
        phrases.phrases[id] = phrase.unwrap_or_else(|| Phrase::atom(text::precise(values[id])));
    }
    working
}

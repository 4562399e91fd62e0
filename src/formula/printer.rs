//! Writes a graph as text: as a formula that parses back, or as the working with the player's numbers.

use super::graph::{Graph, Id, Node, Step, needed};
use super::op::{Binary, FUNCTIONS, OPERATORS, Precedence, Unary};
use super::parser::Declaration;
use super::stacking::Stacking;
use crate::text;

#[derive(Clone)]
struct Phrase {
    text: String,
    binds: Precedence,
}

impl Phrase {
    /// A name, a number or a call.
    fn atom(text: String) -> Self {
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
struct Phrases {
    phrases: Vec<Phrase>,
    /// A phrase's last user takes its text instead of copying it.
    uses_left: Vec<usize>,
    /// Working is for reading, with × and grouped digits. Source must parse back to the same numbers.
    is_working: bool,
}

impl Phrases {
    fn new(graph: &Graph, needed: &[bool], is_working: bool) -> Self {
        let mut uses_left = vec![0; graph.nodes.len()];
        for (id, node) in graph.nodes.iter().enumerate() {
            if needed[id] {
                for operand in node.operands() {
                    uses_left[operand] += 1;
                }
            }
        }
        Self {
            phrases: vec![Phrase::atom(String::new()); graph.nodes.len()],
            uses_left,
            is_working,
        }
    }

    fn take(&mut self, id: Id) -> Phrase {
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
    fn operation(&mut self, node: &Node) -> Phrase {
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
            _ => self.call("if", node),
        }
    }

    fn infix(&mut self, mark: &str, binds: Precedence, left: Id, right: Id) -> Phrase {
        let (left, right) = (self.take(left), self.take(right));
        let groups_leftwards = matches!(binds, Precedence::Sum | Precedence::Product);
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

/// A formula that computes `result`, as its last line, from those of `inputs` that it reads.
/// The inputs at the positions in `also_declared` are declared too.
pub fn print_source(
    graph: &Graph,
    result: &Step,
    inputs: &[Declaration],
    also_declared: &[usize],
) -> String {
    /// An unnamed part that is used twice gets a line of its own from this length on.
    const LONGEST_REPEAT: usize = 40;
    let needed = needed(&graph.nodes, &[result.node]);
    let mut read = graph.inputs_of(&[result], inputs.len());
    for &position in also_declared {
        read[position] = true;
    }
    let used = || {
        inputs
            .iter()
            .zip(&read)
            .filter(|(_, read)| **read)
            .map(|(input, _)| input)
    };
    let mut names: Vec<String> = used()
        .map(|input| input.name.clone())
        .chain(["input".into()])
        .collect();
    let mut lines: Vec<String> = used().map(declaration).chain([String::new()]).collect();
    let mut define = |wanted: &str, label: &str, body: String| {
        let name = unused_name(wanted, &names);
        let label = quoted_label((label != wanted).then_some(label));
        lines.push(format!("{name} = {body}{label}"));
        names.push(name.clone());
        Phrase::atom(name)
    };
    let mut phrases = Phrases::new(graph, &needed, false);
    for (id, node) in graph.nodes.iter().enumerate().filter(|(id, _)| needed[*id]) {
        phrases.phrases[id] = match *node {
            Node::Input(index) => Phrase::atom(inputs[index].name.clone()),
            Node::Step(step, operand) => {
                let Step { id, label, .. } = &graph.steps[step];
                let name = if id.is_empty() {
                    text::slug(label)
                } else {
                    id.clone()
                };
                define(&name, label, phrases.take(operand).text)
            }
            _ => match phrases.operation(node) {
                long if phrases.uses_left[id] > 1 && long.text.len() > LONGEST_REPEAT => {
                    define("part", "part", long.text)
                }
                short => short,
            },
        };
    }
    lines.join("\n") + "\n"
}

/// `wanted`, or the first of `wanted_2`, `wanted_3` and so on that is not `taken`.
fn unused_name(wanted: &str, taken: &[String]) -> String {
    let mut name = wanted.to_owned();
    let mut copy = 1;
    while taken.contains(&name) {
        copy += 1;
        name = format!("{wanted}_{copy}");
    }
    name
}

fn declaration(input: &Declaration) -> String {
    let range = input.range.map_or(String::new(), |(low, high)| {
        format!(" from {low} to {high}")
    });
    let stacking = match input.stacking {
        Stacking::Adds => "",
        Stacking::Multiplies => " multiplies",
        Stacking::Compounds => " compounds",
    };
    format!(
        "input {} = {}{}{range}{stacking}",
        input.name,
        input.value,
        quoted_label(input.label.as_deref())
    )
}

fn quoted_label(label: Option<&str>) -> String {
    label.map_or(String::new(), |label| {
        format!(" \"{}\"", label.replace(['"', '”', '\n', '\r'], " "))
    })
}

//! Any game: a formula that the player types. `docs/formulas.md` describes the language.

mod convert;
#[cfg(test)]
mod tests;

pub use convert::{from_game, with_formula};

use crate::formula::{Source, Stacking, SyntaxError, parse};
use crate::model::{
    Axis, Field, Game, Gear, Guide, MapPreset, Model, Outcome, Scenario, Section, Sheet, change,
};
use crate::text::quoted;

pub const ID: &str = "custom";

/// Each example's name and text.
pub const EXAMPLES: [(&str, &str); 3] = [
    ("Crits", include_str!("examples/crits.txt")),
    ("Armour and stacking", include_str!("examples/armour.txt")),
    ("Breakpoints", include_str!("examples/breakpoints.txt")),
];

/// The range of an input that gives none.
const LARGEST: f64 = 1e15;

pub struct Custom {
    text: String,
    source: Source,
    fields: Vec<Field>,
}

impl Custom {
    pub fn new(text: &str) -> Result<Self, SyntaxError> {
        let source = parse(text)?;
        let fields = source.inputs.iter().map(|input| {
            let (mut min, mut max) = input
                .range
                .unwrap_or((input.value.min(-LARGEST), input.value.max(LARGEST)));
            match input.stacking {
                Stacking::Adds => {}
                Stacking::Multiplies => min = min.max(-100.0),
                Stacking::Compounds => max = max.min(100.0),
            }
            let label = input
                .label
                .clone()
                .unwrap_or_else(|| input.name.replace('_', " "));
            let bare = label
                .strip_suffix('%')
                .map(str::trim_end)
                .filter(|bare| !bare.is_empty());
            let field = Field::number(&input.name, bare.unwrap_or(&label), min, max);
            Field {
                is_percent: bare.is_some(),
                ..field
            }
            .neutral(input.value)
            .stacking(input.stacking)
        });
        Ok(Self {
            text: text.into(),
            fields: fields.collect(),
            source,
        })
    }

    pub fn first_example() -> Self {
        Self::new(EXAMPLES[0].1).expect("the examples parse")
    }
}

impl Game for Custom {
    fn id(&self) -> &'static str {
        ID
    }

    fn name(&self) -> &'static str {
        "Your formula"
    }

    fn fields(&self) -> &[Field] {
        &self.fields
    }

    fn example(&self, _scenario: &mut Scenario) {}

    fn formula(&self, sheet: &Sheet) {
        sheet.resume(self.source.graph.clone());
    }

    fn main_output(&self) -> &str {
        self.source.graph.steps.last().map_or("", |step| &step.id)
    }

    fn guide(&self, model: &Model) -> Guide {
        const MOST_LINES: usize = 24;
        let counts = model
            .output(None)
            .map(|main| model.graph.inputs_of(&[main], self.fields.len()))
            .unwrap_or_default();
        let mut counting: Vec<&Field> = self
            .fields
            .iter()
            .zip(&counts)
            .filter(|(_, counts)| **counts)
            .map(|(field, _)| field)
            .collect();
        counting.retain(|field| field.max - field.min > 1e-6);
        // Presets follow the formula's own values, so that they hold still while the player's change.
        let axes: Vec<(&str, f64, f64)> = counting
            .iter()
            .take(MOST_LINES)
            .map(|field| axis(field))
            .collect();
        let lines: Vec<_> = axes
            .iter()
            .map(|&(id, from, to)| change(&[(id, (to - from) / 20.0)]))
            .collect();
        let pairs = || {
            [(0, 1), (1, 2), (0, 2)]
                .into_iter()
                .filter(|pair| pair.1 < axes.len())
        };
        let map = |(x, y): (usize, usize), word| {
            MapPreset::new(
                &format!("{} {word} {}", counting[x].label, counting[y].label),
                axes[x],
                axes[y],
            )
        };
        let maps: Vec<MapPreset> = pairs().map(|pair| map(pair, "and")).collect();
        let steps = || model.graph.steps.iter().rev().map(|step| step.id.clone());
        Guide {
            form: vec![Section {
                fields: self.fields.iter().map(|field| field.id.clone()).collect(),
                ..Section::open("Inputs", &[])
            }],
            results: steps().take(4).map(|id| (id, "")).collect(),
            comparisons: pairs()
                .map(|pair| map(pair, "vs").comparing(lines[pair.0].clone(), lines[pair.1].clone()))
                .collect(),
            outcome: Some(Outcome {
                output: None,
                sides: ["Below zero", "Above zero"],
                tie: "Zero",
                maps: maps.clone(),
            }),
            result_maps: maps,
            common_lines: lines,
            measures: steps().skip(1).collect(),
            ..Guide::default()
        }
    }

    fn warnings(&self, model: &Model) -> Vec<String> {
        let undefined = model
            .graph
            .steps
            .iter()
            .find(|step| !model.displayed[step.node].is_finite());
        let cause =
            "it divides by zero, takes the root or logarithm of too small a number, or overflows";
        undefined
            .map(|step| {
                format!(
                    "{} is undefined for these inputs: {cause}.",
                    quoted(&step.id)
                )
            })
            .into_iter()
            .collect()
    }

    fn gear(&self) -> Option<Gear> {
        Some(Gear {
            stats: self.fields.iter().map(|field| field.id.clone()).collect(),
            ..Gear::default()
        })
    }

    fn source(&self) -> Option<&str> {
        Some(&self.text)
    }
}

fn axis(field: &Field) -> (&str, f64, f64) {
    let Axis { from, to, .. } = Axis::around(field, field.neutral.unwrap_or(0.0));
    (&field.id, from, to)
}

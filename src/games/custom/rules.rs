//! A game made from the text of a formula.

use super::guide::Advice;
use crate::formula::{Declaration, Graph, Stacking, SyntaxError, parse};
use crate::model::{
    Example, Field, FieldId, Game, GameId, Gear, Inputs, MapKind, Mechanics, OutputId, Rules,
    Sheet, Tool, ToolId,
};

pub const ID: GameId = GameId::fixed("custom");
pub const SIGN: ToolId = ToolId::fixed("sign");

pub struct ExampleFormula {
    pub name: &'static str,
    pub text: &'static str,
}

pub const EXAMPLES: [ExampleFormula; 3] = [
    ExampleFormula {
        name: "Crits",
        text: include_str!("examples/crits.txt"),
    },
    ExampleFormula {
        name: "Armour and stacking",
        text: include_str!("examples/armour.txt"),
    },
    ExampleFormula {
        name: "Breakpoints",
        text: include_str!("examples/breakpoints.txt"),
    },
];

/// The range of an input that gives none.
const LARGEST: f64 = 1e15;

pub fn first_example() -> Game {
    game(EXAMPLES[0].text).expect("the examples parse")
}

pub fn game(text: &str) -> Result<Game, SyntaxError> {
    let source = parse(text)?;
    let fields: Vec<Field> = source.inputs.iter().map(field).collect();
    let stats = fields.iter().map(|field| field.id.clone()).collect();
    let last_step = source.graph.steps.last().map_or("", |step| &step.id);
    let rules = Rules {
        gear: Some(Gear {
            stats,
            ..Gear::default()
        }),
        source: Some(text.into()),
        ..Rules::new(
            ID,
            "Your formula",
            fields,
            OutputId::new(last_step),
            Typed(source.graph),
        )
    };
    Ok(Game {
        rules: rules.into(),
        tools: vec![
            Tool::compare(),
            Tool::result_map("Result map"),
            Tool::new(SIGN, "Above or below zero").mapping(MapKind::Outcome),
            Tool::gear(),
        ],
        example: Example {
            is_in_neutrals: EXAMPLES.iter().any(|example| example.text == text),
            ..Example::default()
        },
        starter: Inputs::default(),
        outside_formula: String::new(),
        adviser: Box::new(Advice {
            split_numbers: source.split_numbers,
        }),
    })
}

fn field(input: &Declaration) -> Field {
    let unbounded = (input.value.min(-LARGEST), input.value.max(LARGEST));
    let (mut min, mut max) = input.range.unwrap_or(unbounded);
    match input.stacking {
        Stacking::Adds => {}
        Stacking::Multiplies => min = min.max(-100.0),
        Stacking::Compounds => max = max.min(100.0),
    }
    let id = FieldId::new(&input.name);
    let label = input
        .label
        .clone()
        .unwrap_or_else(|| input.name.replace('_', " "));
    let field = match label.strip_suffix('%').map(str::trim_end) {
        Some(bare) if !bare.is_empty() => Field::percent(id, bare, min, max),
        _ => Field::number(id, &label, min, max),
    };
    field.neutral(input.value).stacking(input.stacking)
}

struct Typed(Graph);

impl Mechanics for Typed {
    fn formula(&self, sheet: &Sheet) {
        sheet.resume(self.0.clone());
    }
}

//! The form and presets that follow from a typed formula.

use crate::fault::GameMessage;
use crate::formula::SplitNumber;
use crate::model::{
    Adviser, Amount, Axis, Field, Figure, Guide, MapPreset, Model, Outcome, OutputId, Section,
};

const MOST_LINES: usize = 24;
const MOST_FIGURES: usize = 4;
/// A range narrower than this is a constant, and makes no axis.
const NARROWEST_RANGE: f64 = 1e-6;
/// A line is this share of its input's axis.
const LINES_PER_AXIS: f64 = 20.0;
/// Which of the first three inputs the presets pair up.
const PAIRS: [[usize; 2]; 3] = [[0, 1], [1, 2], [0, 2]];

pub enum Warning {
    Undefined { step: String },
    SplitNumber(SplitNumber),
}

pub struct Advice {
    pub split_numbers: Vec<SplitNumber>,
}

/// An input that the main result depends on.
struct Stat {
    label: String,
    axis: Axis,
    line: Amount,
}

impl Stat {
    /// Presets follow the formula's own values, so that they hold still while the player's change.
    fn new(field: &Field) -> Self {
        let axis = Axis::around(field, field.neutral.unwrap_or(0.0));
        let line = Amount::new(field.id.clone(), (axis.to - axis.from) / LINES_PER_AXIS);
        Self {
            label: field.title(),
            axis,
            line,
        }
    }

    fn mapped(&self, word: &str, other: &Self) -> MapPreset {
        MapPreset::new(
            &format!("{} {word} {}", self.label, other.label),
            &self.axis,
            &other.axis,
        )
    }
}

impl Adviser for Advice {
    fn guide(&self, model: &Model) -> Guide {
        let fields = &model.rules.fields;
        let is_read = model.graph.inputs_of(&[model.main_output()], fields.len());
        let varying = fields
            .iter()
            .zip(is_read)
            .filter(|(field, is_read)| *is_read && field.max - field.min > NARROWEST_RANGE);
        let stats: Vec<Stat> = varying
            .map(|(field, _)| Stat::new(field))
            .take(MOST_LINES)
            .collect();
        let pairs = PAIRS
            .iter()
            .filter_map(|&[x, y]| stats.get(x).zip(stats.get(y)));
        let maps: Vec<MapPreset> = pairs.clone().map(|(x, y)| x.mapped("and", y)).collect();
        let last_first = model
            .graph
            .steps
            .iter()
            .rev()
            .map(|step| OutputId::new(&step.id));
        Guide {
            form: vec![Section::open(
                "Inputs",
                fields.iter().map(|field| field.id.clone()),
            )],
            results: last_first
                .clone()
                .take(MOST_FIGURES)
                .map(Figure::plain)
                .collect(),
            comparisons: pairs
                .map(|(x, y)| x.mapped("vs", y).comparing(&x.line, &y.line))
                .collect(),
            outcome: Some(Outcome {
                output: None,
                below: "Below zero".into(),
                above: "Above zero".into(),
                tie: "Zero".into(),
                maps: maps.clone(),
            }),
            result_maps: maps,
            common_lines: stats.iter().map(|stat| stat.line.clone()).collect(),
            measures: last_first.skip(1).collect(),
            ..Guide::default()
        }
    }

    fn warnings(&self, model: &Model) -> Vec<GameMessage> {
        let undefined = model
            .graph
            .steps
            .iter()
            .find(|step| !model.displayed[step.node].is_finite());
        let warning = undefined.map(|step| Warning::Undefined {
            step: step.id.clone(),
        });
        let split = self.split_numbers.iter().cloned().map(Warning::SplitNumber);
        warning
            .into_iter()
            .chain(split)
            .map(GameMessage::new)
            .collect()
    }
}

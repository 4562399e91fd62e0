//! Which of a built-in game's choices a table can stand for.
//!
//! A game settles its choices before it writes its formula. So each is tried at every value, and where the formula then
//! keeps its shape, the numbers that changed are a row of a table.

use crate::formula::{Leaf, Step};
use crate::model::{Choice, ChoiceId, Field, FieldId, Inputs, Kind, Model, Value};

/// The tables of one text may come to this many rows and numbers together, which leaves it room for the rest.
const MOST_CELLS: usize = 900;

pub struct Dial<'a> {
    pub field: &'a Field,
    /// At least two, of which one is the present.
    pub settings: Vec<Setting>,
    pub present: usize,
    /// Whether some of the field's values are not among its settings.
    pub is_partial: bool,
    /// The numbers that differ among its settings.
    pub leaves: Vec<Leaf>,
}

pub struct Setting {
    pub choice: Choice,
    value: Value,
    pub model: Model,
}

impl Setting {
    pub fn at(&self, leaf: &Leaf) -> f64 {
        self.model.displayed[leaf.node]
    }
}

fn values_of(field: &Field) -> Vec<(Choice, Value)> {
    match &field.kind {
        Kind::Choice(choices) => choices
            .iter()
            .map(|choice| (choice.clone(), choice.id.clone().into()))
            .collect(),
        Kind::Switch { .. } => [("off", "Off", false), ("on", "On", true)]
            .map(|(id, label, is_on)| (Choice::new(ChoiceId::fixed(id), label), is_on.into()))
            .into(),
        _ => Vec::new(),
    }
}

/// `None` if the game refuses these inputs, or its formula for them has another shape.
fn alike(model: &Model, inputs: &Inputs) -> Option<Model> {
    let other = model
        .rules
        .mechanics
        .check(&Field::without_neutrals(&model.rules.fields, inputs))
        .ok()
        .map(|()| model.with(inputs))?;
    other.graph.has_shape_of(&model.graph).then_some(other)
}

impl<'a> Dial<'a> {
    fn new(model: &Model, field: &'a Field, leaves: &[Leaf]) -> Option<Self> {
        let values = values_of(field);
        let count = values.len();
        let setting = |(choice, value): (Choice, Value)| {
            let other = alike(model, &model.inputs.clone().with(&field.id, value.clone()))?;
            let setting = Setting {
                choice,
                value,
                model: other,
            };
            leaves
                .iter()
                .all(|leaf| setting.at(leaf).is_finite())
                .then_some(setting)
        };
        let settings: Vec<Setting> = values.into_iter().filter_map(setting).collect();
        let differs = |leaf: &&Leaf| {
            settings
                .iter()
                .any(|setting| setting.at(leaf) != model.displayed[leaf.node])
        };
        let leaves: Vec<Leaf> = leaves.iter().filter(differs).copied().collect();
        let present = settings
            .iter()
            .position(|setting| setting.model.inputs == model.inputs)?;
        (!leaves.is_empty()).then_some(Self {
            field,
            is_partial: settings.len() < count,
            settings,
            present,
            leaves,
        })
    }
}

/// Whether the dials, turned all at once, each still give their own numbers and change no others.
fn are_independent(model: &Model, dials: &[Dial], leaves: &[Leaf]) -> bool {
    let turns = dials
        .iter()
        .map(|dial| dial.settings.len())
        .max()
        .unwrap_or(0);
    (0..turns).all(|turn| {
        let mut inputs = model.inputs.clone();
        let mut expected = model.displayed.clone();
        for dial in dials {
            let setting = &dial.settings[turn % dial.settings.len()];
            inputs.set(&dial.field.id, setting.value.clone());
            for leaf in &dial.leaves {
                expected[leaf.node] = setting.at(leaf);
            }
        }
        alike(model, &inputs).is_some_and(|turned| {
            leaves
                .iter()
                .all(|leaf| turned.displayed[leaf.node] == expected[leaf.node])
        })
    })
}

/// Those of `fields` that can be dials together. None may take the place of an input that is `kept`.
pub fn dials<'a>(
    model: &'a Model,
    fields: &[&'a Field],
    results: &[&Step],
    kept: &[FieldId],
) -> Vec<Dial<'a>> {
    let leaves = model.graph.leaves(results);
    let mut dials: Vec<Dial> = Vec::new();
    for dial in fields
        .iter()
        .filter_map(|field| Dial::new(model, field, &leaves))
    {
        let is_taken = |leaf: &Leaf| {
            let mut taken = dials.iter().flat_map(|other| &other.leaves);
            taken.any(|other| other.node == leaf.node)
                || leaf
                    .input
                    .is_some_and(|input| kept.contains(&model.field(input).id))
        };
        if dial.leaves.iter().any(is_taken) {
            continue;
        }
        dials.push(dial);
        let cells: usize = dials
            .iter()
            .map(|dial| dial.settings.len() * (dial.leaves.len() + 1))
            .sum();
        if cells > MOST_CELLS || !are_independent(model, &dials, &leaves) {
            dials.pop();
        }
    }
    dials
}

//! The models that a player may have, one for each combination of the choices that they have not made.
//!
//! Many combinations give the same graph, and differ only in numbers that follow the choice, such as a class's weapon
//! multiplier. Those share one model.

use super::choice_grouping::{Combination, Grouping};
use super::evaluation::{ChoiceCases, Model};
use super::rules::Rules;
use crate::model::field::Field;
use crate::model::ids::FieldId;
use crate::model::inputs::Inputs;
use crate::model::when_empty::WhenEmpty;
use std::cell::RefCell;
use std::rc::Rc;

/// Choices past this many combinations are not tried, and so must be made before there is a verdict.
const MOST_COMBINATIONS: usize = 128;

/// What a grouping depends on.
#[derive(PartialEq)]
struct GroupingKey {
    rules: Rc<Rules>,
    unknown_choices: Vec<FieldId>,
    inputs: Inputs,
}

impl Model {
    /// How many distinct graphs the unknown choices can give. This builds none of them again.
    pub fn formula_count(&self) -> usize {
        match self.unknown_choices().next() {
            Some(_) => cached_grouping(self).representatives.len(),
            None => 1,
        }
    }

    pub fn choice_cases(&self) -> &ChoiceCases {
        self.choice_cases.get_or_init(|| {
            let grouping = cached_grouping(self);
            let model = |choices| with_choices(self, choices);
            ChoiceCases {
                models: grouping.representatives.iter().map(model).collect(),
                grouping,
            }
        })
    }
}

/// Finding a grouping builds a model for every combination, which is too slow to repeat at each keystroke.
fn cached_grouping(model: &Model) -> Rc<Grouping> {
    thread_local! {
        static LATEST: RefCell<Option<(GroupingKey, Rc<Grouping>)>> = const { RefCell::new(None) };
    }
    let key = GroupingKey::of(model);
    LATEST.with_borrow_mut(|latest| {
        latest.take_if(|(known, _)| *known != key);
        let (_, grouping) = latest.get_or_insert_with(|| (key, Grouping::of(model).into()));
        grouping.clone()
    })
}

impl GroupingKey {
    /// A number that can be unknown is in the graph whether or not it is given. For any other, only that counts.
    fn of(model: &Model) -> Self {
        let mut inputs = model.inputs.clone();
        for (id, _) in model.inputs.numbers() {
            let can_be_unknown = model
                .rules
                .field(id)
                .is_ok_and(|field| field.when_empty != WhenEmpty::Default)
                && model.rules.mechanics.when_empty(id, &model.inputs) != Some(WhenEmpty::Default);
            inputs.put(id, (!can_be_unknown).then(|| true.into()));
        }
        Self {
            rules: model.rules.clone(),
            unknown_choices: model
                .unknown_choices()
                .map(|(field, _)| field.id.clone())
                .collect(),
            inputs,
        }
    }
}

impl Grouping {
    fn of(model: &Model) -> Self {
        let mut grouping = Self {
            choices: Vec::new(),
            untried: Vec::new(),
            combinations: Vec::new(),
            representatives: Vec::new(),
        };
        let mut all = vec![Inputs::default()];
        for (field, _) in model.unknown_choices() {
            if all.len() * field.choices().len() > MOST_COMBINATIONS {
                grouping.untried.push(field.id.clone());
            } else {
                grouping
                    .choices
                    .push((field.id.clone(), field.choices().len()));
                all = with_each_row(&all, field);
            }
        }
        // With no number given, every range that follows a choice is there to tell the graphs apart.
        let blank = model.without_numbers();
        let mut distinct: Vec<Model> = Vec::new();
        for choices in all {
            let own = with_choices(&blank, &choices);
            let alike = distinct
                .iter()
                .position(|other| has_same_formula(other, &own));
            grouping.combinations.push(Combination {
                model: alike.unwrap_or(distinct.len()),
                values: alike
                    .map(|at| differing_values(&distinct[at], &own))
                    .unwrap_or_default(),
            });
            if alike.is_none() {
                distinct.push(own);
                grouping.representatives.push(choices);
            }
        }
        grouping
    }
}

fn with_each_row(combinations: &[Inputs], field: &Field) -> Vec<Inputs> {
    let rows = field.choices().iter();
    rows.flat_map(|row| {
        combinations
            .iter()
            .map(|choices| choices.clone().with(&field.id, row.id.clone()))
    })
    .collect()
}

fn with_choices(model: &Model, choices: &Inputs) -> Model {
    let mut inputs = model.inputs.clone();
    for (id, choice) in choices.iter() {
        inputs.set(id, choice.clone());
    }
    let numbers = model.not_given.iter().filter(|field| !field.is_choice);
    Model::with_unknowns(&model.rules, &inputs, numbers.cloned().collect())
}

fn has_same_formula(first: &Model, second: &Model) -> bool {
    let lines = |model: &Model| Vec::from_iter(model.lines.iter().map(|line| line.fields.clone()));
    first.graph.has_nodes_of(&second.graph)
        && first.unknown_numbers == second.unknown_numbers
        && lines(first) == lines(second)
}

fn differing_values(shared: &Model, own: &Model) -> Vec<(usize, f64)> {
    let values = own.values.iter().copied().enumerate();
    values
        .filter(|&(field, value)| value.is_finite() && value != shared.values[field])
        .collect()
}

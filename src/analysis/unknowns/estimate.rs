//! The range of a figure over the unknown fields, and the fields that it depends on.

use super::completions::{Completion, Completions, Varied};
use super::option_results::{OptionResults, Purpose};
use super::sampling::Influence;
use crate::analysis::compare::gain;
use crate::fault::Result;
use crate::formula::{Bounds, Builder, Interval, Program};
use crate::model::{Amount, FieldId, Model, OutputId};

/// The search for an end of a range stops once it is within this share of a value that was met.
const PRECISION: f64 = 1e-2;
/// It also stops after its share of this many splits of boxes, so that it keeps up with typing. The range is then wider
/// than need be. All the figures and cases of an answer share them.
const SPLITS_PER_ANSWER: usize = 384;
/// A bound is moved out by this share, to cover rounding error in the slopes that prove it.
const ROUNDING_MARGIN: f64 = 1e-10;
/// A bound of this size comes from a division by nearly zero, and stands for no bound.
const UNBOUNDED: f64 = 1e100;
/// A figure that one field can move by more than this share of itself says too little to be shown, even as a range.
const WIDEST_USEFUL_SWING: f64 = 0.75;

/// A figure to show. Samples count as they stand in the form, which marks them.
#[derive(Clone, Debug, PartialEq)]
pub enum Estimate {
    /// No empty field changes it.
    Exact,
    Range {
        range: Interval,
        /// The empty field that moves it most.
        field: FieldId,
    },
    /// It depends so much on this empty field that there is nothing to show.
    Needs(FieldId),
}

impl Estimate {
    pub fn of_outputs(model: &Model, outputs: &[OutputId]) -> Vec<Self> {
        let completions = Completions::new(model, Varied::Empty);
        let influences = output_influences(&completions, outputs);
        let estimate = |(index, output)| {
            Self::new(&completions, &influences, index, || {
                proven_range(&completions, outputs.len(), |case, sign| {
                    let outputs = std::slice::from_ref(output);
                    (
                        output_program(&completions, case, outputs, sign),
                        completions.boxes_of(case),
                    )
                })
            })
        };
        outputs.iter().enumerate().map(estimate).collect()
    }

    /// For the gain in percent from each of the `changes`.
    pub fn of_gains(model: &Model, output: &OutputId, changes: &[&[Amount]]) -> Result<Vec<Self>> {
        let completions = Completions::new(model, Varied::Empty);
        if completions.is_single() {
            return Ok(vec![Self::Exact; changes.len()]);
        }
        let results = OptionResults::all(&completions, output, changes, Purpose::Bounding)?;
        let influences = gain_influences(&completions, &results);
        let estimate = |index| {
            Self::new(&completions, &influences, index, || {
                gain_range(&completions, &results, index)
            })
        };
        Ok((0..changes.len()).map(estimate).collect())
    }

    fn new(
        completions: &Completions,
        influences: &[Influence],
        figure: usize,
        range: impl FnOnce() -> Option<Interval>,
    ) -> Self {
        if let Some(choice) = completions.untried.first() {
            return Self::Needs(choice.clone());
        }
        let swing = |influence: &Influence| influence.swings[figure];
        let moving = influences.iter().filter(|influence| swing(influence) > 0.0);
        let Some(strongest) = moving
            .rev()
            .max_by(|first, second| swing(first).total_cmp(&swing(second)))
        else {
            return Self::Exact;
        };
        let field = strongest.field.clone();
        let is_useful = swing(strongest) <= WIDEST_USEFUL_SWING;
        match is_useful
            .then(range)
            .flatten()
            .filter(|range| range.is_finite())
        {
            Some(range) => Self::Range { range, field },
            None => Self::Needs(field),
        }
    }
}

/// The unknown fields, samples included, that change the `outputs` or the gains in `measure` from the `changes`.
pub fn influences_on(
    model: &Model,
    outputs: &[OutputId],
    measure: &OutputId,
    changes: &[&[Amount]],
) -> Vec<Influence> {
    if outputs.is_empty() && changes.is_empty() {
        return Vec::new();
    }
    let completions = Completions::new(model, Varied::All);
    let mut influences = output_influences(&completions, outputs);
    if !changes.is_empty() && !completions.is_single() {
        let results = OptionResults::all(&completions, measure, changes, Purpose::Sampling);
        influences.extend(
            results
                .iter()
                .flat_map(|results| gain_influences(&completions, results)),
        );
    }
    influences.extend(completions.untried.iter().map(|choice| Influence {
        field: choice.clone(),
        swings: vec![1.0],
    }));
    influences.sort_by(|first, second| second.largest().total_cmp(&first.largest()));
    influences
}

/// The numbers that the gains from the `changes` depend on, whether or not they are given, in the game's order.
pub fn deciding_fields(model: &Model, output: &OutputId, changes: &[&[Amount]]) -> Vec<FieldId> {
    let influences = influences_on(&model.without_numbers(), &[], output, changes);
    let ids = model.rules.fields.iter().map(|field| &field.id);
    ids.filter(|id| influences.iter().any(|influence| influence.field == **id))
        .cloned()
        .collect()
}

fn output_influences(completions: &Completions, outputs: &[OutputId]) -> Vec<Influence> {
    if outputs.is_empty() || completions.is_single() {
        return Vec::new();
    }
    let program = |case| output_program(completions, case, outputs, 1.0);
    let mut programs: Vec<Program> = (0..completions.cases.len()).map(program).collect();
    completions.influences(&mut |completion| evaluate(completions, &mut programs, completion))
}

pub(super) fn gain_influences(
    completions: &Completions,
    results: &[OptionResults],
) -> Vec<Influence> {
    let mut programs: Vec<Program> = results.iter().map(OptionResults::results).collect();
    completions.influences(&mut |completion| {
        let results = evaluate(completions, &mut programs, completion);
        results[1..]
            .iter()
            .map(|&result| gain(results[0], result).unwrap_or(f64::NAN))
            .collect()
    })
}

/// Every output of the completion's program. There is one program for each case.
pub(super) fn evaluate(
    completions: &Completions,
    programs: &mut [Program],
    completion: &Completion,
) -> Vec<f64> {
    let program = &mut programs[completions.case_of(completion)];
    program.evaluate(&completions.point(completion));
    program.outputs().collect()
}

/// The outputs times `sign`. One that this case's formula lacks is undefined.
pub(super) fn output_program(
    completions: &Completions,
    case: usize,
    outputs: &[OutputId],
    sign: f64,
) -> Program {
    let model = completions.cases[case];
    let builder = Builder::default();
    let totals = completions.totals(case, &builder);
    let value = |id: &OutputId| match model.graph.output(id.as_str()) {
        Some(step) => builder.inline(&model.graph, step, &totals).scaled(sign),
        None => builder.constant(f64::NAN),
    };
    Program::new(&Vec::from_iter(outputs.iter().map(value)))
}

pub(super) fn gain_range(
    completions: &Completions,
    results: &[OptionResults],
    option: usize,
) -> Option<Interval> {
    let figure_count = results[0].option_count();
    let range = proven_range(completions, figure_count, |case, sign| {
        (results[case].gain(option, sign), completions.boxes_of(case))
    })?;
    if completions
        .cases
        .iter()
        .all(|model| model.implied.is_empty())
    {
        return Some(range);
    }
    let relaxed = proven_range(completions, figure_count, |case, sign| {
        let (gain, ranges) = results[case].gain_of_independent_fields(option, sign);
        (gain, vec![ranges])
    });
    Some(relaxed.map_or(range, |relaxed| range.intersection(relaxed)))
}

/// A range that holds every defined value of one of an answer's figures. `program` gives the figure times a sign for one case, with the
/// boxes that its inputs lie in.
fn proven_range(
    completions: &Completions,
    figure_count: usize,
    program: impl Fn(usize, f64) -> (Program, Vec<Vec<Interval>>),
) -> Option<Interval> {
    let splits_per_case = SPLITS_PER_ANSWER.div_ceil(figure_count * completions.cases.len());
    let [low, high] = [1.0, -1.0].map(|sign| {
        let mut bound = f64::INFINITY;
        for case in 0..completions.cases.len() {
            let (program, boxes) = program(case, sign);
            let lowest = Bounds::new(program).lowest(&boxes, splits_per_case, |lowest| {
                lowest.bound >= bound
                    || lowest.found - lowest.bound <= PRECISION * lowest.found.abs().min(UNBOUNDED)
            });
            bound = bound.min(lowest.bound);
        }
        match bound {
            _ if bound.abs() >= UNBOUNDED => sign * bound * f64::INFINITY,
            _ => sign * (bound - ROUNDING_MARGIN * bound.abs()),
        }
    });
    (low < f64::INFINITY && high > f64::NEG_INFINITY).then(|| Interval::new(low, high))
}

//! Ties a plan to a player's model: what comes off first, which totals matter, and what a build comes to.

use super::leaders::{Goal, Tie};
use super::problem::{Bonus, Piece, Problem};
use super::solver::{Progress, solve};
use crate::error::Result;
use crate::formula::{Builder, Interval, Program, Step};
use crate::model::{Candidate, Inputs, Map, Model, Plan, Source};
use crate::text::{self, mid_sentence};

/// The most totals that the objective and the limits may depend on, among those that candidates change.
const MOST_TOTALS: usize = 64;

pub struct Task<'a> {
    pub model: &'a Model,
    pub output: &'a Step,
    pub plan: Plan,
    /// The fields' values with nothing held.
    bare: Vec<f64>,
    /// The field behind each of the problem's totals. A budget is one more total, after these.
    fields: Vec<usize>,
    pub(super) problem: Problem,
}

/// A total on the scale where it adds, loosened by rounding error so that a build exactly on the limit passes.
fn limit(model: &Model, field: usize, value: Option<&f64>, outwards: f64) -> f64 {
    let additive = value.map_or(outwards * f64::INFINITY, |&value| {
        model.field(field).stacking.additive(value)
    });
    additive + outwards * 1e-11 * (1.0 + additive.abs())
}

impl<'a> Task<'a> {
    pub fn new(
        model: &'a Model,
        output: Option<&str>,
        mut plan: Plan,
        minimum: &Map<f64>,
        maximum: &Map<f64>,
    ) -> Result<Self> {
        let output = model.output(plan.output.or(output))?;
        let bare = bare_values(model, &plan)?;
        for slot in &mut plan.slots {
            // Of equal results, the one that needs no swap is preferred.
            let held = slot.held.as_ref().and_then(|held| {
                slot.candidates
                    .iter()
                    .position(|candidate| candidate.id == held.id)
            });
            held.into_iter()
                .for_each(|at| slot.candidates[..=at].rotate_right(1));
        }
        let mut changes = vec![false; bare.len()];
        plan.slots
            .iter()
            .flat_map(|slot| &slot.candidates)
            .flat_map(|candidate| &candidate.sources)
            .for_each(|source| changes[source.field] = true);
        for tier in plan.sets.iter().flat_map(|set| &set.tiers) {
            changes[model.index_if_set(&tier.field)?] = true;
        }
        let mut matters: Vec<bool> = model
            .graph
            .inputs_of(&[output], bare.len())
            .iter()
            .zip(changes)
            .map(|(read, changes)| *read && changes)
            .collect();
        for (id, _) in minimum.iter().chain(maximum.iter()) {
            matters[model.index_if_set(id)?] = true;
        }
        let fields: Vec<usize> = (0..bare.len()).filter(|&field| matters[field]).collect();
        if fields.len() > MOST_TOTALS {
            bail!("A search can weigh at most {MOST_TOTALS} stats at once.");
        }
        let limits = fields.iter().map(|&field| {
            let id = &model.field(field).id;
            Interval::new(
                limit(model, field, minimum.get(id), -1.0),
                limit(model, field, maximum.get(id), 1.0),
            )
        });
        let limits = limits
            .chain(
                plan.budget
                    .map(|(_, most)| Interval::new(f64::NEG_INFINITY, most)),
            )
            .collect();
        let problem = problem(model, output, &plan, &bare, &fields, limits)?;
        Ok(Self {
            model,
            output,
            plan,
            bare,
            fields,
            problem,
        })
    }

    /// The fields that the search weighs or limits.
    pub fn fields(&self) -> &[usize] {
        &self.fields
    }

    pub fn solve(&self, goal: Goal, report: &mut dyn FnMut(Progress)) -> Vec<Tie> {
        solve(&self.problem, goal, report)
    }

    /// A build's candidate for each of the plan's slots. A slot with no candidates stays empty.
    pub fn picks(&self, build: &[usize]) -> Vec<Option<&Candidate>> {
        let mut positions = build.iter();
        self.plan
            .slots
            .iter()
            .map(|slot| {
                if slot.candidates.is_empty() {
                    None
                } else {
                    slot.candidates.get(*positions.next()?)
                }
            })
            .collect()
    }

    /// Every field's value with these picks.
    pub fn values(&self, picks: &[Option<&Candidate>]) -> Vec<f64> {
        self.model
            .stacked(&self.bare, &sources(self.model, &self.plan, picks))
    }

    /// The player's inputs once they have taken these picks.
    pub fn inputs(&self, picks: &[Option<&Candidate>]) -> Inputs {
        self.model.recording(
            self.model.inputs_for(&self.values(picks)),
            picks.iter().flatten().map(|pick| &pick.records),
        )
    }

    /// Why no build was found: which limit fails, and how near one can get.
    pub fn obstacle(&self) -> String {
        let limits = &self.problem.limits;
        let sides = (0..limits.len()).flat_map(|total| {
            [
                (total, 1.0, limits[total].low),
                (total, -1.0, limits[total].high),
            ]
        });
        let sides: Vec<(usize, f64, f64)> = sides.filter(|side| side.2.is_finite()).collect();
        for (others_hold, condition) in [(false, ""), (true, " with the other limits met")] {
            let miss = |&(total, sign, limit): &(usize, f64, f64)| {
                let nearest = self
                    .extreme(total, sign, others_hold)
                    .filter(|nearest| (limit - nearest) * sign > 0.0)?;
                let (bound, extreme) = if sign > 0.0 {
                    ("at least", "most")
                } else {
                    ("at most", "least")
                };
                Some(format!(
                    "No build has {bound} {}{condition}: the {extreme} is {}.",
                    self.phrase(total, limit),
                    self.phrase(total, nearest)
                ))
            };
            let misses: Vec<String> = sides.iter().filter_map(miss).collect();
            if !misses.is_empty() {
                return misses.join(" ");
            }
        }
        match self.extreme(0, 0.0, true) {
            Some(_) => format!("{} is undefined for every build.", self.output.label),
            None => {
                "No build meets these limits together, even with any one of them lifted.".into()
            }
        }
    }

    /// The highest (`sign` 1) or lowest (−1) that a total can be, with its own limit on that side lifted.
    /// With `sign` 0 nothing is lifted, and there is an answer if any build is within the limits.
    fn extreme(&self, total: usize, sign: f64, others_hold: bool) -> Option<f64> {
        let builder = Builder::default();
        let objective = Program::new(&[if sign == 0.0 {
            builder.constant(0.0)
        } else {
            builder.input(total) * sign
        }]);
        let mut problem = Problem {
            objective,
            ..self.problem.clone()
        };
        if !others_hold {
            problem.limits.fill(Interval::ALL);
        } else if sign != 0.0 {
            let limits = &mut problem.limits[total];
            *if sign > 0.0 {
                &mut limits.low
            } else {
                &mut limits.high
            } = -sign * f64::INFINITY;
        }
        solve(&problem, Goal::Builds(1), &mut |_| {})
            .first()
            .map(|best| best.value * sign)
    }

    fn phrase(&self, total: usize, additive: f64) -> String {
        match self
            .fields
            .get(total)
            .and_then(|&field| self.model.described(&self.model.field(field).id).ok())
        {
            Some(field) => field.phrase(&text::rounded(field.stacking.natural(additive), 4)),
            None => format!(
                "{} {}",
                text::number(additive),
                self.plan.budget.map_or("", |budget| budget.0)
            ),
        }
    }
}

/// What these picks give, with the set bonuses that they earn.
fn sources(model: &Model, plan: &Plan, picks: &[Option<&Candidate>]) -> Vec<Source> {
    let bonuses = plan.earned(picks).into_iter().filter_map(|(_, tier)| {
        Some(Source {
            field: model.index(&tier.field).ok()?,
            amount: tier.amount,
        })
    });
    picks
        .iter()
        .flatten()
        .flat_map(|pick| &pick.sources)
        .copied()
        .chain(bonuses)
        .collect()
}

/// The player's values, less what they hold now.
fn bare_values(model: &Model, plan: &Plan) -> Result<Vec<f64>> {
    let held = sources(
        model,
        plan,
        &plan
            .slots
            .iter()
            .map(|slot| slot.held.as_ref())
            .collect::<Vec<_>>(),
    );
    let undone = held.iter().map(|source| Source {
        amount: model.field(source.field).stacking.inverse(source.amount),
        ..*source
    });
    let undone: Vec<Source> = undone.collect();
    // A stat that is not entered and does not count has nothing to come off: few players type their HP or block.
    let counts = model.graph.inputs_of(
        &model.graph.steps.iter().collect::<Vec<_>>(),
        model.values.len(),
    );
    let is_entered = |source: &Source| counts[source.field] || model.values[source.field] != 0.0;
    let bare = model.stacked(
        &model.values,
        &undone.into_iter().filter(is_entered).collect::<Vec<_>>(),
    );
    let is_short = |field: usize| {
        !bare[field].is_finite()
            || bare[field] < model.field(field).min.max(model.values[field].min(0.0)) - 1e-9
    };
    match held.iter().find(|source| is_short(source.field)) {
        Some(&Source { field, .. }) => {
            let (id, present) = (&model.field(field).id, text::number(model.values[field]));
            let name = mid_sentence(&model.title(id));
            bail!(
                "Your {name} ({id}) is {present}, and goes below zero without your {}. Enter it as the game shows it, with them included.",
                plan.held_name
            )
        }
        None => Ok(bare),
    }
}

fn problem(
    model: &Model,
    output: &Step,
    plan: &Plan,
    bare: &[f64],
    fields: &[usize],
    limits: Vec<Interval>,
) -> Result<Problem> {
    let additive = |field: usize, amount: f64| model.field(field).stacking.additive(amount);
    let stats = |sources: &[Source], cost: f64| -> Vec<f64> {
        let total = |&field: &usize| {
            sources
                .iter()
                .filter(|source| source.field == field)
                .fold(0.0, |sum, source| sum + additive(field, source.amount))
        };
        fields
            .iter()
            .map(total)
            .chain(plan.budget.map(|_| cost))
            .collect()
    };
    let builder = Builder::default();
    let mut inputs: Vec<_> = bare.iter().map(|&value| builder.constant(value)).collect();
    for (total, &field) in fields.iter().enumerate() {
        inputs[field] = model.field(field).stacking.natural_of(builder.input(total));
    }
    let mut bonuses: Vec<Bonus> = Vec::new();
    for (set, tier) in plan
        .sets
        .iter()
        .enumerate()
        .flat_map(|(index, set)| set.tiers.iter().map(move |tier| (index, tier)))
    {
        let stats = stats(
            &[Source {
                field: model.index(&tier.field)?,
                amount: tier.amount,
            }],
            0.0,
        );
        match bonuses
            .iter_mut()
            .find(|bonus| (bonus.set, bonus.count) == (set, tier.count))
        {
            Some(bonus) => super::problem::add(&mut bonus.stats, &stats),
            None if stats.iter().any(|&stat| stat != 0.0) => bonuses.push(Bonus {
                set,
                count: tier.count,
                stats,
            }),
            None => {}
        }
    }
    let piece = |candidate: &Candidate| Piece {
        stats: stats(&candidate.sources, candidate.cost),
        set: candidate.set,
    };
    Ok(Problem {
        objective: Program::new(&[builder.inline(&model.graph, output, &inputs)]),
        start: fields
            .iter()
            .map(|&field| additive(field, bare[field]))
            .chain(plan.budget.map(|_| 0.0))
            .collect(),
        slots: plan
            .slots
            .iter()
            .filter(|slot| !slot.candidates.is_empty())
            .map(|slot| slot.candidates.iter().map(piece).collect())
            .collect(),
        limits,
        bonuses,
    })
}

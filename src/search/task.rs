//! Turns a plan and a player's model into a [`Problem`], and turns the solver's builds back into picks and stats.

use super::best_builds::{Goal, Tie};
use super::problem::{Bonus, Piece, Problem, add};
use super::solver::{SolverProgress, solve};
use crate::fault::{Counted, Result, at_most};
use crate::formula::noise::{lowered, noise, raised};
use crate::formula::{Builder, Interval, Program, Step};
use crate::model::{
    Candidate, Count, Earned, Inputs, Limits, Link, Model, Resolved, SearchPlan, Shape, Source,
    Swap,
};

/// The most totals that the objective and the limits may depend on, among those that candidates change.
const MOST_TOTALS: usize = 64;

/// A search for one player: a plan together with the problem that it comes to.
pub struct Task<'a> {
    pub model: &'a Model,
    pub output: &'a Step,
    pub plan: SearchPlan,
    /// The fields' values after taking off everything that the player holds now.
    base_values: Vec<f64>,
    /// The field behind each of the problem's first totals. After these come the cost, if there is a budget, and then
    /// the links.
    pub fields: Vec<usize>,
    pub(super) problem: Problem,
}

impl<'a> Task<'a> {
    pub fn new(work: &'a Resolved, plan: SearchPlan, limits: &Limits) -> Result<Self> {
        let model = &work.model;
        let output = plan
            .output
            .as_ref()
            .map_or(Ok(work.output()), |own| model.output(own))?;
        Self::maximising(model, output, plan, limits)
    }

    /// A search that needs no document.
    pub fn maximising(
        model: &'a Model,
        output: &'a Step,
        mut plan: SearchPlan,
        limits: &Limits,
    ) -> Result<Self> {
        let base_values = model.without(&sources(model, &plan, &plan.held()), &plan.held_name)?;
        prefer_what_is_held(&mut plan);
        let fields = fields_that_matter(model, output, &plan, limits)?;
        at_most(fields.len(), MOST_TOTALS, Counted::Stats)?;
        let totals = ProblemWriter {
            model,
            plan: &plan,
            fields: &fields,
        };
        let of_count = |count: &Count| {
            let is_limited = limits.fields().any(|id| *id == model.field(count.field).id);
            model
                .graph
                .thresholds(output, count.field, plan.slots.len())
                .filter(|_| !is_limited)
        };
        let thresholds: Vec<Option<Vec<usize>>> = plan.counts.iter().map(of_count).collect();
        let mut problem = Problem {
            objective: totals.objective(output, &base_values, &[]),
            start: totals.start(&base_values),
            limits: totals.limits(limits),
            cost_total: plan.budget.as_ref().map(|_| fields.len()),
            slots: totals.slots(),
            bonuses: totals.bonuses(&thresholds)?,
            switching_sets: plan
                .counts
                .iter()
                .zip(&thresholds)
                .filter(|(_, own)| own.is_some())
                .map(|(count, _)| count.set)
                .collect(),
        };
        let cancelling = cancelling_totals(&problem);
        if !cancelling.is_empty() {
            problem.objective = totals.objective(output, &base_values, &cancelling);
        }
        Ok(Self {
            model,
            output,
            plan,
            base_values,
            fields,
            problem,
        })
    }

    pub fn solve(&self, goal: Goal, report: &mut dyn FnMut(SolverProgress)) -> Vec<Tie> {
        solve(&self.problem, goal, report)
    }

    /// A build's candidate for each of the plan's slots. A slot with no candidates stays empty.
    pub fn picks(&self, build: &[usize]) -> Vec<Option<&Candidate>> {
        let mut positions = build.iter();
        let mut picks = Vec::new();
        for slot in &self.plan.slots {
            let position = if slot.candidates.is_empty() {
                None
            } else {
                positions.next()
            };
            picks.push(
                position
                    .map(|&at| &slot.candidates[at])
                    .filter(|pick| pick.shape != Shape::Empty),
            );
        }
        self.leave_in_place(&mut picks);
        picks
    }

    /// Reorders the picks among interchangeable slots, so that a piece that is already held stays in its slot.
    fn leave_in_place(&self, picks: &mut [Option<&Candidate>]) {
        let id = |candidate: Option<&Candidate>| candidate.map(|candidate| candidate.id);
        let held = self.plan.held();
        for alike in &self.plan.alike {
            for slot in alike.clone() {
                let belongs_here = |&other: &usize| {
                    id(picks[other]) == id(held[slot]) && id(picks[other]) != id(held[other])
                };
                if id(picks[slot]) != id(held[slot])
                    && let Some(other) = alike.clone().find(belongs_here)
                {
                    picks.swap(slot, other);
                }
            }
        }
    }

    /// How many of the problem's totals have limits that the player can change.
    pub(super) fn limited_totals(&self) -> usize {
        self.problem.limits.len() - self.plan.links.len()
    }

    /// Every field's value with these picks.
    pub fn values(&self, picks: &[Option<&Candidate>]) -> Vec<f64> {
        self.model
            .stacked(&self.base_values, &sources(self.model, &self.plan, picks))
    }

    /// The swap that replaces what is held with these picks.
    pub fn swap(&self, picks: &[Option<&Candidate>]) -> Swap {
        let mut records = Inputs::default();
        for (id, value) in picks.iter().flatten().flat_map(|pick| pick.records.iter()) {
            records.set(id, value.clone());
        }
        let off = sources(self.model, &self.plan, &self.plan.held());
        let on = sources(self.model, &self.plan, picks);
        Swap::new(self.model, &off, &on, records)
    }
}

/// What these picks give, with the set bonuses that they earn.
fn sources(model: &Model, plan: &SearchPlan, picks: &[Option<&Candidate>]) -> Vec<Source> {
    let bonus = |Earned { tier, .. }| {
        let field = model.index(&tier.field).ok()?;
        Some(Source {
            field,
            amount: tier.amount,
        })
    };
    let own = picks
        .iter()
        .flatten()
        .flat_map(|pick| &pick.sources)
        .copied();
    let counted = |&Count { set, field }: &Count| Source {
        field,
        amount: SearchPlan::count_of(set, picks) as f64,
    };
    own.chain(plan.earned(picks).into_iter().filter_map(bonus))
        .chain(plan.counts.iter().map(counted))
        .collect()
}

/// The totals whose positive and negative fractions may cancel out, leaving a rounding error in place of zero.
fn cancelling_totals(problem: &Problem) -> Vec<usize> {
    let can_cancel = |&(total, reach): &(usize, Interval)| {
        let pieces = problem.slots.iter().flatten().map(|piece| &piece.stats);
        let bonuses = problem.bonuses.iter().map(|bonus| &bonus.stats);
        let terms = pieces
            .chain(bonuses)
            .chain([&problem.start])
            .map(|stats| stats[total]);
        raised(reach.high) >= 0.0
            && lowered(reach.low) <= 0.0
            && terms.clone().any(|term| term < 0.0)
            && terms.clone().any(|term| term > 0.0)
            && terms.clone().any(|term| term.fract() != 0.0)
    };
    let totals = problem.total_ranges().into_iter().enumerate();
    totals.filter(can_cancel).map(|(total, _)| total).collect()
}

/// Moves the held candidate of each slot to the front. The earlier candidate wins a tie, so no needless swap is
/// advised.
fn prefer_what_is_held(plan: &mut SearchPlan) {
    for slot in &mut plan.slots {
        let held = slot.held.as_ref().map(|held| held.id);
        if let Some(at) = slot
            .candidates
            .iter()
            .position(|candidate| Some(candidate.id) == held)
        {
            slot.candidates[..=at].rotate_right(1);
        }
    }
}

/// The fields that a build can change and the output reads, and those that have a limit.
fn fields_that_matter(
    model: &Model,
    output: &Step,
    plan: &SearchPlan,
    limits: &Limits,
) -> Result<Vec<usize>> {
    let is_read = model.graph.inputs_of(&[output], model.values.len());
    let mut matters = vec![false; is_read.len()];
    let candidates = plan.slots.iter().flat_map(|slot| &slot.candidates);
    for source in candidates.flat_map(|candidate| &candidate.sources) {
        matters[source.field] = is_read[source.field];
    }
    for tier in plan.sets.iter().flat_map(|set| set.tiers.iter()) {
        let field = model.index_if_set(&tier.field)?;
        matters[field] = is_read[field];
    }
    for count in &plan.counts {
        matters[count.field] = is_read[count.field];
    }
    for id in limits.fields() {
        matters[model.index_if_set(id)?] = true;
    }
    Ok((0..matters.len()).filter(|&field| matters[field]).collect())
}

/// Writes a plan in the solver's terms. Each field that matters becomes a total, on a scale where its sources add.
struct ProblemWriter<'a> {
    model: &'a Model,
    plan: &'a SearchPlan,
    fields: &'a [usize],
}

impl ProblemWriter<'_> {
    fn additive(&self, field: usize, amount: f64) -> f64 {
        self.model.field(field).stacking.additive(amount)
    }

    /// One number for each total: the fields', then `spent` if there is a budget, then the links'.
    fn all(&self, total: impl Fn(usize) -> f64, spent: f64, links: &[Link]) -> Vec<f64> {
        let cost = self.plan.budget.as_ref().map(|_| spent);
        let linked = |link| {
            links
                .iter()
                .filter(|own| own.link == link)
                .fold(0.0, |sum, own| sum + own.amount)
        };
        let of_fields = self.fields.iter().map(|&field| total(field));
        of_fields
            .chain(cost)
            .chain((0..self.plan.links.len()).map(linked))
            .collect()
    }

    fn stats(&self, sources: &[Source], cost: f64, links: &[Link]) -> Vec<f64> {
        let total = |field: usize| {
            let own = sources.iter().filter(|source| source.field == field);
            own.fold(0.0, |sum, source| sum + self.additive(field, source.amount))
        };
        self.all(total, cost, links)
    }

    fn start(&self, base_values: &[f64]) -> Vec<f64> {
        self.all(|field| self.additive(field, base_values[field]), 0.0, &[])
    }

    /// The output as a function of the totals. Each `cancelling` total counts as 0 when it is within rounding noise of
    /// 0.
    fn objective(&self, output: &Step, base_values: &[f64], cancelling: &[usize]) -> Program {
        let builder = Builder::default();
        let mut inputs: Vec<_> = base_values
            .iter()
            .map(|&value| builder.constant(value))
            .collect();
        for (total, &field) in self.fields.iter().enumerate() {
            let mut sum = builder.input(total);
            if cancelling.contains(&total) {
                sum = sum
                    .abs()
                    .exceeds(noise(base_values[field]))
                    .select(sum, 0.0);
            }
            inputs[field] = self.model.field(field).stacking.natural_of(sum);
        }
        Program::new(&[builder.inline(&self.model.graph, output, &inputs)])
    }

    fn limits(&self, limits: &Limits) -> Vec<Interval> {
        let allowed = |&field: &usize| {
            let id = &self.model.field(field).id;
            let low = limits
                .minimum
                .get(id)
                .map(|&limit| self.additive(field, lowered(limit)));
            let high = limits
                .maximum
                .get(id)
                .map(|&limit| self.additive(field, raised(limit)));
            Interval::new(
                low.unwrap_or(f64::NEG_INFINITY),
                high.unwrap_or(f64::INFINITY),
            )
        };
        let budget = self.plan.budget.as_ref();
        let affordable = budget.map(|budget| Interval::new(f64::NEG_INFINITY, raised(budget.most)));
        self.fields
            .iter()
            .map(allowed)
            .chain(affordable)
            .chain(self.plan.links.iter().copied())
            .collect()
    }

    fn slots(&self) -> Vec<Vec<Piece>> {
        let piece = |candidate: &Candidate| Piece {
            stats: self.stats(&candidate.sources, candidate.cost, &candidate.links),
            set: candidate.set,
        };
        let filled = self
            .plan
            .slots
            .iter()
            .filter(|slot| !slot.candidates.is_empty());
        filled
            .map(|slot| slot.candidates.iter().map(piece).collect())
            .collect()
    }

    /// The sets' bonuses. A field that counts a set's pieces is raised by bonuses too: by 1 at every count or, if the
    /// formula only compares it with `thresholds`, by one step at each threshold.
    fn bonuses(&self, thresholds: &[Option<Vec<usize>>]) -> Result<Vec<Bonus>> {
        let mut bonuses: Vec<Bonus> = Vec::new();
        let mut give = |set: usize, count: usize, source: Source| {
            let stats = self.stats(&[source], 0.0, &[]);
            match bonuses
                .iter_mut()
                .find(|bonus| bonus.set == set && bonus.count == count)
            {
                Some(bonus) => add(&mut bonus.stats, &stats),
                None if stats.iter().any(|&stat| stat != 0.0) => {
                    bonuses.push(Bonus { set, count, stats })
                }
                None => {}
            }
        };
        for (set, defined) in self.plan.sets.iter().enumerate() {
            for tier in defined.tiers.iter() {
                give(
                    set,
                    tier.count,
                    Source {
                        field: self.model.index(&tier.field)?,
                        amount: tier.amount,
                    },
                );
            }
        }
        for (&Count { set, field }, thresholds) in self.plan.counts.iter().zip(thresholds) {
            let mut last = 0;
            for count in thresholds
                .clone()
                .unwrap_or_else(|| (1..=self.plan.slots.len()).collect())
            {
                give(
                    set,
                    count,
                    Source {
                        field,
                        amount: (count - last) as f64,
                    },
                );
                last = count;
            }
        }
        Ok(bonuses)
    }
}

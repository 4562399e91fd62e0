//! Repeated tries through a series of stages, such as an item's tiers.
//!
//! Each try may first move up one stage. It then succeeds with the chance of the stage that it is now in.

use super::markov_chain::{MarkovChain, Transition};
use rustc_hash::FxHashMap;

/// Runs of failure that are less likely than this are left out of a distribution.
const NEGLIGIBLE: f64 = 1e-10;
/// Costs whose logarithms are this close are merged at their mean, so each stage moves a cost by 0.1% at most.
const MERGED_WITHIN: f64 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// The price of a try that starts in this stage.
    pub price: f64,
    /// The chance that a try which ends in this stage succeeds.
    pub success: f64,
    /// The chance that a try moves to the next stage. 0 for the last stage.
    pub advance: f64,
    /// The try, counted from 1, that is certain to move up, where the game has a pity rule.
    pub certain_at: Option<usize>,
}

impl Stage {
    pub fn last(price: f64, success: f64) -> Self {
        Self {
            price,
            success,
            advance: 0.0,
            certain_at: None,
        }
    }

    /// The chance that a try neither moves up nor succeeds.
    fn stay(self) -> f64 {
        (1.0 - self.advance) * (1.0 - self.success)
    }

    /// 1 + stay + stay² + …, to `terms` terms, or without end for `None`.
    fn geometric_sum(self, terms: Option<usize>) -> f64 {
        let leave = self.advance + self.success - self.advance * self.success;
        match terms {
            None => leave.recip(),
            Some(terms) if leave == 0.0 => terms as f64,
            Some(terms) => (1.0 - self.stay().powi(terms as i32)) / leave,
        }
    }
}

/// The stages in order. There must be at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Stages(pub Vec<Stage>);

pub struct StageMeans {
    pub tries: f64,
    pub cost: f64,
    /// For each stage, the chance of finishing in it.
    pub ends: Vec<f64>,
}

/// One point of a distribution: a total cost so far, and its probability.
#[derive(Clone, Copy)]
struct WeightedCost {
    cost: f64,
    chance: f64,
}

impl Stages {
    /// `None` if the tries may never end.
    pub fn means(&self) -> Option<StageMeans> {
        let mut means = StageMeans {
            tries: 0.0,
            cost: 0.0,
            ends: Vec::new(),
        };
        let mut unfinished = 1.0;
        for (at, stage) in self.0.iter().enumerate() {
            // The try that moved up can succeed in this stage, but was paid for in the one before.
            let on_arrival = if at == 0 {
                0.0
            } else {
                unfinished * stage.success
            };
            unfinished -= on_arrival;
            let tries = unfinished * stage.geometric_sum(stage.certain_at);
            let uncertain_tries = stage.geometric_sum(stage.certain_at.map(|certain| certain - 1));
            let later = unfinished * (1.0 - stage.advance) * stage.success * uncertain_tries;
            unfinished -= later;
            means.tries += tries;
            means.cost += tries * stage.price;
            means.ends.push(on_arrival + later);
        }
        means.tries.is_finite().then_some(means)
    }

    /// The same tries as a chain. A stage with a pity rule has a state for each try up to the certain one.
    pub fn chain(&self) -> MarkovChain {
        let state_count = |stage: &Stage| stage.certain_at.unwrap_or(1);
        let goal = self.0.iter().map(state_count).sum();
        let mut states = Vec::new();
        for (at, stage) in self.0.iter().enumerate() {
            let next_stage = states.len() + state_count(stage);
            let next_success = self.0.get(at + 1).map_or(0.0, |next| next.success);
            for tries in 1..=state_count(stage) {
                let (advance, next_try) = match stage.certain_at {
                    Some(certain) if tries == certain => (1.0, next_stage),
                    Some(_) => (stage.advance, states.len() + 1),
                    None => (stage.advance, states.len()),
                };
                let outcomes = [
                    (
                        (1.0 - advance) * stage.success + advance * next_success,
                        goal,
                    ),
                    ((1.0 - advance) * (1.0 - stage.success), next_try),
                    (advance * (1.0 - next_success), next_stage),
                ];
                let transition = |(chance, to)| Transition {
                    chance,
                    cost: stage.price,
                    to,
                    losses: 0.0,
                };
                let possible = outcomes.into_iter().filter(|(chance, _)| *chance > 0.0);
                states.push(possible.map(transition).collect());
            }
        }
        MarkovChain { states, start: 0 }
    }

    /// The same stages with every price set to 1, so that costs count tries.
    pub fn with_unit_prices(&self) -> Self {
        Self(
            self.0
                .iter()
                .map(|&stage| Stage {
                    price: 1.0,
                    ..stage
                })
                .collect(),
        )
    }

    /// The cost at each of these quantiles, which must be below 1. `None` if it may never end.
    ///
    /// Percentiles of stages do not add, so the whole distribution is pushed through all stages but the last, which has
    /// a closed form.
    pub fn costs_at(&self, chances: &[f64]) -> Option<Vec<f64>> {
        let mean = self.means()?.cost;
        let mut finished = Vec::new();
        let mut unfinished = vec![WeightedCost {
            cost: 0.0,
            chance: 1.0,
        }];
        for pair in self.0.windows(2) {
            unfinished = advance_through(&unfinished, pair[0], pair[1].success, &mut finished);
        }
        let last = self.0.last()?;
        let log_of_failure = (-last.success).ln_1p();
        let chance_within = |budget: f64| {
            let done: f64 = finished
                .iter()
                .filter(|run| run.cost <= budget)
                .map(|run| run.chance)
                .sum();
            let in_last = |run: &WeightedCost| {
                let tries = ((budget - run.cost) / last.price).floor();
                if tries >= 1.0 {
                    -run.chance * (tries * log_of_failure).exp_m1()
                } else {
                    0.0
                }
            };
            done + unfinished.iter().map(in_last).sum::<f64>()
        };
        Some(
            chances
                .iter()
                .map(|&chance| quantile(chance, mean, &chance_within))
                .collect(),
        )
    }
}

/// The least cost that is enough with this chance, found by bisection. Markov's inequality gives the upper bound.
fn quantile(chance: f64, mean: f64, chance_within: &dyn Fn(f64) -> f64) -> f64 {
    const HALVINGS: usize = 48;
    let mut too_little = 0.0;
    let mut enough = mean / (1.0 - chance);
    for _ in 0..HALVINGS {
        let middle = enough.midpoint(too_little);
        if chance_within(middle) >= chance - NEGLIGIBLE {
            enough = middle;
        } else {
            too_little = middle;
        }
    }
    enough.round()
}

/// Takes the unfinished runs through one stage. Returns those that reach the next stage unfinished, and adds the rest to `finished`.
fn advance_through(
    unfinished: &[WeightedCost],
    stage: Stage,
    next_success: f64,
    finished: &mut Vec<WeightedCost>,
) -> Vec<WeightedCost> {
    let mut done = CostHistogram::default();
    let mut moved = CostHistogram::default();
    let mut staying = 1.0;
    let mut tries = 0;
    while staying > NEGLIGIBLE {
        tries += 1;
        let advance = if stage.certain_at == Some(tries) {
            1.0
        } else {
            stage.advance
        };
        let succeeds = (1.0 - advance) * stage.success + advance * next_success;
        for run in unfinished {
            let cost = run.cost + tries as f64 * stage.price;
            done.add(cost, run.chance * staying * succeeds);
            moved.add(cost, run.chance * staying * advance * (1.0 - next_success));
        }
        staying *= (1.0 - advance) * (1.0 - stage.success);
    }
    finished.extend(done.into_costs());
    moved.into_costs().collect()
}

/// Merges nearly equal costs into buckets, which are keyed by the logarithm of the cost.
#[derive(Default)]
struct CostHistogram(FxHashMap<i32, WeightedCost>);

impl CostHistogram {
    fn add(&mut self, cost: f64, chance: f64) {
        if chance > NEGLIGIBLE * NEGLIGIBLE {
            let bucket = self
                .0
                .entry((cost.ln() / MERGED_WITHIN) as i32)
                .or_insert(WeightedCost { cost, chance: 0.0 });
            bucket.chance += chance;
            bucket.cost += (cost - bucket.cost) * chance / bucket.chance;
        }
    }

    fn into_costs(self) -> impl Iterator<Item = WeightedCost> {
        self.0.into_values()
    }
}

//! Trying again and again, through stages: each try may move up a stage, and is then judged at the stage that it is in.

use rustc_hash::FxHashMap;

/// Runs of failure that are less likely than this are left out of a distribution.
const NEGLIGIBLE: f64 = 1e-10;
/// Costs whose logarithms are this close are merged at their mean, so each stage moves a cost by 0.1% at most.
const MERGED_WITHIN: f64 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// Of a try that starts in this stage.
    pub price: f64,
    /// The chance that a try which ends in this stage is the last.
    pub success: f64,
    /// The chance that a try moves to the next stage. 0 for the last stage.
    pub advance: f64,
    /// The try, counted from 1, that is certain to move up.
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

    /// 1 + stay + stay² + …, to so many terms or without end.
    fn series(self, terms: Option<usize>) -> f64 {
        let leave = self.advance + self.success - self.advance * self.success;
        match terms {
            None => leave.recip(),
            Some(terms) if leave == 0.0 => terms as f64,
            Some(terms) => (1.0 - self.stay().powi(terms as i32)) / leave,
        }
    }
}

/// There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Stages(pub Vec<Stage>);

pub struct Means {
    pub tries: f64,
    pub cost: f64,
    /// For each stage, the chance of finishing in it.
    pub ends: Vec<f64>,
}

#[derive(Clone, Copy)]
struct Lump {
    cost: f64,
    chance: f64,
}

impl Stages {
    /// `None` if it may never end.
    pub fn means(&self) -> Option<Means> {
        let mut means = Means {
            tries: 0.0,
            cost: 0.0,
            ends: Vec::new(),
        };
        let mut going = 1.0;
        for (at, stage) in self.0.iter().enumerate() {
            // The try that moved up is judged here, and was paid for below.
            let on_arrival = if at == 0 { 0.0 } else { going * stage.success };
            going -= on_arrival;
            let tries = going * stage.series(stage.certain_at);
            let uncertain_tries = stage.series(stage.certain_at.map(|certain| certain - 1));
            let later = going * (1.0 - stage.advance) * stage.success * uncertain_tries;
            going -= later;
            means.tries += tries;
            means.cost += tries * stage.price;
            means.ends.push(on_arrival + later);
        }
        means.tries.is_finite().then_some(means)
    }

    /// The same, with each try costing 1.
    pub fn counted(&self) -> Self {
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

    /// The least cost that is enough at each of these chances, which are below 1. `None` if it may never end.
    ///
    /// Percentiles of stages do not add, so the whole distribution is pushed through all stages but the last, which has
    /// a closed form.
    pub fn costs_at(&self, chances: &[f64]) -> Option<Vec<f64>> {
        let mean = self.means()?.cost;
        let mut finished = Vec::new();
        let mut going = vec![Lump {
            cost: 0.0,
            chance: 1.0,
        }];
        for pair in self.0.windows(2) {
            going = push_through(&going, pair[0], pair[1].success, &mut finished);
        }
        let last = self.0.last()?;
        let log_of_failure = (-last.success).ln_1p();
        let chance_within = |budget: f64| {
            let done: f64 = finished
                .iter()
                .filter(|lump| lump.cost <= budget)
                .map(|lump| lump.chance)
                .sum();
            let in_last = |lump: &Lump| {
                let tries = ((budget - lump.cost) / last.price).floor();
                if tries >= 1.0 {
                    -lump.chance * (tries * log_of_failure).exp_m1()
                } else {
                    0.0
                }
            };
            done + going.iter().map(in_last).sum::<f64>()
        };
        Some(
            chances
                .iter()
                .map(|&chance| least_enough(chance, mean, &chance_within))
                .collect(),
        )
    }
}

/// By bisection. Markov's inequality gives a cost that is surely enough.
fn least_enough(chance: f64, mean: f64, chance_within: &dyn Fn(f64) -> f64) -> f64 {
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

/// Gives those who are still trying after they have moved up, and adds the others to `finished`.
fn push_through(
    going: &[Lump],
    stage: Stage,
    next_success: f64,
    finished: &mut Vec<Lump>,
) -> Vec<Lump> {
    let mut done = Merger::default();
    let mut moved = Merger::default();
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
        for lump in going {
            let cost = lump.cost + tries as f64 * stage.price;
            done.add(cost, lump.chance * staying * succeeds);
            moved.add(cost, lump.chance * staying * advance * (1.0 - next_success));
        }
        staying *= (1.0 - advance) * (1.0 - stage.success);
    }
    finished.extend(done.lumps());
    moved.lumps().collect()
}

/// By the logarithm of the cost.
#[derive(Default)]
struct Merger(FxHashMap<i32, Lump>);

impl Merger {
    fn add(&mut self, cost: f64, chance: f64) {
        if chance > NEGLIGIBLE * NEGLIGIBLE {
            let lump = self
                .0
                .entry((cost.ln() / MERGED_WITHIN) as i32)
                .or_insert(Lump { cost, chance: 0.0 });
            lump.chance += chance;
            lump.cost += (cost - lump.cost) * chance / lump.chance;
        }
    }

    fn lumps(self) -> impl Iterator<Item = Lump> {
        self.0.into_values()
    }
}

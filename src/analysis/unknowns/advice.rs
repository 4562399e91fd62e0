//! A verdict that holds over every unknown field, or else what to ask the player.

use super::completions::{Completion, Completions, Varied};
use super::estimate::{evaluate, gain_influences, gain_range, output_program};
use super::option_results::{OptionResults, Purpose};
use super::sampling::{are_different, bisect};
use crate::analysis::compare::{Comparison, Winner};
use crate::fault::Result;
use crate::formula::{Bounds, Interval, Program, Step};
use crate::model::{Amount, FieldId, Model, OutputId};
use serde::{Deserialize, Serialize};

/// A range narrower than this share of its size is one value, widened only by rounding error.
const SINGLE_VALUE: f64 = 1e-8;
/// The number of steps in which a field's range is scanned for changes of winner.
const SCAN_STEPS: usize = 64;
/// The most boxes that the proof of one claim may split.
const MOST_SPLITS: usize = 600;
/// A winner that is not proven is likely if it wins this share of the sampled completions.
const LIKELY_SHARE: f64 = 0.8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// `None` unless it is proven for every value of the unknown fields.
    pub winner: Option<Winner>,
    /// While there is no winner, one that most values of the unknown fields give.
    pub likely: Option<Winner>,
    /// For each option, a range that holds its gain in percent. `None` where there is no gain to measure.
    pub gains: Vec<Option<Interval>>,
    /// The unknown fields that can change the winner, the most decisive first.
    pub ask: Vec<FieldId>,
    /// Where the winner changes, if one number decides and it changes only once.
    pub turn: Option<Turn>,
    /// Whether no winner is claimed only because the options are too close to prove one.
    pub is_too_close: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub field: FieldId,
    pub value: f64,
    pub below: Winner,
    pub above: Winner,
}

impl Advice {
    /// Which of two or more changes raises `output` most.
    pub fn on_options(model: &Model, output: &Step, changes: &[&[Amount]]) -> Result<Self> {
        let sources: Vec<_> = changes
            .iter()
            .map(|change| model.sources(change))
            .collect::<Result<_>>()?;
        let typical = Comparison::at(model, output, &model.values, &sources);
        let exact_gain = |option: usize| typical.gains[option].map(Interval::point);
        let completions = Completions::new(model, Varied::All);
        if completions.is_single() {
            return Ok(Self {
                gains: (0..changes.len()).map(exact_gain).collect(),
                ..Self::proven(typical.winner)
            });
        }
        let results = OptionResults::all(
            &completions,
            &OutputId::new(&output.id),
            changes,
            Purpose::Bounding,
        )?;
        let mut programs: Vec<Program> = results.iter().map(OptionResults::results).collect();
        let mut comparison = |completion: &Completion| {
            let results = evaluate(&completions, &mut programs, completion);
            Comparison::of(results[0], &results[1..])
        };
        let (start, leader) = first_answer(&completions, &mut |completion| {
            comparison(completion).winner
        });
        let ranking = comparison(&start).ranking;
        let claims = |case: usize| {
            let [best, second] = [0, 1].map(|place| ranking[place].index());
            let is_tie = leader == Winner::Tie;
            let over = |rival: usize| results[case].lead(best, rival, is_tie);
            let mut claims: Vec<Program> = (0..changes.len())
                .filter(|&rival| rival != best)
                .map(over)
                .collect();
            claims.extend(is_tie.then(|| results[case].lead(second, best, true)));
            claims
        };
        let mut advice = Self::judged(&completions, &start, &claims, &mut |completion| {
            comparison(completion).winner
        });
        if advice.is_too_close {
            let influences = gain_influences(&completions, &results);
            advice.ask = influences
                .into_iter()
                .map(|influence| influence.field)
                .collect();
        }
        let gain = |option: usize| {
            let range = gain_range(&completions, &results, option)
                .filter(|_| advice.winner != Some(Winner::Undefined))?;
            let is_single = range.is_finite() && range.width() <= SINGLE_VALUE * range.size().high;
            match completions.untried {
                [] => Some(exact_gain(option).filter(|_| is_single).unwrap_or(range)),
                _ => Some(Interval::ALL),
            }
        };
        advice.gains = (0..changes.len()).map(gain).collect();
        Ok(advice)
    }

    /// Whether `output` is below zero, which is side A, or above it.
    pub fn on_sign(model: &Model, output: &Step) -> Self {
        let completions = Completions::new(model, Varied::All);
        if completions.is_single() {
            return Self::proven(Winner::of(model.smooth(output, &model.values)));
        }
        let outputs = [OutputId::new(&output.id)];
        let program = |case, sign| output_program(&completions, case, &outputs, sign);
        let mut programs: Vec<Program> = (0..completions.cases.len())
            .map(|case| program(case, 1.0))
            .collect();
        let mut value = |completion: &Completion| evaluate(&completions, &mut programs, completion);
        let (start, leader) = first_answer(&completions, &mut |completion| {
            Winner::of(value(completion)[0])
        });
        let claims = |case| match leader {
            Winner::Tie => vec![program(case, 1.0).zero_indicator()],
            _ => vec![program(case, if leader == Winner::A { -1.0 } else { 1.0 })],
        };
        let mut advice = Self::judged(&completions, &start, &claims, &mut |completion| {
            Winner::of(value(completion)[0])
        });
        if advice.is_too_close {
            advice.ask = completions
                .influences(&mut value)
                .into_iter()
                .map(|influence| influence.field)
                .collect();
        }
        advice
    }

    fn proven(winner: Winner) -> Self {
        Self {
            winner: Some(winner),
            ..Self::open(Vec::new())
        }
    }

    fn open(ask: Vec<FieldId>) -> Self {
        Self {
            winner: None,
            likely: None,
            gains: Vec::new(),
            ask,
            turn: None,
            is_too_close: false,
        }
    }

    /// Proves the winner at `start` for every completion, or finds the fields that change it. `claims` gives a case's
    /// programs, which are all above zero exactly where that winner holds.
    fn judged(
        completions: &Completions,
        start: &Completion,
        claims: &dyn Fn(usize) -> Vec<Program>,
        winner: &mut dyn FnMut(&Completion) -> Winner,
    ) -> Self {
        if !completions.untried.is_empty() {
            return Self::open(completions.untried.to_vec());
        }
        let leader = winner(start);
        if leader == Winner::Undefined {
            return Self::proven(leader);
        }
        let mut is_other = |completion: &Completion| are_different(leader, winner(completion));
        let mut others = completions.spread();
        let sample_size = others.len() as f64;
        others.retain(&mut is_other);
        let is_likely = 1.0 - others.len() as f64 / sample_size >= LIKELY_SHARE;
        let other = match others
            .into_iter()
            .next()
            .map_or_else(|| prove(completions, claims, &mut is_other), Proof::Refuted)
        {
            Proof::Proven => return Self::proven(leader),
            Proof::Refuted(other) => other,
            Proof::Unfinished => {
                return Self {
                    is_too_close: true,
                    ..Self::open(Vec::new())
                };
            }
        };
        let ask = completions.decisive_fields([start, &other], winner);
        Self {
            turn: match &ask[..] {
                [only] => find_turn(completions, start, only, winner),
                _ => None,
            },
            likely: is_likely.then_some(leader),
            is_too_close: ask.is_empty(),
            ..Self::open(ask)
        }
    }

    /// Whether every gain is a single figure.
    pub fn has_exact_gains(&self) -> bool {
        self.gains.iter().flatten().all(|gain| gain.width() == 0.0)
    }
}

/// The first completion that gives an answer, with its winner. If none does, the typical one.
fn first_answer(
    completions: &Completions,
    winner: &mut dyn FnMut(&Completion) -> Winner,
) -> (Completion, Winner) {
    let highest = Completion {
        combination: 0,
        shares: vec![1.0; completions.variables.len()],
    };
    let mut tried = completions
        .spread()
        .into_iter()
        .chain([highest])
        .map(|completion| {
            let winner = winner(&completion);
            (completion, winner)
        });
    let answer = tried.find(|(_, winner)| *winner != Winner::Undefined);
    answer.unwrap_or_else(|| (completions.typical(0), Winner::Undefined))
}

enum Proof {
    Proven,
    /// This completion gives another winner.
    Refuted(Completion),
    /// The work ran out.
    Unfinished,
}

fn prove(
    completions: &Completions,
    claims: &dyn Fn(usize) -> Vec<Program>,
    is_other: &mut dyn FnMut(&Completion) -> bool,
) -> Proof {
    let mut proof = Proof::Proven;
    for case in 0..completions.cases.len() {
        let boxes = completions.boxes_of(case);
        let combinations: Vec<usize> = completions.combinations_of(case).collect();
        for claim in claims(case) {
            let lowest = Bounds::new(claim).lowest(&boxes, MOST_SPLITS, |lowest| {
                lowest.bound > 0.0 || lowest.found <= 0.0
            });
            if lowest.bound > 0.0 {
                continue;
            }
            let worst = lowest
                .place
                .map(|(start, point)| completions.at(combinations[start], &point));
            match worst.filter(|worst| is_other(worst)) {
                Some(other) => return Proof::Refuted(other),
                None => proof = Proof::Unfinished,
            }
        }
    }
    proof
}

/// Scans the one field that decides. `None` if it is a choice, or if the winner changes more than once along it.
fn find_turn(
    completions: &Completions,
    start: &Completion,
    field: &FieldId,
    winner: &mut dyn FnMut(&Completion) -> Winner,
) -> Option<Turn> {
    let variable =
        (0..completions.number_count).find(|&variable| completions.id_of(variable) == field)?;
    let mut winner_at = |share: f64| winner(&start.with(variable, share));
    let shares = (0..=SCAN_STEPS).map(|step| step as f64 / SCAN_STEPS as f64);
    let scanned: Vec<(f64, Winner)> = shares.map(|share| (share, winner_at(share))).collect();
    // A step can land exactly on the line. That tie is the change itself, and no stretch of its own.
    let is_stretch = |run: &&[(f64, Winner)]| {
        run[0].1 != Winner::Undefined && (run.len() > 1 || run[0].1 != Winner::Tie)
    };
    let runs: Vec<_> = scanned
        .chunk_by(|first, second| first.1 == second.1)
        .filter(is_stretch)
        .collect();
    let [[.., (near, below)], [(far, above), ..]] = runs[..] else {
        return None;
    };
    let [_, share] = bisect([*near, *far], |share| winner_at(share) != *below);
    (below != above).then(|| Turn {
        field: field.clone(),
        value: completions.point(&start.with(variable, share))[variable],
        below: *below,
        above: *above,
    })
}

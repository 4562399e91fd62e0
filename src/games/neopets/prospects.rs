//! The chance of winning from every state with the best moves, by dynamic programming.
//!
//! A state's prospect is that of its best move, which is the mean of the prospects that the move may lead to. They are
//! kept for each phase on a grid of both sides' hit points, and read between its nodes by interpolation. Sweeping the
//! grid from low hit points up settles most in one pass, since damage leads downwards. Healing leads back up, so the
//! sweeps go on until nothing changes.

use super::course::Situation;
use super::duel::{Branch, Duel, Phase, harmed, has_fallen};
use super::fighter::{Both, Fighter};
use super::kit::Move;
use super::moves::legal;
use crate::model::Model;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::rc::Rc;

pub const MOST_HIT_POINTS: f64 = 5000.0;
pub const MOST_PHASES: usize = 600;

const OUTCOMES_A_TURN: usize = 32;
const FEWEST_STEPS: usize = 10;
/// A win a turn later is worth this share of one now, so that of two sure wins the quicker is the better.
const PATIENCE: f64 = 0.9999;
/// The hit points at the grid's lowest node.
const BARELY_STANDING: f64 = 1e-6;
/// A change of this size or less would alter no advice.
const SETTLED: f64 = 1e-3;
const MOST_CHOOSING_SWEEPS: usize = 5;
/// Sweeps that keep each node's move cost little, so several follow each one that chooses.
const KEEPING_SWEEPS: usize = 12;

#[derive(Debug, PartialEq)]
pub enum TooLarge {
    HitPoints,
    Phases,
}

/// A legal move in one phase.
struct Choice {
    made: Move,
    turn: Rc<[Branch]>,
    /// For each branch, the place of the phase that it leads to.
    next: Vec<usize>,
}

pub struct Prospects {
    phases: IndexSet<Phase, FxBuildHasher>,
    /// For each phase.
    choices: Vec<Vec<Choice>>,
    most: Both<f64>,
    /// The grid has one more node than this along each side.
    steps: Both<usize>,
    /// By phase, then the foe's hit points, then the player's.
    values: Vec<f64>,
}

impl Prospects {
    /// The grid is as fine as looking at about `work` outcomes in a sweep allows, and at most one hit point a step.
    pub fn new(model: &Model, work: f64) -> Result<Self, TooLarge> {
        let duel = Duel::new(model, OUTCOMES_A_TURN);
        if duel.most.any(|&most| most > MOST_HIT_POINTS) {
            return Err(TooLarge::HitPoints);
        }
        let mut prospects = Self {
            phases: IndexSet::from_iter([Phase::default()]),
            choices: Vec::new(),
            most: duel.most,
            steps: Both::default(),
            values: Vec::new(),
        };
        prospects.find_phases(model, &duel)?;
        let branches = prospects
            .choices
            .iter()
            .flatten()
            .flat_map(|choice| choice.turn.iter());
        let outcomes: usize = branches.map(|branch| branch.harms.outcomes.len() + 1).sum();
        let finest = ((work / outcomes as f64).sqrt() as usize).max(FEWEST_STEPS);
        prospects.steps = Both::new(|fighter| finest.min(duel.most[fighter].ceil() as usize));
        prospects.settle();
        Ok(prospects)
    }

    fn find_phases(&mut self, model: &Model, duel: &Duel) -> Result<(), TooLarge> {
        while let Some(&phase) = self.phases.get_index(self.choices.len()) {
            let moves = match phase.frozen {
                Some(Fighter::Own) => vec![Move::default()],
                _ => legal(&model.inputs, &duel.kits.own, phase.usable(Fighter::Own)),
            };
            let mut choices = Vec::new();
            for made in moves {
                let turn = duel.turn(&phase, made);
                let next = turn
                    .iter()
                    .map(|branch| self.phases.insert_full(branch.next).0)
                    .collect();
                choices.push(Choice { made, turn, next });
                if self.phases.len() > MOST_PHASES {
                    return Err(TooLarge::Phases);
                }
            }
            self.choices.push(choices);
        }
        Ok(())
    }

    fn settle(&mut self) {
        let nodes = self.node(self.phases.len(), 0, 0);
        self.values = vec![0.0; nodes];
        let mut chosen = vec![0; nodes];
        for _ in 0..MOST_CHOOSING_SWEEPS {
            if self.sweep(&mut chosen, true) <= SETTLED {
                return;
            }
            for _ in 0..KEEPING_SWEEPS {
                if self.sweep(&mut chosen, false) <= SETTLED {
                    break;
                }
            }
        }
    }

    /// Gives the largest change. Later phases come first, since spending leads to them.
    fn sweep(&mut self, chosen: &mut [usize], chooses: bool) -> f64 {
        let mut change: f64 = 0.0;
        for foe in 0..=self.steps.foe {
            for own in 0..=self.steps.own {
                let hit_points = self.hit_points_at(Both { own, foe });
                for (phase, choices) in self.choices.iter().enumerate().rev() {
                    let node = self.node(phase, foe, own);
                    if chooses {
                        chosen[node] = self.best_of(choices, hit_points);
                    }
                    let value = self.worth(&choices[chosen[node]], hit_points);
                    change = change.max((value - self.values[node]).abs());
                    self.values[node] = value;
                }
            }
        }
        change
    }

    fn node(&self, phase: usize, foe: usize, own: usize) -> usize {
        (phase * (self.steps.foe + 1) + foe) * (self.steps.own + 1) + own
    }

    fn hit_points_at(&self, node: Both<usize>) -> Both<f64> {
        Both::new(|side| {
            (self.most[side] * node[side] as f64 / self.steps[side] as f64).max(BARELY_STANDING)
        })
    }

    fn value(&self, phase: usize, hit_points: Both<f64>) -> f64 {
        let place = Both::new(|side| hit_points[side] / self.most[side] * self.steps[side] as f64);
        let below = Both::new(|side| (place[side] as usize).min(self.steps[side] - 1));
        let between = |side: Fighter, low: f64, high: f64| {
            low + (high - low) * (place[side] - below[side] as f64)
        };
        let along_row = |foe: usize| {
            let node = self.node(phase, foe, below.own);
            between(Fighter::Own, self.values[node], self.values[node + 1])
        };
        between(Fighter::Foe, along_row(below.foe), along_row(below.foe + 1))
    }

    fn worth(&self, choice: &Choice, hit_points: Both<f64>) -> f64 {
        let mut worth = 0.0;
        for (branch, &next) in choice.turn.iter().zip(&choice.next) {
            let treated = branch.treated(hit_points, self.most);
            for outcome in &branch.harms.outcomes {
                let after = harmed(treated, outcome.harm, self.most);
                worth += outcome.chance
                    * match (has_fallen(after.own), has_fallen(after.foe)) {
                        (true, _) => 0.0,
                        (false, true) => 1.0,
                        (false, false) => PATIENCE * self.value(next, after),
                    };
            }
        }
        worth
    }

    /// The place of the first of the best.
    fn best_of(&self, choices: &[Choice], hit_points: Both<f64>) -> usize {
        let worths = choices
            .iter()
            .map(|choice| self.worth(choice, hit_points))
            .enumerate();
        let best = worths.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(0, |(place, _)| place)
    }

    fn choices_in(&self, phase: &Phase) -> &[Choice] {
        let place = self.phases.get_index_of(phase);
        &self.choices[place.expect("legal moves lead only to phases that were found")]
    }

    pub fn best_move(&self, situation: &Situation) -> Move {
        let choices = self.choices_in(&situation.phase);
        choices[self.best_of(choices, situation.hit_points)].made
    }

    /// Each legal move, with its prospect if the best moves follow it.
    pub fn worths(&self, situation: &Situation) -> Vec<(Move, f64)> {
        let choices = self.choices_in(&situation.phase).iter();
        choices
            .map(|choice| (choice.made, self.worth(choice, situation.hit_points)))
            .collect()
    }
}

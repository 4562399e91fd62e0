//! Says who wins at a point of a map, and who may win in a cell, and counts the work.

use super::duel::Duel;
use super::geometry::{Cell, Point};
use super::outcomes::Outcomes;
use super::results::JUST_BELOW_ZERO;
use super::surface::Surface;
use super::verdict::Verdict;
use crate::formula::Program;

/// The operations that surveys may spend, each of which takes as long as some thirty plain ones.
const SURVEY_BUDGET: usize = 2_000_000;
/// What a survey costs beyond its program's operations.
const SURVEY_OVERHEAD: usize = 10;
/// The operations that readings may spend on the mesh, and again on the lines.
const READING_BUDGET: usize = 20_000_000;
const READING_OVERHEAD: usize = 50;
/// Enough for a rough line, however long the formula.
const FEWEST_READINGS: usize = 200;

#[derive(Clone, Copy)]
pub struct Reading {
    pub point: Point,
    /// `None` for a tie, or where there is no result.
    pub winner: Option<u8>,
    /// How far the winner leads: 0 for a tie, and NaN where there is no result.
    pub margin: f64,
}

impl Reading {
    /// Whether it is an output of exactly zero, which counts as not above zero.
    pub fn is_zero(&self) -> bool {
        self.margin == JUST_BELOW_ZERO
    }
}

pub struct Referee {
    pub options: usize,
    pub has_steps: bool,
    program: Program,
    /// Labels the pieces between jumps. Most maps never need it.
    pieces: Option<Program>,
    duels: Vec<Duel>,
    pub readings: usize,
    /// How many readings each stage may take.
    pub most_readings: usize,
    pub surveys: usize,
    survey_budget: usize,
}

impl Referee {
    pub fn new(surface: &Surface) -> Self {
        let program = surface.line_program();
        let affordable = READING_BUDGET / (program.cost() + READING_OVERHEAD);
        Self {
            options: surface.option_count(),
            has_steps: program.has_steps(),
            program,
            pieces: None,
            duels: Duel::all(surface),
            readings: 0,
            most_readings: affordable.max(FEWEST_READINGS),
            surveys: 0,
            survey_budget: SURVEY_BUDGET,
        }
    }

    pub fn read(&mut self, point: Point) -> Reading {
        self.readings += 1;
        let lead = self.program.evaluate(&point);
        let winner = if self.options == 2 {
            f64::from(lead > 0.0)
        } else {
            self.program.output(1)
        };
        let margin = lead.abs();
        Reading {
            point,
            winner: (margin > 0.0).then_some(winner as u8),
            margin,
        }
    }

    pub fn can_survey(&self) -> bool {
        self.survey_budget > 0
    }

    /// `contenders` are those of any cell that holds this one.
    pub fn survey(&mut self, cell: Cell, contenders: Outcomes) -> Verdict {
        let mut verdict = Verdict::unknown(self.options);
        let mut winners = contenders;
        let mut unbeaten = contenders;
        let mut is_defined = true;
        let mut findings = Vec::new();
        for duel in &mut self.duels {
            // An option that has lost one duel needs no other. Each has at least one, which shows if it is defined.
            if !unbeaten.has_both(duel.options) {
                continue;
            }
            self.surveys += 1;
            self.survey_budget = self
                .survey_budget
                .saturating_sub(duel.cost + SURVEY_OVERHEAD);
            let Some(finding) = duel.survey(cell) else {
                return Verdict::undefined(contenders);
            };
            for (option, may_lead) in duel.options.into_iter().zip(finding.may_lead) {
                if !may_lead {
                    winners = winners.without(Some(option));
                }
                if !may_lead && !finding.may_tie {
                    unbeaten = unbeaten.without(Some(option));
                }
            }
            is_defined &= finding.is_defined;
            findings.push(finding);
        }
        verdict.possible = winners;
        verdict.is_defined = is_defined;
        // A beaten option still matters where its lack of a result would leave no winner.
        verdict.contenders = if is_defined { unbeaten } else { contenders };
        for finding in findings {
            if !verdict.contenders.has_both(finding.options) {
                continue;
            }
            if finding.may_tie || !is_defined {
                verdict.possible = verdict.possible.with(None);
            }
            for (steepness, slope) in verdict.steepness.iter_mut().zip(finding.slopes) {
                *steepness = steepness.max(slope.size().high);
            }
            verdict.is_monotone = finding.is_monotone && unbeaten.winners() == 2 && is_defined;
            verdict.wobble = finding.wobble();
        }
        verdict
    }

    /// A label that holds still between the jumps of every option's result.
    pub fn piece(&mut self, point: Point) -> f64 {
        self.readings += 1;
        let pieces = self
            .pieces
            .get_or_insert_with(|| self.program.with_pieces());
        pieces.evaluate(&point);
        pieces.output(1)
    }
}

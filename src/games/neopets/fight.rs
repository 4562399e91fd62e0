//! The odds of a fight in which the player repeats one move, by adding up the turns' distributions.

use super::attack::attacks;
use super::course::{Course, course};
use super::duel::Duel;
use super::fighter::{Both, Fighter};
use super::ids::*;
use super::kit::Kits;
use super::odds::{NEGLIGIBLE, Odds};
use super::pet::Turn;
use super::spread::{Harm, NOISE, Spread};
use crate::model::Model;

pub const LONGEST_FIGHT: usize = 2000;
/// A chance below this is not worth a mention.
const UNMENTIONED: f64 = 1e-6;

/// Pairs of outcomes for one fight by itself. A quarter of the work gives half the detail.
pub const FULL_WORK: f64 = 1_000_000.0;
/// Making the turns' own distributions is about as much work as playing this many turns.
const SETUP_TURNS: f64 = 8.0;
const LEAST_DETAIL: usize = 8;

/// How far the chances may be off, in outcomes out of the detail, when each side's losses are followed alone.
const INDEPENDENT_ERROR: f64 = 1.5;
/// The same when they are followed together, and so share twice the detail.
const LINKED_ERROR: f64 = 5.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    /// The chance of each ending on each turn.
    pub by_turn: Vec<Odds>,
    pub odds: Odds,
    /// The chance that it is still going when it is no longer followed, or that nobody can be hurt any more.
    pub endless: f64,
    /// Whether that is because nobody can be hurt.
    pub stalls: bool,
    /// How far the chances may be off. 0 when nothing is random.
    pub precision: f64,
}

impl Fight {
    /// Worked out twice, in more and less detail, to see how much the detail matters.
    pub fn new(model: &Model) -> Self {
        let mut fight = Self::within(model, FULL_WORK);
        let rough = Self::within(model, FULL_WORK / 4.0);
        fight.precision = fight.precision.max(fight.odds.distance(rough.odds));
        fight
    }

    /// In as much detail as about `work` pairs of outcomes allow.
    pub fn within(model: &Model, work: f64) -> Self {
        let kits = Kits::of(&model.inputs);
        let first = kits.first_turn();
        let ways = (first.own.len() * first.foe.len()).max(1) as f64;
        let detail = detail_for(model, work / ways.sqrt());
        if let Some(turns) = Turns::if_independent(model, &kits, detail) {
            return turns.fight(model);
        }
        let duel = Duel::new(model, 2 * detail);
        let course = course(&duel, LONGEST_FIGHT, &mut |situation, _| {
            kits.own.usual_moves(situation.phase.usable(Fighter::Own))[0]
        });
        Self::of_duel(&duel, course)
    }

    pub fn of_duel(duel: &Duel, course: Course) -> Self {
        let precision = if duel.has_rolled() {
            2.0 * LINKED_ERROR / duel.outcomes as f64
        } else {
            0.0
        };
        Self::of(course, precision)
    }

    fn of(Course { by_turn, stalled }: Course, precision: f64) -> Self {
        let odds = by_turn.iter().fold(Odds::default(), Odds::plus);
        let unended = 1.0 - odds.total();
        Self {
            by_turn,
            odds,
            endless: if unended > UNMENTIONED { unended } else { 0.0 },
            stalls: stalled > unended - UNMENTIONED,
            precision,
        }
    }

    /// The mean length of the fights that are won.
    pub fn turns_to_win(&self) -> Option<f64> {
        let numbered = self.by_turn.iter().zip(1..);
        let weighted = numbered.map(|(odds, turn)| odds.win * f64::from(turn));
        (self.odds.win > UNMENTIONED).then(|| weighted.sum::<f64>() / self.odds.win)
    }
}

/// Each turn pairs every outcome so far with each of its own, so the work is the turns times the detail squared.
fn detail_for(model: &Model, work: f64) -> usize {
    let expected_turns = model
        .shown(&TURNS_TO_WIN)
        .min(model.shown(&TURNS_TO_LOSE))
        .min(LONGEST_FIGHT as f64);
    let detail = (work / (expected_turns + SETUP_TURNS)).sqrt() as usize;
    detail.max(LEAST_DETAIL)
}

/// The attacks of a fight in which one side's losses say nothing of the other's. Each can then be followed alone,
/// which allows far more detail for the same work.
struct Turns {
    first: Both<Spread>,
    later: Both<Spread>,
    /// About how many outcomes a distribution is kept to.
    detail: usize,
}

impl Turns {
    fn if_independent(model: &Model, kits: &Kits, detail: usize) -> Option<Self> {
        if kits.in_use().any(|item| item.weapon.has_tricks()) {
            return None;
        }
        let only_attacks = |turn: Turn| match (&turn.own[..], &turn.foe[..]) {
            ([own], [foe]) => Some(attacks(
                model,
                Both {
                    own: &own.value,
                    foe: &foe.value,
                },
                detail,
            )),
            _ => None,
        };
        let first = only_attacks(kits.first_turn())?;
        let later = kits
            .later_turn()
            .map_or_else(|| Some(first.clone()), only_attacks)?;
        let turns = Self {
            first,
            later,
            detail,
        };
        // One roll hurts both sides when random icons are partly reflected.
        (!turns.any_attack(Spread::varies_both_ways)).then_some(turns)
    }

    fn any_attack(&self, holds: fn(&Spread) -> bool) -> bool {
        self.first.any(holds) || self.later.any(holds)
    }

    fn fight(&self, model: &Model) -> Fight {
        let mut foe = Race::new(self, |harm| harm.dealt, model.value(&FOE_HIT_POINTS));
        let mut own = Race::new(self, |harm| harm.taken, model.value(&HIT_POINTS));
        let mut by_turn = Vec::new();
        let is_harmless = !self.later.any(Spread::is_harmful);
        for turn in 0..if is_harmless { 1 } else { LONGEST_FIGHT } {
            if foe.chance_unended() * own.chance_unended() <= NEGLIGIBLE {
                break;
            }
            let foe_falls = foe.play(turn);
            let own_falls = own.play(turn);
            by_turn.push(Odds {
                win: foe_falls * own.chance_unended(),
                draw: foe_falls * own_falls,
                loss: own_falls * foe.chance_unended(),
            });
        }
        let stalled = if is_harmless {
            foe.chance_unended() * own.chance_unended()
        } else {
            0.0
        };
        let is_random = self.any_attack(Spread::is_random);
        let precision = if is_random {
            INDEPENDENT_ERROR / self.detail as f64
        } else {
            0.0
        };
        Fight::of(Course { by_turn, stalled }, precision)
    }
}

/// Plays turns until one side's losses reach its `health`. They are kept as amounts dealt.
struct Race {
    first: Spread,
    later: Spread,
    health: f64,
    /// The losses so far, in the fights that are still going.
    standing: Spread,
    detail: usize,
}

impl Race {
    /// `loss` picks that side's part of a harm.
    fn new(turns: &Turns, loss: fn(Harm) -> f64, health: f64) -> Self {
        let detail = turns.detail;
        let followed = |attack: &Spread| {
            attack
                .map(&|harm| Harm::only_dealt(loss(harm)))
                .coarsened(detail)
        };
        let both_attacks = |turn: &Both<Spread>| {
            followed(&turn.own)
                .plus(&followed(&turn.foe))
                .coarsened(detail)
        };
        Self {
            first: both_attacks(&turns.first),
            later: both_attacks(&turns.later),
            health,
            standing: Spread::no_harm(),
            detail,
        }
    }

    fn chance_unended(&self) -> f64 {
        self.standing.chance()
    }

    /// The chance that the side falls on this turn, which counts from 0.
    fn play(&mut self, turn: usize) -> f64 {
        let attacks = if turn == 0 { &self.first } else { &self.later };
        let mut next = self.standing.plus(attacks);
        let fallen = next
            .outcomes
            .extract_if(.., |outcome| outcome.harm.dealt >= self.health - NOISE);
        let chance = fallen.fold(0.0, |sum, outcome| sum + outcome.chance);
        self.standing = next.coarsened(self.detail);
        chance
    }
}

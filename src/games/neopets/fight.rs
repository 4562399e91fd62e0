//! The odds of a fight in which both sides repeat their moves, by adding up the turns' distributions.

use super::attack::Attack;
use super::fighter::{Both, Fighter};
use super::ids::*;
use super::pet::Pets;
use super::spread::{Harm, NOISE, Outcome, Spread};
use crate::model::Model;

pub const LONGEST_FIGHT: usize = 2000;
/// A chance below this is not followed further.
const NEGLIGIBLE: f64 = 1e-9;
/// A chance below this is not worth a mention.
const UNMENTIONED: f64 = 1e-6;

/// Pairs of outcomes for one fight by itself. A quarter of the work gives half the detail.
const FULL_WORK: f64 = 1_000_000.0;
pub const QUARTER_WORK: f64 = FULL_WORK / 4.0;
/// Making the turns' own distributions is about as much work as playing this many turns.
const SETUP_TURNS: f64 = 8.0;
const LEAST_DETAIL: usize = 8;

/// How far the chances may be off, in outcomes out of the detail, when each side's losses are followed alone.
const INDEPENDENT_ERROR: f64 = 1.5;
/// The same when they are followed together, and so share the detail.
const LINKED_ERROR: f64 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
}

impl Odds {
    fn plus(self, other: &Self) -> Self {
        Self {
            win: self.win + other.win,
            draw: self.draw + other.draw,
            loss: self.loss + other.loss,
        }
    }

    pub fn total(self) -> f64 {
        self.win + self.draw + self.loss
    }

    /// The largest difference in the chance of one ending.
    pub fn distance(self, other: Self) -> f64 {
        let win = (self.win - other.win).abs();
        let draw = (self.draw - other.draw).abs();
        let loss = (self.loss - other.loss).abs();
        win.max(draw).max(loss)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    /// The chance of each ending on each turn.
    pub by_turn: Vec<Odds>,
    pub odds: Odds,
    /// The chance that it is still going after [`LONGEST_FIGHT`] turns, or that nobody can be hurt any more.
    pub endless: f64,
    /// Whether nobody can be hurt after the first turn.
    pub is_harmless: bool,
    /// How far the chances may be off. 0 when nothing is random.
    pub precision: f64,
}

impl Fight {
    /// Worked out twice, in more and less detail, to see how much the detail matters.
    pub fn new(model: &Model) -> Self {
        let mut fight = Self::within(model, FULL_WORK);
        let rough = Self::within(model, QUARTER_WORK);
        fight.precision = fight.precision.max(fight.odds.distance(rough.odds));
        fight
    }

    /// In as much detail as about `work` pairs of outcomes allow.
    pub fn within(model: &Model, work: f64) -> Self {
        let turns = Turns::new(model, detail_for(model, work));
        let health = Harm {
            dealt: model.value(&FOE_HIT_POINTS),
            taken: model.value(&HIT_POINTS),
        };
        let by_turn = match turns.are_linked() {
            true => linked(&turns, health),
            false => independent(&turns, health),
        };
        let odds = by_turn.iter().fold(Odds::default(), Odds::plus);
        let unended = 1.0 - odds.total();
        Self {
            by_turn,
            odds,
            endless: if unended > UNMENTIONED { unended } else { 0.0 },
            is_harmless: !turns.later.any(Spread::is_harmful),
            precision: turns.precision(),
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

/// Each fighter's attack, as the player's pet sees it.
type Turn = Both<Spread>;

fn turn(model: &Model, pets: &Pets, detail: usize) -> Turn {
    let attack = |fighter| Attack::new(model, pets, fighter).spread(detail);
    Both {
        own: attack(Fighter::Own),
        foe: attack(Fighter::Foe).map(&Harm::reversed),
    }
}

struct Turns {
    first: Turn,
    later: Turn,
    /// About how many outcomes a distribution is kept to.
    detail: usize,
}

impl Turns {
    fn new(model: &Model, detail: usize) -> Self {
        let pets = Pets::of(&model.inputs);
        let first = turn(model, &pets, detail);
        let later = match pets.later() {
            Some(pets) => turn(model, &pets, detail),
            None => first.clone(),
        };
        Self {
            first,
            later,
            detail,
        }
    }

    fn any_attack(&self, holds: fn(&Spread) -> bool) -> bool {
        self.first.any(holds) || self.later.any(holds)
    }

    /// Whether one roll hurts both sides, as it does when random icons are partly reflected.
    fn are_linked(&self) -> bool {
        self.any_attack(Spread::varies_both_ways)
    }

    fn precision(&self) -> f64 {
        if self.are_linked() {
            LINKED_ERROR / self.detail as f64
        } else if self.any_attack(Spread::is_random) {
            INDEPENDENT_ERROR / self.detail as f64
        } else {
            0.0
        }
    }
}

/// Plays turns until what is dealt or what is taken reaches its `health`.
struct Race {
    first: Spread,
    later: Spread,
    health: Harm,
    /// The harm so far, in the fights that are still going.
    standing: Spread,
    detail: usize,
}

impl Race {
    /// `followed` picks the part of each turn's harm that counts.
    fn new(turns: &Turns, followed: &dyn Fn(Harm) -> Harm, health: Harm, detail: usize) -> Self {
        let both_attacks = |turn: &Turn| {
            let own = turn.own.map(followed).coarsened(detail);
            let foe = turn.foe.map(followed).coarsened(detail);
            own.plus(&foe).coarsened(detail)
        };
        Self {
            first: both_attacks(&turns.first),
            later: both_attacks(&turns.later),
            health,
            standing: Spread::no_harm(),
            detail,
        }
    }

    /// Follows one amount alone, as if it were dealt. The race is "won" when it reaches its health.
    fn alone(turns: &Turns, amount: fn(Harm) -> f64, health: Harm) -> Self {
        let health = Harm {
            dealt: amount(health),
            taken: f64::INFINITY,
        };
        let followed = |harm| Harm::only_dealt(amount(harm));
        Self::new(turns, &followed, health, turns.detail)
    }

    fn chance_unended(&self) -> f64 {
        self.standing.chance()
    }

    /// The chance of each ending on this turn, which counts from 0.
    fn play(&mut self, turn: usize) -> Odds {
        let attacks = if turn == 0 { &self.first } else { &self.later };
        let mut next = self.standing.plus(attacks);
        let mut odds = Odds::default();
        next.outcomes.retain(|&Outcome { harm, chance }| {
            let foe_falls = harm.dealt >= self.health.dealt - NOISE;
            let own_falls = harm.taken >= self.health.taken - NOISE;
            match (foe_falls, own_falls) {
                (true, false) => odds.win += chance,
                (true, true) => odds.draw += chance,
                (false, true) => odds.loss += chance,
                (false, false) => return true,
            }
            false
        });
        self.standing = next.coarsened(self.detail);
        odds
    }
}

/// Both sides' losses are followed together, in twice the detail.
fn linked(turns: &Turns, health: Harm) -> Vec<Odds> {
    let mut race = Race::new(turns, &|harm| harm, health, 2 * turns.detail);
    let mut by_turn = Vec::new();
    while by_turn.len() < LONGEST_FIGHT && race.chance_unended() > NEGLIGIBLE {
        by_turn.push(race.play(by_turn.len()));
    }
    by_turn
}

/// Each side's losses are followed alone, which allows far more detail for the same work.
fn independent(turns: &Turns, health: Harm) -> Vec<Odds> {
    let mut foe = Race::alone(turns, |harm| harm.dealt, health);
    let mut own = Race::alone(turns, |harm| harm.taken, health);
    let mut by_turn = Vec::new();
    for turn in 0..LONGEST_FIGHT {
        if foe.chance_unended() * own.chance_unended() <= NEGLIGIBLE {
            break;
        }
        let foe_falls = foe.play(turn).win;
        let own_falls = own.play(turn).win;
        by_turn.push(Odds {
            win: foe_falls * own.chance_unended(),
            draw: foe_falls * own_falls,
            loss: own_falls * foe.chance_unended(),
        });
    }
    by_turn
}

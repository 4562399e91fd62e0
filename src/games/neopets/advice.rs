//! What to do about a foe: which move to make, and which stat to train.

use super::fight::{Fight, QUARTER_WORK};
use super::fighter::{Fighter, HANDS};
use super::ids::*;
use super::pet::is_classic;
use super::summary::{Chance, Precision};
use super::tables::{BERSERK_LEVEL, STANCES, Stance, boosts};
use super::weapon::Weapon;
use crate::analysis::{Judgement, Winner};
use crate::model::{FieldId, Inputs, Model, Patch};

/// The work that each pair of weapons gets, for all of its stances together.
const WORK_A_PAIR: f64 = 200_000.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Tactic {
    Move {
        /// Their names.
        weapons: Vec<String>,
        stance: Option<&'static str>,
    },
    AsYouAre,
    Train {
        /// Its label.
        stat: String,
        points: f64,
        to: f64,
        boost: f64,
    },
}

/// The player with other inputs, and how that goes.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub tactic: Tactic,
    /// Makes the inputs the player's own.
    pub patch: Patch,
    pub win: Chance,
    pub draw: Chance,
    pub loss: Chance,
    pub turns_to_win: Option<f64>,
    pub dealt: f64,
    pub taken: f64,
    /// How far the chances may be off.
    error: f64,
}

impl Trial {
    fn new(model: &Model, tactic: Tactic, inputs: &Inputs, work: f64) -> Self {
        let tried = model.with(inputs);
        let fight = Fight::within(&tried, work);
        Self {
            tactic,
            patch: Patch::between(&model.inputs, &tried.inputs),
            win: Chance(fight.odds.win),
            draw: Chance(fight.odds.draw),
            loss: Chance(fight.odds.loss),
            turns_to_win: fight.turns_to_win(),
            dealt: tried.shown(&DAMAGE_DEALT),
            taken: tried.shown(&DAMAGE_TAKEN),
            error: fight.precision,
        }
    }

    /// Lower is better. Figures that differ by less than chances are shown to are equal, and then the next decides.
    fn rank(&self) -> impl Ord + use<> {
        const STEPS: f64 = 1000.0;
        let in_order_of_weight = [
            -self.win.0,
            self.loss.0,
            self.turns_to_win.unwrap_or(0.0),
            self.taken - self.dealt,
        ];
        in_order_of_weight.map(|figure| (figure * STEPS).round() as i64)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trials {
    pub rows: Vec<Trial>,
    /// That of the least precise row.
    pub precision: Precision,
}

impl Trials {
    fn new(rows: Vec<Trial>) -> Self {
        let error = rows.iter().map(|trial| trial.error).fold(0.0, f64::max);
        let precision = Precision::new(error);
        Self { rows, precision }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Moves {
    pub best: BestMove,
    pub trials: Trials,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BestMove {
    NoWeapons,
    Use(Tactic),
}

/// Every pair of the player's weapons with every stance that is allowed, likeliest to win first.
pub fn moves(model: &Model) -> Moves {
    let stances = allowed_stances(&model.inputs);
    let work = WORK_A_PAIR / stances.len() as f64;
    let mut trials: Vec<Trial> = Vec::new();
    for mut inputs in pairings(&model.inputs) {
        let weapons = names_in_use(&inputs);
        for stance in &stances {
            let tactic = Tactic::Move {
                weapons: weapons.clone(),
                stance: stance.map(|stance| stance.label),
            };
            if let Some(stance) = stance {
                inputs.set(&STANCE, stance.id.clone());
            }
            if trials.iter().all(|trial| trial.tactic != tactic) {
                trials.push(Trial::new(model, tactic, &inputs, work));
            }
        }
    }
    trials.sort_by_key(Trial::rank);
    let best = match trials.first().map(|trial| &trial.tactic) {
        Some(best @ Tactic::Move { weapons, .. }) if !weapons.is_empty() => {
            BestMove::Use(best.clone())
        }
        _ => BestMove::NoWeapons,
    };
    let trials = Trials::new(trials);
    Moves { best, trials }
}

impl Moves {
    /// Whether the best move is still the best against the runners-up, if the fields really have these values.
    pub fn judge(&self, model: &Model, values: &[f64]) -> Judgement {
        const RIVALS: usize = 5;
        /// A rival must win this much more often, which is well beyond the error of so quick a trial.
        const CLEARLY_BETTER: f64 = 0.05;
        const WORK_A_TRIAL: f64 = WORK_A_PAIR / 10.0;
        let supposed = model.inputs_for(values);
        let chance = |trial: &Trial| {
            let mut inputs = supposed.clone();
            for (id, value) in trial.patch.iter() {
                inputs.put(id, value.cloned());
            }
            Fight::within(&model.with(&inputs), WORK_A_TRIAL).odds.win
        };
        let mut chances = self.trials.rows.iter().take(1 + RIVALS).map(chance);
        let best = chances.next().unwrap_or_default();
        let is_beaten = chances.any(|rival| rival > best + CLEARLY_BETTER);
        Judgement {
            winner: if is_beaten { Winner::B } else { Winner::A },
            figures: Vec::new(),
        }
    }
}

/// Under current rules, the one way to fight is without a stance.
fn allowed_stances(inputs: &Inputs) -> Vec<Option<&'static Stance>> {
    if !is_classic(inputs) {
        return vec![None];
    }
    let level = inputs.number(&LEVEL);
    let may_berserk = level.is_none_or(|level| level >= BERSERK_LEVEL);
    let is_allowed = |stance: &&Stance| stance.id != NONE && (stance.id != BERSERK || may_berserk);
    STANCES.iter().filter(is_allowed).map(Some).collect()
}

/// The inputs with each pair of the player's weapons in use, and the rest after them.
fn pairings(inputs: &Inputs) -> Vec<Inputs> {
    let slots = Fighter::Own.fields().weapons;
    let texts = slots.iter().map(|id| inputs.text(id));
    let mut bag: Vec<&str> = texts.filter(|text| !text.is_empty()).collect();
    let count = bag.len().max(HANDS);
    bag.resize(slots.len(), "");
    let mut pairings = Vec::new();
    for second in 0..count {
        for first in 0..second {
            let mut reordered = bag.clone();
            reordered.swap(0, first);
            reordered.swap(1, second);
            let mut armed = inputs.clone();
            for (id, text) in slots.iter().zip(reordered) {
                armed.set(id, text);
            }
            pairings.push(armed);
        }
    }
    pairings
}

fn names_in_use(inputs: &Inputs) -> Vec<String> {
    let slots = Fighter::Own.fields().weapons_in_use().iter();
    slots
        .filter_map(|id| Weapon::read(inputs.text(id)).ok())
        .map(|weapon| weapon.name)
        .filter(|name| !name.is_empty())
        .collect()
}

/// The pet as it is, then at its next strength boost and its next defence boost, where there is one.
pub fn training(model: &Model) -> Trials {
    let as_it_is = Trial::new(model, Tactic::AsYouAre, &model.inputs, QUARTER_WORK);
    let mut rows = vec![as_it_is];
    rows.extend(next_boost(model, &STRENGTH));
    rows.extend(next_boost(model, &DEFENCE));
    Trials::new(rows)
}

fn next_boost(model: &Model, stat: &FieldId) -> Option<Trial> {
    let present = model.value(stat);
    let table = boosts(is_classic(&model.inputs));
    let &(to, boost) = table.iter().find(|(from, _)| *from > present)?;
    let tactic = Tactic::Train {
        stat: model.title(stat),
        points: to - present,
        to,
        boost,
    };
    let trained = model.inputs.clone().with(stat, to);
    Some(Trial::new(model, tactic, &trained, QUARTER_WORK))
}

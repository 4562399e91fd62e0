//! The odds of a fight in which both sides repeat their moves, by adding up the turns' distributions.

use super::pet::Pet;
use super::spread::{Pair, Spread};
use super::turn::Attack;
use crate::model::Model;

pub const LONGEST_FIGHT: usize = 2000;
/// A chance below this is not followed further.
const NEGLIGIBLE: f64 = 1e-9;

/// The chances of a win, a draw and a loss.
pub type Odds = [f64; 3];

pub struct Fight {
    /// The chance of each ending on each turn.
    pub by_turn: Vec<Odds>,
    pub odds: Odds,
    /// The chance that it is still going after [`LONGEST_FIGHT`] turns, or that nobody can be hurt any more.
    pub endless: f64,
    pub is_harmless: bool,
    /// How far the chances may be off. 0 when nothing is random.
    pub precision: f64,
}

impl Fight {
    /// Worked out twice, in more and less detail, to see how much the detail matters.
    pub fn new(model: &Model) -> Self {
        let (mut fight, rough) = (
            Self::within(model, 1_000_000.0),
            Self::within(model, 250_000.0),
        );
        fight.precision = fight
            .odds
            .iter()
            .zip(rough.odds)
            .fold(fight.precision, |most, (fine, rough)| {
                most.max((fine - rough).abs())
            });
        fight
    }

    /// In as much detail as about `work` pairs of outcomes allow.
    pub fn within(model: &Model, work: f64) -> Self {
        let expected_turns = model
            .shown("turns_to_win")
            .min(model.shown("turns_to_lose"))
            .min(LONGEST_FIGHT as f64);
        let detail = ((work / (expected_turns + 8.0)).sqrt() as usize).max(8);
        let pets = Pet::both(&model.inputs);
        let first = Turn::new(model, &pets, detail);
        let later = Pet::later(&pets).map(|pets| Turn::new(model, &pets, detail));
        let turns = [&first, later.as_ref().unwrap_or(&first)];
        let health = [model.value("foe_hit_points"), model.value("hit_points")];
        let is_linked = turns.iter().any(|turn| turn.is_linked());
        let by_turn = if is_linked {
            linked(turns, health, detail)
        } else {
            independent(turns, health, detail)
        };
        let odds = [0, 1, 2].map(|ending| {
            by_turn
                .iter()
                .fold(0.0, |total, odds: &Odds| total + odds[ending])
        });
        let is_random = turns
            .iter()
            .flat_map(|turn| &turn.0)
            .any(|attack| attack.0.len() > 1);
        Self {
            endless: Some(1.0 - odds.iter().sum::<f64>())
                .filter(|left| *left > 1e-6)
                .unwrap_or(0.0),
            is_harmless: turns[1]
                .0
                .iter()
                .all(|attack| attack.ranges().iter().all(|range| range.high == 0.0)),
            precision: if is_random {
                (if is_linked { 5.0 } else { 1.5 }) / detail as f64
            } else {
                0.0
            },
            by_turn,
            odds,
        }
    }

    /// The mean length of the fights that are won.
    pub fn turns_to_win(&self) -> Option<f64> {
        let turns = self
            .by_turn
            .iter()
            .zip(1..)
            .map(|(odds, turn)| odds[0] * f64::from(turn));
        (self.odds[0] > 1e-6).then(|| turns.sum::<f64>() / self.odds[0])
    }
}

/// Each side's attack, as the hit points that the foe and the player lose by it.
struct Turn([Spread; 2]);

impl Turn {
    fn new(model: &Model, pets: &[Pet; 2], detail: usize) -> Self {
        let [own, foe] = [0, 1].map(|side| Attack::new(model, pets, side).spread(detail));
        Self([own, foe.map(&|[dealt, back]| [back, dealt])])
    }

    /// Whether one roll hurts both sides, as it does when random icons are partly reflected.
    fn is_linked(&self) -> bool {
        self.0
            .iter()
            .any(|attack| attack.ranges().iter().all(|range| range.width() > 1e-9))
    }

    fn losses(&self, keep: &dyn Fn(Pair) -> Pair, detail: usize) -> Spread {
        self.0[0]
            .map(keep)
            .coarsened(detail)
            .plus(&self.0[1].map(keep).coarsened(detail))
            .coarsened(detail)
    }
}

/// Plays turns until one of the two amounts reaches its `health`.
struct Race {
    losses: [Spread; 2],
    health: Pair,
    standing: Spread,
    detail: usize,
}

impl Race {
    fn new(turns: [&Turn; 2], keep: &dyn Fn(Pair) -> Pair, health: Pair, detail: usize) -> Self {
        Self {
            losses: turns.map(|turn| turn.losses(keep, detail)),
            health,
            standing: Spread::certain([0.0; 2]),
            detail,
        }
    }

    /// The chances that this turn finishes only the first, both, or only the second.
    fn play(&mut self, turn: usize) -> Odds {
        let (mut next, mut odds) = (self.standing.plus(&self.losses[turn.min(1)]), [0.0; 3]);
        next.0.retain(|&(lost, chance)| {
            match (
                lost[0] >= self.health[0] - 1e-9,
                lost[1] >= self.health[1] - 1e-9,
            ) {
                (false, false) => return true,
                (true, false) => odds[0] += chance,
                (true, true) => odds[1] += chance,
                (false, true) => odds[2] += chance,
            }
            false
        });
        self.standing = next.coarsened(self.detail);
        odds
    }
}

fn linked(turns: [&Turn; 2], health: Pair, detail: usize) -> Vec<Odds> {
    let mut race = Race::new(turns, &|both| both, health, 2 * detail);
    (0..LONGEST_FIGHT)
        .map_while(|turn| (race.standing.chance() > NEGLIGIBLE).then(|| race.play(turn)))
        .collect()
}

/// Each side's losses are followed alone, which allows far more detail for the same work.
fn independent(turns: [&Turn; 2], health: Pair, detail: usize) -> Vec<Odds> {
    let [mut foe, mut own] = [0, 1].map(|side| {
        Race::new(
            turns,
            &|both| [both[side], 0.0],
            [health[side], f64::INFINITY],
            detail,
        )
    });
    let play = |turn| {
        (foe.standing.chance() * own.standing.chance() > NEGLIGIBLE).then(|| {
            let (foe_falls, own_falls) = (foe.play(turn)[0], own.play(turn)[0]);
            [
                foe_falls * own.standing.chance(),
                foe_falls * own_falls,
                own_falls * foe.standing.chance(),
            ]
        })
    };
    (0..LONGEST_FIGHT).map_while(play).collect()
}

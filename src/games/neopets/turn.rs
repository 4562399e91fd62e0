//! One turn with its randomness: each icon type's damage as a distribution, from the graph's own hit.

use super::formula::{DEFENCE_BOOSTS, STRENGTH_BOOSTS, unblocked, with_stances};
use super::pet::{Pet, is_classic};
use super::spread::Spread;
use super::weapon::{ICONS, Role};
use crate::formula::{Bounds, Builder, Interval, Program};
use crate::model::{Model, Value};

const LUCK: Interval = Interval::new(0.9, 1.1);

/// What becomes of one type of icon that a side attacks with, in mean hit points.
pub struct Breakdown {
    pub icon: &'static str,
    pub dealt: f64,
    /// The lowest and highest that can be dealt.
    pub range: Interval,
    pub blocked: f64,
    /// Negative where the species is weak to the type.
    pub resisted: f64,
    pub reflected: f64,
}

/// One side's attack on the other.
pub struct Attack<'a> {
    attacker: &'a Pet,
    defender: &'a Pet,
    strength: f64,
    luck: Interval,
    /// From the icons that pass percent blockers, and the defence icons, to hit points.
    hit: Program,
}

impl<'a> Attack<'a> {
    pub(super) fn new(model: &Model, pets: &'a [Pet; 2], side: usize) -> Self {
        let (attacker, defender, strength) = (
            &pets[side],
            &pets[1 - side],
            model.step(STRENGTH_BOOSTS[side]),
        );
        let builder = Builder::default();
        let defence = builder.constant(model.step(DEFENCE_BOOSTS[1 - side]));
        let [force, guard] = with_stances(builder.constant(strength), defence, attacker, defender);
        let hit = Program::new(&[unblocked(builder.input(0), force, builder.input(1), guard)]);
        let has_luck =
            is_classic(&model.inputs) && model.inputs.get("luck") != Some(&Value::Switch(false));
        Self {
            attacker,
            defender,
            strength,
            luck: if has_luck { LUCK } else { Interval::point(1.0) },
            hit,
        }
    }

    fn icons(&self) -> impl Iterator<Item = usize> + use<'a> {
        let attacker = self.attacker;
        (0..ICONS.len()).filter(move |&icon| !attacker.amounts(Role::Attack, icon).is_empty())
    }

    /// For one type: the hit points that get past the defences, and those that come back.
    fn of_type(&mut self, icon: usize, detail: usize) -> Spread {
        let total = |amounts: Vec<Interval>| {
            amounts
                .iter()
                .fold(Spread::certain([0.0; 2]), |total, &amount| {
                    total
                        .plus(&Spread::uniform(amount, detail))
                        .coarsened(detail)
                })
        };
        let mut icons = total(self.attacker.amounts(Role::Attack, icon));
        for (role, returned) in [(Role::Reflect, self.strength), (Role::Stop, 0.0)] {
            for share in self.defender.amounts(role, icon) {
                let stop = &mut |[icons, back]: [f64; 2], [share, _]: [f64; 2]| {
                    [icons * (1.0 - share), back + icons * share * returned]
                };
                icons = icons
                    .with(&Spread::uniform(share, detail), stop)
                    .coarsened(detail);
            }
        }
        let blocks = total(self.defender.amounts(Role::Block, icon));
        icons
            .with(&blocks, &mut |[icons, back], [blocks, _]| {
                [self.hit.evaluate(&[icons, blocks]), back]
            })
            .coarsened(detail)
    }

    /// The hit points that the defender loses, and those that the attacker loses to reflectors.
    pub(super) fn spread(&mut self, detail: usize) -> Spread {
        let mut total = Spread::certain([0.0; 2]);
        for icon in self.icons() {
            let factor = self.defender.factors[icon];
            total = total
                .plus(
                    &self
                        .of_type(icon, detail)
                        .map(&|[through, back]| [through * factor, back]),
                )
                .coarsened(detail);
        }
        total
            .with(
                &Spread::uniform(self.luck, detail),
                &mut |[dealt, back], [luck, _]| [dealt * luck, back],
            )
            .coarsened(detail)
    }

    fn breakdown(&mut self, icon: usize) -> Breakdown {
        let total = |amounts: Vec<Interval>| {
            amounts
                .into_iter()
                .fold(Interval::ZERO, |total, amount| total + amount)
        };
        let icons = total(self.attacker.amounts(Role::Attack, icon));
        let passing = |role, icons| {
            self.defender
                .amounts(role, icon)
                .into_iter()
                .fold(icons, |left, share| left * (Interval::point(1.0) - share))
        };
        let ends = [
            passing(Role::Stop, passing(Role::Reflect, icons)),
            total(self.defender.amounts(Role::Block, icon)),
        ];
        let factor = self.defender.factors[icon];
        let range =
            Bounds::new(self.hit.clone()).range(&ends) * Interval::point(factor) * self.luck;
        let spread = self.of_type(icon, 128);
        let (through, reflected) = (spread.mean(0), spread.mean(1));
        let unopposed = self
            .hit
            .evaluate(&[icons.middle() - reflected / self.strength, 0.0]);
        Breakdown {
            icon: ICONS[icon],
            dealt: through * factor,
            range,
            blocked: unopposed - through,
            resisted: through * (1.0 - factor),
            reflected,
        }
    }
}

/// The first turn of the player's attack (side 0) or the foe's (side 1), by icon type.
pub fn breakdown(model: &Model, side: usize) -> Vec<Breakdown> {
    let pets = Pet::both(&model.inputs);
    let mut attack = Attack::new(model, &pets, side);
    attack.icons().map(|icon| attack.breakdown(icon)).collect()
}

//! One fighter's attack with its randomness: each icon type's damage as a distribution, from the graph's own hit.

use super::act::Role;
use super::fighter::{Both, Fighter};
use super::hit::Worth;
use super::icon::Icon;
use super::ids::LUCK;
use super::kit::{Kits, is_classic};
use super::pet::{Chanced, Pet, Pets};
use super::spread::{Harm, NOISE, Spread};
use crate::formula::{Bounds, Builder, Interval, Program};
use crate::model::Model;
use serde::{Deserialize, Serialize};

const LUCK_FACTOR: Interval = Interval::new(0.9, 1.1);
/// The outcomes that a breakdown's means are taken over.
const BREAKDOWN_DETAIL: usize = 128;

/// A fighter's first turn, by icon type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breakdown {
    pub rows: Vec<BreakdownRow>,
    pub total: Damage,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BreakdownRow {
    pub icon: Icon,
    pub damage: Damage,
}

/// What becomes of an attack, in hit points. All but `lowest` and `highest` are means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Damage {
    pub dealt: f64,
    pub lowest: f64,
    pub highest: f64,
    pub blocked: f64,
    /// Negative where the species is weak to the type.
    pub resisted: f64,
    pub reflected: f64,
}

impl Damage {
    /// Where the chances add up to less than 1, there is otherwise no damage.
    fn over(cases: &[Chanced<Self>]) -> Self {
        let mean = |part: fn(&Self) -> f64| -> f64 {
            cases
                .iter()
                .map(|case| case.chance * part(&case.value))
                .sum()
        };
        let is_certain = mean(|_| 1.0) > 1.0 - NOISE;
        let each = || cases.iter().map(|case| case.value);
        let otherwise = if is_certain { f64::INFINITY } else { 0.0 };
        Self {
            dealt: mean(|damage| damage.dealt),
            lowest: each().map(|damage| damage.lowest).fold(otherwise, f64::min),
            highest: each().map(|damage| damage.highest).fold(0.0, f64::max),
            blocked: mean(|damage| damage.blocked),
            resisted: mean(|damage| damage.resisted),
            reflected: mean(|damage| damage.reflected),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            dealt: self.dealt + other.dealt,
            lowest: self.lowest + other.lowest,
            highest: self.highest + other.highest,
            blocked: self.blocked + other.blocked,
            resisted: self.resisted + other.resisted,
            reflected: self.reflected + other.reflected,
        }
    }
}

impl Breakdown {
    pub fn new(model: &Model, fighter: Fighter) -> Self {
        let turn = Kits::of(&model.inputs).first_turn();
        let mut rows = Vec::new();
        let mut total = Damage::default();
        for icon in Icon::ALL {
            let of_clash = |clash: &Chanced<Pets>| Chanced {
                chance: clash.chance,
                value: Attack::new(model, clash.value, fighter).damage(icon),
            };
            let cases: Vec<_> = turn.clashes(fighter, icon).iter().map(of_clash).collect();
            if cases.is_empty() {
                continue;
            }
            let damage = Damage::over(&cases);
            rows.push(BreakdownRow { icon, damage });
            total = total.plus(damage);
        }
        Self { rows, total }
    }
}

/// One fighter's attack on the other. `detail` is about how many outcomes a distribution is kept to.
pub struct Attack<'a> {
    attacker: &'a Pet,
    defender: &'a Pet,
    /// The attacker's boost.
    strength: f64,
    luck: Interval,
    /// From the icons that pass percent blockers, and the defence icons, to hit points.
    hit: Program,
}

impl<'a> Attack<'a> {
    pub fn new(model: &Model, pets: Pets<'a>, fighter: Fighter) -> Self {
        let attacker = pets[fighter];
        let defender = pets[fighter.other()];
        let strength = model.watched(&fighter.strength_boost());
        let defence = model.watched(&fighter.other().defence_boost());
        let builder = Builder::default();
        let worth = Worth::new(
            builder.constant(strength),
            builder.constant(defence),
            attacker,
            defender,
        );
        Self {
            attacker,
            defender,
            strength,
            luck: luck(model),
            hit: Program::new(&[worth.unblocked(builder.input(0), builder.input(1))]),
        }
    }

    fn icons(&self) -> impl Iterator<Item = Icon> + use<'a> {
        let attacker = self.attacker;
        let is_used = move |icon: &Icon| attacker.attacks_with(*icon);
        Icon::ALL.into_iter().filter(is_used)
    }

    /// The hit points that the defender loses, and those that the attacker loses to reflectors.
    pub fn spread(&mut self, detail: usize) -> Spread {
        let mut total = Spread::no_harm();
        for icon in self.icons() {
            let factor = self.defender.factors.of(icon);
            let through = self.past_defences(icon, detail);
            let felt = through.map(&|harm| dealt_times(harm, factor));
            total = total.plus(&felt).coarsened(detail);
        }
        let with_luck = total.with_roll(self.luck, detail, &dealt_times);
        with_luck.coarsened(detail)
    }

    /// For one type: the hit points that get past the defences, and those that come back.
    fn past_defences(&mut self, icon: Icon, detail: usize) -> Spread {
        let icons = self.past_percent_blockers(icon, detail);
        let blocks = rolled_total(&self.defender.amounts(Role::Block, icon), detail);
        let hits = icons.with(&blocks, &mut |icons, blocks| Harm {
            dealt: self.hit.evaluate(&[icons.dealt, blocks.dealt]),
            taken: icons.taken,
        });
        hits.coarsened(detail)
    }

    /// Here what is dealt is still in icons. Reflectors act first.
    fn past_percent_blockers(&self, icon: Icon, detail: usize) -> Spread {
        let mut icons = rolled_total(&self.attacker.amounts(Role::Attack, icon), detail);
        for (role, returned_an_icon) in [(Role::Reflect, self.strength), (Role::Stop, 0.0)] {
            let stop = |harm: Harm, share: f64| Harm {
                dealt: harm.dealt * (1.0 - share),
                taken: harm.taken + harm.dealt * share * returned_an_icon,
            };
            for share in self.defender.amounts(role, icon) {
                icons = icons.with_roll(share, detail, &stop).coarsened(detail);
            }
        }
        icons
    }

    fn damage(&mut self, icon: Icon) -> Damage {
        let icons = total(&self.attacker.amounts(Role::Attack, icon));
        let factor = self.defender.factors.of(icon);
        let range = self.range_past_defences(icon, icons) * Interval::point(factor) * self.luck;
        let mean = self.past_defences(icon, BREAKDOWN_DETAIL).mean();
        let unreflected = icons.middle() - mean.taken / self.strength;
        let unopposed = self.hit.evaluate(&[unreflected, 0.0]);
        Damage {
            dealt: mean.dealt * factor,
            lowest: range.low,
            highest: range.high,
            blocked: unopposed - mean.dealt,
            resisted: mean.dealt * (1.0 - factor),
            reflected: mean.taken,
        }
    }

    fn range_past_defences(&self, icon: Icon, icons: Interval) -> Interval {
        let mut passing = icons;
        for role in [Role::Reflect, Role::Stop] {
            for share in self.defender.amounts(role, icon) {
                passing = passing * (Interval::point(1.0) - share);
            }
        }
        let blocks = total(&self.defender.amounts(Role::Block, icon));
        Bounds::new(self.hit.clone()).range(&[passing, blocks])
    }
}

/// Each fighter's attack, as the player's pet sees it.
pub fn attacks(model: &Model, pets: Pets, detail: usize) -> Both<Spread> {
    let attack = |fighter| Attack::new(model, pets, fighter).spread(detail);
    Both {
        own: attack(Fighter::Own),
        foe: attack(Fighter::Foe).map(&Harm::reversed),
    }
}

/// The factor on a whole attack.
fn luck(model: &Model) -> Interval {
    let switch = model.rules.field(&LUCK);
    let is_on = switch.is_ok_and(|switch| switch.is_on(&model.inputs));
    match is_on && is_classic(&model.inputs) {
        true => LUCK_FACTOR,
        false => Interval::point(1.0),
    }
}

fn dealt_times(harm: Harm, factor: f64) -> Harm {
    Harm {
        dealt: harm.dealt * factor,
        ..harm
    }
}

fn total(amounts: &[Interval]) -> Interval {
    amounts
        .iter()
        .fold(Interval::ZERO, |total, &amount| total + amount)
}

/// The total of independent rolls, as an amount dealt.
fn rolled_total(amounts: &[Interval], detail: usize) -> Spread {
    let mut total = Spread::no_harm();
    for &amount in amounts {
        let roll = Spread::uniform(amount, detail);
        total = total.plus(&roll).coarsened(detail);
    }
    total
}

//! One side of one turn, once it is settled what it uses and what each of those does.

use super::act::{Act, Role};
use super::fighter::{Both, Fighter};
use super::icon::Icon;
use super::notation::Factors;
use crate::formula::Interval;

/// One of several things that may happen.
#[derive(Clone)]
pub struct Chanced<T> {
    pub chance: f64,
    pub value: T,
}

#[derive(Clone)]
pub struct Pet {
    /// Of its weapons and its ability.
    pub acts: Vec<Act>,
    pub stance: f64,
    pub factors: Factors,
}

impl Pet {
    pub fn amounts(&self, role: Role, icon: Icon) -> Vec<Interval> {
        let effects = self.acts.iter().flat_map(|act| &act.effects);
        effects
            .filter(|effect| effect.is(role, icon))
            .map(|effect| effect.amount)
            .collect()
    }

    pub fn attacks_with(&self, icon: Icon) -> bool {
        let mut effects = self.acts.iter().flat_map(|act| &act.effects);
        effects.any(|effect| effect.is(Role::Attack, icon))
    }

    /// The factor on its attack.
    pub fn boost(&self) -> f64 {
        self.acts.iter().map(|act| act.boost).product()
    }

    fn is_alike(&self, other: &Self, roles: &[Role], icon: Icon) -> bool {
        roles
            .iter()
            .all(|&role| self.amounts(role, icon) == other.amounts(role, icon))
    }
}

pub type Pets<'a> = Both<&'a Pet>;

/// Every way that each side's turn can go.
pub type Turn = Both<Vec<Chanced<Pet>>>;

impl Turn {
    /// The different ways that an attack with one icon type can meet a defence. Most turns have one at most.
    pub fn clashes(&self, attacker: Fighter, icon: Icon) -> Vec<Chanced<Pets<'_>>> {
        const DEFENCES: [Role; 3] = [Role::Block, Role::Stop, Role::Reflect];
        let attacks = merged(&self[attacker], &|one, other| {
            one.is_alike(other, &[Role::Attack], icon) && one.boost() == other.boost()
        });
        let defences = merged(&self[attacker.other()], &|one, other| {
            one.is_alike(other, &DEFENCES, icon)
        });
        let mut clashes = Vec::new();
        for attack in attacks
            .iter()
            .filter(|attack| attack.value.attacks_with(icon))
        {
            clashes.extend(defences.iter().map(|defence| Chanced {
                chance: attack.chance * defence.chance,
                value: Both::new(|fighter| {
                    if fighter == attacker {
                        attack.value
                    } else {
                        defence.value
                    }
                }),
            }));
        }
        clashes
    }
}

/// One of each kind, with the chance of them all.
fn merged<'a>(
    pets: &'a [Chanced<Pet>],
    are_alike: &dyn Fn(&Pet, &Pet) -> bool,
) -> Vec<Chanced<&'a Pet>> {
    let mut kinds: Vec<Chanced<&Pet>> = Vec::new();
    for &Chanced { chance, ref value } in pets {
        match kinds.iter_mut().find(|kind| are_alike(kind.value, value)) {
            Some(kind) => kind.chance += chance,
            None => kinds.push(Chanced { chance, value }),
        }
    }
    kinds
}

//! What the offers are made of.

use crate::games::maplestory::equipment::columns::Guess;
use crate::games::maplestory::equipment::{SLOTS, samples};
use crate::games::maplestory::rules::attribute::Attribute::{Attack, Main};
use crate::games::maplestory::rules::gain::{self, Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::model::{Basis, Model};

/// Which fields a gain depends on hardly follows its size, so every stat is weighed at this one.
const WEIGHED_AMOUNT: f64 = 10.0;

/// Lines and flames are the same before and after, so a gain comes from base stats, stars and set effects.
pub fn basis(model: &Model) -> Basis {
    let inputs = &model.inputs;
    if SLOTS.iter().all(|slot| inputs.get(&slot.id).is_none()) {
        return Basis::default();
    }
    let stats = [Stat::Base(Main), Stat::Base(Attack), Stat::Boss, Stat::Ied];
    let gains = stats.map(|stat| Gain::new(stat, WEIGHED_AMOUNT));
    let mut basis = Basis::of_gains(gain::amounts(gains, Wearer::of(inputs)));
    basis
        .guesses
        .extend(samples::remark(inputs, SLOTS.iter(), &Guess::ALL));
    basis
}

//! What wearing some new items together does to a character.

use super::marks::{self, NEW_ITEMS};
use crate::fault::{Fault, Result};
use crate::games::maplestory::equipment::Equip;
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::swap::{OutfitChange, SwapProblem, outfit};
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::message::{ToMessage, message};
use crate::model::{Amount, Inputs, Swap, Value};

pub fn outfit_change(inputs: &Inputs, items: &[Equip]) -> Result<OutfitChange> {
    let refusal = |problem: SwapProblem| Fault::from(problem.to_message());
    let after = outfit(inputs, items);
    if !items.iter().all(|item| after.contains(item)) {
        return Err(refusal(SwapProblem::UnderOverall));
    }
    OutfitChange::between(&outfit(inputs, None), &after, Wearer::of(inputs))
        .map_err(|side| refusal(SwapProblem::UnknownStars(side)))
}

/// The edit that wears these items, with the set effects that result. They are then no longer marked as new items.
pub fn swap(inputs: &Inputs, items: &[Equip]) -> Result<Swap> {
    let wearer = Wearer::of(inputs);
    let OutfitChange { off, on, .. } = outfit_change(inputs, items)?;
    let mut records = Inputs::default();
    let mut marked = inputs.record(&NEW_ITEMS).clone();
    for item in items {
        records.set(&item.slot.id, Value::record(item.cells.clone()));
        for column in item
            .listed()
            .iter()
            .flat_map(|listed| marks::columns(&listed.id))
        {
            marked.put(&column, None);
        }
    }
    if marked != *inputs.record(&NEW_ITEMS) {
        records.set(&NEW_ITEMS, Value::record(marked));
    }
    Ok(Swap {
        off: gain::amounts(off, wearer),
        on: gain::amounts(on, wearer),
        records,
    })
}

/// The net change to the player's totals. It fails if those are too low to include what comes off.
pub fn net_change(planner: &Planner, change: &OutfitChange) -> Result<Vec<Amount>> {
    let model = planner.model;
    let [off, on] =
        [&change.off, &change.on].map(|gains| gain::amounts(gains.iter().copied(), planner.wearer));
    model.without(&model.sources(&off)?, &message!("maplestory-worn-item"))?;
    Ok(net(model, &off, &on).into())
}

/// The gain in percent from wearing these items together.
pub fn gain(planner: &Planner, items: &[Equip]) -> Result<f64> {
    let change = net_change(planner, &outfit_change(&planner.model.inputs, items)?)?;
    Ok(planner.gain_of(&planner.model.sources(&change)?))
}

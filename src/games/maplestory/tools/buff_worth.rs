//! What each buff is worth to a player.

use super::exchange::net;
use super::unknown_stats::EstimatedGain;
use crate::games::maplestory::ids::BUFFS;
use crate::games::maplestory::rules::buff_table::Buff;
use crate::games::maplestory::rules::buffs;
use crate::games::maplestory::rules::buffs::Counting;
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::usual_buffs;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::model::{Change, Model};

/// The change that going without everything that the ticked buffs add to a fight would make.
pub fn without_additions(model: &Model) -> Change {
    net(model, &buffs::additions(&model.inputs), &[])
}

/// The gain from everything that the ticked buffs add to a fight.
pub fn total_worth(model: &Model) -> EstimatedGain {
    EstimatedGain::of_change(model, &without_additions(model)).reversed()
}

/// The gain from adding the usual bossing buffs that are not ticked yet.
pub fn usual_worth(model: &Model) -> EstimatedGain {
    let after = usual_buffs::added_to(&model.inputs);
    let change = net(
        model,
        &buffs::additions(&model.inputs),
        &buffs::additions(&after),
    );
    EstimatedGain::of_change(model, &change)
}

/// The gain from each buff. A ticked one is compared with going without, and any other with what it would replace.
pub fn worth(model: &Model, listed: &[&'static Buff]) -> Vec<EstimatedGain> {
    let changes = Vec::from_iter(listed.iter().map(|buff| toggling(model, buff).to_vec()));
    let gains = listed
        .iter()
        .zip(EstimatedGain::of_changes(model, &changes));
    let is_ticked = |buff: &Buff| buffs::ticked(&model.inputs).any(|own| own.buff == buff);
    gains
        .map(|(buff, gain)| {
            if is_ticked(buff) {
                gain.reversed()
            } else {
                gain
            }
        })
        .collect()
}

/// The change that losing a ticked buff makes, or that gaining any other does.
fn toggling(model: &Model, buff: &'static Buff) -> Change {
    let inputs = &model.inputs;
    let wearer = Wearer::of(inputs);
    let mean = |ticked: buffs::Ticked| gain::amounts(ticked.mean_gains(), wearer);
    let with_counting = |counting| {
        let after = inputs
            .clone()
            .with(&BUFFS, buffs::with(inputs, buff, counting));
        net(model, &buffs::additions(inputs), &buffs::additions(&after))
    };
    match buffs::ticked(inputs).find(|own| own.buff == buff) {
        Some(own) if own.counting() == Counting::OnTop => with_counting(None),
        Some(own) => net(model, &mean(own), &[]),
        None if buff.can_count(Counting::OnTop) => with_counting(Some(Counting::OnTop)),
        // The stat window always includes it, so it is added to the player's stats.
        None => {
            let replaced = buffs::ticked(inputs).filter(|own| own.buff.excludes(buff));
            let gained = gain::amounts(buff.gains.iter().copied(), wearer);
            net(model, &Vec::from_iter(replaced.flat_map(mean)), &gained)
        }
    }
}

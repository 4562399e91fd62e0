//! The buffs and links that players usually take to a boss, from `data/usual_buffs.csv`.

use super::buff_table::Buff;
use super::buffs::{self, Counting};
use super::wearer::Wearer;
use crate::games::maplestory::ids::BUFFS;
use crate::games::table::{Table, table};
use crate::model::Inputs;
use serde::Deserialize;

static USUAL_BUFFS: Table<UsualBuff> = table!("maplestory/data/usual_buffs.csv");

#[derive(Deserialize)]
struct UsualBuff {
    /// Its id in `buffs.csv`.
    id: String,
}

/// The usual buffs that would add something. One is left out if the class has no use for it, or if the player has
/// ticked it or a buff that it does not stack with.
pub fn missing(inputs: &Inputs) -> Vec<&'static Buff> {
    let wearer = Wearer::of(inputs);
    let is_new = |buff: &&Buff| {
        buff.gains.iter().any(|gain| gain.stat.is_useful_to(wearer))
            && !buffs::ticked(inputs).any(|own| own.buff == *buff || own.buff.excludes(buff))
    };
    let listed = USUAL_BUFFS
        .iter()
        .map(|usual| Buff::with_id(&usual.id).expect("a usual buff is listed"));
    listed.filter(is_new).collect()
}

/// The inputs with each of the [`missing`] buffs ticked as on top of the stats.
pub fn added_to(inputs: &Inputs) -> Inputs {
    missing(inputs)
        .into_iter()
        .fold(inputs.clone(), |inputs, buff| {
            let list = buffs::with(&inputs, buff, Some(Counting::OnTop));
            inputs.with(&BUFFS, list)
        })
}

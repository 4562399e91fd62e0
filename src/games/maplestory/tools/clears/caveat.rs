//! The one thing that a player should most keep in mind about the estimates.

use super::arena;
use super::forecast::Forecast;
use crate::games::maplestory::ids::LEVEL;
use crate::games::maplestory::tools::hexa_skills::{Core, fields};
use crate::message::{Message, message};
use crate::model::Model;
use strum::IntoEnumIterator;

/// The level at which HEXA skills open.
const HEXA_LEVEL: f64 = 260.0;
/// A judgement: a matrix whose cores average less than this is far behind those of the arena's records.
const LOW_MEAN_CORE_LEVEL: f64 = 10.0;

pub fn of(forecast: &Forecast) -> Message {
    let player = forecast.player;
    let missing_crit_rate = arena::missing_crit_rate(player, &player.values);
    if forecast.baseline.is_test() {
        message!("maplestory-clear-caveat-damage-only")
    } else if has_little_hexa(player) {
        message!("maplestory-clear-caveat-little-hexa")
    } else if missing_crit_rate > 0.0 {
        let percent = Message::rounded(100.0 - missing_crit_rate, 0);
        message!("maplestory-clear-caveat-crit-rate", percent)
    } else {
        message!("maplestory-clear-caveat-combat-power")
    }
}

/// Only the cores whose level the player has given count.
fn has_little_hexa(player: &Model) -> bool {
    let levels =
        Vec::from_iter(Core::iter().filter_map(|core| fields::level(&player.inputs, core)));
    let total: usize = levels.iter().sum();
    player.value(&LEVEL) < HEXA_LEVEL || (total as f64) < LOW_MEAN_CORE_LEVEL * levels.len() as f64
}

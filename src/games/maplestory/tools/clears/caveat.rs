//! The one thing that a player should most keep in mind about the estimates, and about each boss.

use super::arena;
use super::forecast::Forecast;
use super::outlook::BossVerdict;
use crate::games::maplestory::ids::{ARCANE_FORCE, LEVEL, PARTY_PCT, SACRED_FORCE};
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::hexa_skills::{Core, fields};
use crate::message::{Message, message};
use crate::model::{FieldId, Model};
use strum::IntoEnumIterator;

/// The level at which HEXA skills open.
const HEXA_LEVEL: f64 = 260.0;
/// A judgement: a matrix whose cores average less than this is far behind those of the arena's records.
const LOW_MEAN_CORE_LEVEL: f64 = 10.0;
/// A boss whose weakest clears take no more than this share of its timer is unusual. Most are near 0.86.
const UNUSUAL_SHARE: f64 = 0.65;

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

/// What most explains the verdict on one boss, beyond its minutes.
pub fn of_boss(player: &Model, verdict: &BossVerdict) -> Option<Message> {
    let (boss, estimate) = (verdict.boss, verdict.fight()?);
    let lacking_force = force_shortfall(player, boss).filter(|_| !estimate.is_ready());
    let small_party = (estimate.teammates < player.value(&PARTY_PCT) / 100.0).then(|| {
        message!(
            "maplestory-clear-small-party",
            size = usize::from(boss.largest_party())
        )
    });
    let limit = estimate
        .limit
        .filter(|_| estimate.share_at_minimum <= UNUSUAL_SHARE);
    let harder = limit.map(|limit| {
        let minutes = Message::significant(estimate.share_at_minimum * limit, 2);
        message!(
            "maplestory-clear-harder",
            boss = boss.name_without_difficulty(),
            minutes
        )
    });
    lacking_force.or(small_party).or(harder)
}

/// `Needs 120 more sacred force.` `None` if the player has what the boss asks for, or has not given theirs.
pub fn force_shortfall(player: &Model, boss: &Boss) -> Option<Message> {
    let lacking = |needed: Option<f64>, own: &FieldId| {
        Some(needed? - player.inputs.number(own)?).filter(|amount| *amount > 0.0)
    };
    let arcane = lacking(boss.arcane_force(), &ARCANE_FORCE)
        .map(|amount| message!("maplestory-clear-more-arcane-force", amount));
    let sacred = lacking(boss.sacred_force(), &SACRED_FORCE)
        .map(|amount| message!("maplestory-clear-more-sacred-force", amount));
    arcane.or(sacred)
}

/// Only the cores whose level the player has given count.
fn has_little_hexa(player: &Model) -> bool {
    let levels =
        Vec::from_iter(Core::iter().filter_map(|core| fields::level(&player.inputs, core)));
    let total: usize = levels.iter().sum();
    player.value(&LEVEL) < HEXA_LEVEL || (total as f64) < LOW_MEAN_CORE_LEVEL * levels.len() as f64
}

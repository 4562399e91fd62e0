//! The values that follow from the forecast as a character is edited.

use super::estimate::ClearEstimate;
use super::forecast::Forecast;
use super::measurement::COMBAT_POWER;
use super::outlook::{hardest_of, next_of, verdicts};
use crate::games::maplestory::ids::{CLEAR_TEST, TARGET};
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::rules::target::Mode;
use crate::model::{Inputs, Model};

/// Keeps the present pace if none is kept yet, so that the upgrade that is about to be made counts.
pub fn kept_pace(model: &Model) -> Inputs {
    let forecast = Forecast::new(model)
        .ok()
        .filter(|forecast| forecast.growth().is_none() && forecast.unknowns_of_hit().is_empty());
    forecast.map_or_else(Inputs::default, |forecast| {
        Inputs::of(&[(forecast.baseline.kept_hit_field(), forecast.baseline_hit())])
    })
}

/// The target for a player who has not chosen one: their next boss or, if that is far off, the hardest that they are
/// ready for.
///
/// It is chosen when the forecast first works and when its Combat Power or test changes. It does not move with other
/// stats, since that would change a comparison while the player is reading it.
pub fn fitting_target(before: &Model, after: &Model) -> Inputs {
    let overrides = Mode::Bossing.target().fields();
    let has_own_figures = overrides.iter().any(|id| after.inputs.get(id).is_some());
    let is_new_baseline = [COMBAT_POWER, CLEAR_TEST]
        .iter()
        .any(|id| before.inputs.get(id) != after.inputs.get(id));
    if has_own_figures || (!is_new_baseline && fitting_boss(before).is_some()) {
        return Inputs::default();
    }
    fitting_boss(after).map_or_else(Inputs::default, |boss| {
        Inputs::default().with(&TARGET, boss.id.clone())
    })
}

fn fitting_boss(model: &Model) -> Option<&'static Boss> {
    let verdicts = verdicts(&Forecast::new(model).ok()?).ok()?;
    let next = next_of(&verdicts)?;
    let hardest = hardest_of(&verdicts).filter(|_| next.fight().is_some_and(ClearEstimate::is_far));
    Some(hardest.unwrap_or(next).boss)
}

//! What it takes to bring one boss in reach.

use super::forecast::Forecast;
use crate::fault::Result;
use crate::games::maplestory::ids::{BOSSING, MODE, TARGET, TARGET_ELEMENT};
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::rules::target::Mode;
use crate::message::{ToMessage, message};
use crate::model::Model;

pub struct Need {
    /// The character aimed at the boss, so that its main output is the hit on it.
    pub model: Model,
    /// The smooth main output at which readiness is 100% in the middle of the range.
    pub hit: f64,
    /// The smooth main output from which the boss is comfortable.
    pub comfortable_hit: f64,
}

impl Need {
    pub fn is_met(&self) -> bool {
        self.model
            .smooth(self.model.main_output(), &self.model.values)
            >= self.hit
    }

    /// The hit to plan for. A player who is ready already asks what would make the boss comfortable.
    pub fn next_hit(&self) -> f64 {
        if self.is_met() {
            self.comfortable_hit
        } else {
            self.hit
        }
    }
}

pub fn need(model: &Model, boss: &Boss) -> Result<Need> {
    let forecast = Forecast::new(model).map_err(|problem| problem.to_message())?;
    if let Some(level) = boss.level_to_reach(&model.inputs) {
        return Err(message!("maplestory-clear-cannot-enter", boss, level).into());
    }
    let estimate = forecast
        .estimate(boss)
        .map_err(|problem| problem.to_message())?;
    let factors = [100.0, 100.0 * estimate.spread.slow].map(|to| estimate.own_damage_for(to));
    let [Some(to_ready), Some(to_comfortable)] = factors else {
        return Err(message!("maplestory-clear-needs-timer", boss).into());
    };
    let aimed = aimed_at(model, boss);
    let own_hit = aimed.smooth(aimed.main_output(), &aimed.values);
    Ok(Need {
        hit: own_hit * to_ready,
        comfortable_hit: own_hit * to_comfortable,
        model: aimed,
    })
}

fn aimed_at(model: &Model, boss: &Boss) -> Model {
    let mut inputs = model.inputs.clone();
    inputs.set(&MODE, BOSSING);
    inputs.set(&TARGET, boss.id.clone());
    inputs.put(&TARGET_ELEMENT, None);
    for id in Mode::Bossing.target().fields() {
        inputs.put(&id, None);
    }
    model.with(&inputs)
}

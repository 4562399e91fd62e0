//! The tool Fight: the odds when the player repeats the move that the form holds.

use super::assumptions::{WinRange, favourite, find_counterexample, require_inputs, rough_odds};
use crate::analysis::SupposedValues;
use crate::fault::Result;
use crate::games::neopets::Tool;
use crate::games::neopets::fight::attack::Breakdown;
use crate::games::neopets::fight::fight_odds::{FULL_WORK, FightOdds};
use crate::games::neopets::fight::summary::FightSummary;
use crate::games::neopets::rules::fighter::Fighter;
use crate::message::{Message, message};
use crate::model::{Inputs, Model, Resolved};
use crate::query::{Progress, Query};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FightQuery;

impl Query for FightQuery {
    type Answer = FightReport;

    fn answer(
        &self,
        work: &Resolved,
        _progress: &mut dyn Progress<FightReport>,
    ) -> Result<FightReport> {
        require_inputs(work, Tool::Fight)?;
        Ok(FightReport::new(work))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FightReport {
    pub summary: FightSummary,
    /// `None` unless an empty field moves the chance of winning.
    pub win_range: Option<WinRange>,
    /// The first turn of the player's pet, then the foe's.
    pub breakdowns: [Breakdown; 2],
    /// Plausible values with which the other side is the likelier to win.
    pub counterexample: Option<SupposedValues>,
}

impl FightReport {
    pub fn new(work: &Resolved) -> Self {
        let model = &work.model;
        let fight = FightOdds::new(model);
        let win = |model: &Model| FightOdds::within(model, FULL_WORK).odds.win;
        let judge = |supposed: &Inputs| favourite(rough_odds(model, supposed));
        Self {
            summary: FightSummary::new(&fight),
            win_range: WinRange::new(work, Tool::Fight, fight.odds.win, &win),
            breakdowns: Fighter::BOTH.map(|fighter| Breakdown::new(model, fighter)),
            counterexample: find_counterexample(work, Tool::Fight, &judge),
        }
    }

    pub fn headline(&self) -> Message {
        match self.win_range {
            Some(range) => message!("neopets-odds", win = range),
            None => self.summary.headline.clone(),
        }
    }
}

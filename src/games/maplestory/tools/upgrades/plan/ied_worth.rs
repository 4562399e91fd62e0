//! How much a cube's goal counts IED lines for.
//!
//! Each source of IED is worth less than the last. So a plan may need one item to roll for it, and the others to want it
//! less or not at all.

use crate::fault::Result;
use crate::games::maplestory::equipment::pools;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::tools::upgrades::costs::cubes::Cubing;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::model::{Model, Source};

/// The lower of the legendary IED lines, in percent.
const USUAL_LINE: f64 = 35.0;
/// A player is short of IED if that line gains more percent than this, which is about twice that of a line of attack.
const GAIN_WHEN_SHORT: f64 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IedWorth {
    Full,
    /// What they are worth once another item has rolled one.
    Less,
    Nothing,
}

impl IedWorth {
    /// Those that are worth a set of goals for this cube on this item.
    pub fn offered(
        planner: &Planner,
        Cubing { cube, kind, .. }: Cubing,
    ) -> Result<&'static [Self]> {
        let mut lines = pools::entries(cube.family(), kind, cube.top_tier());
        if !lines.any(|line| line.stat == Stat::Ied) {
            return Ok(&[Self::Full]);
        }
        Ok(
            match planner.gain_of(&usual_line(planner)?) > GAIN_WHEN_SHORT {
                true => &[Self::Full, Self::Less, Self::Nothing],
                false => &[Self::Full, Self::Nothing],
            },
        )
    }
}

/// The character once another item has rolled an IED line.
pub fn with_another_line(planner: &Planner) -> Result<Model> {
    let model = planner.model;
    let values = model.stacked(&model.values, &usual_line(planner)?);
    Ok(model.with(&model.inputs_for(&values)))
}

fn usual_line(planner: &Planner) -> Result<Vec<Source>> {
    planner.sources([Gain::new(Stat::Ied, USUAL_LINE)])
}

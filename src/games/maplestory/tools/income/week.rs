//! Adds up a week's income.

use super::crystals::{self, Crystal};
use super::fields::{BOSS_RUNS, CRYSTAL_PRICES, INCOME, OTHER_INCOME};
use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::clears::outlook::Outlook;
use crate::model::{Inputs, Value};

const MONTHS_A_WEEK: f64 = 12.0 / 52.0;

/// One boss that the player runs.
pub struct Run {
    pub crystal: &'static Crystal,
    pub party_size: f64,
    /// The player's part of the price.
    pub meso: f64,
    /// It is not, if dearer crystals use up the weekly limit.
    pub is_sold: bool,
}

pub struct Week {
    /// The dearest comes first. A boss counts at one difficulty only.
    pub runs: Vec<Run>,
    pub other: f64,
}

impl Week {
    pub fn of(inputs: &Inputs) -> Self {
        let world = World::of(inputs);
        let run = |crystal: &'static Crystal| {
            let party_size = inputs.record(&BOSS_RUNS).number(&crystal.column())?;
            let typed = inputs.record(&CRYSTAL_PRICES).number(&crystal.column());
            let price = typed.or(crystal.listed_price(world))?;
            Some(Run {
                crystal,
                party_size,
                meso: (price / party_size).floor(),
                is_sold: true,
            })
        };
        let dearest = |group: Vec<&'static Crystal>| {
            let runs = group.into_iter().filter_map(run);
            runs.max_by(|first, second| first.meso.total_cmp(&second.meso))
        };
        let mut runs = Vec::from_iter(crystals::by_boss(world).into_iter().filter_map(dearest));
        runs.sort_by(|first, second| second.meso.total_cmp(&first.meso));
        let weekly = runs.iter_mut().filter(|run| !run.crystal.is_monthly);
        for run in weekly.skip(crystals::weekly_limit(world)) {
            run.is_sold = false;
        }
        Self {
            runs,
            other: inputs.record(&INCOME).number(&OTHER_INCOME).unwrap_or(0.0),
        }
    }

    pub fn weekly_runs(&self) -> impl Iterator<Item = &Run> {
        self.runs
            .iter()
            .filter(|run| run.is_sold && !run.crystal.is_monthly)
    }

    pub fn of_weekly_bosses(&self) -> f64 {
        self.weekly_runs().fold(0.0, |sum, run| sum + run.meso)
    }

    /// A week's part of what they pay.
    pub fn of_monthly_bosses(&self) -> f64 {
        let monthly = self.runs.iter().filter(|run| run.crystal.is_monthly);
        MONTHS_A_WEEK * monthly.fold(0.0, |sum, run| sum + run.meso)
    }

    pub fn total(&self) -> f64 {
        self.of_weekly_bosses() + self.of_monthly_bosses() + self.other
    }
}

/// The record of runs that earns the most from the bosses that the player is ready for alone.
pub fn solo_runs(outlook: &Outlook) -> Inputs {
    let mut ready = Inputs::default();
    for crystal in crystals::CRYSTALS.iter() {
        if outlook.is_ready_alone(crystal.boss()) {
            ready.set(&crystal.column(), 1.0);
        }
    }
    let inputs = outlook.model.inputs.clone();
    let week = Week::of(&inputs.with(&BOSS_RUNS, Value::record(ready)));
    let mut sold = Inputs::default();
    for run in week.runs.iter().filter(|run| run.is_sold) {
        sold.set(&run.crystal.column(), run.party_size);
    }
    sold
}

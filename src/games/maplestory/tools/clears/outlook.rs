//! Every boss in order of difficulty for one player, with a verdict on each.

use super::estimate::{ClearEstimate, Reach};
use super::forecast::Forecast;
use super::measurement;
use super::problem::ForecastProblem;
use crate::games::maplestory::ids::CLEAR_TEST;
use crate::games::maplestory::rules::bosses::{BOSSES, Boss};
use crate::games::maplestory::tools::unknown_stats::is_open;
use crate::message::{Message, message};
use crate::model::{FieldId, Model, Resolved, Value, ValueOrigin};
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct BossVerdict {
    pub boss: &'static Boss,
    /// `None` if no damage gets through.
    pub estimate: Option<ClearEstimate>,
}

impl BossVerdict {
    pub fn reach(&self) -> Reach {
        self.estimate
            .as_ref()
            .map_or(Reach::FarOff, ClearEstimate::reach)
    }

    /// The share of the time limit that a clear takes, in percent.
    pub fn share(&self) -> Option<f64> {
        self.estimate.as_ref()?.share()
    }

    /// The time that a clear takes, or else the damage that is lacking.
    pub fn brief(&self) -> Message {
        let none = message!("maplestory-clear-brief-no-damage");
        self.estimate.as_ref().map_or(none, ClearEstimate::brief)
    }

    /// Says that the boss takes more damage than its HP suggests, where that is counted.
    pub fn caveat(&self) -> Option<Message> {
        self.estimate
            .as_ref()
            .filter(|estimate| estimate.difficulty_factor > 1.0)?;
        let boss = self.boss.name_without_difficulty();
        let caveat = message!("maplestory-clear-harder", boss, id = self.boss.id.as_str());
        Some(match self.reach() {
            Reach::Tight => message!("maplestory-clear-tight-because", caveat),
            _ => caveat,
        })
    }

    /// For sorting. A boss with no known timer sorts by its minutes.
    fn difficulty(&self) -> f64 {
        let of_estimate = |own: &ClearEstimate| own.share().unwrap_or(own.minutes);
        self.estimate.as_ref().map_or(f64::INFINITY, of_estimate)
    }
}

#[derive(PartialEq)]
pub struct Outlook {
    /// The player's model, or the example's with a sample test.
    pub model: Rc<Model>,
    /// The easiest comes first.
    pub verdicts: Vec<BossVerdict>,
}

impl Outlook {
    /// There is none while a field that it depends on is empty or a sample, except for the untouched example.
    pub fn new(work: &Resolved) -> Result<Self, ForecastProblem> {
        let model = if uses_sample_test(work) {
            let test = Value::record(measurement::sample_test());
            Rc::new(
                work.model
                    .with(&work.model.inputs.clone().with(&CLEAR_TEST, test)),
            )
        } else {
            work.model.clone()
        };
        let missing = missing_fields(work);
        if !missing.is_empty() {
            let titles = missing.iter().map(|id| model.title(id));
            return Err(ForecastProblem::MissingFields(titles.collect()));
        }
        let forecast = Forecast::new(&model)?;
        let verdict = |boss: &'static Boss| match forecast.estimate(boss) {
            Ok(estimate) => Ok(BossVerdict {
                boss,
                estimate: Some(estimate),
            }),
            Err(ForecastProblem::NoDamage) => Ok(BossVerdict {
                boss,
                estimate: None,
            }),
            Err(problem) => Err(problem),
        };
        let mut verdicts: Vec<BossVerdict> =
            BOSSES.iter().map(verdict).collect::<Result<_, _>>()?;
        verdicts.sort_by(|first, second| first.difficulty().total_cmp(&second.difficulty()));
        Ok(Self { model, verdicts })
    }

    pub fn with_reach(&self, reach: Reach) -> impl DoubleEndedIterator<Item = &BossVerdict> {
        self.verdicts
            .iter()
            .filter(move |verdict| verdict.reach() == reach)
    }

    pub fn of_boss(&self, boss: &Boss) -> Option<&BossVerdict> {
        self.verdicts
            .iter()
            .find(|verdict| verdict.boss.id == boss.id)
    }

    /// The hardest boss that the player has the damage for.
    pub fn hardest(&self) -> Option<&BossVerdict> {
        self.verdicts
            .iter()
            .rfind(|verdict| verdict.reach().is_within())
    }

    /// The boss that the least extra damage brings in reach.
    pub fn next(&self) -> Option<&BossVerdict> {
        let mut beyond = self
            .with_reach(Reach::NotYet)
            .chain(self.with_reach(Reach::FarOff));
        beyond.find(|verdict| verdict.estimate.is_some())
    }
}

/// Whether the character is the example and the player has not begun a test, so that a sample test stands in.
///
/// The sample is not part of the example's inputs, where other tools would take it for the player's test.
pub fn uses_sample_test(work: &Resolved) -> bool {
    work.fitted.is_all_example() && work.model.inputs.record(&CLEAR_TEST).is_empty()
}

/// The fields that the player's own test depends on, and that are empty or still samples.
pub fn missing_fields(work: &Resolved) -> Vec<FieldId> {
    // The model takes the example's numbers as exact until a stat is typed, but a real test does not fit those.
    let is_sample = |id| work.fitted.provenance.of_field(id) == Some(ValueOrigin::Example);
    let fields = Forecast::fields_of(&work.model);
    let missing = fields
        .iter()
        .filter(|id| is_open(&work.model, id) || is_sample(id));
    missing.cloned().collect()
}

pub struct NextBoss {
    pub boss: &'static Boss,
    /// `+12% damage`.
    pub shortfall: Message,
}

/// `None` if there is no outlook yet, or if every boss is in reach.
pub fn next_boss(work: &Resolved) -> Option<NextBoss> {
    let outlook = Outlook::new(work).ok()?;
    outlook.next().map(|next| NextBoss {
        boss: next.boss,
        shortfall: next.brief(),
    })
}

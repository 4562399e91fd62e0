//! The messages between the page and its worker: a search to run, and what it finds, in words ready to display.

use crate::analysis::{Basis, Judgement, Supposition, Winner, gain};
use crate::fault::Result;
use crate::formats::stored::Stored;
use crate::games;
use crate::model::{
    Candidate, Earned, FieldId, Inputs, ItemId, Resolved, Scenario, Slot, StatColumn, Swap, Tool,
};
use crate::search::{Goal, Locks, Obstacle, Task, Tie, discardable, gear_plan};
use crate::text;
use serde::{Deserialize, Serialize};

/// The search that a scenario's open tool runs.
#[derive(Serialize, Deserialize)]
pub struct Job(Stored);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub status: Status,
    /// Best first.
    pub results: Vec<Found>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    Searching {
        partial_builds_tried: f64,
        /// The most, in percent, by which any build can beat the best so far.
        room: Option<f64>,
    },
    Proven {
        safe_to_discard: Vec<ItemId>,
        warnings: Vec<String>,
        /// Plausible values, for what the player has not given, with which another listed build is clearly better.
        upset: Option<Supposition>,
    },
    NoBuild {
        reason: String,
    },
}

/// One result, and the builds that give it, fewest swaps first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// `None` for one that is not finite.
    pub value: Option<f64>,
    pub gain: Option<f64>,
    pub builds: Vec<FoundBuild>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundBuild {
    pub picks: Vec<Pick>,
    pub bonuses: Vec<String>,
    pub totals: Vec<String>,
    /// The player's totals with it.
    pub inputs: Inputs,
    pub taking: Taking,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    pub slot: String,
    pub label: String,
    /// `None` where the slot keeps what it holds.
    pub replaces: Option<String>,
}

/// How the player makes a build their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Taking {
    Wear(Vec<ItemId>),
    Swap(Swap),
}

impl FoundBuild {
    pub fn swaps(&self) -> usize {
        self.picks
            .iter()
            .filter(|pick| pick.replaces.is_some())
            .count()
    }
}

impl Report {
    pub fn no_build(reason: String) -> Self {
        Self {
            status: Status::NoBuild { reason },
            results: Vec::new(),
        }
    }
}

impl Job {
    pub fn new(scenario: &Scenario) -> Self {
        Self(Stored::new(scenario))
    }

    /// Now and then `on_progress` is offered a way to make a report of the best so far.
    pub fn run(self, on_progress: &mut dyn FnMut(&dyn Fn() -> Report)) -> Report {
        let scenario = self.0.into_scenario(games::find);
        let report = scenario.and_then(|scenario| search(&scenario, on_progress));
        report.unwrap_or_else(|fault| Report::no_build(fault.to_string()))
    }
}

fn search(scenario: &Scenario, on_progress: &mut dyn FnMut(&dyn Fn() -> Report)) -> Result<Report> {
    let work = Resolved::new(scenario.document.clone())?;
    let question = &work.fitted.question;
    let tool = &scenario.tool().id;
    let is_gear = *tool == Tool::GEAR;
    let plan = match is_gear {
        true => gear_plan(&work, Locks::Obeyed)?,
        false => work.game().adviser.plan(tool, &work.model)?,
    };
    let task = Task::new(&work, plan, &question.limits)?;
    let writer = Writer {
        work: &work,
        task: &task,
        is_gear,
    };
    let ties = task.solve(Goal::Results(question.top), &mut |progress| {
        on_progress(&|| Report {
            status: Status::Searching {
                partial_builds_tried: progress.nodes as f64,
                room: progress
                    .best
                    .first()
                    .and_then(|best| gain(best.value, progress.ceiling)),
            },
            results: writer.results(progress.best),
        });
    });
    if ties.is_empty() {
        return Ok(Report::no_build(Obstacle::of(&task).to_string()));
    }
    let warnings = work.table_warnings(&work.fitted.inventory);
    let status = Status::Proven {
        safe_to_discard: if is_gear {
            discardable(&work)?
        } else {
            Vec::new()
        },
        warnings: warnings.iter().map(ToString::to_string).collect(),
        upset: upset(&Basis::new(&work, tool), &task, &ties),
    };
    Ok(Report {
        status,
        results: writer.results(&ties),
    })
}

fn upset(basis: &Basis, task: &Task, ties: &[Tie]) -> Option<Supposition> {
    /// The best builds are always close. One that is less than this many percent better is no other answer.
    const CLEARLY_BETTER: f64 = 0.5;
    let model = task.model;
    let builds = ties.iter().filter_map(|tie| tie.builds.first());
    let changes: Vec<_> = builds
        .map(|build| model.sources_to(&task.values(&task.picks(build))))
        .collect();
    let (best, rivals) = changes.split_first()?;
    let judge = |values: &[f64]| {
        let result = |change| model.smooth(task.output, &model.stacked(values, change));
        let own = result(best);
        let mut gains = rivals.iter().filter_map(|rival| gain(own, result(rival)));
        let is_beaten = gains.any(|gain| gain > CLEARLY_BETTER);
        Judgement {
            winner: if is_beaten { Winner::B } else { Winner::A },
            figures: Vec::new(),
        }
    };
    basis
        .tested(model, &judge)
        .upset
        .map(|upset| upset.supposition)
}

struct Writer<'a> {
    work: &'a Resolved,
    task: &'a Task<'a>,
    is_gear: bool,
}

const EMPTY_SLOT: &str = "Empty";

impl Writer<'_> {
    fn results(&self, ties: &[Tie]) -> Vec<Found> {
        let model = self.task.model;
        let present = model.smooth(self.task.output, &model.values);
        let result = |tie: &Tie| {
            let mut builds: Vec<FoundBuild> = tie
                .builds
                .iter()
                .map(|build| self.build(&self.task.picks(build)))
                .collect();
            builds.sort_by_key(FoundBuild::swaps);
            Found {
                value: Some(tie.value).filter(|value| value.is_finite()),
                gain: gain(present, tie.value),
                builds,
            }
        };
        ties.iter().map(result).collect()
    }

    fn phrase(&self, id: &FieldId, amount: f64) -> String {
        self.task.model.phrase(id, &text::rounded(amount, 2))
    }

    fn short_label(&self, candidate: &Candidate) -> String {
        if self.is_gear {
            format!("Row {}", candidate.id + 1)
        } else {
            candidate.label.clone()
        }
    }

    fn label(&self, candidate: &Candidate) -> String {
        if !self.is_gear {
            return candidate.label.clone();
        }
        let inventory = &self.work.fitted.inventory;
        let item = &inventory.items[candidate.id];
        let stat = |column: &StatColumn| {
            column
                .part
                .header(&self.phrase(&column.field, item.stat(column)))
        };
        let given = inventory
            .columns
            .iter()
            .filter(|column| item.stat(column) != 0.0);
        let stats = given.map(stat).collect::<Vec<_>>().join(", ");
        let mut parts = vec![
            self.short_label(candidate),
            item.name.clone(),
            item.set.to_string(),
            stats,
        ];
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }

    fn pick(&self, slot: &Slot, picked: Option<&Candidate>) -> Pick {
        let held = slot.held.as_ref();
        let is_swap = held.map(|held| held.id) != picked.map(|picked| picked.id);
        Pick {
            slot: slot.name.clone(),
            label: picked.map_or(EMPTY_SLOT.into(), |picked| self.label(picked)),
            replaces: is_swap
                .then(|| held.map_or(EMPTY_SLOT.into(), |held| self.short_label(held))),
        }
    }

    fn build(&self, picks: &[Option<&Candidate>]) -> FoundBuild {
        let Task {
            model,
            plan,
            fields,
            ..
        } = self.task;
        let values = self.task.values(picks);
        let bonus = |Earned { set, tier }| {
            format!(
                "{} ×{}: {}",
                set.name,
                tier.count,
                self.phrase(&tier.field, tier.amount)
            )
        };
        let mut totals: Vec<String> = fields
            .iter()
            .map(|&field| self.phrase(&model.field(field).id, values[field]))
            .collect();
        if let Some(budget) = &plan.budget {
            let spent: f64 = picks.iter().flatten().map(|pick| pick.cost).sum();
            totals.push(format!(
                "{} of {} {}",
                text::number(spent),
                text::number(budget.most),
                budget.unit
            ));
        }
        let item_id = |pick: &&Candidate| self.work.fitted.inventory.items[pick.id].id;
        FoundBuild {
            picks: plan
                .slots
                .iter()
                .zip(picks)
                .map(|(slot, &picked)| self.pick(slot, picked))
                .collect(),
            bonuses: plan.earned(picks).into_iter().map(bonus).collect(),
            totals,
            inputs: model.inputs_for(&values),
            taking: match self.is_gear {
                true => Taking::Wear(picks.iter().flatten().map(item_id).collect()),
                false => Taking::Swap(self.task.swap(picks)),
            },
        }
    }
}

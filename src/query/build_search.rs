//! Runs a search for the best builds, and reports on it.

use super::build_details::BuildDescriber;
use super::report::{RankedResult, SearchReport, SearchStatus};
use super::{Progress, Query};
use crate::analysis::{AnswerSummary, Assumptions, Estimate, SupposedValues, Winner, gain};
use crate::fault::Result;
use crate::message::ToMessage;
use crate::model::{FieldId, OutputId, Resolved, SearchPlan, ToolId};
use crate::search::{Goal, Locks, Obstacle, Task, Tie, discardable, gear_plan};
use serde::{Deserialize, Serialize};

/// While something is unknown, the best build is tried against this many results, even if fewer are listed.
const LEAST_RIVALS: usize = 10;

/// The best builds of the player's inventory.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GearSearch;

impl Query for GearSearch {
    type Answer = SearchReport;

    fn answer(
        &self,
        work: &Resolved,
        progress: &mut dyn Progress<SearchReport>,
    ) -> Result<SearchReport> {
        search_builds(
            work,
            gear_plan(work, Locks::Obeyed)?,
            &ToolId::GEAR,
            progress,
        )
    }
}

/// `tool` is the one that shows the report, and so decides which assumptions it is tested against.
pub fn search_builds(
    work: &Resolved,
    plan: SearchPlan,
    tool: &ToolId,
    progress: &mut dyn Progress<SearchReport>,
) -> Result<SearchReport> {
    let is_gear = *tool == ToolId::GEAR;
    let task = Task::new(work, plan, &work.limits())?;
    let describer = BuildDescriber::new(work, &task, is_gear);
    let assumptions = Assumptions::new(work, tool);
    let rests_on_unknowns = assumptions.rests_on_unknowns(&work.model);
    let listed = work.fitted.question.top;
    let sought = if rests_on_unknowns {
        listed.max(LEAST_RIVALS)
    } else {
        listed
    };
    let values_need = values_need(&task);
    let report = |status, ties: &[Tie]| SearchReport {
        status,
        output: task.output.label.clone(),
        results: describer.results(&ties[..listed.min(ties.len())]),
        current: Some(describer.current()),
        values_need: values_need.clone(),
    };
    let ties = task.solve(Goal::Results(sought), &mut |state| {
        if progress.is_due() {
            let status = SearchStatus::Searching {
                partial_builds_tried: state.effort.nodes as f64,
                gap: state
                    .best
                    .first()
                    .and_then(|best| gain(best.value, state.upper_bound)),
            };
            progress.report(report(status, state.best));
        }
    });
    let Some(best) = ties.first() else {
        let reason = Obstacle::of(&task).to_message();
        return Ok(report(SearchStatus::NoBuild { reason }, &[]));
    };
    let warnings = work.table_warnings(&work.fitted.inventory);
    let has_empty_fields = assumptions.empty_fields().next().is_some();
    let has_gear_advice = is_gear && !assumptions.lacks_required_input() && !has_empty_fields;
    let status = SearchStatus::Proven {
        best_gain: gain_range(&task, &describer.results(&ties[..1])[0]),
        safe_to_discard: (has_gear_advice && !rests_on_unknowns)
            .then(|| discardable(work))
            .transpose()?,
        warnings: warnings.iter().map(ToMessage::to_message).collect(),
        counterexample: counterexample(&assumptions, &task, &ties),
        to_farm: if has_gear_advice {
            describer.to_farm(best)
        } else {
            Vec::new()
        },
    };
    Ok(report(status, &ties))
}

/// The empty field that moves the searched output most.
fn values_need(task: &Task) -> Option<FieldId> {
    match Estimate::of_outputs(task.model, &[OutputId::new(&task.output.id)]).pop()? {
        Estimate::Exact => None,
        Estimate::Range { field, .. } | Estimate::Needs(field) => Some(field),
    }
}

fn gain_range(task: &Task, result: &RankedResult) -> Option<[f64; 2]> {
    let change = &result.builds.first()?.change;
    match Estimate::of_gains(task.model, &OutputId::new(&task.output.id), &[change])
        .ok()?
        .pop()?
    {
        Estimate::Exact => result.gain.map(|gain| [gain; 2]),
        Estimate::Range { range, .. } => Some([range.low, range.high]),
        Estimate::Needs(_) => None,
    }
}

/// Plausible values, for what the player has not given, with which another of the best builds is clearly better.
fn counterexample(assumptions: &Assumptions, task: &Task, ties: &[Tie]) -> Option<SupposedValues> {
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
        AnswerSummary {
            winner: if is_beaten { Winner::B } else { Winner::A },
            figures: Vec::new(),
        }
    };
    assumptions
        .tested(model, &judge)
        .counterexample
        .map(|counterexample| counterexample.supposition)
}

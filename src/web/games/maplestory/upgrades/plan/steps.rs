//! A plan's steps, grouped by item, in a list for each time to do them.

use super::step_row::{StepList, StepRow};
use super::summary::PlanSummary;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::plan::{PlanGroup, PlanStep, Timing};
use crate::message::{Message, message};
use crate::web::design::{gain, note, warning};
use yew::prelude::*;

pub fn view(list: &StepList, plan: &PlanSummary) -> Html {
    let section = |groups: &[PlanGroup]| {
        let timing = groups[0].timing;
        let title = match timing {
            Timing::Now => message!("maplestory-plan-do-now"),
            Timing::AfterQuests => message!("maplestory-plan-after-quests"),
            Timing::InEvent => message!("maplestory-plan-wait"),
        };
        html! {
            <div class="plan-section" key={timing as usize}>
                <h3>{ &title }</h3>
                if timing == Timing::InEvent {
                    { note(message!("maplestory-plan-waiting-saves", saving = plan.meso_and_weeks(plan.report.saving()))) }
                }
                <ol class="plan-groups" aria-label={title}>{ for groups.iter().map(|own| group(list, plan, own)) }</ol>
            </div>
        }
    };
    let sections = plan
        .report
        .groups
        .chunk_by(|first, second| first.timing == second.timing);
    html! {
        <div class="stack">
            <>{ for plan.report.warnings.first().map(warning) }</>
            <>{ for sections.map(section) }</>
        </div>
    }
}

fn group(list: &StepList, plan: &PlanSummary, group: &PlanGroup) -> Html {
    html! {
        <li>
            <h4>{ &group.name }</h4>
            <ol class="plan-steps">
                { for group.steps.iter().map(|step| list.row(row(plan, step), || note(Message::sentences(&step.advice)))) }
            </ol>
        </li>
    }
}

fn row<'a>(plan: &PlanSummary, step: &'a PlanStep) -> StepRow<'a> {
    let [usual, during_events] = [step.mean_cost, step.event_cost].map(meso);
    let is_cheaper = during_events.to_string() != usual.to_string();
    StepRow {
        purchase: &step.purchase,
        title: &step.instruction,
        remarks: Message::dots([
            Some(step.remarks.clone()),
            is_cheaper.then(|| message!("maplestory-plan-event-cost", cost = during_events)),
        ]),
        gain: plan
            .is_exact()
            .then(|| gain(Message::gain(Some(step.gain)), Some(step.gain))),
        cost: step.mean_cost,
    }
}

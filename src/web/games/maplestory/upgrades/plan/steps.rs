//! A plan's steps, grouped by item, in a list for now and a list for the next event.

use super::step_row::{StepList, StepRow};
use super::summary::PlanSummary;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::plan::{PlanGroup, PlanStep};
use crate::message::{Message, message};
use crate::web::design::{gain, note, warning};
use yew::prelude::*;

pub fn view(list: &StepList, plan: &PlanSummary) -> Html {
    let (waiting, now): (Vec<&PlanGroup>, Vec<&PlanGroup>) = plan
        .report
        .groups
        .iter()
        .partition(|group| group.waits_for_event);
    let groups = |label: Message, groups: &[&PlanGroup]| {
        html! { <ol class="plan-groups" aria-label={label}>{ for groups.iter().map(|own| group(list, plan, own)) }</ol> }
    };
    html! {
        <>
            if !now.is_empty() {
                <h3 class="plan-timing">{ message!("maplestory-plan-do-now") }</h3>
                { groups(message!("maplestory-plan-do-now"), &now) }
            }
            if !waiting.is_empty() {
                <h3 class="plan-timing">{ message!("maplestory-plan-wait") }</h3>
                { note(message!("maplestory-plan-waiting-saves", saving = plan.meso_and_weeks(plan.report.saving()))) }
                { groups(message!("maplestory-plan-wait"), &waiting) }
            }
            if let Some(caveat) = plan.report.warnings.first() {
                { warning(caveat) }
            }
        </>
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

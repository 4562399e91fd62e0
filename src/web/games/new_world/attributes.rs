//! The best split of attribute points, and the next bonus steps.

use super::conditions::other_conditions;
use crate::analysis::Estimate;
use crate::games::new_world::ids::{
    ATTRIBUTE_BONUSES, ATTRIBUTE_POINTS, SECOND_SHARE_PCT, SECOND_WEAPON,
};
use crate::games::new_world::page::descriptions;
use crate::games::new_world::rules::buffs::enabled_steps;
use crate::games::new_world::tables::attributes::{Attribute, AttributeStep};
use crate::games::new_world::tools::attribute_split::{AttributeSearch, budget_note};
use crate::games::new_world::tools::next_steps::{NextStep, StepGain, next_steps};
use crate::message::{Message, ToMessage};
use crate::model::Model;
use crate::session::{Action, Edit};
use crate::text::number;
use crate::web::context::{ScreenProps, WorkProps, use_answer_context};
use crate::web::design::{Button, Table, cells, headings, note, warning};
use crate::web::forms::labelled_field;
use crate::web::tools::{IfAnswerable, SearchResults, TopMenu, use_search};
use crate::wording::estimates::estimated_gain;
use strum::IntoEnumIterator;
use yew::prelude::*;

const STEP_HEADINGS: [&str; 5] = [
    "Next step",
    "Points short",
    "With new points",
    "By moving points",
    "",
];

#[component]
pub fn Attributes(ScreenProps { screen }: &ScreenProps) -> Html {
    let is_lacking = use_answer_context().assumptions.lacks_required_input();
    let model = &screen.work.model;
    html! {
        <>
            <div class="row">
                for id in [ATTRIBUTE_POINTS, SECOND_WEAPON, SECOND_SHARE_PCT] {
                    { labelled_field(screen, &id) }
                }
                <TopMenu work={&screen.work} />
            </div>
            if !is_lacking {
                { note(budget_note(model)) }
            }
            <div class="fields">{ for Attribute::iter().map(|attribute| labelled_field(screen, &attribute.minimum_field())) }</div>
            { note("Your constitution stays as it is, unless you give a lower least.") }
            if !model.inputs.is_on(&ATTRIBUTE_BONUSES) {
                { warning("Attribute bonuses are switched off under Character, so this split ignores their steps.") }
            }
            <IfAnswerable><BestSplit work={&screen.work} /></IfAnswerable>
            { other_conditions(screen, "Conditions of steps that you have not reached", enabled_steps(&model.inputs).iter().flat_map(AttributeStep::bonuses)) }
        </>
    }
}

#[component]
fn BestSplit(WorkProps { work }: &WorkProps) -> Html {
    let search = use_search(&work.document, AttributeSearch);
    let next = use_memo(work.clone(), |work| next_steps(&work.model));
    html! {
        <>
            <SearchResults {search} verb="Use these attributes" />
            if !next.is_empty() {
                <h3>{ "The next bonus steps" }</h3>
                <Table label="The next bonus steps" class="wrapping" headings={headings(STEP_HEADINGS)}>
                    { for next.iter().map(|next| step_row(&work.model, next)) }
                </Table>
            }
        </>
    }
}

fn step_row(model: &Model, next: &NextStep) -> Html {
    let gain = |gain: &StepGain| estimated_gain(model, &gain.estimate, gain.typical).to_string();
    let step = next.step;
    let heading = format!(
        "{} {}: {}",
        step.attribute.to_message(),
        step.points,
        descriptions::attribute_step(step)
    );
    let moved = match &next.transfer {
        Some(transfer) if matches!(transfer.gain.estimate, Estimate::Needs(_)) => {
            gain(&transfer.gain)
        }
        Some(transfer) => format!(
            "{} from {}",
            gain(&transfer.gain),
            transfer.from.to_message().inline()
        ),
        None => Message::none().to_string(),
    };
    html! {
        <tr>
            { cells(heading, [number(next.points_short), gain(&next.gain), moved]) }
            <td class="row-actions">
                if let Some(transfer) = &next.transfer {
                    <Button text="Move" class="link" action={Action::from(Edit::Enter(transfer.patch.clone()))} />
                }
            </td>
        </tr>
    }
}

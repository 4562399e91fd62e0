//! The best split of attribute points, and the next bonus steps.

use super::cards::{MORE_STATS, conditions_card};
use crate::analysis::Estimate;
use crate::games::new_world::ids::*;
use crate::games::new_world::page::descriptions;
use crate::games::new_world::rules::buffs::enabled_steps;
use crate::games::new_world::tables::attributes::{Attribute, AttributeStep};
use crate::games::new_world::tools::attribute_split::{AttributeSearch, budget_note};
use crate::games::new_world::tools::next_steps::{NextStep, StepGain, next_steps};
use crate::message::{Message, message};
use crate::model::{FieldId, Model};
use crate::session::{Action, Edit};
use crate::web::context::{ScreenProps, WorkProps, use_answer_context};
use crate::web::design::{Button, Card, Fold, Table, gain, headings, icons, note, warning};
use crate::web::forms::labelled_field;
use crate::web::games::shared::{AnswerLayout, Columns, boxes};
use crate::web::tools::{SearchResults, TopMenu, Verdict, use_search};
use crate::wording::estimates::estimated_gain;
use strum::IntoEnumIterator;
use yew::prelude::*;

const POINTS_SHORT: Message = message!("new_world-steps-column-short");
const WITH_NEW_POINTS: Message = message!("new_world-steps-column-new");
const BY_MOVING: Message = message!("new_world-steps-column-moved");

#[component]
pub fn Attributes(ScreenProps { screen }: &ScreenProps) -> Html {
    let is_lacking = use_answer_context().assumptions.lacks_required_input();
    let work = &screen.work;
    let model = &work.model;
    let answer = match is_lacking {
        true => html! { <Card><Verdict headline="" /></Card> },
        false => html! { <BestSplit {work} /> },
    };
    let points: Vec<FieldId> = Attribute::iter()
        .map(Attribute::field)
        .chain([ATTRIBUTE_POINTS])
        .collect();
    let minimums: Vec<FieldId> = Attribute::iter().map(Attribute::minimum_field).collect();
    let weapon = vec![WEAPON, ABILITY];
    let steps = enabled_steps(&model.inputs);
    // Options that are set shape the answer, so they are not folded away.
    let had_options = use_state(|| {
        minimums
            .iter()
            .chain([&SECOND_WEAPON])
            .any(|id| model.inputs.get(id).is_some())
    });
    let options = html! {
        <>
            { boxes(screen, Columns::Three, &minimums) }
            { note(message!("new_world-split-constitution")) }
            { boxes(screen, Columns::Two, &[SECOND_WEAPON, SECOND_SHARE_PCT]) }
            <TopMenu {work} />
        </>
    };
    let inputs = html! {
        <>
            <Card title={message!("new_world-split-yours")} icon={icons::LuBicepsFlexed}>
                { boxes(screen, Columns::Two, &weapon) }
                { boxes(screen, Columns::Three, &points) }
                { note(if is_lacking { message!("new_world-attributes-hint") } else { budget_note(model) }) }
                <div class="lines">{ labelled_field(screen, &ATTRIBUTE_BONUSES) }</div>
                if !model.inputs.is_on(&ATTRIBUTE_BONUSES) {
                    { warning(message!("new_world-split-bonuses-off")) }
                }
                if *had_options {
                    { options }
                } else {
                    <Fold title={message!("new_world-split-options")}>{ options }</Fold>
                }
            </Card>
            { conditions_card(screen, message!("new_world-split-other-conditions"), steps.iter().flat_map(AttributeStep::bonuses)) }
        </>
    };
    let boxed_fields = [weapon, points].concat();
    let methods = vec![message!("new_world-split-how")];
    html! {
        <AnswerLayout screen={screen.clone()} {answer} {inputs} {methods} {boxed_fields} more={MORE_STATS}>
            if !is_lacking {
                <NextSteps {work} />
            }
        </AnswerLayout>
    }
}

#[component]
fn BestSplit(WorkProps { work }: &WorkProps) -> Html {
    let search = use_search(&work.document, AttributeSearch);
    html! { <SearchResults {search} verb={message!("new_world-split-use")} /> }
}

#[component]
fn NextSteps(WorkProps { work }: &WorkProps) -> Html {
    const TITLE: Message = message!("new_world-steps");
    let next = use_memo(work.clone(), |work| next_steps(&work.model));
    let columns = [
        message!("new_world-steps-column-step"),
        POINTS_SHORT,
        WITH_NEW_POINTS,
        BY_MOVING,
        Message::default(),
    ];
    html! {
        if !next.is_empty() {
            <Card title={TITLE} icon={icons::LuMilestone}>
                <Table label={TITLE} class="stacked breakpoints" headings={headings(columns)}>
                    { for next.iter().map(|next| step_row(&work.model, next)) }
                </Table>
            </Card>
        }
    }
}

fn step_row(model: &Model, next: &NextStep) -> Html {
    let text = |gain: &StepGain| estimated_gain(model, &gain.estimate, gain.typical);
    let step = message!(
        "new_world-steps-name",
        attribute = next.step.attribute,
        points = next.step.points
    );
    let moved = match &next.transfer {
        Some(transfer) if matches!(transfer.gain.estimate, Estimate::Needs(_)) => {
            text(&transfer.gain)
        }
        Some(transfer) => message!(
            "new_world-steps-moved",
            gain = text(&transfer.gain),
            attribute = transfer.from
        ),
        None => Message::none(),
    };
    html! {
        <tr>
            <th>{ &step }<small>{ descriptions::attribute_step(next.step) }</small></th>
            <td data-label={POINTS_SHORT}>{ Message::result(next.points_short) }</td>
            <td data-label={WITH_NEW_POINTS}>{ gain(text(&next.gain), next.gain.typical) }</td>
            <td data-label={BY_MOVING}>{ moved }</td>
            <td>
                if let Some(transfer) = &next.transfer {
                    <Button text={message!("new_world-steps-move")} label={message!("new_world-steps-move-named", step)}
                        action={Action::from(Edit::Enter(transfer.patch.clone()))} />
                }
            </td>
        </tr>
    }
}

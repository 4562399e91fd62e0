//! The verdict on each monster in the player's list.

use crate::analysis::Estimate;
use crate::games::deepest_world::Tool;
use crate::games::deepest_world::assessment::Decision;
use crate::games::deepest_world::ids::*;
use crate::games::deepest_world::matchups::{self, Matchup, approximate};
use crate::message::{Message, message};
use crate::model::{GameTool, Model, OutputId};
use crate::session::{Action, Edit};
use crate::web::design::{Button, Card, Invitation, Table, badge, headings, icons};
use crate::wording::estimates::{estimated_gain, estimated_result};
use yew::prelude::*;

const VERDICT: Message = message!("deepest_world-column-verdict");
const MARGIN: Message = message!("deepest_world-column-margin");
const OUTPUTS: [OutputId; 3] = [MONSTER_SCORE, ROUNDS_TO_KILL, ROUNDS_TO_DIE];

pub fn invitation() -> Html {
    html! {
        <Invitation icon={icons::LuListChecks} title={message!("deepest_world-listed-invitation")}
            text={message!("deepest_world-listed-invitation-text")}>
            <Button text={message!("deepest_world-listed-open")} action={Action::OpenTool(Tool::Lists.id())} />
        </Invitation>
    }
}

pub fn monster_table(listed: &[Matchup]) -> Html {
    const TITLE: Message = message!("deepest_world-listed-title");
    let columns = [message!("deepest_world-column-monster"), VERDICT, MARGIN]
        .into_iter()
        .chain(OUTPUTS.map(|id| output_label(&id)))
        .chain([Message::default()]);
    let safe_count = matchups::safe_count(listed);
    html! {
        <Card title={TITLE} icon={icons::LuListChecks}>
            if !safe_count.is_empty() {
                <p>{ safe_count }</p>
            }
            <Table label={TITLE} class="stacked monster-table" headings={headings(columns)}>
                { for listed.iter().map(row) }
            </Table>
        </Card>
    }
}

pub fn output_label(id: &OutputId) -> Message {
    Message::keyed("deepest_world-output", id.as_str())
}

/// Each output's value or range, and a dash for one that needs an empty field.
pub fn figures<const COUNT: usize>(model: &Model, outputs: &[OutputId; COUNT]) -> [Message; COUNT] {
    let estimates = Estimate::of_outputs(model, outputs);
    std::array::from_fn(|index| match &estimates[index] {
        Estimate::Needs(_) => Message::none(),
        estimate => estimated_result(model, estimate, approximate(model.shown(&outputs[index]))),
    })
}

fn row(matchup: &Matchup) -> Html {
    let (model, assessment) = (&matchup.model, matchup.assessment());
    let verdict = match (assessment.decision, &assessment.ask) {
        (Some(Decision::Fight), _) => badge("good", message!("deepest_world-fight")),
        (Some(Decision::Avoid), _) => badge("bad", message!("deepest_world-avoid")),
        (None, Some(id)) => badge("", message!("deepest_world-needs", name = model.title(id))),
        (None, None) => badge("", message!("deepest_world-undecided")),
    };
    let margin = match &assessment.margin {
        Estimate::Needs(_) => Message::none(),
        estimate => estimated_gain(model, estimate, assessment.margin_pct),
    };
    html! {
        <tr>
            <th>{ &matchup.name }<small>{ &matchup.details }</small></th>
            <td data-label={VERDICT}>{ verdict }</td>
            <td data-label={MARGIN}>{ margin }</td>
            for (id, figure) in OUTPUTS.iter().zip(figures(model, &OUTPUTS)) {
                <td data-label={output_label(id)}>{ figure }</td>
            }
            <td>
                <Button text={message!("deepest_world-pick")} label={message!("deepest_world-pick-named", name = matchup.name)}
                    disabled={matchup.is_selected} action={Action::from(Edit::Enter(matchup.select.clone()))} />
            </td>
        </tr>
    }
}

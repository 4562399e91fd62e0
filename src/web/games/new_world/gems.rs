//! Each gem against the player's target.

use crate::games::new_world::ids::GEM_RANK;
use crate::games::new_world::tools::gem_table::{GemCell, GemQuery, GemRow, GemTable};
use crate::message::message;
use crate::session::{Action, Edit};
use crate::text::gain;
use crate::web::context::{AnswerContext, ScreenProps, use_answer_context};
use crate::web::design::{Button, Table, headings};
use crate::web::forms::labelled_field;
use crate::web::tools::{Verdict, use_query_if};
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

const NO_FAMILY: &str = "You have chosen no boss or family, so that supposes a target with no weakness. \
    The table has the best for each family.";

#[component]
pub fn Gems(ScreenProps { screen }: &ScreenProps) -> Html {
    let AnswerContext { assumptions, model } = use_answer_context();
    let is_lacking = assumptions.lacks_required_input();
    let gems = use_query_if(!is_lacking, &screen.work.document, GemQuery);
    if is_lacking {
        return html! { <Verdict headline="" /> };
    }
    let headline = gems.headline(|table| table.headline().to_string());
    let detail = gems.latest().map(|table| match table.lacks_family {
        true => format!("{NO_FAMILY} {}", table.caption()),
        false => table.caption().to_string(),
    });
    let supposed = gems
        .current()
        .and_then(|table| table.counterexample.as_ref());
    let counterexample = supposed.map(|supposed| {
        OpenQuestion::new(&model, supposed, |condition| {
            message!("new_world-gems-depends", condition)
        })
    });
    let settled = gems
        .current()
        .filter(|table| table.counterexample.is_none());
    let take_best = settled.and_then(|table| socket_action(table.best()));
    let verdict = html! { <Verdict {headline} detail={detail.unwrap_or_default()} preface="" {counterexample} /> };
    let button = html! { <Button text="Use the best" class="primary" disabled={take_best.is_none()} action={take_best} /> };
    html! {
        <>
            { gems.holding(verdict) }
            <div class="row">
                { gems.holding(button) }
                if gems.latest().is_some_and(|table| !table.is_rank_in_form) {
                    { labelled_field(screen, &GEM_RANK) }
                }
            </div>
            { gems.view(gem_table) }
        </>
    }
}

fn socket_action(row: &GemRow) -> Option<Action> {
    row.patch.clone().map(|patch| Edit::Enter(patch).into())
}

fn cell(cell: &GemCell) -> Html {
    match cell.is_best {
        true => html! { <td><mark>{ format!("★\u{A0}{}", gain(cell.gain)) }</mark></td> },
        false => html! { <td>{ gain(cell.gain) }</td> },
    }
}

fn gem_table(table: &GemTable) -> Html {
    let targets = table.targets.iter().map(AttrValue::from).collect();
    let headings = [headings(["Gem"]), targets, headings([""])].concat();
    html! {
        <Table label="Gain by gem and target" {headings}>
            for row in &table.rows {
                <tr>
                    <th>{ &row.label }</th>
                    { for row.cells.iter().map(cell) }
                    <td class="row-actions">
                        <Button text="Use" class="link" label={format!("Use {}", row.label)} action={socket_action(row)}
                            disabled={row.patch.is_none()} />
                    </td>
                </tr>
            }
        </Table>
    }
}

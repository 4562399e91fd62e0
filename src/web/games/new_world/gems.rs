//! The best gem against the player's target, and against each family of creatures.

use super::cards::{MORE_STATS, target_card, target_fields};
use crate::games::new_world::ids::*;
use crate::games::new_world::tools::gem_table::{GemQuery, GemRow, GemTable};
use crate::message::{Message, message};
use crate::session::{Action, Edit};
use crate::web::context::{AnswerContext, ScreenProps, use_answer_context};
use crate::web::design::{Button, Card, Table, badge, headings, icons, warning};
use crate::web::games::shared::{AnswerLayout, Bar, Columns, Tone, boxes, titled_bars};
use crate::web::tools::{Verdict, use_query_if};
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

#[component]
pub fn Gems(ScreenProps { screen }: &ScreenProps) -> Html {
    let AnswerContext { assumptions, model } = use_answer_context();
    let is_lacking = assumptions.lacks_required_input();
    let gems = use_query_if(!is_lacking, &screen.work.document, GemQuery);
    let headline = gems.headline(|table| table.headline().to_string());
    let supposed = gems
        .current()
        .and_then(|table| table.counterexample.as_ref());
    let counterexample = supposed.map(|supposed| {
        OpenQuestion::new(&model, supposed, |condition| {
            message!("new_world-gems-depends", condition)
        })
    });
    let answer = html! {
        <Card>
            { gems.holding(html! { <Verdict {headline} preface="" {counterexample} /> }) }
            if !is_lacking {
                { gems.view(ranking) }
            }
        </Card>
    };
    let weapon = vec![WEAPON, ABILITY, GEM, GEM_RANK];
    let inputs = html! {
        <>
            { target_card(screen) }
            <Card title={message!("new_world-card-attack")} icon={icons::LuSword}>
                { boxes(screen, Columns::Two, &weapon) }
            </Card>
        </>
    };
    let boxed_fields = [weapon, target_fields(screen)].concat();
    let methods = vec![message!("new_world-gems-how")];
    html! {
        <AnswerLayout screen={screen.clone()} {answer} {inputs} {methods} {boxed_fields} more={MORE_STATS}>
            if !is_lacking {
                { gems.view(by_family) }
            }
        </AnswerLayout>
    }
}

fn ranking(table: &GemTable) -> Html {
    let bar = |row: &GemRow| {
        let gain = row.cells[0].gain;
        let is_proven_best = row == table.best() && table.counterexample.is_none();
        let action = match &row.patch {
            None => badge("", message!("new_world-gems-in-use")),
            Some(patch) => html! {
                <Button text={message!("new_world-gems-use")} label={message!("new_world-gems-use-named", gem = row.label)}
                    class={is_proven_best.then_some("primary")} action={Action::from(Edit::Enter(patch.clone()))} />
            },
        };
        Bar {
            label: row.label.clone(),
            value: Message::gain(gain),
            size: gain.unwrap_or_default(),
            tone: Tone::of_gain(gain.unwrap_or_default()),
            action,
            ..Bar::default()
        }
    };
    html! {
        <>
            if table.lacks_family {
                { warning(message!("new_world-gems-no-family")) }
            }
            { titled_bars(&table.caption(), None, table.ranking().into_iter().map(bar).collect()) }
        </>
    }
}

/// A row for each family. The first target is the player's own, and the first gem is the empty socket.
fn by_family(table: &GemTable) -> Html {
    const TITLE: Message = message!("new_world-gems-by-family");
    const BEST: Message = message!("new_world-gems-column-best");
    let gems = &table.rows[1..];
    let columns = [message!("new_world-field-target_family"), BEST];
    let columns = columns.iter().chain(gems.iter().map(|gem| &gem.label));
    let row = |(target, family): (usize, &Message)| {
        let best = table.rows.iter().filter(|gem| gem.cells[target].is_best);
        html! {
            <tr>
                <th>{ family }</th>
                <td data-label={BEST}><b>{ Message::or(best.map(|gem| &gem.label)) }</b></td>
                for gem in gems {
                    <td data-label={&gem.label} class={classes!(gem.cells[target].is_best.then_some("gain up"))}>
                        { Message::gain(gem.cells[target].gain) }
                    </td>
                }
            </tr>
        }
    };
    html! {
        if table.targets.len() > 1 {
            <Card title={TITLE} icon={icons::LuGem}>
                <Table label={TITLE} class="stacked gem-table" headings={headings(columns)}>
                    { for table.targets.iter().enumerate().skip(1).map(row) }
                </Table>
            </Card>
        }
    }
}

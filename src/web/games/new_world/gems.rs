//! Each gem against the player's target.

use crate::games::new_world::ids::GEM_RANK;
use crate::games::new_world::{Ask, GemCell, GemRow, GemTable};
use crate::session::{Action, Edit};
use crate::text::rounded;
use crate::web::context::ScreenProps;
use crate::web::forms::{Button, Table, headings, labelled_field};
use crate::web::tools::Verdict;
use crate::web::tools::analysis::use_latest;
use yew::prelude::*;

const NO_FAMILY: &str = "You have chosen no boss or family, so that supposes a target with no weakness. \
    The table has the best for each family.";

#[component]
pub fn Gems(ScreenProps { screen }: &ScreenProps) -> Html {
    let latest = use_latest::<GemTable, _>(&screen.work.document, Ask::Gems);
    let headline = latest.headline(|table| table.best().to_string());
    let detail = latest.any().map(|table| match table.is_family_lacking {
        true => format!("{NO_FAMILY} {}", table.rank),
        false => table.rank.to_string(),
    });
    let take_best = latest.current().and_then(|table| using(table.best()));
    let verdict = html! { <Verdict {headline} detail={detail.unwrap_or_default()} preface="" /> };
    let button = html! { <Button text="Use the best" class="primary" disabled={take_best.is_none()} action={take_best} /> };
    html! {
        <>
            { latest.holding(verdict) }
            <div class="row">
                { latest.holding(button) }
                if latest.any().is_some_and(|table| !table.is_rank_in_form) {
                    { labelled_field(screen, &GEM_RANK) }
                }
            </div>
            { latest.view(gem_table) }
        </>
    }
}

fn using(row: &GemRow) -> Option<Action> {
    row.patch.clone().map(|patch| Edit::Enter(patch).into())
}

fn cell(cell: &GemCell) -> Html {
    match cell.is_best {
        true => html! { <td><mark>{ format!("★\u{A0}{}", rounded(cell.mean_hit, 0)) }</mark></td> },
        false => html! { <td>{ rounded(cell.mean_hit, 0) }</td> },
    }
}

fn gem_table(table: &GemTable) -> Html {
    let targets = table.targets.iter().map(String::as_str);
    let headings = headings(["Gem"].into_iter().chain(targets).chain([""]));
    html! {
        <Table label="Mean damage by gem and target" {headings}>
            for row in &table.rows {
                <tr>
                    <th>{ &row.label }</th>
                    { for row.cells.iter().map(cell) }
                    <td class="row-actions">
                        <Button text="Use" class="link" label={format!("Use {}", row.label)} action={using(row)}
                            disabled={row.patch.is_none()} />
                    </td>
                </tr>
            }
        </Table>
    }
}

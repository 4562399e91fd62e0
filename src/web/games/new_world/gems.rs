//! Each gem against the player's target.

use crate::games::new_world::ids::GEM_RANK;
use crate::games::new_world::{GemCell, GemRow, GemTable};
use crate::session::{Action, Edit};
use crate::text::rounded;
use crate::web::context::ScreenProps;
use crate::web::forms::{Button, Table, headings, labelled_field};
use crate::web::tools::Verdict;
use yew::prelude::*;

#[component]
pub fn Gems(ScreenProps { screen }: &ScreenProps) -> Html {
    let table = use_memo(screen.work.model.clone(), |model| GemTable::new(model));
    let cell = |cell: &GemCell| match cell.is_best {
        true => html! { <td><mark>{ format!("★\u{A0}{}", rounded(cell.mean_hit, 0)) }</mark></td> },
        false => html! { <td>{ rounded(cell.mean_hit, 0) }</td> },
    };
    let using = |row: &GemRow| {
        row.patch
            .clone()
            .map(|patch| Action::from(Edit::Enter(patch)))
    };
    let headings = headings(["Gem"].iter().chain(&table.targets).chain(&[""]).copied());
    let best = table.best();
    html! {
        <>
            <Verdict headline={best.to_string()} detail={table.rank.to_string()} preface="" />
            <div class="row">
                <Button text="Use the best" class="primary" action={using(best)} disabled={best.patch.is_none()} />
                if !table.is_rank_in_form {
                    { labelled_field(screen, &GEM_RANK) }
                }
            </div>
            <Table label="Mean damage by gem and target" {headings}>
                for row in &table.rows {
                    <tr>
                        <th>{ row.label }</th>
                        { for row.cells.iter().map(cell) }
                        <td class="row-actions">
                            <Button text="Use" class="link" label={format!("Use {}", row.label)} action={using(row)}
                                disabled={row.patch.is_none()} />
                        </td>
                    </tr>
                }
            </Table>
        </>
    }
}

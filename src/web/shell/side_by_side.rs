//! The ticked builds in one table.

use crate::model::Resolved;
use crate::web::context::ComparedBuilds;
use crate::web::design::{Table, cells, headings, note};
use crate::wording::side_by_side::{Row, rows};
use yew::prelude::*;

#[component]
pub fn SideBySide() -> Html {
    let compared: ComparedBuilds = use_context().unwrap_or_default();
    if compared.len() < 2 {
        return note(
            "Tick two or more builds of this game to see them side by side, and on the map.",
        );
    }
    let works: Vec<&Resolved> = compared.iter().map(|build| &*build.work).collect();
    let names = compared.iter().map(|build| build.name.as_str());
    let row = |row: Row| match row.differs() {
        true => {
            html! { <tr class="differs">{ cells(format!("{} (differs)", row.label), row.values) }</tr> }
        }
        false => html! { <tr>{ cells(row.label, row.values) }</tr> },
    };
    html! {
        <div>
            <h3>{ "Side by side" }</h3>
            <Table label="Builds side by side" headings={headings([""].into_iter().chain(names))}>
                { for rows(&works).into_iter().map(row) }
            </Table>
        </div>
    }
}

//! The Character screen of a game that adds nothing to it.

use super::overview::{OverviewCard, OverviewEntry, OverviewPart, PartLayout};
use super::reset_controls::ResetControls;
use super::results::{calculation, warnings};
use crate::message::{Message, message};
use crate::model::{Item, Mark, Resolved};
use crate::web::context::Screen;
use crate::web::forms::Form;
use crate::web::tools::on_demand::on_demand;
use yew::prelude::*;

pub fn character_tool(screen: &Screen) -> Html {
    on_demand!(general_tools, character_screen: Screen = view).show(screen)
}

fn view(screen: &Screen) -> Html {
    let work = &screen.work;
    html! {
        <>
            <OverviewCard {work} parts={Vec::from_iter(worn_gear(work))} />
            <Form screen={screen.clone()} />
            <div class="lines">{ warnings(work) }</div>
            { calculation(work) }
            <ResetControls {work} />
        </>
    }
}

/// `None` if nothing in the inventory is worn.
fn worn_gear(work: &Resolved) -> Option<OverviewPart> {
    let entry = |item: &Item| {
        let name = match [item.name.as_str(), item.set.as_str()] {
            ["", ""] => message!("overview-worn"),
            ["", name] | [name, _] => Message::verbatim(name),
        };
        OverviewEntry::new(Message::verbatim(item.slot.as_str()), name)
    };
    let entries = Vec::from_iter(work.fitted.inventory.marked(Mark::Worn).map(entry));
    (!entries.is_empty()).then(|| OverviewPart {
        entries,
        ..OverviewPart::new(message!("overview-gear"), PartLayout::WideTiles)
    })
}

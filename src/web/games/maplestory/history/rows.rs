//! The list of recorded upgrades, newest first.

use super::title::title;
use crate::games::maplestory::tools::history::{Entry, HISTORY, Kind, Luck};
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::ranking::purchase::PurchaseKind;
use crate::message::{Message, ToMessage, message};
use crate::model::RowId;
use crate::session::{Action, Edit};
use crate::web::context::WorkProps;
use crate::web::design::{Button, RemoveButton, badge, gain, icons};
use crate::web::games::maplestory::purchase_kinds;
use yew::prelude::*;

const ROWS_PER_PAGE: usize = 20;

#[component]
pub fn Rows(WorkProps { work }: &WorkProps) -> Html {
    let shown = use_state(|| ROWS_PER_PAGE);
    let stored = work.document.inputs.rows(&HISTORY);
    let rows = Vec::from_iter(stored.into_iter().flat_map(|rows| rows.with_ids()));
    let left = rows.len().saturating_sub(*shown);
    html! {
        <>
            <ul class="history-rows" aria-label={message!("maplestory-history-list")}>
                { for rows.iter().rev().take(*shown).map(|(id, cells)| row(*id, &Entry::read(cells))) }
            </ul>
            if left > 0 {
                <Button text={message!("maplestory-history-more", left)} class="link" repeats=true onpress={move |()| shown.set(*shown + ROWS_PER_PAGE)} />
            }
        </>
    }
}

fn row(id: RowId, entry: &Entry) -> Html {
    let title = title(entry);
    let facts = Message::dots([
        Some(entry.date.to_message()),
        entry.spent.map(meso),
        entry
            .luck()
            .filter(|luck| luck.mean_cost > 0.0)
            .map(|luck| message!("maplestory-history-average", mean = meso(luck.mean_cost))),
        (entry.fragments > 0.0)
            .then(|| message!("maplestory-history-fragments", fragments = entry.fragments)),
    ]);
    html! {
        <li key={id.0}>
            { tile(entry.kind) }
            <span class="history-title"><b>{ &title }</b>{ " " }<small>{ facts }</small></span>{ " " }
            <span class="history-figures">{ gain(Message::gain(Some(entry.gain)), Some(entry.gain)) }{ " " }{ entry.luck().map(luck_badge) }</span>
            <RemoveButton what={title} action={Action::from(Edit::RemoveRow { list: HISTORY, row: id })} />
        </li>
    }
}

fn luck_badge(luck: Luck) -> Html {
    match luck.saved() {
        saved if saved >= 0.0 => badge(
            "good",
            message!("maplestory-history-saved", meso = meso(saved)),
        ),
        saved => badge(
            "bad",
            message!("maplestory-history-over", meso = meso(-saved)),
        ),
    }
}

fn tile(kind: Kind) -> Html {
    match kind {
        Kind::Stars => purchase_kinds::tile(PurchaseKind::Stars),
        Kind::Cubes | Kind::BonusCubes => purchase_kinds::tile(PurchaseKind::Cubes),
        Kind::Flames => purchase_kinds::tile(PurchaseKind::Flames),
        Kind::Symbol => purchase_kinds::tile(PurchaseKind::Symbol),
        Kind::Item => purchase_kinds::tile(PurchaseKind::Item),
        Kind::HexaSkill => purchase_kinds::icon_tile(icons::LuHexagon, None),
        Kind::Earlier => purchase_kinds::icon_tile(icons::LuHistory, None),
    }
}

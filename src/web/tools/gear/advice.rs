//! The cards that say what to farm and what is safe to discard.

use super::inventory::{INVENTORY_ID, Narrowing};
use crate::message::{Message, message};
use crate::model::{ItemId, Resolved};
use crate::query::{FarmAdvice, SearchStatus};
use crate::session::{Action, GearEdit};
use crate::web::browser::dom;
use crate::web::context::use_answer_context;
use crate::web::design::{Button, Card, gain, icons, note, warning};
use crate::web::tools::queries::query::WORKING;
use crate::web::tools::queries::search::Search;
use crate::web::tools::queries::stale_answer::StaleAnswer;
use std::rc::Rc;
use yew::prelude::*;

/// The items that the latest search found safe to discard, if it finished.
pub fn safe_to_discard(search: &Search) -> Option<&[ItemId]> {
    match &search.report.as_ref()?.status {
        SearchStatus::Proven {
            safe_to_discard, ..
        } => safe_to_discard.as_deref(),
        _ => None,
    }
}

/// Why a search that is not complete has no advice. `None` once it is complete.
fn unfinished(search: &Search) -> Option<Message> {
    match search.status() {
        Some(SearchStatus::Proven { .. }) => None,
        _ if search.is_waiting() => Some(WORKING),
        _ => Some(message!("gear-needs-best-build")),
    }
}

#[derive(PartialEq, Properties)]
pub struct WhatToFarmProps {
    pub search: Search,
}

#[component]
pub fn WhatToFarm(WhatToFarmProps { search }: &WhatToFarmProps) -> Html {
    const TITLE: Message = message!("gear-farm");
    let has_empty_fields = use_answer_context()
        .assumptions
        .empty_fields()
        .next()
        .is_some();
    let rows = match search.status() {
        Some(SearchStatus::Proven { to_farm, .. }) => &to_farm[..],
        _ => &[],
    };
    let why_none = unfinished(search).unwrap_or(match has_empty_fields {
        true => message!("gear-needs-stats"),
        false => message!("gear-farm-none"),
    });
    html! {
        <Card title={TITLE} icon={icons::LuPickaxe}>
            <StaleAnswer is_waiting={search.is_waiting()}>
                if rows.is_empty() {
                    { note(why_none) }
                } else {
                    <ul class="moves" aria-label={TITLE}>
                        for FarmAdvice { slot, gain: percent, piece } in rows {
                            <li><b>{ slot }</b>{ gain(Message::gain(Some(*percent)), Some(*percent)) }<small>{ piece }</small></li>
                        }
                    </ul>
                }
            </StaleAnswer>
        </Card>
    }
}

#[derive(PartialEq, Properties)]
pub struct SafeToDiscardProps {
    pub work: Rc<Resolved>,
    pub search: Search,
    pub onnarrow: Callback<Narrowing>,
}

#[component]
pub fn SafeToDiscard(
    SafeToDiscardProps {
        work,
        search,
        onnarrow,
    }: &SafeToDiscardProps,
) -> Html {
    let show = onnarrow.reform(|()| {
        dom::go_to(INVENTORY_ID);
        Narrowing::Discards
    });
    let advice = match (unfinished(search), safe_to_discard(search)) {
        (Some(reason), _) => note(reason),
        (None, None) => note(message!("gear-needs-stats")),
        (None, Some([])) => note(message!("gear-discard-none")),
        (None, Some(items)) => html! {
            <>
                <p>{ message!("gear-discard-count", count = items.len()) }</p>
                if !work.document.inventory.note_headers.is_empty() {
                    { warning(message!("gear-discard-uncounted")) }
                }
                <div class="row">
                    <Button text={message!("gear-discard-show")} onpress={show} />
                    <Button text={message!("gear-discard-remove")} icon={icons::LuTrash2}
                        action={Action::from(GearEdit::RemoveItems(items.to_vec()))}
                        onpress={onnarrow.reform(|()| Narrowing::All)} />
                </div>
            </>
        },
    };
    html! {
        <Card title={message!("gear-discard")} icon={icons::LuTrash2}>
            <StaleAnswer is_waiting={search.is_waiting()}>{ advice }</StaleAnswer>
        </Card>
    }
}

//! What a player can copy in place of a link that is too long for chat.

use crate::message::message;
use crate::model::{ItemId, ToolId};
use crate::query::{BuildChange, BuildDetails, GearSearch};
use crate::session::share;
use crate::web::context::Screen;
use crate::web::context::{WorkProps, use_dispatch};
use crate::web::design::Button;
use crate::web::tools::{on_demand, sharing, use_search};
use yew::prelude::*;

/// It may search the inventory, so it loads with the gear screen.
pub fn view(screen: &Screen) -> Html {
    on_demand!(general_tools, shorter_links: Screen = |screen| html! { <ShorterLinks work={&screen.work} /> }).show(screen)
}

#[component]
fn ShorterLinks(WorkProps { work }: &WorkProps) -> Html {
    let dispatch = use_dispatch();
    let is_in_gear_tool = dispatch.peek(|session| session.shown().tool().id == ToolId::GEAR);
    let copy_whole = {
        let dispatch = dispatch.clone();
        move |()| sharing::copy_long_link(&dispatch, dispatch.peek(sharing::whole_link))
    };
    let copy_without_fields = move |()| {
        let link = dispatch.peek(|session| {
            share::link_without_omittable_fields(&session.shown().resolved, session.shown().tool())
        });
        sharing::copy_long_link(&dispatch, link);
    };
    let has_items = !work.document.inventory.items.is_empty();
    html! {
        <>
            if let Some(fields) = &work.page_setup().omittable_fields {
                <Button text={message!("copy-link-without", fields = fields.name)} class="primary"
                    onpress={copy_without_fields} />
            } else if is_in_gear_tool {
                <CopyWithWinners {work} />
            } else {
                <CopyWithFewItems winners={Vec::new()} {has_items} />
            }
            <Button text={message!("copy-long-link")} onpress={copy_whole} />
        </>
    }
}

/// Offers the pieces of the best builds too, once the search has found some.
#[component]
fn CopyWithWinners(WorkProps { work }: &WorkProps) -> Html {
    let search = use_search(&work.document, GearSearch);
    let items = |build: &BuildDetails| match &build.to_take {
        BuildChange::Wear(items) => items.clone(),
        BuildChange::Swap(_) => Vec::new(),
    };
    let winners: Vec<ItemId> = search.leading_builds().flat_map(items).collect();
    html! { <CopyWithFewItems {winners} has_items={!work.document.inventory.items.is_empty()} /> }
}

#[derive(PartialEq, Properties)]
struct CopyWithFewItemsProps {
    /// The pieces to include besides the worn and locked ones.
    winners: Vec<ItemId>,
    has_items: bool,
}

#[component]
fn CopyWithFewItems(CopyWithFewItemsProps { winners, has_items }: &CopyWithFewItemsProps) -> Html {
    let dispatch = use_dispatch();
    let text = match winners.is_empty() {
        true => message!("copy-link-worn"),
        false => message!("copy-link-winning"),
    };
    let winners = winners.clone();
    let copy = move |()| {
        let link = dispatch.peek(|session| {
            share::link_with_few_items(&session.shown().resolved, session.shown().tool(), &winners)
        });
        sharing::copy_long_link(&dispatch, link);
    };
    html! { <Button {text} class="primary" disabled={!has_items} onpress={copy} /> }
}

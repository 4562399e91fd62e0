//! Invitations to a game's other destinations.

use crate::message::{Message, message};
use crate::model::{Destination, Game, ToolInfo};
use crate::session::Action;
use crate::web::browser::dom;
use crate::web::context::use_dispatch;
use crate::web::design::{destination_icon, icon};
use crate::web::tools::verdict::SCREEN_ID;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct InvitationsProps {
    pub game: Rc<Game>,
}

#[component]
pub fn Invitations(InvitationsProps { game }: &InvitationsProps) -> Html {
    let dispatch = use_dispatch();
    let invitation = |tools: &[ToolInfo]| {
        let first = &tools[0];
        let text = what_it_does(first.destination)?;
        let id = first.id.clone();
        let onclick = dispatch.on(move |_| {
            dom::focus_part(SCREEN_ID);
            Action::OpenTool(id.clone())
        });
        Some(html! {
            <button type="button" {onclick}>
                { icon(destination_icon(first.destination)) }
                <b>{ &first.destination_name }</b>{ " " }
                <span>{ text }</span>
            </button>
        })
    };
    let destinations =
        (game.tools).chunk_by(|first, second| first.destination == second.destination);
    html! {
        <div class="invitations" role="group" aria-label={message!("compare-invitations")}>
            { for destinations.filter_map(invitation) }
        </div>
    }
}

/// `None` for the destination that shows the invitations.
fn what_it_does(destination: Destination) -> Option<Message> {
    Some(match destination {
        Destination::Compare => return None,
        Destination::Character => message!("compare-invite-character"),
        Destination::Gear => message!("compare-invite-gear"),
        Destination::Fight => message!("compare-invite-fight"),
        Destination::Upgrade => message!("compare-invite-upgrade"),
        Destination::Bosses => message!("compare-invite-bosses"),
        Destination::Calculators => message!("compare-invite-calculators"),
        Destination::Formula => message!("compare-invite-formula"),
    })
}

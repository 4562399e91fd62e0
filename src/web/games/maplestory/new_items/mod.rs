//! The items that could replace the worn ones: when they win, and what they cost.

mod answer;
mod list;
mod offer_dialog;
mod screen;
mod star_map;
mod wording;

use super::upgrades::unknowns::{GearInvitation, with_own_gear};
use crate::games::maplestory::equipment::worn_fields;
use crate::message::message;
use crate::web::context::Screen;
use crate::web::design::icons;
use yew::prelude::*;

pub fn view(screen: &Screen) -> Html {
    let invitation = GearInvitation {
        icon: icons::LuShirt,
        title: message!("maplestory-new-items-invitation"),
        text: message!("maplestory-new-items-invitation-text"),
    };
    let mut worn = worn_fields();
    worn.retain(|id| screen.work.model.inputs.get(id).is_some());
    let content = html! { <screen::NewItems screen={screen.clone()} /> };
    with_own_gear(&screen.work, &worn, invitation, content)
}

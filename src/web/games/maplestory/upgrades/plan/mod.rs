//! What to buy next, and what a budget buys.

mod aim_box;
mod answers;
mod free_first;
mod item_marks;
mod listing;
mod money_map;
mod planner;
mod ranking;
mod record;
mod result_forms;
mod settings;
mod step_row;
mod steps;
mod summary;

use super::unknowns::{GearInvitation, with_own_gear};
use crate::games::maplestory::tools::upgrades::ranking::basis::described_fields;
use crate::message::message;
use crate::web::context::Screen;
use crate::web::design::icons;
use yew::prelude::*;

pub fn view(screen: &Screen) -> Html {
    let invitation = GearInvitation {
        icon: icons::LuTrendingUp,
        title: message!("maplestory-plan-invitation"),
        text: message!("maplestory-plan-invitation-text"),
    };
    let gear = described_fields(&screen.work.model.inputs);
    let content = html! { <planner::Planner screen={screen.clone()} /> };
    with_own_gear(&screen.work, &gear, invitation, content)
}

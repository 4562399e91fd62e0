//! What to buy next, and what a budget buys.

mod aim_box;
mod free_first;
mod item_marks;
pub mod kinds;
mod money_map;
mod planner;
mod ranking;
mod record;
mod result_forms;
mod step_row;
mod steps;
mod summary;

use super::unknowns;
use crate::games::maplestory::Tool;
use crate::games::maplestory::tools::unknown_stats::leftover_samples;
use crate::games::maplestory::tools::upgrades::ranking::basis::described_fields;
use crate::message::message;
use crate::model::GameTool;
use crate::session::Action;
use crate::web::context::Screen;
use crate::web::design::{Button, Invitation, icons};
use yew::prelude::*;

pub fn view(screen: &Screen) -> Html {
    let work = &screen.work;
    let described = described_fields(&work.model.inputs);
    let samples = leftover_samples(&work.fitted, &described);
    html! {
        if described.is_empty() {
            <Invitation icon={icons::LuTrendingUp} title={message!("maplestory-plan-invitation")} text={message!("maplestory-plan-invitation-text")}>
                <Button text={message!("maplestory-upgrade-pick-set")} class="primary" action={Action::OpenTool(Tool::Equipment.id())} />
                <Button text={message!("maplestory-import-instead")} action={Action::OpenTool(Tool::Import.id())} />
            </Invitation>
        } else if !samples.is_empty() {
            { unknowns::sample_gear(&work.document, &samples) }
        } else {
            <planner::Planner screen={screen.clone()} />
        }
    }
}

//! The items that could replace the worn ones: when they win, and what they cost.

mod answer;
mod list;
mod offer_dialog;
mod screen;
mod star_map;
mod wording;

use super::upgrades::unknowns;
use crate::games::maplestory::Tool;
use crate::games::maplestory::equipment::worn_fields;
use crate::games::maplestory::tools::unknown_stats::leftover_samples;
use crate::message::message;
use crate::model::GameTool;
use crate::session::Action;
use crate::web::context::Screen;
use crate::web::design::{Button, Invitation, icons};
use yew::prelude::*;

pub fn view(screen: &Screen) -> Html {
    let work = &screen.work;
    let mut worn = worn_fields();
    worn.retain(|id| work.model.inputs.get(id).is_some());
    let samples = leftover_samples(&work.fitted, &worn);
    html! {
        if worn.is_empty() {
            <Invitation icon={icons::LuShirt} title={message!("maplestory-new-items-invitation")} text={message!("maplestory-new-items-invitation-text")}>
                <Button text={message!("maplestory-new-items-add-gear")} class="primary" action={Action::OpenTool(Tool::Equipment.id())} />
                <Button text={message!("maplestory-import-instead")} action={Action::OpenTool(Tool::Import.id())} />
            </Invitation>
        } else if !samples.is_empty() {
            { unknowns::sample_gear(&work.document, &samples) }
        } else {
            <screen::NewItems screen={screen.clone()} />
        }
    }
}

//! Says that an answer counts buffs, which the boxes beside it do not show.

use crate::games::maplestory::Tool;
use crate::games::maplestory::rules::buffs::{self, Counting};
use crate::message::message;
use crate::model::{GameTool, Inputs};
use crate::session::Action;
use crate::web::design::Button;
use yew::prelude::*;

/// Nothing unless a buff is ticked on top of the stats.
pub fn counted_buffs(inputs: &Inputs) -> Html {
    let on_top = buffs::ticked(inputs).filter(|own| own.counting() == Counting::OnTop);
    let count = on_top.count();
    html! {
        if count > 0 {
            <p class="note">
                { message!("maplestory-compare-with-buffs", count) }{ " " }
                <Button text={message!("maplestory-compare-change-buffs")} class="link" action={Action::OpenTool(Tool::Buffs.id())} />
            </p>
        }
    }
}

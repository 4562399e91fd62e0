//! The free gains, which come before any step that costs meso.

use crate::analysis::Estimate;
use crate::games::maplestory::Tool;
use crate::games::maplestory::tools::free_gains::{FreeGainsQuery, Part};
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::message::message;
use crate::model::GameTool;
use crate::session::Action;
use crate::web::context::WorkProps;
use crate::web::design::{Button, icon, icons};
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::tools::use_query_if;
use yew::prelude::*;

/// Nothing if the player has no free move left.
#[component]
pub fn FreeFirst(WorkProps { work }: &WorkProps) -> Html {
    let model = &work.model;
    let has_parts = !Part::ready(work).is_empty();
    let found = use_query_if(has_parts, &work.document, FreeGainsQuery);
    let gains = found
        .latest()
        .filter(|gains| has_parts && !gains.moves.is_empty());
    let text = match gains.map(|gains| EstimatedGain::of_change(model, &gains.change(model))) {
        Some(gain) if gain.estimate == Estimate::Exact => {
            message!("maplestory-plan-free-first", gain = gain_text(model, &gain))
        }
        None if has_parts => return Html::default(),
        _ => message!("maplestory-plan-free-check"),
    };
    html! {
        <div class="free-first">
            { icon(icons::LuGift) }
            <span>{ text }</span>
            <Button text={message!("maplestory-plan-free-open")} class="link" action={Action::OpenTool(Tool::FreeGains.id())} />
        </div>
    }
}

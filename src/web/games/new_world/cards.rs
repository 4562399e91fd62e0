//! The cards of inputs that several of New World's screens have.

use crate::games::new_world::page::form::{self, needed_conditions};
use crate::games::new_world::rules::conditions::condition_fields;
use crate::games::new_world::tables::bonuses::Bonus;
use crate::message::{Message, message};
use crate::model::FieldId;
use crate::web::context::Screen;
use crate::web::design::{Card, Fold, icons, note};
use crate::web::forms::labelled_field;
use crate::web::games::shared::{Columns, boxes};
use yew::prelude::*;

pub const MORE_STATS: Message = message!("new_world-more-stats");

pub fn target_fields(screen: &Screen) -> Vec<FieldId> {
    form::target(&screen.work.model.inputs).fields
}

pub fn target_card(screen: &Screen) -> Html {
    html! {
        <Card title={message!("new_world-card-target")} icon={icons::LuCrosshair}>
            { boxes(screen, Columns::Two, &target_fields(screen)) }
        </Card>
    }
}

/// The conditions that the player's own bonuses wait for. Those that only the `others` need are folded under `title`.
pub fn conditions_card<'a>(
    screen: &Screen,
    title: Message,
    others: impl Iterator<Item = &'a Bonus>,
) -> Html {
    let needed = needed_conditions(&screen.work.model.inputs);
    let mut others = condition_fields(others);
    others.retain(|field| !needed.contains(field));
    let list = |ids: &[FieldId]| {
        html! { <div class="lines conditions">{ for ids.iter().map(|id| labelled_field(screen, id)) }</div> }
    };
    html! {
        if !needed.is_empty() || !others.is_empty() {
            <Card title={message!("new_world-section-conditions")} icon={icons::LuTimer}>
                { note(message!("new_world-section-conditions-note")) }
                { list(&needed) }
                if !others.is_empty() {
                    <Fold {title}>{ list(&others) }</Fold>
                }
            </Card>
        }
    }
}

//! What MapleStory adds to the dialog for pictures: boxes for potential lines, and the verdict on a cube or a flame.

use super::gear::exchange;
use super::gear::potential::LineBox;
use crate::analysis::{Assumptions, Winner};
use crate::formats::pictures::{Card, Cell};
use crate::games::maplestory::Tool;
use crate::games::maplestory::pictures::{
    MapleStoryPictures, PanelKind, RollAdvice, line_place, roll_advice,
};
use crate::games::maplestory::rules::gain::Gain;
use crate::message::{Message, ToMessage, message};
use crate::model::{GameTool, Value};
use crate::session::{Action, Edit};
use crate::web::design::Button;
use crate::web::pictures::{CardState, Destination, OwnControl, PictureView};
use crate::web::tools::Verdict;
use yew::prelude::*;

impl PictureView for MapleStoryPictures {
    const WHAT_TO_SNIP: Message = message!("maplestory-picture-review-snip");
    const WHAT_TO_HOVER: Message = message!("maplestory-picture-review-hover");

    /// Stats alone serve whichever screen is open.
    fn destination(cards: &[Card<PanelKind>]) -> Destination {
        match cards.iter().any(|card| card.kind == PanelKind::Item) {
            true => Destination {
                text: message!("maplestory-picture-review-accept-gear"),
                tool: Some(Tool::Upgrades.id()),
            },
            false => Destination {
                text: message!("maplestory-picture-review-accept-stats"),
                tool: None,
            },
        }
    }

    fn reminder(cards: &[Card<PanelKind>]) -> Option<Message> {
        let has = |kind| cards.iter().any(|card| card.kind == kind);
        (has(PanelKind::StatWindow) && !has(PanelKind::StatPopout))
            .then_some(message!("maplestory-picture-review-popouts"))
    }

    fn verdict(state: &CardState<Self>, onsettled: Callback<()>) -> Html {
        match roll_advice(state.batch, state.card.entry, state.work) {
            Err(request) => {
                html! { <Verdict headline={request} assumptions={Assumptions::default()} /> }
            }
            Ok(RollAdvice { advice, can_take }) => html! {
                <>
                    <div class={(advice.proof.winner == Some(Winner::B)).then_some("is-gain")}>
                        { exchange::verdict(state.work, &advice) }
                    </div>
                    <div class="row">
                        <Button text={message!("maplestory-picture-review-kept")} onpress={&onsettled} />
                        if can_take && !state.has_changes {
                            <Button text={message!("maplestory-picture-review-took")} action={Action::from(Edit::Swap(advice.swap))}
                                onpress={onsettled} />
                        }
                    </div>
                </>
            },
        }
    }

    fn control(
        state: &CardState<Self>,
        cell: &Cell,
        name: &AttrValue,
        onchange: &Callback<Option<Value>>,
    ) -> Option<OwnControl> {
        let (place, wearer) =
            line_place(state.batch, state.card.entry, &cell.field.id, state.work)?;
        let held = cell.value.as_ref().and_then(line_of);
        let onpick = onchange.reform(|line: Option<Gain>| Some(line?.id().as_str().into()));
        Some(OwnControl {
            view: html! { <LineBox {name} label={cell.field.title()} {place} {wearer} {held} {onpick} /> },
            describe: |value| line_of(value).to_message(),
        })
    }
}

fn line_of(value: &Value) -> Option<Gain> {
    match value {
        Value::Text(id) => Gain::with_id(id),
        _ => None,
    }
}

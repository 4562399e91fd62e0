//! What a game adds to the shared dialog for pictures.

use crate::formats::pictures::{Batch, Card, Cell, PictureRules};
use crate::message::Message;
use crate::model::{Resolved, ToolId, Value};
use yew::prelude::*;

pub trait PictureView: PictureRules {
    /// Which panels can be pasted.
    const WHAT_TO_SNIP: Message;
    /// What to do in the game while its window is shared.
    const WHAT_TO_HOVER: Message;

    /// Where accepting these cards leads.
    fn destination(cards: &[Card<Self::Kind>]) -> Destination;

    /// Asks for a missing panel without which the answer will need typing.
    fn reminder(_cards: &[Card<Self::Kind>]) -> Option<Message> {
        None
    }

    /// Whether to take what the game offers, for a card that is shown for advice. `onsettled` removes the card.
    fn verdict(_state: &CardState<Self>, _onsettled: Callback<()>) -> Html {
        Html::default()
    }

    /// Replaces the control that the cell's field would have.
    fn control(
        _state: &CardState<Self>,
        _cell: &Cell,
        _name: &AttrValue,
        _onchange: &Callback<Option<Value>>,
    ) -> Option<OwnControl> {
        None
    }
}

pub struct Destination {
    /// The text of the button that accepts the cards.
    pub text: Message,
    /// `None` stays on the open screen.
    pub tool: Option<ToolId>,
}

/// A game's own control for a cell. It has a row to itself.
pub struct OwnControl {
    pub view: Html,
    /// Puts one of its values into words.
    pub describe: fn(&Value) -> Message,
}

/// What the parts of one card are drawn from.
pub struct CardState<'a, R: PictureRules> {
    pub batch: &'a Batch<R>,
    pub card: &'a Card<R::Kind>,
    /// While the game offers something, this is the character as it would be after accepting the review.
    pub work: &'a Resolved,
    /// Whether the review has changes that are not yet in the player's document.
    pub has_changes: bool,
}

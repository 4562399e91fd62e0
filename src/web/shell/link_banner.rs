//! The banner above a copy that was opened from a link.

use super::notices::{Tone, banner};
use crate::games::custom;
use crate::message::{Message, message};
use crate::session::{Action, CalculatorAction, CarriedOver, LinkCopy, Session, share};
use crate::web::design::Button;
use yew::prelude::*;

/// How a link's calculator relates to the player's own.
#[derive(PartialEq)]
enum CalculatorMatch {
    /// The link has a built-in game, a formula with no title, or the same calculator that the player has.
    Same,
    New,
    OtherVersion(CarriedOver),
}

impl CalculatorMatch {
    fn of(session: &Session) -> Self {
        let work = &session.shown().resolved;
        let rules = &work.model.rules;
        match session.own_version() {
            Some(own) if own.game.rules != *rules => {
                Self::OtherVersion(CarriedOver::between(own, work))
            }
            None if custom::title(rules).is_some() => Self::New,
            _ => Self::Same,
        }
    }
}

/// The first of the `choices` is the main one.
fn buttons(choices: impl IntoIterator<Item = (Message, Action)>) -> Html {
    html! {
        <div class="choices">
            for (at, (text, action)) in choices.into_iter().enumerate() {
                <Button {text} {action} class={if at == 0 { "primary" } else { "quiet" }} />
            }
        </div>
    }
}

pub fn view(copy: &LinkCopy, session: &Session) -> Html {
    let calculator = CalculatorMatch::of(session);
    let back = (message!("link-back"), Action::OpenOwnWork);
    if let CalculatorMatch::OtherVersion(carried_over) = calculator
        && copy.has_own_numbers
    {
        let choices = [
            (message!("link-keep-version"), Action::AdoptCopy),
            (
                message!("link-keep-both"),
                CalculatorAction::KeepBoth.into(),
            ),
            back,
        ];
        return banner(
            Tone::Plain,
            &message!("link-other-version", carried_over),
            buttons(choices),
        );
    }
    let has_question = share::has_question(&session.shown().resolved, session.shown().tool());
    let ask = has_question.then(|| (message!("link-try"), Action::AskOfOwnWork));
    let save = (message!("link-save"), Action::AdoptCopy);
    let choices = match calculator {
        _ if copy.is_own_address => vec![Some(back), Some(save)],
        CalculatorMatch::Same => vec![ask, Some(save), Some(back)],
        CalculatorMatch::New => vec![
            Some((message!("link-keep-calculator"), Action::AdoptCopy)),
            ask,
            Some(back),
        ],
        CalculatorMatch::OtherVersion(_) => {
            let update = (
                message!("link-use-version"),
                CalculatorAction::UpdateFromCopy.into(),
            );
            vec![ask, Some(update), Some(save), Some(back)]
        }
    };
    let origin = match copy.is_own_address {
        true => message!("link-bookmark"),
        false => message!("link-shared"),
    };
    let count = copy.items_left_out;
    let text = Message::sentences([
        Some(origin),
        (count > 0).then(|| message!("link-left-out", count)),
    ]);
    banner(
        Tone::LinkCopy,
        &text,
        buttons(choices.into_iter().flatten()),
    )
}

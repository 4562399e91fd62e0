//! Asks whether crit rate is 100% in fights, before a tool advises on it.

use crate::analysis::Assumptions;
use crate::games::maplestory::ids::{CRIT_RATE, FIGHT_CRIT_RATE};
use crate::games::maplestory::rules::crit_rate;
use crate::message::{Message, message};
use crate::model::Model;
use crate::session::{Action, Edit};
use crate::web::design::Button;
use crate::web::tools::Verdict;
use yew::prelude::*;

/// What stands in place of the advice until the player has answered.
pub fn question(model: &Model) -> Option<Html> {
    let shortfall = crit_rate::shortfall(&model.inputs)?;
    let answer = |extra: f64| Action::from(Edit::Set(FIGHT_CRIT_RATE, Some(extra.into())));
    let [typed, buffed] =
        [model.value(&CRIT_RATE), 100.0 - shortfall].map(|rate| Message::rounded(rate, 2));
    Some(html! {
        <Verdict headline={message!("maplestory-crit-question")} detail={message!("maplestory-crit-question-why", typed)}
            assumptions={Assumptions::default()}>
            <div class="row upgrade-actions">
                <Button text={message!("maplestory-crit-full")} class="primary" action={answer(shortfall)} />
                <Button text={message!("maplestory-crit-not-full", buffed)} action={answer(0.0)} />
            </div>
        </Verdict>
    })
}

//! Asks whether crit rate is 100% in fights, before a tool advises on it.

use crate::analysis::Assumptions;
use crate::games::maplestory::ids::{CRIT_RATE, FIGHT_CRIT_RATE};
use crate::games::maplestory::rules::crit_rate;
use crate::model::Model;
use crate::session::{Action, Edit};
use crate::text::number;
use crate::web::design::Button;
use crate::web::tools::Verdict;
use yew::prelude::*;

/// What stands in place of the advice until the player has answered.
pub fn question(model: &Model) -> Option<Html> {
    let shortfall = crit_rate::shortfall(&model.inputs)?;
    let answer = |extra: f64| Action::from(Edit::Set(FIGHT_CRIT_RATE, Some(extra.into())));
    let detail = format!(
        "Your stats say {}%. Skills and buffs often fill up the rest, and more crit rate is then worth nothing.",
        number(model.value(&CRIT_RATE))
    );
    Some(html! {
        <Verdict headline="Is your crit rate 100% in fights?" {detail} assumptions={Assumptions::default()}>
            <div class="row">
                <Button text="Yes, 100%" class="primary" action={answer(shortfall)} />
                <Button text={format!("No, {}%", number(100.0 - shortfall))} action={answer(0.0)} />
            </div>
        </Verdict>
    })
}

//! Lays out the answer, the player's damage and the list of bosses.

use super::boss_dialog::BossDialog;
use super::damage_card::DamageCard;
use super::list::BossList;
use super::party::party_card;
use super::summary::Summary;
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::outlook::Outlook;
use crate::message::message;
use crate::web::context::ScreenProps;
use crate::web::design::{HowCalculated, note};
use std::rc::Rc;
use yew::prelude::*;

#[component]
pub fn Bosses(ScreenProps { screen }: &ScreenProps) -> Html {
    let outlook = use_memo(screen.work.clone(), |work| Outlook::new(work).map(Rc::new));
    let opened = use_state_eq(|| None::<&'static Boss>);
    let onopen = use_callback(opened.setter(), |boss, opened| opened.set(Some(boss)));
    let onclose = use_callback(opened.setter(), |(), opened| opened.set(None));
    let shown = outlook.as_ref().as_ref().ok();
    html! {
        <>
            <div class="split inputs-second bosses">
                <div class="boss-answer"><Summary outlook={(*outlook).clone()} /></div>
                <div class="stack">
                    <DamageCard screen={screen.clone()} />
                    if shown.is_some() {
                        { party_card(screen) }
                    }
                </div>
                <div class="stack">
                    if let Some(outlook) = shown {
                        <BossList outlook={outlook.clone()} {onopen} />
                    }
                    <HowCalculated>
                        { note(message!("maplestory-clear-how-combat-power")) }
                        { note(message!("maplestory-clear-how-pace")) }
                        { note(message!("maplestory-clear-how-verdicts")) }
                        { note(message!("maplestory-clear-how-limits")) }
                    </HowCalculated>
                </div>
            </div>
            if let Some((boss, outlook)) = opened.zip(shown) {
                <BossDialog screen={screen.clone()} outlook={outlook.clone()} {boss} {onclose} />
            }
        </>
    }
}

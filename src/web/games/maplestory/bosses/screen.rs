//! Lays out the answer, the test and the list of bosses.

use super::boss_dialog::BossDialog;
use super::list::BossLists;
use super::party::party_card;
use super::summary::Summary;
use super::test_form::TestForm;
use crate::games::maplestory::ids::CLEAR_TEST;
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::estimate::COMFORTABLE_SHARE;
use crate::games::maplestory::tools::clears::measurement;
use crate::games::maplestory::tools::clears::outlook::Outlook;
use crate::message::message;
use crate::web::context::ScreenProps;
use crate::web::design::{HowCalculated, note};
use std::rc::Rc;
use yew::prelude::*;

#[component]
pub fn Bosses(ScreenProps { screen }: &ScreenProps) -> Html {
    let work = &screen.work;
    let outlook = use_memo(work.clone(), |work| Outlook::new(work).map(Rc::new));
    let opened = use_state_eq(|| None::<&'static Boss>);
    let onopen = use_callback(opened.setter(), |boss, opened| opened.set(Some(boss)));
    let onclose = use_callback(opened.setter(), |(), opened| opened.set(None));
    let has_test = !measurement::is_method_open(work.model.inputs.record(&CLEAR_TEST));
    let shown = outlook.as_ref().as_ref().ok();
    html! {
        <>
            <div class="split inputs-second bosses">
                <Summary work={work.clone()} outlook={(*outlook).clone()} />
                <div class="stack">
                    <TestForm screen={screen.clone()} />
                    if has_test {
                        { party_card(screen) }
                    }
                </div>
                <div class="stack">
                    if let Some(outlook) = shown {
                        <BossLists outlook={outlook.clone()} {onopen} />
                    }
                    <HowCalculated>
                        { note(message!("maplestory-clear-how-pace")) }
                        { note(message!("maplestory-clear-how-verdicts", share = COMFORTABLE_SHARE)) }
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

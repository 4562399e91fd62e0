//! What MapleStory's form asks about base values and percentages that look wrong.

use crate::games::maplestory::ids::ATT_PCT;
use crate::games::maplestory::tools::stat_doubts::{self, Suspicion};
use crate::message::{Message, message};
use crate::model::{FieldId, ProvenanceKey};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::Button;
use yew::prelude::*;

pub fn offers(screen: &Screen) -> Html {
    let work = &screen.work;
    let offer = |suspicion: &Suspicion| {
        let remedy = match suspicion {
            Suspicion::TotalsAsBases(tooltips) => {
                let patch = stat_doubts::move_to_totals(&work.model, &work.fitted, tooltips);
                html! {
                    <>
                        <Button text={message!("maplestory-bases-move")} action={Action::from(Edit::Enter(patch))} />
                        { dismissal(message!("maplestory-bases-keep"), tooltips.iter().map(|stat| stat.base.clone())) }
                    </>
                }
            }
            Suspicion::AttackWorkedOut => {
                dismissal(message!("maplestory-attack-confirm"), [ATT_PCT])
            }
            Suspicion::Estimated => Html::default(),
        };
        html! { <div class="warning offer"><p>{ suspicion.message(&work.model) }</p>{ remedy }</div> }
    };
    let suspicions = stat_doubts::suspicions(&work.model, &work.fitted.provenance);
    suspicions.iter().map(offer).collect()
}

fn dismissal(text: Message, ids: impl IntoIterator<Item = FieldId>) -> Html {
    let accept = Edit::Accept(ids.into_iter().map(ProvenanceKey::Field).collect());
    html! { <Button {text} class="link" action={Action::from(accept)} /> }
}

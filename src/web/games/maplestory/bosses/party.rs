//! The settings for the fights to come: the player's party, and the boss timers.

use crate::games::maplestory::ids::{PARTY_PCT, SHORT_TIMER};
use crate::games::maplestory::rules::world::World;
use crate::message::{Message, message};
use crate::model::{Patch, Resolved, ValueOrigin};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::{Card, Chip, Fold};
use crate::web::forms::labelled_field;
use yew::prelude::*;

/// The rest of the party's damage in percent of the player's, for one to six equal members.
const EQUAL_PARTIES: [f64; 6] = [0.0, 100.0, 200.0, 300.0, 400.0, 500.0];

pub fn party_card(screen: &Screen) -> Html {
    let chosen = screen.work.model.value(&PARTY_PCT);
    let other = (!EQUAL_PARTIES.contains(&chosen)).then_some(chosen);
    let label = message!("maplestory-clear-party-share");
    html! {
        <Card class="boss-test">
            <h3>{ &label }</h3>
            <div class="chips" role="group" aria-label={label}>
                for rest in EQUAL_PARTIES {
                    <Chip text={own_share(rest)} is_pressed={rest == chosen} action={Action::from(join(&screen.work, rest))} />
                }
            </div>
            <Fold title={match other {
                Some(rest) => message!("maplestory-clear-more-with-share", share = own_share(rest)),
                None => message!("maplestory-clear-more"),
            }}>
                <div class="lines">
                    { labelled_field(screen, &PARTY_PCT) }
                    if World::of(&screen.work.model.inputs) != World::Korean {
                        { labelled_field(screen, &SHORT_TIMER) }
                    }
                </div>
            </Fold>
        </Card>
    }
}

/// Trying a party on the example leaves it the example.
fn join(work: &Resolved, rest_percent: f64) -> Edit {
    let value = (rest_percent > 0.0).then(|| rest_percent.into());
    if !work.fitted.is_all_example() {
        return Edit::Set(PARTY_PCT, value);
    }
    let mut after = work.document.inputs.clone();
    after.put(&PARTY_PCT, value);
    Edit::EnterAs(
        Patch::between(&work.document.inputs, &after),
        ValueOrigin::Example,
    )
}

fn own_share(rest_percent: f64) -> Message {
    if rest_percent == 0.0 {
        return message!("maplestory-clear-solo");
    }
    let share = 100.0 / (1.0 + rest_percent / 100.0);
    message!(
        "maplestory-chance-percent",
        percent = Message::significant(share, 2)
    )
}

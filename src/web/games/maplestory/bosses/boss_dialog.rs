//! One boss in detail. It is a dialog, since typing a time limit can move the boss to another group of the list.

use super::list::reach_badge;
use crate::games::maplestory::ids::{PARTY_PCT, TARGET, TIME_LIMITS};
use crate::games::maplestory::rules::bosses::{Boss, TimeLimit};
use crate::games::maplestory::tools::clears::estimate::{ClearEstimate, clock};
use crate::games::maplestory::tools::clears::outlook::Outlook;
use crate::games::maplestory::tools::clears::{Forecast, Losses, measurement};
use crate::message::{Message, message};
use crate::model::Model;
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::{Button, Dialog, Figure, Labelled, icons, note};
use crate::web::forms::Cells;
use std::rc::Rc;
use yew::prelude::*;

/// The share of a boss's HP that a member of a party must deal to get loot.
const LOOT_SHARE: f64 = 0.05;

#[derive(PartialEq, Properties)]
pub struct BossDialogProps {
    pub screen: Screen,
    pub outlook: Rc<Outlook>,
    pub boss: &'static Boss,
    pub onclose: Callback<()>,
}

#[component]
pub fn BossDialog(props: &BossDialogProps) -> Html {
    let BossDialogProps {
        screen,
        outlook,
        boss,
        onclose,
    } = props;
    let model = &outlook.model;
    let Some(verdict) = outlook.of_boss(boss) else {
        return Html::default();
    };
    let listed = Forecast::listed_limit(&model.inputs, boss);
    let limit = Cells::of_record(screen, &TIME_LIMITS)
        .control(&measurement::limit_column(boss), listed.minutes());
    let is_target = Boss::of(&model.inputs) == Some(boss);
    html! {
        <Dialog title={boss.name.clone()} {onclose}>
            <div class="stack boss-details">
                <p class="row" role="status">{ reach_badge(verdict.reach()) }<strong>{ verdict.brief() }</strong></p>
                { note(facts(model, boss)) }
                if let Some(estimate) = &verdict.estimate {
                    { losses(model, boss) }
                    { note(remarks(model, boss, estimate)) }
                }
                <div class="row">
                    <Labelled title={message!("maplestory-field-time_limits")}>{ limit }</Labelled>
                    <Button text={message!("maplestory-clear-make-target", is_target)} icon={if is_target { icons::LuCheck } else { icons::LuTarget }}
                        action={Action::from(Edit::Set(TARGET, Some(boss.id.clone().into())))} />
                </div>
                if !matches!(listed, TimeLimit::Published(_)) {
                    { note(message!("maplestory-clear-limit-unconfirmed")) }
                }
            </div>
        </Dialog>
    }
}

fn facts(model: &Model, boss: &Boss) -> Message {
    let hp = |billions: f64| match billions < 1000.0 {
        true => message!(
            "maplestory-clear-hp-billions",
            hp = Message::significant(billions, 3)
        ),
        false => message!(
            "maplestory-clear-hp-trillions",
            hp = Message::significant(billions / 1000.0, 3)
        ),
    };
    let own_hp = boss.hp_billions_for(&model.inputs);
    let disputed = boss
        .disputed_hp_billions
        .filter(|_| own_hp == boss.hp_billions());
    Message::dots([
        Some(message!("maplestory-clear-boss-level", level = boss.level)),
        Some(hp(own_hp)),
        disputed.map(|other| message!("maplestory-clear-hp-disputed", hp = hp(other))),
    ])
}

fn losses(model: &Model, boss: &Boss) -> Option<Html> {
    let Losses {
        level,
        force,
        defence,
    } = Forecast::new(model).ok()?.losses(boss);
    let figures = [
        (message!("maplestory-clear-lost-level"), level),
        (message!("maplestory-clear-lost-force"), force),
        (message!("maplestory-clear-lost-defense"), defence),
    ];
    Some(html! {
        <div class="figures thirds">
            for (label, lost) in figures {
                <Figure {label} value={message!("maplestory-chance-percent", percent = Message::rounded(lost, 0))} />
            }
        </div>
    })
}

fn remarks(model: &Model, boss: &Boss, estimate: &ClearEstimate) -> Message {
    let ClearEstimate {
        minutes,
        difficulty_factor,
        ..
    } = *estimate;
    let party = model.value(&PARTY_PCT) / 100.0;
    let too_slow = !estimate.reach().is_within() && estimate.limit.is_some();
    Message::sentences([
        too_slow.then(|| {
            message!(
                "maplestory-clear-would-take",
                time = clock(estimate.clear_minutes())
            )
        }),
        (difficulty_factor > 1.0).then(|| {
            message!(
                "maplestory-clear-measured",
                time = clock(minutes),
                times = Message::significant(difficulty_factor, 2)
            )
        }),
        (party > 0.0 && !boss.is_solo).then(|| {
            message!(
                "maplestory-clear-loot",
                time = clock(LOOT_SHARE * minutes * (1.0 + party))
            )
        }),
    ])
}

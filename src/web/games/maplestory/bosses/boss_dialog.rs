//! One boss in detail. It is a dialog, since typing a time limit can move the boss to another group of the list.

use super::goal_button::GoalButton;
use super::list::reach_badge;
use crate::games::maplestory::ids::{TARGET, TIME_LIMITS};
use crate::games::maplestory::rules::bosses::{Boss, TimeLimit};
use crate::games::maplestory::tools::clears::estimate::{ClearEstimate, Reach, duration};
use crate::games::maplestory::tools::clears::outlook::{BossVerdict, Outlook};
use crate::games::maplestory::tools::clears::{Forecast, Losses, caveat, measurement};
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
                    { readiness(estimate) }
                    { losses(model, boss) }
                    { note(remarks(model, verdict, estimate)) }
                }
                if verdict.fight().is_some() && matches!(verdict.reach(), Some(Reach::Tight | Reach::NotYet)) {
                    <GoalButton boss={*boss} />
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

fn readiness(estimate: &ClearEstimate) -> Html {
    let percent = |percent| {
        message!(
            "maplestory-chance-percent",
            percent = Message::rounded(percent, 0)
        )
    };
    html! {
        <div class="figures thirds time-first">
            <Figure label={message!("maplestory-clear-time")} value={estimate.time()} />
            if let Some(readiness) = estimate.readiness() {
                <Figure label={message!("maplestory-clear-readiness")} value={percent(readiness)} />
            }
        </div>
    }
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

fn remarks(model: &Model, verdict: &BossVerdict, estimate: &ClearEstimate) -> Message {
    let party = estimate.teammates;
    let loot_minutes = LOOT_SHARE * estimate.minutes * (1.0 + party);
    let loot = message!("maplestory-clear-loot", minutes = duration(loot_minutes));
    Message::sentences([
        estimate
            .limit
            .map(|_| message!("maplestory-clear-readiness-meaning")),
        caveat::of_boss(model, verdict),
        (party > 0.0).then_some(loot),
    ])
}

//! The bosses, grouped by verdict.

use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::estimate::{Reach, TRIVIAL_MINUTES};
use crate::games::maplestory::tools::clears::outlook::{BossVerdict, Outlook};
use crate::message::{Message, message};
use crate::web::design::{Card, Fold, badge, icons};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BossListsProps {
    pub outlook: Rc<Outlook>,
    pub onopen: Callback<&'static Boss>,
}

#[component]
pub fn BossLists(props: &BossListsProps) -> Html {
    let count = |reach| props.outlook.with_reach(reach).count();
    let open = |reach| {
        html! {
            if count(reach) > 0 {
                <h3>{ reach_badge(reach) }</h3>
                { rows(props, reach) }
            }
        }
    };
    let folded = |reach, title: Message| {
        html! {
            if count(reach) > 0 {
                <Fold {title}>{ rows(props, reach) }</Fold>
            }
        }
    };
    let trivial = message!(
        "maplestory-clear-trivial-group",
        minutes = TRIVIAL_MINUTES,
        count = count(Reach::Trivial)
    );
    let far_off = message!(
        "maplestory-clear-far-off-group",
        count = count(Reach::FarOff)
    );
    let unknown = message!(
        "maplestory-clear-unknown-timer-group",
        count = count(Reach::UnknownTimer)
    );
    let has_any_beyond = props
        .outlook
        .verdicts
        .iter()
        .any(|verdict| !verdict.reach().is_within());
    html! {
        <div class="columns">
            if props.outlook.hardest().is_some() {
                <Card title={message!("maplestory-clear-in-reach")} icon={icons::LuSwords}>
                    { open(Reach::Tight) }
                    { open(Reach::Comfortable) }
                    { folded(Reach::Trivial, trivial) }
                </Card>
            }
            if has_any_beyond {
                <Card title={message!("maplestory-clear-up-next")} icon={icons::LuTarget}>
                    { open(Reach::NotYet) }
                    { folded(Reach::FarOff, far_off) }
                    { folded(Reach::UnknownTimer, unknown) }
                </Card>
            }
        </div>
    }
}

pub fn reach_badge(reach: Reach) -> Html {
    match reach {
        Reach::Trivial | Reach::Comfortable => {
            badge("good", message!("maplestory-clear-comfortable"))
        }
        Reach::Tight => badge("caution", message!("maplestory-clear-tight")),
        Reach::NotYet | Reach::FarOff => badge("bad", message!("maplestory-clear-not-yet")),
        Reach::UnknownTimer => badge("plain", message!("maplestory-clear-unknown-timer")),
    }
}

/// The bosses that are nearest to the limit of the player's reach come first.
fn rows(BossListsProps { outlook, onopen }: &BossListsProps, reach: Reach) -> Html {
    let mut verdicts: Vec<&BossVerdict> = outlook.with_reach(reach).collect();
    if reach.is_within() {
        verdicts.reverse();
    }
    let target = Boss::of(&outlook.model.inputs);
    html! {
        <ul class="boss-list">
            for verdict in verdicts {
                { row(verdict, target == Some(verdict.boss), onopen) }
            }
        </ul>
    }
}

fn row(verdict: &BossVerdict, is_target: bool, onopen: &Callback<&'static Boss>) -> Html {
    let boss = verdict.boss;
    html! {
        <li key={boss.id.as_str()}>
            <button type="button" class="quiet" aria-haspopup="dialog" onclick={onopen.reform(move |_| boss)}>
                <span>
                    { &boss.name }{ " " }
                    if is_target {
                        { badge("plain", message!("maplestory-clear-target")) }
                    }
                </span>
                <b>{ verdict.brief() }</b>
                { bar(verdict) }
                if let Some(caveat) = verdict.caveat() {
                    <small>{ caveat }</small>
                }
            </button>
        </li>
    }
}

/// How much of the timer a clear takes. For a boss out of reach, how much of its HP is gone when time runs out.
fn bar(verdict: &BossVerdict) -> Option<Html> {
    let share = verdict.share()?;
    let (class, percent) = match verdict.reach() {
        Reach::Trivial | Reach::Comfortable => ("good", share),
        Reach::Tight => ("caution", share),
        _ => ("short", 100.0 * 100.0 / share),
    };
    Some(html! { <meter {class} aria-hidden="true" max="100" value={percent.to_string()} /> })
}

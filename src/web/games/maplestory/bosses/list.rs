//! The bosses that are nearest to the player's limit, with the rest folded away.

use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::caveat;
use crate::games::maplestory::tools::clears::estimate::Reach;
use crate::games::maplestory::tools::clears::outlook::{BossVerdict, Outlook};
use crate::message::{Message, message};
use crate::model::Model;
use crate::web::design::{Card, Fold, badge, icon, icons};
use std::rc::Rc;
use yew::prelude::*;

/// The readiness that fills a bar, in percent. The mark for 100% is then in the middle.
const FULL_BAR: f64 = 200.0;

#[derive(PartialEq, Properties)]
pub struct BossListProps {
    pub outlook: Rc<Outlook>,
    pub onopen: Callback<&'static Boss>,
}

#[component]
pub fn BossList(BossListProps { outlook, onopen }: &BossListProps) -> Html {
    let rows = |verdicts: &[&BossVerdict]| {
        let row = |verdict: &&BossVerdict| row(&outlook.model, verdict, onopen);
        html! { <ul class="boss-list">{ for verdicts.iter().map(row) }</ul> }
    };
    let folded = |title: Message, verdicts: &[&BossVerdict]| {
        html! {
            if !verdicts.is_empty() {
                <Fold {title}>{ rows(verdicts) }</Fold>
            }
        }
    };
    let nearest = outlook.nearest();
    let easier = Vec::from_iter(outlook.ranked[..nearest.start].iter().rev());
    let harder = Vec::from_iter(&outlook.ranked[nearest.end..]);
    let others = Vec::from_iter(&outlook.others);
    html! {
        <Card title={message!("maplestory-clear-nearest")} icon={icons::LuSwords}>
            { rows(&Vec::from_iter(&outlook.ranked[nearest])) }
            <div>
                { folded(message!("maplestory-clear-harder-group", count = harder.len()), &harder) }
                { folded(message!("maplestory-clear-easier-group", count = easier.len()), &easier) }
                { folded(message!("maplestory-clear-other-group", count = others.len()), &others) }
            </div>
        </Card>
    }
}

pub fn reach_badge(reach: Option<Reach>) -> Html {
    badge(reach_class(reach), reach_name(reach))
}

pub fn reach_name(reach: Option<Reach>) -> Message {
    match reach {
        Some(Reach::Comfortable) => message!("maplestory-clear-comfortable"),
        Some(Reach::Tight) => message!("maplestory-clear-tight"),
        Some(Reach::NotYet) => message!("maplestory-clear-not-yet"),
        None => message!("maplestory-clear-unknown-timer"),
    }
}

fn reach_class(reach: Option<Reach>) -> &'static str {
    match reach {
        Some(Reach::Comfortable) => "good",
        Some(Reach::Tight) => "caution",
        Some(Reach::NotYet) => "bad",
        None => "plain",
    }
}

fn row(model: &Model, verdict: &BossVerdict, onopen: &Callback<&'static Boss>) -> Html {
    let boss = verdict.boss;
    let is_target = Boss::of(&model.inputs) == Some(boss);
    html! {
        <li key={boss.id.as_str()}>
            <button type="button" class="quiet" aria-haspopup="dialog" onclick={onopen.reform(move |_| boss)}>
                <span class="boss-name">
                    { &boss.name }{ " " }
                    if is_target {
                        { badge("plain", message!("maplestory-clear-target")) }
                    }
                </span>
                { reach_badge(verdict.reach()) }
                { bar(verdict) }
                <b>{ verdict.brief() }</b>
                { icon(icons::LuChevronRight) }
                if let Some(caveat) = caveat::of_boss(model, verdict) {
                    <small>{ caveat }</small>
                }
            </button>
        </li>
    }
}

fn bar(verdict: &BossVerdict) -> Html {
    let readiness = verdict.fight().and(verdict.readiness()).unwrap_or(0.0);
    html! {
        <span class="readiness">
            <meter class={reach_class(verdict.reach())} aria-hidden="true" max={FULL_BAR.to_string()} value={readiness.to_string()} />
        </span>
    }
}

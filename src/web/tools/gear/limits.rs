//! The editor for the minimum and maximum that a search allows for each total.

use crate::message::message;
use crate::model::{Bound, FieldId};
use crate::session::ControlId;
use crate::text;
use crate::web::context::{Screen, ScreenProps};
use crate::web::design::Fold;
use crate::web::forms::{TextBox, Typed};
use yew::prelude::*;

/// The stats that the game's players always limit, and the rest in a fold.
#[component]
pub fn Limits(ScreenProps { screen }: &ScreenProps) -> Html {
    let Some(gear) = &screen.work.model.rules.gear else {
        return Html::default();
    };
    let (usual, others): (Vec<FieldId>, Vec<FieldId>) =
        gear.stats.iter().cloned().partition(|id| {
            gear.always_wanted.contains(id) || gear.limits.fields().any(|limited| limited == id)
        });
    let limits = screen.work.limits();
    let folded_count = limits.fields().filter(|id| others.contains(id)).count();
    html! {
        <>
            if !usual.is_empty() {
                <LimitGrid screen={screen.clone()} ids={usual} />
            }
            <Fold title={message!("limits-others", count = folded_count)}>
                <LimitGrid screen={screen.clone()} ids={others} />
            </Fold>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LimitGridProps {
    screen: Screen,
    ids: Vec<FieldId>,
}

#[component]
fn LimitGrid(LimitGridProps { screen, ids }: &LimitGridProps) -> Html {
    let gear = screen.work.model.rules.gear.as_ref();
    let listed = |bound, id| {
        Some(AttrValue::from(text::number(
            *gear?.limits.of(bound).get(id)?,
        )))
    };
    html! {
        <div class="limits" role="group" aria-label={message!("limits")}>
            <span />
            <span class="heading">{ message!("limits-least") }</span>
            <span class="heading">{ message!("limits-most") }</span>
            for id in ids {
                <span>{ screen.work.model.title(id) }</span>
                for bound in Bound::BOTH {
                    <TextBox name={format!("{}.{id}", bound.id())} placeholder={listed(bound, id)}
                        typed={Typed::new(screen, ControlId::Limit(bound, id.clone()))} />
                }
            }
        </div>
    }
}

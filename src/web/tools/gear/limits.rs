//! The editor for the minimum and maximum that a search allows for each total.

use crate::model::{Bound, FieldId};
use crate::session::ControlId;
use crate::text;
use crate::web::context::{Screen, ScreenProps};
use crate::web::design::{Fold, Table, headings, note};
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
                <LimitTable screen={screen.clone()} ids={usual} />
            }
            <Fold title="Limits on other totals">
                <LimitTable screen={screen.clone()} ids={others} />
            </Fold>
            if folded_count > 0 {
                { note(format!("That list has {}.", crate::web::text::count(folded_count, "limit"))) }
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LimitTableProps {
    screen: Screen,
    ids: Vec<FieldId>,
}

#[component]
fn LimitTable(LimitTableProps { screen, ids }: &LimitTableProps) -> Html {
    let gear = screen.work.model.rules.gear.as_ref();
    let listed = |bound, id| {
        Some(AttrValue::from(text::number(
            *gear?.limits.of(bound).get(id)?,
        )))
    };
    html! {
        <Table label="Limits" class="limits" headings={headings(["Total", "At least", "At most"])}>
            for id in ids {
                <tr key={id.as_str()}>
                    <th>{ screen.work.model.title(id) }</th>
                    for bound in Bound::BOTH {
                        <td>
                            <TextBox name={format!("{}.{id}", bound.id())} placeholder={listed(bound, id)}
                                typed={Typed::new(screen, ControlId::Limit(bound, id.clone()))} />
                        </td>
                    }
                </tr>
            }
        </Table>
    }
}

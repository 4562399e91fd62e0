//! What each of the game's common lines is worth to the player.

use crate::analysis::{Estimate, worth};
use crate::message::{Message, message};
use crate::model::{Amount, OutputId, describe};
use crate::query::AdviceQuery;
use crate::web::charts::use_last_seen;
use crate::web::context::WorkProps;
use crate::web::design::{Card, Table, headings};
use crate::wording::estimates::estimated_gain;
use std::rc::Rc;
use yew::prelude::*;

/// Bar lengths are rounded to this many steps, so that most keystrokes do not redraw them.
const BAR_STEPS: f64 = 40.0;

/// Where the gains are too slow to keep up with typing, they are only worked out while the table is in view.
#[component]
pub fn Worth(WorkProps { work }: &WorkProps) -> Html {
    let node = use_node_ref();
    let seen = use_last_seen(&node, work);
    let is_behind = AdviceQuery::is_needed(work) && !Rc::ptr_eq(&seen, work);
    html! {
        <div ref={node} class={classes!("worth-holder", is_behind.then_some("is-behind"))}>
            <WorthTable work={if is_behind { seen } else { work.clone() }} />
        </div>
    }
}

#[component]
fn WorthTable(WorkProps { work }: &WorkProps) -> Html {
    const TITLE: Message = message!("compare-worth");
    let model = &work.model;
    let rows = worth(work);
    let lines: Vec<&[Amount]> = rows
        .iter()
        .map(|row| std::slice::from_ref(&row.line))
        .collect();
    let estimates =
        Estimate::of_gains(model, &OutputId::new(&work.output().id), &lines).unwrap_or_default();
    let mut rows: Vec<_> = rows.iter().zip(&estimates).collect();
    let is_unknown = |estimate: &Estimate| matches!(estimate, Estimate::Needs(_));
    rows.sort_by_key(|(_, estimate)| is_unknown(estimate));
    if rows.iter().all(|(_, estimate)| is_unknown(estimate)) {
        return Html::default();
    }
    // An equivalent amount is only as exact as the gains of both the line and the stat that it is measured in.
    let references: Vec<[Amount; 1]> = work
        .page_setup()
        .reference_stats
        .iter()
        .map(|id| [Amount::new(id.clone(), 1.0)])
        .collect();
    let references = Vec::from_iter(references.iter().map(|amount| &amount[..]));
    let references = Estimate::of_gains(model, &OutputId::new(&work.output().id), &references)
        .unwrap_or_default();
    let best = rows
        .iter()
        .filter(|(_, estimate)| !is_unknown(estimate))
        .map(|(row, _)| row)
        .filter_map(|row| row.gain)
        .fold(f64::MIN_POSITIVE, f64::max);
    let bar = |gain: Option<f64>| {
        ((gain.unwrap_or(0.0).max(0.0) / best * BAR_STEPS).round() / BAR_STEPS).to_string()
    };
    let mut headings = headings([
        message!("compare-worth-line"),
        message!("compare-worth-gain"),
    ]);
    headings.extend(
        work.page_setup()
            .reference_stats
            .iter()
            .map(|id| message!("compare-worth-in", stat = model.title(id)).into()),
    );
    html! {
        <Card title={TITLE}>
            if work.fitted.is_all_example() || model.not_given.iter().any(|field| field.is_sample) {
                <p class="note about-samples">{ message!("assumption-caveat-samples") }</p>
            }
            <Table label={TITLE} class="worth" {headings}>
                for (row, estimate) in rows {
                    <tr>
                        <th>
                            { describe::change(model, std::slice::from_ref(&row.line)) }
                            <meter value={bar(row.gain.filter(|_| !is_unknown(estimate)))} aria-hidden="true" />
                        </th>
                        if is_unknown(estimate) {
                            <td class="needs" colspan={(1 + references.len()).to_string()}>{ estimated_gain(model, estimate, None) }</td>
                        } else {
                            <td class="gain">{ estimated_gain(model, estimate, row.gain) }</td>
                            for (amount, reference) in row.equivalents.iter().zip(&references) {
                                <td>{ equivalent(*amount, [estimate, reference]) }</td>
                            }
                        }
                    </tr>
                }
            </Table>
        </Card>
    }
}

/// An amount that rests on two gains. It is only shown while both are exact.
fn equivalent(amount: Option<f64>, gains: [&Estimate; 2]) -> Message {
    let is_exact = gains.iter().all(|gain| **gain == Estimate::Exact);
    amount
        .filter(|_| is_exact)
        .map_or_else(Message::none, |amount| Message::significant(amount, 3))
}

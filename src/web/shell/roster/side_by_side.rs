//! The character on screen and the ticked ones in one table.

use crate::message::message;
use crate::model::Resolved;
use crate::web::context::{ComparedCharacter, ComparedCharacters};
use crate::web::design::{Fold, Table, headings, note};
use crate::wording::side_by_side::{Row, rows};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SideBySideProps {
    pub shown: ComparedCharacter,
}

/// The rows that differ come first. The rest are folded away.
#[component]
pub fn SideBySide(SideBySideProps { shown }: &SideBySideProps) -> Html {
    let others: ComparedCharacters = use_context().unwrap_or_default();
    // Judging results with empty fields takes time, and the dialog renders again at each change.
    let rows = use_memo((shown.clone(), others.clone()), |(shown, others)| {
        let works: Vec<&Resolved> = [shown]
            .into_iter()
            .chain(others.iter())
            .map(|own| &*own.work)
            .collect();
        (works.len() > 1).then(|| rows(&works))
    });
    let Some(rows) = &*rows else {
        return Html::default();
    };
    let names: Vec<&str> = [shown]
        .into_iter()
        .chain(others.iter())
        .map(|own| own.name.as_str())
        .collect();
    let (different, same): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| row.differs());
    let row = |Row { label, values }: &Row| {
        html! {
            <tr>
                <th>{ label }</th>
                for (value, name) in values.iter().zip(&names) {
                    <td data-label={name.to_string()}>{ value }</td>
                }
            </tr>
        }
    };
    html! {
        <section class="lines side-by-side">
            <h3>{ message!("side-by-side") }</h3>
            { note(message!("side-by-side-maps")) }
            if !different.is_empty() {
                <Table label={message!("side-by-side")} class="stacked" headings={headings([""].iter().chain(&names))}>
                    { for different.iter().copied().map(row) }
                </Table>
            }
            if !same.is_empty() {
                <Fold title={message!("side-by-side-same", count = same.len())}>
                    <dl>
                        for Row { label, values } in same.iter().copied() {
                            <div><dt>{ label }</dt><dd>{ &values[0] }</dd></div>
                        }
                    </dl>
                </Fold>
            }
        </section>
    }
}

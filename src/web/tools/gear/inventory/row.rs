//! What the list shows of one piece.

use crate::message::{Message, ToMessage, message};
use crate::model::{Item, Mark, Resolved, Set, StatColumn, describe};
use crate::web::design::badge;
use crate::web::tools::gear::extras::set_class;
use crate::wording::control_labels;
use yew::prelude::*;

/// A row has two lines for stats. About this many characters fit in each on a phone.
const LINE_LENGTH: usize = 42;
const STAT_LINES: usize = 2;

pub fn stat_phrase(item: &Item, column: &StatColumn, work: &Resolved) -> Message {
    let amount = Message::rounded(item.stat(column), 2);
    column.part.label(work.model.phrase(&column.field, amount))
}

/// `position` is the piece's in the inventory, and `sets` are all the document's.
pub fn row(work: &Resolved, position: usize, sets: &[Set], is_best: bool) -> Html {
    let item = &work.document.inventory.items[position];
    let slot = describe::slot(item.slot.as_str(), &work.model);
    let title = Message::dots([slot, item.set.to_message(), item.name.to_message()]);
    let marks = Mark::ALL.into_iter().filter(|&mark| item.is(mark));
    let is_sample = work.document.is_example_item(item);
    html! {
        <>
            <span class={classes!("set-colour", set_class(&item.set, sets))} />
            <span class="piece-title">
                <b>{ title }</b>
                for mark in marks {
                    { badge("", control_labels::mark(mark)) }
                }
                if is_best {
                    { badge("good", message!("inventory-best")) }
                }
            </span>
            <span class={classes!("piece-stats", is_sample.then_some("is-sample"))}>
                for stat in stats(item, work) {
                    <span>{ stat }{ " " }</span>
                }
                <span class="piece-number">{ message!("inventory-row", row = position + 1) }</span>
            </span>
        </>
    }
}

/// The stats that fit in the row, and then a count of the rest. The editor has them all.
fn stats(item: &Item, work: &Resolved) -> Vec<String> {
    let columns = work.document.inventory.columns.iter();
    let given = columns.filter(|column| item.stat(column) != 0.0);
    let all = Vec::from_iter(given.map(|column| stat_phrase(item, column, work).to_string()));
    let with_first = |shown: usize| {
        let count = all.len() - shown;
        let rest = (count > 0).then(|| message!("inventory-more-stats", count).to_string());
        Vec::from_iter(all[..shown].iter().cloned().chain(rest))
    };
    let mut choices = (0..=all.len()).rev().map(with_first);
    choices
        .find(|texts| lines_needed(texts) <= STAT_LINES)
        .unwrap_or_default()
}

/// How many lines these texts take, when none is broken and two spaces part them.
fn lines_needed(texts: &[String]) -> usize {
    let (mut lines, mut used) = (1, 0);
    for length in texts.iter().map(|text| text.chars().count()) {
        if used > 0 && used + length > LINE_LENGTH {
            (lines, used) = (lines + 1, 0);
        }
        used += length + 2;
    }
    lines
}

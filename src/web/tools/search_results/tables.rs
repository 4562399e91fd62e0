//! A build's moves, all its pieces and totals, and two builds side by side.

use super::headline::value;
use crate::message::{Message, message};
use crate::model::Alternative;
use crate::query::{BuildDetails, Pick, Piece, RankedResult, SearchReport};
use crate::web::design::{Table, cells, headings, note};
use yew::prelude::*;

/// A build and its display name.
pub struct NamedBuild<'a> {
    pub name: Message,
    found: &'a RankedResult,
    pub build: &'a BuildDetails,
}

impl<'a> NamedBuild<'a> {
    pub fn new(name: Message, found: &'a RankedResult, index: usize) -> Self {
        let build = &found.builds[index];
        Self { name, found, build }
    }

    pub fn option(&self) -> Alternative {
        Alternative {
            name: self.name.to_string(),
            change: self.build.change.clone().into(),
        }
    }
}

/// What the player must change to have this build.
pub fn moves(build: &BuildDetails) -> Html {
    let one_move = |Pick {
                        slot,
                        piece,
                        replaces,
                    }: &Pick| {
        let before = &replaces.as_ref()?.name;
        let after = &piece.name;
        let change = match before.is_empty() || after.is_empty() || before == after {
            true => after.clone(),
            false => message!("results-move", before, after),
        };
        Some(html! { <li><b>{ slot }</b>{ " " }<span>{ change }</span>{ stats(piece) }</li> })
    };
    html! {
        if build.swaps() > 0 {
            <ul class="moves" aria-label={message!("results-moves")}>{ for build.picks.iter().filter_map(one_move) }</ul>
        }
    }
}

/// The stats that tell the piece from others like it come first, in bold.
fn stats(
    Piece {
        stats, other_stats, ..
    }: &Piece,
) -> Html {
    html! {
        if !(stats.is_empty() && other_stats.is_empty()) {
            <small>
                <b>{ stats }</b>
                if !(stats.is_empty() || other_stats.is_empty()) {
                    { message!("separator-comma") }
                }
                { other_stats }
            </small>
        }
    }
}

fn piece_cell(piece: &Piece) -> Html {
    html! { <td>{ &piece.name }{ stats(piece) }</td> }
}

fn row(differs: bool, cells: Html) -> Html {
    html! { <tr class={differs.then_some("differs")}>{ cells }</tr> }
}

pub fn active_sets(build: &BuildDetails) -> Html {
    let sets = Message::dots(&build.bonuses);
    html! {
        if !sets.is_empty() {
            { note(message!("results-active-sets", sets)) }
        }
    }
}

/// Every slot of a build, and its totals beside their limits.
pub fn whole_build(build: &BuildDetails) -> Html {
    let pick_headings = [
        Message::default(),
        message!("results-column-take"),
        message!("results-column-replaces"),
    ];
    let total_headings = [
        message!("results-column-total"),
        message!("results-column-with-it"),
        message!("results-column-change"),
        message!("results-column-limit"),
    ];
    html! {
        <>
            <Table label={message!("results-pieces")} class="build of-pieces" headings={headings(pick_headings)}>
                for Pick { slot, piece, replaces } in &build.picks {
                    <tr class={replaces.is_some().then_some("differs")}>
                        <th>{ slot }</th>
                        { piece_cell(piece) }
                        { replaces.as_ref().map_or_else(|| html! { <td>{ message!("results-no-change") }</td> }, piece_cell) }
                    </tr>
                }
            </Table>
            <Table label={message!("results-totals")} class="build" headings={headings(total_headings)}>
                for total in &build.totals {
                    <tr>{ cells(&total.label, [&total.value, &total.change, &total.limit]) }</tr>
                }
            </Table>
        </>
    }
}

/// A table of two builds, with the rows in which they differ highlighted.
pub fn side_by_side(report: &SearchReport, pair: [&NamedBuild; 2]) -> Html {
    let [first, second] = pair.map(|named| named.build);
    let compared = |label: &Message, texts: [Message; 2]| {
        let texts = texts.map(|text| text.to_string());
        row(texts[0] != texts[1], cells(label, texts))
    };
    let mut rows = Vec::new();
    if let [Some(first), Some(second)] = pair.map(|named| value(report, named.found)) {
        rows.push(compared(&report.output, [first, second]));
    }
    for (own, other) in first.picks.iter().zip(&second.picks) {
        let cells = html! { <><th>{ &own.slot }</th>{ piece_cell(&own.piece) }{ piece_cell(&other.piece) }</> };
        rows.push(row(own.piece != other.piece, cells));
    }
    if !(first.bonuses.is_empty() && second.bonuses.is_empty()) {
        let sets = [first, second].map(|build| Message::dots(&build.bonuses));
        rows.push(compared(&message!("results-sets"), sets));
    }
    for (own, other) in first.totals.iter().zip(&second.totals) {
        let values = [own, other].map(|total| total.value.clone());
        rows.push(compared(&own.label, values));
    }
    let headings = headings([&Message::default(), &pair[0].name, &pair[1].name]);
    html! { <Table label={message!("results-two-builds")} class="build of-pieces" {headings}>{ for rows }</Table> }
}

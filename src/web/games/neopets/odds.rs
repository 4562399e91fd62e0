//! The ways to show odds: how one fight ends, and a list of choices with the odds after each.

use crate::games::neopets::{Chance, FightSummary, OddsRow};
use crate::message::{Message, ToMessage, message};
use crate::model::{ChartKind, Resolved};
use crate::web::charts::{BarChart, BarSpec};
use crate::web::design::{Table, headings, note};
use crate::web::games::shared::{Bar, Tone, titled_bars};
use std::rc::Rc;
use yew::prelude::*;

const WIN: Message = message!("neopets-ending-win");
const DRAW: Message = message!("neopets-ending-draw");
const LOSS: Message = message!("neopets-ending-loss");

/// Names the `typical` values that stand in for empty fields, if there are any.
pub fn guess_note(typical: &Message) -> Option<Html> {
    (!typical.is_empty()).then(|| note(message!("neopets-guessed", typical)))
}

pub fn ending_bars(summary: &FightSummary) -> Html {
    let bar = |((label, tone), chance): ((Message, Tone), Chance)| Bar {
        label,
        value: chance.to_message(),
        size: chance.0,
        tone,
        ..Bar::default()
    };
    let endings = [(WIN, Tone::Good), (DRAW, Tone::Neutral), (LOSS, Tone::Bad)];
    let list = endings.into_iter().zip(summary.endings).map(bar).collect();
    titled_bars(&message!("neopets-endings"), Some(1.0), list)
}

/// The chance that the fight ends on each turn. `None` if it never ends.
pub fn turn_chart(work: &Resolved, summary: &FightSummary, typical: &Message) -> Option<Html> {
    const TITLE: Message = message!("neopets-chart-title");
    let spec = BarSpec {
        bars: summary.bars.clone()?,
        titles: [
            message!("neopets-chart-turn"),
            message!("neopets-chart-chance"),
        ],
        legend: [WIN, DRAW, LOSS],
    };
    let title = match work
        .fitted
        .question
        .publication
        .of(ChartKind::Own)
        .title
        .as_str()
    {
        "" => TITLE,
        own => Message::verbatim(own),
    };
    // The title goes with an export, so it is where a guess is named.
    let title = match typical.is_empty() {
        true => title,
        false => message!("neopets-chart-title-guessed", title, typical),
    };
    let description = message!(
        "neopets-chart-description",
        odds = summary.headline,
        length = summary.detail
    );
    Some(html! { <BarChart spec={Rc::new(spec)} {title} {description} /> })
}

/// A choice's chance of winning, with the control that makes the choice.
pub fn win_bar(row: &OddsRow, action: Html) -> Bar {
    Bar {
        label: row.label.clone(),
        detail: row.remark.clone(),
        value: row.win.to_message(),
        size: row.win.0,
        tone: if row.win.rounds_to_zero() {
            Tone::Neutral
        } else {
            Tone::Good
        },
        output: None,
        action,
    }
}

/// What a table of odds lists.
#[derive(Clone, Copy, PartialEq)]
pub enum Choices {
    Moves,
    /// A turn's damage is that of one move, so this table leaves it out.
    Upgrades,
}

pub fn odds_table(
    title: &Message,
    choices: Choices,
    rows: &[OddsRow],
    action: &dyn Fn(&OddsRow) -> Html,
) -> Html {
    let mut columns = vec![WIN, DRAW, message!("neopets-column-turns")];
    let first = match choices {
        Choices::Moves => {
            columns.extend([
                message!("neopets-column-dealt"),
                message!("neopets-column-taken"),
            ]);
            message!("neopets-moves-column")
        }
        Choices::Upgrades => message!("neopets-training-column"),
    };
    let figures = |row: &OddsRow| {
        [
            row.win_with_error(),
            row.draw.to_message(),
            row.turns_to_win
                .map_or_else(Message::none, |turns| Message::rounded(turns, 1)),
            Message::rounded(row.dealt, 2),
            Message::rounded(row.taken, 2),
        ]
    };
    let headings = headings([vec![first], columns.clone(), vec![Message::default()]].concat());
    html! {
        <Table label={title} class="stacked" {headings}>
            for row in rows {
                <tr>
                    <th>{ &row.label }</th>
                    for (column, figure) in columns.iter().zip(figures(row)) {
                        <td data-label={column}>{ figure }</td>
                    }
                    <td>{ action(row) }</td>
                </tr>
            }
        </Table>
    }
}

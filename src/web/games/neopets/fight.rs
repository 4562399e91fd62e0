//! The odds of a fight in which the pet repeats the move that is in use.

use super::layout::FightLayout;
use super::odds::{ending_bars, guess_note, turn_chart};
use crate::analysis::Assumptions;
use crate::games::neopets::{
    Breakdown, DamageFigures, FightQuery, FightReport, Fighter, Tool, typical_values,
};
use crate::message::{Message, ToMessage, message};
use crate::model::{ChartKind, GameTool};
use crate::web::context::{ScreenProps, WorkProps, use_answer_context};
use crate::web::design::{Card, Fold, Table, headings, note};
use crate::web::tools::{Verdict, publishing, use_query};
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

/// The chart without the rest of the tool, for a page that embeds it.
#[component]
pub fn EmbeddedFightChart(WorkProps { work }: &WorkProps) -> Html {
    let report = use_query(&work.document, FightQuery);
    let typical = typical_values(&work.model, &Assumptions::new(work, &Tool::Fight.id()));
    let chart = report
        .current()
        .and_then(|report| turn_chart(work, &report.summary, &typical));
    chart.unwrap_or_else(|| note(report.headline(|report| report.headline().to_string())))
}

#[component]
pub fn Fight(ScreenProps { screen }: &ScreenProps) -> Html {
    let assumptions = use_answer_context().assumptions;
    let work = &screen.work;
    let report = use_query(&work.document, FightQuery);
    let typical = typical_values(&work.model, &assumptions);
    let headline = report.headline(|report| report.headline().to_string());
    // The length of a fight would rest on the typical values.
    let detail = report
        .current()
        .filter(|_| typical.is_empty())
        .map(|report| report.summary.detail.clone());
    let counterexample = report.current().and_then(|report| {
        let detail = |supposing| {
            message!(
                "neopets-fight-close-call",
                answer = report.headline(),
                supposing
            )
        };
        Some(OpenQuestion::new(
            &work.model,
            report.counterexample.as_ref()?,
            detail,
        ))
    });
    let verdict = report.holding(html! { <Verdict {headline} detail={detail.unwrap_or_default()} preface="" {counterexample} /> });
    let picture = html! { <>{ guess_note(&typical) }{ report.view(|report| ending_bars(&report.summary)) }</> };
    let methods = vec![
        message!("neopets-fight-how-move"),
        message!("neopets-fight-how-damage"),
        report
            .latest()
            .map(|report| report.summary.precision.clone())
            .unwrap_or_default(),
    ];
    let details = |report: &FightReport| {
        html! {
            <>
                <>{ turn_chart(work, &report.summary, &typical) }</>
                <div>{ for Fighter::BOTH.into_iter().zip(&report.breakdowns).map(first_turn) }</div>
            </>
        }
    };
    html! {
        <FightLayout screen={screen.clone()} {verdict} {picture} has_every_item=false {methods}>
            if !assumptions.lacks_required_input() {
                <Card>
                    { report.view(details) }
                    { publishing(screen, ChartKind::Own) }
                </Card>
            }
        </FightLayout>
    }
}

fn first_turn((fighter, Breakdown { rows, total }): (Fighter, &Breakdown)) -> Html {
    let title = message!("neopets-first-turn", side = fighter.key());
    let cells = |damage: &DamageFigures| {
        [
            (message!("neopets-column-dealt"), damage.dealt),
            (message!("neopets-column-lowest"), damage.lowest),
            (message!("neopets-column-highest"), damage.highest),
            (message!("neopets-column-blocked"), damage.blocked),
            (message!("neopets-column-resisted"), damage.resisted),
            (message!("neopets-column-reflected"), damage.reflected),
        ]
    };
    let row = |name: Message, damage: &DamageFigures| {
        html! {
            <tr>
                <th>{ name }</th>
                for (column, value) in cells(damage) {
                    <td data-label={column}>{ Message::rounded(value, 2) }</td>
                }
            </tr>
        }
    };
    let columns = [message!("neopets-column-icon")]
        .into_iter()
        .chain(cells(total).map(|(column, _)| column));
    html! {
        <Fold title={&title}>
            <Table label={&title} class="stacked" headings={headings(columns)}>
                { for rows.iter().map(|own| row(own.icon.to_message(), &own.damage)) }
                { row(message!("neopets-row-total"), total) }
            </Table>
        </Fold>
    }
}

//! The odds of a fight with the move in the form.

use crate::analysis::Assumptions;
use crate::games::neopets::{
    Breakdown, DamageFigures, FightQuery, FightReport, FightSummary, Tool, typical_values,
};
use crate::message::{Message, ToMessage, message};
use crate::model::{ChartKind, GameTool, Resolved};
use crate::text::rounded;
use crate::web::charts::{BarChart, BarSpec};
use crate::web::context::{ScreenProps, WorkProps, use_answer_context};
use crate::web::design::{Table, cells, headings, note};
use crate::web::tools::{Verdict, publishing, use_query};
use crate::wording::assumptions::OpenQuestion;
use std::rc::Rc;
use yew::prelude::*;

const FIGHT_NOTE: &str = "You repeat the move in the form, with whatever of it can still be used, so a once-per-battle \
    weapon goes on the first turn. Best plan times it instead. A foe with more than two weapons picks two at random. \
    A range of icons is taken as uniform. Percent blockers act before defence icons. Damage is not rounded.";
const BREAKDOWN_HEADINGS: [&str; 7] = [
    "Icon",
    "Dealt",
    "Lowest",
    "Highest",
    "Blocked",
    "Resisted",
    "Reflected",
];

/// The chart without the rest of the tool, for a page that embeds it.
#[component]
pub fn EmbeddedFightChart(WorkProps { work }: &WorkProps) -> Html {
    let report = use_query(&work.document, FightQuery);
    let typical = typical_values(&work.model, &Assumptions::new(work, &Tool::Fight.id()));
    let chart = report
        .current()
        .map(|report| fight_chart(work, &report.summary, &typical));
    chart.unwrap_or_else(|| note(report.headline(|_| String::new())))
}

#[component]
pub fn Fight(ScreenProps { screen }: &ScreenProps) -> Html {
    let context = use_answer_context();
    let work = &screen.work;
    let report = use_query(&work.document, FightQuery);
    let typical = typical_values(&work.model, &context.assumptions);
    let headline = report.headline(|report| report.headline().to_string());
    let detail = report
        .current()
        .map(|report| summary_detail(&report.summary, &typical));
    let details = |FightReport {
                       summary,
                       breakdowns: [own, foe],
                       ..
                   }: &FightReport| {
        html! {
            <>
                if summary.bars.is_some() {
                    { fight_chart(work, summary, &typical) }
                }
                { typical_note(&typical) }
                { breakdown("Your first turn", own) }
                { breakdown("The foe's first turn", foe) }
            </>
        }
    };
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
    let verdict = html! { <Verdict {headline} detail={detail.unwrap_or_default()} preface="" {counterexample} /> };
    html! {
        <>
            { report.holding(verdict) }
            if !context.assumptions.lacks_required_input() {
                { report.view(details) }
                { publishing(screen, ChartKind::Own) }
            }
            { note(FIGHT_NOTE) }
        </>
    }
}

/// The sentences under a fight's headline. They say so if they rest on `typical` values.
pub fn summary_detail(
    FightSummary {
        headline, detail, ..
    }: &FightSummary,
    typical: &Message,
) -> String {
    match typical.is_empty() {
        true => detail.to_string(),
        false => format!("If we guess {typical}: {headline} {detail}"),
    }
}

pub fn typical_note(typical: &Message) -> Option<Html> {
    (!typical.is_empty()).then(|| note(format!("The figures below guess {typical}.")))
}

pub fn fight_chart(
    work: &Resolved,
    FightSummary {
        headline,
        detail,
        bars,
    }: &FightSummary,
    typical: &Message,
) -> Html {
    const TITLE: &str = "How the fight ends, by turn";
    let Some(bars) = bars.clone() else {
        return note(headline);
    };
    let spec = BarSpec {
        bars,
        titles: ["Turn", "Chance that it ends, %"],
        legend: ["Win", "Draw", "Loss"],
    };
    let own_title = &work.fitted.question.publication.of(ChartKind::Own).title;
    let title = if own_title.is_empty() {
        TITLE
    } else {
        own_title
    };
    // The title goes with an export, so it is where a guess is named.
    let title = match typical.is_empty() {
        true => title.to_owned(),
        false => format!("{title} (guessing {typical})"),
    };
    html! { <BarChart spec={Rc::new(spec)} {title} description={format!("{TITLE}. {headline} {detail}")} /> }
}

fn breakdown(title: &'static str, Breakdown { rows, total }: &Breakdown) -> Html {
    let figures = |&DamageFigures {
                       dealt,
                       lowest,
                       highest,
                       blocked,
                       resisted,
                       reflected,
                   }: &DamageFigures| {
        [dealt, lowest, highest, blocked, resisted, reflected].map(|value| rounded(value, 2))
    };
    html! {
        <>
            <h3>{ title }</h3>
            <Table label={title} headings={headings(BREAKDOWN_HEADINGS)}>
                for row in rows {
                    <tr>{ cells(row.icon.to_message(), figures(&row.damage)) }</tr>
                }
                <tr>{ cells("Total", figures(total)) }</tr>
            </Table>
        </>
    }
}

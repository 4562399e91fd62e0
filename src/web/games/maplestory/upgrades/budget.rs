//! What a budget buys, in order.

use crate::analysis::Estimate;
use crate::chart::Curve;
use crate::games::maplestory::ids::MARKET;
use crate::games::maplestory::tools::clears::Forecast;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::fields::PATIENCE;
use crate::games::maplestory::tools::upgrades::queries::BudgetQuery;
use crate::games::maplestory::tools::upgrades::ranking::budget::BudgetReport;
use crate::message::Message;
use crate::model::Model;
use crate::text;
use crate::web::charts::CurveChart;
use crate::web::context::Screen;
use crate::web::design::{Table, headings, note, warning};
use crate::web::forms::Cells;
use crate::web::games::maplestory::calculators::details::budget_mark;
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::text::count;
use crate::web::tools::{WORKING, use_query_if};
use yew::prelude::*;

const GREEDY: &str = "This order is greedy: it always takes the best step that you can afford, then ranks again. It uses mean \
    costs, and takes each roll to give the result nearest its mean gain. Your luck will differ, and another order may be better.";

#[derive(PartialEq, Properties)]
pub struct BudgetProps {
    pub screen: Screen,
    pub meso: f64,
    /// Spending a budget takes much longer than the planner's other queries, so it waits while any of those is unanswered.
    pub may_ask: bool,
}

#[component]
pub fn Budget(props: &BudgetProps) -> Html {
    let work = &props.screen.work;
    let report = use_query_if(
        props.may_ask,
        &work.document,
        BudgetQuery { meso: props.meso },
    );
    let answer = match (report.current(), report.failure()) {
        (Some(report), _) => purchases(&work.model, report, props.meso),
        (None, Some(reason)) => warning(reason),
        (None, None) => note(WORKING),
    };
    html! {
        <>
            <h2>{ format!("With {} meso", meso(props.meso)) }</h2>
            <div class="test">{ Cells::of_record(&props.screen, &MARKET).labelled(&PATIENCE, None) }</div>
            { report.holding(answer) }
        </>
    }
}

fn purchases(
    model: &Model,
    BudgetReport {
        bought,
        change,
        days,
        is_truncated,
    }: &BudgetReport,
    budget: f64,
) -> Html {
    let Some(last) = bought.last() else {
        return html! { <p>{ format!("No step costs {} meso or less on average. For billions, type 20b.", meso(budget)) }</p> };
    };
    let gain = EstimatedGain::of_change(model, change).scaled_to(last.gain);
    let is_exact = gain.estimate == Estimate::Exact;
    let (purchases, spent) = (count(bought.len(), "purchase"), meso(last.spent));
    let summary = match &gain.estimate {
        Estimate::Needs(id) => format!(
            "{purchases} for {spent}. Add {} to see the gain.",
            model.title(id).inline()
        ),
        _ => format!("{purchases} for {spent} give {}.", gain_text(model, &gain)),
    };
    let curve = Curve {
        points: bought
            .iter()
            .map(|entry| [entry.spent, entry.gain])
            .collect(),
        titles: ["Meso spent", "Gain, %"],
        is_stepped: true,
        mark: budget_mark(Some(budget)),
    };
    let bosses = Message::and(bought.iter().flat_map(|entry| &entry.bosses));
    let reach = match bosses.is_empty() {
        _ if Forecast::new(model).is_err() => {
            "Fill in “Can I clear it?” to see which bosses come into reach.".into()
        }
        _ if !is_exact => "Fill in the boxes above to see which bosses come into reach.".into(),
        true => "No further boss comes within its time limit.".into(),
        false => format!("At the pace of your test, that brings {bosses} within the time limit."),
    };
    let wait = (*days > 0.0).then(|| {
        format!(
            " Its symbols take {} of quests, if you have none saved.",
            count(*days as usize, "day")
        )
    });
    html! {
        <>
            <p><b>{ &summary }</b>{ is_truncated.then_some(" The list stops there.") }{ wait }{ " " }{ reach }</p>
            if is_exact {
                <CurveChart {curve} description={format!("The gain against the meso spent. {summary}")} />
            }
            <div>
                <Table label="Purchases in order" class="steps" headings={headings(["In this order", "Spent so far", if is_exact { "Gain so far" } else { "Rough gain so far" }])}>
                    for entry in bought {
                        <tr>
                            <th>
                                { &entry.text }
                                <small>{ &entry.other_costs }</small>
                                <small><b>{ (is_exact && !entry.bosses.is_empty()).then(|| format!("In reach: {}", Message::commas(&entry.bosses))) }</b></small>
                            </th>
                            <td>{ meso(entry.spent) }</td>
                            <td>{ text::gain(Some(entry.gain)) }</td>
                        </tr>
                    }
                </Table>
            </div>
            { note(GREEDY) }
        </>
    }
}

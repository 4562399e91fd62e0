//! The figures, chart and tables of one step's cost, or of one calculation's.

use crate::analysis::chance::CostDistribution;
use crate::chart::{Curve, Mark};
use crate::games::maplestory::tools::upgrades::details::{CostDetails, DetailTable, meso};
use crate::message::{Message, message};
use crate::web::charts::CurveChart;
use crate::web::design::{Figure, Fold, Table, headings, note};
use yew::prelude::*;

pub fn budget_mark(budget: Option<f64>) -> Option<Mark> {
    budget.map(|at| Mark {
        at,
        label: message!("maplestory-cost-budget-mark"),
    })
}

/// Everything but the headline.
pub fn view(details: &CostDetails, budget: Option<f64>) -> Html {
    html! { <>{ luck(details) }{ breakdown(details, &details.remarks, budget) }</> }
}

/// What a lucky, a typical and an unlucky player pays.
pub(super) fn luck(details: &CostDetails) -> Html {
    let labels = [
        (
            message!("maplestory-cost-lucky"),
            message!("maplestory-cost-lucky-note"),
        ),
        (
            message!("maplestory-cost-typical"),
            message!("maplestory-cost-typical-note"),
        ),
        (
            message!("maplestory-cost-unlucky"),
            message!("maplestory-cost-unlucky-note"),
        ),
    ];
    html! {
        if let Some(costs) = details.costs_by_luck() {
            <div class="figures thirds">
                for ((label, remark), cost) in labels.into_iter().zip(costs) {
                    <Figure {label} value={meso(cost)}>{ note(remark) }</Figure>
                }
            </div>
        }
    }
}

/// The chart, those of the remarks that are not shown elsewhere, and the tables.
pub(super) fn breakdown(details: &CostDetails, remarks: &[Message], budget: Option<f64>) -> Html {
    html! {
        <div class="stack">
            { details.distribution.as_ref().map(|distribution| chart(distribution, budget)).unwrap_or_default() }
            if !remarks.is_empty() {
                <p>{ Message::sentences(remarks) }</p>
            }
            <div>{ for details.tables.iter().map(table) }</div>
        </div>
    }
}

fn chart(distribution: &CostDistribution, budget: Option<f64>) -> Html {
    let curve = Curve {
        points: distribution
            .0
            .iter()
            .map(|&[cost, chance]| [cost, 100.0 * chance])
            .collect(),
        titles: [
            message!("maplestory-cost-axis-spent"),
            message!("maplestory-cost-axis-chance"),
        ],
        is_stepped: false,
        mark: budget_mark(budget),
    };
    let title =
        match budget.map(|budget| (meso(budget), 100.0 * distribution.chance_within(budget))) {
            None => message!("maplestory-cost-chart"),
            Some((budget, 0.0)) => message!("maplestory-cost-budget-hopeless", budget),
            Some((budget, percent)) => {
                message!(
                    "maplestory-cost-budget-chance",
                    budget,
                    percent = Message::rounded(percent, 0)
                )
            }
        };
    html! {
        <>
            <h3>{ title }</h3>
            <CurveChart {curve} description={message!("maplestory-cost-chart")} />
        </>
    }
}

fn table(
    DetailTable {
        title,
        headings: titles,
        rows,
    }: &DetailTable,
) -> Html {
    // A table of many columns does not fit a phone.
    let class = (titles.len() > 3).then_some("stacked");
    html! {
        <Fold {title}>
            <Table label={title} {class} headings={headings(titles)}>
                for row in rows {
                    <tr>
                        <th>{ &row[0] }</th>
                        for (title, cell) in titles.iter().zip(row).skip(1) {
                            <td data-label={title.to_string()}>{ cell }</td>
                        }
                    </tr>
                }
            </Table>
        </Fold>
    }
}

//! The chart and tables of one step's cost, or of one calculation's.

use crate::analysis::chance::CostDistribution;
use crate::chart::{Curve, Mark};
use crate::games::maplestory::tools::upgrades::details::{CostDetails, DetailTable, meso};
use crate::message::Message;
use crate::text::rounded;
use crate::web::charts::CurveChart;
use crate::web::design::{Table, cells};
use yew::prelude::*;

pub fn budget_mark(budget: Option<f64>) -> Option<Mark> {
    budget.map(|at| Mark {
        at,
        label: "Your meso",
    })
}

/// Everything but the headline.
pub fn view(details: &CostDetails, budget: Option<f64>) -> Html {
    html! {
        <>
            <p>{ Message::sentences(&details.remarks) }</p>
            <div>{ details.distribution.as_ref().map(|distribution| chart(distribution, budget)) }</div>
            <div class="beside">{ for details.tables.iter().map(table) }</div>
        </>
    }
}

fn chart(distribution: &CostDistribution, budget: Option<f64>) -> Html {
    let curve = Curve {
        points: distribution
            .0
            .iter()
            .map(|&[cost, chance]| [cost, 100.0 * chance])
            .collect(),
        titles: ["Meso spent", "Chance of finishing, %"],
        is_stepped: false,
        mark: budget_mark(budget),
    };
    let within = budget.map(|budget| match 100.0 * distribution.chance_within(budget) {
        0.0 => format!("Your {} is enough under 2% of the time.", meso(budget)),
        percent => format!(
            "Your {} is enough at least {}% of the time.",
            meso(budget),
            rounded(percent, 0)
        ),
    });
    html! {
        <>
            <CurveChart {curve} description="The chance of finishing, against the meso spent." />
            <p><b>{ within }</b></p>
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
    html! {
        <div>
            <h3>{ title }</h3>
            <Table label={title} class="totals" headings={Vec::from_iter(titles.iter().map(AttrValue::from))}>
                for row in rows {
                    <tr>{ cells(&row[0], row[1..].iter().map(Message::to_string)) }</tr>
                }
            </Table>
        </div>
    }
}

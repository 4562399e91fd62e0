//! The column of results: the game's numbers, the working, and what each line is worth.

use super::page::Page;
use super::widgets::{block, card, element, group, line, note, table, text};
use crate::analysis::worth;
use crate::formula::print_working;
use crate::model::Model;
use crate::text::{gain, mid_sentence, result, significant};
use yew::{Html, html};

/// A bar is a few pixels a step, so that most keystrokes leave it alone.
const BAR_STEPS: f64 = 40.0;

/// `Damage: 1,160.81`.
pub fn main_result(model: &Model) -> String {
    model
        .output(None)
        .map(|main| format!("{}: {}", main.label, result(model.displayed[main.node])))
        .unwrap_or_default()
}

pub fn view(page: &Page) -> Vec<Html> {
    let model = page.model;
    let figure = |(id, remark): &(String, &str)| {
        let step = model.graph.output(id)?;
        let value = Some(model.displayed[step.node])
            .filter(|value| value.is_finite())
            .map_or("–".into(), result);
        Some(block(
            "figure",
            vec![
                line("span", "", &step.label),
                html! { <strong data-output={id.clone()}>{ text(&value) }</strong> },
                note(remark),
            ],
        ))
    };
    let figures = group(page.guide.results.iter().filter_map(figure).collect());
    let warnings = group(
        model
            .warnings()
            .iter()
            .map(|warning| line("p", "warning", warning))
            .collect(),
    );
    vec![
        card(
            "",
            vec![
                figures,
                warnings,
                page.fold("Show the working", &|| vec![working(model)]),
            ],
        ),
        page.remembered("worth", &|| worth_table(page)),
    ]
}

fn working(model: &Model) -> Html {
    let step = |(step, sum): (&crate::formula::Step, String)| {
        let value = result(model.displayed[step.node]);
        let sum = if sum == value {
            String::new()
        } else {
            sum + " = "
        };
        element(
            "li",
            "",
            vec![
                line("span", "", &step.label),
                element("code", "", vec![text(&sum), line("b", "", &value)]),
            ],
        )
    };
    element(
        "ol",
        "working",
        model
            .graph
            .steps
            .iter()
            .zip(print_working(&model.graph, &model.displayed))
            .map(step)
            .collect(),
    )
}

fn worth_table(page: &Page) -> Html {
    let Some(output) = page
        .output()
        .ok()
        .filter(|_| !page.guide.common_lines.is_empty())
    else {
        return Html::default();
    };
    let rows = worth(page.model, output, page.guide);
    let best = rows.iter().filter_map(|row| row.gain).fold(1e-9, f64::max);
    let titles: Vec<String> = page
        .guide
        .yardsticks
        .iter()
        .map(|id| format!("In {}", mid_sentence(&page.model.title(id))))
        .collect();
    let headings: Vec<&str> = ["Line", "Gain"]
        .into_iter()
        .chain(titles.iter().map(String::as_str))
        .collect();
    let rows = rows.iter().map(|row| {
        let share =
            crate::text::number((row.gain.unwrap_or(0.0) / best * BAR_STEPS).round() / BAR_STEPS);
        let bar = html! { <meter value={share} aria-hidden="true" /> };
        let equivalents = row
            .equivalents
            .iter()
            .map(|amount| text(&amount.map_or("–".into(), |amount| significant(amount, 3))));
        (
            "",
            [group(vec![text(&row.line), bar]), text(&gain(row.gain))]
                .into_iter()
                .chain(equivalents)
                .collect(),
        )
    });
    card(
        "What each line is worth",
        vec![table(
            "What each line is worth",
            "worth",
            &headings,
            rows.collect(),
        )],
    )
}

//! The game's main figures for the character, and how they are worked out.

use crate::analysis::Estimate;
use crate::formula::{Step, print_working};
use crate::message::Message;
use crate::model::describe;
use crate::model::{Model, OutputId};
use crate::text;
use crate::web::context::{Screen, WorkProps, use_answer_context};
use crate::web::design::{Figure, Fold, note, warning};
use crate::wording::assumptions;
use crate::wording::estimates::{estimated_result, how_to_narrow};
use yew::prelude::*;

/// An output with its label, such as `Damage: 1,160.81`.
pub fn main_result(model: &Model, output: &Step) -> String {
    let estimate = &Estimate::of_outputs(model, &[OutputId::new(&output.id)])[0];
    let exact = Message::result(model.displayed[output.node]);
    format!(
        "{}: {}",
        output.label,
        estimated_result(model, estimate, exact)
    )
}

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub screen: Screen,
}

#[component]
pub fn Results(ResultsProps { screen }: &ResultsProps) -> Html {
    let work = &screen.work;
    let model = &work.model;
    let caveat = assumptions::caveat(work, &use_answer_context().assumptions);
    let listed = work.page_setup().results.iter();
    let figures: Vec<_> = listed
        .filter_map(|figure| Some((figure, model.output(&figure.output).ok()?)))
        .collect();
    let estimates = Estimate::of_outputs(
        model,
        &Vec::from_iter(figures.iter().map(|(figure, _)| figure.output.clone())),
    );
    let is_exact = estimates
        .iter()
        .all(|estimate| *estimate == Estimate::Exact);
    html! {
            <section class="card">
                <div class="figures">
                    for ((figure, step), estimate) in figures.into_iter().zip(&estimates) {
                        <Figure key={step.id.as_str()} label={&step.label} output={step.id.clone()}
                            value={estimated_result(model, estimate, describe::result(model.displayed[step.node]))}
                            is_request={matches!(estimate, Estimate::Needs(_))}>
                            if *estimate == Estimate::Exact {
                                { note(&figure.remark) }
                            } else {
                                { note(how_to_narrow(model, estimate)) }
                            }
                        </Figure>
                    }
                </div>
                { note(caveat) }
                { for work.warnings().iter().map(warning) }
                <Fold title="Show the working">
                    if !is_exact {
                        { note("This working uses typical values for the boxes that you left empty.") }
                    }
                    <Working {work} />
                </Fold>
            </section>
    }
}

#[component]
fn Working(WorkProps { work }: &WorkProps) -> Html {
    let Model {
        graph, displayed, ..
    } = &*work.model;
    let line = |(step, sum): (&Step, String)| {
        let value = text::precise(displayed[step.node]);
        let sum = if sum == value {
            String::new()
        } else {
            sum + " = "
        };
        html! { <li><span>{ &step.label }</span><code>{ sum }<b>{ value }</b></code></li> }
    };
    html! { <ol class="working">{ for graph.steps.iter().zip(print_working(graph, displayed)).map(line) }</ol> }
}

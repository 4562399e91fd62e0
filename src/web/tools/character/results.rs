//! The game's main figures for the character, and how they are calculated.

use crate::analysis::Estimate;
use crate::formula::{Step, print_working};
use crate::message::{Message, message};
use crate::model::describe;
use crate::model::{Model, OutputId, Resolved};
use crate::text;
use crate::web::context::{Screen, WorkProps, use_answer_context};
use crate::web::design::{Figure, HowCalculated, note, warning};
use crate::wording::assumptions;
use crate::wording::estimates::{estimated_result, how_to_narrow};
use std::rc::Rc;
use yew::prelude::*;

/// An output with its label, such as `Damage: 1,160.81`.
pub fn main_result(model: &Model, output: &Step) -> String {
    let estimate = &Estimate::of_outputs(model, &[OutputId::new(&output.id)])[0];
    let exact = Message::result(model.displayed[output.node]);
    let value = estimated_result(model, estimate, exact);
    message!("result-with-label", label = output.label, value).to_string()
}

/// One of the game's main figures, as far as the player's numbers settle it.
#[derive(Clone, PartialEq)]
pub(super) struct MainFigure {
    output: OutputId,
    pub label: Message,
    /// The number, a range, or a request for the field that it needs.
    pub value: Message,
    pub remark: Message,
    pub estimate: Estimate,
}

impl MainFigure {
    pub fn all(work: &Resolved) -> Vec<Self> {
        let model = &work.model;
        let listed = work.page_setup().results.iter();
        let figures = Vec::from_iter(
            listed.filter_map(|figure| Some((figure, model.output(&figure.output).ok()?))),
        );
        let outputs = Vec::from_iter(figures.iter().map(|(figure, _)| figure.output.clone()));
        let estimated = figures
            .into_iter()
            .zip(Estimate::of_outputs(model, &outputs));
        estimated
            .map(|((figure, step), estimate)| Self {
                output: figure.output.clone(),
                label: step.label.clone(),
                value: estimated_result(
                    model,
                    &estimate,
                    describe::result(model.displayed[step.node]),
                ),
                remark: match estimate {
                    Estimate::Exact => figure.remark.clone(),
                    _ => how_to_narrow(model, &estimate),
                },
                estimate,
            })
            .collect()
    }

    pub fn is_request(&self) -> bool {
        matches!(self.estimate, Estimate::Needs(_))
    }

    pub fn view(&self) -> Html {
        html! {
            <Figure key={self.output.as_str()} label={&self.label} output={self.output.to_string()} value={&self.value}
                is_request={self.is_request()}>
                { note(&self.remark) }
            </Figure>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub screen: Screen,
}

/// The figures under the drawer's form.
#[component]
pub fn Results(ResultsProps { screen }: &ResultsProps) -> Html {
    let work = &screen.work;
    let caveat = assumptions::caveat(work, &use_answer_context().assumptions);
    html! {
        <section class="card">
            <div class="figures">{ for MainFigure::all(work).iter().map(MainFigure::view) }</div>
            { note(caveat) }
            { warnings(work) }
            { calculation(work) }
        </section>
    }
}

pub fn warnings(work: &Resolved) -> Html {
    work.warnings().iter().map(warning).collect()
}

/// A fold with each step of the formula, its value, and the sum that gives it.
pub fn calculation(work: &Rc<Resolved>) -> Html {
    html! { <HowCalculated><Steps {work} /></HowCalculated> }
}

#[component]
fn Steps(WorkProps { work }: &WorkProps) -> Html {
    let Model {
        graph, displayed, ..
    } = &*work.model;
    let is_exact = MainFigure::all(work)
        .iter()
        .all(|figure| figure.estimate == Estimate::Exact);
    let line = |(step, sum): (&Step, String)| {
        let value = text::precise(displayed[step.node]);
        html! {
            <li>
                <span>{ &step.label }</span>
                <b>{ &value }</b>
                // The lookup of a table says nothing without that table.
                if sum != value && !sum.contains("table(") {
                    <code>{ with_printed_signs(&sum) }</code>
                }
            </li>
        }
    };
    html! {
        <>
            if !is_exact {
                { note(message!("working-uses-typical")) }
            }
            <ol class="calculation">{ for graph.steps.iter().zip(print_working(graph, displayed)).map(line) }</ol>
        </>
    }
}

/// Writes a sum with the signs that players know from school.
fn with_printed_signs(sum: &str) -> String {
    sum.replace(" * ", " × ")
        .replace(" / ", " ÷ ")
        .replace(" - ", " − ")
}

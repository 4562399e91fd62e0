//! The ranked list of a search's results, with its progress.

use super::build::{Build, value};
use crate::analysis::Assumptions;
use crate::formula::Interval;
use crate::message::message;
use crate::model::{Model, Question};
use crate::query::{RankedResult, SearchReport, SearchStatus};
use crate::search::BUILDS_PER_RESULT;
use crate::session::QuestionEdit;
use crate::text;
use crate::web::context::{AnswerContext, WorkProps, use_answer_context};
use crate::web::design::{Button, Fold, Labelled, Problem, warning};
use crate::web::forms::{Menu, MenuOption};
use crate::web::text::count;
use crate::web::tools::answerable::IfAnswerable;
use crate::web::tools::queries::search::Search;
use crate::web::tools::queries::stale_answer::{StaleAnswer, greyed_if};
use crate::web::tools::verdict::Verdict;
use crate::wording::assumptions::OpenQuestion;
use crate::wording::estimates;
use std::rc::Rc;
use yew::prelude::*;

/// A gain below this, in percent, is rounding error.
const NO_GAIN: f64 = 1e-9;

#[derive(PartialEq, Properties)]
pub struct SearchResultsProps {
    pub search: Search,
    /// The text of the button that applies a build.
    pub verb: &'static str,
}

#[component]
pub fn SearchResults(SearchResultsProps { search, verb }: &SearchResultsProps) -> Html {
    let context = use_answer_context();
    html! {
        <StaleAnswer is_waiting={search.is_waiting()}>
            <IfAnswerable>{ results(search, verb, &context) }</IfAnswerable>
        </StaleAnswer>
    }
}

fn results(
    search: &Search,
    verb: &'static str,
    AnswerContext { assumptions, model }: &AnswerContext,
) -> Html {
    let report = search.report.as_deref();
    let status = search.status();
    let no_build = match status {
        Some(SearchStatus::NoBuild { reason }) => Some(reason),
        _ => None,
    };
    if let Some(reason) = search.failure.as_ref().or(no_build) {
        return html! { <Problem text={reason.clone()} /> };
    }
    let results = report.map_or(&[][..], |report| &report.results);
    let counterexample = match status {
        Some(SearchStatus::Proven {
            counterexample: Some(supposition),
            ..
        }) => Some(OpenQuestion::new(model, supposition, |condition| {
            message!("depends-builds", condition)
        })),
        _ => None,
    };
    let is_complete = matches!(status, Some(SearchStatus::Proven { .. }));
    let headline = AttrValue::from(match report.zip(results.first()) {
        Some((report, best)) => headline(report, best, assumptions, is_complete),
        None if search.is_stopped => "Stopped.".into(),
        None => "Searching…".into(),
    });
    html! {
        <>
            if let Some(report) = report.filter(|_| is_complete) {
                <Verdict headline={&headline} detail={certainty(report, assumptions, model)}
                    preface="" {counterexample} />
            } else {
                <Verdict {headline} detail={progress(status, search.is_stopped)}>
                    if !search.is_stopped {
                        <progress aria-label="Searching" />
                    }
                    <Button text={if search.is_stopped { "Search again" } else { "Stop" }}
                        onpress={&search.toggle} />
                </Verdict>
            }
            if let Some(SearchStatus::Proven { warnings, .. }) = report.map(|report| &report.status) {
                { for warnings.iter().map(warning) }
            }
            if let Some(report) = &search.report {
                { greyed_if(!search.is_current, html! {
                    <ol class="found">
                        for (result, found) in results.iter().enumerate() {
                            { ranked(report, result, gain(found, assumptions), verb) }
                        }
                    </ol>
                }) }
            }
        </>
    }
}

/// A result's gain on what the player has, if that is known. It is marked as rough while an empty field may move it.
fn gain(found: &RankedResult, assumptions: &Assumptions) -> Option<String> {
    let gain = text::gain(Some(found.gain.filter(|_| assumptions.knows_baseline())?));
    let is_rough = assumptions.empty_fields().next().is_some();
    Some(if is_rough {
        format!("about {gain}")
    } else {
        gain
    })
}

fn headline(
    report: &SearchReport,
    best: &RankedResult,
    assumptions: &Assumptions,
    is_complete: bool,
) -> String {
    let proven_gain = best
        .gain
        .filter(|_| is_complete && assumptions.knows_baseline());
    if proven_gain.is_some_and(|gain| gain.abs() < NO_GAIN) {
        return "What you have is already the best.".into();
    }
    if proven_gain.is_some_and(|gain| gain < 0.0) {
        return "Keep yours: it is better than any build that these settings allow.".into();
    }
    let gain = match report.status {
        SearchStatus::Proven {
            best_gain: Some([low, high]),
            ..
        } if proven_gain.is_some() => {
            Some(estimates::gain(Some(Interval::new(low, high))).to_string())
        }
        _ => gain(best, assumptions),
    };
    let lead = if is_complete { "Best" } else { "Best so far" };
    match (value(report, best), gain) {
        (Some(value), Some(gain)) => format!("{lead}: {value}, {gain} on what you have."),
        (Some(value), None) => format!("{lead}: {value}."),
        (None, Some(gain)) => format!("{lead}: {gain} on what you have."),
        (None, None) => format!("{lead}: the first build below."),
    }
}

/// How sure a complete search is. A proof holds only for the numbers that the search was given.
fn certainty(report: &SearchReport, assumptions: &Assumptions, model: &Model) -> String {
    let certainty = match assumptions.rests_on_unknowns(model) {
        true => {
            "Not proven: some numbers are not yours yet. We tried others, and no runner-up was clearly better."
        }
        false => "Proven: no other build does better with these numbers.",
    };
    match &report.values_need {
        Some(id) => format!(
            "{certainty} Add {} to see each build's result.",
            model.title(id).inline()
        ),
        None => certainty.into(),
    }
}

fn progress(status: Option<&SearchStatus>, is_stopped: bool) -> String {
    let mut sentences = String::from(if is_stopped {
        "Not proven: the search was stopped."
    } else {
        "Not proven yet."
    });
    if let Some(&SearchStatus::Searching {
        partial_builds_tried,
        gap,
    }) = status
    {
        sentences += &format!(
            " {} partial builds tried.",
            text::compact(partial_builds_tried, 3)
        );
        match gap {
            Some(gap) if gap < NO_GAIN => {
                sentences += " No build beats the first, but there may be better runners-up."
            }
            Some(_) => sentences += &format!(" The best is at most {} on this.", text::gain(gap)),
            None => {}
        }
    }
    sentences
}

fn ranked(
    report: &Rc<SearchReport>,
    result: usize,
    gain: Option<String>,
    verb: &'static str,
) -> Html {
    let found = &report.results[result];
    let rank = result + 1;
    let swaps = count(found.builds[0].swaps(), "swap");
    let gain = gain.map(|gain| gain + ", ").unwrap_or_default();
    let value = value(report, found)
        .map(|value| value + "  ")
        .unwrap_or_default();
    let title = format!("#{rank}  {value}({gain}{swaps})");
    let equals = 1..found.builds.len();
    let or_more = if found.builds.len() >= BUILDS_PER_RESULT {
        " or more"
    } else {
        ""
    };
    let build = |index: usize| html! { <Build {report} {result} {index} {verb} /> };
    let content = html! {
        <>
            { build(0) }
            if !equals.is_empty() {
                <Fold title={format!("Equal builds for #{rank} ({}{or_more})", equals.len())}>
                    { for equals.map(build) }
                </Fold>
            }
        </>
    };
    html! {
        <li key={result}>
            if result == 0 {
                <h3>{ title }</h3>
                { content }
            } else {
                <Fold {title}>{ content }</Fold>
            }
        </li>
    }
}

#[component]
pub fn TopMenu(WorkProps { work }: &WorkProps) -> Html {
    const TITLE: &str = "Results to list";
    const USUAL_COUNTS: [usize; 7] = [1, 3, 5, 10, 20, 50, Question::MOST_TOP];
    let top = work.fitted.question.top;
    let counts = USUAL_COUNTS
        .into_iter()
        .chain((!USUAL_COUNTS.contains(&top)).then_some(top));
    let option =
        |count: usize| MenuOption::new(&count.to_string(), count, QuestionEdit::Top(count));
    let options: Vec<MenuOption> = counts.map(option).collect();
    html! { <Labelled title={TITLE}><Menu name="top" label={TITLE} {options} chosen={top.to_string()} /></Labelled> }
}

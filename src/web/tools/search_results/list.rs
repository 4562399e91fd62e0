//! The card that shows a search's answer, its progress and its runners-up.

use super::build::FoundBuild;
use super::headline::{detail, gain, headline, is_nothing_better, progress, so_far, value};
use crate::analysis::Assumptions;
use crate::message::{Message, message};
use crate::model::Question;
use crate::query::{SearchReport, SearchStatus};
use crate::search::BUILDS_PER_RESULT;
use crate::session::QuestionEdit;
use crate::web::context::{AnswerContext, WorkProps, use_answer_context};
use crate::web::design::{Button, Card, Fold, Labelled, Problem, warning};
use crate::web::forms::{Menu, MenuOption};
use crate::web::tools::answerable::IfAnswerable;
use crate::web::tools::queries::search::Search;
use crate::web::tools::queries::stale_answer::{StaleAnswer, greyed_if};
use crate::web::tools::verdict::Verdict;
use crate::wording::assumptions::OpenQuestion;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SearchResultsProps {
    pub search: Search,
    /// The text of the button that applies a build.
    pub verb: AttrValue,
    /// Shown beside the best build's moves, and by itself while there is no build.
    #[prop_or_default]
    pub picture: Option<Html>,
}

#[component]
pub fn SearchResults(props: &SearchResultsProps) -> Html {
    let context = use_answer_context();
    html! {
        <Card class="search-results">
            <StaleAnswer is_waiting={props.search.is_waiting()}>
                <IfAnswerable otherwise={props.picture.clone()}>{ results(props, &context) }</IfAnswerable>
            </StaleAnswer>
        </Card>
    }
}

fn results(props: &SearchResultsProps, context: &AnswerContext) -> Html {
    let SearchResultsProps {
        search, picture, ..
    } = props;
    let no_build = match search.status() {
        Some(SearchStatus::NoBuild { reason }) => Some(reason),
        _ => None,
    };
    if let Some(reason) = search.failure.as_ref().or(no_build) {
        return html! { <><Problem text={reason} />{ picture.clone() }</> };
    }
    let report = search.report.as_ref();
    let builds = match report.filter(|report| !report.results.is_empty()) {
        Some(report) => greyed_if(
            !search.is_current,
            builds(props, report, &context.assumptions),
        ),
        None => picture.clone().unwrap_or_default(),
    };
    html! { <>{ verdict(search, context) }{ builds }</> }
}

fn verdict(search: &Search, AnswerContext { assumptions, model }: &AnswerContext) -> Html {
    let report = search.report.as_deref();
    let status = search.status();
    let (Some(report), Some(SearchStatus::Proven { counterexample, .. })) = (report, status) else {
        let toggle = match search.is_stopped {
            true => message!("results-search-again"),
            false => message!("results-stop"),
        };
        return html! {
            <Verdict headline={so_far(report, assumptions, search.is_stopped)} detail={progress(status, search.is_stopped)}>
                <div class="row">
                    if !search.is_stopped {
                        <progress aria-label={message!("results-searching")} />
                    }
                    <Button text={toggle} onpress={&search.toggle} />
                </div>
            </Verdict>
        };
    };
    let counterexample = counterexample.as_ref().map(|supposition| {
        OpenQuestion::new(model, supposition, |condition| {
            message!("depends-builds", condition)
        })
    });
    // A proof holds only for the numbers that the search was given.
    let is_proven = !assumptions.rests_on_unknowns(model);
    html! {
        <Verdict headline={headline(report, &report.results[0], assumptions)}
            detail={detail(report, assumptions, is_proven)} preface="" {counterexample} />
    }
}

fn builds(
    props: &SearchResultsProps,
    report: &Rc<SearchReport>,
    assumptions: &Assumptions,
) -> Html {
    let verb = &props.verb;
    let warnings = match &report.status {
        SearchStatus::Proven { warnings, .. } => Message::sentences(warnings),
        _ => Message::default(),
    };
    let runners_up = 1..report.results.len();
    html! {
        <div class="found">
            <>{ warning(warnings) }</>
            <FoundBuild {report} result=0 index=0 {verb} picture={props.picture.clone()}
                is_advised={!is_nothing_better(report, assumptions)} />
            <>{ equal_builds(report, 0, verb) }</>
            if !runners_up.is_empty() {
                <Fold title={message!("results-runners-up", count = runners_up.len())}>
                    <ol>
                        for result in runners_up {
                            <li key={result}>
                                <Fold title={runner_up_title(report, result, assumptions)}>
                                    <FoundBuild {report} {result} index=0 {verb} />
                                    { equal_builds(report, result, verb) }
                                </Fold>
                            </li>
                        }
                    </ol>
                </Fold>
            }
        </div>
    }
}

fn runner_up_title(report: &SearchReport, result: usize, assumptions: &Assumptions) -> Message {
    let found = &report.results[result];
    Message::dots([
        Some(message!("results-build", rank = result + 1)),
        gain(found, assumptions).or_else(|| value(report, found)),
        Some(message!(
            "results-change-count",
            count = found.builds[0].swaps()
        )),
    ])
}

/// The other builds that give the same result.
fn equal_builds(report: &Rc<SearchReport>, result: usize, verb: &AttrValue) -> Html {
    let found = report.results[result].builds.len();
    let count = found - 1;
    let title = match found < BUILDS_PER_RESULT {
        true => message!("results-equal", count),
        false => message!("results-equal-or-more", count),
    };
    html! {
        if count > 0 {
            <Fold {title}>
                <ol>
                    for index in 1..found {
                        <li><FoundBuild {report} {result} {index} {verb} /></li>
                    }
                </ol>
            </Fold>
        }
    }
}

/// The menu of how many results a search lists.
#[component]
pub fn TopMenu(WorkProps { work }: &WorkProps) -> Html {
    const TITLE: Message = message!("results-top");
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

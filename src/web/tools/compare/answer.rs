//! The answer to a comparison: its verdict, its ranking and its map.

use crate::analysis::{Advice, Assumptions, OptionComparison, Plot, Winner};
use crate::fault::Result;
use crate::message::{Message, ToMessage, message};
use crate::model::{Resolved, Side};
use crate::query::AdviceQuery;
use crate::web::context::{AnswerContext, Screen};
use crate::web::design::{Problem, gain, warning};
use crate::web::tools::maps::document_map::DocumentMap;
use crate::web::tools::queries::query::{WORKING, use_query_if};
use crate::web::tools::queries::stale_answer::StaleAnswer;
use crate::web::tools::verdict::Verdict;
use crate::wording::estimates;
use crate::wording::option_names::OptionNames;
use crate::wording::verdict::{self, VerdictText};
use std::rc::Rc;
use yew::prelude::*;

/// The advice on the options. It is worked out on the page, unless that would be too slow for typing.
pub struct AdviceState {
    /// The last advice on this many options, which the worker may be about to replace.
    pub latest: Option<Rc<Advice>>,
    is_current: bool,
    failure: Option<Message>,
}

impl AdviceState {
    pub fn current(&self) -> Option<&Advice> {
        self.latest.as_deref().filter(|_| self.is_current)
    }
}

#[hook]
pub fn use_advice(work: &Resolved) -> AdviceState {
    let is_for_worker = AdviceQuery::is_needed(work);
    let query = use_query_if(is_for_worker, &work.document, AdviceQuery);
    let options = work.options();
    if is_for_worker {
        let fits = |advice: &&Rc<Advice>| advice.gains.len() == options.len();
        return AdviceState {
            latest: query.latest().filter(fits).cloned(),
            is_current: query.is_current(),
            failure: query.failure().cloned(),
        };
    }
    let advice = Advice::on_options(&work.model, work.output(), &options.changes());
    AdviceState {
        failure: advice.as_ref().err().map(ToMessage::to_message),
        latest: advice.ok().map(Rc::new),
        is_current: true,
    }
}

pub fn view(
    screen: &Screen,
    context: &AnswerContext,
    names: &OptionNames,
    advice: &AdviceState,
    plot: Result<Plot>,
    addendum: &Html,
) -> Html {
    let work = &screen.work;
    let compared = match (OptionComparison::new(work), &advice.failure) {
        (Err(fault), _) => return html! { <Problem text={fault.to_string()} /> },
        (_, Some(failure)) => return html! { <Problem text={failure} /> },
        (Ok(compared), None) => compared,
    };
    let (verdict, summary) = match advice.current() {
        Some(advice) => {
            let text = VerdictText::new(work, names, &compared, advice, plot.as_ref().ok());
            let summary = Message::sentences([&text.preface, &text.detail]);
            let verdict = verdict(work, context, names, &compared, advice, text);
            (verdict, summary)
        }
        None => {
            // No assumption has been tested against an answer yet.
            let waiting =
                html! { <Verdict headline={WORKING} assumptions={Assumptions::default()} /> };
            (waiting, Message::default())
        }
    };
    html! {
        <>
            <StaleAnswer is_waiting={!advice.is_current}>{ verdict }</StaleAnswer>
            <>{ for compared.warnings.iter().map(warning) }</>
            <>{ addendum.clone() }</>
            <DocumentMap screen={screen.clone()} {plot} {summary} />
        </>
    }
}

/// The verdict, and the ranking if there are three options or more.
fn verdict(
    work: &Resolved,
    context: &AnswerContext,
    names: &OptionNames,
    compared: &OptionComparison,
    advice: &Advice,
    text: VerdictText,
) -> Html {
    let options = work.options();
    let assumptions =
        (context.assumptions).for_options(&work.model, work.output(), &options.changes());
    let recommend = |winner| verdict::recommendation(names, winner);
    let counterexample = estimates::open_question(work, advice, recommend).or_else(|| {
        let found = assumptions.counterexample.as_ref()?;
        let present = compared.comparison.winner;
        Some(verdict::counterexample(work, names, present, found))
    });
    let is_ranked = options.len() > Side::FEWEST
        && advice.winner.is_some()
        && !assumptions.lacks_required_input();
    html! {
        <>
            <Verdict headline={text.headline} gain={winning_gain(advice)} detail={text.detail} preface={text.preface}
                {assumptions} {counterexample} />
            if is_ranked {
                { ranking(names, &compared.comparison.ranking, advice) }
            }
        </>
    }
}

/// The winner's gain, and the loser's if there are two options with exact gains.
fn winning_gain(advice: &Advice) -> Html {
    let Some(winner) = advice.winner.and_then(Winner::side) else {
        return Html::default();
    };
    let Some(own) = advice.gains[winner.index()] else {
        return Html::default();
    };
    let is_of_two = advice.gains.len() == Side::FEWEST;
    html! {
        <span>
            { gain(estimates::gain(Some(own)), Some(own.middle())) }
            if is_of_two && advice.has_exact_gains() {
                { " " }
                <small>{ message!("compare-other-gain", gain = estimates::gain(advice.gains[1 - winner.index()])) }</small>
            }
        </span>
    }
}

/// The options in order of gain.
fn ranking(names: &OptionNames, sides: &[Side], advice: &Advice) -> Html {
    html! {
        <ol class="ranking" aria-label={message!("compare-ranking")}>
            for &side in sides {
                <li class={side.id()}>
                    <b>{ side.letter() }</b>
                    <span>{ names.full(side) }</span>
                    <strong>{ estimates::gain(advice.gains[side.index()]) }</strong>
                </li>
            }
        </ol>
    }
}

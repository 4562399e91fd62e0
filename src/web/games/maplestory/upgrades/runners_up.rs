//! The best few results of one search, each with its gain on what the player has.

use crate::analysis::Estimate;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::message::{Message, message};
use crate::model::{Model, Resolved};
use crate::query::{SearchReport, SearchStatus};
use crate::web::design::{Card, Fold, Problem, note};
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::tools::{FoundBuild, Search, StaleAnswer, TopMenu, WORKING, greyed_if};
use std::rc::Rc;
use yew::prelude::*;

/// Why a search has no result, if it has finished without one.
pub fn failure(search: &Search) -> Option<&Message> {
    match search.status() {
        Some(SearchStatus::NoBuild { reason }) => Some(reason),
        _ => search.failure.as_ref(),
    }
}

/// `settings` go above the list. There is no card while the best gain needs a stat, since the answer asks for that.
pub fn card(work: &Rc<Resolved>, search: &Search, title: Message, settings: Html) -> Html {
    let found = search.report.iter().flat_map(|report| &report.results);
    let changes = Vec::from_iter(found.map(|found| &found.builds[0].change));
    let gains = EstimatedGain::of_changes(&work.model, &changes);
    if gains
        .first()
        .is_some_and(|best| matches!(best.estimate, Estimate::Needs(_)))
    {
        return Html::default();
    }
    let list = match (failure(search), &search.report) {
        (Some(reason), _) => html! { <Problem text={reason} /> },
        (None, Some(report)) => greyed_if(!search.is_current, results(&work.model, report, &gains)),
        (None, None) => note(WORKING),
    };
    html! {
        <Card {title}>
            { settings }
            <StaleAnswer is_waiting={search.is_waiting()}>{ list }</StaleAnswer>
            <div class="row"><TopMenu {work} /></div>
        </Card>
    }
}

fn results(model: &Model, report: &Rc<SearchReport>, gains: &[EstimatedGain]) -> Html {
    let entry = |(result, gain): (usize, &EstimatedGain)| {
        let builds = &report.results[result].builds;
        let title = message!(
            "maplestory-runner-up",
            rank = result + 1,
            gain = gain_text(model, gain),
            changes = builds[0].swaps()
        );
        let build = |index: usize| html! { <FoundBuild {report} {result} {index} verb={message!("maplestory-upgrade-have-these")} /> };
        html! {
            <li key={result}>
                <Fold {title}>
                    { build(0) }
                    if builds.len() > 1 {
                        <Fold title={message!("maplestory-runner-up-ties")}>{ for (1..builds.len()).map(build) }</Fold>
                    }
                </Fold>
            </li>
        }
    };
    html! { <ol class="ranked-results">{ for gains.iter().enumerate().map(entry) }</ol> }
}

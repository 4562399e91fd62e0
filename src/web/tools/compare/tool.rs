//! The Compare tool: presets, the option editors, the answer and the map.

use super::deciding_boxes::DecidingBoxes;
use super::options;
use super::presets::presets;
use super::worth::Worth;
use crate::analysis::{Advice, OptionComparison, Plot};
use crate::model::MapKind;
use crate::web::context::{AnswerContext, Screen, use_answer_context};
use crate::web::design::{Problem, warning};
use crate::web::tools::maps::document_map::DocumentMap;
use crate::web::tools::maps::map_settings::MapSettings;
use crate::web::tools::verdict::Verdict;
use crate::wording::estimates;
use crate::wording::verdict::{self, OptionNames};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CompareProps {
    pub screen: Screen,
    /// What the game adds to the answer.
    #[prop_or_default]
    pub addendum: Html,
}

#[component]
pub fn Compare(CompareProps { screen, addendum }: &CompareProps) -> Html {
    let context = use_answer_context();
    let work = &screen.work;
    let options = work.options();
    let judged = OptionComparison::new(work).and_then(|compared| {
        Ok((
            compared,
            Advice::on_options(&work.model, work.output(), &options.changes())?,
        ))
    });
    let gains = judged.as_ref().map_or(&[][..], |(_, advice)| &advice.gains);
    let asked = judged
        .as_ref()
        .ok()
        .and_then(|(_, advice)| estimates::field_to_ask(work, advice).cloned());
    let answer = match &judged {
        Ok((compared, advice)) => answer(screen, &context, compared, advice, addendum),
        Err(fault) => html! { <Problem text={fault.to_string()} /> },
    };
    html! {
        <>
            { presets(work) }
            { options::editors(screen, gains) }
            <div class="more-options">{ options::add_button(work) }</div>
            <DecidingBoxes screen={screen.clone()} {asked} />
            { answer }
            <MapSettings screen={screen.clone()} kind={MapKind::Comparison} />
            if !work.page_setup().common_lines.is_empty() {
                <Worth {work} />
            }
        </>
    }
}

fn answer(
    screen: &Screen,
    context: &AnswerContext,
    compared: &OptionComparison,
    advice: &Advice,
    addendum: &Html,
) -> Html {
    let work = &screen.work;
    let names = OptionNames::new(work);
    let plot = Plot::new(work, MapKind::Comparison);
    let breakeven_points = plot
        .as_ref()
        .ok()
        .map(|plot| plot.breakeven_points.as_slice());
    let verdict::VerdictText {
        headline,
        detail,
        preface,
    } = verdict::VerdictText::new(work, &names, compared, advice, breakeven_points);
    let assumptions =
        context
            .assumptions
            .for_options(&work.model, work.output(), &work.options().changes());
    let winner = compared.comparison.winner;
    let open_question = estimates::open_question(work, advice, |winner| {
        verdict::recommendation(&names, winner)
    });
    let counterexample = open_question.or_else(|| {
        Some(verdict::counterexample(
            work,
            &names,
            winner,
            assumptions.counterexample.as_ref()?,
        ))
    });
    let summary = format!("{preface} {detail}");
    let ranking = (!assumptions.lacks_required_input() && advice.winner.is_some())
        .then(|| options::ranking(&names, &compared.comparison.ranking, &advice.gains));
    html! {
        <>
            <Verdict {headline} {detail} {preface} {assumptions} {counterexample} />
            <>{ for compared.warnings.iter().map(warning) }</>
            { ranking.unwrap_or_default() }
            <>{ addendum.clone() }</>
            <DocumentMap screen={screen.clone()} {plot} {summary} />
        </>
    }
}

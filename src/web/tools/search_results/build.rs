//! One build that a search has found: its moves, the button that takes it, and its details.

use super::tables::{NamedBuild, active_sets, moves, side_by_side, whole_build};
use crate::message::message;
use crate::model::{FieldId, ToolId};
use crate::query::{BuildChange, SearchReport};
use crate::session::{Action, Edit, GearEdit, QuestionEdit};
use crate::web::context::{use_answer_context, use_dispatch};
use crate::web::design::{Button, Fold, note};
use crate::web::forms::{Menu, MenuOption};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FoundBuildProps {
    pub report: Rc<SearchReport>,
    /// The index of the result in the report. `index` picks one of that result's equal builds.
    pub result: usize,
    pub index: usize,
    /// The text of the button that applies the build.
    pub verb: AttrValue,
    /// Whether it is the build that the screen advises, whose button stands out.
    #[prop_or_default]
    pub is_advised: bool,
    /// Shown beside the moves.
    #[prop_or_default]
    pub picture: Option<Html>,
}

#[component]
pub fn FoundBuild(props: &FoundBuildProps) -> Html {
    let &FoundBuildProps {
        ref report,
        result,
        index,
        ..
    } = props;
    let context = use_answer_context();
    let assumptions = &context.assumptions;
    let build = &report.results[result].builds[index];
    let (take, refusal) = match build.to_take.clone() {
        BuildChange::Wear(items) => (GearEdit::WearOnly(items).into(), None),
        BuildChange::Swap(swap) => {
            let refusal = swap.refusal(&context.model);
            (Edit::Swap(swap), refusal)
        }
    };
    // Applying a build takes what the player has now off their totals, so both must be known.
    let is_changed = |id: &FieldId| build.change.iter().any(|amount| amount.field == *id);
    let can_take = assumptions.knows_baseline()
        && !assumptions.empty_fields().any(is_changed)
        && refusal.is_none();
    html! {
        <>
            <div class="found-build">
                <div class="picture">{ props.picture.clone() }</div>
                <div class="lines">
                    <>{ moves(build) }</>
                    <>{ active_sets(build) }</>
                    if build.swaps() > 0 {
                        <Button text={&props.verb} class={props.is_advised.then_some("primary")}
                            disabled={!can_take} action={Action::from(take)} />
                    }
                    <>{ refusal.map(note) }</>
                </div>
            </div>
            <Fold title={message!("results-details")}><Details {report} {result} {index} /></Fold>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct DetailsProps {
    report: Rc<SearchReport>,
    result: usize,
    index: usize,
}

/// The whole build, by itself or beside one that the player picks.
#[component]
fn Details(
    DetailsProps {
        report,
        result,
        index,
    }: &DetailsProps,
) -> Html {
    let dispatch = use_dispatch();
    // The index of the chosen entry in the comparison menu. Entry 0 means no comparison.
    let chosen = use_state(|| 0_usize);
    let ranked = |result: usize, index| {
        let name = message!("results-build", rank = result + 1);
        NamedBuild::new(name, &report.results[result], index)
    };
    let own = ranked(*result, *index);
    let held = report.current.iter();
    let held = held.map(|held| NamedBuild::new(message!("results-yours"), held, 0));
    let others = (0..report.results.len()).filter(|other| other != result);
    let rivals: Vec<NamedBuild> = held.chain(others.map(|other| ranked(other, 0))).collect();
    let rival = chosen.checked_sub(1).and_then(|place| rivals.get(place));
    let prompt = message!("results-compare-prompt");
    let names = [&prompt]
        .into_iter()
        .chain(rivals.iter().map(|rival| &rival.name));
    let options = Vec::from_iter(names.map(|name| MenuOption::plain(name.to_string())));
    let shown = options[rival.map_or(0, |_| *chosen)].value.clone();
    let on_map = vec![own.option(), rival.unwrap_or(&rivals[0]).option()];
    let map_text = match rival {
        Some(_) => message!("results-map-both"),
        None => message!("results-map-against-yours"),
    };
    html! {
        <>
            <div class="row">
                <Menu name={format!("rival.{result}.{index}")} label={message!("results-compare-with", build = own.name)}
                    {options} chosen={shown} onpick={move |place| chosen.set(place)} />
                <Button text={map_text} class="link" action={Action::from(QuestionEdit::Options(on_map.into()))}
                    onpress={dispatch.on(|()| Action::OpenTool(ToolId::COMPARE))} />
            </div>
            { rival.map_or_else(|| whole_build(own.build), |rival| side_by_side(report, [&own, rival])) }
        </>
    }
}

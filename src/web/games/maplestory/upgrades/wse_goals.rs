//! The nine lines to aim for on a weapon, a secondary and an emblem.

use super::{crit_rate, runners_up, unknowns};
use crate::analysis::{Assumptions, Reason};
use crate::games::maplestory::Tool;
use crate::games::maplestory::equipment::columns::Guess;
use crate::games::maplestory::equipment::samples::is_guessed;
use crate::games::maplestory::equipment::{Equip, Potential, PotentialLayer, Slot, columns};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::best_lines::{self, BestLinesSearch};
use crate::games::maplestory::tools::unknown_stats::{EstimatedGain, leftover_samples};
use crate::message::{ToMessage, message};
use crate::model::{GameTool, Model, Swap};
use crate::query::{BuildChange, SearchStatus};
use crate::session::{Action, Edit};
use crate::web::context::{AnswerContext, Screen, ScreenProps, use_answer_context};
use crate::web::design::{
    Button, Card, HowCalculated, Invitation, Labelled, badge, icon, icons, note,
};
use crate::web::forms::{Cells, control, labelled_field};
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::games::maplestory::gear::potential;
use crate::web::tools::{Search, StaleAnswer, Verdict, WORKING, use_search};
use crate::wording::assumptions::OpenQuestion;
use crate::wording::estimates::how_to_narrow;
use yew::prelude::*;

/// In percent. A smaller gain is rounding error.
const NO_GAIN: f64 = 1e-9;

#[component]
pub fn WseGoals(ScreenProps { screen }: &ScreenProps) -> Html {
    let context = use_answer_context();
    let work = &screen.work;
    let inputs = &work.model.inputs;
    let search = use_search(&work.document, BestLinesSearch);
    let items = Vec::from_iter(best_lines::slots(inputs).map(|slot| slot.id.clone()));
    let samples = leftover_samples(&work.fitted, &items);
    let request = match context.assumptions.lacks_required_input() {
        true => Some(html! { <Verdict headline="" /> }),
        false if best_lines::has_unknown_line(inputs) => {
            Some(html! { <Verdict headline={message!("maplestory-wse-unknown-line")} /> })
        }
        false => crit_rate::question(&work.model),
    };
    let is_guessed = !work.fitted.is_all_example()
        && items
            .iter()
            .any(|id| is_guessed(inputs.record(id), Guess::Potential));
    let is_answered = request.is_none() && samples.is_empty();
    html! {
        <>
            <div class="wse-layout">
                if !samples.is_empty() {
                    { unknowns::sample_gear(&work.document, &samples) }
                } else if !context.assumptions.knows_baseline() && best_lines::has_no_lines(inputs) {
                    { invitation(&context.assumptions) }
                } else {
                    <Card>
                        <StaleAnswer is_waiting={is_answered && search.is_waiting()}>
                            { request.unwrap_or_else(|| answer(&context, &search, is_guessed)) }
                        </StaleAnswer>
                    </Card>
                }
                <PresentLines screen={screen.clone()} />
                if is_answered && !is_guessed {
                    { runners_up::card(work, &search, message!("maplestory-wse-runners-up"), Html::default()) }
                }
            </div>
            <HowCalculated>
                { note(message!("maplestory-wse-how")) }
                { note(message!("maplestory-wse-how-prime")) }
            </HowCalculated>
        </>
    }
}

fn invitation(assumptions: &Assumptions) -> Html {
    let unentered = assumptions
        .list
        .iter()
        .filter(|assumption| matches!(assumption.reason, Reason::NothingHeld { .. }));
    let has_none = Edit::Accept(
        unentered
            .flat_map(|assumption| assumption.provenance_keys.clone())
            .collect(),
    );
    html! {
        <Invitation icon={icons::LuTarget} title={message!("maplestory-wse-invitation")} text={message!("maplestory-wse-invitation-text")}>
            <Button text={message!("maplestory-upgrade-pick-set")} action={Action::OpenTool(Tool::Equipment.id())} />
            <Button text={message!("maplestory-wse-no-lines")} class="link" action={Action::from(has_none)} />
        </Invitation>
    }
}

fn answer(context: &AnswerContext, search: &Search, is_guessed: bool) -> Html {
    let model = &context.model;
    if let Some(reason) = runners_up::failure(search) {
        return html! { <Verdict headline={reason} /> };
    }
    let (Some(SearchStatus::Proven { counterexample, .. }), Some(build)) =
        (search.status(), search.leading_builds().next())
    else {
        return html! { <Verdict headline={WORKING} /> };
    };
    let BuildChange::Swap(swap) = &build.to_take else {
        unreachable!("only a search of an inventory wears items");
    };
    let gain = EstimatedGain::of_change(model, &build.change);
    if build.swaps() == 0 || gain.typical.is_some_and(|gain| gain < NO_GAIN) {
        return unknowns::already_best(context, message!("maplestory-wse-already-best"));
    }
    if let Some(field) = gain.field_to_ask() {
        return unknowns::stat_request(model, field);
    }
    let goals = best_lines::goals(&model.inputs, &swap.records);
    let potentials = Vec::from_iter(goals.iter().map(|(_, goal)| *goal));
    let lines = best_lines::line_counts(&potentials, Wearer::of(&model.inputs));
    let headline = message!(
        "maplestory-wse-headline",
        gain = gain_text(model, &gain),
        lines
    );
    let counterexample = counterexample.as_ref().map(|supposed| {
        OpenQuestion::new(model, supposed, |condition| {
            message!("maplestory-wse-depends", condition)
        })
    });
    html! {
        <>
            <Verdict {headline} detail={how_to_narrow(model, &gain.estimate)} preface="" {counterexample} />
            <div class="wse-goals">{ for goals.into_iter().map(|(slot, goal)| goal_lines(model, slot, goal)) }</div>
            if is_guessed {
                { unknowns::check_guess() }
            } else {
                { record_button(model, swap) }
            }
        </>
    }
}

/// The lines that the item has already are ticked.
fn goal_lines(model: &Model, slot: &'static Slot, goal: Potential) -> Html {
    let present = Equip::worn(&model.inputs, slot).potential(PotentialLayer::Main);
    let lines = best_lines::marked_if_held(goal, present.completed());
    let is_done = lines.iter().all(|(_, is_held)| *is_held);
    html! {
        <div>
            <h3>
                { &slot.name }
                if is_done {
                    { badge("good", message!("maplestory-wse-keep")) }
                } else {
                    { badge("cubes", message!("maplestory-wse-reroll")) }
                }
            </h3>
            <ul aria-label={message!("maplestory-wse-goal-for", item = slot.name)}>
                for (line, is_held) in lines {
                    <li class={(!is_held).then_some("is-new")}>
                        { icon(if is_held { icons::LuCheck } else { icons::LuPlus }) }
                        { line.to_message() }
                        if is_held {
                            <span class="visually-hidden">{ " " }{ message!("maplestory-wse-line-held") }</span>
                        }
                    </li>
                }
            </ul>
        </div>
    }
}

fn record_button(model: &Model, swap: &Swap) -> Html {
    let refusal = swap.refusal(model).map(|fault| fault.to_message());
    html! {
        <div class="row">
            <Button text={message!("maplestory-upgrade-have-these")} icon={icons::LuCheck} disabled={refusal.is_some()}
                action={Action::from(Edit::Swap(swap.clone()))} />
            { note(refusal.unwrap_or_default()) }
        </div>
    }
}

/// A component, so that its boxes are not rendered again when the search answers.
#[component]
fn PresentLines(ScreenProps { screen }: &ScreenProps) -> Html {
    let inputs = &screen.work.model.inputs;
    html! {
        <Card title={message!("maplestory-wse-present")} class="upgrade-inputs">
            { for best_lines::slots(inputs).map(|slot| lockable_lines(screen, slot)) }
            <div class="lines wse-item">
                <h3>{ message!("maplestory-wse-settings") }</h3>
                { for best_lines::SETTINGS.iter().map(|id| labelled_field(screen, id)) }
            </div>
        </Card>
    }
}

fn lockable_lines(screen: &Screen, slot: &'static Slot) -> Html {
    let item = Equip::worn(&screen.work.model.inputs, slot);
    let cells = Cells::of_record(screen, &slot.id);
    let lines = potential::line_boxes(cells, &item, PotentialLayer::Main);
    html! {
        <div class="lines wse-item">
            <div class="row">
                <h3>{ &slot.name }</h3>
                <>{ item.is_locked().then(|| badge("", message!("maplestory-wse-locked"))) }</>
                <>{ cells.labelled(&columns::LEVEL, item.level()) }</>
            </div>
            for (line, lock) in lines.into_iter().zip(best_lines::locks(slot)) {
                <div class="wse-line">{ line }<Labelled title={message!("maplestory-wse-lock")}>{ control(screen, &lock) }</Labelled></div>
            }
        </div>
    }
}

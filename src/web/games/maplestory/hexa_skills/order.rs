//! The core to level next, and the order after it.

use super::steps::{DidIt, row, sample_badge, skill_name};
use crate::analysis::Assumptions;
use crate::chart::{Curve, Mark};
use crate::games::maplestory::ids::{BOSS_PCT, IED, LEVEL};
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::tools::hexa_skills::fields::LEVELS;
use crate::games::maplestory::tools::hexa_skills::{
    Core, Cost, GainSource, Held, Matrix, Step, best_order, total_gain,
};
use crate::message::{Message, ToMessage, message};
use crate::model::{Model, Resolved};
use crate::web::browser::dom;
use crate::web::charts::CurveChart;
use crate::web::design::{Button, Card, gain, warning};
use crate::web::tools::Verdict;
use std::rc::Rc;
use yew::prelude::*;

const FIRST_ROWS: usize = 5;
const ROWS_PER_PAGE: usize = 15;
const SIXTH_JOB_LEVEL: f64 = 260.0;

#[derive(PartialEq, Properties)]
pub struct OrderProps {
    pub work: Rc<Resolved>,
    pub matrix: Rc<Matrix>,
}

#[component]
pub fn Order(OrderProps { work, matrix }: &OrderProps) -> Html {
    let shown = use_state(|| FIRST_ROWS);
    let order = best_order(matrix);
    let Some(next) = order.first() else {
        return html! { <Card>{ nothing_ranked(&work.model, matrix) }</Card> };
    };
    let headline = message!(
        "maplestory-hexa-skill-next",
        unlocks = next.to == 1,
        core = next.core,
        level = next.to
    );
    let detail = Message::dots([skill_name(matrix, next.core), next.cost().to_message()]);
    let button = |step: &Step| {
        let can_be_done = !matrix.is_sample && matrix.core(step.core).level == Some(step.from);
        html! {
            if can_be_done {
                <DidIt {work} steps={vec![*step]} class="icon-only"
                    text={message!("maplestory-hexa-skill-did-step", core = step.core, level = step.to)} />
            } else if !matrix.is_sample {
                <span class="hexa-step-gap" />
            }
        }
    };
    // The sample badge names the class, which is all that the tool assumes.
    let assumptions = matrix.is_sample.then(Assumptions::default);
    let left = order.len().saturating_sub(*shown);
    let first_box = format!("{LEVELS}.{}", Core::Origin.id());
    html! {
        <Card>
            <Verdict {headline} {detail} {assumptions} gain={gain(Message::gain(Some(next.gain)), Some(next.gain))} preface={(!matrix.is_sample).then(AttrValue::default)}>
                if matrix.is_sample {
                    <div class="row">
                        <Button text={message!("maplestory-hexa-skill-type-levels")} class="primary" onpress={move |()| dom::focus_control(&first_box)} />
                        { sample_badge(&work.model) }
                    </div>
                } else {
                    <DidIt {work} steps={vec![*next]} text={message!("maplestory-hexa-skill-did-it")} class="primary" />
                }
                { warning(caveat(&work.model, matrix, next).to_message()) }
            </Verdict>
            { chart(&order, Held::of(&work.model.inputs)) }
            <h3>{ message!("maplestory-hexa-skill-order") }</h3>
            <ol class="hexa-steps is-ordered" aria-label={message!("maplestory-hexa-skill-order")}>
                { for order.iter().take(*shown).map(|step| row(matrix, step, button(step))) }
            </ol>
            if left > 0 {
                <Button text={message!("maplestory-hexa-skill-more", left)} class="link" repeats=true onpress={move |()| shown.set(*shown + ROWS_PER_PAGE)} />
            }
        </Card>
    }
}

fn nothing_ranked(model: &Model, matrix: &Matrix) -> Html {
    let has_data = matrix
        .cores
        .iter()
        .any(|own| own.source != GainSource::NoData);
    let reason = match has_data {
        true => lacking_levels(matrix).or_else(|| lacking_data(matrix)),
        false => Some(message!(
            "maplestory-hexa-skill-no-table",
            class = Class::of(&model.inputs)
        )),
    };
    let headline = match reason {
        Some(_) => message!("maplestory-hexa-skill-nothing-ranked"),
        None => message!("maplestory-hexa-skill-maxed"),
    };
    html! { <Verdict {headline} detail={reason.unwrap_or_default()} /> }
}

/// The doubt that is likeliest to change the next step.
fn caveat(model: &Model, matrix: &Matrix, next: &Step) -> Option<Message> {
    if model
        .inputs
        .number(&LEVEL)
        .is_some_and(|level| level < SIXTH_JOB_LEVEL)
    {
        return Some(message!("maplestory-hexa-skill-too-low"));
    }
    if matrix.is_sample {
        return None;
    }
    let reads_stats = [Core::Origin, Core::Ascent]
        .map(|core| matrix.core(core).source)
        .contains(&GainSource::Shares);
    let lacks_stats = reads_stats && [IED, BOSS_PCT].iter().any(|id| model.is_unknown(id));
    let is_uneven = matches!(
        matrix.core(next.core).source,
        GainSource::ClassTable {
            is_uneven: true,
            ..
        }
    );
    lacking_levels(matrix)
        .or_else(|| lacks_stats.then_some(message!("maplestory-hexa-skill-lacks-stats")))
        .or_else(|| is_uneven.then(|| message!("maplestory-hexa-skill-uneven", core = next.core)))
        .or_else(|| lacking_data(matrix))
}

fn lacking_levels(matrix: &Matrix) -> Option<Message> {
    let count = matrix.lacking_level().len();
    (count > 0).then(|| message!("maplestory-hexa-skill-lacks-levels", count))
}

fn lacking_data(matrix: &Matrix) -> Option<Message> {
    const MOST_NAMED: usize = 3;
    let cores = matrix.lacking_data();
    (!cores.is_empty()).then(|| {
        message!(
            "maplestory-hexa-skill-lacks-data",
            cores = Message::and_at_most(cores, MOST_NAMED)
        )
    })
}

fn chart(order: &[Step], held: Held) -> Html {
    let costs = Vec::from_iter(order.iter().map(Step::cost));
    let cost = |count: usize| costs[..count].iter().copied().sum::<Cost>();
    let point = |count| [cost(count).fragments as f64, total_gain(&order[..count])];
    let curve = Curve {
        points: (0..=order.len()).map(point).collect(),
        titles: [
            message!("maplestory-hexa-skill-axis-fragments"),
            message!("maplestory-hexa-skill-axis-gain"),
        ],
        is_stepped: true,
        mark: held.fragments.map(|fragments| Mark {
            at: fragments as f64,
            label: message!("maplestory-hexa-skill-you-have"),
        }),
    };
    let description = message!(
        "maplestory-hexa-skill-chart",
        gain = Message::gain(Some(total_gain(order))),
        cost = cost(order.len())
    );
    html! { <CurveChart {curve} {description} /> }
}

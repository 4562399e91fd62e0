//! The answer: the hardest boss that the player has the damage for, and the next one.

use crate::games::maplestory::ids::{BUFFS, CLEAR_TEST, PARTY_PCT};
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::estimate::Reach;
use crate::games::maplestory::tools::clears::measurement;
use crate::games::maplestory::tools::clears::outlook::{BossVerdict, Outlook};
use crate::games::maplestory::tools::clears::problem::ForecastProblem;
use crate::message::{Message, ToMessage, message};
use crate::model::Resolved;
use crate::web::context::use_answer_context;
use crate::web::design::{Card, warning};
use crate::web::tools::Verdict;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SummaryProps {
    pub work: Rc<Resolved>,
    pub outlook: Result<Rc<Outlook>, ForecastProblem>,
}

#[component]
pub fn Summary(SummaryProps { work, outlook }: &SummaryProps) -> Html {
    let mut assumptions = (*use_answer_context().assumptions).clone();
    // The outlook waits for every stat that it depends on. Of the other samples, only buffs can change it, by their IED.
    assumptions
        .list
        .retain(|assumption| outlook.is_ok() && assumption.field() == Some(&BUFFS));
    assumptions.is_example &= outlook.is_ok();
    let content = match outlook {
        Ok(outlook) => html! {
            <>
                <Verdict headline={headline(outlook)} detail={detail(outlook)} preface={AttrValue::from(on_target(outlook))} {assumptions} />
                { outlook.hardest().filter(|hardest| hardest.reach() == Reach::Tight).and_then(BossVerdict::caveat).map(warning).unwrap_or_default() }
            </>
        },
        Err(problem) => {
            let (headline, detail) = request(work, problem);
            html! { <Verdict {headline} {detail} {assumptions} /> }
        }
    };
    html! { <Card>{ content }</Card> }
}

fn request(work: &Resolved, problem: &ForecastProblem) -> (Message, Message) {
    let detail = match problem {
        _ if measurement::is_method_open(work.model.inputs.record(&CLEAR_TEST)) => {
            return (
                message!("maplestory-clear-invitation"),
                message!("maplestory-clear-invitation-how"),
            );
        }
        ForecastProblem::IncompleteTest(_) => Message::default(),
        ForecastProblem::NoDamage => message!("maplestory-clear-no-damage-why"),
        ForecastProblem::MissingFields(_) | ForecastProblem::MissingForce(_) => {
            message!("maplestory-clear-add-why")
        }
    };
    (problem.to_message(), detail)
}

fn headline(outlook: &Outlook) -> Message {
    let Some(BossVerdict { boss, .. }) = outlook.hardest() else {
        return message!("maplestory-clear-none-in-reach");
    };
    let in_party = outlook.model.value(&PARTY_PCT) > 0.0 && !boss.is_solo;
    message!("maplestory-clear-hardest", boss, in_party)
}

fn detail(outlook: &Outlook) -> Message {
    let time = |hardest: &BossVerdict| message!("maplestory-clear-takes", time = hardest.brief());
    let next = |next: &BossVerdict| {
        message!(
            "maplestory-clear-next",
            boss = next.boss,
            shortfall = next.brief()
        )
    };
    Message::sentences([outlook.hardest().map(time), outlook.next().map(next)])
}

/// A sentence for chat about the player's target, unless the answer already names it.
fn on_target(outlook: &Outlook) -> Message {
    let target = Boss::of(&outlook.model.inputs).and_then(|boss| outlook.of_boss(boss));
    let unnamed = target.filter(|_| target != outlook.hardest() && target != outlook.next());
    let sentence = |target: &BossVerdict| {
        message!(
            "maplestory-clear-on-target",
            boss = target.boss,
            verdict = target.brief()
        )
    };
    unnamed.map(sentence).to_message()
}

//! The answer: the hardest boss that the player has the damage for, and the next one.

use super::goal_button::GoalButton;
use super::list::reach_name;
use crate::games::maplestory::ids::{BUFFS, PARTY_PCT};
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::estimate::Reach;
use crate::games::maplestory::tools::clears::outlook::{BossVerdict, Outlook};
use crate::games::maplestory::tools::clears::problem::ForecastProblem;
use crate::games::maplestory::tools::clears::{Forecast, caveat};
use crate::message::{Message, ToMessage, message};
use crate::web::context::use_answer_context;
use crate::web::design::{Card, Invitation, icons, warning};
use crate::web::tools::Verdict;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SummaryProps {
    pub outlook: Result<Rc<Outlook>, ForecastProblem>,
}

#[component]
pub fn Summary(SummaryProps { outlook }: &SummaryProps) -> Html {
    let mut assumptions = (*use_answer_context().assumptions).clone();
    // The outlook waits for every stat that it depends on. Of the other samples, only buffs can change it.
    assumptions
        .list
        .retain(|assumption| outlook.is_ok() && assumption.field() == Some(&BUFFS));
    assumptions.is_example &= outlook.is_ok();
    let outlook = match outlook {
        Ok(outlook) => outlook,
        Err(ForecastProblem::NoBaseline) => {
            return html! {
                <Invitation icon={icons::LuSwords} title={message!("maplestory-clear-invitation")} text={message!("maplestory-clear-invitation-how")} />
            };
        }
        Err(problem) => {
            return html! { <Card><Verdict headline={problem.to_message()} detail={advice(problem)} {assumptions} /></Card> };
        }
    };
    let caveat = Forecast::new(&outlook.model).map(|forecast| caveat::of(&forecast));
    html! {
        <Card>
            <Verdict headline={headline(outlook)} detail={detail(outlook)} preface={AttrValue::from(on_target(outlook))} {assumptions}>
                if let Some(next) = outlook.next() {
                    <GoalButton boss={next.boss} />
                }
            </Verdict>
            { warning(caveat.unwrap_or_default()) }
        </Card>
    }
}

fn advice(problem: &ForecastProblem) -> Message {
    match problem {
        ForecastProblem::NoBaseline | ForecastProblem::IncompleteTest(_) => {
            message!("maplestory-clear-or-combat-power")
        }
        ForecastProblem::LowCombatPower => message!("maplestory-clear-low-combat-power-how"),
        ForecastProblem::NoDamage => message!("maplestory-clear-no-damage-why"),
        ForecastProblem::MissingFields(_) | ForecastProblem::MissingForce(_) => {
            message!("maplestory-clear-add-why")
        }
    }
}

fn headline(outlook: &Outlook) -> Message {
    let Some(hardest) = outlook.hardest() else {
        return message!("maplestory-clear-none-in-reach");
    };
    let boss = hardest.boss;
    let in_party = outlook.model.value(&PARTY_PCT) > 0.0 && !boss.is_solo();
    match hardest.reach() {
        Some(Reach::Comfortable) => message!("maplestory-clear-hardest", boss, in_party),
        _ => message!("maplestory-clear-hardest-likely", boss, in_party),
    }
}

fn detail(outlook: &Outlook) -> Message {
    let time = |hardest: &BossVerdict| {
        let reach = reach_name(hardest.reach());
        message!("maplestory-clear-takes", reach, time = hardest.brief())
    };
    let next = |next: &BossVerdict| {
        let shortfall = next.fight()?.shortfall()?;
        // A player who lacks less than their own damage again would rather upgrade than look for a party.
        Some(match next.party_needed().filter(|size| *size > 2) {
            Some(size) => message!(
                "maplestory-clear-next-or-party",
                boss = next.boss,
                shortfall,
                size
            ),
            None if next.reach() == Some(Reach::Tight) => message!(
                "maplestory-clear-next-is-tight",
                boss = next.boss,
                shortfall
            ),
            None => message!("maplestory-clear-next", boss = next.boss, shortfall),
        })
    };
    Message::sentences([outlook.hardest().map(time), outlook.next().and_then(next)])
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

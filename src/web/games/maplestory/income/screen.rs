//! Lays out the week's total, the bosses and the other income.

use super::runs::run_list;
use crate::games::maplestory::Tool;
use crate::games::maplestory::ids::MARKET;
use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::clears::outlook::Outlook;
use crate::games::maplestory::tools::income::crystals::weekly_limit;
use crate::games::maplestory::tools::income::fields::{BOSS_RUNS, INCOME, OTHER_INCOME};
use crate::games::maplestory::tools::income::week::{Week, solo_runs};
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::fields::BUDGET;
use crate::message::{Message, ToMessage, message};
use crate::model::{GameTool, Inputs, Resolved, Value, ValueOrigin};
use crate::session::{Action, Edit};
use crate::web::context::ScreenProps;
use crate::web::design::{Button, Card, Chip, Figure, HowCalculated, icons, note};
use crate::web::forms::Cells;
use strum::IntoEnumIterator;
use yew::prelude::*;

#[component]
pub fn Income(ScreenProps { screen }: &ScreenProps) -> Html {
    let work = &screen.work;
    let inputs = &work.model.inputs;
    let week = Week::of(inputs);
    let world = World::of(inputs);
    let choose = |world: World| {
        let patch = world.patch(&work.document.inputs);
        Action::from(Edit::EnterAs(patch, ValueOrigin::Confirmed))
    };
    html! {
        <div class="split inputs-second income">
            <Card>{ total(inputs, &week) }</Card>
            <Card>
                <h3>{ message!("maplestory-income-world") }</h3>
                <div class="chips" role="group" aria-label={message!("maplestory-income-world")}>
                    for own in World::iter() {
                        <Chip text={own.to_message()} is_pressed={own == world} action={choose(own)} />
                    }
                </div>
                <div class="lines">{ Cells::of_record(screen, &INCOME).labelled(&OTHER_INCOME, None) }</div>
                { note(message!("maplestory-income-other-hint")) }
            </Card>
            <div class="stack">
                <Card title={message!("maplestory-income-bosses")} icon={icons::LuGem} actions={quick_ticks(work)}>
                    { note(message!("maplestory-income-bosses-hint")) }
                    { run_list(screen, &week) }
                </Card>
                <HowCalculated>
                    { note(message!("maplestory-income-how-week", limit = weekly_limit(world))) }
                    { note(message!("maplestory-income-how-prices")) }
                </HowCalculated>
            </div>
        </div>
    }
}

/// It has the same parts while it is empty, so that the list below stays put at the first tick.
fn total(inputs: &Inputs, week: &Week) -> Html {
    let total = week.total();
    let budget = inputs.record(&MARKET).number(&BUDGET);
    let (headline, detail) = match budget.filter(|budget| *budget > 0.0) {
        _ if total == 0.0 => (
            message!("maplestory-income-invitation"),
            message!("maplestory-income-invitation-how"),
        ),
        Some(budget) => (
            message!("maplestory-income-total", total = meso(total)),
            message!(
                "maplestory-income-budget",
                budget = meso(budget),
                weeks = Message::rounded(budget / total, 1)
            ),
        ),
        None => (
            message!("maplestory-income-total", total = meso(total)),
            message!("maplestory-income-in-plan"),
        ),
    };
    let weekly = message!(
        "maplestory-income-weekly",
        count = week.weekly_runs().count(),
        limit = weekly_limit(World::of(inputs))
    );
    html! {
        <>
            <div class="week-total" role="status">
                <h2>{ headline }</h2>
                <p>{ detail }</p>
            </div>
            <div class="figures thirds">
                <Figure label={weekly} value={meso(week.of_weekly_bosses())} />
                <Figure label={message!("maplestory-income-monthly")} value={meso(week.of_monthly_bosses())} />
                <Figure label={message!("maplestory-income-other")} value={meso(week.other)} />
            </div>
        </>
    }
}

fn quick_ticks(work: &Resolved) -> Html {
    let set = |runs: Option<Value>| Action::from(Edit::Set(BOSS_RUNS, runs));
    let has_runs = !work.model.inputs.record(&BOSS_RUNS).is_empty();
    let ready = Outlook::new(work).map(|outlook| solo_runs(&outlook));
    html! {
        <div class="row">
            if let Ok(runs) = ready {
                <Button text={message!("maplestory-income-tick-ready")} icon={icons::LuCheckCheck} class="primary"
                    disabled={runs.is_empty()} action={set(Some(Value::record(runs)))} />
            } else {
                <Button text={message!("maplestory-income-find-ready")} class="link" action={Action::OpenTool(Tool::Bosses.id())} />
            }
            <Button text={message!("maplestory-income-untick")} class="quiet" disabled={!has_runs} action={set(None)} />
        </div>
    }
}

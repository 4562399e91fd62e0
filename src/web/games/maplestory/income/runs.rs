//! The list in which the player ticks their bosses, and gives the difficulty, party size and price of each.

use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::income::crystals::{self, Crystal};
use crate::games::maplestory::tools::income::fields::{BOSS_RUNS, CRYSTAL_PRICES};
use crate::games::maplestory::tools::income::week::{Run, Week};
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::message::message;
use crate::model::{RowId, Value};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::Checkbox;
use crate::web::forms::{Cells, Menu, MenuOption};
use yew::prelude::*;

pub fn run_list(screen: &Screen, week: &Week) -> Html {
    let world = World::of(&screen.work.model.inputs);
    html! {
        <ul class="boss-runs">
            for group in crystals::by_boss(world) {
                { row(screen, &group, week.runs.iter().find(|run| group.contains(&run.crystal))) }
            }
        </ul>
    }
}

/// `group` has the crystals of one boss. Ticking it chooses the cheapest.
fn row(screen: &Screen, group: &[&'static Crystal], run: Option<&Run>) -> Html {
    let name = group[0].boss().name_without_difficulty();
    let toggle = choose(screen, group, run.is_none().then_some(group[0]), 1.0);
    html! {
        <li key={name}>
            <label>
                <Checkbox name={format!("{BOSS_RUNS}.{}.ticked", group[0].column())} label={name} checked={run.is_some()}
                    action={Action::from(toggle)} />
                { name }
            </label>
            if let Some(run) = run {
                { difficulty_menu(screen, group, run) }
                { details(screen, run) }
            }
        </li>
    }
}

/// Runs the boss for this crystal in place of any other of the group, or not at all.
fn choose(screen: &Screen, group: &[&Crystal], chosen: Option<&Crystal>, party_size: f64) -> Edit {
    let mut runs = screen.work.model.inputs.record(&BOSS_RUNS).clone();
    for crystal in group {
        runs.put(&crystal.column(), None);
    }
    if let Some(crystal) = chosen {
        let largest = crystal.boss().largest_party();
        runs.set(&crystal.column(), party_size.min(largest.into()));
    }
    Edit::Set(BOSS_RUNS, Some(Value::record(runs)))
}

fn difficulty_menu(screen: &Screen, group: &[&Crystal], run: &Run) -> Html {
    let option = |crystal: &&Crystal| {
        let edit = choose(screen, group, Some(crystal), run.party_size);
        MenuOption::new(crystal.column().as_str(), crystal.boss().difficulty(), edit)
    };
    let boss = run.crystal.boss().name_without_difficulty();
    html! {
        <Menu name={format!("{BOSS_RUNS}.{}.difficulty", group[0].column())} label={message!("maplestory-income-difficulty-of", boss)}
            options={Vec::from_iter(group.iter().map(option))} chosen={run.crystal.column().to_string()} />
    }
}

fn details(screen: &Screen, run: &Run) -> Html {
    let (boss, column) = (run.crystal.boss(), run.crystal.column());
    let option = |size: u8| {
        let edit = Edit::SetCell {
            list: BOSS_RUNS,
            row: RowId::default(),
            column: column.clone(),
            value: Some(f64::from(size).into()),
        };
        let label = message!("maplestory-income-party", size = usize::from(size));
        MenuOption::new(&size.to_string(), label, edit)
    };
    let listed = run
        .crystal
        .listed_price(World::of(&screen.work.model.inputs));
    html! {
        <div class="run-details">
            <Menu name={format!("{BOSS_RUNS}.{column}")} label={message!("maplestory-income-party-of", boss)}
                options={Vec::from_iter((1..=boss.largest_party()).map(option))} chosen={run.party_size.to_string()} />
            { Cells::of_record(screen, &CRYSTAL_PRICES).control(&column, listed) }
            if run.is_sold {
                <b>{ meso(run.meso) }</b>
            } else {
                <small>{ message!("maplestory-income-over-limit") }</small>
            }
        </div>
    }
}

//! Goals that are a number to reach: an item's stars, a new item's stars, or a symbol's level.

use super::goal::Goal;
use crate::analysis::chance::RandomCost;
use crate::fault::Result;
use crate::games::maplestory::equipment::{Equip, columns};
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::upgrades::costs::star_force::{
    LOWEST_RETURN, StarMethod, StarMethods,
};
use crate::games::maplestory::tools::upgrades::costs::star_runs::StarRun;
use crate::games::maplestory::tools::upgrades::costs::symbols::AreaSymbol;
use crate::games::maplestory::tools::upgrades::new_items::{self, Replacement, ReplacementGoal};
use crate::games::maplestory::tools::upgrades::ranking::parts::StarGoals;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::games::maplestory::tools::upgrades::ranking::purchase::{Purchase, PurchaseResult};
use crate::message::{Message, message};
use crate::model::{Source, Swap};
use std::ops::Range;

pub fn star_goals(planner: &Planner, item: &Equip, most_cost: f64) -> Result<Vec<Goal>> {
    let StarGoals {
        start,
        goals: stars,
    } = planner.star_goals_of(item)?;
    let forcing = planner.star_forcing(item)?;
    let owned = item.cells.number(&columns::SPARES).unwrap_or(0.0) as usize;
    let mut goals = Vec::new();
    for (to, sources) in stars {
        let run = match forcing.run(start, to, owned)? {
            Some(run) => run,
            None if goals.is_empty() => {
                return Err(message!(
                    "maplestory-omitted-no-spares",
                    can_buy = !planner.market.is_heroic()
                )
                .into());
            }
            None => break,
        };
        let spares = run.chain.mean(|transition| transition.losses);
        let lowest = if spares > 0.0 {
            start.min(LOWEST_RETURN)
        } else {
            start
        };
        let goal = Goal {
            spares,
            advice: star_advice(&run, lowest..to, owned),
            ..Goal::new(
                Purchase::Stars {
                    slot: item.slot.id.clone(),
                    to,
                },
                message!("maplestory-goal-stars", stars = to),
                sources,
                vec![RandomCost::Chain(run.chain)],
            )
        };
        if goal.mean_cost > most_cost {
            break;
        }
        goals.push(goal);
    }
    Ok(goals)
}

fn star_advice(run: &StarRun, stars: Range<usize>, owned: usize) -> Vec<Message> {
    let with_spare = methods_text(&run.methods_with_spare, stars.clone());
    let without_spare = methods_text(&run.methods_without_spare, stars);
    let mut advice = vec![match with_spare == without_spare {
        true => message!("maplestory-goal-star-methods", methods = without_spare),
        false => message!(
            "maplestory-goal-star-methods-by-spares",
            owned,
            with_spare,
            without_spare
        ),
    }];
    let risk = run.chain.chance_of_failure();
    if risk > 0.0 {
        advice.push(message!(
            "maplestory-goal-star-risk",
            percent = Message::significant(100.0 * risk, 2)
        ));
    }
    advice
}

/// `safeguard from 15★ and mode 4 from 18★`.
fn methods_text(methods: &StarMethods, stars: Range<usize>) -> Message {
    let previous = |star: usize| {
        if star == stars.start {
            StarMethod::Plain
        } else {
            methods[star - 1]
        }
    };
    let changes = stars
        .clone()
        .filter(|&star| methods[star] != previous(star));
    let text = Message::and(changes.map(|star| {
        message!(
            "maplestory-goal-star-method-from",
            method = methods[star],
            star
        )
    }));
    if text.is_empty() {
        message!("maplestory-goal-star-no-protection")
    } else {
        text
    }
}

/// A goal for each higher level that takes no more than `most_days` of quests. With `offers_next`, the next level is
/// a goal however long it takes.
pub fn symbol_goals(
    planner: &Planner,
    area: AreaSymbol,
    most_days: f64,
    offers_next: bool,
) -> Vec<Goal> {
    let model = planner.model;
    let start = model.value(&area.field()) as usize;
    let goal = |to: usize| {
        let cost = area.cost(&planner.market, start, to).ok()?;
        let days = area.quest_days(cost.symbols as f64 - model.value(&area.saved_field()));
        let purchase = Purchase::Symbol { area, to };
        let swap = purchase.swap(&model.inputs, &PurchaseResult::Level(to))?;
        let goal = Goal::new(
            purchase,
            message!("maplestory-goal-symbol", area = area.name(), level = to),
            sources_of(planner, &swap).ok()?,
            vec![RandomCost::Certain(cost.meso as f64)],
        );
        (days <= most_days || (offers_next && to == start + 1)).then_some(Goal { days, ..goal })
    };
    (start + 1..=area.highest_level()).map_while(goal).collect()
}

/// Each goal's result is that of wearing this item alone, with the set effects that it gains and breaks.
pub fn new_item_goals(
    planner: &Planner,
    replacement: &Replacement,
    most_cost: f64,
) -> Result<Vec<Goal>> {
    let goal = |ReplacementGoal {
                    item,
                    by_hammer,
                    costs,
                    spares,
                }| {
        let swap = new_items::swap(&planner.model.inputs, std::slice::from_ref(&item))?;
        let stars = item.stars().unwrap_or(0);
        let instruction = message!(
            "maplestory-goal-new-item",
            name = item.name(),
            stars,
            by_hammer
        );
        let purchase = Purchase::Item {
            slot: item.slot.id.clone(),
            cells: item.cells,
        };
        Ok(Goal {
            spares,
            advice: vec![message!("maplestory-goal-new-item-advice")],
            ..Goal::new(purchase, instruction, sources_of(planner, &swap)?, costs)
        })
    };
    replacement
        .goals(planner, most_cost)?
        .into_iter()
        .map(goal)
        .collect()
}

pub fn sources_of(planner: &Planner, swap: &Swap) -> Result<Vec<Source>> {
    let model = planner.model;
    model.sources(&net(model, &swap.off, &swap.on))
}

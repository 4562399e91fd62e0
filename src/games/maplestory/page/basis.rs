//! What each tool's answer is made of.

use crate::games::maplestory::equipment::columns::Guess;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, SLOTS, Slot, samples};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::clears::Forecast;
use crate::games::maplestory::tools::free_gains::Part;
use crate::games::maplestory::tools::point_allocation::AllocatedStat;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::plan::Aim;
use crate::games::maplestory::tools::upgrades::{new_items, ranking};
use crate::games::maplestory::tools::{
    best_lines, buff_worth, cubing, hexa, hyper_stats, legion, swap,
};
use crate::message::{Message, message};
use crate::model::{Amount, Basis, Inputs, Model, Precondition};

/// Whether the tool waits for a class before it shows anything. A class decides what lines and items give.
pub fn waits_for_class(model: &Model, tool: Tool) -> bool {
    needs_class(tool) && tool != Tool::Cubing && model.has_unmade_choice()
}

fn needs_class(tool: Tool) -> bool {
    !matches!(
        tool,
        Tool::Compare
            | Tool::Map
            | Tool::Character
            | Tool::Equipment
            | Tool::Symbols
            | Tool::Import
            | Tool::History
            | Tool::Bosses
            | Tool::Income
            | Tool::Odds
    )
}

pub fn of_tool(model: &Model, tool: Tool, usual: Basis) -> Basis {
    // Keep-or-take asks for the class in its own card, so that the odds beside it never wait.
    if tool == Tool::Cubing && model.has_unmade_choice() {
        return Basis::default();
    }
    let mut basis = Basis::default();
    if !waits_for_class(model, tool) {
        basis = of_answer(model, tool, usual);
        basis.preconditions = preconditions(&model.inputs, tool);
        basis.guesses.extend(guessed_gear(&model.inputs, tool));
    }
    if needs_class(tool) {
        basis.fields.insert(0, CLASS);
    }
    basis
}

fn of_answer(model: &Model, tool: Tool, usual: Basis) -> Basis {
    let inputs = &model.inputs;
    let wearer = Wearer::of(inputs);
    match tool {
        Tool::Compare | Tool::Map => usual,
        Tool::Character | Tool::Symbols | Tool::Import | Tool::Odds => Basis::default(),
        Tool::Equipment | Tool::HexaSkills | Tool::History | Tool::Income => Basis::default(),
        Tool::NewItems => new_items::basis(model),
        Tool::Swap => swap::exchange(inputs)
            .map(|(exchange, _)| exchange.basis(model))
            .unwrap_or_default(),
        Tool::Cubing => cubing::exchange(inputs)
            .map(|exchange| exchange.basis(model))
            .unwrap_or_default(),
        Tool::Upgrades => of_plan(model),
        Tool::BestLines => {
            let [off, on] = best_lines::weighed_lines(model);
            let follows_level = off.iter().any(|line| line.stat.follows_level(wearer));
            let mut basis = of_search(
                model,
                &gain::amounts(off, wearer),
                gain::amounts(on, wearer),
            );
            basis.fields.extend(follows_level.then_some(LEVEL));
            basis
        }
        Tool::FreeGains | Tool::HyperStats | Tool::Legion | Tool::Hexa => {
            of_free_gains(model, tool)
        }
        Tool::Buffs => Basis::of_gains(buff_worth::without_additions(model).into()),
        // That screen asks for its own fields.
        Tool::Bosses => Basis::default(),
    }
}

/// A recorded step brings a boss nearer only if the pace is kept, which takes every stat of the hit. So a plan for a boss
/// asks for those first.
fn of_plan(model: &Model) -> Basis {
    let mut basis = ranking::basis::of_ranking(model);
    if let Some(Aim::Boss(_)) = Aim::of(&Market::of(&model.inputs))
        && let Ok(forecast) = Forecast::new(model)
    {
        basis.fields.extend(forecast.unknowns_of_hit());
    }
    basis
}

/// A part asks for nothing until it is started or unfolded, so that it does not hold up the others. Asking when it is
/// unfolded keeps its boxes from moving at the first digit.
fn of_free_gains(model: &Model, tool: Tool) -> Basis {
    let inputs = &model.inputs;
    let wearer = Wearer::of(inputs);
    let (mut held, mut offered) = (Vec::new(), Vec::new());
    for part in Part::ALL
        .into_iter()
        .filter(|part| part.is_started(inputs) || part.tool() == tool)
    {
        let stats = match part {
            Part::HyperStats => hyper_stats::allocated_stats(model),
            Part::Legion => legion::allocated_stats(model),
            Part::Hexa => {
                held.extend(hexa::current_amounts(inputs));
                offered.extend(gain::amounts(hexa::units(wearer), wearer));
                continue;
            }
        };
        held.extend(stats.iter().map(|stat| stat.present(model).gives.clone()));
        offered.extend(stats.iter().map(AllocatedStat::most));
    }
    of_search(model, &held, offered)
}

/// For a search that takes off what is `held`, and chooses among the `offered` amounts.
fn of_search(model: &Model, held: &[Amount], offered: Vec<Amount>) -> Basis {
    let mut basis = Basis::default();
    for amount in offered.into_iter().chain(held.iter().map(Amount::removal)) {
        let is_alike =
            |other: &Amount| other.field == amount.field && other.amount * amount.amount > 0.0;
        if amount.amount != 0.0 && !basis.gains.iter().any(is_alike) {
            basis.gains.push(amount);
        }
    }
    // The search cannot start from a typical value that is too small to include what is held.
    let exceeding = held
        .iter()
        .filter(|own| own.amount > model.value(&own.field));
    basis.fields = exceeding.map(|own| own.field.clone()).collect();
    basis
}

/// Names the items that the tool reads and that still have a ready-made set's values.
fn guessed_gear(inputs: &Inputs, tool: Tool) -> Option<Message> {
    match tool {
        Tool::Upgrades => samples::remark(inputs, SLOTS.iter(), &Guess::ALL),
        Tool::BestLines => samples::remark(inputs, best_lines::slots(inputs), &[Guess::Potential]),
        Tool::Swap => samples::remark(inputs, [swap::other_item(inputs).slot], &Guess::ALL),
        Tool::Cubing => samples::remark(
            inputs,
            [cubing::slot(inputs)],
            &[Guess::of_layer(cubing::layer(inputs))],
        ),
        _ => None,
    }
}

/// What the player has now, which a tool must take off before it can put something else on.
fn preconditions(inputs: &Inputs, tool: Tool) -> Vec<Precondition> {
    let lines = |slot: &'static Slot, layer: PotentialLayer| {
        Equip::worn(inputs, slot)
            .potential(layer)
            .is_blank()
            .then(|| Precondition::Held {
                name: message!("maplestory-need-lines", id = slot.id, slot = slot.name),
                fields: slot.line_topics(layer).into(),
            })
    };
    match tool {
        Tool::Cubing => {
            let (slot, layer) = (cubing::slot(inputs), cubing::layer(inputs));
            let unknown_line = Equip::worn(inputs, slot)
                .potential(layer)
                .has_unknown_line()
                .then(|| Precondition::Missing {
                    name: message!("maplestory-need-unknown-line"),
                });
            lines(slot, layer).into_iter().chain(unknown_line).collect()
        }
        Tool::BestLines => best_lines::slots(inputs)
            .filter_map(|slot| lines(slot, PotentialLayer::Main))
            .collect(),
        _ => Vec::new(),
    }
}

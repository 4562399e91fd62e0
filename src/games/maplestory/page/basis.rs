//! What each tool's answer is made of.

use crate::games::maplestory::equipment::{Equip, PotentialLayer, Slot};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::clears::Forecast;
use crate::games::maplestory::tools::point_allocation::AllocatedStat;
use crate::games::maplestory::tools::upgrades::ranking;
use crate::games::maplestory::tools::{
    best_lines, buff_worth, cubing, hexa, hyper_stats, legion, swap,
};
use crate::message::message;
use crate::model::{Amount, Basis, Inputs, Model, Precondition};

/// Whether the tool waits for a class before it shows anything. A class decides what lines and items give.
pub fn waits_for_class(model: &Model, tool: Tool) -> bool {
    needs_class(tool) && model.has_unmade_choice()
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
            | Tool::Odds
    )
}

pub fn of_tool(model: &Model, tool: Tool, usual: Basis) -> Basis {
    let mut basis = Basis::default();
    if !waits_for_class(model, tool) {
        basis = of_answer(model, tool, usual);
        basis.preconditions = preconditions(&model.inputs, tool);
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
        Tool::FreeGains | Tool::Equipment => Basis::default(),
        Tool::Swap => swap::exchange(inputs)
            .map(|(exchange, _)| exchange.basis(model))
            .unwrap_or_default(),
        Tool::Cubing => cubing::exchange(inputs)
            .map(|exchange| exchange.basis(model))
            .unwrap_or_default(),
        Tool::Upgrades => ranking::basis::of_ranking(model),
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
        Tool::HyperStats => {
            let mut basis = of_allocation(model, &hyper_stats::allocated_stats(model));
            basis
                .fields
                .extend(inputs.get(&HYPER_POINTS).is_none().then_some(LEVEL));
            basis
        }
        Tool::Legion => of_allocation(model, &legion::allocated_stats(model)),
        Tool::Hexa => of_search(
            model,
            &hexa::current_amounts(inputs),
            gain::amounts(hexa::units(wearer), wearer),
        ),
        Tool::Buffs => Basis::of_gains(buff_worth::without_additions(model).into()),
        Tool::Bosses => Basis {
            fields: Forecast::open_fields(model),
            ..Basis::default()
        },
    }
}

fn of_allocation(model: &Model, stats: &[AllocatedStat]) -> Basis {
    let held = Vec::from_iter(stats.iter().map(|stat| stat.present(model).gives.clone()));
    of_search(
        model,
        &held,
        stats.iter().map(AllocatedStat::most).collect(),
    )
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
        Tool::HyperStats => vec![Precondition::Held {
            name: message!("maplestory-need-hyper-levels"),
            fields: hyper_stats::level_fields().collect(),
        }],
        Tool::Legion => vec![Precondition::Held {
            name: message!("maplestory-need-legion-cells"),
            fields: legion::cell_fields().into_iter().collect(),
        }],
        _ => Vec::new(),
    }
}

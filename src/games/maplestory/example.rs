//! The character that a first visit shows.

use super::equipment::ready_made::Stage;
use super::equipment::{Kind, SLOTS, Slot};
use super::ids::*;
use super::tools::clears::measurement::{COMBAT_POWER, COMBAT_POWER_HIT};
use super::tools::hexa;
use super::tools::symbols::{ARCANE, OF_EACH_KIND, SACRED};
use super::tools::upgrades::fields::BUDGET;
use crate::model::{ChoiceId, Example, Inputs, Value};

/// What it owns is cleared once a player enters a stat of their own.
pub fn character() -> Example {
    let mut inputs = stats().with(&COMBAT_POWER, 85e6);
    let mut extras = Vec::new();
    for (id, value) in upgrades().iter().chain(gear(&stats()).iter()) {
        inputs.set(id, value.clone());
        extras.push(id.clone());
    }
    Example {
        extras,
        // Trying an upgrade or a party on the example gives the last two sample values.
        linked_extras: vec![COMBAT_POWER, COMBAT_POWER_HIT, PARTY_PCT],
        ..inputs.into()
    }
}

fn stats() -> Inputs {
    let stats = Inputs::of(&[
        (MAIN_BASE, 5200.0),
        (MAIN_PCT, 420.0),
        (MAIN_FLAT, 21_000.0),
        (SECONDARY_BASE, 2400.0),
        (SECONDARY_PCT, 110.0),
        (SECONDARY_FLAT, 400.0),
        (ATT_BASE, 2100.0),
        (ATT_PCT, 78.0),
        (DAMAGE_PCT, 85.0),
        (BOSS_PCT, 340.0),
        (FINAL_PCT, 40.0),
        (IED, 93.5),
        (CRIT_RATE, 100.0),
        (CRIT_DAMAGE, 92.0),
        (LEVEL, 275.0),
        (ARCANE_FORCE, 1350.0),
        (SACRED_FORCE, 300.0),
    ]);
    stats
        .with(&CLASS, ChoiceId::fixed("night_lord"))
        .with(&CLASS_SKILLS, true)
        .with(&SHORT_TIMER, true)
        .with(&TARGET, ChoiceId::fixed("lucid"))
}

/// Symbols, hyper stats and HEXA stats make up all of the flat main stat but `OTHER_FLAT`.
fn upgrades() -> Inputs {
    let mut inputs = Inputs::of(&[
        (OTHER_FLAT, 120.0),
        (HYPER_MAIN, 6.0),
        (HYPER_SECONDARY, 4.0),
        (HYPER_CRIT_RATE, 10.0),
        (HYPER_CRIT_DAMAGE, 11.0),
        (HYPER_IED, 12.0),
        (HYPER_DAMAGE, 11.0),
        (HYPER_BOSS, 13.0),
        (HYPER_ATT, 6.0),
        (LEGION_MAIN, 15.0),
        (LEGION_SECONDARY, 15.0),
        (LEGION_ATT, 5.0),
        (LEGION_BOSS, 40.0),
        (LEGION_IED, 35.0),
        (LEGION_CRIT_RATE, 12.0),
        (LEGION_CRIT_DAMAGE, 28.0),
    ]);
    for number in 1..=OF_EACH_KIND {
        inputs.set(&symbol(ARCANE, number), 20.0);
    }
    for (number, level) in (1..).zip([11.0, 9.0, 7.0, 3.0]) {
        inputs.set(&symbol(SACRED, number), level);
    }
    let cores = [
        [("crit_damage", 5.0), ("attack_flat", 8.0), ("boss", 7.0)],
        [("damage", 8.0), ("ied", 9.0), ("main_unapplied", 3.0)],
    ];
    for (id, lines) in HEXA_CORES.iter().zip(cores) {
        let mut cells = Inputs::default();
        for (columns, (stat, level)) in hexa::LINES.iter().zip(lines) {
            cells.set(&columns.stat, stat);
            cells.set(&columns.level, level);
        }
        inputs.set(id, Value::record(cells));
    }
    inputs.with(&MARKET, Value::record(Inputs::of(&[(BUDGET, 15e9)])))
}

/// Its accessories lag behind the rest, so that the plan has cheap steps. It is weighing a better eye accessory.
fn gear(stats: &Inputs) -> Inputs {
    let mut inputs = Inputs::default();
    for slot in SLOTS.iter().filter(|slot| slot.kind != Kind::Unplaced) {
        let is_accessory = slot.kind.pool() == Some("accessory") || slot.kind == Kind::Belt;
        let stage = if is_accessory {
            Stage::Mid
        } else {
            Stage::Late
        };
        inputs.set(&slot.id, Value::record(stage.item(slot, stats)));
    }
    let eye = Slot::chosen("eye");
    inputs
        .with(&SWAP_SLOT, eye.id.as_str())
        .with(&SWAP_ITEM, Value::record(Stage::End.item(eye, stats)))
}

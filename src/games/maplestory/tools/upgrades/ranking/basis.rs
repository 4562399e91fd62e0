//! What a ranking is made of. It follows the gear and symbols that the player has described.

use crate::games::maplestory::equipment::columns::Part;
use crate::games::maplestory::equipment::pools::{self, Family};
use crate::games::maplestory::equipment::{Equip, PotentialLayer, SLOTS, Tier};
use crate::games::maplestory::ids::LEVEL;
use crate::games::maplestory::rules::attribute::Attribute::{All, Attack, Main};
use crate::games::maplestory::rules::gain::{self, Gain, Stat};
use crate::games::maplestory::rules::stats;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::swap::outfit;
use crate::games::maplestory::tools::unknown_stats::is_open;
use crate::games::maplestory::tools::upgrades::costs::symbols::AreaSymbol;
use crate::model::{Basis, FieldId, Inputs, Model};

/// Which fields a gain depends on hardly follows its size, so every stat is weighed at this one.
const WEIGHED_AMOUNT: f64 = 10.0;

/// The fields of the gear and the symbols that are described. A ranking has no step without one.
pub fn described_fields(inputs: &Inputs) -> Vec<FieldId> {
    let items = SLOTS.iter().map(|slot| slot.id.clone());
    let fields = items.chain(AreaSymbol::all().map(|area| area.field()));
    fields.filter(|id| inputs.get(id).is_some()).collect()
}

pub fn of_ranking(model: &Model) -> Basis {
    let wearer = Wearer::of(&model.inputs);
    let mut basis = Basis::default();
    let mut stats = Vec::new();
    let mut present_lines = Vec::new();
    for item in outfit(&model.inputs, None) {
        if !item.is_locked() && !item.is_second_sword(wearer) {
            stats.extend(raised_stats(&item, wearer));
            present_lines.extend(
                PotentialLayer::BOTH
                    .into_iter()
                    .flat_map(|layer| item.potential(layer).gains()),
            );
        }
    }
    let is_read = model.read_fields();
    let can_rise = |area: &AreaSymbol| {
        (1.0..area.highest_level() as f64).contains(&model.value(&area.field()))
    };
    for area in AreaSymbol::all().filter(can_rise) {
        stats.extend((area.stat_per_level() > 0.0).then_some(Stat::Unapplied(Main)));
        // The formula reads a force only if the target asks for it.
        let force = area.force();
        if model.index(&force).is_ok_and(|index| is_read[index]) && is_open(model, &force) {
            basis.fields.push(force);
        }
    }
    let mut all_stats = stats
        .iter()
        .copied()
        .chain(present_lines.iter().map(|line| line.stat));
    basis.fields.extend(
        all_stats
            .any(|stat| stat.follows_level(wearer))
            .then_some(LEVEL),
    );
    // A secondary stat is a small part of any step, so it must not make its own fields required.
    stats.retain(|stat| !is_secondary(*stat, wearer));
    stats.sort();
    stats.dedup();
    basis.gains = gain::amounts(
        stats
            .into_iter()
            .map(|stat| Gain::new(stat, WEIGHED_AMOUNT)),
        wearer,
    );
    let crit_rate = Gain::new(Stat::CritRate, gain::total(&present_lines, Stat::CritRate));
    basis.gains.extend(
        gain::amounts([crit_rate], wearer)
            .iter()
            .map(|amount| amount.removal()),
    );
    basis
}

/// The stats that the item's cubes, stars and flames can change.
fn raised_stats(item: &Equip, wearer: Wearer) -> Vec<Stat> {
    let mut stats = Vec::new();
    for (layer, family) in [
        (PotentialLayer::Main, Family::Shop),
        (PotentialLayer::Bonus, Family::Bonus),
    ] {
        if item.takes_cubes(wearer) && !item.potential(layer).is_blank() {
            stats.extend(
                pools::entries(family, item.slot.kind, Tier::Legendary).map(|entry| entry.stat),
            );
        }
    }
    if item.takes_stars(wearer) && item.stars().is_some() {
        stats.extend([Stat::Base(Main), Stat::Base(Attack)]);
    }
    if item.takes_flames() && item.has(Part::Flame) {
        stats.extend([Stat::Base(Main), Stat::Base(Attack), Stat::Percent(Main)]);
        stats.extend(item.gains_as_weapon(wearer).then_some(Stat::Damage));
    }
    stats
}

/// Whether it raises a stat other than the class's main ones. A line of all stats does, and its main part is weighed
/// by the pool's line of main stat.
fn is_secondary(stat: Stat, wearer: Wearer) -> bool {
    let (Stat::Base(attribute) | Stat::Percent(attribute) | Stat::PerLevels(attribute)) = stat
    else {
        return false;
    };
    let main = stats::main_stats(wearer.class);
    let is_main = main.iter().any(|own| own.attribute == attribute);
    attribute == All || (!is_main && wearer.class.stats.contains(&attribute))
}

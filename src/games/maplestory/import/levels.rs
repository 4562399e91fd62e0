//! Symbols, hyper stats, HEXA stats and the legion board in Nexon's responses.
//!
//! Each function adds the levels to the reading, and gives the flat stat that a split needs.

use super::lines;
use super::reading::{Origin, Reading};
use super::responses::{HexaCore, Responses, Symbol};
use crate::games::maplestory::attribute::Attribute;
use crate::games::maplestory::gain::{Gain, Stat};
use crate::games::maplestory::hexa::{self, Core};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::legion;
use crate::games::maplestory::symbols::{FORCE_A_LEVEL, OF_EACH_KIND};
use crate::games::maplestory::wearer::Wearer;
use crate::model::FieldId;

const FLAT_PER_HYPER_LEVEL: f64 = 30.0;

impl Symbol {
    fn gains(&self) -> [Gain; 5] {
        use Attribute::{Dex, Hp, Int, Luk, Str};
        let stats = [
            (Str, self.symbol_str),
            (Dex, self.symbol_dex),
            (Int, self.symbol_int),
            (Luk, self.symbol_luk),
            (Hp, self.symbol_hp),
        ];
        stats.map(|(attribute, figure)| Gain::new(Stat::Unapplied(attribute), figure.0))
    }

    /// By its numbers, since its name differs between regions.
    fn kind(&self) -> &'static str {
        // Only an arcane symbol has force beyond what its levels give.
        if self.symbol_force.0 > FORCE_A_LEVEL * self.symbol_level.0 {
            "arcane"
        } else if self.gains().iter().any(|gain| gain.value > 0.0) {
            "sacred"
        } else {
            "grand"
        }
    }
}

pub fn symbols(listed: &[Symbol], reading: &mut Reading) -> Vec<Gain> {
    for kind in ["arcane", "sacred", "grand"] {
        let mut levels = listed
            .iter()
            .filter(|own| own.kind() == kind)
            .map(|own| own.symbol_level.0);
        for number in 1..=OF_EACH_KIND {
            reading.read(
                &symbol(kind, number),
                levels.next().filter(|level| *level > 0.0),
            );
        }
    }
    listed.iter().flat_map(Symbol::gains).collect()
}

/// The field for the level of the hyper stat with that name. The outer `None` is for a name that is not understood.
fn hyper_field(name: &str, wearer: Wearer) -> Option<Option<FieldId>> {
    const NORMAL_DAMAGE: [&str; 2] = ["일반 몬스터", "一般傷害"];
    if NORMAL_DAMAGE.iter().any(|start| name.starts_with(start)) {
        return Some(Some(HYPER_NORMAL));
    }
    Some(match lines::stat_named(name)? {
        Stat::Base(Attribute::Attack) => Some(HYPER_ATT),
        Stat::Base(attribute) => {
            let mut fields =
                wearer
                    .class
                    .stats
                    .iter()
                    .zip([HYPER_MAIN, HYPER_SECONDARY, HYPER_TERTIARY]);
            fields
                .find(|(own, _)| **own == attribute)
                .map(|(_, field)| field)
        }
        Stat::CritRate => Some(HYPER_CRIT_RATE),
        Stat::CritDamage => Some(HYPER_CRIT_DAMAGE),
        Stat::Ied => Some(HYPER_IED),
        Stat::Damage => Some(HYPER_DAMAGE),
        Stat::Boss => Some(HYPER_BOSS),
        _ => None,
    })
}

pub fn hyper_stats(responses: &Responses, wearer: Wearer, reading: &mut Reading) -> Vec<Gain> {
    let preset = match responses.use_preset_no.0 as usize {
        2 => &responses.hyper_stat_preset_2,
        3 => &responses.hyper_stat_preset_3,
        _ => &responses.hyper_stat_preset_1,
    };
    let mut flat = Vec::new();
    for own in preset {
        let level = own.stat_level.0;
        match hyper_field(&own.stat_type, wearer) {
            Some(Some(field)) => reading.read(&field, Some(level)),
            None if level > 0.0 => reading.not_understood(&own.stat_type),
            _ => {}
        }
        if let Some(Stat::Base(attribute)) = lines::stat_named(&own.stat_type)
            && Attribute::FOUR.contains(&attribute)
        {
            flat.push(Gain::new(
                Stat::Unapplied(attribute),
                FLAT_PER_HYPER_LEVEL * level,
            ));
        }
    }
    flat
}

fn core(listed: &HexaCore, reading: &mut Reading) -> Core {
    let stat = |name: &String| {
        let stat = lines::stat_named(name).map(|stat| match stat {
            Stat::Base(Attribute::Main) => Stat::Unapplied(Attribute::Main),
            Stat::Base(Attribute::Att | Attribute::Matt) => Stat::Base(Attribute::Attack),
            other => other,
        });
        let place = hexa::UNITS.iter().position(|unit| Some(unit.stat) == stat);
        if place.is_none() && !name.is_empty() {
            reading.not_understood(name);
        }
        place
    };
    let levels = [
        listed.main_stat_level,
        listed.sub_stat_level_1,
        listed.sub_stat_level_2,
    ];
    Core {
        stats: [
            &listed.main_stat_name,
            &listed.sub_stat_name_1,
            &listed.sub_stat_name_2,
        ]
        .map(stat),
        levels: levels.map(|level| level.0),
    }
}

pub fn hexa_stats(responses: &Responses, wearer: Wearer, reading: &mut Reading) -> Vec<Gain> {
    let listed = [
        &responses.character_hexa_stat_core,
        &responses.character_hexa_stat_core_2,
        &responses.character_hexa_stat_core_3,
    ];
    let mut gains = Vec::new();
    for (field, listed) in HEXA_CORES.iter().zip(listed) {
        let core = listed
            .first()
            .map(|listed| core(listed, reading))
            .filter(|core| *core != Core::default());
        reading.add(field, core.map(Core::value), Origin::Read);
        gains.extend(core.iter().flat_map(|core| core.gains(wearer)));
    }
    gains
}

/// The board's stats are base, so the split has no use for them.
pub fn legion_board(responses: &Responses, wearer: Wearer, reading: &mut Reading) {
    let listed = responses
        .union_occupied_stat
        .iter()
        .chain(&responses.union_state_stat);
    let gains: Vec<Gain> = listed.filter_map(|line| lines::read(line)).collect();
    if gains.is_empty() {
        return;
    }
    for area in legion::areas(wearer.class) {
        let amount = gains
            .iter()
            .find(|gain| gain.stat == area.stat)
            .map_or(0.0, |gain| gain.value);
        reading.read(
            &area.cells,
            Some((amount / area.per_cell).round().min(area.size())),
        );
    }
}

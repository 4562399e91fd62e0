//! What each possible roll of a cube or a flame would gain one character.

use crate::analysis::chance::{FieldValues, GainDistribution};
use crate::fault::Result;
use crate::games::maplestory::equipment::columns::{self, Part};
use crate::games::maplestory::equipment::pools::LevelBand;
use crate::games::maplestory::equipment::{Equip, Potential, Tier};
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::upgrades::costs::cube_rolls::{
    RollRules, RollTable, index_or_push,
};
use crate::games::maplestory::tools::upgrades::costs::cubes::Cubing;
use crate::games::maplestory::tools::upgrades::costs::flames::{self, Flame, FlameTotal, Flaming};
use crate::games::maplestory::tools::upgrades::cube_types::Cube;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::message::message;
use crate::model::{Model, Source};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

/// A flame's stats are packed into one integer, with this many bits for each.
const BITS_PER_STAT: usize = 16;

/// Tables of rolls that are costly to build. They depend on the class but not on its stats, so several rankings can share them.
#[derive(Default)]
pub struct RollCache {
    rolls: RefCell<FxHashMap<RollTableKey, Rc<RollTable>>>,
    flames: RefCell<FxHashMap<Flaming, Rc<[FlameTotal]>>>,
}

#[derive(PartialEq, Eq, Hash)]
struct RollTableKey {
    cube: Cube,
    pool: Option<&'static str>,
    tier: usize,
    band: LevelBand,
    ied: IedLines,
}

/// Whether a roll's IED lines count, or are taken for junk.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum IedLines {
    Counted,
    Ignored,
}

/// One character and their server's prices. The other files of this folder add most of its methods.
pub struct Planner<'a> {
    pub model: &'a Model,
    pub wearer: Wearer,
    pub market: Market,
    pub cache: &'a RollCache,
}

/// A cube's results at one tier.
pub struct CubeResults {
    pub tier: Tier,
    pub distribution: GainDistribution,
    rolls: Rc<RollTable>,
}

impl CubeResults {
    pub fn potential(&self, result: usize) -> Potential {
        Potential {
            tier: Some(self.tier),
            lines: self.rolls.lines_of(&self.rolls.rolls[result]).map(Some),
        }
    }
}

pub struct FlameResults {
    pub distribution: GainDistribution,
    stats: Vec<Stat>,
    totals: Rc<[FlameTotal]>,
}

fn unpacked(total: &FlameTotal, index: usize) -> f64 {
    f64::from((total.sum >> (BITS_PER_STAT * index)) as u16)
}

impl FlameResults {
    pub fn flame(&self, result: usize) -> Vec<Gain> {
        let gain = |(index, &stat)| Gain::new(stat, unpacked(&self.totals[result], index));
        self.stats
            .iter()
            .enumerate()
            .map(gain)
            .filter(|gain| gain.value > 0.0)
            .collect()
    }
}

/// The index of a field's entry in `varied`. A new entry has the field's base value for each of `count` results.
fn column_of(
    varied: &mut Vec<FieldValues>,
    field: usize,
    base_values: &[f64],
    count: usize,
) -> usize {
    let new = || FieldValues {
        field,
        values: vec![base_values[field]; count],
    };
    index_or_push(varied, |column| column.field == field, new)
}

impl<'a> Planner<'a> {
    pub fn new(model: &'a Model, cache: &'a RollCache) -> Result<Self> {
        let hit = model.smooth(model.main_output(), &model.values);
        if hit.is_nan() || hit <= 0.0 {
            return Err(message!("maplestory-ranking-no-damage").into());
        }
        Ok(Self {
            model,
            wearer: Wearer::of(&model.inputs),
            market: Market::of(&model.inputs),
            cache,
        })
    }

    pub fn sources(&self, gains: impl IntoIterator<Item = Gain>) -> Result<Vec<Source>> {
        self.model.sources(&gain::amounts(gains, self.wearer))
    }

    pub fn cubing(&self, item: &Equip, cube: Cube) -> Result<Cubing> {
        let potential = item.potential(cube.layer());
        let cubing = Cubing {
            cube,
            kind: item.slot.kind,
            level: item
                .level()
                .ok_or(message!("maplestory-omitted-no-level"))?,
            tier: potential
                .tier
                .ok_or(message!("maplestory-omitted-no-tier"))?,
            failures: item
                .cells
                .number(&columns::failures(cube.layer()))
                .unwrap_or(0.0) as usize,
        };
        cubing.check()?;
        Ok(cubing)
    }

    /// The results at each tier that the cube can take the item to.
    pub fn cube_results(&self, item: &Equip, cubing: Cubing) -> Result<Vec<CubeResults>> {
        self.cube_results_with(item, cubing, IedLines::Counted)
    }

    pub fn cube_results_with(
        &self,
        item: &Equip,
        cubing: Cubing,
        ied: IedLines,
    ) -> Result<Vec<CubeResults>> {
        let present = item.potential(cubing.cube.layer());
        let present_sources = self.sources(item.counted_lines(present.gains(), self.wearer))?;
        let base_values = self.model.without(
            &present_sources,
            &message!("maplestory-cubed-present-lines"),
        )?;
        let at_tier = |tier| {
            let rolls = self.rolls(cubing, tier, ied);
            let count = rolls.rolls.len();
            let mut varied = Vec::new();
            let mut lines = Vec::new();
            for &line in &rolls.lines {
                let placed = |source: Source| {
                    (
                        column_of(&mut varied, source.field, &base_values, count),
                        source.amount,
                    )
                };
                lines.push(Vec::from_iter(
                    self.sources(item.counted_lines([line], self.wearer))?
                        .into_iter()
                        .map(placed),
                ));
            }
            for (result, roll) in rolls.rolls.iter().enumerate() {
                for &(column, amount) in roll.lines.iter().flat_map(|&line| &lines[line]) {
                    let FieldValues { field, values } = &mut varied[column];
                    values[result] = self
                        .model
                        .field(*field)
                        .stacking
                        .add(values[result], amount);
                }
            }
            let chances = rolls.rolls.iter().map(|roll| roll.chance).collect();
            Ok(CubeResults {
                tier,
                distribution: GainDistribution::new(self.model, &base_values, chances, varied),
                rolls,
            })
        };
        cubing.tiers().into_iter().map(at_tier).collect()
    }

    fn rolls(
        &self,
        Cubing {
            cube, kind, level, ..
        }: Cubing,
        tier: Tier,
        ied: IedLines,
    ) -> Rc<RollTable> {
        let band = LevelBand::of(level, self.wearer.high_item_level);
        let key = RollTableKey {
            cube,
            pool: kind.pool(),
            tier: tier as usize,
            band,
            ied,
        };
        let is_relevant = &|stat: Stat| {
            stat.is_useful_to(self.wearer) && (stat != Stat::Ied || ied == IedLines::Counted)
        };
        let rules = RollRules {
            cube,
            kind,
            tier,
            band,
            boss_ied_limit: 3,
            is_relevant,
        };
        self.cache
            .rolls
            .borrow_mut()
            .entry(key)
            .or_insert_with(|| rules.table().into())
            .clone()
    }

    /// A weapon's base attack. `None` for any other item.
    pub fn weapon_attack(&self, item: &Equip) -> Result<Option<f64>> {
        let part_stat = Part::Base
            .stats()
            .find(|part_stat| part_stat.stat == Stat::Base(self.wearer.class.attack));
        let attack = part_stat
            .and_then(|part_stat| item.stat(Part::Base, part_stat, self.wearer))
            .filter(|attack| *attack > 0.0);
        match item.gains_as_weapon(self.wearer) {
            true => Ok(Some(
                attack.ok_or(message!("maplestory-omitted-no-weapon-attack"))?,
            )),
            false => Ok(None),
        }
    }

    pub fn flame_results(&self, item: &Equip) -> Result<FlameResults> {
        if !item.has(Part::Flame) {
            return Err(message!("maplestory-omitted-no-flame").into());
        }
        let level = item
            .level()
            .ok_or(message!("maplestory-omitted-no-level"))?;
        flames::check_item_level(level)?;
        let flaming = Flaming {
            flame: Flame::Reset,
            level: level as u32,
            is_advantaged: item.has_flame_advantage(self.wearer),
            weapon_attack: self.weapon_attack(item)?.map(|attack| attack as u32),
        };
        // No class has a use for more than seven flame stats, so they fit in 128 bits.
        let stats: Vec<Stat> = Part::Flame
            .stats()
            .map(|part_stat| part_stat.stat)
            .filter(|stat| stat.is_useful_to(self.wearer))
            .collect();
        let packed = |gain: Gain| {
            let index = stats.iter().position(|stat| *stat == gain.stat);
            index.map_or(0, |index| (gain.value as u128) << (BITS_PER_STAT * index))
        };
        let totals = self
            .cache
            .flames
            .borrow_mut()
            .entry(flaming)
            .or_insert_with(|| flaming.totals(packed).into())
            .clone();

        let base_values = self.model.without(
            &self.sources(item.counted_flame(item.flame(), self.wearer))?,
            &message!("maplestory-flamed-present-flame"),
        )?;
        let mut varied = Vec::new();
        let is_given = |stat: Stat| {
            flaming.weapon_attack.is_some() || !matches!(stat, Stat::Boss | Stat::Damage)
        };
        for (index, &stat) in stats
            .iter()
            .enumerate()
            .filter(|(_, stat)| is_given(**stat))
        {
            for source in self.sources(item.counted_flame([Gain::new(stat, 1.0)], self.wearer))? {
                let column = column_of(&mut varied, source.field, &base_values, totals.len());
                for (value, total) in varied[column].values.iter_mut().zip(totals.iter()) {
                    *value += unpacked(total, index);
                }
            }
        }
        let chances = totals.iter().map(|total| total.chance).collect();
        Ok(FlameResults {
            distribution: GainDistribution::new(self.model, &base_values, chances, varied),
            stats,
            totals,
        })
    }
}

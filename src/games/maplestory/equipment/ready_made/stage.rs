//! The item that a slot usually holds at each stage of the game, with its usual stars, lines and flame.

use crate::games::maplestory::equipment::catalogue::CatalogueItem;
use crate::games::maplestory::equipment::columns::{
    Guess, NAME, PART_STATS, Part, SAMPLE_STAGE, SAMPLES, STARS,
};
use crate::games::maplestory::equipment::equip::Equip;
use crate::games::maplestory::equipment::pools::LevelBand;
use crate::games::maplestory::equipment::potential::{Potential, PotentialLayer, Tier};
use crate::games::maplestory::equipment::samples;
use crate::games::maplestory::equipment::slots::{Kind, Slot};
use crate::games::maplestory::rules::attribute::Attribute::{All, Hp, Main};
use crate::games::maplestory::rules::classes;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::rules::world::World;
use crate::games::table::{self, Table, table};
use crate::model::Inputs;
use serde::Deserialize;
use strum::{EnumIter, EnumString, IntoStaticStr};

static ITEMS: Table<SlotItems> = table!("maplestory/data/equipment/ready_made_items.csv");
static UPGRADES: Table<Upgrades> = table!("maplestory/data/equipment/ready_made_upgrades.csv");

/// A line of all stats gives this much less than a line of one stat from the same tier.
const ALL_STAT_SHORTFALL: f64 = 3.0;
/// A flame gives about this much HP where it would give one point of another stat.
const FLAME_HP_PER_STAT: f64 = 35.0;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, EnumIter, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    Early,
    Mid,
    Late,
    End,
}

/// The catalogue's id of a slot's item at each stage.
#[derive(Deserialize)]
struct SlotItems {
    slot: String,
    /// Whether it replaces the slot's other row in KMS, which lacks some items of GMS.
    #[serde(deserialize_with = "table::flag")]
    is_korean: bool,
    early: String,
    mid: String,
    late: String,
    end: String,
}

/// How far some slots' items are upgraded at a stage. Lines have the amounts of an item of level 150.
#[derive(Deserialize)]
struct Upgrades {
    stage: Stage,
    /// Empty for all the slots that no earlier row of this stage names.
    #[serde(deserialize_with = "table::list")]
    slots: Vec<String>,
    stars: usize,
    tier: Tier,
    #[serde(deserialize_with = "table::list")]
    lines: Vec<Gain>,
    bonus_tier: Tier,
    #[serde(deserialize_with = "table::list")]
    bonus_lines: Vec<Gain>,
    #[serde(deserialize_with = "table::list")]
    flame: Vec<Gain>,
    attack_flame_tier: Option<f64>,
}

impl Stage {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The set that an item's samples are from.
    pub fn of(cells: &Inputs) -> Option<Self> {
        cells.record(&SAMPLES).text(&SAMPLE_STAGE).parse().ok()
    }

    /// This stage's item for the class and world of `inputs`, with every cell marked as a sample.
    pub fn item(self, slot: &'static Slot, inputs: &Inputs) -> Inputs {
        let is_korean = World::of(inputs) == World::Korean;
        let is_for_slot =
            |row: &&SlotItems| row.slot == slot.id.as_str() && (is_korean || !row.is_korean);
        let listed = ITEMS.iter().rfind(is_for_slot).and_then(|row| {
            CatalogueItem::with_id([&row.early, &row.mid, &row.late, &row.end][self as usize])
        });
        // Zero's second sword is described by the weapon.
        let is_second_sword = slot.kind == Kind::Secondary && Wearer::of(inputs).has_twin_swords;
        let Some(listed) = listed.filter(|_| !is_second_sword) else {
            return Inputs::default();
        };
        let named = Equip {
            slot,
            cells: Inputs::default().with(&NAME, listed.name.as_str()),
        };
        let mut cells = self.upgraded(&named, inputs);
        for guess in Guess::ALL {
            samples::mark(&mut cells, guess);
        }
        cells
    }

    /// The item's name, with the stars, lines and flame that it usually has at this stage.
    pub(super) fn upgraded(self, item: &Equip, inputs: &Inputs) -> Inputs {
        let wearer = Wearer::of(inputs);
        let is_for_slot = |row: &&Upgrades| {
            row.stage == self
                && (row.slots.is_empty() || row.slots.iter().any(|id| id == item.slot.id.as_str()))
        };
        let row = UPGRADES
            .iter()
            .find(is_for_slot)
            .expect("every stage has a row for all other slots");
        let mut cells = Inputs::default().with(&NAME, item.name());
        if item.takes_stars(wearer) {
            cells.set(
                &STARS,
                row.stars.min(item.star_limit().unwrap_or(usize::MAX)) as f64,
            );
        }
        if item.takes_cubes(wearer) {
            row.potential(PotentialLayer::Main, item, wearer)
                .write(&mut cells, PotentialLayer::Main);
            if World::of(inputs).has_bonus_potential() {
                row.potential(PotentialLayer::Bonus, item, wearer)
                    .write(&mut cells, PotentialLayer::Bonus);
            }
        }
        for gain in row.flame(item, wearer).filter(|_| item.takes_flames()) {
            if let Some(stat) = PART_STATS.iter().find(|own| own.stat == gain.stat) {
                cells.set(&Part::Flame.column(stat), gain.value);
            }
        }
        cells
    }
}

impl Upgrades {
    fn potential(&self, layer: PotentialLayer, item: &Equip, wearer: Wearer) -> Potential {
        let (tier, lines) = match layer {
            PotentialLayer::Main => (self.tier, &self.lines),
            PotentialLayer::Bonus => (self.bonus_tier, &self.bonus_lines),
        };
        let line = |at: usize| {
            let line = line_for_class(*lines.get(at)?, wearer);
            let own_tier = if at == 0 { tier } else { tier.below() };
            let extra = item.level_band(wearer).map_or(0.0, |band| {
                added_by_level(line.stat, own_tier, band, item.slot.kind)
            });
            Some(Gain::new(line.stat, line.value + extra))
        };
        Potential {
            tier: Some(tier),
            lines: std::array::from_fn(line),
        }
        .completed()
    }

    fn flame(&self, item: &Equip, wearer: Wearer) -> impl Iterator<Item = Gain> {
        let for_class = move |gain: &Gain| match (gain.stat, wearer.class.stats[0]) {
            (Stat::Base(Main), Hp) => Gain::new(Stat::Base(Hp), gain.value * FLAME_HP_PER_STAT),
            (Stat::Base(Main), main) => Gain::new(Stat::Base(main), gain.value),
            _ => *gain,
        };
        let attack = self
            .attack_flame_tier
            .and_then(|tier| attack_flame(item, tier, wearer));
        self.flame.iter().map(for_class).chain(attack)
    }
}

/// The attack that a flame of this tier gives a listed weapon with flame advantage.
fn attack_flame(weapon: &Equip, tier: f64, wearer: Wearer) -> Option<Gain> {
    let stat = Stat::Base(wearer.class.attack);
    let base = weapon.listed()?.stat(stat, wearer.class)?;
    let percent = ((weapon.level()? / 40.0).floor() + 1.0) * tier * 1.1_f64.powf(tier - 3.0);
    Some(Gain::new(stat, (base * percent / 100.0).ceil()))
}

fn line_for_class(line: Gain, wearer: Wearer) -> Gain {
    match (line.stat, wearer.class.kind) {
        (Stat::Percent(Main), classes::Kind::Xenon) => {
            Gain::new(Stat::Percent(All), line.value - ALL_STAT_SHORTFALL)
        }
        (Stat::Percent(Main), _) => Gain::new(Stat::Percent(wearer.class.stats[0]), line.value),
        _ => line.in_words_of(wearer.class),
    }
}

/// How much more a line of the tables gives on a high item. Looking that up in the pools would bring all of them into
/// the first download, so a test compares the two instead.
fn added_by_level(stat: Stat, tier: Tier, band: LevelBand, kind: Kind) -> f64 {
    match (stat, band) {
        (Stat::Percent(_), LevelBand::Raised | LevelBand::From201)
        | (Stat::Base(_), LevelBand::From201) => 1.0,
        (Stat::Base(_), LevelBand::Raised) if tier < Tier::Unique => 1.0,
        (Stat::Boss | Stat::Ied, LevelBand::From201) if kind == Kind::Weapon => 5.0,
        _ => 0.0,
    }
}

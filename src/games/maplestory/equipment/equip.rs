//! One equipment item, and the stats that it gives.

use super::catalogue::CatalogueItem;
use super::columns::{self, LEVEL, LOCKED, LUCKY, NAME, OVERALL, Part, PartStat, SET, STARS};
use super::pools::{LevelBand, Place};
use super::potential::{Potential, PotentialLayer};
use super::sets::EquipSet;
use super::slots::{Kind, SLOTS, Slot};
use super::stars::StarredItem;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::item_names;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::Message;
use crate::model::{Field, FieldId, Inputs};

/// What the skill of a Genesis or Destiny weapon gives.
const LIBERATION: Gain = Gain::new(Stat::FinalDamage, 10.0);

pub fn fields() -> Vec<Field> {
    let record =
        |slot: &Slot| Field::record(slot.id.clone(), columns::all()).labelled(slot.name.clone());
    SLOTS.iter().map(record).collect()
}

pub fn worn_fields() -> Vec<FieldId> {
    SLOTS.iter().map(|slot| slot.id.clone()).collect()
}

/// An item as the player has described it. If the catalogue has its name, that supplies whatever its cells leave out.
#[derive(Clone, Debug, PartialEq)]
pub struct Equip {
    pub slot: &'static Slot,
    pub cells: Inputs,
}

impl Equip {
    pub fn worn(inputs: &Inputs, slot: &'static Slot) -> Self {
        Self {
            slot,
            cells: inputs.record(&slot.id).clone(),
        }
    }

    pub fn name(&self) -> &str {
        self.cells.text(&NAME).trim()
    }

    /// Its name, or else its slot's.
    pub fn title(&self) -> Message {
        match self.name() {
            "" => self.slot.name.clone(),
            name => Message::verbatim(name),
        }
    }

    pub fn listed(&self) -> Option<&'static CatalogueItem> {
        CatalogueItem::named(self.name(), self.slot.kind)
    }

    pub fn level(&self) -> Option<f64> {
        self.cells
            .number(&LEVEL)
            .or_else(|| Some(self.listed()?.level.into()))
    }

    pub fn stars(&self) -> Option<usize> {
        // An import calls this before the cell is checked, so the number may be out of range.
        let stars = self.cells.number(&STARS)?;
        Some(stars.min(columns::MOST_STARS) as usize)
    }

    pub fn set(&self) -> Option<&'static EquipSet> {
        EquipSet::with_id(self.cells.text(&SET)).or_else(|| self.listed()?.set())
    }

    pub fn is_lucky(&self) -> bool {
        self.cells.is_on(&LUCKY) || self.listed().is_some_and(|listed| listed.is_lucky)
    }

    pub fn is_overall(&self) -> bool {
        let is_overall =
            self.cells.is_on(&OVERALL) || self.listed().is_some_and(|listed| listed.is_overall);
        self.slot.kind == Kind::Top && is_overall
    }

    /// Whether it is a weapon that unlocks a skill of final damage.
    pub fn is_liberated(&self) -> bool {
        self.slot.kind == Kind::Weapon
            && item_names::is_among(self.name(), item_names::LIBERATED_WEAPONS)
    }

    pub fn has_ring_skill(&self) -> bool {
        self.slot.kind == Kind::Ring && item_names::is_among(self.name(), item_names::SKILL_RINGS)
    }

    /// Whether stars give it attack by the rules for weapons. That is also so for a Dual Blade's katara.
    pub fn gains_as_weapon(&self, wearer: Wearer) -> bool {
        let is_katara = self.slot.kind == Kind::Secondary
            && wearer.class.job() == "dual_blade"
            && !item_names::is_among(self.name(), item_names::SHIELDS);
        self.slot.kind == Kind::Weapon || is_katara
    }

    /// Whether it is Zero's second sword, which shares the weapon's potentials, stars and flame.
    pub fn is_second_sword(&self, wearer: Wearer) -> bool {
        wearer.has_twin_swords && self.slot.kind == Kind::Secondary
    }

    /// What these potential lines add to the totals when they are on this item. On Zero's weapon they count twice.
    pub fn counted_lines(
        &self,
        lines: impl IntoIterator<Item = Gain>,
        wearer: Wearer,
    ) -> Vec<Gain> {
        let copies = if wearer.has_twin_swords && self.slot.kind == Kind::Weapon {
            2
        } else {
            1
        };
        Vec::from_iter(lines).repeat(copies)
    }

    /// What this flame adds to the totals when it is on this item. On Zero's weapon only its percentages count twice.
    pub fn counted_flame(
        &self,
        flame: impl IntoIterator<Item = Gain>,
        wearer: Wearer,
    ) -> Vec<Gain> {
        let (percentages, mut gains): (Vec<Gain>, Vec<Gain>) =
            flame.into_iter().partition(|gain| gain.stat.is_percent());
        gains.extend(self.counted_lines(percentages, wearer));
        gains
    }

    /// The item with the catalogue's level, set and base stats, or `None` if it has those already.
    ///
    /// They differ when, for example, a player renames an item whose stats were typed or imported.
    pub fn as_listed(&self, wearer: Wearer) -> Option<Self> {
        self.listed()?;
        let mut listed = self.clone();
        let of_parts = [Part::Base, Part::Stars]
            .into_iter()
            .flat_map(|part| part.stats().map(move |stat| part.column(stat)));
        for column in [LEVEL, SET, LUCKY, OVERALL].into_iter().chain(of_parts) {
            listed.cells.put(&column, None);
        }
        let differs = |own: &PartStat| {
            let known = listed.stat(Part::Base, own, wearer);
            known.is_some() && known != self.stat(Part::Base, own, wearer)
        };
        (listed.level() != self.level()
            || listed.set() != self.set()
            || Part::Base.stats().any(differs))
        .then_some(listed)
    }

    pub fn is_locked(&self) -> bool {
        self.cells.is_on(&LOCKED)
    }

    pub fn potential(&self, layer: PotentialLayer) -> Potential {
        Potential::read(&self.cells, layer)
    }

    /// `None` while its level is not known.
    pub fn level_band(&self, wearer: Wearer) -> Option<LevelBand> {
        Some(LevelBand::of(self.level()?, wearer.high_item_level))
    }

    /// What decides which lines can roll in position `line`, counted from 0.
    pub fn place(&self, layer: PotentialLayer, line: usize, wearer: Wearer) -> Place {
        Place {
            kind: self.slot.kind,
            layer,
            tier: self.potential(layer).tier,
            band: self.level_band(wearer),
            is_first: line == 0,
        }
    }

    /// Whether anything is known of this part, from its cells or from the catalogue.
    pub fn has(&self, part: Part) -> bool {
        let is_implied = match part {
            Part::Base => self.listed().is_some(),
            Part::Stars => self.stars().is_some(),
            Part::Scrolls | Part::Flame => false,
        };
        is_implied
            || part
                .stats()
                .any(|stat| self.cells.get(&part.column(stat)).is_some())
    }

    /// What a part gives of a stat whose cell is empty. It is `None` if that is not known, as for some high stars.
    pub fn implied(&self, part: Part, own: &PartStat, wearer: Wearer) -> Option<f64> {
        match part {
            Part::Base => match self.listed() {
                Some(listed) => listed.stat(own.stat, wearer.class),
                None => Some(0.0),
            },
            Part::Stars => self.with_stars(self.stars().unwrap_or(0), own, wearer),
            Part::Scrolls | Part::Flame => Some(0.0),
        }
    }

    /// Whether a base stat is neither typed nor known from its name.
    pub fn has_unknown_base(&self, wearer: Wearer) -> bool {
        let mut stats = Part::Base.stats();
        stats.any(|own| self.stat(Part::Base, own, wearer).is_none())
    }

    /// How much of a stat this many stars would give it, ignoring any star stats that are typed.
    fn with_stars(&self, stars: usize, own: &PartStat, wearer: Wearer) -> Option<f64> {
        let starred = StarredItem {
            kind: if self.gains_as_weapon(wearer) {
                Kind::Weapon
            } else {
                self.slot.kind
            },
            level: self.level(),
            stars,
            class: wearer.class,
        };
        starred.gain(
            own.stat,
            self.stat(Part::Base, own, wearer)? + self.stat(Part::Scrolls, own, wearer)?,
        )
    }

    pub fn star_gains(&self, stars: usize, wearer: Wearer) -> Option<Vec<Gain>> {
        let useful = Part::Stars
            .stats()
            .filter(|own| own.stat.is_useful_to(wearer));
        useful
            .map(|own| Some(Gain::new(own.stat, self.with_stars(stars, own, wearer)?)))
            .collect()
    }

    pub fn flame(&self) -> Vec<Gain> {
        let gain = |own: &PartStat| {
            Some(Gain::new(
                own.stat,
                self.cells.number(&Part::Flame.column(own))?,
            ))
        };
        Part::Flame.stats().filter_map(gain).collect()
    }

    /// Makes a flame with no stats count as given, which a record holds as one stat of 0.
    pub fn mark_flame_as_given(&mut self) {
        if !self.has(Part::Flame) {
            let column = Part::Flame.column(&columns::PART_STATS[0]);
            self.cells.set(&column, 0.0);
        }
    }

    pub fn stat(&self, part: Part, own: &PartStat, wearer: Wearer) -> Option<f64> {
        self.cells
            .number(&part.column(own))
            .or_else(|| self.implied(part, own, wearer))
    }

    /// Everything that it gives apart from set effects, or `None` if some of that is not known.
    pub fn gains(&self, wearer: Wearer) -> Option<Vec<Gain>> {
        let mut gains = Vec::new();
        for part in [Part::Base, Part::Scrolls, Part::Stars] {
            for own in part.stats().filter(|own| own.stat.is_useful_to(wearer)) {
                gains.push(Gain::new(own.stat, self.stat(part, own, wearer)?));
            }
        }
        gains.extend(self.counted_flame(self.flame(), wearer));
        let lines = PotentialLayer::BOTH
            .into_iter()
            .flat_map(|layer| self.potential(layer).gains());
        gains.extend(self.counted_lines(lines, wearer));
        gains.extend(self.is_liberated().then_some(LIBERATION));
        Some(gains)
    }
}

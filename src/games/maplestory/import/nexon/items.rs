//! The items in Nexon's response, as equipment and as percentages.

use super::item_words::{self, TIER_NAMES};
use super::responses::{Item, ItemStats};
use crate::games::maplestory::equipment::columns::{self, PART_STATS, Part};
use crate::games::maplestory::equipment::{Equip, Kind, Potential, PotentialLayer, SLOTS, Slot};
use crate::games::maplestory::import::class_names::key;
use crate::games::maplestory::import::draft::{CharacterDraft, Derivation};
use crate::games::maplestory::import::lines;
use crate::games::maplestory::import::notes::{NoteKind, excerpt};
use crate::games::maplestory::import::words::{
    GEM_PARTS, ONE_HANDED_PARTS, OVERALL_PARTS, SLOTS_OUTSIDE_GRID, look_up,
};
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::item_names::{ASTRA_SECONDARIES, LIBERATED_WEAPONS, is_among};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::message;
use crate::model::{Inputs, Value};

/// The most stars on an item that has had an Amazing Enhancement scroll.
const MOST_STARS_AFTER_SCROLL: f64 = 15.0;

impl ItemStats {
    /// In the order of [`PART_STATS`].
    fn values(&self) -> [f64; 12] {
        let figures = [
            self.str,
            self.dex,
            self.int,
            self.luk,
            self.max_hp,
            self.attack_power,
            self.magic_power,
            self.all_stat,
            self.max_hp_rate,
            self.boss_damage,
            self.damage,
            self.ignore_monster_armor,
        ];
        figures.map(|figure| figure.0)
    }
}

impl Item {
    /// Its slot's name as `key` leaves it, and the number of a ring or a pendant.
    fn slot_name(&self) -> (String, usize) {
        let key = key(&self.item_equipment_slot);
        let name = key.trim_end_matches(|letter: char| letter.is_ascii_digit());
        (name.into(), key[name.len()..].parse().unwrap_or(1))
    }

    pub fn is_one_handed_weapon(&self) -> bool {
        ONE_HANDED_PARTS.contains(&key(&self.item_equipment_part))
    }

    fn slot(&self) -> Option<&'static Slot> {
        let (name, number) = self.slot_name();
        Slot::of_kind(item_words::kind_named(&name)?).nth(number.checked_sub(1)?)
    }

    fn potential(&self, layer: PotentialLayer, draft: &mut CharacterDraft) -> Potential {
        let (grade, texts) = match layer {
            PotentialLayer::Main => (
                &self.potential_option_grade,
                [
                    &self.potential_option_1,
                    &self.potential_option_2,
                    &self.potential_option_3,
                ],
            ),
            PotentialLayer::Bonus => (
                &self.additional_potential_option_grade,
                [
                    &self.additional_potential_option_1,
                    &self.additional_potential_option_2,
                    &self.additional_potential_option_3,
                ],
            ),
        };
        Potential {
            tier: look_up(&TIER_NAMES, &key(grade)).copied(),
            lines: texts.map(|text| self.line(text, draft)),
        }
    }

    /// Reads a potential line. One that is not understood gets a warning, and stops any advice to replace the item.
    fn line(&self, text: &str, draft: &mut CharacterDraft) -> Option<Gain> {
        let gain = (!text.is_empty()).then(|| lines::read(text))?;
        match (gain, self.slot()) {
            (Some(_), _) => {}
            (None, Some(slot)) => draft.note(
                NoteKind::UnknownLine,
                message!(
                    "maplestory-import-unknown-line",
                    line = excerpt(text),
                    slot = slot.name
                ),
            ),
            (None, None) => draft.not_understood(text),
        }
        gain.or(Some(Gain::UNKNOWN))
    }

    /// Whether it has any slots for scrolls, used or not. `None` if the response does not say.
    fn has_scroll_slots(&self) -> Option<bool> {
        let others = [self.scroll_upgradeable_count, self.scroll_resilience_count];
        let others: f64 = others.into_iter().flatten().map(|count| count.0).sum();
        Some(self.scroll_upgrade?.0 + others > 0.0)
    }

    /// An item without slots for scrolls takes no stars, unless it is an Astra secondary.
    fn add_stars(&self, equip: &mut Equip, wearer: Wearer) {
        let stars = self.starforce.map(|stars| stars.0);
        let has_slots = self
            .has_scroll_slots()
            .map(|has| has || is_among(equip.name(), ASTRA_SECONDARIES));
        if stars > Some(0.0) || equip.takes_stars(wearer) && has_slots == Some(true) {
            equip.cells.put(&columns::STARS, stars.map(Into::into));
        } else if equip.takes_stars(wearer) && has_slots == Some(false) {
            equip.cells.set(&columns::STAR_LIMIT, 0.0);
        }
        if self.starforce_scroll_flag.0 == Some(true) {
            equip
                .cells
                .set(&columns::STAR_LIMIT, MOST_STARS_AFTER_SCROLL);
        }
    }

    /// Keeps only the stats that the class has a use for, so that links stay short.
    fn equip(&self, slot: &'static Slot, wearer: Wearer) -> Equip {
        let name = if self.item_name.is_empty() {
            &self.item_shape_name
        } else {
            &self.item_name
        };
        let set = item_words::set_of(name, slot.kind)
            .filter(|_| slot.kind != Kind::Secondary || wearer.class.job() != "zero");
        let is_overall = OVERALL_PARTS.contains(&key(&self.item_equipment_part));
        let is_lucky = slot.kind == Kind::Weapon && is_among(name, LIBERATED_WEAPONS);
        let mut cells = Inputs::default();
        cells.put(
            &columns::NAME,
            (!name.is_empty()).then(|| name.as_str().into()),
        );
        cells.put(
            &columns::LEVEL,
            self.item_base_option
                .base_equipment_level
                .map(|level| level.0.into()),
        );
        cells.put(&columns::SET, set.map(Into::into));
        cells.put(&columns::OVERALL, is_overall.then(|| true.into()));
        cells.put(&columns::LUCKY, is_lucky.then(|| true.into()));

        let mut equip = Equip { slot, cells };
        self.add_stars(&mut equip, wearer);
        let exceptional = self.item_exceptional_option.values();
        let mut scrolls = self.item_etc_option.values();
        scrolls
            .iter_mut()
            .zip(exceptional)
            .for_each(|(scrolled, more)| *scrolled += more);
        let stars = self.item_starforce_option.as_ref().map(ItemStats::values);
        let parts = [
            Some(self.item_base_option.values()),
            Some(scrolls),
            stars,
            Some(self.item_add_option.values()),
        ];
        for (part, values) in Part::ALL.into_iter().zip(parts) {
            for (own, value) in PART_STATS.iter().zip(values.into_iter().flatten()) {
                let counts = part.can_give(own.stat) && own.stat.is_useful_to(wearer);
                if counts && equip.implied(part, own, wearer) != Some(value.max(0.0)) {
                    equip.cells.set(&part.column(own), value.max(0.0));
                }
            }
        }
        equip
    }
}

/// What the weapon's soul gives while it is on. Zero's is listed on both swords, and counts once.
pub fn soul_gains(items: &[Item], draft: &mut CharacterDraft) -> Vec<Gain> {
    let with_soul = items
        .iter()
        .find(|item| !item.soul_option.is_empty() && !item.soul_active.is_off());
    let texts = with_soul.into_iter().flat_map(|item| {
        [
            &item.soul_option,
            &item.soul_potential_option_1,
            &item.soul_potential_option_2,
            &item.soul_potential_option_3,
        ]
    });
    let mut gains = Vec::new();
    for text in texts.filter(|text| !text.is_empty()) {
        match lines::read(text) {
            Some(gain) => gains.push(gain),
            None => draft.not_understood(text),
        }
    }
    gains
}

/// Adds the `worn` items to the draft, and returns the gains that are needed to split the totals. Those include the gains
/// of the `hidden` items, which are a dragon's or a mechanic's and have no slot in the grid.
pub fn read(
    worn: &[Item],
    hidden: &[&Item],
    wearer: Wearer,
    draft: &mut CharacterDraft,
) -> Vec<Gain> {
    let mut gains = soul_gains(worn, draft);
    let mut placed: Vec<Equip> = Vec::new();
    for (at, item) in worn.iter().chain(hidden.iter().copied()).enumerate() {
        let potentials = PotentialLayer::BOTH.map(|layer| item.potential(layer, draft));
        gains.extend(potentials.into_iter().flat_map(Potential::gains));
        let total = &item.item_total_option;
        gains.push(Gain::new(Stat::Percent(Attribute::All), total.all_stat.0));
        gains.push(Gain::new(Stat::Percent(Attribute::Hp), total.max_hp_rate.0));
        // Some classes' secondaries are called gems too.
        if GEM_PARTS.contains(&item.item_equipment_part) && item.slot().is_none() {
            let stats = Attribute::FOUR
                .into_iter()
                .chain([Attribute::Hp])
                .zip(total.values());
            gains.extend(
                stats.map(|(attribute, value)| Gain::new(Stat::Unapplied(attribute), value)),
            );
            continue;
        }
        match item
            .slot()
            .filter(|slot| placed.iter().all(|other| other.slot != *slot))
        {
            _ if at >= worn.len() || SLOTS_OUTSIDE_GRID.contains(&item.slot_name().0) => {}
            None => draft.warn(message!(
                "maplestory-import-unknown-slot",
                slot = item.item_equipment_slot
            )),
            Some(slot) => {
                let mut equip = item.equip(slot, wearer);
                for (layer, potential) in PotentialLayer::BOTH.into_iter().zip(potentials) {
                    potential.write(&mut equip.cells, layer);
                }
                placed.push(equip);
            }
        }
    }
    for slot in &SLOTS {
        let equip = placed.iter().find(|equip| equip.slot == slot);
        draft.add(
            &slot.id,
            equip.map(|equip| Value::record(equip.cells.clone())),
            Derivation::Read,
        );
    }
    draft.inform(message!("maplestory-import-sets-by-name"));
    gains
}

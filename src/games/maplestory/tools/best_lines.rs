//! The search for the best nine legendary lines on a weapon, a secondary and an emblem.
//!
//! A "prime" line is one from the legendary pool. An item's first line always is, and the others rarely are.

use crate::fault::Result;
use crate::games::maplestory::equipment;
use crate::games::maplestory::equipment::pools;
use crate::games::maplestory::equipment::pools::{Family, LevelBand};
use crate::games::maplestory::equipment::{
    Equip, LINES_PER_ITEM, Potential, PotentialLayer, SLOTS, Tier,
};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::{Message, ToMessage, message};
use crate::model::{
    Budget, Candidate, Field, FieldId, GameTool, Inputs, Model, Resolved, SearchPlan, Slot, Value,
};
use crate::query::{Progress, Query, SearchReport, search_builds};
use serde::{Deserialize, Serialize};

/// The fields that shape the search.
pub const SETTINGS: [FieldId; 3] = [PRIME_LINES, MOST_ALIKE_LINES, HIGH_LEVEL_ITEMS];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BestLinesSearch;

impl Query for BestLinesSearch {
    type Answer = SearchReport;

    fn answer(
        &self,
        work: &Resolved,
        progress: &mut dyn Progress<SearchReport>,
    ) -> Result<SearchReport> {
        search_builds(work, plan(&work.model)?, &Tool::BestLines.id(), progress)
    }
}

/// The lines that a build of this search puts on each item. `records` are those of its swap.
pub fn goals(inputs: &Inputs, records: &Inputs) -> Vec<(&'static equipment::Slot, Potential)> {
    let goal = |slot: &'static equipment::Slot| {
        (
            slot,
            Potential::read(records.record(&slot.id), PotentialLayer::Main),
        )
    };
    slots(inputs).map(goal).collect()
}

/// `5 attack, 3 boss and 1 IED`, with the most used stat first.
pub fn line_counts(potentials: &[Potential], wearer: Wearer) -> Message {
    let count = |stat: Stat| {
        potentials
            .iter()
            .map(|potential| potential.count(stat))
            .sum::<usize>()
    };
    let mut counts = wanted_stats(wearer).map(|stat| (stat, count(stat)));
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let counted = |(stat, count): (Stat, usize)| match stat {
        Stat::Boss => message!("maplestory-wse-count-boss", count),
        Stat::Ied => message!("maplestory-wse-count-ied", count),
        Stat::Damage => message!("maplestory-wse-count-damage", count),
        Stat::CritRate => message!("maplestory-wse-count-crit-rate", count),
        _ => message!("maplestory-wse-count-attack", count),
    };
    Message::and(
        counts
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(counted),
    )
}

/// Each line of the `goal`, with whether the item has it now. A present line stands for one line of the goal at most.
pub fn marked_if_held(goal: Potential, present: Potential) -> Vec<(Gain, bool)> {
    let mut unmatched: Vec<Gain> = present.gains().collect();
    let mark = |line: Gain| {
        let position = unmatched.iter().position(|own| *own == line);
        (line, position.map(|at| unmatched.remove(at)).is_some())
    };
    goal.gains().map(mark).collect()
}

/// The stats that are worth rolling for.
fn wanted_stats(wearer: Wearer) -> [Stat; 5] {
    [
        Stat::Boss,
        Stat::Ied,
        Stat::Percent(wearer.class.attack),
        Stat::Damage,
        Stat::CritRate,
    ]
}

/// The slots that are searched. Zero's second sword is left out, since it has the weapon's lines.
pub fn slots(inputs: &Inputs) -> impl Iterator<Item = &'static equipment::Slot> {
    all_slots().filter(|slot| !Equip::worn(inputs, slot).is_second_sword(Wearer::of(inputs)))
}

pub fn has_no_lines(inputs: &Inputs) -> bool {
    slots(inputs).all(|slot| {
        Equip::worn(inputs, slot)
            .potential(PotentialLayer::Main)
            .is_blank()
    })
}

pub fn has_unknown_line(inputs: &Inputs) -> bool {
    slots(inputs).any(|slot| {
        Equip::worn(inputs, slot)
            .potential(PotentialLayer::Main)
            .has_unknown_line()
    })
}

fn all_slots() -> impl Iterator<Item = &'static equipment::Slot> {
    use equipment::Kind::{Emblem, Secondary, Weapon};
    SLOTS
        .iter()
        .filter(|slot| matches!(slot.kind, Weapon | Secondary | Emblem))
}

/// The switches that make the search keep a line.
pub fn locks(slot: &equipment::Slot) -> [FieldId; LINES_PER_ITEM] {
    std::array::from_fn(|at| potential_lock(slot.id.as_str(), at + 1))
}

pub fn fields() -> Vec<Field> {
    let mut fields = vec![
        Field::whole(PRIME_LINES, 3.0, 9.0).none_if_empty(),
        Field::switch(HIGH_LEVEL_ITEMS, false),
        Field::whole(MOST_ALIKE_LINES, 2.0, 3.0).neutral(3.0),
    ];
    for slot in all_slots() {
        let lock = |(id, number): (FieldId, usize)| {
            Field::switch(id, false).labelled(message!(
                "maplestory-lock-line",
                slot = slot.name,
                number
            ))
        };
        fields.extend(locks(slot).into_iter().zip(1..).map(lock));
    }
    fields
}

/// Every line that the search can take off or put on.
pub fn weighed_lines(model: &Model) -> [Vec<Gain>; 2] {
    let [mut off, mut on] = [Vec::new(), Vec::new()];
    let items = slots(&model.inputs).map(|slot| SearchedItem::new(model, slot));
    for item in items.filter(|item| item.locked_lines().contains(&false)) {
        off.extend(item.present.gains());
        on.extend(item.useful_lines(&[Tier::Legendary]));
    }
    [off, on]
}

/// Each item is one slot of the search. Each combination of three lines is a candidate, whose cost is its prime lines.
pub fn plan(model: &Model) -> Result<SearchPlan> {
    let slots = slots(&model.inputs).map(|slot| SearchedItem::new(model, slot).slot());
    Ok(SearchPlan {
        slots: slots.collect::<Result<_>>()?,
        budget: Some(Budget {
            unit: message!("maplestory-prime-lines"),
            most: model.value(&PRIME_LINES),
        }),
        held_name: message!("maplestory-present-lines"),
        ..SearchPlan::default()
    })
}

struct SearchedItem<'a> {
    model: &'a Model,
    wearer: Wearer,
    worn: Equip,
    present: Potential,
}

impl<'a> SearchedItem<'a> {
    fn new(model: &'a Model, slot: &'static equipment::Slot) -> Self {
        let worn = Equip::worn(&model.inputs, slot);
        Self {
            model,
            wearer: Wearer::of(&model.inputs),
            present: worn.potential(PotentialLayer::Main).completed(),
            worn,
        }
    }

    fn slot(&self) -> Result<Slot> {
        // The same lines in another order are the same candidate.
        let mut seen = vec![sorted_ids(self.present)];
        let mut candidates = Vec::new();
        let mut has_present = false;
        for potential in self.combinations() {
            let ids = sorted_ids(potential);
            if ids == seen[0] && !has_present {
                has_present = true;
                candidates.push(self.candidate(potential, 0)?);
            } else if !seen.contains(&ids) {
                candidates.push(self.candidate(potential, seen.len())?);
                seen.push(ids);
            }
        }
        Ok(Slot {
            name: self.worn.slot.name.clone(),
            candidates,
            held: Some(self.candidate(self.present, 0)?),
        })
    }

    fn candidate(&self, potential: Potential, id: usize) -> Result<Candidate> {
        let mut cells = self.worn.cells.clone();
        potential.write(&mut cells, PotentialLayer::Main);
        let records = Inputs::default().with(&self.worn.slot.id, Value::record(cells));
        // The first line is always prime, even where it is of no use.
        let later_primes = potential
            .gains()
            .skip(1)
            .filter(|&line| self.is_prime(line));
        Ok(Candidate {
            label: potential.to_message(),
            id,
            sources: self.model.sources(&gain::amounts(
                self.worn.counted_lines(potential.gains(), self.wearer),
                self.wearer,
            ))?,
            set: None,
            cost: (1 + later_primes.count()) as f64,
            records,
            ..Candidate::default()
        })
    }

    fn is_prime(&self, line: Gain) -> bool {
        let mut primes = pools::entries(Family::Shop, self.worn.slot.kind, Tier::Legendary);
        // For an item of unknown level, the prime amounts of both common level bands count.
        let bands = match self.worn.level_band(self.wearer) {
            Some(band) => [band; 2],
            None => [LevelBand::Usual, LevelBand::Raised],
        };
        let is_reached = |entry: &pools::PoolLine| {
            bands
                .iter()
                .any(|&band| entry.line(band).value <= line.value)
        };
        line != Gain::NOTHING && primes.any(|entry| entry.stat == line.stat && is_reached(entry))
    }

    /// The lines of these tiers that are worth rolling for, with the higher amounts of each stat first.
    fn useful_lines(&self, tiers: &[Tier]) -> Vec<Gain> {
        let assumed = match self.model.inputs.is_on(&HIGH_LEVEL_ITEMS) {
            true => LevelBand::Raised,
            false => LevelBand::Usual,
        };
        let band = self.worn.level_band(self.wearer).unwrap_or(assumed);
        let mut lines = Vec::new();
        for stat in wanted_stats(self.wearer) {
            let entries = tiers
                .iter()
                .flat_map(|&tier| pools::entries(Family::Shop, self.worn.slot.kind, tier));
            let mut own: Vec<Gain> = entries
                .filter(|entry| entry.stat == stat)
                .map(|entry| entry.line(band))
                .collect();
            own.sort_by(|first, second| second.value.total_cmp(&first.value));
            lines.extend(own);
        }
        lines
    }

    /// For each line, whether the search must keep it.
    fn locked_lines(&self) -> [bool; LINES_PER_ITEM] {
        let is_kept = self.worn.is_locked()
            || !self.worn.takes_cubes(self.wearer)
            || self.present.has_unknown_line();
        locks(self.worn.slot).map(|lock| is_kept || self.model.inputs.is_on(&lock))
    }

    /// Every combination of three lines that keeps the locked lines and starts with a prime line.
    fn combinations(&self) -> Vec<Potential> {
        let is_locked = self.locked_lines();
        if !is_locked.contains(&false) {
            return vec![self.present];
        }
        let [firsts, seconds, thirds] = std::array::from_fn(|at| match at {
            _ if is_locked[at] => self.present.lines[at].into_iter().collect(),
            0 => self.useful_lines(&[Tier::Legendary]),
            _ => self.useful_lines(&[Tier::Legendary, Tier::Unique]),
        });
        let most_alike = self.model.value(&MOST_ALIKE_LINES) as usize;
        let mut combinations = Vec::new();
        for &first in &firsts {
            for &second in &seconds {
                for &third in &thirds {
                    let potential = Potential {
                        tier: Some(Tier::Legendary),
                        lines: [first, second, third].map(Some),
                    };
                    if potential.count(Stat::Boss).max(potential.count(Stat::Ied)) <= most_alike {
                        combinations.push(potential);
                    }
                }
            }
        }
        combinations
    }
}

fn sorted_ids(potential: Potential) -> Vec<String> {
    let mut ids: Vec<String> = potential.gains().map(Gain::id).collect();
    ids.sort();
    ids
}

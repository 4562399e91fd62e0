//! Which parts of a character's items can be upgraded, and why the others cannot.

use super::planner::Planner;
use crate::fault::{Fault, Result};
use crate::games::maplestory::equipment::{Equip, Kind, PotentialLayer, Slot, Tier, columns};
use crate::games::maplestory::tools::swap::outfit;
use crate::games::maplestory::tools::upgrades::costs::star_force::StarForcing;
use crate::games::maplestory::tools::upgrades::cube_types::Cube;
use crate::message::{Message, message};
use crate::model::Source;
use strum::IntoEnumIterator;

/// Zero's weapons are priced as items of this level at most.
const ZERO_WEAPON_LEVEL: f64 = 150.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ItemPart {
    Stars,
    Potential(PotentialLayer),
    Flame,
}

/// Upgrades that were left out, and why.
pub struct Omission {
    pub slot: &'static Slot,
    /// `None` for the whole item.
    pub part: Option<ItemPart>,
    pub reason: Fault,
}

/// The reason for leaving out an empty slot.
pub fn not_described() -> Fault {
    message!("maplestory-omitted-not-described").into()
}

/// The stars that an item has, and each higher number that it can have, with what that would add.
pub struct StarGoals {
    pub start: usize,
    pub goals: Vec<(usize, Vec<Source>)>,
}

impl Planner<'_> {
    /// Collects the upgrades of every part that can be upgraded. Among the omissions, items that are not described at
    /// all come first.
    pub fn for_each_part<T>(
        &self,
        upgrades_of: impl Fn(&Equip, ItemPart) -> Result<Vec<T>>,
    ) -> (Vec<T>, Vec<Omission>) {
        let mut upgrades = Vec::new();
        let mut omissions = Vec::new();
        let (undescribed, described): (Vec<Equip>, Vec<Equip>) = outfit(&self.model.inputs, None)
            .into_iter()
            .partition(|item| item.cells.is_empty());
        let mut omit = |item: &Equip, part, reason: Fault| {
            omissions.push(Omission {
                slot: item.slot,
                part,
                reason,
            })
        };
        for item in undescribed {
            if item.slot.kind != Kind::Unplaced
                && (item.takes_cubes(self.wearer) || item.takes_flames())
            {
                omit(&item, None, not_described());
            }
        }
        for item in described {
            if let Some(reason) = self.reason_to_leave(&item) {
                omit(&item, None, reason.into());
                continue;
            }
            for part in self.parts_of(&item) {
                match upgrades_of(&item, part) {
                    Ok(own) => upgrades.extend(own),
                    Err(reason) => omit(&item, Some(part), reason),
                }
            }
        }
        (upgrades, omissions)
    }

    fn reason_to_leave(&self, item: &Equip) -> Option<Message> {
        if item.is_second_sword(self.wearer) {
            Some(message!("maplestory-omitted-second-sword"))
        } else if item.is_locked() {
            Some(message!("maplestory-omitted-locked"))
        } else if item.cells.is_on(&columns::REPLACING) {
            Some(message!("maplestory-omitted-replacing"))
        } else {
            None
        }
    }

    fn parts_of(&self, item: &Equip) -> Vec<ItemPart> {
        let takes_cubes = item.takes_cubes(self.wearer);
        // A Heroic world has no bonus potential, so the player is not asked for one that cannot be cubed.
        let may_have_bonus = item.potential(PotentialLayer::Bonus).tier.is_some()
            || !self.cubes_on_sale(PotentialLayer::Bonus).is_empty();
        // Most secondaries take no stars, so the player is not asked for those.
        let is_starless_secondary = item.slot.kind == Kind::Secondary && item.stars().is_none();
        let parts = [
            (ItemPart::Potential(PotentialLayer::Main), takes_cubes),
            (
                ItemPart::Potential(PotentialLayer::Bonus),
                takes_cubes && may_have_bonus,
            ),
            (
                ItemPart::Stars,
                item.takes_stars(self.wearer) && !is_starless_secondary,
            ),
            (ItemPart::Flame, item.takes_flames()),
        ];
        let taken = parts.into_iter().filter(|(_, is_taken)| *is_taken);
        taken.map(|(part, _)| part).collect()
    }

    fn cubes_on_sale(&self, layer: PotentialLayer) -> Vec<Cube> {
        let is_sold = |cube: &Cube| {
            cube.layer() == layer && cube.price(&self.market, 0.0, Tier::Rare).is_some()
        };
        Cube::iter().filter(is_sold).collect()
    }

    /// The cubes that the player can buy for this potential. It fails if the potential should not be cubed.
    pub fn usable_cubes(&self, item: &Equip, layer: PotentialLayer) -> Result<Vec<Cube>> {
        let mut cubes = self.cubes_on_sale(layer);
        let potential = item.potential(layer);
        match (layer, potential.tier, cubes.is_empty()) {
            (PotentialLayer::Bonus, None, _) => {
                return Err(message!("maplestory-omitted-no-bonus-tier").into());
            }
            (PotentialLayer::Bonus, _, true) => return Err(Cube::Bonus.missing_price()),
            (PotentialLayer::Main, _, true) => return Err(Cube::Black.missing_price()),
            (_, Some(_), _) if potential.is_blank() => {
                return Err(message!("maplestory-omitted-no-lines").into());
            }
            _ if potential.has_unknown_line() => {
                return Err(message!("maplestory-omitted-unknown-line").into());
            }
            _ if item.keeps_utility_lines(layer) => {
                return Err(message!("maplestory-omitted-utility-lines").into());
            }
            _ => {}
        }
        cubes.retain(|cube| potential.tier <= Some(cube.top_tier()));
        Ok(cubes)
    }

    pub fn star_forcing(&self, item: &Equip) -> Result<StarForcing<'_>> {
        let level = item
            .level()
            .ok_or(message!("maplestory-omitted-no-level"))?;
        let is_zeros_weapon = item.slot.kind == Kind::Weapon && self.wearer.class.job() == "zero";
        Ok(StarForcing {
            market: &self.market,
            level: if is_zeros_weapon {
                level.min(ZERO_WEAPON_LEVEL)
            } else {
                level
            },
            spare_price: item
                .cells
                .number(&columns::SPARE_PRICE)
                .or(self.market.spare_price()),
        })
    }

    pub fn star_goals_of(&self, item: &Equip) -> Result<StarGoals> {
        /// Up to this star, what a weapon gains depends on its base attack.
        const LAST_PROPORTIONAL_STAR: usize = 15;
        if item.has_special_stars() {
            return Err(message!("maplestory-omitted-fixed-stars").into());
        }
        let start = item
            .stars()
            .ok_or(message!("maplestory-omitted-no-stars"))?;
        if start < LAST_PROPORTIONAL_STAR {
            self.weapon_attack(item)?;
        }
        let most = item
            .star_limit()
            .ok_or(message!("maplestory-omitted-no-level"))?;
        let present = item
            .star_gains(start, self.wearer)
            .ok_or(message!("maplestory-omitted-unknown-star-gains"))?;
        let mut goals = Vec::new();
        for to in start + 1..=most {
            let Some(mut gains) = item.star_gains(to, self.wearer) else {
                break;
            };
            for (gain, present) in gains.iter_mut().zip(&present) {
                gain.value -= present.value;
            }
            goals.push((to, self.sources(gains)?));
        }
        Ok(StarGoals { start, goals })
    }
}

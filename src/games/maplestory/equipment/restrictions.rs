//! Which upgrades the game allows on an item, and which lines advice must keep. All tools share these rules.

use super::columns::{ADVANTAGED, DAMAGE_ONLY, STAR_LIMIT};
use super::equip::Equip;
use super::potential::PotentialLayer;
use super::slots::Kind;
use super::stars::most_stars;
use crate::games::maplestory::rules::item_names;
use crate::games::maplestory::rules::item_names::is_among;
use crate::games::maplestory::rules::wearer::Wearer;

impl Equip {
    /// Whether it comes with stars and a potential that cannot be changed.
    pub fn is_fixed(&self) -> bool {
        is_among(self.name(), item_names::FIXED_ITEMS)
    }

    pub fn takes_stars(&self, wearer: Wearer) -> bool {
        let is_starless = match self.slot.kind {
            Kind::Ring => self.has_ring_skill() || is_among(self.name(), item_names::EVENT_RINGS),
            Kind::Secondary => {
                self.is_second_sword(wearer)
                    || is_among(self.name(), item_names::STARLESS_SECONDARIES)
            }
            kind => !kind.takes_stars(),
        };
        !is_starless && !self.is_fixed() && self.cells.number(&STAR_LIMIT) != Some(0.0)
    }

    /// Whether its stars have caps, prices or odds of their own.
    pub fn has_special_stars(&self) -> bool {
        self.is_liberated()
            || is_among(self.name(), item_names::ASTRA_SECONDARIES)
            || is_among(self.name(), item_names::SUPERIOR_ITEMS)
    }

    /// The most stars that it takes. `None` while its level is not known.
    pub fn star_limit(&self) -> Option<usize> {
        let own = self
            .cells
            .number(&STAR_LIMIT)
            .map_or(usize::MAX, |limit| limit as usize);
        Some(most_stars(self.level()?).min(own))
    }

    /// Its star limit, if the player has entered more stars than that.
    pub fn exceeded_star_limit(&self) -> Option<usize> {
        self.star_limit().filter(|&most| self.stars() > Some(most))
    }

    pub fn takes_cubes(&self, wearer: Wearer) -> bool {
        self.slot.kind.pool().is_some()
            && !self.is_fixed()
            && !self.has_ring_skill()
            && !self.is_second_sword(wearer)
    }

    pub fn takes_flames(&self) -> bool {
        self.slot.kind.takes_flames() && !self.is_fixed()
    }

    pub fn may_have_flame_advantage(&self, wearer: Wearer) -> bool {
        let is_zeros_own =
            self.slot.kind == Kind::Weapon && wearer.class.job() == "zero" && !self.is_liberated();
        !is_zeros_own && !is_among(self.name(), item_names::WITHOUT_FLAME_ADVANTAGE)
    }

    pub fn has_flame_advantage(&self, wearer: Wearer) -> bool {
        self.may_have_flame_advantage(wearer) && self.cells.get(&ADVANTAGED) != Some(&false.into())
    }

    /// Whether the player has said that they can do without its cooldown, drop and meso lines.
    pub fn is_for_damage_only(&self) -> bool {
        self.cells.is_on(&DAMAGE_ONLY)
    }

    /// Whether a potential has cooldown, drop or meso lines that advice must not roll away.
    pub fn keeps_utility_lines(&self, layer: PotentialLayer) -> bool {
        self.potential(layer).has_utility_lines() && !self.is_for_damage_only()
    }

    pub fn has_unknown_line(&self) -> bool {
        PotentialLayer::BOTH
            .into_iter()
            .any(|layer| self.potential(layer).has_unknown_line())
    }
}

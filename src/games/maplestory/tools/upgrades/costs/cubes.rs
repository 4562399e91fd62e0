//! What a cube costs, and the stages that an item goes through as cubes raise its tier.

use crate::analysis::chance::{Stage, Stages};
use crate::fault::{Fault, Result};
use crate::games::maplestory::equipment::pools::Family;
use crate::games::maplestory::equipment::{Kind, PotentialLayer, Tier};
use crate::games::maplestory::tools::upgrades::cube_types::Cube;
use crate::games::maplestory::tools::upgrades::fields;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::table::{Table, table};
use crate::message::{Message, ToMessage, message};
use serde::Deserialize;

const SALE_FACTOR: f64 = 0.75;

/// The price of one of KMS's meso resets, by the tier before the roll.
#[derive(Deserialize)]
struct ResetPrice {
    from_item_level: f64,
    tier: Tier,
    main_price_meso: f64,
    bonus_price_meso: f64,
}

/// The fee for revealing an item's new lines.
#[derive(Deserialize)]
struct RevealFee {
    from_item_level: f64,
    meso_per_level_squared: f64,
}

static RESET_PRICES: Table<ResetPrice> = table!("maplestory/data/upgrades/cube_reset_prices.csv");
static REVEAL_FEES: Table<RevealFee> = table!("maplestory/data/upgrades/cube_reveal_fees.csv");

impl Cube {
    /// Whether this stands for one of KMS's meso resets, which are paid for directly.
    pub fn is_reset(self, market: &Market) -> bool {
        market.is_korean && matches!(self, Self::Black | Self::Bonus)
    }

    /// Whether a player can keep their old lines after seeing the new ones.
    pub fn can_keep_old_lines(self, market: &Market) -> bool {
        self == Self::Black || self.is_reset(market)
    }

    /// How many times a run's mean cost a player must have before they start it. Running out of a cube that overwrites
    /// the old lines would leave worse ones, and about 95% of runs end within three times their mean.
    pub fn reserve_factor(self, market: &Market) -> f64 {
        if self.can_keep_old_lines(market) {
            1.0
        } else {
            3.0
        }
    }

    /// What the player's server calls several of these.
    pub fn plural(self, market: &Market) -> Message {
        match self {
            Self::Black if market.is_korean => message!("maplestory-potential-resets"),
            Self::Bonus if market.is_korean => message!("maplestory-bonus-potential-resets"),
            other => other.to_message(),
        }
    }

    /// The shop's price on the player's server. Only Heroic worlds sell cubes for meso.
    pub fn listed_price(self, market: &Market) -> Option<f64> {
        self.heroic_price().filter(|_| market.is_heroic())
    }

    /// The price of one roll, including any fee. `None` if the cube is not sold for meso and the player has given no price.
    pub fn price(self, market: &Market, level: f64, tier: Tier) -> Option<f64> {
        let typed = market.cells.number(&fields::cube_price(self));
        if self.is_reset(market) {
            return typed.or_else(|| reset_price(self.layer(), level, tier));
        }
        let is_on_sale = market.cells.is_on(&fields::CUBE_SALE) && self.family() != Family::Dropped;
        let factor = if is_on_sale { SALE_FACTOR } else { 1.0 };
        Some(typed.or(self.listed_price(market))? * factor + reveal_fee(level))
    }

    /// The reason to give when [`Self::price`] is `None`.
    pub fn missing_price(self) -> Fault {
        message!("maplestory-cube-has-no-price", cubes = self).into()
    }
}

fn reset_price(layer: PotentialLayer, level: f64, tier: Tier) -> Option<f64> {
    let rows = RESET_PRICES
        .iter()
        .filter(|row| row.tier == tier && level >= row.from_item_level);
    let row =
        rows.max_by(|first, second| first.from_item_level.total_cmp(&second.from_item_level))?;
    Some(match layer {
        PotentialLayer::Main => row.main_price_meso,
        PotentialLayer::Bonus => row.bonus_price_meso,
    })
}

fn reveal_fee(level: f64) -> f64 {
    let rows = REVEAL_FEES
        .iter()
        .filter(|row| level >= row.from_item_level);
    let row = rows.max_by(|first, second| first.from_item_level.total_cmp(&second.from_item_level));
    row.map_or(0.0, |row| row.meso_per_level_squared * level * level)
}

/// One type of cube, used on one item.
#[derive(Clone, Copy)]
pub struct Cubing {
    pub cube: Cube,
    pub kind: Kind,
    pub level: f64,
    pub tier: Tier,
    /// Failed tier-ups at the item's present tier, which count towards pity.
    pub failures: usize,
}

impl Cubing {
    /// Refuses an item that the tables of odds do not cover.
    pub fn check(self) -> Result<()> {
        self.kind
            .pool()
            .ok_or(message!("maplestory-item-takes-no-cubes"))?;
        let least = match self.kind {
            // Below level 120 these lack some lines, so their odds differ.
            Kind::Hat | Kind::Gloves => 120.0,
            _ => 100.0,
        };
        if self.level < least {
            return Err(message!("maplestory-item-level-below-tables", least).into());
        }
        let top_tier = self.cube.top_tier();
        if self.tier > top_tier {
            return Err(message!(
                "maplestory-tier-above-cube",
                cubes = self.cube,
                tier = top_tier
            )
            .into());
        }
        Ok(())
    }

    /// The tiers from the item's present one to the cube's highest.
    pub fn tiers(self) -> Vec<Tier> {
        let reachable = self.tier..=self.cube.top_tier();
        Tier::ALL
            .into_iter()
            .filter(|tier| reachable.contains(tier))
            .collect()
    }

    /// The stages of rolling until the lines are kept. `keep_chances` has the chance of that at each of [`Self::tiers`].
    /// If it has fewer entries than there are tiers, the item is assumed not to rise past the tier of the last entry.
    pub fn stages(self, market: &Market, keep_chances: &[f64]) -> Result<Stages> {
        let cube = self.cube;
        let is_doubled = market.cells.is_on(&fields::MIRACLE_TIME)
            && (cube.family() == Family::Shop || cube.is_reset(market));
        let tiers = self.tiers();
        let stage = |(&tier, &success): (&Tier, &f64)| {
            let price = cube
                .price(market, self.level, tier)
                .ok_or_else(|| cube.missing_price())?;
            if Some(&tier) == tiers.get(keep_chances.len() - 1) {
                return Ok(Stage::last(price, success));
            }
            let odds = cube.odds(tier);
            let (tier_up_pct, pity) = match market.is_korean {
                true => (odds.kms_tier_up_pct, odds.kms_pity_failures),
                false => (odds.gms_tier_up_pct, None),
            };
            let failures = if tier == self.tier { self.failures } else { 0 };
            Ok(Stage {
                price,
                success,
                advance: tier_up_pct / 100.0 * if is_doubled { 2.0 } else { 1.0 },
                certain_at: pity.map(|pity| pity.saturating_sub(failures) + 1),
            })
        };
        tiers
            .iter()
            .zip(keep_chances)
            .map(stage)
            .collect::<Result<_>>()
            .map(Stages)
    }
}

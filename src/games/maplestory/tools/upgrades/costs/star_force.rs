//! The price and odds of one star force attempt, and the best method for each star.

use crate::games::maplestory::tools::upgrades::fields::{PROTECTION, StarForceEvent};
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::table::{Table, table};
use crate::message::{Message, ToMessage};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

pub const STARS: usize = 30;
/// No destroyed item comes back with fewer stars than this. In KMS, every one that is not restored comes back with these.
pub const LOWEST_RETURN: usize = 12;
/// The bonus of the former star catch minigame, which now always applies.
const STAR_CATCH_FACTOR: f64 = 1.05;

/// The figures of a plain attempt on an item that has `star` stars.
#[derive(Deserialize)]
struct StarRow {
    star: usize,
    listed_success_pct: f64,
    destroy_pct_of_failures: f64,
    gms_price_divisor: f64,
    kms_price_divisor: f64,
    gms_star_after_destruction: Option<usize>,
    /// The spares that it takes to restore a destroyed item to this star.
    kms_restore_spares: Option<f64>,
}

/// One of GMS's enhancement modes, at one star.
#[derive(Deserialize)]
struct ModeRow {
    star: usize,
    mode: StarMethod,
    price_factor: f64,
    listed_success_pct: f64,
    destroy_pct_of_failures: f64,
}

/// KMS's fee for restoring a destroyed item of exactly this level to this star.
#[derive(Deserialize)]
struct RestoreFee {
    item_level: f64,
    star: usize,
    fee_meso: f64,
}

static STAR_ROWS: Table<StarRow> = table!("maplestory/data/upgrades/star_force.csv");
static MODES: Table<ModeRow> = table!("maplestory/data/upgrades/star_force_modes.csv");
static RESTORE_FEES: Table<RestoreFee> =
    table!("maplestory/data/upgrades/star_force_restore_fees.csv");

fn star_row(star: usize) -> &'static StarRow {
    let row = STAR_ROWS.iter().find(|row| row.star == star);
    row.unwrap_or_else(|| panic!("star_force.csv has no row star_{star}"))
}

/// A way to attempt a star.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum StarMethod {
    #[default]
    #[serde(alias = "mode1")]
    Plain,
    Safeguard,
    Mode2,
    Mode3,
    Mode4,
    /// A plain attempt, after which a destroyed item is restored to its star. Only KMS offers it.
    Restore,
}

impl ToMessage for StarMethod {
    fn to_message(&self) -> Message {
        Message::keyed("maplestory-star-method", self.into())
    }
}

/// The method to use at each star, indexed by the star before the attempt.
pub type StarMethods = [StarMethod; STARS];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub price: f64,
    pub success: f64,
    pub destroy: f64,
    pub repair: Repair,
}

/// What it takes to get a destroyed item back, and the star that it then has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Repair {
    pub star: usize,
    pub spares: f64,
    pub fee: f64,
}

struct Candidate {
    method: StarMethod,
    mean_cost: f64,
    /// Lower is better. The second number breaks ties.
    sort_key: [f64; 2],
}

/// Star forcing one item, at one server's prices.
#[derive(Clone, Copy)]
pub struct StarForcing<'a> {
    pub market: &'a Market,
    pub level: f64,
    /// `None` until the player gives one. Costs then leave spares out.
    pub spare_price: Option<f64>,
}

impl StarForcing<'_> {
    fn base_price(self, star: usize) -> f64 {
        const EXPONENT_FROM_TEN: f64 = 2.7;
        let row = star_row(star);
        let (level, divisor) = match self.market.is_korean {
            true => (self.level, row.kms_price_divisor),
            false => ((self.level / 10.0).floor() * 10.0, row.gms_price_divisor),
        };
        let growth = ((star + 1) as f64).powf(if star < 10 { 1.0 } else { EXPONENT_FROM_TEN });
        ((1000.0 + level.powi(3) * growth / divisor) / 100.0).round() * 100.0
    }

    /// `None` if the method is to restore, and that is not offered for this item and star.
    fn repair(self, star: usize, method: StarMethod) -> Option<Repair> {
        if method == StarMethod::Restore {
            return self.restoration(star);
        }
        let in_gms = star_row(star)
            .gms_star_after_destruction
            .filter(|_| !self.market.is_korean);
        Some(Repair {
            star: in_gms.unwrap_or(LOWEST_RETURN),
            spares: 1.0,
            fee: 0.0,
        })
    }

    fn restoration(self, star: usize) -> Option<Repair> {
        const HIGHEST_RESTORED: usize = 22;
        const EVENT_FACTOR: f64 = 0.8;
        let star = star.min(HIGHEST_RESTORED);
        let spares = star_row(star)
            .kms_restore_spares
            .filter(|_| self.market.is_korean)?;
        let listed = RESTORE_FEES
            .iter()
            .find(|row| row.item_level == self.level && row.star == star)?;
        let factor = if self.market.has(StarForceEvent::CheaperRestore) {
            EVENT_FACTOR
        } else {
            1.0
        };
        Some(Repair {
            star,
            spares,
            fee: listed.fee_meso * factor,
        })
    }

    /// `None` if the method is not offered at that star.
    pub fn attempt(self, star: usize, method: StarMethod) -> Option<Attempt> {
        const EVENT_FACTOR: f64 = 0.7;
        const SAFEGUARD_SURCHARGE: f64 = 2.0;
        const LAST_MVP_STAR: usize = 16;
        const LAST_LESS_DESTRUCTION_STAR: usize = 21;
        let market = self.market;
        let plain = star_row(star);
        let (mut price_factor, success_pct, destroy_pct) = match method {
            StarMethod::Plain | StarMethod::Restore => {
                (1.0, plain.listed_success_pct, plain.destroy_pct_of_failures)
            }
            StarMethod::Safeguard => {
                (15..=17)
                    .contains(&star)
                    .then_some((1.0, plain.listed_success_pct, 0.0))?
            }
            StarMethod::Mode2 | StarMethod::Mode3 | StarMethod::Mode4 => {
                let mode = MODES
                    .iter()
                    .find(|row| row.star == star && row.mode == method);
                let mode = mode.filter(|_| !market.is_korean)?;
                (
                    mode.price_factor,
                    mode.listed_success_pct,
                    mode.destroy_pct_of_failures,
                )
            }
        };
        let is_certain = market.has(StarForceEvent::CertainFives) && [5, 10, 15].contains(&star);
        let success = if is_certain {
            1.0
        } else {
            STAR_CATCH_FACTOR * success_pct / 100.0
        };
        let mut destroy = (1.0 - success) * destroy_pct / 100.0;
        if market.has(StarForceEvent::LessDestruction) && star <= LAST_LESS_DESTRUCTION_STAR {
            destroy *= EVENT_FACTOR;
        }
        if market.has(StarForceEvent::Discount) {
            price_factor *= EVENT_FACTOR;
        }
        if star <= LAST_MVP_STAR {
            price_factor *= 1.0 - market.mvp_discount() / 100.0;
        }
        if method == StarMethod::Safeguard && !is_certain {
            price_factor += SAFEGUARD_SURCHARGE;
        }
        Some(Attempt {
            price: (self.base_price(star) * price_factor).round(),
            success,
            destroy,
            repair: self.repair(star, method)?,
        })
    }

    fn repair_cost(self, repair: Repair) -> f64 {
        repair.spares * self.spare_price.unwrap_or(0.0) + repair.fee
    }

    /// Picks the method with the least `sort_key` at each star. The key is given the mean cost of gaining that star.
    ///
    /// That mean is (price + destroy × (repair cost + the means of the stars to regain)) / success. It depends only on
    /// lower stars, so choosing from the bottom up is exact.
    fn best_methods(self, sort_key: impl Fn(f64, Attempt) -> [f64; 2]) -> StarMethods {
        let mut methods = StarMethods::default();
        let mut mean_costs = [0.0; STARS];
        for star in LOWEST_RETURN..STARS {
            let candidate = |method| {
                let attempt = self.attempt(star, method)?;
                let to_regain: f64 = mean_costs[attempt.repair.star..star].iter().sum();
                let mean_cost = (attempt.price
                    + attempt.destroy * (self.repair_cost(attempt.repair) + to_regain))
                    / attempt.success;
                Some(Candidate {
                    method,
                    mean_cost,
                    sort_key: sort_key(mean_cost, attempt),
                })
            };
            let better = |best: Candidate, next: Candidate| {
                if next.sort_key < best.sort_key {
                    next
                } else {
                    best
                }
            };
            let best = StarMethod::iter()
                .filter_map(candidate)
                .reduce(better)
                .expect("a plain attempt is always offered");
            methods[star] = best.method;
            mean_costs[star] = best.mean_cost;
        }
        methods
    }

    pub fn cheapest_methods(self) -> StarMethods {
        self.best_methods(|mean_cost, _| [mean_cost, 0.0])
    }

    pub fn safest_methods(self) -> StarMethods {
        self.best_methods(|mean_cost, attempt| {
            [
                attempt.destroy / attempt.success * attempt.repair.spares,
                mean_cost,
            ]
        })
    }

    /// The methods for the protection that the player has chosen. Until a spare has a price these are the safest,
    /// because free spares would make the riskiest methods look cheapest.
    pub fn preferred_methods(self) -> StarMethods {
        match self.market.cells.text(&PROTECTION) {
            "none" => StarMethods::default(),
            "safest" => self.safest_methods(),
            _ if self.spare_price.is_none() => self.safest_methods(),
            _ => self.cheapest_methods(),
        }
    }
}

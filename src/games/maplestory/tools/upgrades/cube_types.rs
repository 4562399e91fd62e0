//! The types of cube, and each one's odds at each tier.

use crate::games::maplestory::equipment::pools::Family;
use crate::games::maplestory::equipment::{PotentialLayer, Tier};
use crate::games::table::{Table, table};
use crate::message::{Message, ToMessage, message};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

/// KMS's meso resets are `Black` and `Bonus`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cube {
    Red,
    Black,
    Bonus,
    Occult,
    Master,
    Meister,
}

#[derive(Deserialize)]
struct CubeRow {
    id: Cube,
    /// The name in GMS.
    name: String,
    family: Family,
    heroic_price_meso: Option<f64>,
}

/// A cube's odds on an item of one tier. A prime line is one that comes from the pool of the item's own tier.
#[derive(Deserialize)]
pub struct CubeOdds {
    cube: Cube,
    tier: Tier,
    second_line_prime_pct: f64,
    third_line_prime_pct: f64,
    pub gms_tier_up_pct: f64,
    pub kms_tier_up_pct: f64,
    /// After this many failed tier-ups, the next is certain.
    pub kms_pity_failures: Option<usize>,
}

static CUBES: Table<CubeRow> = table!("maplestory/data/upgrades/cubes.csv");
static ODDS: Table<CubeOdds> = table!("maplestory/data/upgrades/cube_odds.csv");

impl Cube {
    pub fn id(self) -> &'static str {
        self.into()
    }

    fn row(self) -> &'static CubeRow {
        let row = CUBES.iter().find(|row| row.id == self);
        row.unwrap_or_else(|| panic!("cubes.csv has no row {}", self.id()))
    }

    pub fn name(self) -> &'static str {
        &self.row().name
    }

    pub fn family(self) -> Family {
        self.row().family
    }

    /// The shop's price in a GMS Heroic world, if it is sold there.
    pub fn heroic_price(self) -> Option<f64> {
        self.row().heroic_price_meso
    }

    pub fn layer(self) -> PotentialLayer {
        if self.family() == Family::Bonus {
            PotentialLayer::Bonus
        } else {
            PotentialLayer::Main
        }
    }

    /// The highest tier that the cube works on.
    pub fn top_tier(self) -> Tier {
        let tiers = ODDS
            .iter()
            .filter(|row| row.cube == self)
            .map(|row| row.tier);
        tiers
            .max()
            .unwrap_or_else(|| panic!("cube_odds.csv has no row for {}", self.id()))
    }

    /// The tier must be from rare to [`Self::top_tier`].
    pub fn odds(self, tier: Tier) -> &'static CubeOdds {
        let row = ODDS.iter().find(|row| row.cube == self && row.tier == tier);
        row.unwrap_or_else(|| panic!("cube_odds.csv has no row {}_{}", self.id(), tier.id()))
    }

    /// The chance that each of the three lines is prime.
    pub fn prime_chances(self, tier: Tier) -> [f64; 3] {
        let odds = self.odds(tier);
        [
            1.0,
            odds.second_line_prime_pct / 100.0,
            odds.third_line_prime_pct / 100.0,
        ]
    }
}

/// `Bright cubes`.
impl ToMessage for Cube {
    fn to_message(&self) -> Message {
        message!("maplestory-cubes-of-type", name = self.name())
    }
}

//! Blade & Soul's panels.

use super::Value;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SoulShield {
    pub name: Value<String>,
    /// From 1 to 8.
    pub slot: Value<u8>,
    pub set: Value<String>,
    /// The shield's own rows, from the top. A row is doubtful if its label or its number is.
    pub stats: Vec<Value<Stat>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stat {
    /// The calculator's id, such as `crit_damage_rating`, or `other` for a stat that it does not count.
    pub id: String,
    pub amount: u32,
}

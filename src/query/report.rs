//! The answer to a search for the best builds.
//!
//! A report has hundreds of messages, and each costs the page time to receive. So those that are often empty are left out.

use crate::analysis::SupposedValues;
use crate::message::Message;
use crate::model::{Amount, FieldId, ItemId, Patch, Swap};
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchReport {
    pub status: SearchStatus,
    /// The label of the result that the builds are ranked by.
    pub output: Message,
    /// Best first.
    pub results: Vec<RankedResult>,
    /// What the player has now, to compare the others with.
    pub current: Option<RankedResult>,
    /// An empty field that the results' values depend on. While there is one, only their gains mean anything.
    pub values_need: Option<FieldId>,
}

/// A report holds no NaN. With this, an `Rc` compares two pointers to one report without reading it.
impl Eq for SearchReport {}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum SearchStatus {
    Searching {
        partial_builds_tried: f64,
        /// The most, in percent, by which a build that is still to be found can beat the best so far.
        gap: Option<f64>,
    },
    /// The search is complete for the values that it was given, which may be typical ones.
    Proven {
        /// The lowest and highest gain of the best build over the empty fields, if they are narrow enough to give.
        best_gain: Option<[f64; 2]>,
        /// `None` for a search that is not of gear, and while something that the result depends on is unknown.
        safe_to_discard: Option<Vec<ItemId>>,
        warnings: Vec<Message>,
        /// Plausible values, for what the player has not given, with which another listed build is clearly better.
        counterexample: Option<SupposedValues>,
        /// Best first.
        to_farm: Vec<FarmAdvice>,
    },
    NoBuild {
        reason: Message,
    },
}

/// A slot that a better piece could be found for.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct FarmAdvice {
    pub slot: Message,
    /// In percent.
    pub gain: f64,
    pub piece: Message,
}

/// One result, and the builds that give it, fewest swaps first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedResult {
    /// What the search ranks by, without the game's rounding to whole points. `None` if it is not finite.
    pub value: Option<f64>,
    /// The result with that rounding, which is what the page shows once the player takes the build.
    pub shown: Option<f64>,
    pub gain: Option<f64>,
    pub builds: Vec<BuildDetails>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildDetails {
    pub picks: Vec<Pick>,
    /// The sets that are active.
    pub bonuses: Vec<Message>,
    pub totals: Vec<Total>,
    /// Turns the player's totals into those that they have with it.
    pub totals_patch: Patch,
    /// The same, as sources to add.
    pub change: Vec<Amount>,
    pub to_take: BuildChange,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    pub slot: Message,
    pub piece: Piece,
    /// `None` where the slot keeps what it holds.
    pub replaces: Option<Piece>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    /// For an item, its name and set, which may both be empty.
    pub name: Message,
    /// The stats that tell an item from others of its slot, set and name.
    #[serde(default, skip_serializing_if = "Message::is_empty")]
    pub stats: Message,
    /// The rest of an item's stats.
    #[serde(default, skip_serializing_if = "Message::is_empty")]
    pub other_stats: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Total {
    pub label: Message,
    pub value: Message,
    /// From what the player has. Empty for no change.
    #[serde(default, skip_serializing_if = "Message::is_empty")]
    pub change: Message,
    /// Empty for no limit.
    #[serde(default, skip_serializing_if = "Message::is_empty")]
    pub limit: Message,
}

/// The edit that makes a build the player's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BuildChange {
    Wear(Vec<ItemId>),
    Swap(Swap),
}

impl BuildDetails {
    pub fn swaps(&self) -> usize {
        self.picks
            .iter()
            .filter(|pick| pick.replaces.is_some())
            .count()
    }
}

//! The listed bosses, from `data/bosses.csv`.

use crate::games::maplestory::ids::{CUSTOM_TARGET, GMS, KMS, LEVEL, REGION, SHORT_TIMER, TARGET};
use crate::games::table::{self, Table, table};
use crate::message::{Message, ToMessage, message};
use crate::model::{Choice, ChoiceId, Inputs};
use serde::Deserialize;

/// In order of HP. A few ids name no difficulty, because older links hold them in that form.
pub static BOSSES: Table<Boss> = table!("maplestory/data/bosses.csv");

pub const FULL_PARTY: u8 = 6;

/// One boss at one difficulty. HP is without shields or healing.
#[derive(Debug, PartialEq, Deserialize)]
pub struct Boss {
    pub id: ChoiceId,
    /// With its difficulty in brackets: `Lucid (Hard)`.
    pub name: String,
    pub level: f64,
    #[serde(rename = "defence_pct")]
    pub defence: f64,
    arcane_force: Option<f64>,
    sacred_force: Option<f64>,
    time_limit_minutes: Option<f64>,
    #[serde(deserialize_with = "table::flag")]
    is_time_limit_assumed: bool,
    #[serde(deserialize_with = "table::list")]
    pub phase_hp_billions: Vec<f64>,
    /// Empty if every phase has the boss's own level.
    #[serde(deserialize_with = "table::list")]
    pub phase_levels: Vec<f64>,
    /// Empty if every phase needs the boss's own force.
    #[serde(deserialize_with = "table::list")]
    pub phase_sacred_forces: Vec<f64>,
    /// The total HP since the timer was cut to 20 minutes, as in KMS and in GMS from v272. If a boss has this, its
    /// time limit and its phases' HP are those from before the cut.
    pub short_timer_hp_billions: Option<f64>,
    /// The total HP according to a source that disagrees.
    pub disputed_hp_billions: Option<f64>,
    entry_level: Option<f64>,
    largest_party: Option<u8>,
    /// Whether it is only there during an event.
    #[serde(deserialize_with = "table::flag")]
    pub is_seasonal: bool,
    /// The region that has it, if only one does.
    only_in: Option<ChoiceId>,
    /// What players call it, without the difficulty.
    #[serde(deserialize_with = "table::list")]
    pub nicknames: Vec<String>,
    /// The id of a text that says why its level, defence or force may be wrong.
    doubt: Option<String>,
}

/// In minutes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeLimit {
    /// A wiki or a summary of patch notes gives it.
    Published(f64),
    /// The usual limit, which no source confirms for this boss.
    Assumed(f64),
    Unknown,
}

impl TimeLimit {
    pub fn minutes(self) -> Option<f64> {
        match self {
            Self::Published(minutes) | Self::Assumed(minutes) => Some(minutes),
            Self::Unknown => None,
        }
    }
}

/// The custom target, and then every listed boss.
pub fn choices() -> Vec<Choice> {
    let custom = Choice::labelled(CUSTOM_TARGET, message!("maplestory-custom-target"));
    let listed = BOSSES
        .iter()
        .map(|boss| Choice::named(boss.id.clone(), &boss.name));
    [custom].into_iter().chain(listed).collect()
}

/// Whether the 20-minute timers apply. KMS has no others.
pub fn has_short_timers(inputs: &Inputs) -> bool {
    inputs.is_on(&SHORT_TIMER) || inputs.holds(&REGION, &KMS)
}

impl Boss {
    /// `None` for a custom target.
    pub fn of(inputs: &Inputs) -> Option<&'static Self> {
        Self::with_id(inputs.text(&TARGET))
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        BOSSES.iter().find(|boss| boss.id.as_str() == id)
    }

    /// `Lucid`.
    pub fn name_without_difficulty(&self) -> &str {
        self.name
            .split_once(" (")
            .map_or(&self.name, |(name, _)| name)
    }

    /// `Hard`.
    pub fn difficulty(&self) -> &str {
        let after_name = &self.name[self.name_without_difficulty().len()..];
        after_name.trim_matches([' ', '(', ')'])
    }

    pub fn arcane_force(&self) -> Option<f64> {
        self.arcane_force
    }

    pub fn sacred_force(&self) -> Option<f64> {
        self.sacred_force
    }

    /// The total of its phases, from before any cut to its timer.
    pub fn hp_billions(&self) -> f64 {
        self.phase_hp_billions.iter().sum()
    }

    /// With the timer that the player has chosen.
    pub fn hp_billions_for(&self, inputs: &Inputs) -> f64 {
        self.short_timer_hp_billions
            .filter(|_| has_short_timers(inputs))
            .unwrap_or(self.hp_billions())
    }

    /// The limit from before any cut to its timer.
    pub fn time_limit(&self) -> TimeLimit {
        match self.time_limit_minutes {
            Some(minutes) if self.is_time_limit_assumed => TimeLimit::Assumed(minutes),
            Some(minutes) => TimeLimit::Published(minutes),
            None => TimeLimit::Unknown,
        }
    }

    pub fn largest_party(&self) -> u8 {
        self.largest_party.unwrap_or(FULL_PARTY)
    }

    pub fn is_solo(&self) -> bool {
        self.largest_party() == 1
    }

    pub fn is_in_region(&self, inputs: &Inputs) -> bool {
        let region = if inputs.holds(&REGION, &KMS) {
            KMS
        } else {
            GMS
        };
        self.only_in.as_ref().is_none_or(|only| *only == region)
    }

    /// The level that lets a player in, if theirs is below it.
    pub fn level_to_reach(&self, inputs: &Inputs) -> Option<f64> {
        let own = inputs.number(&LEVEL)?;
        self.entry_level.filter(|needed| own < *needed)
    }

    /// Why its level, defence or force may be wrong. `None` if two sources agree on them.
    pub fn doubt(&self) -> Option<Message> {
        self.doubt
            .as_ref()
            .map(|id| Message::keyed("maplestory-boss-doubt", id))
    }
}

impl ToMessage for Boss {
    fn to_message(&self) -> Message {
        Message::verbatim(&self.name)
    }
}

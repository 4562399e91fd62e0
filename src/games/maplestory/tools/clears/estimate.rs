//! The estimate for one boss, and how near that puts the player to a clear.

use crate::formula::noise::raised;
use crate::message::{Message, message};

/// A fight shorter than this is not worth a player's attention.
pub const TRIVIAL_MINUTES: f64 = 2.0;
/// Players who can only just clear a boss use about 86% of its timer, and a test can be 15% off. Up to this share of
/// the timer, a player is past that minimum even if their test was flattering.
pub const COMFORTABLE_SHARE: f64 = 75.0;
/// From this share of the timer, a boss is not a goal yet.
const FAR_SHARE: f64 = 300.0;

#[derive(Clone, Debug, PartialEq)]
pub struct ClearEstimate {
    pub minutes: f64,
    /// `None` if no time limit is known and the player has not given one.
    pub limit: Option<f64>,
    /// How many times more damage a clear takes than `minutes` suggests.
    pub difficulty_factor: f64,
}

/// The verdict on one boss. It is about damage alone, since dodging, deaths and pauses are not modelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Trivial,
    Comfortable,
    Tight,
    NotYet,
    FarOff,
    UnknownTimer,
}

impl Reach {
    pub fn is_within(self) -> bool {
        matches!(self, Self::Trivial | Self::Comfortable | Self::Tight)
    }
}

impl ClearEstimate {
    /// How long a clear takes, with the boss's difficulty counted.
    pub fn clear_minutes(&self) -> f64 {
        self.minutes * self.difficulty_factor
    }

    /// The share of the time limit that a clear takes, in percent.
    pub fn share(&self) -> Option<f64> {
        Some(100.0 * self.clear_minutes() / self.limit?)
    }

    pub fn reach(&self) -> Reach {
        match self.share() {
            Some(share) if share >= FAR_SHARE => Reach::FarOff,
            Some(share) if share > raised(100.0) => Reach::NotYet,
            Some(share) if share > COMFORTABLE_SHARE => Reach::Tight,
            _ if self.clear_minutes() < TRIVIAL_MINUTES => Reach::Trivial,
            Some(_) => Reach::Comfortable,
            None => Reach::UnknownTimer,
        }
    }

    /// The time that a clear takes, or else the damage that is lacking: `12:30 of 20:00`, `+12% damage`.
    pub fn brief(&self) -> Message {
        let time = clock(self.clear_minutes());
        let Some((limit, share)) = self.limit.zip(self.share()) else {
            return time;
        };
        match self.reach() {
            Reach::FarOff => message!(
                "maplestory-clear-times-damage",
                times = Message::significant(share / 100.0, 2)
            ),
            Reach::NotYet => message!(
                "maplestory-clear-more-damage",
                percent = percent(share - 100.0)
            ),
            _ => message!("maplestory-clear-time-of-limit", time, limit = clock(limit)),
        }
    }
}

/// A number of minutes, without the unit: `31.0`.
pub fn duration(minutes: f64) -> Message {
    const SHORTEST: f64 = 0.1;
    match minutes < SHORTEST {
        true => message!("maplestory-clear-under-minutes", minutes = SHORTEST),
        false => Message::fixed(minutes, usize::from(minutes < 1000.0)),
    }
}

/// `12:30`. It is never less than a second.
pub fn clock(minutes: f64) -> Message {
    let seconds = (minutes * 60.0).round().max(1.0);
    message!(
        "maplestory-clear-clock",
        minutes = (seconds / 60.0).floor(),
        seconds = format!("{:02}", seconds % 60.0)
    )
}

/// Two significant digits below 10, and a whole number from there.
fn percent(value: f64) -> Message {
    if value < 10.0 {
        Message::significant(value, 2)
    } else {
        Message::rounded(value, 0)
    }
}

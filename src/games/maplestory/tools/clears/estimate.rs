//! The estimate for one boss, and how near that puts the player to a clear.

use crate::formula::noise::raised;
use crate::message::{Message, message};
use strum::IntoStaticStr;

/// What the real minutes may be, as multiples of the estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub fast: f64,
    pub slow: f64,
}

impl Spread {
    /// Nine in ten of the arena's records lie within this. It is used for a player's own test too.
    pub const MEASURED: Self = Self {
        fast: 0.85,
        slow: 1.15,
    };
    /// A judgement, for players unlike those who set the records.
    pub const EXTRAPOLATED: Self = Self {
        fast: 0.65,
        slow: 1.6,
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClearEstimate {
    pub minutes: f64,
    pub spread: Spread,
    /// The damage of the rest of the party, as a multiple of the player's.
    pub teammates: f64,
    /// `None` if no time limit is known and the player has not given one.
    pub limit: Option<f64>,
    /// The share of the time limit, from 0 to 1, that this estimate gives the weakest players who clear the boss.
    pub share_at_minimum: f64,
}

/// The verdict on one boss. It is about damage alone, since dodging, deaths and pauses are not modelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Reach {
    /// Ready even at the slow end of the range.
    Comfortable,
    Tight,
    /// Not ready even at the fast end of the range.
    NotYet,
}

impl ClearEstimate {
    pub fn minutes_between(&self) -> [f64; 2] {
        [self.spread.fast, self.spread.slow].map(|factor| factor * self.minutes)
    }

    /// The share of the time limit that the fight takes, in percent.
    pub fn share(&self) -> Option<f64> {
        Some(100.0 * self.minutes / self.limit?)
    }

    /// In percent. At 100 the player is as strong as the weakest who clear the boss.
    pub fn readiness(&self) -> Option<f64> {
        Some(100.0 * self.share_at_minimum * 100.0 / self.share()?)
    }

    /// Whether the player is ready in the middle of the range.
    pub fn is_ready(&self) -> bool {
        self.readiness()
            .is_some_and(|readiness| raised(readiness) >= 100.0)
    }

    /// `None` without a time limit.
    pub fn reach(&self) -> Option<Reach> {
        let readiness = raised(self.readiness()?);
        Some(if readiness / self.spread.slow >= 100.0 {
            Reach::Comfortable
        } else if readiness / self.spread.fast < 100.0 {
            Reach::NotYet
        } else {
            Reach::Tight
        })
    }

    /// `13–32 min`.
    pub fn time(&self) -> Message {
        let [fast, slow] = self.minutes_between();
        if slow < 1.0 {
            return message!("maplestory-clear-under-a-minute");
        }
        let [fast, slow] = [fast, slow].map(two_digits);
        message!("maplestory-clear-minutes-between", fast, slow)
    }

    /// The multiple of the player's present damage that gives this readiness. The rest of the party stays as it is.
    pub fn own_damage_for(&self, readiness: f64) -> Option<f64> {
        let party = (1.0 + self.teammates) * readiness / self.readiness()?;
        Some((party - self.teammates).max(0.0))
    }

    /// Whether the player would have to double their damage or more.
    pub fn is_far(&self) -> bool {
        self.own_damage_for(100.0).is_some_and(|times| times >= 2.0)
    }

    /// The player's own damage that is lacking: `+12% damage`. `None` if the player is ready.
    pub fn shortfall(&self) -> Option<Message> {
        let times = self.own_damage_for(100.0).filter(|_| !self.is_ready())?;
        Some(if self.is_far() {
            message!("maplestory-clear-times-damage", times = two_digits(times))
        } else {
            let percent = two_digits(100.0 * (times - 1.0));
            message!("maplestory-clear-more-damage", percent)
        })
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

/// Two significant digits below 10, and a whole number from there.
fn two_digits(value: f64) -> Message {
    if value < 10.0 {
        Message::significant(value, 2)
    } else {
        Message::rounded(value, 0)
    }
}

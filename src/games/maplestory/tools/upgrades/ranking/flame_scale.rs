//! Flame scores, which measure a flame's gain in points of the main stat.

use super::planner::Planner;
use crate::fault::Result;
use crate::games::maplestory::equipment::Equip;
use crate::games::maplestory::equipment::columns::Part;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::message::{Message, message};

/// How one character scores one item's flames.
pub struct FlameScale {
    pub present_score: f64,
    main: Stat,
    /// The gain from one point, in percent.
    point: f64,
    /// The score of one of each other stat that the item can get.
    rates: Vec<(Gain, f64)>,
}

impl Planner<'_> {
    pub fn flame_scale(&self, item: &Equip) -> Result<FlameScale> {
        let worth =
            |gain: Gain| Ok(self.gain_of(&self.sources(item.counted_flame([gain], self.wearer))?));
        let main = Stat::Base(self.wearer.class.stats[0]);
        let point = worth(Gain::new(main, 1.0))?;
        let is_rated = |stat: &Stat| {
            let is_weapons_only = matches!(stat, Stat::Boss | Stat::Damage);
            *stat != main
                && stat.is_useful_to(self.wearer)
                && (!is_weapons_only || item.gains_as_weapon(self.wearer))
        };
        let stats = Part::Flame
            .stats()
            .map(|part_stat| part_stat.stat)
            .filter(is_rated);
        let rate = |stat| Ok((Gain::new(stat, 1.0), worth(Gain::new(stat, 1.0))? / point));
        Ok(FlameScale {
            present_score: item.flame().into_iter().map(worth).sum::<Result<f64>>()? / point,
            main,
            point,
            rates: stats.map(rate).collect::<Result<_>>()?,
        })
    }
}

impl FlameScale {
    /// The gain, in percent, from a flame with this score.
    pub fn gain_at(&self, score: f64) -> f64 {
        (score - self.present_score) * self.point
    }

    pub fn score_at(&self, gain: f64) -> f64 {
        self.present_score + gain / self.point
    }

    pub fn explanation(&self) -> Message {
        let rate = |&(unit, points): &(Gain, f64)| {
            message!(
                "maplestory-details-flame-rate",
                points = Message::significant(points, 2),
                unit
            )
        };
        message!(
            "maplestory-details-flame-score",
            score = Message::rounded(self.present_score, 0),
            stat = self.main.name(),
            rates = Message::and(self.rates.iter().map(rate)),
        )
    }
}

//! What each core adds to each class's damage, for a player who has not measured their own.

use super::cores::{Core, HIGHEST_LEVEL};
use super::fields;
use crate::games::maplestory::rules::classes::Class;
use crate::games::table::{self, Table, table};
use crate::model::Inputs;
use serde::Deserialize;
use strum::IntoEnumIterator;

pub static CLASS_CORES: Table<ClassCore> = table!("maplestory/data/hexa_skills/gains.csv");

/// A class's damage with only its Origin, at level 1. The cores' amounts add to this.
pub const BASE_POINTS: f64 = 100.0;
/// A core whose listed levels miss another level by more than this many points does not rise evenly.
const EVEN_ERROR: f64 = 0.1;

/// The `at_` columns are the points that the core adds at that level. An empty one is unknown.
#[derive(Deserialize)]
pub struct ClassCore {
    pub class: String,
    pub core: Core,
    #[serde(deserialize_with = "table::list")]
    pub skills: Vec<String>,
    at_1: Option<f64>,
    at_9: Option<f64>,
    at_10: Option<f64>,
    at_19: Option<f64>,
    at_20: Option<f64>,
    at_29: Option<f64>,
    at_30: Option<f64>,
    worst_error: Option<f64>,
}

/// The player's damage in points, counting only the levels that they have given. A level past the table's last counts
/// as that one. `None` if the table knows none of those cores.
pub fn table_total(inputs: &Inputs) -> Option<f64> {
    let class = Class::of(inputs);
    let points_now = |core| {
        let level = fields::level(inputs, core)?;
        let points = ClassCore::find(class, core)?.points_by_level();
        points.get(level).or(points.last()).copied()
    };
    let added = Core::iter()
        .filter_map(points_now)
        .reduce(|sum, points| sum + points)?;
    Some(BASE_POINTS + added)
}

impl ClassCore {
    pub fn find(class: &Class, core: Core) -> Option<&'static Self> {
        let job = class.job();
        CLASS_CORES
            .iter()
            .find(|row| row.core == core && row.class == job)
    }

    /// The points at each level from 0 to the last that is known, on straight lines between the listed levels.
    pub fn points_by_level(&self) -> Vec<f64> {
        let listed = [
            (1, self.at_1),
            (9, self.at_9),
            (10, self.at_10),
            (19, self.at_19),
            (20, self.at_20),
            (29, self.at_29),
            (HIGHEST_LEVEL, self.at_30),
        ];
        let mut points = vec![0.0];
        for (level, end) in listed
            .into_iter()
            .map_while(|(level, end)| Some((level, end?)))
        {
            let last = points.len() - 1;
            let (start, count) = (points[last], level - last);
            points
                .extend((1..=count).map(|step| start + (end - start) * step as f64 / count as f64));
        }
        points
    }

    /// Whether it really rises in steps, so that the straight lines are only rough.
    pub fn is_uneven(&self) -> bool {
        self.worst_error > Some(EVEN_ERROR)
    }
}

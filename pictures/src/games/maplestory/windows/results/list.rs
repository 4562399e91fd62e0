//! One list of a cube's or a flame's lines, and how lists pair up as before and after.

use crate::games::maplestory::windows::phrase::Phrase;
use crate::games::maplestory::wordings::stat_row;
use crate::picture::Picture;
use crate::reading::maplestory::{CubeResult, Flame, FlameResult, Panel, Potential};
use crate::reading::{self, Area, Reading, Value};

/// A potential has this many lines.
pub const CUBE_LINES: usize = 3;
/// The ids that a flame's rows can have.
const FLAME_STATS: [&str; 15] = [
    "str",
    "dex",
    "int",
    "luk",
    "hp",
    "mp",
    "att",
    "matt",
    "defence",
    "speed",
    "jump",
    "level_reduction",
    "all_pct",
    "boss",
    "damage",
];
/// The lists of one window lie at most this far apart.
const WIDEST_GAP: usize = 240;
/// What is shown around the lines.
const MARGINS: (usize, usize) = (30, 16);

#[derive(Clone)]
pub enum Lines {
    Cube(Potential),
    Flame {
        flame: Flame,
        item_name: Value<String>,
    },
}

/// What a list's window shows of its place in a pair, even if the other list cannot be read.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Before,
    After,
    Unknown,
}

#[derive(Clone)]
pub struct List {
    pub lines: Lines,
    /// The bounds of the lines' text.
    pub area: Area,
    pub role: Role,
}

pub fn bounds<'a>(rows: impl IntoIterator<Item = &'a Phrase>) -> Option<Area> {
    rows.into_iter()
        .map(|row| row.line.area())
        .reduce(Area::union)
}

/// The id and the amount of a row that a flame can have.
pub fn flame_row(text: &str) -> Option<(&'static str, f64)> {
    stat_row(text).filter(|(id, _)| FLAME_STATS.contains(id))
}

/// A flame lists each stat once, so a second row with an id makes both doubtful.
pub fn flame(
    rows: impl IntoIterator<Item = Option<(&'static str, f64)>>,
    may_be_cut: bool,
    tier_sum: Value<u32>,
) -> Flame {
    let mut flame = Flame {
        tier_sum,
        may_have_more: may_be_cut,
        ..Flame::default()
    };
    for row in rows {
        match row {
            Some((id, amount)) => {
                flame
                    .stats
                    .entry(id.into())
                    .and_modify(|value| *value = Value::Doubtful)
                    .or_insert(Value::Sure(amount));
            }
            None => flame.may_have_more = true,
        }
    }
    flame
}

impl List {
    /// Whether another list of the same kind lies to the right of this one or below it, in the same window.
    fn is_followed_by(&self, other: &Self) -> bool {
        let is_beside = (self.area.right()..self.area.right() + WIDEST_GAP)
            .contains(&other.area.left)
            && self.area.top < other.area.bottom()
            && other.area.top < self.area.bottom();
        let is_below = (self.area.bottom()..self.area.bottom() + WIDEST_GAP)
            .contains(&other.area.top)
            && self.area.left.abs_diff(other.area.left) <= 2;
        std::mem::discriminant(&self.lines) == std::mem::discriminant(&other.lines)
            && (is_beside || is_below)
    }

    fn reading(self, before: Option<&Self>, picture: &Picture) -> Reading {
        let area = before.map_or(self.area, |before| before.area.union(self.area));
        let panel = match (self.lines, before.map(|before| before.lines.clone())) {
            (Lines::Cube(after), Some(Lines::Cube(before))) => Panel::Cube(CubeResult {
                before: Value::Sure(before),
                after,
            }),
            (Lines::Cube(after), _) => Panel::Cube(CubeResult {
                before: unread(self.role),
                after,
            }),
            (
                Lines::Flame {
                    flame: after,
                    item_name,
                },
                Some(Lines::Flame { flame: before, .. }),
            ) => Panel::Flame(FlameResult {
                item_name,
                before: Value::Sure(before),
                after,
            }),
            (
                Lines::Flame {
                    flame: after,
                    item_name,
                },
                _,
            ) => Panel::Flame(FlameResult {
                item_name,
                before: unread(self.role),
                after,
            }),
        };
        Reading {
            panel: reading::Panel::Maplestory(panel),
            area: area
                .grown(MARGINS.0, MARGINS.1)
                .intersection(picture.area()),
        }
    }
}

/// What came before a list that has no readable partner.
fn unread<T>(role: Role) -> Value<T> {
    if role == Role::After {
        Value::Doubtful
    } else {
        Value::Absent
    }
}

/// One reading for each new result. The list that its window marks as before, or else the first of a pair, is what the item has
/// now, and is never given as a result.
pub fn pair_up(mut lists: Vec<List>, picture: &Picture) -> Vec<Reading> {
    lists.sort_by_key(|list| list.area.left + list.area.top);
    let headed = lists.iter().position(|list| list.role == Role::Before);
    let first_of_pair =
        matches!(&lists[..], [first, second] if first.is_followed_by(second)).then_some(0);
    let before = headed.or(first_of_pair).map(|index| lists.remove(index));
    lists
        .into_iter()
        .map(|list| list.reading(before.as_ref(), picture))
        .collect()
}

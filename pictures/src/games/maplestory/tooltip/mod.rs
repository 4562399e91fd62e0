//! The equipment tooltip of 2025 onwards.

mod frame;
mod header;
mod potential;
mod refusal;
mod stars;
mod stats;
#[cfg(test)]
mod tests;

pub use refusal::why_unreadable;

use crate::picture::Picture;
use crate::reading::maplestory::{Item, Panel, Stats};
use crate::reading::{self, Outcome, Reading, Refusal, Value};
use frame::Frame;

/// Reads every tooltip. The hovered one comes before the worn item that the game shows beside it for comparison.
pub fn read(picture: &Picture) -> Outcome {
    let mut frames = Frame::find_all(picture);
    if frames.is_empty() {
        return Err(Refusal::NoPanel);
    }
    frames.sort_by_cached_key(|frame| (header::is_equipped(frame), frame.margin));
    let readings = Vec::from_iter(frames.iter().filter_map(read_tooltip));
    if readings.is_empty() {
        Err(Refusal::NoPanel)
    } else {
        Ok(readings)
    }
}

/// It is `None` if too little can be read to be sure that this is a tooltip.
fn read_tooltip(frame: &Frame) -> Option<Reading> {
    let name = header::find_name(frame);
    let body = frame.body();
    let mut item = Item {
        name: name.as_ref().and_then(|name| name.text.clone()).into(),
        category: header::category(frame).map(String::from).into(),
        level: header::level(frame).into(),
        ..Item::default()
    };
    stats::read(frame, &body, &mut item);
    [item.potential, item.bonus_potential] = potential::read(frame, &body);
    let top = name.as_ref().and_then(|name| frame.top_edge(name.baseline));
    if let Some(name) = &name {
        item.stars = checked_stars(stars::count(frame, top, name.baseline), &item.star_stats);
    }
    let is_read = matches!(item.level, Value::Sure(_)) || has_sure(&item.base_stats);
    is_read.then(|| Reading {
        area: frame.area(top, &body),
        panel: reading::Panel::Maplestory(Panel::Item(Box::new(item))),
    })
}

fn has_sure(stats: &Stats) -> bool {
    stats
        .values()
        .any(|amount| matches!(amount, Value::Sure(_)))
}

/// An item has stars exactly when some of its stats come from stars.
fn checked_stars(stars: Value<u32>, star_stats: &Stats) -> Value<u32> {
    match stars {
        Value::Sure(0) | Value::Absent if has_sure(star_stats) => Value::Doubtful,
        Value::Sure(1..) if star_stats.is_empty() => Value::Doubtful,
        _ => stars,
    }
}

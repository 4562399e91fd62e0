//! The stat window. Every value has a fixed place in it, so Hyper Stats and Ability are never looked at.

mod cells;
mod frame;
mod header;

use crate::picture::Picture;
use crate::reading::maplestory::{Panel, StatWindow};
use crate::reading::{self, Outcome, Reading, Refusal, Value};
use cells::GROUPS;
use frame::Frame;

pub use frame::is_grey;

/// With this many values legible beside labels of other widths, the window is in another language.
const LEAST_FOREIGN_VALUES: usize = 6;

pub fn read(picture: &Picture) -> Outcome {
    let frame = Frame::find(picture)?;
    let mut window = StatWindow::default();
    let (mut visible, mut legible) = (0, 0);
    for group in &GROUPS {
        let is_english = group.has_english_labels(picture, frame);
        let mut foreign = 0;
        for cell in group.cells {
            let line = cell.line(picture, frame, group.section);
            let value = line.as_ref().and_then(|line| cell.value(picture, line));
            visible += usize::from(line.is_some());
            legible += usize::from(value.is_some());
            foreign += usize::from(value.is_some() && !is_english);
            let value = value.filter(|_| is_english);
            window.has_buffs |= value.is_some_and(|value| value.is_buffed);
            window
                .stats
                .insert(cell.id.into(), value.map(|value| value.amount).into());
        }
        if foreign >= LEAST_FOREIGN_VALUES {
            return Err(Refusal::NotEnglish);
        }
    }
    if legible == 0 {
        return Err(if visible > 0 {
            Refusal::Blurred
        } else {
            Refusal::NoPanel
        });
    }
    window.stats.insert(
        "combat_power".into(),
        header::combat_power(picture, frame).into(),
    );
    if let Some(level) = header::level(picture, frame) {
        window.stats.insert("level".into(), Value::Sure(level));
    }
    Ok(vec![Reading {
        panel: reading::Panel::Maplestory(Panel::StatWindow(window)),
        area: frame.area().intersection(picture.area()),
    }])
}

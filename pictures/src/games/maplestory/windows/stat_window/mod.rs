//! The stat window. Every value has a fixed place in it, so Hyper Stats and Ability are never looked at.

mod cells;
mod frame;
mod header;
mod labels;

use crate::picture::Picture;
use crate::reading::maplestory::{Panel, StatWindow};
use crate::reading::{self, Outcome, Reading, Refusal, Value};
use cells::GROUPS;
use frame::Frame;

pub use frame::is_grey;

pub fn read(picture: &Picture) -> Outcome {
    let frame = Frame::find(picture)?;
    let mut window = StatWindow::default();
    let mut has_text = false;
    for group in &GROUPS {
        let is_shown = !group.has_pages || labels::show_first_page(picture, frame);
        for cell in group.cells {
            let line = cell
                .line(picture, frame, group.section)
                .filter(|_| is_shown);
            let value = line.as_ref().and_then(|line| cell.value(picture, line));
            has_text |= line.is_some();
            window.has_buffs |= value.is_some_and(|value| value.is_buffed);
            window
                .stats
                .insert(cell.id.into(), value.map(|value| value.amount).into());
        }
    }
    if window.stats.values().all(|value| *value == Value::Doubtful) {
        return Err(if has_text {
            Refusal::Blurred
        } else {
            Refusal::NoPanel
        });
    }
    if labels::are_foreign(picture, frame) {
        return Err(Refusal::NotEnglish);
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

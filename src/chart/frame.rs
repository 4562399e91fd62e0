//! What surrounds a plot: its axes, and the colour bar.

use super::Theme;
use super::palette::Ramp;
use super::picture::{FINE, Pen, Position, font, stroke, text_width};
use crate::analysis::map::Point;
use crate::text;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
use std::ops::Range;

pub const SMALL: f64 = 12.0;

/// The plot's place in its picture, in whole CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub corner: Position,
    pub size: [f64; 2],
}

/// Enough digits to tell the ticks of a narrow range apart.
fn tick_label(value: f64, range: &Range<f64>) -> String {
    text::compact(
        value,
        3 + (range.start.abs().max(range.end.abs()) / (range.end - range.start)).log10() as i32,
    )
}

impl Area {
    /// Leaves room for the labels of a y axis with this range, and `right` more.
    pub fn within(size: [f64; 2], y: &Range<f64>, right: f64) -> Self {
        let widest = [y.start, y.end, y.end - (y.end - y.start) / 5.0]
            .map(|value| text_width(&tick_label(value, y), SMALL));
        let left = (widest.into_iter().fold(16.0, f64::max).min(80.0) + 30.0).round();
        Self {
            corner: [left, 10.0],
            size: [
                (size[0] - left - right).floor().max(16.0),
                (size[1] - 54.0).floor().max(16.0),
            ],
        }
    }

    pub fn position(&self, [x, y]: Point) -> Position {
        [
            self.corner[0] + x * self.size[0],
            self.corner[1] + (1.0 - y) * self.size[1],
        ]
    }

    pub fn point(&self, [x, y]: Position) -> Point {
        [
            (x - self.corner[0]) / self.size[0],
            1.0 - (y - self.corner[1]) / self.size[1],
        ]
    }
}

/// The ranges must not be empty.
pub fn axes(pen: &Pen, area: Area, [x, y]: [Range<f64>; 2], titles: [&str; 2], theme: &Theme) {
    let (fine, whole) = (|pixels: f64| (pixels * FINE) as i32, pen.0.dim_in_pixel());
    let mut builder = ChartBuilder::on(&pen.0);
    builder
        .margin_top(fine(area.corner[1]))
        .margin_right(whole.0 as i32 - fine(area.corner[0] + area.size[0]))
        .y_label_area_size(fine(area.corner[0]))
        .x_label_area_size(whole.1 as i32 - fine(area.corner[1] + area.size[1]));
    let Ok(mut chart) = builder.build_cartesian_2d(x.clone(), y.clone()) else {
        return;
    };
    let _ = chart
        .configure_mesh()
        .disable_mesh()
        .max_light_lines(0)
        .x_labels((area.size[0] / 60.0).clamp(3.0, 10.0) as usize)
        .y_labels((area.size[1] / 40.0).clamp(3.0, 10.0) as usize)
        .x_label_formatter(&|&value| tick_label(value, &x))
        .y_label_formatter(&|&value| tick_label(value, &y))
        .set_all_tick_mark_size(fine(4.0))
        .axis_style(stroke(theme.faint_ink.mix(0.6), 1.0))
        .label_style(font(SMALL, false, theme.faint_ink))
        .axis_desc_style(font(13.0, false, theme.faint_ink))
        .x_desc(titles[0])
        .y_desc(titles[1])
        .draw();
}

/// `labels` are spread evenly from the bottom to the top.
pub fn colour_bar(pen: &Pen, area: Area, ramp: &Ramp, labels: &[String], theme: &Theme) {
    const BANDS: u8 = 60;
    let ([left, top], height) = (area.position([1.0, 1.0]), area.size[1]);
    for band in 0..BANDS {
        let [from, to] =
            [band, band + 1].map(|edge| (height * f64::from(edge) / f64::from(BANDS)).round());
        pen.rectangle(
            [left + 8.0, top + from],
            [10.0, to - from],
            ramp.at(1.0 - f64::from(band) / f64::from(BANDS - 1)),
        );
    }
    for (index, label) in labels.iter().enumerate() {
        let share = index as f64 / (labels.len() - 1) as f64;
        pen.text(
            label,
            [left + 22.0, top + 4.0 + (1.0 - share) * (height - 8.0)],
            HPos::Left,
            &font(11.0, false, theme.faint_ink),
        );
    }
}

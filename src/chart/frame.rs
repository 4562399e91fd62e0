//! What surrounds a plot: its axes, and the colour bar.

use super::palette::Ramp;
use super::picture::{FINE, Pen, Position, line_style, text_style};
use super::render_target::{Font, RenderTarget};
use crate::analysis::map::Point;
use crate::text;
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
use std::ops::Range;

const AXIS_TITLE: Font = Font::plain(13.0);
const BAR_LABEL: Font = Font::SMALL;

// All lengths here are in CSS pixels.
const TICK_LENGTH: f64 = 4.0;
/// The room for each tick along the x and y axes.
const TICK_SPACING: [f64; 2] = [60.0, 40.0];

const FEWEST_TICKS: f64 = 3.0;
const MOST_TICKS: f64 = 10.0;

/// From the plot to the colour bar.
const BAR_GAP: f64 = 8.0;
const BAR_WIDTH: f64 = 10.0;
/// From the plot to the colour bar's labels.
const BAR_LABEL_GAP: f64 = 22.0;

/// The plot's place in its picture, in whole CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub corner: Position,
    pub size: [f64; 2],
}

/// Enough digits to tell the ticks of a narrow range apart.
fn tick_label(value: f64, range: &Range<f64>) -> String {
    let size = range.start.abs().max(range.end.abs());
    let shared_digits = (size / (range.end - range.start)).log10() as i32;
    text::compact(value, 3 + shared_digits)
}

impl Area {
    /// Leaves room for the labels of axes with these ranges, and at least `right` beside the plot.
    pub fn within(target: &RenderTarget, [x, y]: &[Range<f64>; 2], right: f64) -> Self {
        const TOP: f64 = 10.0;
        const BOTTOM: f64 = 44.0;
        /// For the y axis's title and ticks.
        const BESIDE_LABELS: f64 = 30.0;
        const NARROWEST_LABEL: f64 = 16.0;
        const SMALLEST_PLOT: f64 = 16.0;
        let widest = |range: &Range<f64>| {
            let axis = RangedCoordf64::from(range.clone());
            let ticks = axis.key_points(MOST_TICKS as usize).into_iter();
            let widths = ticks.map(|value| target.width(&tick_label(value, range), Font::SMALL));
            widths.fold(NARROWEST_LABEL, f64::max)
        };
        let left = (widest(y) + BESIDE_LABELS).round();
        // The last label along the bottom is centred on its tick, which may be in the corner.
        let right = right.max(widest(x) / 2.0 + 1.0);
        let [width, height] = target.size;
        let room = [width - left - right, height - (TOP + BOTTOM)];
        Self {
            corner: [left, TOP],
            size: room.map(|length| length.floor().max(SMALLEST_PLOT)),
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
pub fn axes(pen: &Pen, area: Area, [x, y]: [Range<f64>; 2], titles: [&str; 2]) {
    let theme = &pen.target.theme;
    let title = |axis: usize| {
        pen.target
            .shortened(titles[axis], AXIS_TITLE, area.size[axis])
    };
    let fine = |pixels: f64| (pixels * FINE) as i32;
    let ticks = |axis: usize| {
        (area.size[axis] / TICK_SPACING[axis]).clamp(FEWEST_TICKS, MOST_TICKS) as usize
    };
    let (width, height) = pen.area.dim_in_pixel();
    let mut builder = ChartBuilder::on(&pen.area);
    builder
        .margin_top(fine(area.corner[1]))
        .margin_right(width as i32 - fine(area.corner[0] + area.size[0]))
        .y_label_area_size(fine(area.corner[0]))
        .x_label_area_size(height as i32 - fine(area.corner[1] + area.size[1]));
    let Ok(mut chart) = builder.build_cartesian_2d(x.clone(), y.clone()) else {
        return;
    };
    let _ = chart
        .configure_mesh()
        .disable_mesh()
        .max_light_lines(0)
        .x_labels(ticks(0))
        .y_labels(ticks(1))
        .x_label_formatter(&|&value| tick_label(value, &x))
        .y_label_formatter(&|&value| tick_label(value, &y))
        .set_all_tick_mark_size(fine(TICK_LENGTH))
        .axis_style(line_style(theme.faint_foreground.mix(0.6), 1.0))
        .label_style(text_style(Font::SMALL, theme.faint_foreground))
        .axis_desc_style(text_style(AXIS_TITLE, theme.faint_foreground))
        .x_desc(title(0))
        .y_desc(title(1))
        .draw();
}

/// The room that a colour bar with these labels needs to the right of the plot.
pub fn colour_bar_room(target: &RenderTarget, labels: &[String]) -> f64 {
    /// Labels shorter than this all get the same room, so that the plot holds still as they change.
    const NARROWEST_LABEL: f64 = 40.0;
    const MARGIN: f64 = 2.0;
    let widths = labels.iter().map(|label| target.width(label, BAR_LABEL));
    BAR_LABEL_GAP + MARGIN + widths.fold(NARROWEST_LABEL, f64::max)
}

/// `labels` are spread evenly from the ramp's low end to its high end, which is at the top unless `is_inverted`.
pub fn colour_bar(pen: &Pen, area: Area, ramp: &Ramp, labels: &[String], is_inverted: bool) {
    const BANDS: u8 = 60;
    /// How far the outer labels' middles are from the bar's ends.
    const INSET: f64 = 4.0;
    let [left, top] = area.position([1.0, 1.0]);
    let height = area.size[1];
    // Converts a share of the bar from its top to a share of the ramp, or back.
    let convert = |share: f64| if is_inverted { share } else { 1.0 - share };
    for band in 0..BANDS {
        let [from, to] =
            [band, band + 1].map(|edge| (height * f64::from(edge) / f64::from(BANDS)).round());
        pen.rectangle(
            [left + BAR_GAP, top + from],
            [BAR_WIDTH, to - from],
            ramp.at(convert(f64::from(band) / f64::from(BANDS - 1))),
        );
    }
    for (index, label) in labels.iter().enumerate() {
        let share = index as f64 / (labels.len() - 1) as f64;
        let y = top + INSET + convert(share) * (height - 2.0 * INSET);
        pen.text(
            label,
            [left + BAR_LABEL_GAP, y],
            HPos::Left,
            BAR_LABEL,
            pen.target.theme.faint_foreground,
        );
    }
}

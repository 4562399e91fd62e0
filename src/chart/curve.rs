//! A line that rises from the origin, such as a chance against what is spent.

use super::frame::{Area, axes};
use super::picture::{Picture, Stroke};
use super::render_target::{Font, RenderTarget};
use crate::message::Message;
use plotters::style::text_anchor::HPos;

const LINE_WIDTH: f64 = 2.5;
const MARK_DASHES: &[f64] = &[4.0, 4.0];
const RIGHT_MARGIN: f64 = 14.0;
/// The axes end this many times past the last point.
const HEADROOM: f64 = 1.04;

#[derive(Clone, PartialEq)]
pub struct Curve {
    /// Both coordinates rise.
    pub points: Vec<[f64; 2]>,
    pub titles: [Message; 2],
    /// Whether each value holds until the next point, rather than rising towards it.
    pub is_stepped: bool,
    pub mark: Option<Mark>,
}

/// A labelled vertical line. It is left out if it is far past the last point.
#[derive(Clone, PartialEq)]
pub struct Mark {
    pub at: f64,
    pub label: Message,
}

impl Curve {
    pub fn draw(&self, target: &RenderTarget) -> Picture {
        const FAR: f64 = 2.0;
        let [last, top] = self.points.last().copied().unwrap_or([1.0; 2]);
        let mark = self.mark.as_ref().filter(|mark| mark.at <= FAR * last);
        let ends = [mark.map_or(last, |mark| last.max(mark.at)), top]
            .map(|end| (end * HEADROOM).max(f64::EPSILON));
        let ranges = ends.map(|end| 0.0..end);
        let area = Area::within(target, &ranges, RIGHT_MARGIN);
        let place = |[x, y]: [f64; 2]| area.position([x / ends[0], y / ends[1]]);
        let first = self.points.first().map_or(0.0, |[x, _]| *x);
        let mut line = vec![place([0.0; 2]), place([first, 0.0])];
        let mut height = 0.0;
        for &[x, y] in &self.points {
            line.extend(self.is_stepped.then(|| place([x, height])));
            line.push(place([x, y]));
            height = y;
        }
        let theme = &target.theme;
        Picture::draw(target, |pen| {
            let [across, up] = self.titles.each_ref().map(Message::to_string);
            axes(pen, area, ranges, [&across, &up]);
            pen.line(&line, Stroke::solid(theme.curve, LINE_WIDTH));
            if let Some(Mark { at, label }) = mark {
                const GAP: f64 = 6.0;
                let [foot, head] = [0.0, ends[1]].map(|y| place([*at, y]));
                pen.line(
                    &[foot, head],
                    Stroke {
                        dashes: MARK_DASHES,
                        ..Stroke::solid(theme.foreground, 1.0)
                    },
                );
                let (shift, anchor) = if *at < ends[0] / 2.0 {
                    (GAP, HPos::Left)
                } else {
                    (-GAP, HPos::Right)
                };
                pen.text(
                    &label.to_string(),
                    [foot[0] + shift, foot[1] - 2.0 * GAP],
                    anchor,
                    Font::SMALL,
                    theme.foreground,
                );
            }
        })
    }
}

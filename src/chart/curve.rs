//! A line from the origin, such as a chance against what is spent.

use super::frame::{Area, axes};
use super::picture::{Picture, Stroke};
use super::render_target::{Font, RenderTarget};
use crate::message::Message;
use plotters::style::text_anchor::HPos;
use std::ops::Range;

const LINE_WIDTH: f64 = 2.5;
const MARK_DASHES: &[f64] = &[4.0, 4.0];
const RIGHT_MARGIN: f64 = 14.0;
/// The axes end this many times past the last point.
const HEADROOM: f64 = 1.04;
/// An x axis of whole numbers spans at least this many, so that every tick is a whole one.
const FEWEST_NUMBERS: f64 = 10.0;

#[derive(Clone, PartialEq)]
pub struct Curve {
    /// From left to right. Whatever is below zero is drawn as a loss.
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
    fn ranges(&self, mark: Option<&Mark>) -> [Range<f64>; 2] {
        let is_counted = self.points.iter().all(|[x, _]| x.fract() == 0.0);
        let least_end = if is_counted {
            FEWEST_NUMBERS
        } else {
            f64::EPSILON
        };
        let across = self
            .points
            .iter()
            .map(|[x, _]| *x)
            .chain(mark.map(|mark| mark.at));
        let heights = || self.points.iter().map(|[_, y]| y * HEADROOM);
        let [bottom, top] = [f64::min, f64::max].map(|further| heights().fold(0.0, further));
        [
            0.0..across.fold(least_end, f64::max) * HEADROOM,
            if bottom < top { bottom..top } else { 0.0..1.0 },
        ]
    }

    /// The corners of the line, with one wherever it crosses zero.
    fn corners(&self) -> Vec<[f64; 2]> {
        let first = self.points.first().map_or(0.0, |[x, _]| *x);
        let mut corners = vec![[0.0; 2], [first, 0.0]];
        let [mut left, mut height] = [first, 0.0];
        for &[x, y] in &self.points {
            if self.is_stepped {
                corners.push([x, height]);
                left = x;
            }
            if height * y < 0.0 {
                corners.push([left + (x - left) * height / (height - y), 0.0]);
            }
            corners.push([x, y]);
            [left, height] = [x, y];
        }
        corners
    }

    pub fn draw(&self, target: &RenderTarget) -> Picture {
        const FAR: f64 = 2.0;
        let last = self.points.last().map_or(1.0, |[x, _]| *x);
        let mark = self.mark.as_ref().filter(|mark| mark.at <= FAR * last);
        let ranges = self.ranges(mark);
        let [right, bottom, top] = [ranges[0].end, ranges[1].start, ranges[1].end];
        let area = Area::within(target, &ranges, RIGHT_MARGIN);
        let place = |[x, y]: [f64; 2]| area.position([x / right, (y - bottom) / (top - bottom)]);
        let corners = self.corners();
        let theme = &target.theme;
        Picture::draw(target, |pen| {
            let [across, up] = self.titles.each_ref().map(Message::to_string);
            axes(pen, area, ranges, [&across, &up]);
            if bottom < 0.0 {
                let zero = [0.0, right].map(|x| place([x, 0.0]));
                pen.line(&zero, Stroke::solid(theme.tie, 1.0));
            }
            let segments = Vec::from_iter(corners.windows(2));
            let is_loss = |segment: &[[f64; 2]]| segment[0][1] + segment[1][1] < 0.0;
            for run in segments.chunk_by(|first, second| is_loss(first) == is_loss(second)) {
                let ends = run.iter().map(|segment| segment[1]);
                let line = Vec::from_iter([run[0][0]].into_iter().chain(ends).map(place));
                let colour = if is_loss(run[0]) {
                    theme.lines[0]
                } else {
                    theme.curve
                };
                pen.line(&line, Stroke::solid(colour, LINE_WIDTH));
            }
            if let Some(Mark { at, label }) = mark {
                const GAP: f64 = 6.0;
                let [foot, head] = [bottom, top].map(|y| place([*at, y]));
                pen.line(
                    &[foot, head],
                    Stroke {
                        dashes: MARK_DASHES,
                        ..Stroke::solid(theme.foreground, 1.0)
                    },
                );
                let (shift, anchor) = if *at < right / 2.0 {
                    (GAP, HPos::Left)
                } else {
                    (-GAP, HPos::Right)
                };
                // The label goes above a line that is still near the floor, and otherwise below it.
                let reached = corners.iter().rfind(|[x, _]| x <= at);
                let is_low = reached.is_none_or(|[_, y]| *y < top / 4.0);
                let height = if is_low {
                    head[1] + GAP
                } else {
                    foot[1] - 2.0 * GAP
                };
                pen.text(
                    &label.to_string(),
                    [foot[0] + shift, height],
                    anchor,
                    Font::SMALL,
                    theme.foreground,
                );
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_falls_below_zero_turns_there_and_stays_on_the_plot() {
        let curve = Curve {
            points: vec![[0.0, 0.0], [1.0, 30.0], [2.0, -10.0]],
            titles: Default::default(),
            is_stepped: false,
            mark: None,
        };
        assert!(
            curve
                .corners()
                .ends_with(&[[1.0, 30.0], [1.75, 0.0], [2.0, -10.0]])
        );
        let [_, heights] = curve.ranges(None);
        assert!(heights.contains(&30.0) && heights.contains(&-10.0));
    }
}

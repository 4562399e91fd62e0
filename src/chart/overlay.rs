//! What is drawn over a map's colours: contours, zero lines, labels and markers.

use super::frame::{Area, SMALL};
use super::labels::{ANYWHERE, Placer, Spot};
use super::map::{Map, is_in_view};
use super::palette::Theme;
use super::picture::{Pen, Position, font};
use crate::analysis::Winner;
use crate::analysis::map::{Contour, Point, Polyline, Samples, Subject, distance};
use plotters::style::Color;
use plotters::style::text_anchor::HPos;

/// What has been found out about a map's function.
pub struct Traces<'a> {
    pub samples: &'a Samples,
    pub contours: &'a [Contour],
    pub lines: &'a [Polyline],
    /// The zero lines of each variant, under its name.
    pub extras: &'a [(&'a str, Vec<Polyline>)],
}

/// Labels take their places in order of importance.
pub fn draw(pen: &Pen, map: &Map, traces: &Traces, area: Area, theme: &Theme) {
    let placer = Placer {
        area,
        samples: traces.samples,
        taken: Vec::new(),
    };
    let mut painter = Painter {
        map,
        pen,
        theme,
        placer,
        labels: Vec::new(),
    };
    painter.place_markers();
    painter.extra_lines(traces.extras);
    painter.name_regions();
    painter.contours(traces.contours);
    painter.finish(traces.lines);
}

/// A label that has its place, to be written once the lines under it are drawn.
struct Label {
    text: String,
    spot: Spot,
    size: f64,
    is_strong: bool,
    has_backing: bool,
}

struct Painter<'a, 'p> {
    map: &'a Map<'a>,
    pen: &'a Pen<'p>,
    theme: &'a Theme,
    placer: Placer<'a>,
    labels: Vec<Label>,
}

impl Painter<'_, '_> {
    fn positions(&self, line: &[Point]) -> Vec<Position> {
        line.iter()
            .map(|&point| self.placer.area.position(point))
            .collect()
    }

    fn label(
        &mut self,
        text: &str,
        size: f64,
        spot: Option<Spot>,
        is_strong: bool,
        has_backing: bool,
    ) {
        self.labels.extend(spot.map(|spot| Label {
            text: text.into(),
            spot,
            size,
            is_strong,
            has_backing,
        }));
    }

    fn place_markers(&mut self) {
        let others = self
            .map
            .markers
            .iter()
            .map(|marker| (marker.label.as_str(), marker.point, SMALL));
        let shown: Vec<_> = [("You", self.map.surface.player(), 14.0)]
            .into_iter()
            .chain(others)
            .filter(|marker| is_in_view(marker.1))
            .collect();
        self.placer.taken = shown
            .iter()
            .map(|marker| Spot {
                centre: self.placer.area.position(marker.1),
                half: [6.0; 2],
            })
            .collect();
        for (text, point, size) in shown {
            let spot = self
                .placer
                .beside(text, size, self.placer.area.position(point));
            self.label(text, size, spot, size > SMALL, size == SMALL);
        }
    }

    fn extra_lines(&mut self, extras: &[(&str, Vec<Polyline>)]) {
        for (index, (name, lines)) in extras.iter().enumerate() {
            let lines: Vec<Vec<Position>> = lines.iter().map(|line| self.positions(line)).collect();
            lines.iter().for_each(|line| {
                self.pen.line(
                    &simplified(line),
                    1.5,
                    [10.0, 2.0, 5.0][index % 3],
                    self.theme.ink,
                )
            });
            let longest = lines.iter().max_by_key(|line| line.len());
            let spot = longest.and_then(|line| {
                self.placer.on_line(
                    name,
                    SMALL,
                    ANYWHERE,
                    line,
                    (index as f64 + 1.0) / (extras.len() as f64 + 1.0),
                )
            });
            self.label(name, SMALL, spot, false, true);
        }
    }

    fn name_regions(&mut self) {
        let size = if self.placer.area.size[0] < 400.0 {
            SMALL
        } else {
            14.0
        };
        let regions = self
            .map
            .sides
            .iter()
            .enumerate()
            .filter(|_| self.map.surface.subject != Subject::Value);
        for (side, name) in regions {
            // Where the whole name has no room, its first word says enough: "A", "B", "Equal".
            for text in [name, name.split([':', ',']).next().unwrap_or_default()] {
                let spot = self
                    .placer
                    .in_region(text, size, &|value| Winner::of(value) as usize == side);
                self.label(text, size, spot, true, false);
                if spot.is_some() {
                    break;
                }
            }
        }
    }

    fn contours(&mut self, contours: &[Contour]) {
        /// A field of noise has more line than is worth drawing.
        const MOST_POINTS: usize = 60_000;
        if contours
            .iter()
            .flat_map(|contour| &contour.lines)
            .map(Vec::len)
            .sum::<usize>()
            > MOST_POINTS
        {
            return;
        }
        let mut lines = Vec::new();
        for Contour {
            level,
            lines: of_level,
        } in contours
        {
            let text = self.map.level_label(*level);
            let is_own_side =
                |value: f64| self.map.surface.subject == Subject::Value || value * level > 0.0;
            for line in of_level {
                let line = self.positions(line);
                let is_long = distance(line[0], line[line.len() / 2]) > 30.0;
                let spot = if is_long {
                    self.placer.on_line(&text, SMALL, &is_own_side, &line, 0.5)
                } else {
                    None
                };
                self.label(&text, SMALL, spot, false, false);
                lines.push(line);
            }
        }
        for line in lines {
            let spots = Spot::near(&line, self.labels.iter().map(|label| label.spot));
            for run in line
                .split(|&position| spots.iter().any(|spot| spot.covers(position)))
                .filter(|run| run.len() > 1)
            {
                self.pen
                    .line(&simplified(run), 1.0, 0.0, self.theme.ink.mix(0.3));
            }
        }
    }

    fn finish(&self, lines: &[Polyline]) {
        let (pen, area, Theme { ink, paper, .. }) = (self.pen, self.placer.area, *self.theme);
        lines
            .iter()
            .for_each(|line| pen.line(&simplified(&self.positions(line)), 2.5, 0.0, ink));
        let player = Some(self.map.surface.player()).filter(|&point| is_in_view(point));
        if let Some(player) = player {
            for flip in self.map.flips.iter().filter(|flip| is_in_view(flip.point)) {
                pen.line(&self.positions(&[player, flip.point]), 1.0, 3.0, ink);
            }
        }
        for Label {
            text,
            spot: Spot { centre, half },
            size,
            is_strong,
            has_backing,
        } in &self.labels
        {
            if *has_backing {
                pen.rectangle(
                    [centre[0] - half[0], centre[1] - half[1]],
                    half.map(|half| 2.0 * half),
                    paper.mix(0.85),
                );
            }
            pen.text(
                text,
                *centre,
                HPos::Center,
                &font(
                    *size,
                    *is_strong,
                    ink.mix(if *is_strong || *has_backing {
                        1.0
                    } else {
                        0.75
                    }),
                ),
            );
        }
        let others = self
            .map
            .markers
            .iter()
            .filter(|marker| is_in_view(marker.point))
            .map(|marker| (marker.point, 3.5, [ink, paper]));
        for (point, radius, [ring, fill]) in
            others.chain(player.map(|point| (point, 5.5, [paper, ink])))
        {
            pen.disc(area.position(point), radius + 1.5, ring);
            pen.disc(area.position(point), radius, fill);
        }
    }
}

/// The line without the points that make no visible difference (Douglas and Peucker).
fn simplified(line: &[Position]) -> Vec<Position> {
    const INVISIBLE: f64 = 0.12;
    let (mut kept, mut ends, mut start) = (vec![line[0]], vec![line.len() - 1], 0);
    while let Some(&end) = ends.last() {
        let (from, to, length) = (line[start], line[end], distance(line[start], line[end]));
        let off_chord = |at: Position| match length {
            0.0 => distance(at, from),
            _ => {
                ((at[0] - from[0]) * (to[1] - from[1]) - (at[1] - from[1]) * (to[0] - from[0]))
                    .abs()
                    / length
            }
        };
        let farthest = (start + 1..end)
            .fold((end, INVISIBLE), |best, at| {
                Some((at, off_chord(line[at])))
                    .filter(|next| next.1 > best.1)
                    .unwrap_or(best)
            })
            .0;
        if farthest == end {
            kept.push(to);
            start = end;
            ends.pop();
        } else {
            ends.push(farthest);
        }
    }
    kept
}

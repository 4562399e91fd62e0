//! What is drawn over a map's colours: contours, zero lines, labels and markers. Lengths are in CSS pixels.

use super::frame::{Area, SMALL};
use super::labels::{Placer, Spot, anywhere};
use super::palette::{Colour, Theme};
use super::picture::{Pen, Position, font};
use super::scale::level_label;
use super::simplify::simplified;
use crate::analysis::Winner;
use crate::analysis::map::{Contour, Flip, Point, Polyline, Samples, Subject, distance};
use plotters::style::Color;
use plotters::style::text_anchor::HPos;

const LARGE: f64 = 14.0;
/// A plot narrower than this names its regions in small text.
const NARROW_PLOT: f64 = 400.0;

const ZERO_LINE_WIDTH: f64 = 2.5;
const VARIANT_WIDTH: f64 = 1.5;
const THIN_WIDTH: f64 = 1.0;
/// Variants take these lengths of dash in turn.
const VARIANT_DASHES: [f64; 3] = [10.0, 2.0, 5.0];
const FLIP_DASH: f64 = 3.0;

const PLAYER_RADIUS: f64 = 5.5;
const MARKER_RADIUS: f64 = 3.5;
const RING_WIDTH: f64 = 1.5;
/// How far labels keep from the centre of a marker.
const MARKER_CLEARANCE: f64 = 6.0;

const CONTOUR_OPACITY: f64 = 0.3;
const FAINT_OPACITY: f64 = 0.75;
const BACKING_OPACITY: f64 = 0.85;

#[derive(Clone, PartialEq)]
pub struct Marker {
    pub label: String,
    pub point: Point,
}

/// The zero lines of one variant of a map.
pub struct VariantLines<'a> {
    pub label: &'a str,
    pub lines: Vec<Polyline>,
}

pub struct Overlay<'a> {
    pub subject: &'a Subject,
    /// What it means to be below zero, above it, and at it.
    pub sides: &'a [String; 3],
    pub player: Point,
    pub markers: &'a [Marker],
    pub flips: &'a [Flip],
    pub samples: &'a Samples,
    pub contours: &'a [Contour],
    pub lines: &'a [Polyline],
    pub variants: &'a [VariantLines<'a>],
}

/// A point on the frame is, even if rounding has put it just outside.
pub fn is_in_view(point: Point) -> bool {
    const SLACK: f64 = 1e-9;
    point
        .iter()
        .all(|share| (-SLACK..=1.0 + SLACK).contains(share))
}

impl Overlay<'_> {
    pub fn draw(&self, pen: &Pen, area: Area, theme: &Theme) {
        let placer = Placer {
            area,
            samples: self.samples,
            taken: Vec::new(),
        };
        let mut painter = Painter {
            overlay: self,
            pen,
            theme,
            placer,
            labels: Vec::new(),
        };
        // Labels take their places in order of importance.
        painter.name_markers();
        painter.draw_variants();
        painter.name_regions();
        painter.draw_contours();
        painter.draw_zero_lines();
        painter.draw_flips();
        painter.draw_labels();
        painter.draw_markers();
    }

    fn markers_in_view(&self) -> impl Iterator<Item = &Marker> {
        self.markers
            .iter()
            .filter(|marker| is_in_view(marker.point))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    Bold,
    /// On a patch of paper, to be read across lines.
    Backed,
    Faint,
}

/// A label that has its place, to be written once the lines under it are drawn.
struct Label {
    text: String,
    size: f64,
    emphasis: Emphasis,
    spot: Spot,
}

struct Painter<'a, 'p> {
    overlay: &'a Overlay<'a>,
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

    /// A label for which no spot was found is left out.
    fn label(&mut self, text: &str, size: f64, emphasis: Emphasis, spot: Option<Spot>) {
        if let Some(spot) = spot {
            self.labels.push(Label {
                text: text.into(),
                size,
                emphasis,
                spot,
            });
        }
    }

    fn name_markers(&mut self) {
        let overlay = self.overlay;
        let area = self.placer.area;
        let player = is_in_view(overlay.player).then_some(overlay.player);
        let others = overlay.markers_in_view().map(|marker| marker.point);
        for point in others.chain(player) {
            self.placer.taken.push(Spot {
                centre: area.position(point),
                half: [MARKER_CLEARANCE; 2],
            });
        }
        if let Some(player) = player {
            let spot = self.placer.beside("You", LARGE, area.position(player));
            self.label("You", LARGE, Emphasis::Bold, spot);
        }
        for Marker { label, point } in overlay.markers_in_view() {
            let spot = self.placer.beside(label, SMALL, area.position(*point));
            self.label(label, SMALL, Emphasis::Backed, spot);
        }
    }

    fn draw_variants(&mut self) {
        let variants = self.overlay.variants;
        for (index, VariantLines { label, lines }) in variants.iter().enumerate() {
            let lines: Vec<Vec<Position>> = lines.iter().map(|line| self.positions(line)).collect();
            let dash = VARIANT_DASHES[index % VARIANT_DASHES.len()];
            for line in &lines {
                self.pen
                    .dashed_line(&simplified(line), VARIANT_WIDTH, dash, self.theme.ink);
            }
            if let Some(longest) = lines.iter().max_by_key(|line| line.len()) {
                // Variants run side by side, so their labels are staggered.
                let share = (index + 1) as f64 / (variants.len() + 1) as f64;
                let spot = self.placer.on_line(label, SMALL, anywhere, longest, share);
                self.label(label, SMALL, Emphasis::Backed, spot);
            }
        }
    }

    fn name_regions(&mut self) {
        if *self.overlay.subject == Subject::Value {
            return;
        }
        let is_narrow = self.placer.area.size[0] < NARROW_PLOT;
        let size = if is_narrow { SMALL } else { LARGE };
        for (side, name) in self.overlay.sides.iter().enumerate() {
            let belongs = |value| Winner::of(value) as usize == side;
            // Where the whole name has no room, its first word says enough: "A", "B", "Equal".
            let short_name = name.split([':', ',']).next().unwrap_or_default();
            for text in [name, short_name] {
                let spot = self.placer.in_region(text, size, belongs);
                self.label(text, size, Emphasis::Bold, spot);
                if spot.is_some() {
                    break;
                }
            }
        }
    }

    fn draw_contours(&mut self) {
        /// A field of noise has more line than is worth drawing.
        const MOST_POINTS: usize = 60_000;
        let contours = self.overlay.contours;
        let all_lines = contours.iter().flat_map(|contour| &contour.lines);
        if all_lines.map(Vec::len).sum::<usize>() > MOST_POINTS {
            return;
        }
        let mut lines = Vec::new();
        for contour in contours {
            let text = level_label(self.overlay.subject, contour.level);
            for line in &contour.lines {
                let line = self.positions(line);
                self.name_contour(&text, contour.level, &line);
                lines.push(line);
            }
        }
        let colour = self.theme.ink.mix(CONTOUR_OPACITY);
        for line in lines {
            // A contour breaks where it passes under a label.
            let spots = Spot::near(&line, self.labels.iter().map(|label| label.spot));
            let is_covered = |&position: &Position| spots.iter().any(|spot| spot.covers(position));
            for run in line.split(is_covered).filter(|run| run.len() > 1) {
                self.pen.line(&simplified(run), THIN_WIDTH, colour);
            }
        }
    }

    fn name_contour(&mut self, text: &str, level: f64, line: &[Position]) {
        /// A line whose middle is no farther than this from its start is too small to label.
        const TOO_SMALL: f64 = 30.0;
        if distance(line[0], line[line.len() / 2]) > TOO_SMALL {
            let has_sides = *self.overlay.subject != Subject::Value;
            let is_own_side = |value: f64| !has_sides || value * level > 0.0;
            let spot = self.placer.on_line(text, SMALL, is_own_side, line, 0.5);
            self.label(text, SMALL, Emphasis::Faint, spot);
        }
    }

    fn draw_zero_lines(&self) {
        for line in self.overlay.lines {
            let line = simplified(&self.positions(line));
            self.pen.line(&line, ZERO_LINE_WIDTH, self.theme.ink);
        }
    }

    /// Joins the player to where the answer flips.
    fn draw_flips(&self) {
        let player = self.overlay.player;
        for flip in self.overlay.flips {
            if is_in_view(player) && is_in_view(flip.point) {
                let line = self.positions(&[player, flip.point]);
                self.pen
                    .dashed_line(&line, THIN_WIDTH, FLIP_DASH, self.theme.ink);
            }
        }
    }

    fn draw_labels(&self) {
        for label in &self.labels {
            let Spot { centre, half } = label.spot;
            if label.emphasis == Emphasis::Backed {
                let corner = [centre[0] - half[0], centre[1] - half[1]];
                let backing = self.theme.paper.mix(BACKING_OPACITY);
                self.pen
                    .rectangle(corner, half.map(|half| 2.0 * half), backing);
            }
            let ink = match label.emphasis {
                Emphasis::Faint => self.theme.ink.mix(FAINT_OPACITY),
                Emphasis::Bold | Emphasis::Backed => self.theme.ink,
            };
            let style = font(label.size, label.emphasis == Emphasis::Bold, ink);
            self.pen.text(&label.text, centre, HPos::Center, &style);
        }
    }

    fn draw_markers(&self) {
        let Theme { ink, paper, .. } = *self.theme;
        for marker in self.overlay.markers_in_view() {
            self.draw_dot(marker.point, MARKER_RADIUS, paper, ink);
        }
        if is_in_view(self.overlay.player) {
            self.draw_dot(self.overlay.player, PLAYER_RADIUS, ink, paper);
        }
    }

    fn draw_dot(&self, point: Point, radius: f64, fill: Colour, ring: Colour) {
        let centre = self.placer.area.position(point);
        self.pen.disc(centre, radius + RING_WIDTH, ring);
        self.pen.disc(centre, radius, fill);
    }
}

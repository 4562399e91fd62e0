//! What is drawn over a map's colours: contours, zero lines, labels and markers. Lengths are in CSS pixels.

use super::colour_scale::level_label;
use super::frame::Area;
use super::labels::{Emphasis, Label, LabelBox, LabelPlacer, wrappings};
use super::legend::{border_stroke, variant_stroke};
use super::marker::{Marker, PlayerMarker, is_in_view};
use super::palette::Theme;
use super::picture::{Pen, Position, Stroke};
use super::regions::{Regions, is_by_winner, winner};
use super::render_target::Font;
use super::simplify::simplified;
use crate::analysis::map::{BreakevenPoint, Contour, Point, Polyline, Samples, Subject, distance};
use plotters::style::Color;

const LARGE: Font = Font::bold(14.0);
const SMALL_BOLD: Font = Font::bold(Font::SMALL.size);
/// A plot narrower than this names its regions in small text.
const NARROW_PLOT: f64 = 400.0;

const THIN_WIDTH: f64 = 1.0;
const BREAKEVEN_DASHES: &[f64] = &[3.0, 4.0];

/// How far labels keep from the centre of a marker.
const MARKER_CLEARANCE: f64 = 6.0;

const CONTOUR_OPACITY: f64 = 0.3;

pub struct ExtraLine {
    pub tag: String,
    /// Its pieces that are on the map.
    pub lines: Vec<Polyline>,
}

pub struct Overlay<'a> {
    pub subject: &'a Subject,
    pub regions: &'a Regions,
    /// `None` if the player is left out, or is off the map.
    pub player: Option<PlayerMarker>,
    pub markers: &'a [Marker],
    pub breakeven_points: &'a [BreakevenPoint],
    pub samples: &'a Samples,
    pub contours: &'a [Contour],
    pub lines: &'a [Polyline],
    pub extra_lines: Vec<ExtraLine>,
}

impl Overlay<'_> {
    pub fn draw(&self, pen: &Pen, area: Area) {
        let placer = LabelPlacer {
            area,
            target: pen.target,
            samples: self.samples,
            taken: Vec::new(),
            lines: Vec::new(),
        };
        let mut painter = OverlayPainter {
            overlay: self,
            pen,
            theme: &pen.target.theme,
            placer,
            labels: Vec::new(),
        };
        if let Some(player) = &self.player {
            player.draw_range(pen, area);
        }
        // Labels take their places in order of importance.
        painter.name_markers();
        painter.draw_extra_lines();
        painter.name_regions();
        painter.draw_contours();
        painter.draw_zero_lines();
        painter.draw_breakeven_lines();
        for label in &painter.labels {
            label.draw(pen);
        }
        for marker in self.markers_in_view() {
            marker.draw(pen, area);
        }
        if let Some(player) = &self.player {
            player.draw_point(pen, area);
        }
    }

    fn markers_in_view(&self) -> impl Iterator<Item = &Marker> {
        self.markers
            .iter()
            .filter(|marker| is_in_view(marker.point))
    }
}

struct OverlayPainter<'a, 'p> {
    overlay: &'a Overlay<'a>,
    pen: &'a Pen<'p>,
    theme: &'a Theme,
    placer: LabelPlacer<'a>,
    labels: Vec<Label>,
}

impl OverlayPainter<'_, '_> {
    fn positions(&self, line: &[Point]) -> Vec<Position> {
        line.iter()
            .map(|&point| self.placer.area.position(point))
            .collect()
    }

    /// A label for which no spot was found is left out.
    fn label(&mut self, text: &str, font: Font, emphasis: Emphasis, spot: Option<LabelBox>) {
        if let Some(spot) = spot {
            self.labels.push(Label {
                text: text.into(),
                font,
                emphasis,
                spot,
            });
        }
    }

    fn name_markers(&mut self) {
        let overlay = self.overlay;
        let area = self.placer.area;
        let extra_lines = overlay.extra_lines.iter().flat_map(|extra| &extra.lines);
        let lines = overlay.lines.iter().chain(extra_lines);
        let lines: Vec<_> = lines.map(|line| self.positions(line)).collect();
        self.placer.avoid(lines);
        let points = overlay.markers_in_view().map(|marker| marker.point);
        for point in points.chain(overlay.player.iter().map(|player| player.point)) {
            self.placer.taken.push(LabelBox {
                centre: area.position(point),
                half: [MARKER_CLEARANCE; 2],
            });
        }
        if let Some(player) = &overlay.player {
            self.name_player(player);
        }
        for Marker { label, point } in overlay.markers_in_view() {
            let spot = self
                .placer
                .beside(label, Font::SMALL, area.position(*point));
            self.label(label, Font::SMALL, Emphasis::Backed, spot);
        }
        self.placer.lines.clear();
    }

    fn name_player(&mut self, player: &PlayerMarker) {
        let label = &player.label;
        if !player.is_certain() {
            return self.name_player_range(player);
        }
        let position = self.placer.area.position(player.point);
        let spot = self.placer.beside(label, LARGE, position);
        self.label(label, LARGE, Emphasis::Plain, spot);
    }

    /// The label goes inside a box or alongside a band. It takes more lines before it covers a line of the map.
    fn name_player_range(&mut self, player: &PlayerMarker) {
        let area = self.placer.area;
        let texts = wrappings(&player.label);
        for place in [LabelPlacer::clear, LabelPlacer::clear_of_lines] {
            for text in &texts {
                let half = self.placer.shape_of(text, SMALL_BOLD).half;
                let centres = player.label_centres(area, half);
                let spot = place(&mut self.placer, text, SMALL_BOLD, &centres);
                if spot.is_some() {
                    return self.label(text, SMALL_BOLD, Emphasis::Plain, spot);
                }
            }
        }
        let position = area.position(player.point);
        let spot = self.placer.beside(&player.label, SMALL_BOLD, position);
        self.label(&player.label, SMALL_BOLD, Emphasis::Backed, spot);
    }

    fn draw_extra_lines(&mut self) {
        let overlay = self.overlay;
        let positions = |lines: &[Polyline]| -> Vec<Vec<Position>> {
            let simplest = |line: &Polyline| simplified(&self.positions(line));
            lines.iter().map(simplest).collect()
        };
        let main_lines = positions(overlay.lines);
        let extra_lines = overlay.extra_lines.iter();
        let drawn: Vec<_> = extra_lines.map(|extra| positions(&extra.lines)).collect();
        for (index, (extra, lines)) in overlay.extra_lines.iter().zip(&drawn).enumerate() {
            let stroke = variant_stroke(index, self.theme);
            for line in lines {
                self.pen.line(line, stroke);
            }
            let Some(longest) = lines.iter().max_by_key(|line| length(line) as usize) else {
                continue;
            };
            let others = [&drawn[..index], &drawn[index + 1..]].concat().concat();
            self.placer
                .avoid(others.into_iter().chain(main_lines.clone()));
            // Extra lines run side by side, so their tags are staggered.
            let share = (index + 1) as f64 / (drawn.len() + 1) as f64;
            let spot = self.placer.tag(&extra.tag, SMALL_BOLD, longest, share);
            self.label(&extra.tag, SMALL_BOLD, Emphasis::Tag(stroke.colour), spot);
        }
        let player = overlay.player.as_ref();
        let outline = player.and_then(|player| player.outline(self.placer.area));
        let lines = drawn.into_iter().flatten();
        self.placer.avoid(lines.chain(outline.map(Vec::from)));
    }

    fn name_regions(&mut self) {
        let Overlay {
            subject, regions, ..
        } = *self.overlay;
        if *subject == Subject::Value {
            return;
        }
        let is_narrow = self.placer.area.size[0] < NARROW_PLOT;
        let font = if is_narrow { SMALL_BOLD } else { LARGE };
        let is_by_winner = is_by_winner(subject);
        for (region_winner, name) in regions.labelled() {
            let belongs = |value| winner(is_by_winner, value) == region_winner;
            // Where the whole name has no room even on several lines, its first word says enough: "A", "B", "Equal".
            let short_name = name.split([':', ',']).next().unwrap_or_default();
            for text in wrappings(name)
                .iter()
                .map(String::as_str)
                .chain([short_name])
            {
                let spot = self.placer.in_region(text, font, belongs);
                self.label(text, font, Emphasis::Plain, spot);
                if spot.is_some() {
                    break;
                }
            }
        }
    }

    fn draw_contours(&mut self) {
        /// A very noisy formula has too many contour points to be worth drawing.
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
        let stroke = Stroke::solid(self.theme.foreground.mix(CONTOUR_OPACITY), THIN_WIDTH);
        for line in lines {
            // A contour breaks where it passes under a label.
            let spots = LabelBox::near(&line, self.labels.iter().map(|label| label.spot));
            let is_covered = |&position: &Position| spots.iter().any(|spot| spot.covers(position));
            for run in line.split(is_covered).filter(|run| run.len() > 1) {
                self.pen.line(&simplified(run), stroke);
            }
        }
    }

    fn name_contour(&mut self, text: &str, level: f64, line: &[Position]) {
        /// A line whose middle is no farther than this from its start is too small to label.
        const TOO_SMALL: f64 = 30.0;
        if distance(line[0], line[line.len() / 2]) > TOO_SMALL {
            let has_sides = *self.overlay.subject != Subject::Value;
            let is_own_side = |value: f64| !has_sides || value * level > 0.0;
            let spot = self
                .placer
                .on_line(text, Font::SMALL, is_own_side, line, 0.5);
            self.label(text, Font::SMALL, Emphasis::Faint, spot);
        }
    }

    fn draw_zero_lines(&self) {
        for line in self.overlay.lines {
            let line = simplified(&self.positions(line));
            self.pen.line(&line, border_stroke(self.theme));
        }
    }

    /// Draws a dashed line from the player to each breakeven point, if the player's position is certain.
    fn draw_breakeven_lines(&self) {
        let player = self.overlay.player.as_ref();
        let Some(player) = player.filter(|player| player.is_certain()) else {
            return;
        };
        let stroke = Stroke {
            dashes: BREAKEVEN_DASHES,
            ..Stroke::solid(self.theme.foreground, THIN_WIDTH)
        };
        for breakeven in self
            .overlay
            .breakeven_points
            .iter()
            .filter(|breakeven| is_in_view(breakeven.point))
        {
            self.pen
                .line(&self.positions(&[player.point, breakeven.point]), stroke);
        }
    }
}

fn length(line: &[Position]) -> f64 {
    line.windows(2).map(|ends| distance(ends[0], ends[1])).sum()
}

//! Draws a map: colour, contours, zero lines, labels and markers.

use super::frame::{Area, SMALL, axes, colour_bar};
use super::labels::{ANYWHERE, Placer, Spot};
use super::palette::{Ramp, Theme};
use super::picture::{Pen, Picture, Position, font, text_width};
use crate::analysis::Winner;
use crate::analysis::map::{
    Contour, Flip, Pixels, Point, Polyline, Samples, Subject, Surface, contours, distance, round_step, zero_lines,
};
use crate::formula::Program;
use crate::model::Variant;
use crate::order::ranking;
use crate::text;
use plotters::style::Color;
use plotters::style::text_anchor::HPos;

/// How near to the true line a drawn one is, as a share of the axes: far below a pixel.
const PRECISION: f64 = 1e-5;

#[derive(Clone, PartialEq)]
pub struct Marker {
    pub label: String,
    pub point: Point,
}

pub struct Map<'a> {
    pub surface: &'a Surface<'a>,
    /// What it means to be below zero, above it, and at it.
    pub sides: &'a [String; 3],
    pub variants: &'a [Variant],
    pub markers: &'a [Marker],
    /// Where the answer flips along each axis.
    pub flips: &'a [Flip],
}

pub struct Drawing {
    pub area: Area,
    /// Everything around the plot. It rarely changes, so it need not be painted every time.
    pub frame: Picture,
    /// RGBA, top row first, to be stretched over the area.
    pub image: Vec<u32>,
    pub image_width: usize,
    /// To be drawn over the image, clipped to the area.
    pub overlay: Picture,
    /// What the picture shows that a player could miss, in words.
    pub notes: Vec<String>,
}

/// Samples each way. A region smaller than a cell can be missed, and steps make small regions.
fn grid(program: &Program) -> usize {
    if program.has_steps() { 97 } else { 64 }
}

fn is_in_view(point: Point) -> bool {
    point.iter().all(|share| (-1e-9..=1.0 + 1e-9).contains(share))
}

impl Map<'_> {
    pub fn draw(&self, size: [f64; 2], theme: &Theme) -> Drawing {
        let (surface, program) = (self.surface, self.surface.program());
        let samples = Samples::affordable(&program, grid(&program));
        let (ramp, levels) = self.colour_scale(&samples, theme);
        let bar_labels = self.bar_labels(&ramp);
        let ranges = surface.scales.each_ref().map(|scale| scale.from..scale.to);
        let area = Area::within(
            size,
            &ranges[1],
            24.0 + bar_labels.iter().map(|label| text_width(label, 11.0)).fold(40.0, f64::max),
        );
        let titles = surface.scales.each_ref().map(|scale| scale.shown.title());
        let frame = Picture::draw(size, &mut |pen| {
            axes(pen, area, ranges.clone(), [&titles[0], &titles[1]], theme);
            colour_bar(pen, area, &ramp, &bar_labels, theme);
        });
        let [width, height] = area.size.map(|length| length as usize);
        // Smooth colour looks the same at a quarter of the size, and only edges need every pixel.
        let smooth = (!program.has_steps())
            .then(|| Pixels::new(&program, width / 4, height / 4))
            .filter(|small| !small.has_edges);
        let pixels = smooth.unwrap_or_else(|| Pixels::new(&program, width, height));
        // Contours of the pixels follow jumps to the pixel. Elsewhere the grid does as well, for less.
        let contours =
            if pixels.has_jumps { contours(&pixels.samples, &levels) } else { contours(&samples.narrowed(), &levels) };
        let lines = match surface.subject {
            Subject::Value => Vec::new(),
            Subject::Contest(_) => zero_lines(&program, &samples, PRECISION),
            Subject::Sign => lines_of(surface),
        };
        let extras: Vec<(&str, Vec<Polyline>)> =
            self.variants.iter().map(|variant| (variant.label.as_str(), lines_of(&surface.varied(variant)))).collect();
        let overlay = Picture::draw(size, &mut |pen| {
            let mut painter = Painter {
                map: self,
                pen,
                theme,
                placer: Placer { area, samples: &samples, taken: Vec::new() },
                labels: Vec::new(),
            };
            painter.place_markers();
            painter.extra_lines(&extras);
            painter.name_regions();
            painter.contours(&contours);
            painter.finish(&lines);
        });
        let image = ramp.colour(&pixels.samples, theme);
        Drawing {
            area,
            frame,
            image,
            image_width: pixels.samples.columns,
            overlay,
            notes: self.notes(&samples, samples.columns < grid(&program), &extras),
        }
    }

    /// The ends leave out the most extreme samples, so that a pole does not wash out the rest.
    fn colour_scale(&self, samples: &Samples, theme: &Theme) -> (Ramp, Vec<f64>) {
        let has_sides = self.surface.subject != Subject::Value;
        let usable = samples
            .values
            .iter()
            .step_by(samples.columns * 2 / 5)
            .filter(|value| value.abs() < 1e29 && (**value != 0.0 || !has_sides));
        let values: Vec<f64> = usable.map(|&value| if has_sides { value.abs() } else { value }).collect();
        let order = ranking(&values);
        let quantile =
            |share: f64| order.get((share * order.len() as f64) as usize).map_or(1.0, |&index| values[index]);
        if has_sides {
            let reach = quantile(0.9).min(quantile(0.5) * 4.0).max(1e-20);
            let step = round_step(reach / 5.0);
            let count = (reach / step - 1e-6).ceil() as i32;
            let levels = (-count..=count).filter(|&level| level != 0).map(|level| f64::from(level) * step).collect();
            return (
                Ramp {
                    stops: theme.diverging,
                    low: -step * f64::from(count),
                    high: step * f64::from(count),
                    has_ties: true,
                },
                levels,
            );
        }
        let fence = 3.0 * (quantile(0.85) - quantile(0.15));
        let [low, high] = [quantile(0.01).max(quantile(0.15) - fence), quantile(0.99).min(quantile(0.85) + fence)];
        let step = round_step((high - low).max(high.abs() * 1e-4).max(1e-20) / 12.0);
        let (first, last) = ((low / step).floor(), (high / step).floor() + 1.0);
        let levels = (1..=(last - first) as i32).map(|level| (first + f64::from(level)) * step).collect();
        (Ramp { stops: theme.rising, low: first * step, high: last * step, has_ties: false }, levels)
    }

    fn level_label(&self, level: f64) -> String {
        if let Subject::Contest(_) = self.surface.subject {
            format!("{}%", text::compact(level.abs(), 3))
        } else {
            text::compact(level, 5)
        }
    }

    fn bar_labels(&self, ramp: &Ramp) -> [String; 3] {
        let [low, middle, high] =
            [ramp.low, ramp.low.midpoint(ramp.high), ramp.high].map(|level| self.level_label(level));
        if let Subject::Contest(_) = self.surface.subject {
            [format!("A +{low}"), "even".into(), format!("B +{high}")]
        } else {
            [low, middle, high]
        }
    }

    fn notes(&self, samples: &Samples, is_coarsened: bool, extras: &[(&str, Vec<Polyline>)]) -> Vec<String> {
        let mut counts = [0; 4];
        samples.values.iter().for_each(|&value| counts[Winner::of(value) as usize] += 1);
        let ([below, above, ties, undefined], all) = (counts, samples.values.len());
        let (has_sides, sliver) = (self.surface.subject != Subject::Value, 2 * samples.columns);
        let mut notes = Vec::new();
        if has_sides && undefined < all && (below == 0 || above == 0) {
            let side = [below, above].iter().position(|&count| count > 0).unwrap_or(2);
            let rest = if counts[side] + sliver < all { " that is not grey or hatched" } else { "" };
            notes.push(format!("{} everywhere on this map{rest}.", self.sides[side]));
        }
        notes.extend(
            (has_sides && ties > sliver && ties < all)
                .then(|| format!("Grey: {}.", text::mid_sentence(&self.sides[2]))),
        );
        notes.extend((undefined > sliver).then(|| "Hatched: no result there.".into()));
        notes.extend(
            extras.iter().filter(|extra| extra.1.is_empty()).map(|extra| format!("{}: no line on this map.", extra.0)),
        );
        notes.extend((!is_in_view(self.surface.player())).then(|| "You are off this map.".into()));
        notes.extend(is_coarsened.then(|| "This formula is long, so the map has less detail.".into()));
        notes
    }
}

fn lines_of(surface: &Surface) -> Vec<Polyline> {
    let program = surface.line_program();
    zero_lines(&program, &Samples::affordable(&program, grid(&program)), PRECISION)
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
        line.iter().map(|&point| self.placer.area.position(point)).collect()
    }

    fn label(&mut self, text: &str, size: f64, spot: Option<Spot>, is_strong: bool, has_backing: bool) {
        self.labels.extend(spot.map(|spot| Label { text: text.into(), spot, size, is_strong, has_backing }));
    }

    fn place_markers(&mut self) {
        let others = self.map.markers.iter().map(|marker| (marker.label.as_str(), marker.point, SMALL));
        let shown: Vec<_> = [("You", self.map.surface.player(), 14.0)]
            .into_iter()
            .chain(others)
            .filter(|marker| is_in_view(marker.1))
            .collect();
        self.placer.taken =
            shown.iter().map(|marker| Spot { centre: self.placer.area.position(marker.1), half: [6.0; 2] }).collect();
        for (text, point, size) in shown {
            let spot = self.placer.beside(text, size, self.placer.area.position(point));
            self.label(text, size, spot, size > SMALL, size == SMALL);
        }
    }

    fn extra_lines(&mut self, extras: &[(&str, Vec<Polyline>)]) {
        for (index, (name, lines)) in extras.iter().enumerate() {
            let lines: Vec<Vec<Position>> = lines.iter().map(|line| self.positions(line)).collect();
            lines
                .iter()
                .for_each(|line| self.pen.line(&simplified(line), 1.5, [10.0, 2.0, 5.0][index % 3], self.theme.ink));
            let longest = lines.iter().max_by_key(|line| line.len());
            let spot = longest.and_then(|line| {
                self.placer.on_line(name, SMALL, ANYWHERE, line, (index as f64 + 1.0) / (extras.len() as f64 + 1.0))
            });
            self.label(name, SMALL, spot, false, true);
        }
    }

    fn name_regions(&mut self) {
        let size = if self.placer.area.size[0] < 400.0 { SMALL } else { 14.0 };
        let regions = self.map.sides.iter().enumerate().filter(|_| self.map.surface.subject != Subject::Value);
        for (side, name) in regions {
            // Where the whole name has no room, its first word says enough: "A", "B", "Equal".
            for text in [name, name.split([':', ',']).next().unwrap_or_default()] {
                let spot = self.placer.in_region(text, size, &|value| Winner::of(value) as usize == side);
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
        if contours.iter().flat_map(|contour| &contour.lines).map(Vec::len).sum::<usize>() > MOST_POINTS {
            return;
        }
        let mut lines = Vec::new();
        for Contour { level, lines: of_level } in contours {
            let text = self.map.level_label(*level);
            let is_own_side = |value: f64| self.map.surface.subject == Subject::Value || value * level > 0.0;
            for line in of_level {
                let line = self.positions(line);
                let is_long = distance(line[0], line[line.len() / 2]) > 30.0;
                let spot = if is_long { self.placer.on_line(&text, SMALL, &is_own_side, &line, 0.5) } else { None };
                self.label(&text, SMALL, spot, false, false);
                lines.push(line);
            }
        }
        for line in lines {
            let spots = Spot::near(&line, self.labels.iter().map(|label| label.spot));
            for run in
                line.split(|&position| spots.iter().any(|spot| spot.covers(position))).filter(|run| run.len() > 1)
            {
                self.pen.line(&simplified(run), 1.0, 0.0, self.theme.ink.mix(0.3));
            }
        }
    }

    fn finish(&self, lines: &[Polyline]) {
        let (pen, area, Theme { ink, paper, .. }) = (self.pen, self.placer.area, *self.theme);
        lines.iter().for_each(|line| pen.line(&simplified(&self.positions(line)), 2.5, 0.0, ink));
        let player = Some(self.map.surface.player()).filter(|&point| is_in_view(point));
        if let Some(player) = player {
            for flip in self.map.flips.iter().filter(|flip| is_in_view(flip.point)) {
                pen.line(&self.positions(&[player, flip.point]), 1.0, 3.0, ink);
            }
        }
        for Label { text, spot: Spot { centre, half }, size, is_strong, has_backing } in &self.labels {
            if *has_backing {
                pen.rectangle([centre[0] - half[0], centre[1] - half[1]], half.map(|half| 2.0 * half), paper.mix(0.85));
            }
            pen.text(
                text,
                *centre,
                HPos::Center,
                &font(*size, *is_strong, ink.mix(if *is_strong || *has_backing { 1.0 } else { 0.75 })),
            );
        }
        let others = self
            .map
            .markers
            .iter()
            .filter(|marker| is_in_view(marker.point))
            .map(|marker| (marker.point, 3.5, [ink, paper]));
        for (point, radius, [ring, fill]) in others.chain(player.map(|point| (point, 5.5, [paper, ink]))) {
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
            _ => ((at[0] - from[0]) * (to[1] - from[1]) - (at[1] - from[1]) * (to[0] - from[0])).abs() / length,
        };
        let farthest = (start + 1..end)
            .fold((end, INVISIBLE), |best, at| {
                Some((at, off_chord(line[at]))).filter(|next| next.1 > best.1).unwrap_or(best)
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

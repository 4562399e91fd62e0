//! Works out a map: its samples, colours and lines, and what to say about them.

use super::frame::{Area, axes, colour_bar};
use super::overlay::{self, Traces};
use super::palette::{Ramp, Theme};
use super::picture::{Picture, text_width};
use crate::analysis::Winner;
use crate::analysis::map::{
    Flip, Pixels, Point, Polyline, Samples, Subject, Surface, contours, round_step, zero_lines,
};
use crate::model::Variant;
use crate::text;

/// Samples each way. A region smaller than a cell can be missed.
const GRID: usize = 97;
/// Smooth colour looks the same with this many times fewer pixels each way. Only edges need every one.
const SMOOTH_SHRINK: f64 = 4.5;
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

pub(super) fn is_in_view(point: Point) -> bool {
    point
        .iter()
        .all(|share| (-1e-9..=1.0 + 1e-9).contains(share))
}

impl Map<'_> {
    pub fn draw(&self, size: [f64; 2], theme: &Theme) -> Drawing {
        let (surface, program) = (self.surface, self.surface.program());
        let [small_width, small_height] = size.map(|length| (length / SMOOTH_SHRINK) as usize);
        let smooth = (!program.has_steps())
            .then(|| Pixels::new(&program, small_width, small_height))
            .filter(|small| !small.has_edges);
        let samples = Samples::affordable(&program, GRID);
        let (ramp, levels) = self.colour_scale(&samples, theme);
        let bar_labels = self.bar_labels(&ramp);
        let ranges = surface.scales.each_ref().map(|scale| scale.from..scale.to);
        let area = Area::within(
            size,
            &ranges[1],
            24.0 + bar_labels
                .iter()
                .map(|label| text_width(label, 11.0))
                .fold(40.0, f64::max),
        );
        let titles = surface.scales.each_ref().map(|scale| scale.shown.title());
        let frame = Picture::draw(size, |pen| {
            axes(pen, area, ranges.clone(), [&titles[0], &titles[1]], theme);
            colour_bar(pen, area, &ramp, &bar_labels, theme);
        });
        let [width, height] = area.size.map(|length| length as usize);
        let pixels = smooth.unwrap_or_else(|| Pixels::new(&program, width, height));
        // Contours of the pixels follow jumps to the pixel. Elsewhere the grid does as well, for less.
        let contours = if pixels.has_jumps {
            pixels.contours(&levels)
        } else {
            contours(&samples.narrowed(), &levels)
        };
        let lines = match surface.subject {
            Subject::Value => Vec::new(),
            Subject::Contest(_) => zero_lines(&program, &samples, PRECISION),
            Subject::Sign => lines_of(surface),
        };
        let extras: Vec<(&str, Vec<Polyline>)> = self
            .variants
            .iter()
            .map(|variant| (variant.label.as_str(), lines_of(&surface.varied(variant))))
            .collect();
        let traces = Traces {
            samples: &samples,
            contours: &contours,
            lines: &lines,
            extras: &extras,
        };
        let overlay = Picture::draw(size, |pen| overlay::draw(pen, self, &traces, area, theme));
        let image = ramp.colour(&pixels, theme);
        Drawing {
            area,
            frame,
            image,
            image_width: pixels.samples.columns,
            overlay,
            notes: self.notes(&samples, samples.columns < GRID, &extras),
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
        let mut values: Vec<f64> = usable
            .map(|&value| if has_sides { value.abs() } else { value })
            .collect();
        values.sort_by(f64::total_cmp);
        let quantile = |share: f64| {
            let rank = (share * values.len() as f64) as usize;
            values.get(rank).copied().unwrap_or(1.0)
        };
        if has_sides {
            let reach = quantile(0.9).min(quantile(0.5) * 4.0).max(1e-20);
            let step = round_step(reach / 5.0);
            let count = (reach / step - 1e-6).ceil() as i32;
            let levels = (-count..=count)
                .filter(|&level| level != 0)
                .map(|level| f64::from(level) * step)
                .collect();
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
        let [low, high] = [
            quantile(0.01).max(quantile(0.15) - fence),
            quantile(0.99).min(quantile(0.85) + fence),
        ];
        let step = round_step((high - low).max(high.abs() * 1e-4).max(1e-20) / 12.0);
        let (first, last) = ((low / step).floor(), (high / step).floor() + 1.0);
        let levels = (1..=(last - first) as i32)
            .map(|level| (first + f64::from(level)) * step)
            .collect();
        (
            Ramp {
                stops: theme.rising,
                low: first * step,
                high: last * step,
                has_ties: false,
            },
            levels,
        )
    }

    pub(super) fn level_label(&self, level: f64) -> String {
        if let Subject::Contest(_) = self.surface.subject {
            format!("{}%", text::compact(level.abs(), 3))
        } else {
            text::compact(level, 5)
        }
    }

    fn bar_labels(&self, ramp: &Ramp) -> [String; 3] {
        let [low, middle, high] = [ramp.low, ramp.low.midpoint(ramp.high), ramp.high]
            .map(|level| self.level_label(level));
        if let Subject::Contest(_) = self.surface.subject {
            [format!("A +{low}"), "even".into(), format!("B +{high}")]
        } else {
            [low, middle, high]
        }
    }

    fn notes(
        &self,
        samples: &Samples,
        is_coarsened: bool,
        extras: &[(&str, Vec<Polyline>)],
    ) -> Vec<String> {
        let mut counts = [0; 4];
        samples
            .values
            .iter()
            .for_each(|&value| counts[Winner::of(value) as usize] += 1);
        let ([below, above, ties, undefined], all) = (counts, samples.values.len());
        let (has_sides, sliver) = (self.surface.subject != Subject::Value, 2 * samples.columns);
        let mut notes = Vec::new();
        if has_sides && undefined < all && (below == 0 || above == 0) {
            let side = [below, above]
                .iter()
                .position(|&count| count > 0)
                .unwrap_or(2);
            let rest = if counts[side] + sliver < all {
                " that is not grey or hatched"
            } else {
                ""
            };
            notes.push(format!(
                "{} everywhere on this map{rest}.",
                self.sides[side]
            ));
        }
        notes.extend(
            (has_sides && ties > sliver && ties < all)
                .then(|| format!("Grey: {}.", text::mid_sentence(&self.sides[2]))),
        );
        notes.extend((undefined > sliver).then(|| "Hatched: no result there.".into()));
        notes.extend(
            extras
                .iter()
                .filter(|extra| extra.1.is_empty())
                .map(|extra| format!("{}: no line on this map.", extra.0)),
        );
        notes.extend((!is_in_view(self.surface.player())).then(|| "You are off this map.".into()));
        notes.extend(
            is_coarsened.then(|| "This formula is long, so the map has less detail.".into()),
        );
        notes
    }
}

fn lines_of(surface: &Surface) -> Vec<Polyline> {
    let program = surface.line_program();
    zero_lines(&program, &Samples::affordable(&program, GRID), PRECISION)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::{Builder, Program};

    #[test]
    fn the_grid_finds_a_smooth_region_a_sixtieth_of_the_map_across() {
        const RADIUS: f64 = 1.0 / 120.0;
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..50 {
            let centre = [0.1 + 0.8 * rng.f64(), 0.1 + 0.8 * rng.f64()];
            let builder = Builder::default();
            let [x, y] = [0, 1].map(|axis| builder.input(axis) - centre[axis]);
            let circle = Program::new(&[(x * x + y * y).sqrt() - RADIUS]);
            let lines = zero_lines(&circle, &Samples::affordable(&circle, GRID), PRECISION);
            assert_eq!(lines.len(), 1, "around {centre:?}");
            for [x, y] in &lines[0] {
                let radius = (x - centre[0]).hypot(y - centre[1]);
                assert!((radius - RADIUS).abs() <= PRECISION, "around {centre:?}");
            }
        }
    }
}

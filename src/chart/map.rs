//! Works out a map: its samples, colours and lines, and what to say about them.

use super::frame::{Area, axes, colour_bar, colour_bar_room};
use super::overlay::{Marker, Overlay, VariantLines, is_in_view};
use super::palette::Theme;
use super::picture::Picture;
use super::scale::ColourScale;
use crate::analysis::Winner;
use crate::analysis::map::{
    Flip, Pixels, Polyline, Samples, Subject, Surface, contours, zero_lines,
};
use crate::formula::Program;
use crate::model::Variant;
use crate::text;

/// Samples each way. A region smaller than a cell can be missed.
const GRID: usize = 97;
/// Smooth colour looks the same with this many times fewer pixels each way. Only edges need every one.
const SMOOTH_SHRINK: f64 = 4.5;
/// How near to the true line a drawn one is, as a share of the axes: far below a pixel.
const PRECISION: f64 = 1e-5;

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

impl Map<'_> {
    pub fn draw(&self, size: [f64; 2], theme: &Theme) -> Drawing {
        let surface = self.surface;
        let program = surface.program();
        let samples = Samples::affordable(&program, GRID);
        let scale = ColourScale::new(&surface.subject, &samples, theme);
        let (area, frame) = self.frame(size, &scale, theme);
        let pixels = pixels(&program, size, area);
        // Contours of the pixels follow jumps to the pixel. Elsewhere the grid does as well, for less.
        let contours = if pixels.has_jumps {
            pixels.contours(&scale.levels)
        } else {
            contours(&samples.narrowed(), &scale.levels)
        };
        let lines = match surface.subject {
            Subject::Value => Vec::new(),
            Subject::Contest(_) => zero_lines(&program, &samples, PRECISION),
            Subject::Sign => lines_of(surface),
        };
        let variants: Vec<VariantLines> = self
            .variants
            .iter()
            .map(|variant| VariantLines {
                label: &variant.label,
                lines: lines_of(&surface.varied(variant)),
            })
            .collect();
        let overlay = Overlay {
            subject: &surface.subject,
            sides: self.sides,
            player: surface.player(),
            markers: self.markers,
            flips: self.flips,
            samples: &samples,
            contours: &contours,
            lines: &lines,
            variants: &variants,
        };
        Drawing {
            area,
            frame,
            image: scale.ramp.colour(&pixels, theme),
            image_width: pixels.samples.columns,
            overlay: Picture::draw(size, |pen| overlay.draw(pen, area, theme)),
            notes: self.notes(&samples, &variants),
        }
    }

    /// The plot's place, and the axes and colour bar around it.
    fn frame(&self, size: [f64; 2], scale: &ColourScale, theme: &Theme) -> (Area, Picture) {
        let [x, y] = &self.surface.scales;
        let bar_labels = scale.bar_labels(&self.surface.subject);
        let ranges = [x.from..x.to, y.from..y.to];
        let area = Area::within(size, &ranges[1], colour_bar_room(&bar_labels));
        let frame = Picture::draw(size, |pen| {
            axes(
                pen,
                area,
                ranges,
                [&x.shown.title(), &y.shown.title()],
                theme,
            );
            colour_bar(pen, area, &scale.ramp, &bar_labels, theme);
        });
        (area, frame)
    }

    fn notes(&self, samples: &Samples, variants: &[VariantLines]) -> Vec<String> {
        // In the order of `sides`, and then the undefined.
        let mut counts = [0; 4];
        for &value in &samples.values {
            counts[Winner::of(value) as usize] += 1;
        }
        let [below, above, ties, undefined] = counts;
        let all = samples.values.len();
        // As many samples as could lie along a line or two, without making an area.
        let sliver = 2 * samples.columns;
        let has_sides = self.surface.subject != Subject::Value;
        let mut notes = Vec::new();
        if has_sides && undefined < all && (below == 0 || above == 0) {
            let side = match (below, above) {
                (0, 0) => Winner::Tie,
                (0, _) => Winner::B,
                _ => Winner::A,
            } as usize;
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
        if has_sides && ties > sliver && ties < all {
            let tie = &self.sides[Winner::Tie as usize];
            notes.push(format!("Grey: {}.", text::mid_sentence(tie)));
        }
        if undefined > sliver {
            notes.push("Hatched: no result there.".into());
        }
        for variant in variants.iter().filter(|variant| variant.lines.is_empty()) {
            notes.push(format!("{}: no line on this map.", variant.label));
        }
        if !is_in_view(self.surface.player()) {
            notes.push("You are off this map.".into());
        }
        if samples.columns < GRID {
            notes.push("This formula is long, so the map has less detail.".into());
        }
        notes
    }
}

/// A small image if the map is smooth all over, and otherwise one with a value for each pixel of the `area`.
fn pixels(program: &Program, size: [f64; 2], area: Area) -> Pixels {
    if !program.has_steps() {
        let [width, height] = size.map(|length| (length / SMOOTH_SHRINK) as usize);
        let small = Pixels::new(program, width, height);
        if !small.has_edges {
            return small;
        }
    }
    let [width, height] = area.size.map(|length| length as usize);
    Pixels::new(program, width, height)
}

fn lines_of(surface: &Surface) -> Vec<Polyline> {
    let program = surface.line_program();
    zero_lines(&program, &Samples::affordable(&program, GRID), PRECISION)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::Builder;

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

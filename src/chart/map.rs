//! Works out a map: its samples, colours and lines, and what to say about them.

use super::frame::{Area, axes, colour_bar, colour_bar_room};
use super::legend::{Key, Swatch, border_stroke, variant_stroke, variant_tag};
use super::medium::Medium;
use super::notes::{self, Census};
use super::overlay::{Marker, Overlay, is_in_view};
use super::palette::Theme;
use super::picture::Picture;
use super::regions::{Regions, is_by_winner};
use super::scale::ColourScale;
use super::shading::Shader;
use crate::analysis::map::{Flip, Pixels, Samples, Subject, Surface, Tracing, contours};
use crate::model::Variant;

/// Samples each way, for the colour scale, the contours and the places of labels.
const GRID: usize = 97;
/// How near to the true line a drawn one is, as a share of the axes: far below a pixel.
const PRECISION: f64 = 1e-5;

pub struct Map<'a> {
    pub surface: &'a Surface<'a>,
    pub regions: &'a Regions,
    pub variants: &'a [Variant],
    /// What the player's marker says. `None` leaves it out.
    pub player: Option<&'a str>,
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
    pub legend: Vec<Key>,
    /// What the picture shows that a player could miss, in words.
    pub notes: Vec<String>,
}

impl Map<'_> {
    pub fn draw(&self, medium: &Medium) -> Drawing {
        let surface = self.surface;
        let theme = &medium.theme;
        let program = surface.program();
        let samples = Samples::affordable(&program, GRID);
        let is_by_winner = is_by_winner(&surface.subject);
        let scale = (!is_by_winner).then(|| ColourScale::new(&surface.subject, &samples, theme));
        let (area, frame) = self.frame(medium, scale.as_ref());
        let tracing = surface.trace(PRECISION);
        let size = area.size.map(|length| length as usize);
        let invisible = scale.as_ref().map_or(0.0, ColourScale::invisible);
        let pixels = Pixels::for_map(&program, size, &tracing.lines, invisible);
        let contours = match &scale {
            None => Vec::new(),
            // Contours of the pixels follow jumps to the pixel. Elsewhere the grid does as well, for less.
            Some(scale) if pixels.has_jumps => pixels.contours(&scale.levels),
            Some(scale) => contours(&samples.narrowed(), &scale.levels),
        };
        let shader = match &scale {
            Some(scale) => Shader::of_ramp(&scale.ramp, theme),
            None => Shader::of_winners(theme),
        };
        let varied = self.variants.iter().map(|variant| surface.varied(variant));
        let variants: Vec<Tracing> = varied.map(|varied| varied.trace(PRECISION)).collect();
        let has_own_line = self.own_variant().is_none();
        let overlay = Overlay {
            subject: &surface.subject,
            regions: self.regions,
            player: self.player.map(|label| Marker {
                label: label.into(),
                point: surface.player(),
            }),
            markers: self.markers,
            flips: self.flips,
            samples: &samples,
            contours: &contours,
            lines: if has_own_line { &tracing.lines } else { &[] },
            variants: &variants,
        };
        let census = Census::new(&samples, is_by_winner);
        let mut notes = self.notes(&tracing, &variants, &census);
        if samples.columns < GRID {
            notes.push("This formula is long, so the map has less detail.".into());
        }
        Drawing {
            area,
            frame,
            image: shader.colour(&pixels),
            image_width: pixels.samples.columns,
            overlay: Picture::draw(medium, |pen| overlay.draw(pen, area)),
            legend: self.legend(theme, &tracing, &census),
            notes,
        }
    }

    /// The extra line that is the map's own. It is drawn in place of that, so that its dashes show.
    fn own_variant(&self) -> Option<usize> {
        let model = self.surface.model;
        self.variants.iter().position(|variant| {
            let mut values = variant.values.iter();
            values.all(|(id, value)| model.value(id) == *value)
        })
    }

    /// The plot's place, and the axes and colour bar around it.
    fn frame(&self, medium: &Medium, scale: Option<&ColourScale>) -> (Area, Picture) {
        let [x, y] = &self.surface.scales;
        let bar = scale.map(|scale| (&scale.ramp, scale.bar_labels(&self.surface.subject)));
        let ranges = [x.from..x.to, y.from..y.to];
        let room = bar
            .as_ref()
            .map_or(0.0, |(_, labels)| colour_bar_room(medium, labels));
        let area = Area::within(medium, &ranges, room);
        let frame = Picture::draw(medium, |pen| {
            axes(pen, area, ranges, [&x.shown.title(), &y.shown.title()]);
            if let Some((ramp, labels)) = &bar {
                colour_bar(pen, area, ramp, labels);
            }
        });
        (area, frame)
    }

    fn legend(&self, theme: &Theme, tracing: &Tracing, census: &Census) -> Vec<Key> {
        let [below, _, above] = theme.diverging;
        let colours = match &self.surface.subject {
            Subject::Value => return Vec::new(),
            subject if is_by_winner(subject) => theme.winners.to_vec(),
            _ => vec![below, above],
        };
        let mut legend = Vec::new();
        let mut add = |label: String, swatch| legend.push(Key { label, swatch });
        for ((label, colour), may_win) in
            self.regions.keys.iter().zip(colours).zip(&tracing.may_win)
        {
            let remark = if *may_win { "" } else { " nowhere on this map" };
            add(format!("{label}{remark}"), Swatch::Ground(colour));
        }
        if census.has_ties {
            add(self.regions.tie.clone(), Swatch::Ground(theme.tie));
        }
        let own = self.own_variant();
        if own.is_none() && !tracing.lines.is_empty() {
            add("Break-even line".into(), Swatch::Line(border_stroke(theme)));
        }
        for (index, variant) in self.variants.iter().enumerate() {
            let remark = if own == Some(index) {
                " (the colours are for this line)"
            } else {
                ""
            };
            let label = format!("{}: {}{remark}", variant_tag(index), variant.label);
            add(label, Swatch::Line(variant_stroke(index, theme)));
        }
        legend
    }

    fn notes(&self, tracing: &Tracing, variants: &[Tracing], census: &Census) -> Vec<String> {
        let mut notes = Vec::new();
        if self.surface.subject != Subject::Value {
            notes = notes::about_sides(tracing, self.regions, census);
        }
        if census.has_holes {
            notes.push("Hatched: no result there.".into());
        }
        for (variant, tracing) in self.variants.iter().zip(variants) {
            notes.extend(notes::about_variant(&variant.label, tracing));
        }
        notes.extend(notes::about_overlap(variants));
        if self.player.is_some() && !is_in_view(self.surface.player()) {
            notes.push("You are off this map.".into());
        }
        let unseen = self
            .markers
            .iter()
            .filter(|marker| !is_in_view(marker.point));
        let unseen: Vec<&str> = unseen.map(|marker| marker.label.as_str()).collect();
        if !unseen.is_empty() {
            notes.push(format!("Off this map: {}.", unseen.join(", ")));
        }
        notes
    }
}

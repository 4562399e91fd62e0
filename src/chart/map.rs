//! A whole map: its ground, what is drawn over and around that, and what to say about it.

use super::frame::{axes, colour_bar};
use super::ground::{GRID, Ground, PRECISION};
use super::legend::{Key, Swatch, border_stroke, variant_stroke, variant_tag};
use super::medium::Medium;
use super::notes::{self, Census};
use super::overlay::{Marker, Overlay, is_in_view};
use super::palette::Theme;
use super::picture::{Pen, Picture};
use super::regions::{Regions, is_by_winner};
use crate::analysis::map::{Flip, Subject, Surface, Tracing};
use crate::model::Variant;
use std::rc::Rc;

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
    pub ground: Rc<Ground>,
    /// Everything around the plot. It rarely changes, so it need not be painted every time.
    pub frame: Picture,
    /// To be drawn over the image, clipped to the area.
    pub overlay: Picture,
    pub legend: Vec<Key>,
    /// What the picture shows that a player could miss, in words.
    pub notes: Vec<String>,
}

impl Map<'_> {
    /// `last` is the ground that was drawn before in this place, if any.
    pub fn draw(&self, medium: &Medium, last: Option<Rc<Ground>>) -> Drawing {
        let surface = self.surface;
        let ground = Ground::of(surface, medium, last);
        let Ground {
            samples,
            census,
            tracing,
            ..
        } = &*ground;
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
            samples,
            contours: &ground.contours,
            lines: if has_own_line { &tracing.lines } else { &[] },
            variants: &variants,
        };
        let mut notes = self.notes(tracing, &variants, census);
        if samples.columns < GRID {
            notes.push("This formula is long, so the map has less detail.".into());
        }
        Drawing {
            frame: Picture::draw(medium, |pen| self.draw_frame(pen, &ground)),
            overlay: Picture::draw(medium, |pen| overlay.draw(pen, ground.area)),
            legend: self.legend(&medium.theme, tracing, census),
            notes,
            ground,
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

    fn draw_frame(&self, pen: &Pen, ground: &Ground) {
        let [x, y] = &self.surface.scales;
        axes(
            pen,
            ground.area,
            [x.from..x.to, y.from..y.to],
            [&x.shown.title(), &y.shown.title()],
        );
        if let (Some(scale), Some(labels)) = (&ground.scale, &ground.bar_labels) {
            colour_bar(pen, ground.area, &scale.ramp, labels);
        }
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

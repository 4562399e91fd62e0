//! Draws a whole map: its base layer, overlay, frame, legend and notes.

use super::base_layer::{BaseLayer, GRID, PRECISION};
use super::frame::{axes, colour_bar};
use super::legend::{LegendEntry, Swatch, border_stroke, variant_stroke};
use super::marker::{Marker, PlayerMarker, is_in_view};
use super::notes::{self, SampleCoverage};
use super::overlay::{ExtraLine, Overlay};
use super::palette::Theme;
use super::picture::{Pen, Picture};
use super::regions::{Regions, is_by_winner};
use super::render_target::RenderTarget;
use crate::analysis::map::{Boundaries, BreakevenPoint, Subject, Surface};
use crate::message::{Message, ToMessage, message};
use crate::model::Variant;
use std::rc::Rc;

pub struct Map<'a> {
    pub surface: &'a Surface<'a>,
    pub regions: &'a Regions,
    pub variants: &'a [Variant],
    /// What the player's marker says. `None` leaves it out.
    pub player: Option<&'a str>,
    pub markers: &'a [Marker],
    /// Where the winner changes along each axis.
    pub breakeven_points: &'a [BreakevenPoint],
}

pub struct Drawing {
    pub base_layer: Rc<BaseLayer>,
    /// Everything around the plot. It rarely changes, so it need not be painted every time.
    pub frame: Picture,
    /// To be drawn over the image, clipped to the area.
    pub overlay: Picture,
    pub legend: Vec<LegendEntry>,
    /// What the picture shows that a player could miss, in words.
    pub notes: Vec<Message>,
}

impl Map<'_> {
    /// `last` is the base layer of this chart's previous drawing. It is reused if it is still valid.
    pub fn draw(&self, target: &RenderTarget, last: Option<Rc<BaseLayer>>) -> Drawing {
        let surface = self.surface;
        let base_layer = BaseLayer::of(surface, target, last);
        let BaseLayer {
            samples,
            coverage,
            boundaries,
            ..
        } = &*base_layer;
        let varied = self.variants.iter().map(|variant| surface.varied(variant));
        let variants: Vec<Boundaries> = varied.map(|varied| varied.trace(PRECISION)).collect();
        let has_own_line = self.own_variant().is_none();
        let extra_line = |(variant, boundaries): (&Variant, &Boundaries)| ExtraLine {
            tag: variant.tag.to_string(),
            lines: boundaries.lines.clone(),
        };
        let extra_lines = self.variants.iter().zip(&variants).map(extra_line);
        let player = self
            .player
            .and_then(|label| PlayerMarker::of(label, surface));
        let mut notes = self.notes(boundaries, &variants, coverage, player.is_some());
        let overlay = Overlay {
            subject: &surface.subject,
            regions: self.regions,
            player,
            markers: self.markers,
            breakeven_points: self.breakeven_points,
            samples,
            contours: &base_layer.contours,
            lines: if has_own_line { &boundaries.lines } else { &[] },
            extra_lines: extra_lines.collect(),
        };
        if samples.columns < GRID {
            notes.push(message!("map-coarse"));
        }
        Drawing {
            frame: Picture::draw(target, |pen| self.draw_frame(pen, &base_layer)),
            overlay: Picture::draw(target, |pen| overlay.draw(pen, base_layer.area)),
            legend: self.legend(&target.theme, boundaries, &variants, coverage),
            notes,
            base_layer,
        }
    }

    /// The index of the extra line that has the player's own values. It replaces the main line, so that its dashes are
    /// visible.
    fn own_variant(&self) -> Option<usize> {
        let model = self.surface.model;
        self.variants.iter().position(|variant| {
            let mut values = variant.values.iter();
            values.all(|(id, value)| model.value(id) == *value)
        })
    }

    fn draw_frame(&self, pen: &Pen, base_layer: &BaseLayer) {
        let [x, y] = &self.surface.scales;
        axes(
            pen,
            base_layer.area,
            [x.from..x.to, y.from..y.to],
            [&x.shown.title().to_string(), &y.shown.title().to_string()],
        );
        if let (Some(scale), Some(labels)) = (&base_layer.scale, &base_layer.bar_labels) {
            colour_bar(pen, base_layer.area, &scale.ramp, labels, scale.is_inverted);
        }
    }

    fn legend(
        &self,
        theme: &Theme,
        boundaries: &Boundaries,
        variants: &[Boundaries],
        coverage: &SampleCoverage,
    ) -> Vec<LegendEntry> {
        let [below, _, above] = theme.diverging;
        let colours = match &self.surface.subject {
            Subject::Value => return Vec::new(),
            subject if is_by_winner(subject) => theme.winners.to_vec(),
            _ => vec![below, above],
        };
        let mut legend = Vec::new();
        let mut add = |label: Message, swatch| {
            legend.push(LegendEntry {
                label: label.to_string(),
                swatch,
            })
        };
        for ((label, colour), may_win) in self
            .regions
            .keys
            .iter()
            .zip(colours)
            .zip(&boundaries.may_win)
        {
            add(
                message!("legend-region", label, may_win),
                Swatch::Fill(colour),
            );
        }
        if coverage.has_ties {
            add(self.regions.tie.to_message(), Swatch::Fill(theme.tie));
        }
        let own = self.own_variant();
        if own.is_none() && !boundaries.lines.is_empty() {
            add(
                message!("legend-break-even"),
                Swatch::Line(border_stroke(theme)),
            );
        }
        for (index, variant) in self.variants.iter().enumerate() {
            if variants[index].lines.is_empty() {
                continue;
            }
            let label = message!(
                "legend-extra-line",
                label = variant.label,
                is_coloured = own == Some(index)
            );
            add(label, Swatch::Line(variant_stroke(index, theme)));
        }
        legend
    }

    fn notes(
        &self,
        boundaries: &Boundaries,
        variants: &[Boundaries],
        coverage: &SampleCoverage,
        is_player_in_view: bool,
    ) -> Vec<Message> {
        let mut notes = Vec::new();
        if self.surface.subject != Subject::Value {
            notes = notes::about_sides(boundaries, self.regions, coverage);
        }
        if coverage.has_undefined {
            notes.push(message!("map-hatched"));
        }
        notes.extend(notes::about_variants(self.variants, variants));
        if self.player.is_some() && !is_player_in_view {
            notes.push(message!("map-player-off"));
        }
        let unseen = self
            .markers
            .iter()
            .filter(|marker| !is_in_view(marker.point));
        let unseen: Vec<&str> = unseen.map(|marker| marker.label.as_str()).collect();
        if !unseen.is_empty() {
            notes.push(message!("map-markers-off", names = Message::commas(unseen)));
        }
        notes
    }
}

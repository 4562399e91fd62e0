//! Everything that a chart is drawn from.

use crate::analysis::Plot;
use crate::chart::{Drawing, Map, Marker, Picture, Theme, stacked_bars};
use crate::model::Model;
use crate::text;

#[derive(Clone, PartialEq)]
pub struct MapSpec {
    pub plot: Plot,
    /// What to call the ground below zero, above it, and at it.
    pub regions: [String; 3],
    pub markers: Vec<Marker>,
}

impl MapSpec {
    pub fn new(plot: Plot, regions: [String; 3]) -> Self {
        Self {
            plot,
            regions,
            markers: Vec::new(),
        }
    }

    /// Puts another player on the map, if theirs is the same formula.
    pub fn mark(&mut self, name: &str, other: &Model) {
        const LONGEST_LABEL: usize = 24;
        let label = text::start(name, LONGEST_LABEL).into();
        self.markers.extend(
            self.plot
                .position_of(other)
                .map(|point| Marker { label, point }),
        );
    }

    pub fn draw(&self, size: [f64; 2], theme: &Theme) -> Option<Drawing> {
        let map = Map {
            surface: &self.plot.surface()?,
            sides: &self.regions,
            variants: &self.plot.variants,
            markers: &self.markers,
            flips: &self.plot.flips,
        };
        Some(map.draw(size, theme))
    }
}

/// Stacked chances by turn, as [`stacked_bars`] takes them.
#[derive(Clone, PartialEq)]
pub struct BarSpec {
    pub bars: Vec<[f64; 3]>,
    pub titles: [&'static str; 2],
    pub legend: [&'static str; 3],
}

impl BarSpec {
    pub fn draw(&self, size: [f64; 2], theme: &Theme) -> Picture {
        stacked_bars(&self.bars, self.titles, self.legend, size, theme)
    }
}

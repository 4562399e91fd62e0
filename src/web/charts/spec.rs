//! Everything that a chart is drawn from.

use crate::analysis::Plot;
use crate::chart::{BaseLayer, Drawing, Map, Marker, Picture, Regions, RenderTarget, stacked_bars};
use crate::message::Message;
use crate::model::{Axes, MapKind, Model};
use crate::text;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct MapSpec {
    pub plot: Plot,
    pub regions: Regions,
    /// Each option in full, by side. Empty for a map of one output.
    pub options: Vec<String>,
    /// What the player's marker says, if the map has one.
    pub player: Option<String>,
    pub markers: Vec<Marker>,
}

impl MapSpec {
    /// Puts another player on the map, if theirs is the same formula.
    pub fn mark(&mut self, name: &str, other: &Model) {
        const LONGEST_LABEL: usize = 24;
        let label = text::start(name, LONGEST_LABEL).into();
        let point = self.plot.position_of(other);
        self.markers
            .extend(point.map(|point| Marker { label, point }));
    }

    /// The same map over exactly these axes.
    pub fn held_at(&self, axes: Axes) -> Self {
        let mut held = Self {
            plot: self.plot.clone().held_at(axes),
            ..self.clone()
        };
        let is_same_map = held.plot.axes.has_inputs_of(&self.plot.axes);
        match self.plot.surface().zip(held.plot.surface()) {
            Some((old, new)) if is_same_map => {
                for Marker { point, .. } in &mut held.markers {
                    let value = |axis: usize| old.scales[axis].value_at(point[axis]);
                    *point = [0, 1].map(|axis| new.scales[axis].share_of(value(axis)));
                }
            }
            _ => held.markers.clear(),
        }
        held
    }

    pub fn draw(&self, target: &RenderTarget, last: Option<Rc<BaseLayer>>) -> Option<Drawing> {
        let map = Map {
            surface: &self.plot.surface()?,
            regions: &self.regions,
            variants: &self.plot.variants,
            player: self.player.as_deref(),
            markers: &self.markers,
            breakeven_points: &self.plot.breakeven_points,
        };
        let theme = match self.plot.kind {
            MapKind::Outcome => target.theme.for_outcomes(),
            MapKind::Comparison | MapKind::Result => target.theme,
        };
        Some(map.draw(&RenderTarget { theme, ..*target }, last))
    }
}

/// Stacked chances by turn, as [`stacked_bars`] takes them.
#[derive(Clone, PartialEq)]
pub struct BarSpec {
    pub bars: Vec<[f64; 3]>,
    pub titles: [Message; 2],
    pub legend: [Message; 3],
}

impl BarSpec {
    pub fn draw(&self, target: &RenderTarget) -> Picture {
        stacked_bars(&self.bars, &self.titles, &self.legend, target)
    }
}

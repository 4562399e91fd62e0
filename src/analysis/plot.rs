//! One of a document's maps, ready to be drawn: its subject, its axes as shown, and its extra lines.

use super::compare::OptionComparison;
use super::map::{
    BreakevenPoint, Point, Subject, Surface, axes_including, breakeven_points, fit_axes_and_lines,
    only_certain,
};
use crate::fault::{QuestionFault, Result};
use crate::formula::Step;
use crate::message::{Message, message};
use crate::model::{Axes, Axis, Extra, MapKind, Model, PageSetup, Patch, Resolved, Variant};
use std::rc::Rc;

#[derive(Clone)]
pub struct Plot {
    pub model: Rc<Model>,
    pub kind: MapKind,
    pub output: Step,
    pub subject: Subject,
    /// The axes, widened to show the player where they allow it, and checked against the model.
    pub axes: Axes,
    pub variants: Vec<Variant>,
    /// Those that depend on an uncertain position of the player are left out.
    pub breakeven_points: Vec<BreakevenPoint>,
    /// Whether the map is for one player, who is marked on it.
    pub is_personal: bool,
    /// For a map of a typical player, the name of their stage of the game.
    pub stage_name: Option<Message>,
}

/// The other fields are derived from the ones compared here.
impl PartialEq for Plot {
    fn eq(&self, other: &Self) -> bool {
        self.model == other.model
            && self.output == other.output
            && self.subject == other.subject
            && self.axes == other.axes
    }
}

impl Plot {
    /// Where the main output of a tool's own small model is above and below zero, on exactly these axes.
    pub fn of_sign(model: Rc<Model>, x: Axis, y: Axis) -> Self {
        Self {
            kind: MapKind::Result,
            output: model.main_output().clone(),
            model,
            subject: Subject::Sign,
            axes: Axes {
                x,
                y,
                extra: Extra::None,
                is_chosen: false,
            },
            variants: Vec::new(),
            breakeven_points: Vec::new(),
            is_personal: false,
            stage_name: None,
        }
    }

    pub fn new(work: &Resolved, kind: MapKind) -> Result<Self> {
        let model = &work.model;
        let output = Self::output_of(work, kind)?;
        let subject = match kind {
            MapKind::Comparison => Subject::Options(OptionComparison::sources(work)?),
            MapKind::Result => Subject::Value,
            MapKind::Outcome => Subject::Sign,
        };
        let asked = work
            .axes(kind)
            .cloned()
            .ok_or(QuestionFault::NothingToMap)?;
        let surface = Surface::new(model, output, subject.clone(), &asked)?;
        let extra_lines = variants(model, work.page_setup(), &asked.extra);
        // A map for everyone is fitted to its own lines, and not to its author's.
        let is_for_everyone = work.fitted.question.publication.of(kind).is_for_everyone;
        let to_show = if is_for_everyone {
            &[][..]
        } else {
            &extra_lines
        };
        let (axes, found) = fit_axes_and_lines(&surface, &asked, to_show);
        let fitted = surface.over(&axes);
        let certain = fitted.map(|fitted| only_certain(found, &fitted));
        Ok(Self {
            model: model.clone(),
            kind,
            output: output.clone(),
            subject,
            variants: extra_lines,
            axes,
            breakeven_points: certain.unwrap_or_default(),
            is_personal: true,
            stage_name: None,
        })
    }

    /// The same map over exactly these axes, wherever the player is.
    pub fn held_at(self, axes: Axes) -> Self {
        let mut held = Self { axes, ..self };
        let surface = held.surface();
        let with_line = surface.filter(|surface| surface.subject != Subject::Value);
        let found = with_line.map(|surface| only_certain(breakeven_points(&surface), &surface));
        held.breakeven_points = found.unwrap_or_default();
        held
    }

    /// Widens the axes to show another player. Use it only on a map without breakeven points, as it does not update
    /// them.
    pub fn showing(self, other: &Model) -> Self {
        let surface = self.surface_for(other);
        let axes =
            surface.map(|surface| axes_including(&surface, &self.axes, surface.position_of(other)));
        Self {
            axes: axes.unwrap_or(self.axes),
            ..self
        }
    }

    /// What the map of that kind colours.
    pub fn output_of(work: &Resolved, kind: MapKind) -> Result<&Step> {
        let outcome = work
            .page_setup()
            .outcome
            .as_ref()
            .filter(|_| kind == MapKind::Outcome);
        match outcome.and_then(|outcome| outcome.output.as_ref()) {
            Some(own) => work.model.output(own),
            None => Ok(work.output()),
        }
    }

    /// `None` only if widening has taken an axis past what an axis may be.
    pub fn surface(&self) -> Option<Surface<'_>> {
        Surface::new(&self.model, &self.output, self.subject.clone(), &self.axes).ok()
    }

    /// The stats that put the player at these values along the axes, or as near as the fields allow.
    /// `None` leaves an axis alone.
    pub fn moving_player_to(&self, place: [Option<f64>; 2]) -> Patch {
        let mut values = self.model.values.clone();
        for (scale, value) in self
            .surface()
            .iter()
            .flat_map(|surface| &surface.scales)
            .zip(place)
        {
            if let Some(value) = value {
                let [lowest, highest] = scale.limits();
                scale.move_to(value.clamp(lowest, highest), &mut values);
                for index in scale.moved() {
                    let field = self.model.field(index);
                    // The other stats of a line are not given values that the player never had.
                    let stays = index != scale.field && self.model.unknown_range(index).is_some();
                    values[index] = match stays {
                        true => self.model.values[index],
                        false => values[index].clamp(field.min, field.max),
                    };
                }
            }
        }
        Patch::between(&self.model.inputs, &self.model.inputs_for(&values))
    }

    /// Where another player stands, if theirs is the same formula.
    pub fn position_of(&self, other: &Model) -> Option<Point> {
        Some(self.surface_for(other)?.position_of(other))
    }

    /// `None` for a player of another game.
    fn surface_for(&self, other: &Model) -> Option<Surface<'_>> {
        self.surface().filter(|_| other.rules == self.model.rules)
    }
}

pub(super) fn variants(model: &Model, page_setup: &PageSetup, extra: &Extra) -> Vec<Variant> {
    match extra {
        Extra::None => Vec::new(),
        Extra::Preset(id) => {
            let variation = page_setup
                .variations
                .iter()
                .find(|variation| variation.id == *id);
            variation
                .map(|variation| variation.variants.clone())
                .unwrap_or_default()
        }
        Extra::Values { input, values } => {
            let is_percent = model.described(input).is_ok_and(|field| field.is_percent);
            let variant = |&value: &f64| {
                Variant::new(model.phrase(input, value), input.clone(), value).tagged(message!(
                    "map-extra-line-tag",
                    value,
                    is_percent
                ))
            };
            values.iter().map(variant).collect()
        }
    }
}

/// The axes as the map shows them, or as they were chosen if it cannot be drawn.
pub fn shown_axes(work: &Resolved, kind: MapKind) -> Option<Axes> {
    Plot::shown(work, kind).map_or_else(|_| work.axes(kind).cloned(), |plot| Some(plot.axes))
}

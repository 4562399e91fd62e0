//! Finds the fields that a map depends on besides its axes, so that its caption can list exactly those.

use super::compare::Comparison;
use super::map::{Point, Subject, Surface};
use super::plot::Plot;
use crate::model::{Field, FieldId, Model, Resolved, Variant, WhenEmpty};

/// The points at which the map is evaluated. They avoid round values, where a formula may jump.
const PROBES: [Point; 5] = [
    [0.07, 0.11],
    [0.13, 0.89],
    [0.53, 0.47],
    [0.91, 0.17],
    [0.93, 0.87],
];
/// To test a number, it is changed by this share of itself, plus one.
const NUDGE: f64 = 0.3;
/// Two figures that differ by less than this share are the same but for floating-point noise.
const SAME_FIGURE: f64 = 1e-9;
/// To test a choice that has not been made, this many of its rows are tried.
const CHOICES_TRIED: usize = 4;

/// A map's figures at a few points, to compare with those for other values.
struct Probe<'a> {
    plot: &'a Plot,
    surface: Surface<'a>,
    figures: Vec<Option<f64>>,
}

impl<'a> Probe<'a> {
    fn new(plot: &'a Plot) -> Option<Self> {
        let surface = plot.surface()?;
        Some(Self {
            plot,
            figures: figures(&surface),
            surface,
        })
    }

    /// A figure that either map lacks is not compared. Without any attack there are no gains, yet attack cancels out.
    fn differs_from(&self, other: &Surface) -> bool {
        let mut pairs = self.figures.iter().zip(figures(other));
        pairs.any(|(own, other)| {
            own.zip(other)
                .is_some_and(|(own, other)| !is_same(own, other))
        })
    }

    /// Whether a number that is not an axis changes the map.
    fn depends_on_number(&self, index: usize) -> bool {
        let model = self.surface.model;
        let field = model.field(index);
        let value = model.values[index];
        let nudge = value.abs() * NUDGE + 1.0;
        // A stat that is far above its cap only shows its effect at a much lower value.
        let mut tried = vec![value - nudge, value + nudge];
        tried.extend(field.neutral);
        let changes_map = |other: f64| {
            let other = other.clamp(field.min, field.max);
            let variant = Variant::new(Default::default(), field.id.clone(), other);
            self.differs_from(&self.surface.varied(&variant))
        };
        let is_axis = self.surface.scales.iter().any(|scale| scale.field == index);
        value.is_finite() && !is_axis && tried.into_iter().any(changes_map)
    }

    /// Whether the formula for other choices gives another map.
    fn differs_under(&self, other: &Model) -> bool {
        let Plot { subject, axes, .. } = self.plot;
        let output = other.graph.output(&self.plot.output.id);
        let surface =
            output.and_then(|output| Surface::new(other, output, subject.clone(), axes).ok());
        surface.is_none_or(|surface| self.differs_from(&surface))
    }
}

/// The ids of the fields, in the game's order, that `is_listed` accepts.
fn fields_where(plot: &Plot, is_listed: impl Fn(&Probe, usize, &Field) -> bool) -> Vec<FieldId> {
    let Some(probe) = Probe::new(plot) else {
        return Vec::new();
    };
    let fields = plot.model.rules.fields.iter().enumerate();
    let listed = fields.filter(|&(index, field)| is_listed(&probe, index, field));
    listed.map(|(_, field)| field.id.clone()).collect()
}

/// The fields that affect the map. A number that is 0 is left out where that only means "none".
pub fn listed_fields(plot: &Plot, work: &Resolved) -> Vec<FieldId> {
    let model = &plot.model;
    let assumed = &work.fitted.question.publication.of(plot.kind).assumed;
    let wanted = |field: &Field| {
        field.when_empty != WhenEmpty::Default
            || (!plot.is_personal && assumed.contains_key(&field.id))
    };
    fields_where(plot, |probe, index, field| match field.is_number() {
        true => (model.values[index] != 0.0 || wanted(field)) && probe.depends_on_number(index),
        false => {
            model.inputs.get(&field.id).is_some() && probe.differs_under(&model.emptied(&field.id))
        }
    })
}

/// The numbers that the player has not given and that affect the map, which takes typical values for them.
pub fn unknown_numbers(plot: &Plot) -> Vec<FieldId> {
    let read = plot.model.read_fields();
    fields_where(plot, |probe, index, field| {
        read[index] && plot.model.is_unknown(&field.id) && probe.depends_on_number(index)
    })
}

/// The choices that the player has not made and that would affect the map.
pub fn unknown_choices(plot: &Plot) -> Vec<FieldId> {
    let model = &plot.model;
    fields_where(plot, |probe, _, field| {
        let choices = field.choices();
        let spacing = choices.len().div_ceil(CHOICES_TRIED).max(1);
        !choices.is_empty()
            && model.is_unknown(&field.id)
            && choices.iter().step_by(spacing).any(|choice| {
                let inputs = model.inputs.clone().with(&field.id, choice.id.clone());
                probe.differs_under(&model.with(&inputs))
            })
    })
}

/// Whether two maps over the same axes have the same figures, for their extra lines too.
pub fn is_same_map(first: &Plot, second: &Plot) -> bool {
    let [first, second] = [first, second].map(|plot| {
        let mut all = Vec::new();
        if let Some(surface) = plot.surface() {
            all.extend(figures(&surface));
            for variant in &plot.variants {
                all.extend(figures(&surface.varied(variant)));
            }
        }
        all
    });
    first.len() == second.len()
        && first.into_iter().zip(second).all(|pair| match pair {
            (Some(first), Some(second)) => is_same(first, second),
            (first, second) => first == second,
        })
}

fn is_same(first: f64, second: f64) -> bool {
    (first - second).abs() <= SAME_FIGURE * first.abs().max(second.abs()).max(1.0)
}

fn figures(surface: &Surface) -> Vec<Option<f64>> {
    let Surface { model, output, .. } = surface;
    let mut figures = Vec::new();
    for point in PROBES {
        let values = surface.values_at(point);
        match &surface.subject {
            Subject::Options(options) => {
                figures.extend(Comparison::at(model, output, &values, options).gains)
            }
            Subject::Sign | Subject::Value => {
                figures.push(Some(model.smooth(output, &values)).filter(|value| value.is_finite()))
            }
        }
    }
    figures
}

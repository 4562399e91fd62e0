//! A map for everyone: one that leaves the player out, and assumes a typical player's values in place of theirs.

use super::compare::Winner;
use super::map::{Subject, Surface, round_step};
use super::plot::{Plot, variants};
use crate::fault::Result;
use crate::message::message;
use crate::model::{
    Axes, Axis, Document, Inputs, MapKind, Model, Question, Resolved, Stage, StageId,
};

/// The factors by which an axis may be lengthened to bring lines into view.
const STRETCHES: [f64; 8] = [1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0];
/// The map is sampled at this many points along each axis to see whether a line crosses it.
const SAMPLES: u8 = 12;
/// A line is in view if it cuts off at least this share of the map.
const LEAST_SHARE_CUT_OFF: f64 = 0.06;
/// The most work, counted in additions, to spend on trying longer axes.
const MOST_WORK: f64 = 1e7;

impl Plot {
    /// The map of that kind as the document asks for it to be shown.
    pub fn shown(work: &Resolved, kind: MapKind) -> Result<Self> {
        Self::new(work, kind)?.published(work)
    }

    /// This map of the player's own values, or the one for everyone if the document asks for that.
    pub fn published(self, work: &Resolved) -> Result<Self> {
        let kind = self.kind;
        let settings = work.fitted.question.publication.of(kind);
        if !settings.is_for_everyone {
            return Ok(self);
        }
        let model = assumed_model(work, kind)?;
        let stage = stage(work, kind)?;
        let plot = match (stage, &settings.stage) {
            (Some(_), _) => for_typical_player(&model, work, kind)?,
            (None, Some(_)) => self,
            (None, None) => as_entered(work).map_or(Ok(self), |work| Self::new(&work, kind))?,
        };
        let output = model.graph.output(&plot.output.id);
        let page_setup = work.game().adviser.page_setup(&model);
        let mut plot = Self {
            output: output.unwrap_or_else(|| model.main_output()).clone(),
            variants: variants(&model, &page_setup, &plot.axes.extra),
            model: model.into(),
            breakeven_points: Vec::new(),
            is_personal: false,
            stage_name: stage.map(|stage| stage.name.clone()),
            ..plot
        };
        // A map without a stage comes from a link or a save of an earlier release, and keeps its axes.
        if settings.stage.is_some() {
            plot.axes = axes_showing_lines(&plot);
        }
        Ok(plot)
    }
}

/// The game's stage that a map for everyone starts from. `None` if it starts from the author's character.
fn stage(work: &Resolved, kind: MapKind) -> Result<Option<&Stage>> {
    let chosen = work.fitted.question.publication.of(kind).stage.as_ref();
    let Some(id) = chosen.filter(|id| **id != StageId::OWN) else {
        return Ok(None);
    };
    let mut stages = work.page_setup().stages.iter();
    match stages.find(|stage| stage.id == *id) {
        Some(stage) => Ok(Some(stage)),
        None => Err(message!("chart-unknown-stage", stage = id).into()),
    }
}

/// The formula for the values that a map for everyone assumes.
pub fn assumed_model(work: &Resolved, kind: MapKind) -> Result<Model> {
    let settings = work.fitted.question.publication.of(kind);
    let author = &work.model;
    let inputs = match stage(work, kind)? {
        Some(stage) => with_question_fields(stage.inputs.clone(), work),
        None if settings.stage.is_some() => with_typical_values(author),
        None => as_entered(work)
            .as_ref()
            .unwrap_or(work)
            .model
            .inputs
            .clone(),
    };
    let start = Model::new(&author.rules, &inputs);
    let assumed = settings.assumed.iter().map(|(id, &value)| (id, value));
    Ok(start.for_everyone(&start.values_with(assumed)))
}

/// Adds the choices of `work` that are part of its question.
pub fn with_question_fields(mut inputs: Inputs, work: &Resolved) -> Inputs {
    for id in &work.page_setup().question_fields {
        inputs.put(id, work.model.inputs.get(id).cloned());
    }
    inputs
}

fn with_typical_values(model: &Model) -> Inputs {
    let mut inputs = model.inputs.clone();
    for (field, &value) in model.rules.fields.iter().zip(&model.values) {
        if value.is_finite() && model.is_unknown(&field.id) {
            inputs.set(&field.id, value);
        }
    }
    inputs
}

/// The author's character with every empty field neutral, and every sample taken for their own. `None` if it is not
/// complete enough for that.
fn as_entered(work: &Resolved) -> Option<Resolved> {
    Resolved::strictly(work.fitted.clone()).ok()
}

/// The map of the question of `work` for a player who has no gear. Its axes widen only to show that player.
fn for_typical_player(player: &Model, work: &Resolved, kind: MapKind) -> Result<Plot> {
    let asked = Resolved::strictly(Document {
        inputs: player.inputs.clone(),
        question: Question {
            options: Some(work.options()),
            ..work.fitted.question.clone()
        },
        ..Document::blank(work.game())
    })?;
    let mut plot = Plot::new(&asked, kind)?;
    plot.axes = asked.axes(kind).cloned().unwrap_or(plot.axes);
    Ok(plot.showing(&asked.model))
}

/// The smallest axes that have the most of the map's lines in view. Only an axis that may widen is lengthened.
fn axes_showing_lines(plot: &Plot) -> Axes {
    let Some(surface) = plot.surface().filter(|_| plot.subject != Subject::Value) else {
        return plot.axes.clone();
    };
    let varied = plot.variants.iter().map(|variant| surface.varied(variant));
    let mut programs: Vec<_> = varied.map(|varied| varied.program()).collect();
    programs.push(surface.program());
    let has_several = matches!(&plot.subject, Subject::Options(options) if options.len() > 2);
    let lines = programs.len();
    let mut best = (0, plot.axes.clone());
    let cost: f64 = programs.iter().map(|program| program.cost() as f64).sum();
    let most_tries = (MOST_WORK / (cost * f64::from(SAMPLES).powi(2))) as usize;
    for axes in longer_axes(&surface, &plot.axes)
        .into_iter()
        .take(most_tries)
    {
        let ends = [
            surface.scales[0].share_of(axes.x.to),
            surface.scales[1].share_of(axes.y.to),
        ];
        let mut in_view = 0;
        for program in &mut programs {
            // With several options the map's value is the winner's index. Otherwise its sign gives the winner.
            let winner = |point: [f64; 2]| match program.evaluate(&point) {
                index if has_several => index.is_finite().then_some(index as i64),
                lead => Winner::of(lead).side().map(|side| side.index() as i64),
            };
            in_view += usize::from(is_divided(ends, winner));
        }
        if in_view > best.0 {
            best = (in_view, axes);
        }
        if in_view == lines {
            break;
        }
    }
    best.1
}

/// The axes themselves, and then each way of lengthening them, by the area of the map.
fn longer_axes(surface: &Surface, axes: &Axes) -> Vec<Axes> {
    let [xs, ys] = [(&axes.x, 0), (&axes.y, 1)].map(|(axis, index)| {
        let [_, highest] = surface.scales[index].limits();
        let stretched = |factor: f64| {
            let length = (axis.to - axis.from) * factor;
            let step = round_step(length / 20.0);
            let to = ((axis.from + length) / step).ceil() * step;
            let longer = Axis { to, ..axis.clone() };
            (axis.fits && to <= highest && longer.check().is_ok()).then_some(longer)
        };
        let mut all = vec![axis.clone()];
        all.extend(STRETCHES.into_iter().filter_map(stretched));
        all
    });
    let mut all = Vec::new();
    for (x, y) in xs.iter().flat_map(|x| ys.iter().map(move |y| (x, y))) {
        all.push(Axes {
            x: x.clone(),
            y: y.clone(),
            ..axes.clone()
        });
    }
    let area = |axes: &Axes| (axes.x.to - axes.x.from) * (axes.y.to - axes.y.from);
    all.sort_by(|first, second| area(first).total_cmp(&area(second)));
    all
}

/// Whether more than one winner has a visible part of the rectangle from the map's lower left corner to `ends`.
fn is_divided(ends: [f64; 2], mut winner: impl FnMut([f64; 2]) -> Option<i64>) -> bool {
    let share = |step: u8| (f64::from(step) + 0.5) / f64::from(SAMPLES);
    let mut winners = Vec::new();
    for row in 0..SAMPLES {
        for column in 0..SAMPLES {
            winners.extend(winner([share(column) * ends[0], share(row) * ends[1]]));
        }
    }
    winners.sort_unstable();
    let largest = winners.chunk_by(i64::eq).map(<[i64]>::len).max();
    let cut_off = winners.len() - largest.unwrap_or(0);
    cut_off as f64 >= LEAST_SHARE_CUT_OFF * f64::from(SAMPLES).powi(2)
}

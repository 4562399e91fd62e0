//! The parts of a document that can be passed on without the author's character.

use crate::analysis::{Plot, is_same_map, listed_fields, with_question_fields};
use crate::fault::Result;
use crate::model::{
    ChartSettings, Destination, Document, FieldId, Inputs, MapKind, Publication, Question,
    Resolved, StageId, ToolId, ToolInfo, example,
};

/// Whether a tool shows a fight whose foe is part of the question.
fn is_about_a_foe(work: &Resolved, tool: &ToolInfo) -> bool {
    tool.destination == Destination::Fight && !work.page_setup().question_fields.is_empty()
}

/// Whether a tool shows a question that a reader can ask of their own character.
pub fn has_question(work: &Resolved, tool: &ToolInfo) -> bool {
    tool.id == ToolId::COMPARE || tool.map.is_some() || is_about_a_foe(work, tool)
}

/// The tool in which a reader sees the answer to the question of `tool`.
pub fn question_tool(work: &Resolved, tool: &ToolInfo) -> ToolId {
    let mut tools = work.game().tools.iter();
    let has_compare = tools.any(|tool| tool.id == ToolId::COMPARE);
    match tool.chart.map() {
        Some(MapKind::Comparison) if has_compare && !is_about_a_foe(work, tool) => ToolId::COMPARE,
        _ => tool.id.clone(),
    }
}

/// A blank character with the options, the axes and the measure of `work`. The axes widen to show whoever asks.
pub fn question_alone(work: &Resolved, tool: &ToolInfo) -> Document {
    let mut document = Document::blank(work.game());
    example::clear_example(&mut document);
    document.inputs = with_question_fields(document.inputs, work);
    document.question.options = Some(work.options());
    document.question.output = work.fitted.question.output.clone();
    for kind in [MapKind::Comparison].into_iter().chain(tool.map) {
        if let Some(mut axes) = work.axes(kind).cloned() {
            axes.x.fits = true;
            axes.y.fits = true;
            document.question.maps.insert(kind, axes);
        }
    }
    document
}

/// A document that shows the same map for everyone as `work`, and holds only the question and the values that the
/// map lists.
pub fn map_alone(work: &Resolved, kind: MapKind) -> Result<Document> {
    let plot = Plot::shown(work, kind)?;
    let listed = listed_fields(&plot, work);
    let excerpt = Excerpt { work, plot: &plot };
    let mut values = excerpt.values(|id| listed.contains(id));
    if excerpt.shows_the_map(&values) {
        return Ok(excerpt.document(&values));
    }
    // A value that cancels out may still be needed for there to be any result, as attack is for a gain in damage.
    // A neutral number is not among the inputs, and the reader's map would take a typical one in its place.
    let is_entered = |id: &FieldId| {
        plot.model.inputs.get(id).is_some() || work.fitted.inputs.number(id).is_some()
    };
    values = excerpt.values(|id| listed.contains(id) || is_entered(id));
    for (id, value) in values.clone().iter().filter(|(id, _)| !listed.contains(id)) {
        let stand_in = plot.model.rules.field(id)?;
        let stand_in = stand_in
            .is_number()
            .then(|| 1_f64.clamp(stand_in.min, stand_in.max));
        for tried in [None, stand_in.map(Into::into), Some(value.clone())] {
            values.put(id, tried);
            if excerpt.shows_the_map(&values) {
                break;
            }
        }
    }
    Ok(excerpt.document(&values))
}

/// Makes documents for a map for everyone from some of the values that it assumes.
struct Excerpt<'a> {
    work: &'a Resolved,
    plot: &'a Plot,
}

impl Excerpt<'_> {
    fn values(&self, is_wanted: impl Fn(&FieldId) -> bool) -> Inputs {
        let model = &self.plot.model;
        let mut values = Inputs::default();
        for (field, &number) in model.rules.fields.iter().zip(&model.values) {
            if is_wanted(&field.id) {
                let number = number.is_finite().then(|| number.into());
                values.put(&field.id, number.or(model.inputs.get(&field.id).cloned()));
            }
        }
        values
    }

    /// The numbers become the map's assumed values, so that the character stays blank for the reader to fill in.
    fn document(&self, values: &Inputs) -> Document {
        let Self { work, plot } = self;
        let own = work.fitted.question.publication.of(plot.kind);
        let mut settings = ChartSettings {
            stage: own.stage.clone().or(Some(StageId::OWN)),
            assumed: Default::default(),
            ..own.clone()
        };
        let mut choices = values.clone();
        for (id, number) in values.numbers() {
            settings.assumed.insert(id.clone(), number);
            choices.put(id, None);
        }
        let mut publication = Publication::default();
        publication.put(plot.kind.into(), settings);
        let mut axes = plot.axes.clone();
        axes.x.fits = false;
        axes.y.fits = false;
        let mut document = Document {
            inputs: with_question_fields(choices, work),
            question: Question {
                options: (plot.kind == MapKind::Comparison).then(|| work.options()),
                maps: [(plot.kind, axes)].into(),
                output: work.fitted.question.output.clone(),
                ..Question::default()
            },
            ..Document::blank(work.game())
        };
        // An option or an axis needs some value in a field that can be unset, such as a level.
        for (field, value) in plot.model.rules.fields.iter().zip(&plot.model.values) {
            if value.is_finite() && field.neutral.is_none() && document.mentions(&field.id) {
                let value = values.number(&field.id).unwrap_or(field.min);
                document.inputs.set(&field.id, value);
            }
        }
        document.question.publication = publication;
        // The reader starts as any new player does, unless that would change the values that the map starts from.
        if plot.stage_name.is_some() || plot.model.rules.source.is_some() {
            example::clear_example(&mut document);
        }
        document
    }

    fn shows_the_map(&self, values: &Inputs) -> bool {
        let work = Resolved::new(self.document(values));
        let plot = work.and_then(|work| Plot::shown(&work, self.plot.kind));
        plot.is_ok_and(|plot| is_same_map(&plot, self.plot))
    }
}

//! The form and presets that follow from a typed formula.

use crate::formula::language::DEFAULT_SECTION;
use crate::formula::language::{AxisRange, Comparison, Heading, InputAmount, Source};
use crate::message::{Message, message};
use crate::model::{
    Adviser, Amount, Axis, Field, Figure, MapPreset, Model, OutputId, PageSetup, Preset, Section,
    WinLossMap,
};
use std::rc::Rc;

const MOST_LINES: usize = 24;
const MOST_FIGURES: usize = 4;
/// A range narrower than this is a constant, and makes no axis.
const NARROWEST_RANGE: f64 = 1e-6;
/// An input without `per` gets a line of its axis's length divided by this.
const LINES_PER_AXIS: f64 = 20.0;
/// Which of the first three inputs the presets pair up.
const PAIRS: [[usize; 2]; 3] = [[0, 1], [1, 2], [0, 2]];

pub struct FormulaAdviser(pub Rc<Source>);

/// The axis is centred on the input's default, so that presets do not move as the player types.
fn usual_axis(field: &Field) -> Axis {
    Axis::around(field, field.neutral.unwrap_or(0.0))
}

pub fn axis_of(span: &AxisRange, fields: &[Field]) -> Axis {
    let field = &fields[span.input];
    span.range.map_or_else(
        || usual_axis(field),
        |[from, to]| Axis::new(field.id.clone(), from, to),
    )
}

fn amount(given: &InputAmount, fields: &[Field]) -> Amount {
    Amount::new(fields[given.input].id.clone(), given.amount)
}

fn preset(
    Comparison {
        name,
        options: [a, b],
        axes: [x, y],
    }: &Comparison,
    fields: &[Field],
) -> Preset {
    MapPreset::new(
        Message::verbatim(name),
        &axis_of(x, fields),
        &axis_of(y, fields),
    )
    .comparing(&amount(a, fields), &amount(b, fields))
}

fn section(heading: &Heading, fields: &[Field]) -> Section {
    let title = match heading.title.as_str() {
        DEFAULT_SECTION => message!("custom-default-section"),
        typed => Message::verbatim(typed),
    };
    let section = Section::open(
        title,
        heading.inputs.iter().map(|&input| fields[input].id.clone()),
    );
    Section {
        is_folded: heading.is_folded,
        ..section
    }
    .note(Message::verbatim(
        heading.note.as_deref().unwrap_or_default(),
    ))
}

/// A section that shows the value of each `pieces(…)`, which has no box to type in.
fn sets_worn(model: &Model) -> Option<Section> {
    let counts = model.rules.set_counts();
    let worn = counts.iter().map(|count| {
        message!(
            "custom-set-count",
            set = count.set,
            count = model.value(&count.field)
        )
    });
    let note = message!("custom-sets-worn-note", sets = Message::and(worn));
    (!counts.is_empty()).then(|| Section::open(message!("custom-sets-worn"), []).note(note))
}

/// An input that the main result depends on.
struct Stat {
    label: Message,
    axis: Axis,
    line: Amount,
}

impl Stat {
    fn new(field: &Field, lines: &[Amount]) -> Self {
        let axis = usual_axis(field);
        let usual = || Amount::new(field.id.clone(), (axis.to - axis.from) / LINES_PER_AXIS);
        let line = lines
            .iter()
            .find(|line| line.field == field.id)
            .cloned()
            .unwrap_or_else(usual);
        Self {
            label: field.title(),
            axis,
            line,
        }
    }

    fn result_map(&self, y: &Self) -> MapPreset {
        MapPreset::new(
            message!("custom-map-name", x = self.label, y = y.label),
            &self.axis,
            &y.axis,
        )
    }

    fn comparison(&self, other: &Self) -> Preset {
        let name = message!("custom-comparison-name", a = self.label, b = other.label);
        MapPreset::new(name, &self.axis, &other.axis).comparing(&self.line, &other.line)
    }
}

/// The inputs that make good axes. Those for which the author gave a line come first.
fn stats(model: &Model, lines: &[Amount]) -> Vec<Stat> {
    let is_read = model
        .graph
        .inputs_of(&[model.main_output()], model.values.len());
    let varies = |field: &&Field| {
        field.max - field.min > NARROWEST_RANGE
            && model.index(&field.id).is_ok_and(|index| is_read[index])
    };
    let has_line = |field: &&Field| lines.iter().any(|line| line.field == field.id);
    let (lined, others): (Vec<&Field>, Vec<&Field>) = model
        .rules
        .entered_fields()
        .filter(varies)
        .partition(has_line);
    lined
        .into_iter()
        .chain(others)
        .take(MOST_LINES)
        .map(|field| Stat::new(field, lines))
        .collect()
}

impl Adviser for FormulaAdviser {
    /// Presets, lines and results that the text does not declare are chosen from its inputs and steps.
    fn page_setup(&self, model: &Model) -> PageSetup {
        let source = &self.0;
        let fields = &model.rules.fields;
        let mut lines: Vec<Amount> = source.lines().map(|line| amount(line, fields)).collect();
        let stats = stats(model, &lines);
        if lines.is_empty() {
            lines = stats.iter().map(|stat| stat.line.clone()).collect();
        }
        let pairs = PAIRS
            .iter()
            .filter_map(|&[x, y]| stats.get(x).zip(stats.get(y)));
        let maps: Vec<MapPreset> = pairs.clone().map(|(x, y)| x.result_map(y)).collect();
        let mut comparisons: Vec<Preset> = source
            .comparisons
            .iter()
            .map(|own| preset(own, fields))
            .collect();
        if comparisons.is_empty() {
            comparisons = pairs.map(|(x, y)| x.comparison(y)).collect();
        }
        let (steps, figures) = match source.shown.len() {
            0 => (source.graph.steps.iter().rev().collect(), MOST_FIGURES),
            shown => (source.results(), shown),
        };
        let outputs = steps.iter().map(|step| OutputId::new(&step.id));
        PageSetup {
            form: source
                .sections
                .iter()
                .map(|heading| section(heading, fields))
                .chain(sets_worn(model))
                .collect(),
            results: outputs.clone().take(figures).map(Figure::plain).collect(),
            comparisons,
            outcome: Some(WinLossMap {
                marker: None,
                output: None,
                below: message!("custom-below-zero"),
                above: message!("custom-above-zero"),
                tie: message!("custom-zero"),
                maps: maps.clone(),
            }),
            result_maps: maps,
            common_lines: lines,
            measures: outputs.skip(1).collect(),
            ..PageSetup::default()
        }
    }

    fn warnings(&self, model: &Model) -> Vec<Message> {
        let undefined = model
            .graph
            .steps
            .iter()
            .find(|step| !model.displayed[step.node].is_finite());
        undefined
            .map(|step| message!("custom-undefined-step", step = step.id))
            .into_iter()
            .collect()
    }
}

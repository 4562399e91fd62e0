//! What a game offers on the page: its form, results, presets and common lines.

use crate::message::Message;
use crate::model::ids::{FieldId, OutputId, StageId, ToolId, VariationId};
use crate::model::inputs::Inputs;
use crate::model::options::{Amount, Options};
use crate::model::question::{Axes, Axis, Extra, MapKind};

#[derive(Default)]
pub struct PageSetup {
    pub form: Vec<Section>,
    /// The outputs shown beside the map.
    pub results: Vec<Figure>,
    /// The first is shown until the player chooses.
    pub comparisons: Vec<Preset>,
    pub result_maps: Vec<MapPreset>,
    pub outcome: Option<WinLossMap>,
    pub variations: Vec<Variation>,
    /// What a map for everyone can assume, earliest first. Without any, it assumes the author's own values.
    pub stages: Vec<Stage>,
    /// The choices that say what is being asked rather than who is asking. They travel with a shared question.
    pub question_fields: Vec<FieldId>,
    /// The stat lines to show in the list of what each line is worth.
    pub common_lines: Vec<Amount>,
    /// The fields or lines in which each line's worth is also expressed, as an equivalent amount.
    pub reference_stats: Vec<FieldId>,
    /// What gains are measured in until the player chooses, if not the main output.
    pub usual_measure: Option<OutputId>,
    /// Other outputs that gains can be measured in.
    pub measures: Vec<OutputId>,
    pub omittable_fields: Option<OmittableFields>,
    /// Fields that a link for others holds only if it opens the tool that shows them.
    pub private_fields: Vec<(FieldId, ToolId)>,
}

/// A typical player at one point in a game's progression.
pub struct Stage {
    pub id: StageId,
    pub name: Message,
    pub inputs: Inputs,
}

/// Fields that make a link long, and that the totals already include, so that a shorter link can do without them.
pub struct OmittableFields {
    /// What they are called together: `equipment`.
    pub name: Message,
    pub fields: fn() -> Vec<FieldId>,
}

impl PageSetup {
    /// The stage that a map for everyone starts at: the middle one, or else the author's own values.
    pub fn usual_stage(&self) -> StageId {
        let middle = self.stages.get(self.stages.len() / 2);
        middle.map_or(StageId::OWN, |stage| stage.id.clone())
    }

    /// Removes the private fields that a link to this tool does not hold.
    pub fn remove_private_fields(&self, inputs: &mut Inputs, tool: &ToolId) {
        for (field, _) in self.private_fields.iter().filter(|(_, own)| own != tool) {
            inputs.put(field, None);
        }
    }

    pub fn is_in_form(&self, id: &FieldId) -> bool {
        self.form
            .iter()
            .flat_map(Section::ids)
            .any(|shown| shown == id)
    }

    /// The map that is shown until the player chooses. `None` where the game has nothing to put on two axes.
    pub fn first_map(&self, kind: MapKind) -> Option<&MapPreset> {
        self.maps(kind).first().copied()
    }

    /// The map of each preset of that kind.
    pub fn maps(&self, kind: MapKind) -> Vec<&MapPreset> {
        match kind {
            MapKind::Comparison => self.comparisons.iter().map(|preset| &preset.map).collect(),
            MapKind::Result => self.result_maps.iter().collect(),
            MapKind::Outcome => self
                .outcome
                .iter()
                .flat_map(|outcome| &outcome.maps)
                .collect(),
        }
    }
}

pub struct Figure {
    pub output: OutputId,
    pub remark: Message,
}

impl Figure {
    pub fn new(output: OutputId, remark: Message) -> Self {
        Self { output, remark }
    }

    pub fn plain(output: OutputId) -> Self {
        Self::new(output, Message::default())
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Section {
    pub title: Message,
    pub is_folded: bool,
    /// Whether a folded section opens without a click, because it holds numbers that the player should see.
    pub opens_itself: bool,
    pub fields: Vec<FieldId>,
    pub grid: Option<Grid>,
    pub note: Message,
}

impl Section {
    pub fn open(title: Message, fields: impl IntoIterator<Item = FieldId>) -> Self {
        Self {
            title,
            fields: fields.into_iter().collect(),
            ..Self::default()
        }
    }

    pub fn folded(title: Message, fields: impl IntoIterator<Item = FieldId>) -> Self {
        Self {
            is_folded: true,
            ..Self::open(title, fields)
        }
    }

    pub fn note(self, note: Message) -> Self {
        Self { note, ..self }
    }

    pub fn grid(self, columns: Vec<Message>, rows: Vec<GridRow>) -> Self {
        Self {
            grid: Some(Grid { columns, rows }),
            ..self
        }
    }

    /// Every field in it.
    pub fn ids(&self) -> impl Iterator<Item = &FieldId> {
        let rows = self.grid.iter().flat_map(|grid| &grid.rows);
        self.fields.iter().chain(rows.flat_map(|row| &row.fields))
    }
}

/// Fields in a table.
#[derive(Clone, PartialEq)]
pub struct Grid {
    pub columns: Vec<Message>,
    pub rows: Vec<GridRow>,
}

#[derive(Clone, PartialEq)]
pub struct GridRow {
    pub label: Message,
    /// One for each column.
    pub fields: Vec<FieldId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MapPreset {
    pub name: Message,
    pub axes: Axes,
}

impl MapPreset {
    pub fn new(name: Message, x: &Axis, y: &Axis) -> Self {
        let axes = Axes {
            x: x.clone(),
            y: y.clone(),
            extra: Extra::None,
            is_chosen: false,
        };
        Self { name, axes }
    }

    pub fn comparing(&self, a: &Amount, b: &Amount) -> Preset {
        Preset {
            map: self.clone(),
            a: a.clone(),
            b: b.clone(),
        }
    }
}

/// A comparison and its map. Presets on the same map are offered together.
#[derive(Clone, Debug, PartialEq)]
pub struct Preset {
    pub map: MapPreset,
    pub a: Amount,
    pub b: Amount,
}

impl Preset {
    pub fn options(&self) -> Options {
        let option = |amount: &Amount| amount.clone().alone().into();
        vec![option(&self.a), option(&self.b)].into()
    }

    /// Whether the options compare this preset's two stats, in any amounts and in either order.
    pub fn has_stats_of(&self, options: &Options) -> bool {
        let [first, second] = &options[..] else {
            return false;
        };
        let ([first], [second]) = (&first.change[..], &second.change[..]) else {
            return false;
        };
        let own = [&self.a.field, &self.b.field];
        own == [&first.field, &second.field] || own == [&second.field, &first.field]
    }
}

/// A map of whether an output is above zero.
pub struct WinLossMap {
    /// `None` for whichever output the player has chosen.
    pub output: Option<OutputId>,
    /// What it means for the output to be below zero, above it, and at it.
    pub below: Message,
    pub above: Message,
    pub tie: Message,
    /// What the marker stands for, where the axes are not the player's own stats.
    pub marker: Option<Message>,
    pub maps: Vec<MapPreset>,
}

/// A ready-made set of extra zero lines.
pub struct Variation {
    pub id: VariationId,
    pub label: Message,
    pub variants: Vec<Variant>,
}

/// One extra zero line: the map again, with these fields at other values.
#[derive(Clone, PartialEq)]
pub struct Variant {
    pub label: Message,
    /// What is written on the line itself, such as `80%`.
    pub tag: Message,
    pub values: Vec<(FieldId, f64)>,
}

impl Variant {
    pub fn new(label: Message, field: FieldId, value: f64) -> Self {
        Self {
            tag: label.clone(),
            label,
            values: vec![(field, value)],
        }
    }

    /// Gives the line a tag that is shorter than its label.
    pub fn tagged(self, tag: Message) -> Self {
        Self { tag, ..self }
    }

    /// A variant that applies the values of both. Its tag mentions the other only if that changes something.
    pub fn and(&self, other: &Self) -> Self {
        let other_tag = (!other.values.is_empty()).then_some(&other.tag);
        Self {
            tag: Message::commas([&self.tag].into_iter().chain(other_tag).cloned()),
            label: Message::commas([self.label.clone(), other.label.inline()]),
            values: [self.values.clone(), other.values.clone()].concat(),
        }
    }
}

//! What a game offers on the page: its form, results, presets and common lines.

use super::{Axes, Axis, Change, Extra};

#[derive(Default)]
pub struct Guide {
    pub form: Vec<Section>,
    /// The outputs shown beside the map, each with a remark.
    pub results: Vec<(String, &'static str)>,
    /// The first is shown until the player chooses.
    pub comparisons: Vec<Preset>,
    pub result_maps: Vec<MapPreset>,
    pub outcome: Option<Outcome>,
    pub variations: Vec<Variation>,
    /// The lines whose worth is listed.
    pub common_lines: Vec<Change>,
    /// The fields or lines that a worth is also given in.
    pub yardsticks: Vec<&'static str>,
    /// Other outputs that gains can be measured in.
    pub measures: Vec<String>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Section {
    pub title: &'static str,
    pub is_folded: bool,
    pub fields: Vec<String>,
    pub grid: Option<Grid>,
    pub note: &'static str,
}

impl Section {
    pub fn open(title: &'static str, fields: &[&str]) -> Self {
        Self {
            title,
            fields: fields.iter().map(|&id| id.into()).collect(),
            ..Self::default()
        }
    }

    pub fn folded(title: &'static str, fields: &[&str]) -> Self {
        Self {
            is_folded: true,
            ..Self::open(title, fields)
        }
    }

    /// Every field in it.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.fields.iter().chain(
            self.grid
                .iter()
                .flat_map(|grid| &grid.rows)
                .flat_map(|row| &row.1),
        )
    }

    pub fn note(self, note: &'static str) -> Self {
        Self { note, ..self }
    }

    pub fn grid(self, columns: &'static [&'static str], rows: Vec<(String, Vec<String>)>) -> Self {
        Self {
            grid: Some(Grid { columns, rows }),
            ..self
        }
    }
}

/// Fields in a table: each row is a label and a field id for each column.
#[derive(Clone, PartialEq)]
pub struct Grid {
    pub columns: &'static [&'static str],
    pub rows: Vec<(String, Vec<String>)>,
}

#[derive(Clone, PartialEq)]
pub struct MapPreset {
    pub name: String,
    pub axes: Axes,
}

impl MapPreset {
    pub fn new(name: &str, x: (&str, f64, f64), y: (&str, f64, f64)) -> Self {
        let axis = |(input, from, to): (&str, f64, f64)| Axis {
            input: input.into(),
            from,
            to,
            fits: true,
        };
        Self {
            name: name.into(),
            axes: Axes {
                x: axis(x),
                y: axis(y),
                extra: Extra::None,
            },
        }
    }

    /// An axis from zero to a round number of about twice `value`, which must be above zero.
    pub fn around(id: &str, value: f64) -> (&str, f64, f64) {
        let power = 10_f64.powi(value.log10().floor() as i32);
        (id, 0.0, 2.0 * (value / power).ceil() * power)
    }

    pub fn comparing(&self, a: Change, b: Change) -> Preset {
        Preset {
            map: self.clone(),
            options: [a, b],
        }
    }
}

/// A comparison and its map. Presets on the same map are offered together.
#[derive(Clone, PartialEq)]
pub struct Preset {
    pub map: MapPreset,
    pub options: [Change; 2],
}

/// A map of whether an output is above zero.
pub struct Outcome {
    /// `None` for whichever output the player has chosen.
    pub output: Option<&'static str>,
    /// What it means to be below zero, and above.
    pub sides: [&'static str; 2],
    pub tie: &'static str,
    pub maps: Vec<MapPreset>,
}

/// A ready-made set of extra zero lines.
pub struct Variation {
    pub id: &'static str,
    pub label: &'static str,
    pub variants: Vec<Variant>,
}

/// One extra zero line: the map again, with these fields at other values.
#[derive(Clone, PartialEq)]
pub struct Variant {
    pub label: String,
    pub values: Vec<(String, f64)>,
}

impl Variant {
    pub fn new(label: &str, field: &str, value: f64) -> Self {
        Self {
            label: label.into(),
            values: vec![(field.into(), value)],
        }
    }
}

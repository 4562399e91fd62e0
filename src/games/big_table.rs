//! A game's long lists of names, kept as text.
//!
//! The text is sections with a blank line between them. Each is a line of headings and then its rows, with tabs between
//! the cells. The page fetches the text when it is first read. Everywhere else it is built in.

use crate::model::{Choice, ChoiceId};
use crate::text::slug;

#[cfg(feature = "web")]
#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./tables.js")]
extern "C" {
    #[wasm_bindgen(js_name = tableText)]
    pub fn fetched_text(file: &str) -> Option<String>;
}

/// The [`Section`]s of a file beside the caller's. There are none if the page could not fetch it.
macro_rules! sections {
    ($file:literal) => {{
        #[cfg(feature = "web")]
        let text = $crate::games::big_table::fetched_text($file).map_or("", |text| text.leak());
        #[cfg(not(feature = "web"))]
        let text = include_str!($file);
        $crate::games::big_table::Section::all(text)
    }};
}
pub(crate) use sections;

#[derive(Default)]
pub struct Section {
    pub rows: Vec<Row>,
    /// One for each name in the first column. Its id is its slug, so a name can never change by more than punctuation.
    pub names: Vec<Choice>,
}

impl Section {
    pub fn all<const COUNT: usize>(text: &'static str) -> [Self; COUNT] {
        let mut texts = text.split("\n\n");
        std::array::from_fn(|_| Self::new(texts.next().unwrap_or_default()))
    }

    fn new(text: &'static str) -> Self {
        let mut lines = text.lines();
        let cells_of = |line: &'static str| line.split('\t').collect::<Vec<_>>();
        let headings = &*cells_of(lines.next().unwrap_or_default()).leak();
        let mut section = Self::default();
        for cells in lines.map(cells_of) {
            let name = cells[0];
            let id = ChoiceId::new(&slug(name));
            if section.names.last().is_none_or(|last| last.id != id) {
                section.names.push(Choice::new(id.clone(), name));
            }
            section.rows.push(Row {
                id,
                headings,
                cells,
            });
        }
        section
    }

    /// The rows of a name, which are next to each other. The name may be in any case and spacing, or be its id.
    pub fn rows_of(&self, name: &str) -> &[Row] {
        let id = slug(name);
        let mut groups = self.groups();
        groups
            .find(|rows| rows[0].id.as_str() == id)
            .unwrap_or_default()
    }

    /// The rows of each name.
    pub fn groups(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunk_by(|one, next| one.id == next.id)
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|choice| choice.label.as_str())
    }
}

#[derive(Debug, PartialEq)]
pub struct Row {
    pub id: ChoiceId,
    headings: &'static [&'static str],
    cells: Vec<&'static str>,
}

impl Row {
    /// Empty where the row or its section has no such cell.
    pub fn text(&self, heading: &str) -> &'static str {
        let mut cells = self.headings.iter().zip(&self.cells);
        cells
            .find(|(own, _)| **own == heading)
            .map_or("", |(_, cell)| cell)
    }

    pub fn name(&self) -> &'static str {
        self.text("name")
    }

    pub fn number(&self, heading: &str) -> Option<f64> {
        self.text(heading).parse().ok()
    }

    pub fn is_marked(&self, heading: &str) -> bool {
        !self.text(heading).is_empty()
    }

    /// A cell's entries, which have `|` between them.
    pub fn list(&self, heading: &str) -> impl Iterator<Item = &'static str> + use<> {
        self.text(heading).split_terminator('|')
    }

    pub fn lists(&self, heading: &str, entry: &str) -> bool {
        self.list(heading).any(|own| own == entry)
    }
}

/// The warning that a game's names cannot be looked up.
pub struct TablesMissing;

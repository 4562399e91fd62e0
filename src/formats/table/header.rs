//! Finds a table in a text: how it is laid out, which row is its header, and what each column means.

use super::layout::Layout;
use super::vocabulary::{Author, Column, Vocabulary};
use crate::fault::{Counted, Result, TableFault, at_most};
use crate::model::{Gear, Inventory, Rules};

/// How far down the header may be, below titles and notes.
const MOST_TITLE_ROWS: usize = 50;
/// The name, set, slot and three marks, which an exported table has besides its stats and notes.
const FIXED_COLUMNS: usize = 6;
const MOST_HEADERS: usize = Inventory::MOST_COLUMNS + FIXED_COLUMNS;
/// What chat and Markdown put around text that must keep its spacing.
const FENCE: &str = "```";

pub struct Header<'t> {
    /// The part of the text that has the table.
    pub text: &'t str,
    pub layout: Layout,
    pub author: Author,
    pub rows_above: usize,
    pub names: Vec<String>,
    pub columns: Vec<Column>,
}

/// How much a row looks like a header. More is better, in this order.
#[derive(Default, PartialEq, PartialOrd)]
struct Likeness {
    has_slot: bool,
    known: usize,
    /// Only where no column is known.
    width: usize,
}

impl<'t> Header<'t> {
    /// The first row with a slot column, in the layout that makes sense of the most columns. If none has one, the row
    /// that is most like a header, for the player to say which it is.
    pub fn find(text: &'t str, gear: &Gear, rules: &Rules) -> Result<Self> {
        // An exported table is known by its start, whatever its other headers hold.
        let starts_as_export = text.trim_start_matches("Name,").starts_with("Set,Slot,");
        let is_export = starts_as_export && text.contains(",Worn,Locked,Excluded");
        let author = if is_export {
            Author::Export
        } else {
            Author::Player
        };
        let vocabulary = Vocabulary::new(gear, rules, author);
        let declared =
            declared_layout(text).or(starts_as_export.then_some(Layout::Delimited(b',')));
        let best_in = |text: &'t str| {
            let mut best = None;
            for &layout in declared
                .as_ref()
                .map_or(&Layout::ALL[..], std::slice::from_ref)
            {
                Self::challenge(&mut best, text, layout, &vocabulary);
            }
            best
        };
        let is_fenced =
            |before: &'t str| !best_in(before).is_some_and(|header| header.likeness().has_slot);
        let header = match text.split_once(FENCE) {
            Some((before, rest)) if !is_export && is_fenced(before) => {
                best_in(rest.split(FENCE).next().unwrap_or(rest))
            }
            _ => best_in(text),
        };
        let header = header.ok_or(TableFault::NoHeader)?;
        let width = header.names.len().saturating_sub(FIXED_COLUMNS);
        at_most(width, Inventory::MOST_COLUMNS, Counted::Columns)?;
        Ok(Self { author, ..header })
    }

    /// Replaces `best` with any row of this layout that is more like a header.
    fn challenge(best: &mut Option<Self>, text: &'t str, layout: Layout, vocabulary: &Vocabulary) {
        // Single spaces would also cut a header such as `Crit Dmg` in two, and find a stat in its first half.
        if layout == Layout::Aligned(1)
            && best.as_ref().is_some_and(|best| best.likeness().has_slot)
        {
            return;
        }
        let mut rows_above = 0;
        layout.rows(text, None, &mut |row| {
            let cells = &row.cells[..row.cells.len().min(MOST_HEADERS + 1)];
            let header = Self {
                text,
                layout,
                author: Author::Player,
                rows_above,
                names: cells.iter().map(|&cell| cell.into()).collect(),
                columns: cells.iter().map(|cell| vocabulary.column(cell)).collect(),
            };
            let likeness = header.likeness();
            let is_found = likeness.has_slot;
            if likeness > best.as_ref().map(Self::likeness).unwrap_or_default() {
                *best = Some(header);
            }
            rows_above += 1;
            !is_found && rows_above <= MOST_TITLE_ROWS
        });
    }

    fn likeness(&self) -> Likeness {
        if self
            .names
            .first()
            .is_some_and(|name| name.starts_with("sep="))
        {
            return Likeness::default();
        }
        let known = self
            .columns
            .iter()
            .filter(|column| **column != Column::Note)
            .count();
        // Any sentence has words with spaces between them, and may well have "slot" or "set" among them.
        if self.layout == Layout::Aligned(1) && known * 2 <= self.columns.len() {
            return Likeness::default();
        }
        Likeness {
            has_slot: self.columns.contains(&Column::Slot),
            known,
            width: if known == 0 {
                self.columns.len().saturating_sub(1)
            } else {
                0
            },
        }
    }
}

/// Excel's way to name a delimiter: a first line of `sep=|`.
fn declared_layout(text: &str) -> Option<Layout> {
    match *text.strip_prefix("sep=")?.as_bytes() {
        [delimiter, b'\n' | b'\r', ..] => Some(Layout::Delimited(delimiter)),
        _ => None,
    }
}

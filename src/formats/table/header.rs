//! Finds a table's header row, and what each of its columns means.

use crate::fault::{Counted, Result, TableFault, at_most};
use crate::formats::csv;
use crate::model::{FieldId, Gear, Inventory, Mark, Meaning, Part, Rules, StatColumn};
use crate::text::slug;

/// How far down the header may be, below titles and notes.
const MOST_TITLE_ROWS: usize = 50;
/// The name, set, slot and three marks, which an exported table has besides its stats and notes.
const FIXED_COLUMNS: usize = 6;
const MOST_HEADERS: usize = Inventory::MOST_COLUMNS + FIXED_COLUMNS;

/// Marks the header of a stat whose own name would mean another column, such as an input called `set`.
pub const STAT_PREFIX: &str = "stat:";

#[derive(Clone, PartialEq)]
pub enum Column {
    Slot,
    Set,
    Name,
    Mark(Mark),
    Stat(StatColumn),
    Note,
}

/// A header without case, spaces or punctuation, and what it means.
struct Word {
    squeezed: String,
    column: Column,
}

impl Word {
    fn new(header: &str, column: Column) -> Self {
        Self {
            squeezed: squeezed(header),
            column,
        }
    }
}

fn squeezed(text: &str) -> String {
    slug(text).replace('_', "")
}

/// Every header that means something for one game.
pub struct Vocabulary<'a> {
    /// These mean what they do whatever a game calls its stats.
    reserved: Vec<Word>,
    stats: &'a [FieldId],
    /// In order of precedence.
    spellings: Vec<Word>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(gear: &'a Gear, rules: &Rules) -> Self {
        let mut reserved = vec![
            Word::new("slot", Column::Slot),
            Word::new("set", Column::Set),
            Word::new("name", Column::Name),
            Word::new("item", Column::Name),
            Word::new("", Column::Note),
        ];
        reserved.extend(Mark::ALL.map(|mark| Word::new(mark.header(), Column::Mark(mark))));
        let stat = |id: &FieldId| Column::Stat(StatColumn::base(id.clone()));
        let fields = rules
            .fields
            .iter()
            .filter(|field| gear.stats.contains(&field.id));
        let ids = fields
            .clone()
            .rev()
            .map(|field| Word::new(field.id.as_str(), stat(&field.id)));
        let labels = fields.map(|field| Word::new(&field.label, stat(&field.id)));
        let others = gear.spellings.iter().map(|spelling| {
            let column = match &spelling.meaning {
                Meaning::Slot => Column::Slot,
                Meaning::Set => Column::Set,
                Meaning::Stat(id) => stat(id),
            };
            Word::new(&spelling.header, column)
        });
        Self {
            reserved,
            stats: &gear.stats,
            spellings: ids.chain(labels).chain(others).collect(),
        }
    }

    pub fn column(&self, header: &str) -> Column {
        self.plain_column(header)
            .or_else(|| self.part_column(header))
            .unwrap_or(Column::Note)
    }

    fn plain_column(&self, header: &str) -> Option<Column> {
        let name = squeezed(header);
        let among = |words: &[Word]| {
            words
                .iter()
                .find(|word| word.squeezed == name)
                .map(|word| word.column.clone())
        };
        let exact_id = || {
            let typed = header.strip_prefix(STAT_PREFIX).unwrap_or(header);
            let id = self.stats.iter().find(|id| id.as_str() == typed)?;
            Some(Column::Stat(StatColumn::base(id.clone())))
        };
        among(&self.reserved)
            .or_else(exact_id)
            .or_else(|| among(&self.spellings))
    }

    /// `Attack (flame)`.
    fn part_column(&self, header: &str) -> Option<Column> {
        let (stat, bracketed) = header.strip_suffix(')')?.rsplit_once('(')?;
        let is_named = |part: &Part| *part != Part::Base && part.id() == squeezed(bracketed);
        let part = Part::ALL.into_iter().find(is_named)?;
        match self.plain_column(stat.trim_end())? {
            Column::Stat(base) => Some(Column::Stat(StatColumn { part, ..base })),
            _ => None,
        }
    }
}

pub struct Header {
    pub delimiter: u8,
    pub rows_above: usize,
    pub names: Vec<String>,
    pub columns: Vec<Column>,
}

impl Header {
    /// The first row with a slot column, under the delimiter that makes sense of the most columns.
    pub fn find(text: &str, vocabulary: &Vocabulary) -> Result<Self> {
        // An exported table is known by its start, whatever its other headers hold.
        let is_exported = text.trim_start_matches("Name,").starts_with("Set,Slot,");
        let delimiters = if is_exported { &b","[..] } else { b",;\t" };
        let found = delimiters
            .iter()
            .filter_map(|&delimiter| Self::first_under(delimiter, text, vocabulary));
        let known = |header: &Self| {
            header
                .columns
                .iter()
                .filter(|column| **column != Column::Note)
                .count()
        };
        // Of equals, the last is the greatest, and the first delimiter should win.
        let header = found.rev().max_by_key(known).ok_or(TableFault::NoHeader)?;
        let width = header.names.len().saturating_sub(FIXED_COLUMNS);
        at_most(width, Inventory::MOST_COLUMNS, Counted::Columns)?;
        for (at, column) in header.columns.iter().enumerate() {
            let is_single = matches!(column, Column::Slot | Column::Set | Column::Mark(_));
            if is_single && header.columns[..at].contains(column) {
                return Err(TableFault::RepeatedColumn {
                    header: header.names[at].clone(),
                }
                .into());
            }
        }
        Ok(header)
    }

    fn first_under(delimiter: u8, text: &str, vocabulary: &Vocabulary) -> Option<Self> {
        let mut found = None;
        let mut rows_above = 0;
        csv::read(text, delimiter, &mut |cells| {
            let columns: Vec<Column> = cells
                .iter()
                .take(MOST_HEADERS + 1)
                .map(|cell| vocabulary.column(cell))
                .collect();
            if columns.contains(&Column::Slot) {
                let names = cells.iter().map(|&cell| cell.into()).collect();
                found = Some(Self {
                    delimiter,
                    rows_above,
                    names,
                    columns,
                });
            }
            rows_above += 1;
            found.is_none() && rows_above <= MOST_TITLE_ROWS
        });
        found
    }
}

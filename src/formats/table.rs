//! Item tables: a file or pasted spreadsheet cells, to and from an inventory.

use super::number::{self, Decimal};
use super::{check_size, csv};
use crate::error::{Error, Result};
use crate::model::{Field, Game, Gear, Inventory, Item, Mark};
use crate::text::{narrow, quoted, slug, suggestion};
use std::collections::HashMap;
use std::rc::Rc;

/// How far down the header may be, below titles and notes.
const MOST_TITLE_ROWS: usize = 50;
const MOST_COLUMNS: usize = 200;
/// Short rows under a wide header cost more memory than their text does.
const MOST_CELLS: usize = 5_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Column<'a> {
    Slot,
    Set,
    Name,
    Mark(Mark),
    Stat(&'a str),
    Other,
}

/// Every header that means something, in order of precedence.
struct Vocabulary<'a> {
    stats: &'a [String],
    /// Without case, spaces or punctuation.
    names: Vec<(String, Column<'a>)>,
    /// How many of the names are not those of stats.
    reserved: usize,
}

fn squeezed(text: &str) -> String {
    slug(text).replace('_', "")
}

impl<'a> Vocabulary<'a> {
    fn new(gear: &'a Gear, fields: &'a [Field]) -> Self {
        let plain = [
            ("slot", Column::Slot),
            ("set", Column::Set),
            ("name", Column::Name),
            ("item", Column::Name),
            ("", Column::Other),
        ];
        let mut names: Vec<(&str, Column)> = [
            &plain[..],
            &Mark::ALL.map(|mark| (mark.name(), Column::Mark(mark))),
        ]
        .concat();
        let reserved = names.len();
        for field in fields.iter().filter(|field| gear.stats.contains(&field.id)) {
            names.insert(reserved, (&field.id, Column::Stat(&field.id)));
            names.push((&field.label, Column::Stat(&field.id)));
        }
        for (spelling, id) in gear.spellings {
            names.extend(
                names
                    .iter()
                    .find(|name| name.0 == *id)
                    .map(|name| (*spelling, name.1)),
            );
        }
        Self {
            stats: &gear.stats,
            names: names
                .into_iter()
                .map(|(name, column)| (squeezed(name), column))
                .collect(),
            reserved,
        }
    }

    fn column(&self, header: &str) -> Column<'a> {
        let name = squeezed(header);
        let exact = self
            .stats
            .iter()
            .find(|id| *id == header.strip_prefix(STAT_PREFIX).unwrap_or(header));
        match (self.names.iter().position(|known| known.0 == name), exact) {
            (Some(at), _) if at < self.reserved => self.names[at].1,
            (_, Some(id)) => Column::Stat(id),
            (at, None) => at.map_or(Column::Other, |at| self.names[at].1),
        }
    }
}

/// Marks the header of a stat whose own name would mean another column, such as an input called `set`.
const STAT_PREFIX: &str = "stat:";

struct Header<'a> {
    delimiter: u8,
    /// Rows above it.
    skipped: usize,
    names: Vec<String>,
    columns: Vec<Column<'a>>,
}

/// The first row with a slot column, under the delimiter that makes sense of the most columns.
fn find_header<'a>(text: &str, gear: &'a Gear, fields: &'a [Field]) -> Result<Header<'a>> {
    let vocabulary = Vocabulary::new(gear, fields);
    let known = |header: &Header| {
        header
            .columns
            .iter()
            .filter(|column| **column != Column::Other)
            .count()
    };
    let mut best: Option<Header> = None;
    // What `write` gave is known by its start, whatever its other headers hold.
    let is_own = text.trim_start_matches("Name,").starts_with("Set,Slot,");
    for &delimiter in if is_own { &b","[..] } else { b",;\t" } {
        let mut skipped = 0;
        csv::read(text, delimiter, &mut |cells| {
            let columns: Vec<Column> = cells
                .iter()
                .take(MOST_COLUMNS + 1)
                .map(|cell| vocabulary.column(cell))
                .collect();
            let is_header = columns.contains(&Column::Slot);
            if is_header {
                let found = Header {
                    delimiter,
                    skipped,
                    names: cells.iter().map(|&cell| cell.into()).collect(),
                    columns,
                };
                best = Some(
                    best.take()
                        .filter(|best| known(best) >= known(&found))
                        .unwrap_or(found),
                );
            }
            skipped += 1;
            !is_header && skipped <= MOST_TITLE_ROWS
        });
    }
    let header =
        best.ok_or_else(|| error!("The item table needs a header row with a column called Slot."))?;
    if header.names.len() > MOST_COLUMNS {
        bail!("The item table has more than {MOST_COLUMNS} columns.");
    }
    for (at, column) in header.columns.iter().enumerate() {
        if matches!(column, Column::Slot | Column::Set | Column::Mark(_))
            && header.columns[..at].contains(column)
        {
            bail!(
                "The header has a second column for {}. Remove or rename one.",
                quoted(&header.names[at])
            );
        }
    }
    Ok(header)
}

/// Reads a whole table or none of it. Rows count from 1 after the header, without the blank ones.
pub fn read(text: &str, game: &dyn Game) -> Result<Inventory> {
    check_size(text.len())?;
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim().is_empty() {
        return Ok(Inventory::default());
    }
    let gear = game
        .gear()
        .ok_or_else(|| error!("This game has no item table."))?;
    let header = find_header(text, &gear, game.fields())?;
    let mut reader = Reader::new(&header, &gear, game.fields());
    let (mut seen, mut outcome, has_open_quote) = (0, Ok(()), text.matches('"').count() % 2 == 1);
    csv::read(text, header.delimiter, &mut |cells| {
        seen += 1;
        let is_blank = cells.iter().all(|cell| cell.is_empty());
        if seen > header.skipped + 1 && !is_blank && cells != header.names {
            outcome = reader.row(cells, has_open_quote);
        }
        outcome.is_ok()
    });
    outcome?;
    reader.finish()
}

struct Reader<'a> {
    header: &'a Header<'a>,
    gear: &'a Gear,
    /// For each column that is a stat: its field, and its place among the inventory's stats.
    stats: Vec<Option<(&'a Field, usize)>>,
    inventory: Inventory,
    items: Vec<Item>,
    /// For each column: the cells with a comma or a point, with their rows, which wait for the rest of the column.
    undecided: Vec<Vec<(usize, String)>>,
    /// The spelling to use for each slot and set, by the ways it has been written.
    slots: HashMap<String, String>,
    sets: HashMap<String, String>,
}

impl<'a> Reader<'a> {
    fn new(header: &'a Header<'a>, gear: &'a Gear, fields: &'a [Field]) -> Self {
        let mut inventory = Inventory::default();
        let stat = |column: &Column| {
            let field = fields
                .iter()
                .find(|field| *column == Column::Stat(&field.id))?;
            if !inventory.stats.contains(&field.id) {
                inventory.stats.push(field.id.clone());
            }
            Some((
                field,
                inventory.stats.iter().position(|id| *id == field.id)?,
            ))
        };
        let stats = header.columns.iter().map(stat).collect();
        let sets = gear
            .sets
            .iter()
            .map(|set| (slug(&set.name), set.name.clone()))
            .collect();
        let undecided = vec![Vec::new(); header.columns.len()];
        Self {
            header,
            gear,
            stats,
            inventory,
            items: Vec::new(),
            undecided,
            slots: HashMap::new(),
            sets,
        }
    }

    fn fault(&self, row: usize, column: usize, error: Error) -> Error {
        let name = self
            .header
            .names
            .get(column)
            .filter(|name| !name.is_empty());
        error.at(&format!(
            "Row {}, column {}",
            row + 1,
            name.map_or((column + 1).to_string(), |name| quoted(name))
        ))
    }

    fn row(&mut self, cells: &[&str], has_open_quote: bool) -> Result<()> {
        let (row, width) = (self.items.len(), self.header.columns.len());
        if row == Inventory::MOST_ITEMS || row * width > MOST_CELLS {
            bail!("The item table is over the limit of 50,000 items or 5,000,000 cells.");
        }
        if let Some(column) = cells
            .iter()
            .position(|cell| has_open_quote && cell.contains(['\n', '\r']))
        {
            return Err(self.fault(row, column, error!("A quote opens here and never closes.")));
        }
        if let Some(column) = (width..cells.len()).find(|&column| !cells[column].is_empty()) {
            return Err(self.fault(
                row,
                column,
                error!("The row has more cells than the header. Is a comma unquoted?"),
            ));
        }
        let mut item = Item {
            stats: vec![0.0; self.inventory.stats.len()],
            ..Item::default()
        };
        for column in 0..width {
            let cell = cells.get(column).copied().unwrap_or_default();
            self.cell(&mut item, column, cell)
                .map_err(|error| self.fault(row, column, error))?;
        }
        self.items.push(item);
        Ok(())
    }

    fn cell(&mut self, item: &mut Item, column: usize, cell: &str) -> Result<()> {
        let is_blank = matches!(cell, "" | "-" | "–" | "—");
        match (self.header.columns[column], self.stats[column]) {
            (Column::Slot, _) => item.slot = self.slot(cell)?,
            (Column::Name, _) if item.name.is_empty() => item.name = cell.into(),
            (Column::Name, _) => item.name = format!("{} {cell}", item.name).trim().into(),
            (Column::Other, _) => item.notes.push(cell.into()),
            _ if is_blank => {}
            (Column::Set, _) => {
                item.set = self
                    .sets
                    .entry(slug(cell))
                    .or_insert_with(|| cell.into())
                    .clone()
            }
            (Column::Mark(mark), _) => item.marks[mark as usize] = read_mark(cell)?,
            (_, Some(_)) if cell.contains([',', '.', '，', '．']) => {
                self.undecided[column].push((self.items.len(), cell.into()))
            }
            (_, Some((field, at))) => {
                let source = match cell.parse::<i32>() {
                    Ok(plain) => number::settle_source(&[plain.into()], field),
                    Err(_) => number::read_source(cell, field),
                };
                stack(&mut item.stats[at], source?, field)?;
            }
            (Column::Stat(_), None) => {}
        }
        Ok(())
    }

    fn slot(&mut self, cell: &str) -> Result<String> {
        if let Some(known) = self.slots.get(cell) {
            return Ok(known.clone());
        }
        let name = slot_name(
            cell,
            self.gear,
            &mut self.slots.values().map(String::as_str),
        )?;
        if self.slots.len() < 10 * Inventory::MOST_SLOTS
            || !self.slots.values().any(|known| *known == name)
        {
            self.slots.insert(cell.into(), name.clone());
        }
        Ok(name)
    }

    /// Reads a column's cells that hold a comma or a point, all under the same decimal mark.
    fn settle(&mut self, column: usize, field: &Field, at: usize) -> Result<()> {
        let cells = std::mem::take(&mut self.undecided[column]);
        let readings = Decimal::BOTH.map(|decimal| {
            cells
                .iter()
                .map(|(_, cell)| number::sources(cell, decimal))
                .collect::<Vec<_>>()
        });
        let score = |reading: &[Option<Vec<f64>>]| {
            let allowed = || {
                reading
                    .iter()
                    .flatten()
                    .filter_map(|sources| number::settle_source(sources, field).ok())
            };
            (
                reading.iter().flatten().count(),
                allowed().count(),
                field.is_whole && allowed().all(|value| value.fract() == 0.0),
            )
        };
        let chosen = usize::from(score(&readings[1]) > score(&readings[0]));
        for (index, (row, cell)) in cells.iter().enumerate() {
            let source = match (&readings[chosen][index], &readings[1 - chosen][index]) {
                (Some(sources), _) => number::settle_source(sources, field),
                (None, Some(_)) => Err(error!(
                    "{} uses commas and points differently from the rest of the column.",
                    quoted(cell)
                )),
                (None, None) => Err(number::not_a_number(cell)),
            };
            let stacked =
                source.and_then(|source| stack(&mut self.items[*row].stats[at], source, field));
            stacked.map_err(|error| self.fault(*row, column, error))?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Inventory> {
        for (column, stat) in self.stats.clone().into_iter().enumerate() {
            stat.map_or(Ok(()), |(field, at)| self.settle(column, field, at))?;
        }
        // Spreadsheets leave columns behind that have neither a header nor a cell.
        let others = self
            .header
            .names
            .iter()
            .zip(&self.header.columns)
            .filter(|(_, column)| **column == Column::Other);
        for (name, _) in others {
            let at = self.inventory.other_columns.len();
            if name.is_empty() && self.items.iter().all(|item| item.notes[at].is_empty()) {
                self.items
                    .iter_mut()
                    .for_each(|item| drop(item.notes.remove(at)));
            } else {
                self.inventory.other_columns.push(name.clone());
            }
        }
        Ok(Inventory {
            items: self.items.into_iter().map(Rc::new).collect(),
            ..self.inventory
        })
    }
}

fn stack(total: &mut f64, source: f64, field: &Field) -> Result<()> {
    *total = field.stacking.add(*total, source);
    field.check_source(*total)
}

fn read_mark(cell: &str) -> Result<bool> {
    match cell
        .chars()
        .map(narrow)
        .collect::<String>()
        .to_ascii_lowercase()
        .as_str()
    {
        "yes" | "y" | "x" | "1" | "1.0" | "true" | "✓" => Ok(true),
        "no" | "n" | "0" | "0.0" | "false" => Ok(false),
        _ => bail!(
            "{} is not yes or no. Use yes, x, 1 or true, or leave it empty.",
            quoted(cell)
        ),
    }
}

/// The slot that `typed` means: one of the game's, or where it has none, one `in_use` or a new one.
pub fn slot_name(
    typed: &str,
    gear: &Gear,
    in_use: &mut dyn Iterator<Item = &str>,
) -> Result<String> {
    let numbered = Decimal::BOTH
        .into_iter()
        .find_map(|decimal| number::sources(typed, decimal))
        .filter(|read| read.len() == 1);
    let name = numbered.map_or_else(|| typed.trim().to_owned(), |read| read[0].to_string());
    let mut known = gear.slots.to_vec();
    for used in in_use {
        if !known.contains(&used) {
            known.push(used);
        }
    }
    match known.iter().find(|slot| slug(slot) == slug(&name)) {
        _ if name.is_empty() => bail!("Every piece needs a slot."),
        Some(&slot) => Ok(slot.into()),
        None if !gear.slots.is_empty() => {
            let hint = suggestion(
                &name,
                &mut known.iter().copied().filter(|slot| slot.len() > 2),
            );
            bail!(
                "{} is not a slot.{hint} The slots are {}.",
                quoted(typed),
                gear.slots.join(", ")
            )
        }
        None if known.len() >= Inventory::MOST_SLOTS => {
            bail!("This is one more than the limit of 32 slots.")
        }
        None => Ok(name),
    }
}

/// The table as CSV, which [`read`] gives back whole. Stats are headed by their labels where those read back.
pub fn write(inventory: &Inventory, game: &dyn Game, use_labels: bool) -> String {
    let gear = game.gear().unwrap_or_default();
    let vocabulary = Vocabulary::new(&gear, game.fields());
    let stat_header = |id: &String| {
        let label = game
            .fields()
            .iter()
            .find(|field| use_labels && field.id == *id)
            .map(|field| field.label.clone());
        let mut headers = label
            .into_iter()
            .chain([id.clone(), format!("{STAT_PREFIX}{id}")]);
        headers
            .find(|header| vocabulary.column(header) == Column::Stat(id))
            .unwrap_or_else(|| id.clone())
    };
    let has_names = inventory.items.iter().any(|item| !item.name.is_empty());
    let mut header: Vec<String> = ["Name", "Set", "Slot"][usize::from(!has_names)..]
        .iter()
        .map(|&name| name.into())
        .collect();
    header.extend(inventory.stats.iter().map(stat_header));
    header.extend(Mark::ALL.map(|mark| mark.name().into()));
    header.extend(inventory.other_columns.iter().cloned());
    let mut text = header
        .iter()
        .map(|name| csv::text_cell(name))
        .collect::<Vec<_>>()
        .join(",");
    for item in &inventory.items {
        let words = [&item.name, &item.set, &item.slot];
        let mut cells: Vec<String> = words[usize::from(!has_names)..]
            .iter()
            .map(|word| csv::text_cell(word))
            .collect();
        cells.extend(item.stats.iter().map(|&source| {
            if source == 0.0 {
                String::new()
            } else {
                number::write(source)
            }
        }));
        cells.extend(
            item.marks
                .map(|is_on| if is_on { "yes".into() } else { String::new() }),
        );
        cells.extend(item.notes.iter().map(|note| csv::text_cell(note)));
        text.extend(["\n", &cells.join(",")]);
    }
    text + "\n"
}

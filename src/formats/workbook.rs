//! A spreadsheet's sheets, each as the text of a table.

use super::TEXT;
use super::csv::text_cell;
use super::number;
use crate::fault::{Counted, Fault, FileFault, Result, at_most};
use crate::model::{Inventory, Size};
use crate::text::round_to_digits;
use calamine::{Data, Reader, SheetType, SheetVisible, Sheets, Xlsx};
use std::io::{self, Cursor, Read};
use zip::ZipArchive;

/// A workbook spells out each cell in some fifty bytes of XML.
const UNPACKED: Size = Size { megabytes: 100 };
/// With room for titles and notes around a full inventory.
const MOST_COLUMNS: usize = 2 * Inventory::MOST_COLUMNS;
/// What a spreadsheet shows at most. Beyond them is the noise of its own sums.
const DIGITS: usize = 15;

const UNREADABLE: Fault = Fault::File(FileFault::Unreadable);

pub struct Sheet {
    /// Empty for a file that is only text.
    pub name: String,
    pub text: String,
}

/// By the first bytes of a zip archive, or of Excel's older format.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// Those that are not hidden or empty.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    check_unpacked_size(bytes)?;
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| UNREADABLE)?;
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let mut writer = Writer::default();
        if let Sheets::Xlsx(workbook) = &mut workbook {
            stream(workbook, &sheet.name, &mut writer)?;
        } else {
            let range = workbook
                .worksheet_range(&sheet.name)
                .map_err(|_| UNREADABLE)?;
            for (row, column, value) in range.used_cells() {
                writer.put([row, column], value, false)?;
            }
        }
        sheets.extend(writer.finish(sheet.name));
    }
    Ok(sheets)
}

/// An archive says how large its files are, but may lie. So they are also unpacked, to nowhere.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else {
        return Ok(());
    };
    let mut room = UNPACKED.bytes() as u64;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|_| UNREADABLE)?;
        if file.size() > room {
            return Err(UNPACKED.exceeded());
        }
        let size = io::copy(&mut file.take(room + 1), &mut io::sink()).map_err(|_| UNREADABLE)?;
        room = room.checked_sub(size).ok_or(UNPACKED.exceeded())?;
    }
    Ok(())
}

/// Cell by cell, since a sheet with one cell in its far corner is billions of cells as a grid.
fn stream(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str, writer: &mut Writer) -> Result<()> {
    let mut cells = workbook
        .worksheet_cells_reader(name)
        .map_err(|_| UNREADABLE)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(|_| UNREADABLE)? {
        let format = cells
            .styles()
            .get(style)
            .and_then(|style| style.number_format.as_ref());
        let is_percent = format.is_some_and(|format| scales_to_percent(&format.format_code));
        let (row, column) = cell.get_position();
        writer.put(
            [row as usize, column as usize],
            &cell.get_value().clone().into(),
            is_percent,
        )?;
    }
    Ok(())
}

/// `0.0%` shows 0.2 as 20.0%. A sign in quotes or after a backslash is only decoration.
fn scales_to_percent(format: &str) -> bool {
    let mut outside_quotes = format.split('"').step_by(2);
    outside_quotes.any(|part| part.replace("\\%", "").contains('%'))
}

/// Writes cells, which must come in order, as CSV.
#[derive(Default)]
struct Writer {
    text: String,
    row: usize,
    column: usize,
}

impl Writer {
    fn put(&mut self, [row, column]: [usize; 2], value: &Data, is_percent: bool) -> Result<()> {
        let exact = |value: f64| number::write(round_to_digits(value, DIGITS));
        let cell = match *value {
            Data::Empty => return Ok(()),
            Data::Float(value) if is_percent => exact(value * 100.0) + "%",
            Data::Float(value) => exact(value),
            _ => text_cell(&value.to_string()),
        };
        at_most(column + 1, MOST_COLUMNS, Counted::Columns)?;
        if row != self.row {
            self.text.push('\n');
            self.row = row;
            self.column = 0;
        }
        self.text += &",".repeat(column.saturating_sub(self.column));
        self.text += &cell;
        self.column = column;
        TEXT.check(&self.text)
    }

    fn finish(self, name: String) -> Option<Sheet> {
        let text = format!("sep=,\n{}", self.text);
        (!self.text.is_empty()).then_some(Sheet { name, text })
    }
}

//! Rows of cells, to and from delimited text.

use crate::fault::TableFault;
use csv_core::{ReadFieldResult, ReaderBuilder};

/// What a spreadsheet would take as the start of a formula. Cells are trimmed, so none starts with a tab.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pub struct Row<'a> {
    /// Trimmed.
    pub cells: &'a [&'a str],
    /// The first reason to doubt that they were cut as their author meant.
    pub flaw: Option<Flaw>,
}

pub struct Flaw {
    pub column: usize,
    pub fault: TableFault,
}

/// Calls `visit` with each row, until it returns false.
pub fn read(text: &str, delimiter: u8, visit: &mut dyn FnMut(Row) -> bool) {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut input = text.as_bytes();
    // The row's cells so far, end to end.
    let mut buffer = vec![0; text.len() + 1];
    let mut ends = vec![0];
    let mut filled = 0;
    let mut field_start = 0;
    let mut flaw = None;
    loop {
        let (result, taken, written) = reader.read_field(input, &mut buffer[filled..]);
        input = &input[taken..];
        filled += written;
        let record_end = match result {
            ReadFieldResult::InputEmpty => continue,
            ReadFieldResult::OutputFull | ReadFieldResult::End => return,
            ReadFieldResult::Field { record_end } => record_end,
        };
        let column = ends.len() - 1;
        let field_end = text.len() - input.len();
        if runs_on(
            &buffer[ends[column]..filled],
            &text.as_bytes()[field_start..field_end],
            delimiter,
        ) {
            let fault = TableFault::OpenQuote;
            flaw.get_or_insert(Flaw { column, fault });
        }
        field_start = field_end;
        ends.push(filled);
        if record_end {
            let line = String::from_utf8_lossy(&buffer[..filled]);
            let cell = |ends: &[usize]| unguarded(line.get(ends[0]..ends[1]).unwrap_or_default());
            let cells: Vec<&str> = ends.windows(2).map(cell).collect();
            if !visit(Row {
                cells: &cells,
                flaw: flaw.take(),
            }) {
                return;
            }
            ends.truncate(1);
            filled = 0;
        }
    }
}

/// Whether a stray quote has taken later lines into a cell. One that is meant to have several ends with its quote.
fn runs_on(cell: &[u8], written: &[u8], delimiter: u8) -> bool {
    let is_closed = || {
        let field = written.strip_suffix(&[delimiter]).unwrap_or(written);
        field.trim_ascii_end().ends_with(b"\"")
    };
    cell.iter().any(|byte| matches!(byte, b'\n' | b'\r')) && !is_closed()
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

fn unguarded(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('\'')
        .filter(|rest| needs_guard(rest))
        .unwrap_or(cell)
}

/// A cell for a player's text. An apostrophe keeps a spreadsheet from running it, and [`read`] takes that off again.
pub fn text_cell(text: &str) -> String {
    let text = text.trim();
    let guarded = if needs_guard(text) {
        format!("'{text}")
    } else {
        text.into()
    };
    if guarded.contains([',', ';', '\t', '"', '\n', '\r']) {
        format!("\"{}\"", guarded.replace('"', "\"\""))
    } else {
        guarded
    }
}

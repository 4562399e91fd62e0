//! Rows of cells, to and from delimited text.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// What a spreadsheet would take as the start of a formula. Cells are trimmed, so none starts with a tab.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// Calls `row` with each row's trimmed cells, until it returns false.
pub fn read(text: &str, delimiter: u8, row: &mut dyn FnMut(&[&str]) -> bool) {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut input, mut buffer) = (text.as_bytes(), vec![0; text.len() + 1]);
    let (mut filled, mut ends) = (0, Vec::new());
    loop {
        let (result, taken, written) = reader.read_field(input, &mut buffer[filled..]);
        (input, filled) = (&input[taken..], filled + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::OutputFull | ReadFieldResult::End => return,
            ReadFieldResult::Field { record_end } => {
                ends.push(filled);
                if record_end {
                    let (line, mut start) = (String::from_utf8_lossy(&buffer[..filled]), 0);
                    let cell = |end: usize| {
                        unguarded(
                            line.get(std::mem::replace(&mut start, end)..end)
                                .unwrap_or_default(),
                        )
                    };
                    if !row(&ends.drain(..).map(cell).collect::<Vec<_>>()) {
                        return;
                    }
                    filled = 0;
                }
            }
        }
    }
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

//! A file's bytes as text. Its libraries are large, so the page fetches it as a module of its own when it is needed.

use super::workbook::{self, Sheet};
use crate::fault::{Result, TableFault};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// At least one.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    if !workbook::is_workbook(bytes) {
        let name = String::new();
        return Ok(vec![Sheet {
            name,
            text: text(bytes),
        }]);
    }
    let sheets = workbook::sheets(bytes)?;
    if sheets.is_empty() {
        return Err(TableFault::NoRows.into());
    }
    Ok(sheets)
}

/// A byte order mark overrules the guess.
fn text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    text.into()
}

//! JSON to and from typed values, with faults that say where they are.

use crate::fault::{Fault, FileFault, Result};
use crate::model::tidy_number;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::error::Category;

const WRAPPERS: [char; 2] = ['`', '\''];

/// A number that is written without a needless `.0`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Number(#[serde(serialize_with = "tidy_number")] pub f64);

/// Reads what a person or their program wrote. A value of the wrong shape is named by its path.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    let mut reader = serde_json::Deserializer::from_str(unwrapped(text));
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| fault(error.inner(), Some(error.path())))?;
    reader.end().map_err(|error| fault(&error, None))?;
    Ok(value)
}

/// Reads JSON that this crate wrote, or that may have any shape. Its faults give a line and not a path, which is
/// faster.
pub fn read_own<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(unwrapped(text)).map_err(|error| fault(&error, None))
}

/// Reads values of any shape that stand one after another, as they do when several files are pasted together.
pub fn read_several(text: &str) -> Result<Vec<Value>> {
    let values = serde_json::Deserializer::from_str(unwrapped(text)).into_iter();
    values
        .map(|value| value.map_err(|error| fault(&error, None)))
        .collect()
}

/// Converts an untyped value to `T`.
pub fn shaped<T: DeserializeOwned>(value: Value) -> Result<T> {
    serde_path_to_error::deserialize(value)
        .map_err(|error| fault(error.inner(), Some(error.path())))
}

/// Some editors start a file with a byte order mark, a console prints text in quotes, and chat puts a fence around code.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_start_matches('\u{FEFF}');
    let Some(fenced) = text.trim().strip_prefix(WRAPPERS) else {
        return text;
    };
    fenced.trim_matches(WRAPPERS).trim_start_matches("json")
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key that this crate writes is text")
}

fn fault(error: &serde_json::Error, path: Option<&serde_path_to_error::Path>) -> Fault {
    let message = error.to_string();
    let problem = message
        .rsplit_once(" at line ")
        .map_or(&*message, |(problem, _)| problem);
    if error.classify() != Category::Data {
        return Fault::File(FileFault::BrokenJson {
            line: error.line(),
            column: error.column().max(1),
            problem: (!error.is_eof()).then(|| problem.into()),
        });
    }
    // Without a path, the line and column at the end of the message say where the value is.
    let problem = if path.is_some() { problem } else { &message };
    // The message repeats the text that it did not expect, however long that is.
    const LONGEST_PROBLEM: usize = 400;
    let problem = crate::text::start(problem.trim_end_matches('.'), LONGEST_PROBLEM).into();
    let fault = Fault::File(FileFault::WrongShape { problem });
    match path.filter(|path| path.iter().next().is_some()) {
        Some(path) => fault.at_path(path.to_string()),
        None => fault,
    }
}

//! Tells what each of a player's files is, by its keys.

use super::nexon;
use super::notes::{Note, Refusal};
use super::reading::{Answers, Reading};
use super::responses::{KEYS, Responses, UNNEEDED_KEYS};
use super::sheets::{self, Sheet};
use crate::fault::{Counted, Fault, Result, at_most};
use crate::formats::{TEXT, json};
use crate::model::Resolved;
use serde_json::{Map, Value};

const MOST_FILES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Scouter,
    Doro,
    Nexon,
}

pub struct Upload {
    pub source: Source,
    /// The characters in other tools' files.
    sheets: Vec<Sheet>,
    responses: Responses,
    notes: Vec<Note>,
}

/// The files so far.
#[derive(Default)]
struct Pile {
    source: Option<Source>,
    sheets: Vec<Sheet>,
    /// The keys that are read, from all responses.
    merged: Map<String, Value>,
    given: Vec<&'static str>,
}

/// One upload is never another, whatever they hold.
impl PartialEq for Upload {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Upload {
    /// A text may hold several files, in a list or one after another.
    pub fn read(texts: &[impl AsRef<str>]) -> Result<Self> {
        at_most(texts.len(), MOST_FILES, Counted::Files)?;
        if texts.iter().map(|text| text.as_ref().len()).sum::<usize>() > TEXT.bytes() {
            return Err(TEXT.exceeded());
        }
        let mut pile = Pile::default();
        let mut notes = Vec::new();
        for (text, file) in texts.iter().zip(1..) {
            let in_file = |fault: Fault| match texts.len() {
                1 => fault,
                _ => fault.at_label(format!("File {file}")),
            };
            if !pile.add_text(text.as_ref()).map_err(in_file)? {
                notes.push(Note::NotRead { file });
            }
        }
        let source = pile
            .source
            .ok_or_else(|| Fault::game(Refusal::Unrecognised))?;
        let responses = Responses {
            given: pile.given,
            ..json::shaped(pile.merged.into())?
        };
        Ok(Self {
            source,
            sheets: pile.sheets,
            responses,
            notes,
        })
    }

    /// Whether more files could add to it.
    pub fn is_in_parts(&self) -> bool {
        self.source == Source::Nexon
    }

    /// The characters to choose from, if there are several.
    pub fn characters(&self) -> Vec<String> {
        let several = if self.sheets.len() > 1 {
            &self.sheets[..]
        } else {
            &[]
        };
        several.iter().map(Sheet::title).collect()
    }

    /// `present` is the player's character now, whose class counts where the files name none.
    pub fn reading(&self, answers: &Answers, present: &Resolved) -> Result<Reading> {
        let only = (self.sheets.len() == 1).then_some(0);
        let mut reading = match only
            .or(answers.character)
            .and_then(|at| self.sheets.get(at))
        {
            Some(sheet) => sheet.reading(answers, &present.model.rules)?,
            None if self.source == Source::Nexon => {
                nexon::reading(&self.responses, answers, &present.model)?
            }
            None => {
                return Err(Fault::game(Refusal::WhichCharacter {
                    names: self.characters(),
                }));
            }
        };
        reading.notes.extend(self.notes.iter().cloned());
        reading.defer_to(&present.document);
        reading.check(present)?;
        Ok(reading)
    }
}

impl Pile {
    /// Says whether all of it was recognised.
    fn add_text(&mut self, text: &str) -> Result<bool> {
        let values = json::read_several(text)?;
        let mut is_known = !values.is_empty();
        for value in values {
            let files = match value {
                Value::Array(files) => files,
                file => vec![file],
            };
            for file in files {
                is_known &= match file {
                    Value::Object(members) => self.add(members)?,
                    _ => false,
                };
            }
        }
        Ok(is_known)
    }

    fn add(&mut self, file: Map<String, Value>) -> Result<bool> {
        if let Some(error) = file.get("error") {
            let text = |key| error[key].as_str().unwrap_or_default().into();
            return Err(Fault::game(Refusal::ErrorReply {
                name: text("name"),
                message: text("message"),
            }));
        }
        let endpoints: Vec<&[&str]> = KEYS
            .iter()
            .copied()
            .filter(|keys| file.contains_key(keys[0]))
            .collect();
        let is_unneeded = file
            .keys()
            .any(|key| UNNEEDED_KEYS.iter().any(|start| key.starts_with(start)));
        let source = if sheets::is_scouter(&file) {
            Source::Scouter
        } else if sheets::is_doro(&file) {
            Source::Doro
        } else if !endpoints.is_empty() || is_unneeded {
            Source::Nexon
        } else {
            return Ok(false);
        };
        if *self.source.get_or_insert(source) != source {
            return Err(Fault::game(Refusal::SeveralSources));
        }
        let mut file = Value::Object(file);
        drop_blanks(&mut file);
        match source {
            Source::Scouter => self.sheets.push(sheets::scouter(file)?),
            Source::Doro => self.sheets.extend(sheets::doro(file)?),
            Source::Nexon => self.add_response(&file, &endpoints)?,
        }
        Ok(true)
    }

    fn add_response(&mut self, file: &Value, endpoints: &[&'static [&'static str]]) -> Result<()> {
        const CLASS: &str = "character_class";
        if let Some(class) = file.get(CLASS)
            && let Some(other) = self.merged.insert(CLASS.into(), class.clone())
            && other != *class
        {
            let name = |class: &Value| class.as_str().unwrap_or_default().into();
            return Err(Fault::game(Refusal::SeveralClasses {
                first: name(&other),
                second: name(class),
            }));
        }
        for keys in endpoints {
            self.given.push(keys[0]);
            for &key in *keys {
                if let Some(value) = file.get(key)
                    && let Some(other) = self.merged.insert(key.into(), value.clone())
                    && other != *value
                {
                    return Err(Fault::game(Refusal::Repeated { key }));
                }
            }
        }
        Ok(())
    }
}

/// Null, empty text and an empty list are all as good as no key.
fn drop_blanks(value: &mut Value) {
    let is_blank = |value: &Value| match value {
        Value::String(text) => text.trim().is_empty(),
        Value::Array(values) => values.is_empty(),
        other => other.is_null(),
    };
    match value {
        Value::Array(values) => {
            values.retain(|value| !is_blank(value));
            values.iter_mut().for_each(drop_blanks);
        }
        Value::Object(members) => {
            members.retain(|_, value| !is_blank(value));
            members.values_mut().for_each(drop_blanks);
        }
        _ => {}
    }
}

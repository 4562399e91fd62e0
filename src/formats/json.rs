//! Reading and writing JSON values, with errors that say where the fault is.

use crate::error::{Error, Result};
use crate::text::{quoted, suggestion};
pub use serde_json::Value as Json;

pub fn parse(text: &str) -> Result<Json> {
    super::check_size(text.len())?;
    parse_request(text)
}

/// Without the limit on size, for JSON that holds a table which has a limit of its own.
pub fn parse_request(text: &str) -> Result<Json> {
    serde_json::from_str(text.trim_start_matches('\u{FEFF}')).map_err(|error| {
        let message = error.to_string();
        let problem = if error.is_eof() {
            "it ends too soon"
        } else {
            message.split(" at line").next().unwrap_or_default()
        };
        error!(
            "The JSON is broken at line {}, column {}: {problem}.",
            error.line(),
            error.column().max(1)
        )
    })
}

/// An object of the entries that are not null.
pub fn object(entries: Vec<(&str, Json)>) -> Json {
    let mut object = serde_json::Map::new();
    for (key, value) in entries.into_iter().filter(|(_, value)| !value.is_null()) {
        object.insert(key.into(), value);
    }
    Json::Object(object)
}

/// A number without a needless `.0`, or null for one that is not finite.
pub fn number(value: f64) -> Json {
    if value.fract() == 0.0 && value.abs() < 1e15 {
        Json::from(value as i64)
    } else {
        Json::from(value)
    }
}

pub fn numbers(values: &[f64]) -> Json {
    Json::Array(values.iter().map(|&value| number(value)).collect())
}

/// A value, and the path that led to it.
#[derive(Clone)]
pub struct At<'a> {
    pub json: &'a Json,
    path: String,
}

impl<'a> At<'a> {
    pub fn root(json: &'a Json) -> Self {
        Self {
            json,
            path: String::new(),
        }
    }

    fn child(&self, key: &str, json: &'a Json) -> Self {
        Self {
            json,
            path: if self.path.is_empty() {
                key.into()
            } else {
                format!("{}.{key}", self.path)
            },
        }
    }

    /// The member of that key. Null if there is none.
    pub fn get(&self, key: &str) -> Self {
        self.child(key, &self.json[key])
    }

    /// `None` for null.
    pub fn given(self) -> Option<Self> {
        Some(self).filter(|at| !at.json.is_null())
    }

    pub fn fault(&self, error: Error) -> Error {
        if self.path.is_empty() {
            error
        } else {
            error.at(&self.path)
        }
    }

    fn must_be(&self, what: &str) -> Error {
        self.fault(error!("Must be {what}."))
    }

    pub fn number(&self) -> Result<f64> {
        self.json.as_f64().ok_or_else(|| self.must_be("a number"))
    }

    pub fn count(&self, most: usize) -> Result<usize> {
        let count = self
            .json
            .as_f64()
            .filter(|count| count.fract() == 0.0 && (1.0..=most as f64).contains(count));
        count
            .map(|count| count as usize)
            .ok_or_else(|| self.must_be(&format!("a whole number from 1 to {most}")))
    }

    pub fn text(&self) -> Result<&'a str> {
        self.json.as_str().ok_or_else(|| self.must_be("text"))
    }

    pub fn list(&self, most: usize) -> Result<Vec<Self>> {
        let list = self.json.as_array().filter(|list| list.len() <= most);
        let list =
            list.ok_or_else(|| self.must_be(&format!("a list of at most {most} entries")))?;
        Ok(list
            .iter()
            .enumerate()
            .map(|(index, json)| Self {
                json,
                path: format!("{}[{index}]", self.path),
            })
            .collect())
    }

    /// An object's members. Null has none.
    pub fn entries(&self) -> Result<Vec<(&'a str, Self)>> {
        match self.json {
            Json::Null => Ok(Vec::new()),
            Json::Object(object) => Ok(object
                .iter()
                .map(|(key, json)| (key.as_str(), self.child(key, json)))
                .collect()),
            _ => Err(self.must_be("an object")),
        }
    }

    /// Refuses other keys, which are likelier to be a slip than to be meant to do nothing.
    pub fn allow_only(&self, keys: &[&str]) -> Result<()> {
        match self.entries()?.iter().find(|(key, _)| !keys.contains(key)) {
            Some((key, _)) => Err(self.fault(error!(
                "There is no key {}.{}",
                quoted(key),
                suggestion(key, &mut keys.iter().copied())
            ))),
            None => Ok(()),
        }
    }
}

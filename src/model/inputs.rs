//! The values that a player has entered.

use super::ids::{ChoiceId, FieldId};
use super::rows::Rows;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    #[serde(serialize_with = "tidy_number")]
    Number(f64),
    /// Free text, or the id of a choice.
    Text(String),
    Switch(bool),
    List(Rows<Inputs>),
}

/// A derived implementation would try each variant in turn. In the browser every failed try makes a JavaScript `Error`
/// with a stack trace, which costs more than the rest of reading a worker's message.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a number, text, true, false or a list of rows")
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_bool<E: Error>(self, is_on: bool) -> Result<Value, E> {
        Ok(is_on.into())
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Err(E::custom(
            "must be a number, text, true, false or a list of rows, and not null",
        ))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, rows: A) -> Result<Value, A::Error> {
        Rows::deserialize(SeqAccessDeserializer::new(rows)).map(Value::List)
    }
}

/// Reads a count, also where a program has written it as `5.0`.
pub fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    let number = f64::deserialize(deserializer)?;
    if number < 0.0 || number.fract() != 0.0 {
        return Err(D::Error::invalid_value(
            Unexpected::Float(number),
            &"a whole number",
        ));
    }
    Ok(number as usize)
}

impl Value {
    /// The value of a record with these cells.
    pub fn record(cells: Inputs) -> Self {
        Vec::from_iter((!cells.is_empty()).then_some(cells)).into()
    }
}

/// Writes a whole number without its `.0`.
pub fn tidy_number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    const LARGEST_WHOLE: f64 = 1e15;
    if number.fract() == 0.0 && number.abs() < LARGEST_WHOLE {
        serializer.serialize_i64(*number as i64)
    } else {
        serializer.serialize_f64(*number)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<ChoiceId> for Value {
    fn from(choice: ChoiceId) -> Self {
        choice.as_str().into()
    }
}

impl From<bool> for Value {
    fn from(is_on: bool) -> Self {
        Self::Switch(is_on)
    }
}

impl From<Vec<Inputs>> for Value {
    fn from(rows: Vec<Inputs>) -> Self {
        Self::List(rows.into())
    }
}

/// Values by field. A field that is left out is neutral, or unset.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Option<BTreeMap<FieldId, Value>>")]
pub struct Inputs(BTreeMap<FieldId, Value>);

/// In JSON, null is read as an empty object.
impl From<Option<BTreeMap<FieldId, Value>>> for Inputs {
    fn from(values: Option<BTreeMap<FieldId, Value>>) -> Self {
        Self(values.unwrap_or_default())
    }
}

impl Inputs {
    /// The column in which a row can keep a record of its guessed cells, with the values that they were given.
    pub const SAMPLES: FieldId = FieldId::fixed("samples");

    pub fn of(numbers: &[(FieldId, f64)]) -> Self {
        let mut inputs = Self::default();
        for (id, number) in numbers {
            inputs.set(id, *number);
        }
        inputs
    }

    pub fn with(mut self, id: &FieldId, value: impl Into<Value>) -> Self {
        self.set(id, value);
        self
    }

    pub fn set(&mut self, id: &FieldId, value: impl Into<Value>) {
        self.put(id, Some(value.into()));
    }

    /// Sets the value, or removes it for `None`.
    pub fn put(&mut self, id: &FieldId, value: Option<Value>) {
        match value {
            Some(value) => self.0.insert(id.clone(), value),
            None => self.0.remove(id),
        };
    }

    pub fn get(&self, id: &FieldId) -> Option<&Value> {
        self.0.get(id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&FieldId, &Value)> {
        self.0.iter()
    }

    pub fn number(&self, id: &FieldId) -> Option<f64> {
        match self.get(id) {
            Some(Value::Number(number)) => Some(*number),
            _ => None,
        }
    }

    pub fn numbers(&self) -> impl Iterator<Item = (&FieldId, f64)> {
        self.0.keys().filter_map(|id| Some((id, self.number(id)?)))
    }

    /// Empty for a text or choice that is left out.
    pub fn text(&self, id: &FieldId) -> &str {
        match self.get(id) {
            Some(Value::Text(text)) => text,
            _ => "",
        }
    }

    /// Whether a field holds this choice. A field's neutral choice is never held.
    pub fn holds(&self, id: &FieldId, choice: &ChoiceId) -> bool {
        self.text(id) == choice.as_str()
    }

    pub fn is_on(&self, id: &FieldId) -> bool {
        self.get(id) == Some(&Value::Switch(true))
    }

    pub fn rows(&self, id: &FieldId) -> Option<&Rows<Inputs>> {
        match self.get(id) {
            Some(Value::List(rows)) => Some(rows),
            _ => None,
        }
    }

    pub fn list(&self, id: &FieldId) -> &[Inputs] {
        self.rows(id).map_or(&[], |rows| rows)
    }

    /// The cells of a record, of which there may be none.
    pub fn record(&self, id: &FieldId) -> &Inputs {
        static EMPTY: Inputs = Inputs(BTreeMap::new());
        self.list(id).first().unwrap_or(&EMPTY)
    }

    /// Whether this cell of a row still holds the value that was guessed for it. See [`Self::SAMPLES`].
    pub fn is_sample(&self, column: &FieldId) -> bool {
        let guessed = self.record(&Self::SAMPLES).get(column);
        guessed.is_some() && guessed == self.get(column)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// New values for some fields. `None` empties one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Patch(Vec<(FieldId, Option<Value>)>);

impl FromIterator<(FieldId, Option<Value>)> for Patch {
    fn from_iter<T: IntoIterator<Item = (FieldId, Option<Value>)>>(entries: T) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl Patch {
    /// What turns `before` into `after`.
    pub fn between(before: &Inputs, after: &Inputs) -> Self {
        let emptied = before.0.keys().filter(|id| after.get(id).is_none());
        let ids = after.0.keys().chain(emptied);
        let changed = ids.filter(|id| before.get(id) != after.get(id));
        Self(
            changed
                .map(|id| (id.clone(), after.get(id).cloned()))
                .collect(),
        )
    }

    /// Like [`Self::between`], but also sets the unchanged values, so that they count as entered by the player.
    pub fn over(before: &Inputs, after: &Inputs) -> Self {
        let mut patch = Self::between(before, after);
        let kept = after
            .iter()
            .filter(|(id, value)| before.get(id) == Some(value));
        patch
            .0
            .extend(kept.map(|(id, value)| (id.clone(), Some(value.clone()))));
        patch
    }

    pub fn applied_to(&self, inputs: &Inputs) -> Inputs {
        let mut patched = inputs.clone();
        for (id, value) in self.iter() {
            patched.put(id, value.cloned());
        }
        patched
    }

    pub fn iter(&self) -> impl Iterator<Item = (&FieldId, Option<&Value>)> {
        self.0.iter().map(|(id, value)| (id, value.as_ref()))
    }
}

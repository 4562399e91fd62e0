//! The values that a player has entered.

/// A small map from ids to values, kept in order of id so that equal maps compare equal.
#[derive(Clone, Debug, PartialEq)]
pub struct Map<V>(Vec<(String, V)>);

impl<V> Default for Map<V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<V> Map<V> {
    fn position(&self, id: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(id))
    }

    pub fn get(&self, id: &str) -> Option<&V> {
        self.position(id).ok().map(|at| &self.0[at].1)
    }

    /// Sets the value, or removes it for `None`.
    pub fn put(&mut self, id: &str, value: Option<V>) {
        match (self.position(id), value) {
            (Ok(at), Some(value)) => self.0[at].1 = value,
            (Err(at), Some(value)) => self.0.insert(at, (id.into(), value)),
            (Ok(at), None) => drop(self.0.remove(at)),
            (Err(_), None) => {}
        }
    }

    pub fn retain(&mut self, keep: impl Fn(&str, &V) -> bool) {
        self.0.retain(|(id, value)| keep(id, value));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &V)> {
        self.0.iter().map(|(id, value)| (id.as_str(), value))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    /// Free text, or the id of a choice.
    Text(String),
    Switch(bool),
    List(Vec<Inputs>),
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

impl From<bool> for Value {
    fn from(is_on: bool) -> Self {
        Self::Switch(is_on)
    }
}

/// Values by field id. A field that is left out is neutral, or unset.
pub type Inputs = Map<Value>;

impl Inputs {
    pub fn of(numbers: &[(&str, f64)]) -> Self {
        numbers
            .iter()
            .fold(Self::default(), |inputs, &(id, number)| {
                inputs.with(id, number)
            })
    }

    pub fn with(mut self, id: &str, value: impl Into<Value>) -> Self {
        self.set(id, value);
        self
    }

    pub fn set(&mut self, id: &str, value: impl Into<Value>) {
        self.put(id, Some(value.into()));
    }

    pub fn number(&self, id: &str) -> Option<f64> {
        if let Some(Value::Number(number)) = self.get(id) {
            Some(*number)
        } else {
            None
        }
    }

    /// Empty for a text or choice that is left out.
    pub fn text(&self, id: &str) -> &str {
        if let Some(Value::Text(text)) = self.get(id) {
            text
        } else {
            ""
        }
    }

    pub fn is_on(&self, id: &str) -> bool {
        self.get(id) == Some(&Value::Switch(true))
    }

    pub fn list(&self, id: &str) -> &[Inputs] {
        if let Some(Value::List(rows)) = self.get(id) {
            rows
        } else {
            &[]
        }
    }
}

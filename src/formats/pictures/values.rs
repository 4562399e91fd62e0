//! The values of one panel, and how sure each is.

use crate::message::{Message, message};
use crate::model::{Field, FieldId, Inputs, Value};
use pictures::reading::Value as Read;
use std::collections::{BTreeMap, BTreeSet};

/// Why the player is asked about a value.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub reason: Message,
    /// What the value may well be, for the player to confirm.
    pub suggestion: Option<Value>,
}

/// `None` in any of these is a value that the panel clearly lacks.
#[derive(Clone, Debug, PartialEq)]
enum State {
    Read(Option<Value>),
    Unread,
    /// It was read, but breaks a rule of the game.
    Implausible(Option<Value>, Message),
    /// Two readings disagree. This is the later one.
    Conflicting(Option<Value>),
    Typed(Option<Value>),
}

/// The state of every id that a panel does not list.
static ABSENT: State = State::Read(None);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PanelValues(BTreeMap<FieldId, State>);

impl PanelValues {
    pub fn put<T: Into<Value>>(&mut self, id: &FieldId, read: Read<T>) {
        let state = match read {
            Read::Sure(value) => State::Read(Some(value.into())),
            Read::Doubtful => State::Unread,
            Read::Absent => State::Read(None),
        };
        self.set(id, state);
    }

    pub fn put_text(&mut self, id: &FieldId, read: &Read<String>) {
        let read = match read {
            Read::Sure(text) => Read::Sure(text.as_str()),
            Read::Doubtful => Read::Doubtful,
            Read::Absent => Read::Absent,
        };
        self.put(id, read);
    }

    pub fn put_number<T: Into<f64>>(&mut self, id: &FieldId, read: Read<T>) {
        let read = match read {
            Read::Sure(number) => Read::Sure(number.into()),
            Read::Doubtful => Read::Doubtful,
            Read::Absent => Read::Absent,
        };
        self.put(id, read);
    }

    /// The player's own value, which no check or later reading changes.
    pub fn put_typed(&mut self, id: &FieldId, value: Option<Value>) {
        self.set(id, State::Typed(value));
    }

    fn set(&mut self, id: &FieldId, state: State) {
        match state {
            State::Read(None) => self.0.remove(id),
            state => self.0.insert(id.clone(), state),
        };
    }

    fn state(&self, id: &FieldId) -> &State {
        self.0.get(id).unwrap_or(&ABSENT)
    }

    /// `None` if the value is doubtful or absent.
    pub fn get(&self, id: &FieldId) -> Option<&Value> {
        match self.state(id) {
            State::Read(value) | State::Typed(value) => value.as_ref(),
            _ => None,
        }
    }

    pub fn number(&self, id: &FieldId) -> Option<f64> {
        match self.get(id)? {
            Value::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// 0 for an amount that is absent, and `None` for one that is doubtful.
    pub fn amount(&self, id: &FieldId) -> Option<f64> {
        (!self.is_doubtful(id)).then(|| self.number(id).unwrap_or(0.0))
    }

    pub fn text(&self, id: &FieldId) -> Option<&str> {
        match self.get(id)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_absent(&self, id: &FieldId) -> bool {
        *self.state(id) == ABSENT
    }

    pub fn is_unread(&self, id: &FieldId) -> bool {
        *self.state(id) == State::Unread
    }

    pub fn is_typed(&self, id: &FieldId) -> bool {
        matches!(self.state(id), State::Typed(_))
    }

    pub fn is_doubtful(&self, id: &FieldId) -> bool {
        !matches!(self.state(id), State::Read(_) | State::Typed(_))
    }

    pub fn doubt(&self, id: &FieldId) -> Option<Doubt> {
        let (reason, suggestion) = match self.state(id) {
            State::Read(_) | State::Typed(_) => return None,
            State::Unread => (message!("pictures-unread"), None),
            State::Implausible(value, reason) => (reason.clone(), value.clone()),
            State::Conflicting(later) => (message!("pictures-conflict"), later.clone()),
        };
        Some(Doubt { reason, suggestion })
    }

    /// The values of these ids that are sure.
    pub fn sure(&self, ids: impl IntoIterator<Item = FieldId>) -> Inputs {
        let mut inputs = Inputs::default();
        for id in ids {
            inputs.put(&id, self.get(&id).cloned());
        }
        inputs
    }

    /// Why values were rejected, with each reason once.
    pub fn broken_rules(&self) -> Vec<Message> {
        let mut reasons = Vec::new();
        for state in self.0.values() {
            if let State::Implausible(_, reason) = state
                && !reasons.contains(reason)
            {
                reasons.push(reason.clone());
            }
        }
        reasons
    }

    /// Makes a value doubtful because it breaks a rule, unless the player typed it.
    pub fn reject(&mut self, id: &FieldId, reason: &Message) {
        if let State::Read(value) = self.state(id) {
            self.set(id, State::Implausible(value.clone(), reason.clone()));
        }
    }

    /// Rejects each value that its field cannot hold. Such a value is no use as a suggestion either.
    pub fn reject_out_of_range(&mut self, fields: &[Field]) {
        for field in fields {
            let is_fraction = |number: f64| field.is_whole && number.fract() != 0.0;
            let is_refused = self
                .get(&field.id)
                .is_some_and(|value| field.check(value).is_err());
            if is_refused || self.number(&field.id).is_some_and(is_fraction) {
                self.set(&field.id, State::Unread);
            }
        }
    }

    /// Takes back every rejection, so that the checks can run again on what is now known.
    pub fn forget_rejections(&mut self) {
        for (id, state) in self.0.clone() {
            if let State::Implausible(value, _) = state {
                self.set(&id, State::Read(value));
            }
        }
    }

    fn ids_with(&self, other: &Self) -> BTreeSet<FieldId> {
        self.0.keys().chain(other.0.keys()).cloned().collect()
    }

    /// Whether both readings are sure of this value, and differ.
    pub fn disagrees_on(&self, other: &Self, id: &FieldId) -> bool {
        matches!((self.state(id), other.state(id)), (State::Read(own), State::Read(others)) if own != others)
    }

    pub fn disagreements(&self, other: &Self) -> usize {
        let ids = self.ids_with(other).into_iter();
        ids.filter(|id| self.disagrees_on(other, id)).count()
    }

    /// Whether `other` has no sure value that this lacks or contradicts.
    pub fn covers(&self, other: &Self) -> bool {
        let is_news =
            |id: &FieldId| self.is_unread(id) && matches!(other.state(id), State::Read(Some(_)));
        self.disagreements(other) == 0 && !other.0.keys().any(is_news)
    }

    /// Takes in a later reading of the same panel. It fills gaps, and a value on which the two disagree becomes doubtful.
    pub fn merge(&mut self, later: &Self) {
        for id in self.ids_with(later) {
            let merged = match (self.state(&id), later.state(&id)) {
                (State::Read(own), State::Read(new)) if own != new => {
                    State::Conflicting(new.clone())
                }
                (State::Unread, new) | (State::Implausible(..), new @ State::Read(_)) => {
                    new.clone()
                }
                _ => continue,
            };
            self.set(&id, merged);
        }
    }
}

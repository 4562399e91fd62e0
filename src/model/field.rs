//! One thing that a player can enter, and the values it allows.

use super::ids::{ChoiceId, FieldId, GameId, RowId};
use super::inputs::{Inputs, Value};
use super::when_empty::WhenEmpty;
use crate::fault::{Counted, Fault, NameKind, Result, ValueFault, at_most};
use crate::formula::Stacking;
use crate::message::{Message, ToMessage, message};
use crate::text::slug;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Links and API requests store this id, so it must never change, even if the label does.
    pub id: ChoiceId,
    pub label: Message,
}

impl Choice {
    /// Its label is the text `<game>-choice-<field>-<id>`.
    pub fn new(id: ChoiceId) -> Self {
        Self::labelled(id, Message::default())
    }

    pub fn labelled(id: ChoiceId, label: Message) -> Self {
        Self { id, label }
    }

    /// A choice that goes by a name from a game's data, or from a typed formula.
    pub fn named(id: ChoiceId, name: &str) -> Self {
        Self::labelled(id, Message::verbatim(name))
    }

    /// The choice with exactly that name, or else one whose name or id matches when case and punctuation are ignored.
    pub fn find<'a>(choices: &'a [Self], name: &str) -> Option<&'a Self> {
        let key = slug(name);
        let is_exact = |choice: &&Self| choice.label.as_verbatim() == Some(name);
        let is_alike = |choice: &&Self| {
            choice.id.as_str() == key
                || choice
                    .label
                    .as_verbatim()
                    .is_some_and(|own| slug(own) == key)
        };
        choices
            .iter()
            .find(is_exact)
            .or_else(|| choices.iter().find(is_alike))
    }
}

/// Text that a game reads: one of its names, or something typed in its own notation.
#[derive(Clone, Debug)]
pub struct Notation {
    /// For a field with a picker.
    pub names: Option<fn() -> &'static [Choice]>,
    pub check: fn(&str) -> Result<()>,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Number,
    Choice(Rc<[Choice]>),
    Switch {
        is_on_unless_set: bool,
    },
    Text(Notation),
    /// Rows of these columns.
    List(Rc<[Field]>),
}

#[derive(Clone, Debug)]
pub struct Field {
    pub id: FieldId,
    /// Without the unit. It is the text `<game>-field-<id>`, unless the field is [`Self::labelled`].
    pub label: Message,
    /// Where the game shows it. It is the text `<game>-where-<id>` for a field that can be unknown, and otherwise empty.
    pub where_shown: Message,
    pub kind: Kind,
    pub when_empty: WhenEmpty,
    /// A choice that must be made before a value that the player did not enter here counts.
    pub requires: Option<FieldId>,
    pub min: f64,
    pub max: f64,
    /// False where `min` and `max` only keep the number to a sane size, and say nothing about the stat.
    pub has_stated_range: bool,
    /// The number that has no effect, which links and API calls leave out, so it can never change.
    /// `None` for a field that can be unset.
    pub neutral: Option<f64>,
    /// The index of the default choice.
    pub neutral_choice: usize,
    pub stacking: Stacking,
    pub is_percent: bool,
    /// The game shows whole numbers here, so the form asks for one. Formulas take any number.
    pub is_whole: bool,
    /// Whether the number is a time in minutes, which can be typed and is shown as `12:30`.
    pub is_minutes: bool,
    /// The text for an amount of something that is counted, whose noun has a singular and a plural.
    pub count_text: Option<fn(Message) -> Message>,
    /// Whether this is a list of at most one row. The form always shows that row, and it is only stored while it has a
    /// value.
    pub is_record: bool,
}

impl Field {
    pub const MOST_ROWS: usize = 200;
    const LONGEST_TEXT: usize = 300;

    pub(super) fn new(id: FieldId, kind: Kind) -> Self {
        Self {
            id,
            label: Message::default(),
            where_shown: Message::default(),
            kind,
            when_empty: WhenEmpty::Default,
            requires: None,
            min: 0.0,
            max: 0.0,
            has_stated_range: true,
            neutral: None,
            neutral_choice: 0,
            stacking: Stacking::Adds,
            is_percent: false,
            is_whole: false,
            is_minutes: false,
            count_text: None,
            is_record: false,
        }
    }

    /// Its neutral choice is a real default, unless it is [`Self::unknown_until_chosen`].
    pub fn choice(id: FieldId, choices: Vec<Choice>) -> Self {
        Self::new(id, Kind::Choice(choices.into()))
    }

    pub fn switch(id: FieldId, is_on_unless_set: bool) -> Self {
        Self::new(id, Kind::Switch { is_on_unless_set })
    }

    pub fn text(id: FieldId) -> Self {
        let anything = Notation {
            names: None,
            check: |_| Ok(()),
        };
        Self::notation(id, anything)
    }

    /// A name from a long list, or any other.
    pub fn picked(id: FieldId, names: fn() -> &'static [Choice]) -> Self {
        let notation = Notation {
            names: Some(names),
            check: |_| Ok(()),
        };
        Self::notation(id, notation)
    }

    pub fn notation(id: FieldId, notation: Notation) -> Self {
        Self::new(id, Kind::Text(notation))
    }

    pub fn list(id: FieldId, columns: Vec<Field>) -> Self {
        Self::new(id, Kind::List(columns.into()))
    }

    pub fn record(id: FieldId, columns: impl Into<Rc<[Field]>>) -> Self {
        Self {
            is_record: true,
            ..Self::new(id, Kind::List(columns.into()))
        }
    }

    /// For a field whose label is not a text of its own, such as one that is made from a row of a table.
    pub fn labelled(self, label: Message) -> Self {
        Self { label, ..self }
    }

    /// Gives the field, its choices and its columns the labels that are keyed by their ids, where they have none.
    pub fn with_keyed_labels(mut self, game: &GameId) -> Self {
        if self.label.is_empty() {
            self.label = Message::keyed(&format!("{game}-field"), self.id.as_str());
            if self.when_empty != WhenEmpty::Default {
                self.where_shown = Message::keyed(&format!("{game}-where"), self.id.as_str());
            }
        }
        match &mut self.kind {
            Kind::Choice(choices) if choices.iter().any(|choice| choice.label.is_empty()) => {
                let family = format!("{game}-choice-{}", self.id);
                for choice in Rc::make_mut(choices)
                    .iter_mut()
                    .filter(|choice| choice.label.is_empty())
                {
                    choice.label = Message::keyed(&family, choice.id.as_str());
                }
            }
            Kind::List(columns) if columns.iter().any(Self::lacks_a_label) => {
                *columns = columns
                    .iter()
                    .map(|column| column.clone().with_keyed_labels(game))
                    .collect();
            }
            _ => {}
        }
        self
    }

    fn lacks_a_label(&self) -> bool {
        let has_bare_choice = matches!(&self.kind, Kind::Choice(choices) if choices.iter().any(|choice| choice.label.is_empty()));
        self.label.is_empty() || has_bare_choice
    }

    pub fn stacking(self, stacking: Stacking) -> Self {
        Self { stacking, ..self }
    }

    /// The field of that id, or a fault that suggests the nearest.
    pub fn find<'a>(fields: &'a [Field], id: &FieldId) -> Result<&'a Field> {
        fields.iter().find(|field| field.id == *id).ok_or_else(|| {
            let known = fields.iter().map(|field| field.id.as_str());
            Fault::unknown(NameKind::Field, id.as_str(), known)
        })
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number)
    }

    /// The label with its unit, as a form or an axis shows it.
    pub fn title(&self) -> Message {
        match self.is_percent {
            true => message!("field-title-percent", label = self.label),
            false => self.label.clone(),
        }
    }

    /// An amount with this field's label, such as `30% boss damage`.
    pub fn phrase(&self, amount: impl ToMessage) -> Message {
        match self.count_text {
            Some(count_text) => count_text(amount.to_message()),
            None if self.is_percent => message!("field-amount-percent", amount, label = self.label),
            None => message!("field-amount", amount, label = self.label),
        }
    }

    pub fn counted(self, count_text: fn(Message) -> Message) -> Self {
        Self {
            count_text: Some(count_text),
            ..self
        }
    }

    /// The choices, or the names for a text.
    pub fn choices(&self) -> &[Choice] {
        match &self.kind {
            Kind::Choice(choices) => choices,
            Kind::Text(notation) => notation.names.map_or(&[], |names| names()),
            _ => &[],
        }
    }

    /// The columns of a list.
    pub fn columns(&self) -> &[Field] {
        match &self.kind {
            Kind::List(columns) => columns,
            _ => &[],
        }
    }

    pub fn most_rows(&self) -> usize {
        if self.is_record { 1 } else { Self::MOST_ROWS }
    }

    /// The cells of one row of this list.
    pub fn row<'a>(&self, inputs: &'a Inputs, row: RowId) -> Option<&'a Inputs> {
        if self.is_record {
            return Some(inputs.record(&self.id));
        }
        inputs.rows(&self.id)?.row(row)
    }

    /// The choice or listed name that `inputs` holds.
    pub fn chosen(&self, inputs: &Inputs) -> Option<&Choice> {
        let id = inputs.text(&self.id);
        let held = self
            .choices()
            .iter()
            .find(|choice| choice.id.as_str() == id);
        match &self.kind {
            Kind::Choice(choices) => held.or(choices.get(self.neutral_choice)),
            _ => held,
        }
    }

    pub fn is_on(&self, inputs: &Inputs) -> bool {
        match (inputs.get(&self.id), &self.kind) {
            (Some(value), _) => *value == Value::Switch(true),
            (None, Kind::Switch { is_on_unless_set }) => *is_on_unless_set,
            (None, _) => false,
        }
    }

    /// The value that is used when a number, a choice or a switch is left out.
    pub fn default_value(&self) -> Option<Value> {
        match &self.kind {
            Kind::Number => self.neutral.map(Value::from),
            Kind::Choice(choices) => Some(choices.get(self.neutral_choice)?.id.clone().into()),
            Kind::Switch { is_on_unless_set } => Some((*is_on_unless_set).into()),
            Kind::Text(_) | Kind::List(_) => None,
        }
    }

    pub fn is_neutral(&self, value: &Value) -> bool {
        match (value, &self.kind) {
            (Value::Number(number), _) => self.neutral == Some(*number),
            (Value::Text(id), Kind::Choice(choices)) => {
                id == choices[self.neutral_choice].id.as_str()
            }
            (Value::Text(text), _) => text.is_empty(),
            (Value::Switch(is_on), _) => *is_on == self.is_on(&Inputs::default()),
            (Value::List(rows), _) => rows.is_empty(),
        }
    }

    /// Puts `value` into `inputs`. A neutral one is left out, unless it is a number: a typed 0 is not an empty box.
    pub fn store(&self, inputs: &mut Inputs, value: Option<Value>) {
        let is_kept = |value: &Value| self.is_number() || !self.is_neutral(value);
        inputs.put(&self.id, value.filter(is_kept));
    }

    /// `inputs` with every neutral value left out, as formulas and requests have them.
    pub fn without_neutrals(fields: &[Field], inputs: &Inputs) -> Inputs {
        let mut plain = Inputs::default();
        for field in fields {
            match inputs
                .get(&field.id)
                .filter(|value| !field.is_neutral(value))
            {
                Some(Value::List(rows)) => {
                    let rows = rows
                        .iter()
                        .map(|row| Self::without_neutrals(field.columns(), row));
                    plain.set(&field.id, Value::List(rows.collect()));
                }
                other => plain.put(&field.id, other.cloned()),
            }
        }
        plain
    }

    /// Refuses a value of the wrong kind or outside the range. A list's rows are checked by their columns.
    pub fn check(&self, value: &Value) -> Result<()> {
        let Self { min, max, .. } = *self;
        match (&self.kind, value) {
            (Kind::Number, Value::Number(number)) if (min..=max).contains(number) => Ok(()),
            (Kind::Number, _) => Err(ValueFault::OutOfRange { min, max }.into()),
            (Kind::Choice(choices), Value::Text(id)) => {
                let ids = || choices.iter().map(|choice| choice.id.as_str());
                if ids().any(|known| known == id) {
                    return Ok(());
                }
                Err(Fault::unknown(NameKind::Choice, id, ids()))
            }
            (Kind::Choice(choices), _) => {
                let example = choices[0].id.to_string();
                Err(ValueFault::NotAChoice { example }.into())
            }
            (Kind::Switch { .. }, Value::Switch(_)) => Ok(()),
            (Kind::Switch { .. }, _) => Err(ValueFault::NotASwitch.into()),
            (Kind::Text(notation), Value::Text(text)) => {
                at_most(
                    text.chars().count(),
                    Self::LONGEST_TEXT,
                    Counted::Characters,
                )?;
                (notation.check)(text)
            }
            (Kind::Text(_), _) => Err(ValueFault::NotText.into()),
            (Kind::List(_), Value::List(rows)) => {
                at_most(rows.len(), self.most_rows(), Counted::Rows)
            }
            (Kind::List(_), _) => Err(ValueFault::NotAList.into()),
        }
    }

    /// Refuses a source that is larger than the field could ever hold, or that its stacking rule has no meaning for.
    pub fn check_source(&self, source: f64) -> Result<()> {
        let largest = (self.max - self.min)
            .max(self.max.abs())
            .max(self.min.abs());
        if source.abs() > largest || !self.stacking.allows(source) {
            return Err(ValueFault::SourceTooLarge { source }.into());
        }
        Ok(())
    }

    /// Refuses an amount that a change cannot hold.
    pub fn check_amount(&self, amount: f64) -> Result<()> {
        self.check_source(amount.abs())?;
        if !self.stacking.source_of(amount).is_finite() {
            return Err(ValueFault::SourceNotRemovable.into());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_that_differ_only_in_punctuation_are_told_apart() {
        let choices =
            [("a", "A"), ("a_2", "A+")].map(|(id, label)| Choice::named(ChoiceId::new(id), label));
        assert_eq!(Choice::find(&choices, "A+"), Some(&choices[1]));
        assert_eq!(Choice::find(&choices, "a"), Some(&choices[0]));
    }
}

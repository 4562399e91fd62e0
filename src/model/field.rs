//! One thing that a player can enter, and the values it allows.

use super::{Inputs, Value};
use crate::error::Result;
use crate::formula::Stacking;
use crate::text::{self, mid_sentence, quoted, slug, suggestion};

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub id: String,
    pub label: String,
}

impl Choice {
    pub fn new(id: &str, label: &str) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
        }
    }

    /// A choice whose id follows from its name.
    pub fn named(name: &str) -> Self {
        Self {
            id: slug(name),
            label: name.into(),
        }
    }
}

/// Text that a game reads: one of its suggestions, or something typed in its own notation.
#[derive(Clone, Debug)]
pub struct Notation {
    pub suggestions: Vec<Choice>,
    pub check: fn(&str) -> Result<()>,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Number,
    /// The first choice is the neutral one.
    Choice(Vec<Choice>),
    Switch,
    Text(Notation),
    /// Rows of these columns.
    List(Vec<Field>),
}

#[derive(Clone, Debug)]
pub struct Field {
    pub id: String,
    /// In the game's own words, without the unit.
    pub label: String,
    pub kind: Kind,
    pub min: f64,
    pub max: f64,
    /// The number that has no effect, which links and API calls leave out, so it can never change.
    /// `None` for a field that can be unset.
    pub neutral: Option<f64>,
    pub stacking: Stacking,
    pub is_percent: bool,
    /// The game shows whole numbers here, so the form asks for one. Formulas take any number.
    pub is_whole: bool,
}

impl Field {
    pub const MOST_ROWS: usize = 200;
    const LONGEST_TEXT: usize = 300;

    fn new(id: &str, label: &str, kind: Kind) -> Self {
        let (id, label, stacking) = (id.into(), label.into(), Stacking::Adds);
        Self {
            id,
            label,
            kind,
            min: 0.0,
            max: 0.0,
            neutral: None,
            stacking,
            is_percent: false,
            is_whole: false,
        }
    }

    /// A number that is neutral at 0, or as near to 0 as it goes.
    pub fn number(id: &str, label: &str, min: f64, max: f64) -> Self {
        Self {
            min,
            max,
            neutral: Some(0.0_f64.clamp(min, max)),
            ..Self::new(id, label, Kind::Number)
        }
    }

    pub fn whole(id: &str, label: &str, min: f64, max: f64) -> Self {
        Self {
            is_whole: true,
            ..Self::number(id, label, min, max)
        }
    }

    pub fn percent(id: &str, label: &str, min: f64, max: f64) -> Self {
        Self {
            is_percent: true,
            ..Self::number(id, label, min, max)
        }
    }

    pub fn choice(id: &str, label: &str, choices: Vec<Choice>) -> Self {
        Self::new(id, label, Kind::Choice(choices))
    }

    /// A choice among pairs of an id and a label.
    pub fn one_of(id: &str, label: &str, choices: &[(&str, &str)]) -> Self {
        Self::choice(
            id,
            label,
            choices
                .iter()
                .map(|(id, label)| Choice::new(id, label))
                .collect(),
        )
    }

    pub fn switch(id: &str, label: &str) -> Self {
        Self::new(id, label, Kind::Switch)
    }

    pub fn text(id: &str, label: &str) -> Self {
        Self::notation(
            id,
            label,
            Notation {
                suggestions: Vec::new(),
                check: |_| Ok(()),
            },
        )
    }

    pub fn notation(id: &str, label: &str, notation: Notation) -> Self {
        Self::new(id, label, Kind::Text(notation))
    }

    pub fn list(id: &str, label: &str, columns: Vec<Field>) -> Self {
        Self::new(id, label, Kind::List(columns))
    }

    pub fn neutral(self, neutral: f64) -> Self {
        Self {
            neutral: Some(neutral),
            ..self
        }
    }

    pub fn optional(self) -> Self {
        Self {
            neutral: None,
            ..self
        }
    }

    pub fn stacking(self, stacking: Stacking) -> Self {
        Self { stacking, ..self }
    }

    /// The field of that id, or an error that suggests the nearest.
    pub fn find<'a>(fields: &'a [Field], id: &str) -> Result<&'a Field> {
        fields.iter().find(|field| field.id == id).ok_or_else(|| {
            error!(
                "There is no field {}.{}",
                quoted(id),
                suggestion(id, &mut fields.iter().map(|field| field.id.as_str()))
            )
        })
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number)
    }

    /// The label with its unit, as a form or an axis shows it.
    pub fn title(&self) -> String {
        if self.is_percent {
            format!("{} %", self.label)
        } else {
            self.label.clone()
        }
    }

    /// `30% boss damage`.
    pub fn phrase(&self, amount: &str) -> String {
        format!(
            "{amount}{} {}",
            if self.is_percent { "%" } else { "" },
            mid_sentence(&self.label)
        )
    }

    /// The choices, or the suggestions for a text.
    pub fn choices(&self) -> &[Choice] {
        match &self.kind {
            Kind::Choice(choices)
            | Kind::Text(Notation {
                suggestions: choices,
                ..
            }) => choices,
            _ => &[],
        }
    }

    /// The position among the choices of the one that `inputs` holds.
    pub fn chosen(&self, inputs: &Inputs) -> usize {
        self.choices()
            .iter()
            .position(|choice| choice.id == inputs.text(&self.id))
            .unwrap_or(0)
    }

    /// A switch that is left out is off, unless its neutral value is 1.
    pub fn is_on(&self, inputs: &Inputs) -> bool {
        inputs
            .get(&self.id)
            .map_or(self.neutral == Some(1.0), |value| {
                *value == Value::Switch(true)
            })
    }

    pub fn is_neutral(&self, value: &Value) -> bool {
        match value {
            Value::Number(number) => self.neutral == Some(*number),
            Value::Text(text) if matches!(self.kind, Kind::Choice(_)) => {
                *text == self.choices()[0].id
            }
            Value::Text(text) => text.is_empty(),
            Value::Switch(is_on) => *is_on == self.is_on(&Inputs::default()),
            Value::List(rows) => rows.is_empty(),
        }
    }

    /// Puts `value` into `inputs`, where a neutral value is left out.
    pub fn store(&self, inputs: &mut Inputs, value: Option<Value>) {
        inputs.put(&self.id, value.filter(|value| !self.is_neutral(value)));
    }

    /// Refuses a value of the wrong kind or outside the range. A list's rows are checked by their columns.
    pub fn check(&self, value: &Value) -> Result<()> {
        match (&self.kind, value) {
            (Kind::Number, Value::Number(number)) if (self.min..=self.max).contains(number) => {
                Ok(())
            }
            (Kind::Number, _) => {
                bail!(
                    "Must be a number from {} to {}.",
                    text::number(self.min),
                    text::number(self.max)
                )
            }
            (Kind::Choice(choices), Value::Text(id))
                if choices.iter().any(|choice| choice.id == *id) =>
            {
                Ok(())
            }
            (Kind::Choice(choices), Value::Text(id)) => {
                let hint = suggestion(id, &mut choices.iter().map(|choice| choice.id.as_str()));
                bail!("{} is not one of the choices.{hint}", quoted(id))
            }
            (Kind::Choice(choices), _) => {
                bail!("Must be the id of a choice, such as “{}”.", choices[0].id)
            }
            (Kind::Switch, Value::Switch(_)) => Ok(()),
            (Kind::Switch, _) => bail!("Must be true or false."),
            (Kind::Text(notation), Value::Text(text))
                if text.chars().count() <= Self::LONGEST_TEXT =>
            {
                (notation.check)(text)
            }
            (Kind::Text(_), _) => {
                bail!("Must be text of at most {} characters.", Self::LONGEST_TEXT)
            }
            (Kind::List(_), Value::List(rows)) if rows.len() <= Self::MOST_ROWS => Ok(()),
            (Kind::List(_), _) => bail!("Must be a list of at most {} entries.", Self::MOST_ROWS),
        }
    }

    /// Refuses a source that is larger than the field could ever hold, or that its stacking rule has no meaning for.
    pub fn check_source(&self, source: f64) -> Result<()> {
        let largest = (self.max - self.min)
            .max(self.max.abs())
            .max(self.min.abs());
        if source.abs() > largest || !self.stacking.allows(source) {
            bail!(
                "{} is more than this stat can change by.",
                text::number(source)
            );
        }
        Ok(())
    }

    /// Refuses an amount that a change cannot hold.
    pub fn check_amount(&self, amount: f64) -> Result<()> {
        self.check_source(amount.abs())?;
        if !self.stacking.source_of(amount).is_finite() {
            bail!(
                "A source of 100% cannot be removed, because it hides what the others add up to."
            );
        }
        Ok(())
    }
}

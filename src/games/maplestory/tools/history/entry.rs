//! One recorded upgrade, and the row that stores it. Links and saves hold these ids, so none can change.

use crate::fault::Result;
use crate::message::{Message, ToMessage, message};
use crate::model::{Choice, ChoiceId, Field, FieldId, Inputs, Notation, Value};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// A list of upgrades, oldest first.
pub const HISTORY: FieldId = FieldId::fixed("history");

const DATE: FieldId = FieldId::fixed("date");
const KIND: FieldId = FieldId::fixed("kind");
const SUBJECT: FieldId = FieldId::fixed("subject");
const LEVEL: FieldId = FieldId::fixed("level");
const GAIN: FieldId = FieldId::fixed("gain");
const SPENT: FieldId = FieldId::fixed("spent");
const MEAN_COST: FieldId = FieldId::fixed("mean_cost");
const SPENT_WITHOUT_MEAN: FieldId = FieldId::fixed("spent_without_mean");
const FRAGMENTS: FieldId = FieldId::fixed("fragments");
const COUNT: FieldId = FieldId::fixed("count");

/// A number beyond these is stored as the nearer one, so that no sum can make a recording fail.
const LEAST_GAIN: f64 = -100.0;
const LARGEST_NUMBER: f64 = 1e15;

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    #[default]
    Stars,
    Cubes,
    BonusCubes,
    Flames,
    Symbol,
    Item,
    HexaSkill,
    /// The sum of the oldest upgrades of a full history.
    Earlier,
}

impl ToMessage for Kind {
    fn to_message(&self) -> Message {
        Message::keyed("maplestory-history-kind", self.into())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// The player's own day, as `2026-11-30`.
    pub date: String,
    pub kind: Kind,
    /// The id of a slot, of a symbol's level or of a HEXA core.
    pub subject: String,
    /// The stars or the level that it ended at.
    pub level: Option<usize>,
    /// In percent of the damage before it.
    pub gain: f64,
    /// In meso. `None` if the player did not say.
    pub spent: Option<f64>,
    /// What the same result costs on average. `None` where chance had no part in the cost, or the mean is not known.
    pub mean_cost: Option<f64>,
    /// In a sum of upgrades, the part of `spent` that `mean_cost` does not cover.
    pub spent_without_mean: f64,
    pub fragments: f64,
    /// How many upgrades it stands for.
    pub count: f64,
}

pub fn fields() -> Vec<Field> {
    let date = Notation {
        names: None,
        check: check_date,
    };
    let kinds =
        Kind::iter().map(|kind| Choice::labelled(ChoiceId::fixed(kind.into()), kind.to_message()));
    let mut columns = vec![
        Field::notation(DATE, date),
        Field::choice(KIND, kinds.collect()),
        Field::text(SUBJECT),
        Field::number(GAIN, LEAST_GAIN, LARGEST_NUMBER).optional(),
    ];
    let amounts = [
        LEVEL,
        SPENT,
        MEAN_COST,
        SPENT_WITHOUT_MEAN,
        FRAGMENTS,
        COUNT,
    ];
    columns.extend(amounts.map(|id| Field::number(id, 0.0, LARGEST_NUMBER).optional()));
    let labelled = |column: Field| {
        let label = Message::keyed("maplestory-history-column", column.id.as_str());
        column.labelled(label)
    };
    vec![Field::list(
        HISTORY,
        columns.into_iter().map(labelled).collect(),
    )]
}

fn check_date(text: &str) -> Result<()> {
    let shape = text
        .bytes()
        .map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
    match text.is_empty() || shape.eq(*b"0000-00-00") {
        true => Ok(()),
        false => Err(message!("maplestory-history-bad-date").into()),
    }
}

impl Entry {
    pub fn new(date: &str, kind: Kind, subject: &str, gain: f64) -> Self {
        Self {
            date: date.into(),
            kind,
            subject: subject.into(),
            gain,
            count: 1.0,
            ..Self::default()
        }
    }

    pub fn read(row: &Inputs) -> Self {
        let kind = Kind::iter().find(|kind| <&str>::from(kind) == row.text(&KIND));
        Self {
            date: row.text(&DATE).into(),
            kind: kind.unwrap_or_default(),
            subject: row.text(&SUBJECT).into(),
            level: row.number(&LEVEL).map(|level| level as usize),
            gain: row.number(&GAIN).unwrap_or(0.0),
            spent: row.number(&SPENT),
            mean_cost: row.number(&MEAN_COST),
            spent_without_mean: row.number(&SPENT_WITHOUT_MEAN).unwrap_or(0.0),
            fragments: row.number(&FRAGMENTS).unwrap_or(0.0),
            count: row.number(&COUNT).unwrap_or(1.0),
        }
    }

    /// Numbers are rounded, and those that say nothing are left out, to keep saves and links short.
    pub fn row(&self) -> Inputs {
        let gain = (self.gain * 1e4).round() / 1e4;
        let mut row = Inputs::default().with(&GAIN, gain.clamp(LEAST_GAIN, LARGEST_NUMBER));
        let texts = [
            (DATE, &*self.date),
            (KIND, self.kind.into()),
            (SUBJECT, &*self.subject),
        ];
        for (column, text) in texts {
            row.put(&column, (!text.is_empty()).then(|| text.into()));
        }
        let unless = |amount: f64, usual: f64| (amount != usual).then_some(amount);
        let amounts = [
            (LEVEL, self.level.map(|level| level as f64)),
            (SPENT, self.spent),
            (MEAN_COST, self.mean_cost),
            (SPENT_WITHOUT_MEAN, unless(self.spent_without_mean, 0.0)),
            (FRAGMENTS, unless(self.fragments, 0.0)),
            (COUNT, unless(self.count, 1.0)),
        ];
        for (column, amount) in amounts {
            let stored = amount.filter(|amount| amount.is_finite());
            row.put(
                &column,
                stored.map(|amount| Value::from(amount.round().clamp(0.0, LARGEST_NUMBER))),
            );
        }
        row
    }
}

//! The stat window, as Nexon's response lists it.

use super::responses::NamedStat;
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::stats;
use crate::games::table::{Table, table};
use crate::model::{FieldId, Inputs};
use serde::Deserialize;

static ROWS: Table<Row> = table!("maplestory/data/import/stat_window.csv");

/// One stat in the response's list.
#[derive(Deserialize)]
struct Row {
    id: String,
    kind: RowKind,
    /// The attribute that a total or a count of ability points belongs to.
    attribute: Option<Attribute>,
    /// Its index in the list, which is the same in every region.
    position: usize,
    korean_name: String,
    chinese_name: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RowKind {
    /// The upper end of the damage range.
    Range,
    /// A value that goes unchanged into the field with the row's id.
    Field,
    /// A total that must be split into its base, percentage and flat part.
    Total,
    AbilityPoints,
}

fn rows(kind: RowKind) -> impl Iterator<Item = &'static Row> {
    ROWS.iter().filter(move |row| row.kind == kind)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Korean,
    Chinese,
    /// The stats can be identified only by their order.
    Other,
}

/// The response gives no HP above this, though all of a Demon Avenger's counts.
const HP_CAP: f64 = 500_000.0;
const MOST_HP: u32 = 10_000_000;

#[derive(Clone, Copy)]
pub struct Total {
    pub amount: f64,
    /// Whether it comes from the range, and so is only as exact as the window's rounded percentages.
    pub is_solved: bool,
}

#[derive(Clone, Copy)]
pub struct StatWindow<'a> {
    stats: &'a [NamedStat],
    pub language: Language,
    pub solved_hp: Option<f64>,
}

impl<'a> StatWindow<'a> {
    /// `None` if it has no numbers.
    pub fn new(stats: &'a [NamedStat]) -> Option<Self> {
        let is_in = |name: fn(&Row) -> &str| {
            stats
                .iter()
                .any(|stat| rows(RowKind::Field).any(|row| name(row) == stat.stat_name))
        };
        let language = match (
            is_in(|row| &row.korean_name),
            is_in(|row| &row.chinese_name),
        ) {
            (true, _) => Language::Korean,
            (_, true) => Language::Chinese,
            _ => Language::Other,
        };
        stats
            .iter()
            .any(|stat| stat.stat_value.is_some())
            .then_some(Self {
                stats,
                language,
                solved_hp: None,
            })
    }

    fn value(&self, row: &Row) -> Option<f64> {
        let stat = match self.language {
            Language::Other => self.stats.get(row.position),
            _ => self.stats.iter().find(|stat| {
                stat.stat_name == row.korean_name || stat.stat_name == row.chinese_name
            }),
        };
        Some(stat?.stat_value?.0)
    }

    pub fn range(&self) -> Option<f64> {
        self.value(rows(RowKind::Range).next()?)
    }

    pub fn total(&self, attribute: Attribute) -> Option<Total> {
        let solved = self.solved_hp.filter(|_| attribute == Attribute::Hp);
        let listed = self.value(rows(RowKind::Total).find(|row| row.attribute == Some(attribute))?);
        Some(Total {
            amount: solved.or(listed)?,
            is_solved: solved.is_some(),
        })
    }

    /// If HP is at the response's cap, searches for the least HP at which `range` reaches the game's damage range.
    pub fn with_solved_hp(self, range: impl Fn(&Self) -> f64) -> Option<Self> {
        let wanted = self.range()?;
        let with = |hp: u32| Self {
            solved_hp: Some(hp.into()),
            ..self
        };
        let (mut low, mut high) = (HP_CAP as u32, MOST_HP);
        if self.total(Attribute::Hp)?.amount != HP_CAP
            || range(&with(low)) >= wanted
            || range(&with(high)) < wanted
        {
            return None;
        }
        while high - low > 1 {
            let middle = low.midpoint(high);
            if range(&with(middle)) < wanted {
                low = middle;
            } else {
                high = middle;
            }
        }
        Some(with(high))
    }

    /// The stats that need no splitting.
    pub fn field_values(&self) -> impl Iterator<Item = (FieldId, Option<f64>)> {
        rows(RowKind::Field).map(|row| (FieldId::new(&row.id), self.value(row)))
    }

    pub fn stat_with_most_points(&self) -> Option<Attribute> {
        let points =
            rows(RowKind::AbilityPoints).filter_map(|row| Some((row.attribute?, self.value(row)?)));
        points
            .max_by(|first, second| first.1.total_cmp(&second.1))
            .map(|(attribute, _)| attribute)
    }

    /// Inputs that reproduce this window's range if the character is of that class. Each total is entered as a base.
    pub fn as_class(&self, class: &Class) -> Inputs {
        let mut inputs = Inputs::default();
        class.write(&mut inputs);
        let totals = stats::tooltips(class).into_iter().map(|tooltip| {
            (
                tooltip.base,
                self.total(tooltip.attribute).map(|total| total.amount),
            )
        });
        for (field, value) in self.field_values().chain(totals) {
            inputs.put(&field, value.map(Into::into));
        }
        inputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::test_support::model;
    use serde_json::json;

    #[test]
    fn every_row_names_a_field_or_an_attribute() {
        let blank = model("maplestory", json!({}));
        for row in ROWS.iter() {
            let is_complete = match row.kind {
                RowKind::Range => true,
                RowKind::Field => blank.rules.field(&FieldId::new(&row.id)).is_ok(),
                RowKind::Total | RowKind::AbilityPoints => row.attribute.is_some(),
            };
            assert!(is_complete, "import/stat_window.csv: {}", row.id);
        }
    }
}

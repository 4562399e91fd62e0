//! The values of a soul shield's tooltip, and the checks on them.

use crate::formats::pictures::PanelValues;
use crate::games::blade_and_soul::gear::ITEM_STATS;
use crate::games::blade_and_soul::ids::HP;
use crate::message::message;
use crate::model::{ChoiceId, Field, FieldId};
use pictures::reading::Value as Read;
use pictures::reading::blade_and_soul::SoulShield;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub const NAME: FieldId = FieldId::fixed("name");
pub const SLOT: FieldId = FieldId::fixed("slot");
pub const SET: FieldId = FieldId::fixed("set");
/// The stat of a row that the calculator does not count.
pub const OTHER: ChoiceId = ChoiceId::fixed("other");

pub const SLOTS: RangeInclusive<u8> = 1..=8;
/// A shield has HP and up to five other rows. This leaves room for those of a Psyche.
const MOST_ROWS: usize = 12;
/// These are far above the best rolls that are known.
pub const MOST_HP: f64 = 100_000.0;
const MOST_RATING: f64 = 3000.0;

/// The ids of each row's stat and amount.
fn row_ids() -> impl Iterator<Item = [FieldId; 2]> {
    (1..=MOST_ROWS).map(|row| ["stat", "amount"].map(|part| FieldId::new(&format!("{part}_{row}"))))
}

pub fn shown_rows(values: &PanelValues) -> impl Iterator<Item = [FieldId; 2]> {
    row_ids().filter(|[stat, _]| !values.is_absent(stat))
}

/// What the sure rows give of each stat, which can be on several of them.
pub fn totals(values: &PanelValues) -> BTreeMap<FieldId, f64> {
    let mut totals = BTreeMap::new();
    for [stat, amount] in shown_rows(values) {
        let stat = values
            .text(&stat)
            .map(FieldId::new)
            .filter(|stat| ITEM_STATS.contains(stat));
        if let Some((stat, amount)) = stat.zip(values.number(&amount)) {
            *totals.entry(stat).or_default() += amount;
        }
    }
    totals
}

pub fn has_doubtful_row(values: &PanelValues) -> bool {
    row_ids().flatten().any(|id| values.is_doubtful(&id))
}

pub fn of_shield(shield: &SoulShield) -> PanelValues {
    let mut values = PanelValues::default();
    values.put_text(&NAME, &shield.name);
    values.put_text(&SET, &shield.set);
    let slot = match shield.slot {
        Read::Sure(slot) if SLOTS.contains(&slot) => Read::Sure(slot.to_string()),
        _ => Read::Doubtful,
    };
    values.put_text(&SLOT, &slot);
    // Every shield has a row, so none means that they were not found.
    let unread = [Read::Doubtful];
    let rows = if shield.stats.is_empty() {
        &unread[..]
    } else {
        &shield.stats
    };
    for ([stat_id, amount_id], row) in row_ids().zip(rows) {
        let (stat, amount) = match row {
            Read::Sure(row) if ITEM_STATS.contains(&FieldId::new(&row.id)) => {
                (Read::Sure(row.id.clone()), Read::Sure(row.amount))
            }
            Read::Sure(row) => (Read::Sure(OTHER.to_string()), Read::Sure(row.amount)),
            _ => (Read::Doubtful, Read::Doubtful),
        };
        values.put_text(&stat_id, &stat);
        values.put_number(&amount_id, amount);
    }
    values
}

pub fn check(values: &mut PanelValues) {
    values.reject_out_of_range(&[Field::text(NAME), Field::text(SET)]);
    for [stat, amount] in row_ids() {
        let most = match values.text(&stat) {
            Some(id) if id == HP.as_str() => MOST_HP,
            Some(id) if id != OTHER.as_str() => MOST_RATING,
            _ => continue,
        };
        if values
            .number(&amount)
            .is_some_and(|amount| !(1.0..=most).contains(&amount))
        {
            values.reject(
                &amount,
                &message!("blade_and_soul-pictures-impossible-amount"),
            );
        }
    }
}

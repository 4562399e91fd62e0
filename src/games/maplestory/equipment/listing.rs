//! Converts between the slots' records and a request's `equipment` list.
//!
//! `docs/api.md` describes the list's keys, none of which can ever change.

use super::columns::{
    self, Guess, LEVEL, LOCKED, LUCKY, NAME, OVERALL, Part, SET, SPARE_PRICE, STARS,
};
use super::potential::{LINES_PER_ITEM, Potential, PotentialLayer};
use super::samples;
use super::slots::{Kind, SLOTS, Slot};
use crate::fault::{Counted, Fault, NameKind, Result, at_most};
use crate::formats::json::{self, Number};
use crate::games::maplestory::rules::gain::Stat;
use crate::message::message;
use crate::model::{Field, FieldId, Inputs, Value};
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

/// A stat and its value.
type Line = (String, Number);
type Stats = IndexMap<FieldId, Number>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an item: {slot, level}")]
struct RequestItem {
    slot: String,
    /// The key must be there. It is null where a player has not given one.
    #[serde(deserialize_with = "Option::deserialize")]
    level: Option<Value>,
    name: Option<Value>,
    stars: Option<Value>,
    set: Option<Value>,
    lucky: Option<Value>,
    overall: Option<Value>,
    locked: Option<Value>,
    spare_price: Option<Value>,
    star_limit: Option<Value>,
    damage_only: Option<Value>,
    replacing: Option<Value>,
    spares: Option<Value>,
    tier: Option<Value>,
    bonus_tier: Option<Value>,
    advantaged: Option<Value>,
    failures: Option<Value>,
    bonus_failures: Option<Value>,
    potential: Option<Vec<Line>>,
    bonus_potential: Option<Vec<Line>>,
    base: Option<Stats>,
    scrolls: Option<Stats>,
    star_stats: Option<Stats>,
    flame: Option<Stats>,
    samples: Option<Vec<Guess>>,
}

/// The columns whose id is also their key in the list, in the order of the fields of [`RequestItem`].
fn plain_columns() -> [FieldId; 17] {
    [
        LEVEL,
        NAME,
        STARS,
        SET,
        LUCKY,
        OVERALL,
        LOCKED,
        SPARE_PRICE,
        columns::STAR_LIMIT,
        columns::DAMAGE_ONLY,
        columns::REPLACING,
        columns::SPARES,
        PotentialLayer::Main.tier_column(),
        PotentialLayer::Bonus.tier_column(),
        columns::ADVANTAGED,
        columns::failures(PotentialLayer::Main),
        columns::failures(PotentialLayer::Bonus),
    ]
}

fn lines_key(layer: PotentialLayer) -> &'static str {
    match layer {
        PotentialLayer::Main => "potential",
        PotentialLayer::Bonus => "bonus_potential",
    }
}

fn part_key(part: Part) -> &'static str {
    if part == Part::Stars {
        "star_stats"
    } else {
        part.id()
    }
}

/// Reads the JSON of an `equipment` list into the slots' records.
pub fn read(text: &str, inputs: &mut Inputs) -> Result<()> {
    let items: Vec<RequestItem> = json::read(text).map_err(|fault| fault.at_path("equipment"))?;
    at_most(items.len(), SLOTS.len(), Counted::Items)
        .map_err(|fault| fault.at_path("equipment"))?;
    // Items that name an exact slot, such as `ring_1`, are placed before those that name only a kind, such as `ring`.
    let (of_slots, of_kinds): (Vec<_>, Vec<_>) =
        (items.into_iter().enumerate()).partition(|(_, item)| Slot::with_id(&item.slot).is_some());
    let mut taken = Vec::new();
    for (index, item) in of_slots.into_iter().chain(of_kinds) {
        let in_item = |fault: Fault| fault.at_path(format!("equipment[{index}]"));
        let slot = free_slot(&item.slot, &taken).map_err(in_item)?;
        taken.push(slot);
        inputs.set(&slot.id, Value::record(item.into_cells().map_err(in_item)?));
    }
    Ok(())
}

/// The first free slot among those that `name` can mean.
fn free_slot(name: &str, taken: &[&Slot]) -> Result<&'static Slot> {
    let is_meant = |slot: &&Slot| match name {
        "accessory" => slot.kind.pool() == Some(name),
        _ if Slot::with_id(name).is_some() => slot.id.as_str() == name,
        _ => Some(slot.kind) == Kind::named(name),
    };
    let meant = || SLOTS.iter().filter(is_meant);
    if meant().next().is_none() {
        return Err(Fault::unknown(
            NameKind::Choice,
            name,
            SLOTS.iter().map(|slot| slot.id.as_str()),
        )
        .at_path("slot"));
    }
    meant()
        .find(|slot| !taken.contains(slot))
        .ok_or_else(|| Fault::from(message!("maplestory-slot-taken", name)))
}

impl RequestItem {
    fn into_cells(self) -> Result<Inputs> {
        let fields = columns::all();
        let mut cells = Inputs::default();
        let mut put = |column: &FieldId, value: Value, key: &str| {
            let field = Field::find(&fields, column)?;
            field.check(&value).map_err(|fault| fault.at_path(key))?;
            field.store(&mut cells, Some(value));
            Ok::<(), Fault>(())
        };
        let overall = self
            .overall
            .or((self.slot == "overall").then(|| true.into()));
        let plain = [
            self.level,
            self.name,
            self.stars,
            self.set,
            self.lucky,
            overall,
            self.locked,
            self.spare_price,
            self.star_limit,
            self.damage_only,
            self.replacing,
            self.spares,
            self.tier,
            self.bonus_tier,
            self.advantaged,
            self.failures,
            self.bonus_failures,
        ];
        for (column, value) in plain_columns().iter().zip(plain) {
            value.map_or(Ok(()), |value| put(column, value, column.as_str()))?;
        }
        for (layer, lines) in PotentialLayer::BOTH
            .into_iter()
            .zip([self.potential, self.bonus_potential])
        {
            let lines = lines.unwrap_or_default();
            let key = lines_key(layer);
            at_most(lines.len(), LINES_PER_ITEM, Counted::Values)
                .map_err(|fault| fault.at_path(key))?;
            for (column, (stat, Number(value))) in layer.line_columns().iter().zip(lines) {
                put(column, Value::Text(format!("{stat} {value}")), key)?;
            }
        }
        for (part, stats) in
            Part::ALL
                .into_iter()
                .zip([self.base, self.scrolls, self.star_stats, self.flame])
        {
            let Some(stats) = stats else { continue };
            let key = part_key(part);
            if stats.is_empty() && part == Part::Flame {
                // `flame: {}` means a flame with nothing useful, which a record holds as one stat of 0.
                put(&part.column(&columns::PART_STATS[0]), 0.0.into(), key)?;
            }
            for (name, Number(value)) in stats {
                let name = name.as_str();
                let stat = part
                    .stats()
                    .find(|own| own.key == name || Stat::with_id(name) == Some(own.stat));
                let unknown = || {
                    Fault::unknown(NameKind::Field, name, part.stats().map(|own| own.key))
                        .at_path(key)
                };
                put(
                    &part.column(stat.ok_or_else(unknown)?),
                    value.into(),
                    &format!("{key}.{name}"),
                )?;
            }
        }
        for guess in self.samples.unwrap_or_default() {
            samples::mark(&mut cells, guess);
        }
        Ok(cells)
    }
}

/// Removes the slots' records from `inputs`, and returns them as an `equipment` list unless all are empty.
pub fn take(inputs: &mut Inputs) -> Option<Json> {
    let mut items = Vec::new();
    for slot in &SLOTS {
        let cells = inputs.record(&slot.id);
        if !cells.is_empty() {
            items.push(listed(slot, cells));
        }
        inputs.put(&slot.id, None);
    }
    (!items.is_empty()).then_some(Json::Array(items))
}

fn listed(slot: &Slot, cells: &Inputs) -> Json {
    let mut item = Map::new();
    item.insert("slot".into(), json!(slot.id));
    for column in plain_columns()
        .iter()
        .filter(|column| **column == LEVEL || cells.get(column).is_some())
    {
        item.insert(column.to_string(), json!(cells.get(column)));
    }
    for layer in PotentialLayer::BOTH {
        let potential = Potential::read(cells, layer);
        if !potential.is_blank() {
            let lines = potential
                .gains()
                .map(|line| json!([line.stat.id(), Number(line.value)]));
            item.insert(lines_key(layer).into(), lines.collect());
        }
    }
    for part in Part::ALL {
        let given = part
            .stats()
            .filter_map(|own| Some((own.key.into(), json!(cells.get(&part.column(own))?))));
        let stats: Map<String, Json> = given.collect();
        if !stats.is_empty() {
            item.insert(part_key(part).into(), stats.into());
        }
    }
    let guesses = samples::guesses(cells);
    if !guesses.is_empty() {
        item.insert(columns::SAMPLES.to_string(), json!(guesses));
    }
    item.into()
}

//! The inputs in which the first release held potential lines: `weapon_line_1: "boss_40"`, `new_line_1` and the like.
//!
//! Old links, saves and programs still use them. [`read_line_inputs`] moves them into the equipment records, which are
//! all that the rest of the code knows. [`write_line_inputs`] derives them again for programs that read a scenario.
//! [`complete_estimated_split`] converts the one other shape that only earlier releases wrote.

use super::equipment::{Kind, LINES_PER_ITEM, PotentialLayer, SLOTS, Slot};
use super::ids::{CUBE_OFFER, MAIN_PCT};
use super::rules::attribute::Attribute;
use super::rules::classes::Class;
use super::rules::gain::{Gain, Stat};
use super::rules::stats;
use super::tools::cubing;
use crate::fault::Result;
use crate::model::{Choice, ChoiceId, Field, FieldId, Inputs, Provenance, Value, ValueOrigin};

// The values that the inputs accept. Links and programs hold them, so they can never change.
const NO_LINE: &str = "none";
const BOSS_LINES: &[&str] = &["boss_40", "boss_35", "boss_30"];
const EMBLEM_LINES: &[&str] = &[
    "ied_40",
    "ied_35",
    "ied_30",
    "att_13",
    "att_12",
    "att_10",
    "att_9",
    "damage_13",
    "damage_12",
    "damage_10",
    "damage_9",
    "crit_rate_13",
    "crit_rate_12",
    "crit_rate_10",
    "crit_rate_9",
];
const GLOVE_LINES: &[&str] = &["crit_damage_8"];
const ARMOUR_LINES: &[&str] = &[
    "stat_13",
    "stat_12",
    "stat_10",
    "stat_9",
    "secondary_13",
    "secondary_12",
    "secondary_10",
    "secondary_9",
    "tertiary_13",
    "tertiary_12",
    "tertiary_10",
    "tertiary_9",
    "all_stat_10",
    "all_stat_9",
    "all_stat_7",
    "all_stat_6",
];

/// The lines that the inputs can give an item of this kind. There are none for a kind that had no inputs.
fn lines_of(kind: Kind) -> Vec<&'static str> {
    match kind {
        Kind::Weapon | Kind::Secondary => [BOSS_LINES, EMBLEM_LINES].concat(),
        Kind::Emblem => EMBLEM_LINES.into(),
        Kind::Gloves => [GLOVE_LINES, ARMOUR_LINES].concat(),
        Kind::Unplaced => ARMOUR_LINES.into(),
        _ => Vec::new(),
    }
}

/// What a line such as `stat_12` gives this class.
fn gain(line: &str, class: &Class) -> Option<Gain> {
    let (name, value) = line.rsplit_once('_')?;
    let class_stat = |index: usize| {
        class
            .stats
            .get(index)
            .map_or(Stat::Other, |&own| Stat::Percent(own))
    };
    let stat = match name {
        "att" => Stat::Percent(class.attack),
        "stat" => class_stat(0),
        "secondary" => class_stat(1),
        "tertiary" => class_stat(2),
        "all_stat" => Stat::Percent(Attribute::All),
        other => Stat::with_id(other)?,
    };
    Some(Gain::new(stat, value.parse().ok()?))
}

/// The ids of the inputs for a record's three lines, or `None` if it never had any.
pub fn line_inputs(record: &FieldId) -> Option<[FieldId; LINES_PER_ITEM]> {
    let prefix = match Slot::with_id(record.as_str()) {
        Some(slot) if !lines_of(slot.kind).is_empty() => slot.id.as_str(),
        _ if *record == CUBE_OFFER => "new",
        _ => return None,
    };
    Some(std::array::from_fn(|index| {
        FieldId::new(&format!("{prefix}_line_{}", index + 1))
    }))
}

/// A record whose lines have inputs.
struct LineRecord {
    id: FieldId,
    inputs: [FieldId; LINES_PER_ITEM],
    /// The kind of item that the lines are for.
    kind: Kind,
}

impl LineRecord {
    fn all(inputs: &Inputs) -> Vec<Self> {
        let slots = SLOTS.iter().map(|slot| (slot.id.clone(), slot.kind));
        let records = slots.chain([(CUBE_OFFER, cubing::slot(inputs).kind)]);
        records
            .filter_map(|(id, kind)| {
                Some(Self {
                    inputs: line_inputs(&id)?,
                    id,
                    kind,
                })
            })
            .collect()
    }

    /// An offer accepts the lines of any item, although only those of the cubed item count.
    fn check(&self, input: &FieldId, value: &Value) -> Result<()> {
        let lines = if self.id == CUBE_OFFER {
            [BOSS_LINES, EMBLEM_LINES, GLOVE_LINES, ARMOUR_LINES].concat()
        } else {
            lines_of(self.kind)
        };
        let choices = [NO_LINE]
            .into_iter()
            .chain(lines)
            .map(|id| Choice::new(ChoiceId::fixed(id)));
        let menu = Field::choice(input.clone(), choices.collect());
        menu.check(value)
            .map_err(|fault| fault.at_path(format!("inputs.{input}")))
    }
}

/// Moves each line into its record, unless the record already has a line in that position.
///
/// A value that is not a line stays in `inputs`. The others are still moved, and the first such value is the error.
pub fn read_line_inputs(inputs: &mut Inputs) -> Result<()> {
    let class = Class::of(inputs);
    let mut result = Ok(());
    for record in LineRecord::all(inputs) {
        for (input, column) in record
            .inputs
            .iter()
            .zip(PotentialLayer::Main.line_columns())
        {
            let Some(value) = inputs.get(input) else {
                continue;
            };
            if let Err(fault) = record.check(input, value) {
                result = result.and(Err(fault));
                continue;
            }
            let line = lines_of(record.kind)
                .into_iter()
                .find(|line| *line == inputs.text(input));
            if let Some(line) = line.and_then(|line| gain(line, class)) {
                fill_cell(inputs, &record.id, &column, line);
            }
            inputs.put(input, None);
        }
    }
    result
}

/// Leaves a cell that is filled. It also leaves a value that is not a record, for the document's check to refuse.
fn fill_cell(inputs: &mut Inputs, record: &FieldId, column: &FieldId, line: Gain) {
    let is_record =
        inputs.get(record).is_none() || inputs.rows(record).is_some_and(|rows| rows.len() <= 1);
    let cells = inputs.record(record);
    if is_record && cells.get(column).is_none() {
        let cells = cells.clone().with(column, line.id().as_str());
        inputs.set(record, Value::record(cells));
    }
}

/// Adds the inputs for each record that has only lines, so that a program gets back the inputs that it gave.
///
/// The records stay, and take precedence when the scenario is read again.
pub fn write_line_inputs(inputs: &mut Inputs) {
    let class = Class::of(inputs);
    let columns = PotentialLayer::Main.line_columns();
    for record in LineRecord::all(inputs) {
        let mut cells = inputs.record(&record.id).clone();
        if cells.is_empty() || cells.iter().any(|(column, _)| !columns.contains(column)) {
            continue;
        }
        let mut follows_gap = false;
        for (input, column) in record.inputs.iter().zip(&columns) {
            let held = Gain::with_id(cells.text(column));
            follows_gap |= held.is_none();
            let Some(line) = lines_of(record.kind)
                .into_iter()
                .find(|line| gain(line, class) == held)
            else {
                continue;
            };
            inputs.set(input, line);
            // An `equipment` list closes up empty lines, so it would bring this one back in a second position.
            if follows_gap && record.id != CUBE_OFFER {
                cells.put(column, None);
            }
        }
        inputs.set(&record.id, Value::record(cells));
    }
}

/// Earlier releases could estimate the main stat's parts from its total. They left the other stats' totals in their base
/// values, beside empty parts that counted as 0. An empty part is now unknown, so those are written out.
pub fn complete_estimated_split(inputs: &mut Inputs, provenance: &Provenance) {
    if provenance.of_field(&MAIN_PCT) != Some(ValueOrigin::Estimate) {
        return;
    }
    for stat in stats::of_class(Class::of(inputs)).iter().skip(1) {
        let is_empty = |id: &FieldId| inputs.get(id).is_none();
        if !is_empty(&stat.base)
            && [&stat.percent, &stat.flat, &stat.total]
                .into_iter()
                .all(is_empty)
        {
            inputs.set(&stat.percent, 0.0);
            inputs.set(&stat.flat, 0.0);
        }
    }
}

//! HEXA stat: what a core's three lines give.
//!
//! A line's level is random, so the player can only choose its stat.

use super::unknown_stats::EstimatedGain;
use crate::games::maplestory::ids::{HEXA_CORES, SEARCHED_CORE};
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::table::{Table, table};
use crate::message::{Message, message};
use crate::model::{Amount, Choice, ChoiceId, Field, FieldId, Inputs, Model, Value};
use serde::Deserialize;
use std::rc::Rc;
use std::sync::LazyLock;

static STATS: Table<StatRow> = table!("maplestory/data/hexa_stats.csv");
static MAIN_LINE: Table<MainLineLevel> = table!("maplestory/data/hexa_main_line.csv");

/// One unit of each stat that a line can have.
pub static UNITS: LazyLock<Vec<Gain>> = LazyLock::new(|| STATS.iter().map(StatRow::unit).collect());

#[derive(Deserialize)]
struct StatRow {
    id: String,
    amount_per_unit: f64,
}

impl StatRow {
    fn unit(&self) -> Gain {
        let stat = Stat::with_id(&self.id)
            .unwrap_or_else(|| panic!("hexa_stats.csv: {} is not a stat", self.id));
        Gain::new(stat, self.amount_per_unit)
    }
}

/// The units that a main line gives at a level. A side line gives one for each level.
#[derive(Deserialize)]
struct MainLineLevel {
    level: f64,
    units: f64,
}

const HIGHEST_LEVEL: f64 = 10.0;

/// The columns of one line of a core.
pub struct LineColumns {
    pub stat: FieldId,
    pub level: FieldId,
}

/// The main line first.
pub static LINES: [LineColumns; 3] = [
    LineColumns {
        stat: FieldId::fixed("main_stat"),
        level: FieldId::fixed("main_level"),
    },
    LineColumns {
        stat: FieldId::fixed("second_stat"),
        level: FieldId::fixed("second_level"),
    },
    LineColumns {
        stat: FieldId::fixed("third_stat"),
        level: FieldId::fixed("third_level"),
    },
];

pub fn core_name(number: usize) -> Message {
    message!("maplestory-hexa-core", number)
}

pub fn fields() -> Vec<Field> {
    let mut stats = vec![Choice::labelled(ChoiceId::fixed("none"), Message::none())];
    stats.extend(
        UNITS
            .iter()
            .map(|unit| Choice::labelled(ChoiceId::new(&unit.stat.id()), unit.stat.name())),
    );
    let of_line = |line: &LineColumns| {
        [
            Field::choice(line.stat.clone(), stats.clone()),
            Field::whole(line.level.clone(), 0.0, HIGHEST_LEVEL).none_if_empty(),
        ]
    };
    let columns: Rc<[Field]> = LINES.iter().flat_map(of_line).collect();
    let numbered = || HEXA_CORES.into_iter().zip(1..);
    let choice = |(id, number): (FieldId, usize)| {
        Choice::labelled(ChoiceId::new(id.as_str()), core_name(number))
    };
    let mut fields = vec![Field::choice(
        SEARCHED_CORE,
        numbered().map(choice).collect(),
    )];
    fields.extend(
        numbered()
            .map(|(id, number)| Field::record(id, columns.clone()).labelled(core_name(number))),
    );
    fields
}

/// The three lines of a core, main line first. A stat is an index into [`UNITS`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Core {
    pub stats: [Option<usize>; 3],
    pub levels: [f64; 3],
}

impl Core {
    pub fn of(inputs: &Inputs, id: &FieldId) -> Self {
        let cells = inputs.record(id);
        let stat = |line: &LineColumns| {
            let stat = Stat::with_id(cells.text(&line.stat))?;
            UNITS.iter().position(|unit| unit.stat == stat)
        };
        Self {
            stats: LINES.each_ref().map(stat),
            levels: LINES
                .each_ref()
                .map(|line| cells.number(&line.level).unwrap_or(0.0)),
        }
    }

    pub fn value(self) -> Value {
        let mut cells = Inputs::default();
        for (at, line) in LINES.iter().enumerate() {
            cells.put(
                &line.stat,
                self.stats[at].map(|stat| UNITS[stat].stat.id().as_str().into()),
            );
            cells.put(
                &line.level,
                (self.levels[at] > 0.0).then(|| self.levels[at].into()),
            );
        }
        Value::record(cells)
    }

    pub fn gains(self, wearer: Wearer) -> Vec<Gain> {
        let mut units = self.levels;
        let reached = MAIN_LINE.iter().rfind(|row| row.level <= self.levels[0]);
        units[0] = reached.map_or(0.0, |row| row.units);
        let lines = self.stats.into_iter().zip(units);
        lines
            .filter_map(|(stat, units)| Some(gain_of(stat?, units, wearer)))
            .collect()
    }

    /// Whether it has a level, and every line with a level has a stat.
    pub fn is_complete(self) -> bool {
        let mut lines = self.stats.into_iter().zip(self.levels);
        self.levels != [0.0; 3] && lines.all(|(stat, level)| stat.is_some() || level == 0.0)
    }
}

fn gain_of(stat: usize, units: f64, wearer: Wearer) -> Gain {
    let Gain { stat, value } = UNITS[stat];
    let value = if stat == Stat::Unapplied(Attribute::Main) {
        wearer.flat_stat(value)
    } else {
        value
    };
    // Multiply in whole hundredths, so that three units of 0.35 come to exactly 1.05.
    Gain::new(stat, (value * 100.0).round() * units / 100.0).in_words_of(wearer.class)
}

/// What the present cores give.
pub fn current_amounts(inputs: &Inputs) -> Vec<Amount> {
    let wearer = Wearer::of(inputs);
    let gains = HEXA_CORES
        .into_iter()
        .flat_map(|id| Core::of(inputs, &id).gains(wearer));
    gain::amounts(gains, wearer)
}

/// One unit of each stat, as it is for this character.
pub fn units(wearer: Wearer) -> Vec<Gain> {
    (0..UNITS.len())
        .map(|stat| gain_of(stat, 1.0, wearer))
        .collect()
}

pub struct UnitWorth {
    pub unit: Gain,
    pub gain: EstimatedGain,
}

/// What one more unit of each stat would give, best first.
pub fn worth(model: &Model) -> Vec<UnitWorth> {
    let wearer = Wearer::of(&model.inputs);
    let units = units(wearer);
    let changes = Vec::from_iter(units.iter().map(|&unit| gain::amounts([unit], wearer)));
    let gains = units
        .into_iter()
        .zip(EstimatedGain::of_changes(model, &changes));
    let mut worth: Vec<UnitWorth> = gains.map(|(unit, gain)| UnitWorth { unit, gain }).collect();
    let typical = |worth: &UnitWorth| worth.gain.typical.unwrap_or(0.0);
    worth.sort_by(|first, second| typical(second).total_cmp(&typical(first)));
    worth
}

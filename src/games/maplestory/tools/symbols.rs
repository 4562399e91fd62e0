//! Turns symbol levels into flat stat and force.

use super::{hexa, hyper_stats};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::stats;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::table::{self, Table, table};
use crate::message::{Message, message};
use crate::model::{Field, FieldId, GridRow, Inputs, Model, Patch, Variant};
use serde::Deserialize;

pub const OF_EACH_KIND: usize = 6;
pub const FORCE_A_LEVEL: f64 = 10.0;

// The kinds of symbol. Each id starts the ids of that kind's fields.
pub const ARCANE: &str = "arcane";
pub const SACRED: &str = "sacred";
pub const GRAND: &str = "grand";
const KINDS: [&str; 3] = [ARCANE, SACRED, GRAND];

static SYMBOLS: Table<Symbol> = table!("maplestory/data/symbol_kinds.csv");

/// The arcane areas, then the sacred and the grand ones, each in the order of their symbols' fields.
pub static AREAS: Table<SymbolArea> = table!("maplestory/data/symbol_areas.csv");

/// A kind of symbol. From level 1, one gives its base amounts and an amount for each level.
#[derive(Deserialize)]
pub struct Symbol {
    pub id: String,
    pub highest_level: f64,
    base_stat: f64,
    pub stat_per_level: f64,
    base_force: f64,
}

/// An area of the game, which has one symbol.
#[derive(Debug, PartialEq, Deserialize)]
pub struct SymbolArea {
    pub id: String,
    pub name: String,
    kind: String,
    /// The number in its fields' ids, from 1 within its kind.
    number: usize,
    /// The character level from which it is open. It is not given for grand symbols.
    opens_at_level: Option<f64>,
    /// The constant in the formula for the price of its levels.
    pub price_constant: u64,
    /// The symbols that its daily quests give, and its weekly ones.
    pub symbols_per_day: f64,
    pub symbols_per_week: f64,
    /// A part of its name in each of KMS, TMS and MSEA.
    #[serde(deserialize_with = "table::list")]
    pub other_name_parts: Vec<String>,
}

impl SymbolArea {
    pub fn kind(&self) -> &'static Symbol {
        Symbol::of_kind(&self.kind)
    }

    /// The fields for its symbol's level and for the symbols that are saved.
    pub fn fields(&self) -> [FieldId; 2] {
        fields_of(&self.kind, self.number)
    }
}

impl Symbol {
    pub fn of_kind(id: &str) -> &'static Self {
        let row = SYMBOLS.iter().find(|kind| kind.id == id);
        row.unwrap_or_else(|| panic!("symbol_kinds.csv has no row {id}"))
    }

    /// The levels of the player's symbols of this kind, leaving out those that they do not have.
    fn levels(&self, model: &Model) -> impl Iterator<Item = f64> {
        let levels = (1..=OF_EACH_KIND).map(|number| model.value(&symbol(&self.id, number)));
        levels.filter(|level| *level > 0.0)
    }

    pub fn stat_at(&self, level: f64) -> f64 {
        self.base_stat + self.stat_per_level * level
    }

    fn force_at(&self, level: f64) -> f64 {
        self.base_force + FORCE_A_LEVEL * level
    }
}

/// How many areas of a kind are open at a character's level.
pub fn opened_by(level: f64, kind: &str) -> usize {
    let is_open = |area: &&SymbolArea| area.opens_at_level.is_some_and(|opens| level >= opens);
    AREAS
        .iter()
        .filter(|area| area.kind == kind)
        .filter(is_open)
        .count()
}

/// The kind and number of every symbol that has fields. There are fields for more grand symbols than the game has.
fn all_symbols() -> impl Iterator<Item = (&'static str, usize)> {
    KINDS
        .into_iter()
        .flat_map(|kind| (1..=OF_EACH_KIND).map(move |number| (kind, number)))
}

fn fields_of(kind: &str, number: usize) -> [FieldId; 2] {
    [symbol(kind, number), saved_symbols(kind, number)]
}

/// The fields for the level and the saved symbols at a position in [`AREAS`], or past its end.
pub fn fields_at(place: usize) -> [FieldId; 2] {
    fields_of(KINDS[place / OF_EACH_KIND], place % OF_EACH_KIND + 1)
}

pub fn fields() -> Vec<Field> {
    let mut fields = Vec::new();
    for (kind, number) in all_symbols() {
        let [level, saved] = fields_of(kind, number);
        let name = name_of(kind, number);
        fields.extend([
            Field::whole(level, 0.0, Symbol::of_kind(kind).highest_level)
                .none_if_empty()
                .labelled(message!("maplestory-symbol-level", name)),
            Field::whole(saved, 0.0, 10_000.0)
                .none_if_empty()
                .labelled(message!("maplestory-symbol-saved", name)),
        ]);
    }
    fields.extend([
        Field::whole(OTHER_FLAT, 0.0, 1e6).none_if_empty(),
        Field::whole(XENON_SYMBOL_STAT, 1.0, 100.0).optional(),
    ]);
    fields
}

fn area_of(kind: &str, number: usize) -> Option<&'static SymbolArea> {
    AREAS
        .iter()
        .find(|area| area.kind == kind && area.number == number)
}

fn name_of(kind: &str, number: usize) -> Message {
    match area_of(kind, number) {
        Some(area) => Message::verbatim(&area.name),
        None => message!("maplestory-symbol-without-area", number),
    }
}

/// A row for each symbol of these kinds. A symbol that has no area is listed only if it has a level.
pub fn rows(kinds: &[&str], inputs: &Inputs) -> Vec<GridRow> {
    let is_listed = |&(kind, number): &(&str, usize)| {
        kinds.contains(&kind)
            && (area_of(kind, number).is_some() || inputs.get(&symbol(kind, number)).is_some())
    };
    let row = |(kind, number)| GridRow {
        label: name_of(kind, number),
        fields: fields_of(kind, number).into(),
    };
    all_symbols().filter(is_listed).map(row).collect()
}

/// Sets every arcane symbol to its highest level, which is where most bossers have them.
pub fn max_arcane(inputs: &Inputs) -> Patch {
    let highest = Symbol::of_kind(ARCANE).highest_level;
    let mut after = inputs.clone();
    for number in 1..=OF_EACH_KIND {
        after.set(&symbol(ARCANE, number), highest);
    }
    Patch::between(inputs, &after)
}

/// What the player's symbols give.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    /// Main stat: for Xenon each of the three, for a Demon Avenger HP.
    pub stat: f64,
    pub arcane_force: f64,
    pub sacred_force: f64,
}

impl Totals {
    pub fn of(model: &Model) -> Self {
        let total = |kind: &str, amount_at: fn(&Symbol, f64) -> f64| {
            let kind = Symbol::of_kind(kind);
            kind.levels(model)
                .fold(0.0, |total, level| total + amount_at(kind, level))
        };
        let ordinary_stat = KINDS.map(|kind| total(kind, Symbol::stat_at)).iter().sum();
        Self {
            stat: Wearer::of(&model.inputs).flat_stat(ordinary_stat),
            arcane_force: total(ARCANE, Symbol::force_at),
            sacred_force: total(SACRED, Symbol::force_at) + total(GRAND, Symbol::force_at),
        }
    }
}

/// Estimates the stat that symbols give an ordinary class with this much force. All force is assumed to be from symbols.
pub fn stat_from_force(arcane: f64, sacred: f64, sacred_symbols: f64) -> f64 {
    let stat = |kind: &str, force: f64| {
        let kind = Symbol::of_kind(kind);
        let most_force = OF_EACH_KIND as f64 * kind.force_at(kind.highest_level);
        kind.stat_per_level / FORCE_A_LEVEL * force.min(most_force)
    };
    stat(ARCANE, arcane) + stat(SACRED, sacred) + Symbol::of_kind(SACRED).base_stat * sacred_symbols
}

/// The fields that symbols' stat is part of.
fn flat_fields(model: &Model) -> Vec<FieldId> {
    let stats = stats::main_stats(Class::of(&model.inputs));
    stats.into_iter().map(|stat| stat.flat).collect()
}

/// Replaces flat stat and force with the totals of symbols, hyper stats, HEXA stats and other flat stat. A total of 0
/// replaces nothing, and arcane force is never lowered. `None` until a symbol has a level, and there is a class to say what that gives.
pub fn patch(model: &Model) -> Option<Patch> {
    let totals = Totals::of(model);
    if totals == Totals::default() || model.has_unmade_choice() {
        return None;
    }
    let mut after = model.inputs.clone();
    let mut replace = |id: &FieldId, total: f64| {
        if total > 0.0 {
            after.set(id, total);
        }
    };
    for id in flat_fields(model) {
        replace(&id, totals.stat + from_other_sources(model, &id));
    }
    // Guild skills, titles and a hyper stat give arcane force too, so the symbols' total is only the least that it can be.
    let entered = model
        .inputs
        .number(&ARCANE_FORCE)
        .filter(|_| !model.is_unknown(&ARCANE_FORCE));
    replace(
        &ARCANE_FORCE,
        totals.arcane_force.max(entered.unwrap_or(0.0)),
    );
    replace(&SACRED_FORCE, totals.sacred_force);
    Some(Patch::between(&model.inputs, &after))
}

/// The part of a flat stat that the player has entered as hyper stats, HEXA stats or other flat stat.
fn from_other_sources(model: &Model, id: &FieldId) -> f64 {
    let hyper = hyper_stats::current_amounts(model).into_iter();
    let levelled = hyper.chain(hexa::current_amounts(&model.inputs));
    let from_levels = levelled.filter(|source| source.field == *id);
    from_levels.map(|source| source.amount).sum::<f64>() + model.value(&OTHER_FLAT)
}

/// What the player's symbols give, by their levels or else by their force. `None` if neither is entered.
fn entered_stat(model: &Model) -> Option<f64> {
    let by_levels = Totals::of(model).stat;
    if by_levels > 0.0 {
        return Some(by_levels);
    }
    let force = |id: &FieldId| model.inputs.number(id).filter(|_| !model.is_unknown(id));
    let sacred_symbols = opened_by(model.value(&LEVEL), SACRED) as f64;
    let sacred = force(&SACRED_FORCE).or((sacred_symbols == 0.0).then_some(0.0))?;
    let ordinary = stat_from_force(force(&ARCANE_FORCE)?, sacred, sacred_symbols);
    Some(Wearer::of(&model.inputs).flat_stat(ordinary))
}

/// The player as entered, and without symbols. Where nothing says what the symbols give, the flat stat that is left is
/// what other sources usually give.
pub fn variants(model: &Model) -> Vec<Variant> {
    /// From hyper stats, legion and the like.
    const OTHER_FLAT_STAT: f64 = 1000.0;
    let from_symbols = entered_stat(model);
    let usual = Wearer::of(&model.inputs).flat_stat(OTHER_FLAT_STAT);
    let without = |id: FieldId| {
        let total = model.value(&id);
        let rest = from_symbols.map_or(usual, |stat| total - stat);
        let rest = rest.max(from_other_sources(model, &id)).min(total);
        (id, rest)
    };
    vec![
        Variant {
            label: message!("maplestory-variant-with-symbols"),
            tag: message!("maplestory-variant-tag-symbols"),
            values: Vec::new(),
        },
        Variant {
            label: message!("maplestory-variant-without-symbols"),
            tag: message!("maplestory-variant-tag-no-symbols"),
            values: flat_fields(model).into_iter().map(without).collect(),
        },
    ]
}

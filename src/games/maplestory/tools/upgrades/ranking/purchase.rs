//! Something to spend meso on, and what a result of it does to the character.

use crate::games::maplestory::equipment::columns::{self, Guess, Part};
use crate::games::maplestory::equipment::{Equip, Potential, Slot, samples};
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::symbols::FORCE_A_LEVEL;
use crate::games::maplestory::tools::upgrades::costs::symbols::AreaSymbol;
use crate::games::maplestory::tools::upgrades::cube_types::Cube;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::message::{Message, message};
use crate::model::{Amount, FieldId, Inputs, Swap, Value};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purchase {
    /// Cubing until the lines beat the present ones. With `climbs`, the item must also reach the cube's highest tier.
    Cubes {
        slot: FieldId,
        cube: Cube,
        climbs: bool,
    },
    Stars {
        slot: FieldId,
        to: usize,
    },
    /// Flaming until the flame beats the present one.
    Flames {
        slot: FieldId,
    },
    Symbol {
        area: AreaSymbol,
        to: usize,
    },
    /// A new item, brought to what its cells describe.
    Item {
        slot: FieldId,
        cells: Inputs,
    },
}

/// In the order in which they are done to one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PurchaseKind {
    Item,
    Stars,
    Cubes,
    Flames,
    Symbol,
}

/// What the player has once a purchase is finished.
#[derive(Clone, Debug, PartialEq)]
pub enum PurchaseResult {
    Lines(Potential),
    /// Stars, or a symbol's level.
    Level(usize),
    Flame(Vec<Gain>),
}

impl Purchase {
    pub fn kind(&self) -> PurchaseKind {
        match self {
            Self::Cubes { .. } => PurchaseKind::Cubes,
            Self::Stars { .. } => PurchaseKind::Stars,
            Self::Flames { .. } => PurchaseKind::Flames,
            Self::Symbol { .. } => PurchaseKind::Symbol,
            Self::Item { .. } => PurchaseKind::Item,
        }
    }

    /// `None` unless it is of a new item.
    pub fn new_item(&self) -> Option<Equip> {
        let Self::Item { cells, .. } = self else {
            return None;
        };
        Some(Equip {
            slot: self.slot()?,
            cells: cells.clone(),
        })
    }

    /// Whether the stars, lines or flame that it starts from are a ready-made set's, which the player has not checked.
    pub fn starts_from_guess(&self, inputs: &Inputs) -> bool {
        let (slot, guess) = match self {
            Self::Cubes { slot, cube, .. } => (slot, Guess::of_layer(cube.layer())),
            Self::Stars { slot, .. } => (slot, Guess::Stars),
            Self::Flames { slot } => (slot, Guess::Flame),
            Self::Item { slot, .. } => return !samples::guesses(inputs.record(slot)).is_empty(),
            Self::Symbol { .. } => return false,
        };
        samples::is_guessed(inputs.record(slot), guess)
    }

    /// `None` for a symbol.
    pub fn slot(&self) -> Option<&'static Slot> {
        match self {
            Self::Cubes { slot, .. }
            | Self::Stars { slot, .. }
            | Self::Flames { slot }
            | Self::Item { slot, .. } => Slot::with_id(slot.as_str()),
            Self::Symbol { .. } => None,
        }
    }

    /// The title, and for cubes and flames when to stop.
    pub fn instruction(&self, market: &Market, inputs: &Inputs) -> Message {
        let step = self.title(market, inputs);
        match self {
            Self::Cubes { .. } | Self::Flames { .. } => {
                message!("maplestory-purchase-until-better", step)
            }
            Self::Stars { .. } | Self::Symbol { .. } | Self::Item { .. } => step,
        }
    }

    /// What the player should do, such as `Star your cape to 22`.
    pub fn title(&self, market: &Market, inputs: &Inputs) -> Message {
        let item = self.slot().map(|slot| item_name(slot, inputs));
        match *self {
            Self::Cubes { cube, climbs, .. } => {
                let cubes = cube.plural(market);
                match climbs {
                    true => message!(
                        "maplestory-purchase-cubes-to-tier",
                        cubes,
                        item,
                        tier = cube.top_tier()
                    ),
                    false => message!("maplestory-purchase-cubes", cubes, item),
                }
            }
            Self::Stars { to, .. } => message!("maplestory-purchase-stars", item, stars = to),
            Self::Flames { .. } => message!("maplestory-purchase-flames", item),
            Self::Item { ref cells, .. } => message!(
                "maplestory-purchase-item",
                item,
                name = cells.text(&columns::NAME)
            ),
            Self::Symbol { area, to } => {
                message!("maplestory-purchase-symbol", area = area.name(), level = to)
            }
        }
    }

    /// The edit that records a result on the item and in the totals. `None` if this purchase cannot have that result,
    /// and for a new item, which `new_items::swap` records.
    pub fn swap(&self, inputs: &Inputs, result: &PurchaseResult) -> Option<Swap> {
        let wearer = Wearer::of(inputs);
        if let (&Self::Symbol { area, .. }, &PurchaseResult::Level(level)) = (self, result) {
            return Some(symbol_swap(inputs, area, level));
        }
        let worn = Equip::worn(inputs, self.slot()?);
        let mut cells = worn.cells.clone();
        let (off, on) = match (self, result) {
            (Self::Cubes { cube, .. }, PurchaseResult::Lines(potential)) => {
                let present = worn.potential(cube.layer());
                potential.completed().write(&mut cells, cube.layer());
                if potential.tier != present.tier {
                    cells.put(&columns::failures(cube.layer()), None);
                }
                (
                    worn.counted_lines(present.gains(), wearer),
                    worn.counted_lines(potential.gains(), wearer),
                )
            }
            (Self::Stars { .. }, &PurchaseResult::Level(stars)) => {
                let off = worn.star_gains(worn.stars()?, wearer)?;
                let on = worn.star_gains(stars, wearer)?;
                cells.set(&columns::STARS, stars as f64);
                // If the player typed the stars' stats, those change by as much as the computed stats do.
                for part_stat in Part::Stars.stats() {
                    let column = Part::Stars.column(part_stat);
                    let rise = gain::total(&on, part_stat.stat) - gain::total(&off, part_stat.stat);
                    cells.put(
                        &column,
                        cells
                            .number(&column)
                            .map(|typed| (typed + rise).max(0.0).into()),
                    );
                }
                (off, on)
            }
            (Self::Flames { .. }, PurchaseResult::Flame(gains)) => {
                for part_stat in Part::Flame.stats() {
                    let value = gain::total(gains, part_stat.stat);
                    // All stat is stored even when it is 0, so that the item still counts as having a flame.
                    let is_kept = value > 0.0 || part_stat.stat == Stat::Percent(Attribute::All);
                    cells.put(
                        &Part::Flame.column(part_stat),
                        is_kept.then(|| value.into()),
                    );
                }
                (
                    worn.counted_flame(worn.flame(), wearer),
                    worn.counted_flame(gains.clone(), wearer),
                )
            }
            _ => return None,
        };
        let records = Inputs::default().with(&worn.slot.id, Value::record(cells));
        Some(Swap {
            off: gain::amounts(off, wearer),
            on: gain::amounts(on, wearer),
            records,
        })
    }
}

/// The slot's name. Where there are several slots of a kind, the item's name is added, since `ring 2` does not say which ring.
fn item_name(slot: &'static Slot, inputs: &Inputs) -> Message {
    match Equip::worn(inputs, slot).name() {
        name if !name.is_empty() && Slot::of_kind(slot.kind).count() > 1 => {
            message!("maplestory-purchase-named-item", slot = slot.name, name)
        }
        _ => slot.name.inline(),
    }
}

/// The edit that sets a symbol's level. It changes the player's force only if they have entered theirs.
fn symbol_swap(inputs: &Inputs, area: AreaSymbol, level: usize) -> Swap {
    let wearer = Wearer::of(inputs);
    let force = area.force();
    let of_levels = |levels: f64| {
        let stat = Gain::new(
            Stat::Unapplied(Attribute::Main),
            wearer.flat_stat(area.stat_per_level()) * levels,
        );
        let mut amounts = gain::amounts([stat], wearer);
        amounts.extend(
            inputs
                .get(&force)
                .map(|_| Amount::new(force.clone(), FORCE_A_LEVEL * levels)),
        );
        amounts
    };
    let present = inputs.number(&area.field()).unwrap_or(0.0);
    let rise = level as f64 - present;
    let mut records = Inputs::default().with(&area.field(), level as f64);
    if let Some(saved) = inputs.number(&area.saved_field()) {
        let used: u64 = (present as u64..level as u64)
            .map(|from| area.symbols_to_level_up(from))
            .sum();
        records.set(&area.saved_field(), (saved - used as f64).max(0.0));
    }
    Swap {
        off: of_levels((-rise).max(0.0)),
        on: of_levels(rise.max(0.0)),
        records,
    }
}

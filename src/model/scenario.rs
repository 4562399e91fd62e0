//! Everything that a player has entered for one game: what a link, a save and an API request hold.

use super::{Field, Game, Guide, Inputs, Inventory, Map, MapPreset, Set};
use crate::error::Result;
use crate::text::slug;
use std::rc::Rc;

/// Separate sources to add to fields or lines, by id. A negative amount removes a source of that size.
pub type Change = Vec<(String, f64)>;

pub fn change(amounts: &[(&str, f64)]) -> Change {
    amounts
        .iter()
        .map(|&(id, amount)| (id.into(), amount))
        .collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    /// The id of a field or a sum.
    pub input: String,
    pub from: f64,
    pub to: f64,
    /// Whether the range widens to show the player and a line nearby.
    pub fits: bool,
}

impl Axis {
    pub const FARTHEST: f64 = 1e15;

    /// From zero to about twice the field's `value`, within its range. The value may be NaN.
    pub fn around(field: &Field, value: f64) -> Self {
        let (_, _, size) = MapPreset::around(
            "",
            if value.abs() > 0.0 {
                value.abs().clamp(1e-3, Self::FARTHEST / 2.0)
            } else {
                50.0
            },
        );
        let (from, to) = if value < 0.0 {
            (-size, 0.0)
        } else {
            (0.0, size)
        };
        let within = |from: f64, to: f64| Self {
            input: field.id.clone(),
            from: from.max(field.min),
            to: to.min(field.max),
            fits: true,
        };
        let fallback = Self {
            from,
            to,
            ..within(from, to)
        };
        [within(from, to), within(-Self::FARTHEST, Self::FARTHEST)]
            .into_iter()
            .find(|axis| axis.check().is_ok())
            .unwrap_or(fallback)
    }

    pub fn check(&self) -> Result<()> {
        let size = self.from.abs().max(self.to.abs());
        if size > Self::FARTHEST {
            bail!("An axis must stay within ±1e15.");
        }
        if self.to - self.from < (size * 1e-9).max(1e-9) {
            bail!("An axis must end above where it starts.");
        }
        Ok(())
    }
}

/// Zero lines beside the map's own.
#[derive(Clone, Debug, PartialEq)]
pub enum Extra {
    None,
    /// One of the game's variations, by id.
    Preset(String),
    Values {
        input: String,
        values: Vec<f64>,
    },
}

impl Extra {
    pub const MOST_LINES: usize = 6;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axes {
    pub x: Axis,
    pub y: Axis,
    pub extra: Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapKind {
    /// A against B.
    Comparison,
    /// An output itself.
    Result,
    /// Winning against losing.
    Outcome,
}

#[derive(Clone)]
pub struct Scenario {
    pub game: Rc<dyn Game>,
    /// A typed formula that does not parse yet. `game` is then the last one that did.
    pub draft: Option<String>,
    pub inputs: Inputs,
    /// A and B. Without them, the game's first preset is shown.
    pub options: Option<[Change; 2]>,
    /// By [`MapKind`]. Without axes, the game's first preset is shown.
    pub maps: [Option<Axes>; 3],
    /// What gains and searches measure, if not the main output.
    pub output: Option<String>,
    /// The tool that is open. Empty for the game's first.
    pub view: String,
    pub inventory: Rc<Inventory>,
    /// Sets that are added to the game's, or replace them.
    pub sets: Vec<Set>,
    pub minimum: Map<f64>,
    pub maximum: Map<f64>,
    pub top: usize,
}

impl Scenario {
    pub const DEFAULT_TOP: usize = 10;
    pub const MOST_TOP: usize = 100;
    pub const MOST_CHANGES: usize = 100;

    pub fn new(game: Rc<dyn Game>, inputs: Inputs) -> Self {
        Self {
            game,
            draft: None,
            inputs,
            options: None,
            maps: [None, None, None],
            output: None,
            view: String::new(),
            inventory: Rc::default(),
            sets: Vec::new(),
            minimum: Map::default(),
            maximum: Map::default(),
            top: Self::DEFAULT_TOP,
        }
    }

    pub fn options_or_preset(&self, guide: &Guide) -> [Change; 2] {
        self.options
            .clone()
            .or_else(|| Some(guide.comparisons.first()?.options.clone()))
            .unwrap_or_default()
    }

    /// `None` where the game has nothing to put on two axes.
    pub fn axes_or_preset(&self, kind: MapKind, guide: &Guide) -> Option<Axes> {
        let preset = match kind {
            MapKind::Comparison => guide.comparisons.first().map(|preset| &preset.map),
            MapKind::Result => guide.result_maps.first(),
            MapKind::Outcome => guide
                .outcome
                .as_ref()
                .and_then(|outcome| outcome.maps.first()),
        };
        self.maps[kind as usize]
            .as_ref()
            .or(preset.map(|preset| &preset.axes))
            .cloned()
    }

    /// The game's sets with the player's edits, then the player's own.
    pub fn all_sets(&self) -> Vec<Set> {
        let mut sets = self.game.gear().map(|gear| gear.sets).unwrap_or_default();
        self.sets
            .iter()
            .for_each(|set| Set::replace(&mut sets, set.clone()));
        sets
    }

    /// The names of sets that pieces are in but nobody has defined.
    pub fn unknown_sets(&self, inventory: &Inventory) -> Vec<String> {
        let known: Vec<String> = self.all_sets().iter().map(|set| slug(&set.name)).collect();
        inventory
            .set_names()
            .into_iter()
            .filter(|name| !known.contains(&slug(name)))
            .map(Into::into)
            .collect()
    }
}

impl PartialEq for Scenario {
    fn eq(&self, other: &Self) -> bool {
        let is_same_search = (Rc::ptr_eq(&self.inventory, &other.inventory)
            || self.inventory == other.inventory)
            && (&self.sets, &self.minimum, &self.maximum, self.top)
                == (&other.sets, &other.minimum, &other.maximum, other.top);
        (&self.inputs, &self.options, &self.maps) == (&other.inputs, &other.options, &other.maps)
            && (&self.draft, &self.output, &self.view) == (&other.draft, &other.output, &other.view)
            && *self.game == *other.game
            && is_same_search
    }
}

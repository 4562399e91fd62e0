//! The pieces that a player owns, and the sets they belong to.

use crate::text::slug;
use std::collections::HashSet;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Worn,
    Locked,
    Excluded,
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Worn, Self::Locked, Self::Excluded];

    pub fn name(self) -> &'static str {
        ["Worn", "Locked", "Excluded"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub name: String,
    pub slot: String,
    /// Empty for a piece of no set.
    pub set: String,
    /// One source for each of the inventory's stats.
    pub stats: Vec<f64>,
    /// One cell for each of the inventory's other columns.
    pub notes: Vec<String>,
    pub marks: [bool; 3],
}

impl Item {
    pub fn is(&self, mark: Mark) -> bool {
        self.marks[mark as usize]
    }
}

/// Items are shared between copies, so that an edit, and the undo step it leaves, cost one item.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inventory {
    /// Field ids.
    pub stats: Vec<String>,
    /// The headers of columns that mean nothing to the game. They are kept, and do not count.
    pub other_columns: Vec<String>,
    pub items: Vec<Rc<Item>>,
}

impl Inventory {
    pub const MOST_ITEMS: usize = 50_000;
    pub const MOST_SLOTS: usize = 32;

    pub fn set_names(&self) -> Vec<&str> {
        distinct(
            self.items
                .iter()
                .map(|item| item.set.as_str())
                .filter(|set| !set.is_empty()),
        )
    }

    pub fn slot_names(&self) -> Vec<&str> {
        distinct(self.items.iter().map(|item| item.slot.as_str()))
    }

    /// Sets or clears a mark. A slot has one worn and one locked piece, and a piece is not both locked and excluded.
    pub fn mark(&mut self, row: usize, mark: Mark, is_on: bool) {
        let slot = self.items[row].slot.clone();
        for item in self
            .items
            .iter_mut()
            .filter(|item| is_on && mark != Mark::Excluded && item.is(mark) && item.slot == slot)
        {
            Rc::make_mut(item).marks[mark as usize] = false;
        }
        let marks = &mut Rc::make_mut(&mut self.items[row]).marks;
        if is_on && mark != Mark::Worn {
            marks[Mark::Locked as usize..].fill(false);
        }
        marks[mark as usize] = is_on;
    }

    /// Gives a mark to these rows and no others.
    pub fn mark_only(&mut self, mark: Mark, rows: &[usize]) {
        for (_, item) in self
            .items
            .iter_mut()
            .enumerate()
            .filter(|(row, item)| item.is(mark) != rows.contains(row))
        {
            Rc::make_mut(item).marks[mark as usize] ^= true;
        }
    }

    pub fn add_stat(&mut self, id: &str) {
        self.stats.push(id.into());
        self.items
            .iter_mut()
            .for_each(|item| Rc::make_mut(item).stats.push(0.0));
    }

    /// Adds another table's items below these, with any columns that are new.
    pub fn append(&mut self, other: &Self) {
        for id in &other.stats {
            if !self.stats.contains(id) {
                self.add_stat(id);
            }
        }
        for name in &other.other_columns {
            if !self.other_columns.contains(name) {
                self.other_columns.push(name.clone());
                self.items
                    .iter_mut()
                    .for_each(|item| Rc::make_mut(item).notes.push(String::new()));
            }
        }
        for item in &other.items {
            let stats = self.stats.iter().map(|id| {
                other
                    .stats
                    .iter()
                    .position(|known| known == id)
                    .map_or(0.0, |at| item.stats[at])
            });
            let note = |name| {
                other
                    .other_columns
                    .iter()
                    .position(|known| known == name)
                    .map_or(String::new(), |at| item.notes[at].clone())
            };
            let moved = Item {
                stats: stats.collect(),
                notes: self.other_columns.iter().map(note).collect(),
                ..Item::clone(item)
            };
            self.items.push(Rc::new(moved));
        }
    }

    /// Only the rows that `keep` allows.
    pub fn filtered(&self, keep: &dyn Fn(usize, &Item) -> bool) -> Self {
        let items = self
            .items
            .iter()
            .enumerate()
            .filter(|(row, item)| keep(*row, item))
            .map(|(_, item)| item.clone());
        Self {
            stats: self.stats.clone(),
            other_columns: self.other_columns.clone(),
            items: items.collect(),
        }
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    names.filter(|name| seen.insert(*name)).collect()
}

/// One bonus of a set. It applies at its count of pieces or above, on top of the set's other bonuses.
#[derive(Clone, Debug, PartialEq)]
pub struct Tier {
    pub count: usize,
    pub field: String,
    pub amount: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    pub name: String,
    pub tiers: Vec<Tier>,
}

impl Set {
    pub const MOST_SETS: usize = 200;

    pub fn new(name: &str, tiers: &[(usize, &str, f64)]) -> Self {
        let tiers = tiers.iter().map(|&(count, field, amount)| Tier {
            count,
            field: field.into(),
            amount,
        });
        Self {
            name: name.into(),
            tiers: tiers.collect(),
        }
    }

    /// Puts `set` in place of the one of its name, or at the end.
    pub fn replace(sets: &mut Vec<Set>, set: Set) {
        let name = slug(&set.name);
        match sets.iter_mut().find(|known| slug(&known.name) == name) {
            Some(known) => *known = set,
            None => sets.push(set),
        }
    }
}

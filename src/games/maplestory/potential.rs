//! The items that have potential, and the lines that a player has picked for them.

use super::ids::*;
use super::lines::{self, LINES, Line, NOTHING_USEFUL, Stat};
use crate::model::{Amount, Choice, ChoiceId, Field, FieldId, Inputs};
use crate::text::mid_sentence;

pub const LINES_PER_ITEM: usize = 3;

/// One field for each of an item's lines.
pub type LineFields = [FieldId; LINES_PER_ITEM];

/// What the player's totals include, for when they are too small to.
pub const HELD_NAME: &str = "present lines";

pub struct Item {
    /// Its choice in Cubing, and the start of its fields' ids.
    id: ChoiceId,
    pub name: &'static str,
    stats: &'static [Stat],
    /// Whether Best lines chooses its lines.
    pub is_searched: bool,
}

const WEAPON_STATS: &[Stat] = &[
    Stat::Boss,
    Stat::Ied,
    Stat::Attack,
    Stat::Damage,
    Stat::CritRate,
];

/// The first is the neutral one.
pub static ITEMS: [Item; 5] = [
    Item {
        id: ChoiceId::fixed("weapon"),
        name: "Weapon",
        stats: WEAPON_STATS,
        is_searched: true,
    },
    Item {
        id: ChoiceId::fixed("secondary"),
        name: "Secondary",
        stats: WEAPON_STATS,
        is_searched: true,
    },
    Item {
        id: ChoiceId::fixed("emblem"),
        name: "Emblem",
        stats: &[Stat::Ied, Stat::Attack, Stat::Damage, Stat::CritRate],
        is_searched: true,
    },
    Item {
        id: ChoiceId::fixed("gloves"),
        name: "Gloves",
        stats: &[
            Stat::CritDamage,
            Stat::Main,
            Stat::Secondary,
            Stat::Tertiary,
            Stat::All,
        ],
        is_searched: false,
    },
    Item {
        id: ChoiceId::fixed("armour"),
        name: "Other armour",
        stats: &[Stat::Main, Stat::Secondary, Stat::Tertiary, Stat::All],
        is_searched: false,
    },
];

impl Item {
    pub fn cubed(inputs: &Inputs) -> &'static Self {
        let chosen = ITEMS
            .iter()
            .find(|item| inputs.holds(&CUBED_ITEM, &item.id));
        chosen.unwrap_or(&ITEMS[0])
    }

    pub fn possible_lines(&self) -> impl Iterator<Item = &'static Line> {
        LINES.iter().filter(|line| self.stats.contains(&line.stat))
    }

    pub fn line_fields(&self) -> LineFields {
        std::array::from_fn(|at| potential_line(self.id.as_str(), at + 1))
    }

    /// Only an item that is searched has these fields.
    pub fn lock_fields(&self) -> LineFields {
        std::array::from_fn(|at| potential_lock(self.id.as_str(), at + 1))
    }

    pub fn present(&self, inputs: &Inputs) -> Potential {
        self.picked(inputs, self.line_fields())
    }

    /// The lines on offer, less any that were picked for another item and that this one cannot have.
    pub fn offered(&self, inputs: &Inputs) -> Potential {
        self.picked(inputs, offered_fields())
    }

    fn picked(&self, inputs: &Inputs, fields: LineFields) -> Potential {
        let line = |field| {
            self.possible_lines()
                .find(|line| inputs.holds(&field, &line.id))
        };
        Potential(fields.map(line))
    }
}

/// The fields for the lines that a cube offers, whichever item is cubed.
pub fn offered_fields() -> LineFields {
    std::array::from_fn(|at| potential_line("new", at + 1))
}

/// An item's lines. `None` is a line of no use, or one that is not picked.
#[derive(Clone, Copy, Default)]
pub struct Potential(pub [Option<&'static Line>; LINES_PER_ITEM]);

impl Potential {
    pub fn lines(self) -> impl Iterator<Item = &'static Line> {
        self.0.into_iter().flatten()
    }

    pub fn is_empty(self) -> bool {
        self.lines().next().is_none()
    }

    pub fn amounts(self) -> Vec<Amount> {
        self.lines().map(Line::amount).collect()
    }

    pub fn label(self) -> String {
        if self.is_empty() {
            return NOTHING_USEFUL.into();
        }
        let labels: Vec<String> = self.lines().map(Line::label).collect();
        labels.join(", ")
    }

    /// Writes these lines into `fields`.
    pub fn record(self, fields: &LineFields, records: &mut Inputs) {
        for (field, line) in fields.iter().zip(self.0) {
            records.set(field, line.map_or(NO_LINE, |line| line.id.clone()));
        }
    }
}

pub fn fields() -> Vec<Field> {
    let choice = |item: &Item| Choice::new(item.id.clone(), item.name);
    let mut fields = vec![
        Field::choice(CUBED_ITEM, "Item", ITEMS.iter().map(choice).collect()),
        Field::whole(PRIME_LINES, "Prime lines, of nine", 3.0, 9.0),
        Field::switch(
            HIGH_LEVEL_ITEMS,
            "High-level items (10% and 13% lines)",
            false,
        ),
        Field::whole(MOST_ALIKE_LINES, "Most boss or IED lines an item", 2.0, 3.0).neutral(3.0),
    ];
    for item in &ITEMS {
        fields.extend(present_menus(item));
        if item.is_searched {
            fields.extend(locks(item));
        }
    }
    fields.extend(offered_menus(LINES));
    fields
}

pub fn present_menus(item: &Item) -> Vec<Field> {
    let choices = lines::choices(item.possible_lines());
    menus(item.line_fields(), item.name, &choices)
}

pub fn offered_menus<'a>(possible: impl IntoIterator<Item = &'a Line>) -> Vec<Field> {
    menus(offered_fields(), "New", &lines::choices(possible))
}

fn menus(ids: LineFields, name: &str, choices: &[Choice]) -> Vec<Field> {
    let menu = |(id, number)| Field::choice(id, &format!("{name} line {number}"), choices.to_vec());
    ids.into_iter().zip(1..).map(menu).collect()
}

fn locks(item: &Item) -> Vec<Field> {
    let name = mid_sentence(item.name);
    let lock = |(id, number)| Field::switch(id, &format!("Lock {name} line {number}"), false);
    item.lock_fields().into_iter().zip(1..).map(lock).collect()
}

//! One effect of a perk, an attribute step or an ability, and which hits it is for.

use super::damage::{DamageType, Landing};
use super::ids::*;
use super::weapons::Style;
use super::wielded::Weapon;
use crate::games::big_table::Row;
use crate::model::FieldId;

#[derive(Clone, PartialEq)]
pub enum Aim {
    Raises(FieldId),
    Lowers(FieldId),
    /// A separate hit of that percent of weapon damage, this many times.
    Strikes {
        times: f64,
    },
}

#[derive(Clone, PartialEq)]
pub struct Bonus {
    pub aim: Aim,
    /// For one stack, before gear score.
    pub percent: f64,
    pub types: &'static str,
    /// Whether it goes on top of its field's cap.
    pub is_exempt: bool,
    pub row: &'static Row,
    attacks: Vec<&'static str>,
    hits: Vec<&'static str>,
    reach: &'static str,
}

impl Bonus {
    pub fn of(row: &'static Row) -> Self {
        let aim = match row.text("kind") {
            "empower" => Aim::Raises(EMPOWER_PCT),
            "base_damage" => Aim::Raises(BASE_BONUS_PCT),
            "crit_chance" => Aim::Raises(CRIT_CHANCE_PCT),
            "crit_damage" => Aim::Raises(CRIT_DAMAGE_PCT),
            "headshot" => Aim::Raises(HEADSHOT_PCT),
            "backstab" => Aim::Raises(BACKSTAB_PCT),
            "penetration" => Aim::Raises(PENETRATION_PCT),
            "dot_duration" => Aim::Raises(DOT_DURATION_PCT),
            "armour_rend" => Aim::Lowers(TARGET_ARMOUR_PCT),
            _ => Aim::Strikes {
                times: row.number("ticks").unwrap_or(1.0),
            },
        };
        Self {
            aim,
            percent: row.number("amount").unwrap_or(0.0),
            types: row.text("types"),
            is_exempt: row.is_marked("exempt"),
            row,
            attacks: row.list("attacks").collect(),
            hits: row.list("hits").collect(),
            reach: row.text("reach"),
        }
    }

    /// All must hold.
    pub fn conditions(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.row.list("condition")
    }

    pub fn changes(&self, field: &FieldId) -> bool {
        matches!(&self.aim, Aim::Raises(own) | Aim::Lowers(own) if own == field)
    }

    pub fn is_for_some_landings(&self) -> bool {
        !self.hits.is_empty()
    }

    pub fn applies(&self, weapon: &Weapon, damage_type: DamageType, landing: Landing) -> bool {
        let reach = if weapon.style == Style::Melee {
            "melee"
        } else {
            "ranged"
        };
        damage_type.is_among(self.types)
            && (self.attacks.is_empty() || self.attacks.iter().any(|word| weapon.blow.is(word)))
            && (self.hits.is_empty() || self.hits.contains(&landing.word()))
            && (self.reach.is_empty() || self.reach == reach)
    }
}

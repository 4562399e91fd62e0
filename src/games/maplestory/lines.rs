//! The potential lines that a cube can roll.

use super::ids::*;
use crate::model::{Amount, Choice, ChoiceId, FieldId};
use ItemLevel::{Any, High, Low};
use Rank::{Plain, Prime};

/// What a line raises.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stat {
    Boss,
    Ied,
    Attack,
    Damage,
    CritRate,
    CritDamage,
    Main,
    Secondary,
    Tertiary,
    All,
}

impl Stat {
    fn field(self) -> FieldId {
        match self {
            Self::Boss => BOSS_PCT,
            Self::Ied => IED,
            Self::Attack => ATT_PCT,
            Self::Damage => DAMAGE_PCT,
            Self::CritRate => CRIT_RATE,
            Self::CritDamage => CRIT_DAMAGE,
            Self::Main => MAIN_PCT,
            Self::Secondary => SECONDARY_PCT,
            Self::Tertiary => TERTIARY_PCT,
            Self::All => ALL_STAT_PCT,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Boss => "boss damage",
            Self::Ied => "IED",
            Self::Attack => "attack",
            Self::Damage => "damage",
            Self::CritRate => "crit rate",
            Self::CritDamage => "crit damage",
            Self::Main => "main stat",
            Self::Secondary => "secondary stat",
            Self::Tertiary => "third stat",
            Self::All => "all stat",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rank {
    Prime,
    Plain,
}

/// The items that roll a line. High-level ones give a point more of most stats.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ItemLevel {
    Any,
    Low,
    High,
}

#[derive(PartialEq)]
pub struct Line {
    pub id: ChoiceId,
    pub stat: Stat,
    percent: f64,
    rank: Rank,
    item_level: ItemLevel,
}

const fn line(
    id: &'static str,
    stat: Stat,
    percent: f64,
    rank: Rank,
    item_level: ItemLevel,
) -> Line {
    Line {
        id: ChoiceId::fixed(id),
        stat,
        percent,
        rank,
        item_level,
    }
}

/// In the menus' order.
#[rustfmt::skip]
pub static LINES: &[Line] = &[
    line("boss_40",       Stat::Boss,       40.0, Prime, Any),
    line("boss_35",       Stat::Boss,       35.0, Prime, Any),
    line("boss_30",       Stat::Boss,       30.0, Plain, Any),
    line("ied_40",        Stat::Ied,        40.0, Prime, Any),
    line("ied_35",        Stat::Ied,        35.0, Prime, Any),
    line("ied_30",        Stat::Ied,        30.0, Plain, Any),
    line("att_13",        Stat::Attack,     13.0, Prime, High),
    line("att_12",        Stat::Attack,     12.0, Prime, Low),
    line("att_10",        Stat::Attack,     10.0, Plain, High),
    line("att_9",         Stat::Attack,     9.0,  Plain, Low),
    line("damage_13",     Stat::Damage,     13.0, Prime, High),
    line("damage_12",     Stat::Damage,     12.0, Prime, Low),
    line("damage_10",     Stat::Damage,     10.0, Plain, High),
    line("damage_9",      Stat::Damage,     9.0,  Plain, Low),
    line("crit_rate_13",  Stat::CritRate,   13.0, Prime, High),
    line("crit_rate_12",  Stat::CritRate,   12.0, Prime, Low),
    line("crit_rate_10",  Stat::CritRate,   10.0, Plain, High),
    line("crit_rate_9",   Stat::CritRate,   9.0,  Plain, Low),
    line("crit_damage_8", Stat::CritDamage, 8.0,  Prime, Any),
    line("stat_13",       Stat::Main,       13.0, Prime, High),
    line("stat_12",       Stat::Main,       12.0, Prime, Low),
    line("stat_10",       Stat::Main,       10.0, Plain, High),
    line("stat_9",        Stat::Main,       9.0,  Plain, Low),
    line("secondary_13",  Stat::Secondary,  13.0, Prime, High),
    line("secondary_12",  Stat::Secondary,  12.0, Prime, Low),
    line("secondary_10",  Stat::Secondary,  10.0, Plain, High),
    line("secondary_9",   Stat::Secondary,  9.0,  Plain, Low),
    line("tertiary_13",   Stat::Tertiary,   13.0, Prime, High),
    line("tertiary_12",   Stat::Tertiary,   12.0, Prime, Low),
    line("tertiary_10",   Stat::Tertiary,   10.0, Plain, High),
    line("tertiary_9",    Stat::Tertiary,   9.0,  Plain, Low),
    line("all_stat_10",   Stat::All,        10.0, Prime, High),
    line("all_stat_9",    Stat::All,        9.0,  Prime, Low),
    line("all_stat_7",    Stat::All,        7.0,  Plain, High),
    line("all_stat_6",    Stat::All,        6.0,  Plain, Low),
];

/// What stands for any line that is not in the table.
pub const NOTHING_USEFUL: &str = "Nothing useful";

/// A menu of these lines.
pub fn choices<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<Choice> {
    let mut choices = vec![Choice::new(NO_LINE, NOTHING_USEFUL)];
    for line in lines {
        choices.push(Choice::new(line.id.clone(), &line.label()));
    }
    choices
}

impl Line {
    pub fn label(&self) -> String {
        format!("{}% {}", self.percent, self.stat.name())
    }

    pub fn amount(&self) -> Amount {
        Amount::new(self.stat.field(), self.percent)
    }

    pub fn is_prime(&self) -> bool {
        self.rank == Prime
    }

    pub fn rolls_on(&self, is_high_level_item: bool) -> bool {
        match self.item_level {
            Any => true,
            Low => !is_high_level_item,
            High => is_high_level_item,
        }
    }
}

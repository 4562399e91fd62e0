//! The columns of the record that describes one item.

use super::potential::{PotentialLayer, Tier};
use super::sets::EQUIP_SETS;
use crate::fault::{Fault, Result};
use crate::games::maplestory::ids::ITEM_NAME;
use crate::games::maplestory::rules::attribute::Attribute::{
    All, Att, Dex, Hp, Int, Luk, Matt, Str,
};
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::message::{Message, message};
use crate::model::{Choice, ChoiceId, Field, FieldId, Inputs, Notation};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const NAME: FieldId = ITEM_NAME;
pub const LEVEL: FieldId = FieldId::fixed("level");
pub const STARS: FieldId = FieldId::fixed("stars");
pub const SET: FieldId = FieldId::fixed("set");
pub const LUCKY: FieldId = FieldId::fixed("lucky");
pub const OVERALL: FieldId = FieldId::fixed("overall");
pub const LOCKED: FieldId = FieldId::fixed("locked");
/// For an item that takes fewer stars than its level allows, or none.
pub const STAR_LIMIT: FieldId = FieldId::fixed("star_limit");
/// Whether advice may give up its cooldown, drop and meso lines.
pub const DAMAGE_ONLY: FieldId = FieldId::fixed("damage_only");
/// Whether the player will soon replace it, so that nothing should be spent on it.
pub const REPLACING: FieldId = FieldId::fixed("replacing");
/// How many copies the player has for when it is destroyed.
pub const SPARES: FieldId = FieldId::fixed("spares");
pub const SPARE_PRICE: FieldId = FieldId::fixed("spare_price");
/// Whether it gets the higher flame tiers of boss gear.
pub const ADVANTAGED: FieldId = FieldId::fixed("advantaged");
/// A record of the cells that were guessed. A cell is a sample while it has the value that it has there.
pub const SAMPLES: FieldId = Inputs::SAMPLES;
/// The column of [`SAMPLES`] that says which ready-made set the guesses are from.
pub const SAMPLE_STAGE: FieldId = FieldId::fixed("stage");

/// The column for the number of failed tier-ups, which count towards a guaranteed one in KMS.
pub fn failures(layer: PotentialLayer) -> FieldId {
    FieldId::fixed(match layer {
        PotentialLayer::Main => "failures",
        PotentialLayer::Bonus => "bonus_failures",
    })
}

pub const MOST_STARS: f64 = 30.0;
pub const MOST_SPARES: f64 = 20.0;

/// Where an item's stats come from, besides its potentials.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Base,
    Scrolls,
    Stars,
    Flame,
}

/// A stat that parts can give, with its key in a request.
pub struct PartStat {
    pub key: &'static str,
    pub stat: Stat,
}

const fn part_stat(key: &'static str, stat: Stat) -> PartStat {
    PartStat { key, stat }
}

pub static PART_STATS: [PartStat; 12] = [
    part_stat("str", Stat::Base(Str)),
    part_stat("dex", Stat::Base(Dex)),
    part_stat("int", Stat::Base(Int)),
    part_stat("luk", Stat::Base(Luk)),
    part_stat("hp", Stat::Base(Hp)),
    part_stat("att", Stat::Base(Att)),
    part_stat("matt", Stat::Base(Matt)),
    part_stat("all_pct", Stat::Percent(All)),
    part_stat("hp_pct", Stat::Percent(Hp)),
    part_stat("boss", Stat::Boss),
    part_stat("damage", Stat::Damage),
    part_stat("ied", Stat::Ied),
];

impl Part {
    pub const ALL: [Self; 4] = [Self::Base, Self::Scrolls, Self::Stars, Self::Flame];

    pub fn id(self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::Scrolls => "scrolls",
            Self::Stars => "stars",
            Self::Flame => "flame",
        }
    }

    pub fn name(self) -> Message {
        Message::keyed("maplestory-item-part", self.id())
    }

    pub fn can_give(self, stat: Stat) -> bool {
        match self {
            Self::Base => true,
            Self::Scrolls | Self::Stars => matches!(stat, Stat::Base(_)),
            Self::Flame => !matches!(stat, Stat::Ied | Stat::Percent(Hp)),
        }
    }

    pub fn stats(self) -> impl Iterator<Item = &'static PartStat> {
        PART_STATS.iter().filter(move |own| self.can_give(own.stat))
    }

    /// The column for one of its stats, such as `flame_str`.
    pub fn column(self, stat: &PartStat) -> FieldId {
        FieldId::new(&format!("{}_{}", self.id(), stat.key))
    }
}

/// A part of an item that a ready-made set guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guess {
    Name,
    Stars,
    Potential,
    BonusPotential,
    Flame,
}

impl Guess {
    pub const ALL: [Self; 5] = [
        Self::Name,
        Self::Stars,
        Self::Potential,
        Self::BonusPotential,
        Self::Flame,
    ];

    pub fn of_layer(layer: PotentialLayer) -> Self {
        match layer {
            PotentialLayer::Main => Self::Potential,
            PotentialLayer::Bonus => Self::BonusPotential,
        }
    }

    pub fn columns(self) -> Vec<FieldId> {
        let of_layer = |layer: PotentialLayer| {
            layer
                .line_columns()
                .into_iter()
                .chain([layer.tier_column()])
                .collect()
        };
        match self {
            Self::Name => vec![NAME],
            Self::Stars => vec![STARS],
            Self::Potential => of_layer(PotentialLayer::Main),
            Self::BonusPotential => of_layer(PotentialLayer::Bonus),
            Self::Flame => Part::Flame
                .stats()
                .map(|stat| Part::Flame.column(stat))
                .collect(),
        }
    }
}

thread_local! {
    static COLUMNS: Rc<[Field]> = columns().into();
}

/// The columns of any item's record.
pub fn all() -> Rc<[Field]> {
    COLUMNS.with(Rc::clone)
}

fn columns() -> Vec<Field> {
    let sets = EQUIP_SETS
        .iter()
        .map(|set| Choice::named(ChoiceId::new(&set.id), &set.name));
    let mut columns = vec![
        Field::text(NAME).labelled(message!("maplestory-item-name")),
        Field::whole(LEVEL, 0.0, 300.0)
            .optional()
            .labelled(message!("maplestory-item-level")),
        Field::whole(STARS, 0.0, MOST_STARS)
            .optional()
            .labelled(message!("maplestory-item-stars")),
        optional_choice(SET, sets).labelled(message!("maplestory-item-set")),
        Field::switch(LUCKY, false).labelled(message!("maplestory-item-lucky")),
        Field::switch(OVERALL, false).labelled(message!("maplestory-item-overall")),
        Field::switch(LOCKED, false).labelled(message!("maplestory-item-locked")),
        Field::whole(STAR_LIMIT, 0.0, MOST_STARS)
            .optional()
            .labelled(message!("maplestory-item-star-limit")),
        Field::switch(DAMAGE_ONLY, false).labelled(message!("maplestory-item-damage-only")),
        Field::switch(REPLACING, false).labelled(message!("maplestory-item-replacing")),
        Field::whole(SPARES, 0.0, MOST_SPARES)
            .none_if_empty()
            .labelled(message!("maplestory-item-spares")),
        Field::number(SPARE_PRICE, 0.0, 1e13)
            .optional()
            .labelled(message!("maplestory-item-spare-price")),
        Field::switch(ADVANTAGED, true).labelled(message!("maplestory-item-advantaged")),
        Field::whole(failures(PotentialLayer::Main), 0.0, 500.0)
            .none_if_empty()
            .labelled(message!("maplestory-item-failures")),
        Field::whole(failures(PotentialLayer::Bonus), 0.0, 500.0)
            .none_if_empty()
            .labelled(message!("maplestory-item-bonus-failures")),
    ];
    columns.extend(PotentialLayer::BOTH.into_iter().flat_map(of_potential));
    for part in Part::ALL {
        columns.extend(part.stats().map(|stat| of_part(part, stat)));
    }
    columns.push(samples(&columns));
    columns
}

fn samples(columns: &[Field]) -> Field {
    let guessable = Vec::from_iter(Guess::ALL.into_iter().flat_map(Guess::columns));
    let stage = Field::text(SAMPLE_STAGE).labelled(message!("maplestory-item-sample-stage"));
    let copied = columns
        .iter()
        .filter(|column| guessable.contains(&column.id));
    Field::record(SAMPLES, Vec::from_iter(copied.cloned().chain([stage])))
        .labelled(message!("maplestory-item-samples"))
}

/// A menu whose neutral choice is `none`.
fn optional_choice(id: FieldId, choices: impl IntoIterator<Item = Choice>) -> Field {
    let none = Choice::labelled(ChoiceId::fixed("none"), Message::none());
    Field::choice(id, [none].into_iter().chain(choices).collect())
}

fn of_part(part: Part, own: &PartStat) -> Field {
    let field = match own.stat {
        Stat::Base(_) => Field::whole(part.column(own), 0.0, 9999.0),
        _ => Field::percent(part.column(own), 0.0, 99.0),
    };
    field.optional().labelled(message!(
        "maplestory-item-stat",
        part = part.name(),
        stat = own.stat.name()
    ))
}

/// The column for a potential's tier, followed by those for its lines.
pub fn of_potential(layer: PotentialLayer) -> Vec<Field> {
    let potential = layer.name();
    let tiers =
        Tier::OF_ITEMS.map(|tier| Choice::labelled(ChoiceId::fixed(tier.id()), tier.name()));
    let mut columns = vec![
        optional_choice(layer.tier_column(), tiers)
            .labelled(message!("maplestory-item-tier", potential)),
    ];
    for (column, number) in layer.line_columns().into_iter().zip(1_usize..) {
        let notation = Notation {
            names: None,
            check: check_line,
        };
        columns.push(Field::notation(column, notation).labelled(message!(
            "maplestory-item-line",
            potential,
            number
        )));
    }
    columns
}

fn check_line(text: &str) -> Result<()> {
    if text.is_empty() || Gain::with_id(text).is_some() {
        return Ok(());
    }
    Err(Fault::from(message!("maplestory-item-unknown-line", text)))
}

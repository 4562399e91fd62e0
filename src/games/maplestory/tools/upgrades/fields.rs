//! What a player can tell the planner and the calculators.

use super::cube_types::Cube;
use crate::games::maplestory::equipment::Tier;
use crate::games::maplestory::ids::{CALCULATOR, MARKET};
use crate::games::maplestory::tools::symbols::AREAS;
use crate::message::{Message, ToMessage, message};
use crate::model::{Choice, ChoiceId, Field, FieldId};
use strum::{EnumIter, IntoEnumIterator};

pub use crate::games::maplestory::ids::INTERACTIVE;

// The columns of the market.
pub const MVP: FieldId = FieldId::fixed("mvp");
pub const PROTECTION: FieldId = FieldId::fixed("protection");
pub const BUDGET: FieldId = FieldId::fixed("budget");
/// The id of the boss that the plan is to bring in reach. Without one, the plan spends the budget.
pub const GOAL_BOSS: FieldId = FieldId::fixed("goal_boss");
/// Whether the plan leaves room in the budget for bad luck.
pub const SAFER: FieldId = FieldId::fixed("safer");
pub const PATIENCE: FieldId = FieldId::fixed("patience");
pub const SPARE: FieldId = FieldId::fixed("spare");
pub const FLAME_PRICE: FieldId = FieldId::fixed("flame_price");
pub const CUBE_SALE: FieldId = FieldId::fixed("sale");
pub const MIRACLE_TIME: FieldId = FieldId::fixed("miracle");

/// Each event is a switch among the market's columns.
#[derive(Clone, Copy, EnumIter)]
pub enum StarForceEvent {
    Discount,
    LessDestruction,
    OnePlusOne,
    CertainFives,
    CheaperRestore,
    PcRoom,
}

impl StarForceEvent {
    /// Links and API requests hold it, so it can never change.
    pub fn id(self) -> &'static str {
        match self {
            Self::Discount => "30_off",
            Self::LessDestruction => "less_destruction",
            Self::OnePlusOne => "1_plus_1",
            Self::CertainFives => "5_10_15",
            Self::CheaperRestore => "restore_off",
            Self::PcRoom => "pc_room",
        }
    }

    pub fn column(self) -> FieldId {
        FieldId::fixed(self.id())
    }

    pub fn is_only_in_kms(self) -> bool {
        matches!(self, Self::CheaperRestore | Self::PcRoom)
    }
}

// The columns of the calculator.
pub const QUESTION: FieldId = FieldId::fixed("question");
pub const ITEM_LEVEL: FieldId = FieldId::fixed("level");
pub const START: FieldId = FieldId::fixed("start");
pub const GOAL: FieldId = FieldId::fixed("goal");
pub const SYMBOL_START: FieldId = FieldId::fixed("symbol_start");
pub const SYMBOL_GOAL: FieldId = FieldId::fixed("symbol_goal");
pub const CUBE: FieldId = FieldId::fixed("cube");
pub const POOL: FieldId = FieldId::fixed("slot");
pub const TIER: FieldId = FieldId::fixed("tier");
pub const FAILURES: FieldId = FieldId::fixed("failures");
pub const WANTED: [FieldId; 2] = [FieldId::fixed("wanted_1"), FieldId::fixed("wanted_2")];
pub const AMOUNTS: [FieldId; 2] = [FieldId::fixed("amount_1"), FieldId::fixed("amount_2")];
pub const UNITS: [FieldId; 2] = [FieldId::fixed("unit_1"), FieldId::fixed("unit_2")];
pub const SCORE: FieldId = FieldId::fixed("score");
pub const PER_SECONDARY: FieldId = FieldId::fixed("per_secondary");
pub const PER_ATTACK: FieldId = FieldId::fixed("per_attack");
pub const PER_ALL_STAT: FieldId = FieldId::fixed("per_all_stat");
pub const WEAPON_ATTACK: FieldId = FieldId::fixed("attack");
pub const ADVANTAGED: FieldId = FieldId::fixed("advantaged");
pub const AREA: FieldId = FieldId::fixed("area");

pub const MOST_MESO: f64 = 1e13;
/// A lower price is refused, since the player almost surely meant millions.
const LEAST_PRICE: f64 = 1000.0;

pub fn cube_price(cube: Cube) -> FieldId {
    FieldId::new(&format!("{}_price", cube.id()))
}

pub fn all() -> Vec<Field> {
    vec![
        Field::record(MARKET, market()),
        Field::record(CALCULATOR, calculator()),
    ]
}

/// A choice whose first entry is the neutral one.
fn choice(id: FieldId, choices: &[&'static str]) -> Field {
    Field::choice(
        id,
        choices
            .iter()
            .map(|id| Choice::new(ChoiceId::fixed(id)))
            .collect(),
    )
}

/// The same, for choices whose labels are not keyed by this field's id.
fn labelled_choice(id: FieldId, choices: &[&'static str], label: fn(&str) -> Message) -> Field {
    Field::choice(
        id,
        choices
            .iter()
            .map(|id| Choice::labelled(ChoiceId::fixed(id), label(id)))
            .collect(),
    )
}

fn market() -> Vec<Field> {
    let price = |id| Field::number(id, LEAST_PRICE, MOST_MESO).optional();
    let mut columns = vec![
        Field::number(BUDGET, 0.0, MOST_MESO).optional(),
        Field::whole(PATIENCE, 0.0, 10_000.0).optional(),
        Field::switch(SAFER, false),
        Field::text(GOAL_BOSS),
        Field::switch(INTERACTIVE, false),
        // Each id is that rank's discount, in percent.
        choice(MVP, &["0", "3", "5", "10"]),
        choice(PROTECTION, &["cheapest", "safest", "none"]),
        Field::number(SPARE, 0.0, MOST_MESO).optional(),
        Field::switch(CUBE_SALE, false),
        Field::switch(MIRACLE_TIME, false),
        price(FLAME_PRICE),
    ];
    columns.extend(StarForceEvent::iter().map(|event| Field::switch(event.column(), false)));
    columns.extend(Cube::iter().map(|cube| {
        price(cube_price(cube))
            .labelled(message!("maplestory-cube-price-label", name = cube.name()))
    }));
    columns
}

fn calculator() -> Vec<Field> {
    let pools = [
        "weapon",
        "secondary",
        "emblem",
        "hat",
        "top",
        "bottom",
        "shoes",
        "gloves",
        "cape",
        "accessory",
        "heart",
    ];
    let stats = [
        "none",
        "str_pct",
        "all_pct",
        "hp_pct",
        "att_pct",
        "boss",
        "ied",
        "crit_damage",
        "cooldown",
        "drop",
        "meso",
    ];
    let units = ["usual", "sum", "lines"];
    let cubes = Cube::iter().map(|cube| Choice::named(ChoiceId::fixed(cube.id()), cube.name()));
    let tiers =
        Tier::OF_ITEMS.map(|tier| Choice::labelled(ChoiceId::fixed(tier.id()), tier.to_message()));
    let whole = |id, most| Field::whole(id, 0.0, most).optional();
    let score_weight = |id, usual| Field::number(id, 0.0, 100.0).neutral(usual);
    let mut columns = vec![
        choice(QUESTION, &["star_force", "cubes", "flames", "symbols"]),
        whole(ITEM_LEVEL, 300.0),
        whole(START, 30.0),
        whole(GOAL, 30.0),
        whole(SYMBOL_START, 30.0),
        whole(SYMBOL_GOAL, 30.0),
        Field::choice(CUBE, cubes.collect()),
        labelled_choice(POOL, &pools, |id| {
            Message::keyed("maplestory-calculator-pool", id)
        }),
        Field::choice(TIER, tiers.into()),
        Field::whole(FAILURES, 0.0, 500.0).none_if_empty(),
        whole(SCORE, 100_000.0),
        score_weight(PER_SECONDARY, 0.125),
        score_weight(PER_ATTACK, 3.0),
        score_weight(PER_ALL_STAT, 10.0),
        whole(WEAPON_ATTACK, 1000.0),
        Field::switch(ADVANTAGED, true),
        area_choice(),
    ];
    columns.extend(WANTED.map(|id| {
        labelled_choice(id, &stats, |id| {
            Message::keyed("maplestory-calculator-stat", id)
        })
    }));
    columns.extend(UNITS.map(|id| {
        labelled_choice(id, &units, |id| {
            Message::keyed("maplestory-calculator-unit", id)
        })
    }));
    columns.extend(AMOUNTS.map(|id| whole(id, 200.0)));
    // Ids such as `level` and `tier` have other labels elsewhere in the game, so these columns have a family of their own.
    let labelled = |column: Field| {
        let label = Message::keyed("maplestory-calculator-field", column.id.as_str());
        column.labelled(label)
    };
    columns.into_iter().map(labelled).collect()
}

fn area_choice() -> Field {
    const NEUTRAL: &str = "vanishing_journey";
    let choices: Vec<Choice> = AREAS
        .iter()
        .map(|area| Choice::named(ChoiceId::new(&area.id), &area.name))
        .collect();
    let neutral = choices
        .iter()
        .position(|choice| choice.id.as_str() == NEUTRAL);
    Field {
        neutral_choice: neutral.expect("the table of areas has Vanishing Journey"),
        ..Field::choice(AREA, choices)
    }
}

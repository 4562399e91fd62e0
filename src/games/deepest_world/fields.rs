//! What a Deepest World player can enter.

use super::ids::*;
use crate::message::message;
use crate::model::{Choice, Field};

pub const HIGHEST_LEVEL: f64 = 300.0;

/// With this multiplier, a crit does the same damage as any other hit.
pub const NEUTRAL_CRIT_MULT: f64 = 1.0;

pub fn all() -> Vec<Field> {
    let monster_crits = vec![Choice::new(PUBLISHED), Choice::new(MULTIPLIED)];
    let others = vec![
        Field::number(MAX_HP, 0.0, 1e12).real_range(50.0, 1e6),
        Field::choice(MONSTER_CRIT, monster_crits),
        Field::list(
            SKILLS,
            named([skill(), vec![Field::switch(DOES_DAMAGE, false)]].concat()),
        ),
        Field::list(MONSTERS, named(monster())),
    ];
    [skill_in_form(), monster(), others].concat()
}

/// In the list, as in the game's data, a skill that lacks a number has no damage or no crits.
fn skill() -> Vec<Field> {
    vec![
        Field::number(SKILL_DAMAGE, 0.0, 1e12).none_if_empty(),
        Field::percent(CRIT_PCT, 0.0, 100.0).none_if_empty(),
        Field::number(CRIT_MULT, 0.0, 1000.0).neutral(NEUTRAL_CRIT_MULT),
    ]
}

fn skill_in_form() -> Vec<Field> {
    let real_ranges = [(1.0, 1e5), (0.0, 50.0), (1.5, 3.0)];
    let fields = skill().into_iter().zip(real_ranges);
    fields
        .map(|(field, (low, high))| field.real_range(low, high))
        .collect()
}

fn monster() -> Vec<Field> {
    vec![
        Field::whole(MONSTER_LEVEL, 0.0, HIGHEST_LEVEL).real_range(1.0, 100.0),
        Field::number(MONSTER_HP, 0.0, 1e15).real_range(10.0, 1e7),
        Field::whole(SKULLS, 0.0, 100.0)
            .none_if_empty()
            .counted(|count| message!("deepest_world-skull-count", count)),
        Field::switch(BOSS, false),
        Field::switch(POWERFUL, false),
        Field::switch(QUICK, false),
        Field::number(MONSTER_DAMAGE, 0.0, 1e15).optional(),
    ]
}

fn named(mut columns: Vec<Field>) -> Vec<Field> {
    columns.insert(0, Field::text(NAME));
    columns
}

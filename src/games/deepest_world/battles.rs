//! Fight or avoid: the character against the monster in the form, and against each listed one.

use super::fields::HIGHEST_LEVEL;
use super::ids::*;
use super::skills::ListedSkill;
use crate::model::{Inputs, Model, Patch};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Fight,
    Avoid,
}

/// The percentage by which the character's score is above the monster's, if that has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margin(pub Option<f64>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub decision: Decision,
    pub margin: Margin,
}

impl Verdict {
    pub fn of(model: &Model) -> Self {
        let wins = model.shown(&CHARACTER_SCORE) > model.shown(&MONSTER_SCORE);
        let margin = model.shown(&MARGIN_PCT);
        Self {
            decision: if wins {
                Decision::Fight
            } else {
                Decision::Avoid
            },
            margin: Margin(margin.is_finite().then_some(margin)),
        }
    }
}

/// The highest level at which a monster with the faced one's HP and traits is still one to fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SafeLevel {
    pub monster_hp: f64,
    pub level: Option<f64>,
}

impl SafeLevel {
    pub fn of(model: &Model) -> Self {
        Self {
            monster_hp: model.value(&MONSTER_HP),
            level: highest_safe_level(model),
        }
    }
}

fn highest_safe_level(model: &Model) -> Option<f64> {
    let mut by_level = model.inputs.clone();
    by_level.put(&MONSTER_DAMAGE, None);
    let model = model.with(&by_level);
    let level_field = model.index(&MONSTER_LEVEL).ok()?;
    let monster_score = model.output(&MONSTER_SCORE).ok()?;
    let own_score = model.shown(&CHARACTER_SCORE);
    let mut values = model.values.clone();
    let is_safe = |level: &f64| {
        values[level_field] = *level;
        model.smooth(monster_score, &values) < own_score
    };
    let levels = (0..=HIGHEST_LEVEL as u16).map(f64::from);
    levels.take_while(is_safe).last()
}

/// The listed skill that the character's score comes from.
#[derive(Clone, Debug, PartialEq)]
pub struct CountedSkill {
    /// Its place in the list, from 1.
    pub number: usize,
    pub name: String,
}

impl CountedSkill {
    pub fn of(model: &Model) -> Option<Self> {
        let best = ListedSkill::best(&model.inputs)?;
        Some(Self {
            number: best.position + 1,
            name: best.name().into(),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum MonsterName {
    Given(String),
    /// Its place in the list, from 1.
    Numbered(usize),
}

/// A result of which a few digits are enough. It may be undefined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rough(pub f64);

/// The character against one listed monster.
#[derive(Clone, PartialEq)]
pub struct Battle {
    pub name: MonsterName,
    pub verdict: Verdict,
    pub monster_score: Rough,
    pub rounds_to_kill: Rough,
    pub rounds_to_die: Rough,
    /// For its marker on the map.
    pub model: Rc<Model>,
    /// Makes it the monster in the form.
    pub face: Patch,
}

/// One for each listed monster, in order.
pub fn listed(model: &Model) -> Vec<Battle> {
    // Each battle's model would otherwise carry a copy of the whole list.
    let mut unlisted = model.inputs.clone();
    unlisted.put(&MONSTERS, None);
    let battle = |(monster, number): (&Inputs, usize)| {
        let name = match monster.text(&NAME) {
            "" => MonsterName::Numbered(number),
            name => MonsterName::Given(name.into()),
        };
        let mut facing = unlisted.clone();
        face(&mut facing, monster);
        let model = model.with(&facing);
        Battle {
            name,
            verdict: Verdict::of(&model),
            monster_score: Rough(model.shown(&MONSTER_SCORE)),
            rounds_to_kill: Rough(model.shown(&ROUNDS_TO_KILL)),
            rounds_to_die: Rough(model.shown(&ROUNDS_TO_DIE)),
            model: model.into(),
            face: Patch::between(&unlisted, &facing),
        }
    };
    let monsters = model.inputs.list(&MONSTERS).iter();
    monsters.zip(1..).map(battle).collect()
}

/// Copies a row of the list of monsters into the form.
pub(super) fn face(inputs: &mut Inputs, monster: &Inputs) {
    for id in &MONSTER_FIELDS {
        inputs.put(id, monster.get(id).cloned());
    }
}

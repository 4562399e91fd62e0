//! Fight or avoid: the character against the monster in the form, and against each listed one.

use super::fields::HIGHEST_LEVEL;
use super::formula::level_for;
use super::ids::*;
use super::monster::{face, is_faced};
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

/// How strong a monster with the faced one's HP and traits can be, and still be one to fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SafeLevel {
    pub monster_hp: f64,
    pub limit: Limit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Level(Option<f64>),
    /// For a monster whose damage is known, and so does not follow its level.
    Damage(Rough),
}

impl SafeLevel {
    pub fn of(model: &Model) -> Self {
        let monster_hp = model.value(&MONSTER_HP);
        let safe_damage = |known: f64| {
            let traits = model.watched(&MONSTER_FULL_DAMAGE) / known;
            Rough(model.shown(&CHARACTER_SCORE).powi(2) / monster_hp / traits)
        };
        let limit = match model.inputs.number(&MONSTER_DAMAGE) {
            Some(known) => Limit::Damage(safe_damage(known)),
            None => Limit::Level(highest_safe_level(model)),
        };
        Self { monster_hp, limit }
    }
}

fn highest_safe_level(model: &Model) -> Option<f64> {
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
    pub level: f64,
    pub hit_points: f64,
    pub verdict: Verdict,
    /// Whether it is the monster in the form.
    pub is_faced: bool,
    pub monster_score: Rough,
    pub rounds_to_kill: Rough,
    pub rounds_to_die: Rough,
    /// For its marker on the map, if it has a place there.
    pub stand_in: Option<Rc<Model>>,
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
        let met = model.with(&facing);
        Battle {
            name,
            level: met.value(&MONSTER_LEVEL),
            hit_points: met.value(&MONSTER_HP),
            verdict: Verdict::of(&met),
            is_faced: is_faced(&unlisted, monster),
            monster_score: Rough(met.shown(&MONSTER_SCORE)),
            rounds_to_kill: Rough(met.shown(&ROUNDS_TO_KILL)),
            rounds_to_die: Rough(met.shown(&ROUNDS_TO_DIE)),
            stand_in: stand_in(model, &unlisted, &met).map(Rc::new),
            face: Patch::between(&unlisted, &facing),
        }
    };
    let monsters = model.inputs.list(&MONSTERS).iter();
    monsters.zip(1..).map(battle).collect()
}

/// The map is drawn for the `faced` monster's traits. This has those traits, and the level or the known damage that makes
/// it exactly as dangerous as the one that is `met`, so that it falls on the side of the line that the table gives.
fn stand_in(faced: &Model, inputs: &Inputs, met: &Model) -> Option<Model> {
    let traits = faced.watched(&MONSTER_FULL_DAMAGE) / faced.watched(&MONSTER_BASE_DAMAGE);
    let damage = met.watched(&MONSTER_FULL_DAMAGE) / traits;
    let (field, value) = match inputs.number(&MONSTER_DAMAGE) {
        Some(_) => (MONSTER_DAMAGE, damage),
        None => (MONSTER_LEVEL, level_for(damage, inputs)),
    };
    let alike = inputs.clone().with(&MONSTER_HP, met.value(&MONSTER_HP));
    (value >= 0.0).then(|| faced.with(&alike.with(&field, value)))
}

/// The answer for the monster in the form, and for the whole list.
pub struct Headline<'a> {
    pub verdict: Verdict,
    pub battles: &'a [Battle],
}

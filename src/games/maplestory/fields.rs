//! What a MapleStory player can enter.

use super::equipment;
use super::ids::*;
use super::rules::{bosses, buffs, class_skills, classes, stats};
use super::tools::{
    best_lines, clears, cubing, hexa, hexa_skills, history, hyper_stats, income, legion, swap,
    symbols, upgrades,
};
use crate::formula::Stacking::{Compounds, Multiplies};
use crate::message::message;
use crate::model::{Choice, Field, FieldId, Sum};

pub fn all() -> Vec<Field> {
    [
        classes::fields().into(),
        character(),
        target(),
        stats::fields(),
        symbols::fields(),
        class_skills::fields(),
        vec![buffs::field()],
        equipment::fields(),
        cubing::fields(),
        swap::fields(),
        best_lines::fields(),
        hyper_stats::fields(),
        legion::fields(),
        hexa::fields(),
        clears::fields(),
        upgrades::fields::all(),
        upgrades::new_items::fields(),
        hexa_skills::fields(),
        income::fields(),
        history::fields(),
    ]
    .concat()
}

pub fn sums() -> Vec<Sum> {
    let with_damage = |id, label, field| Sum {
        id,
        label,
        field,
        plus: vec![DAMAGE_PCT],
    };
    vec![
        with_damage(TOTAL_DAMAGE, message!("maplestory-total-damage"), BOSS_PCT),
        with_damage(
            TOTAL_MOB_DAMAGE,
            message!("maplestory-total-mob-damage"),
            NORMAL_PCT,
        ),
    ]
}

fn character() -> Vec<Field> {
    let regions = vec![Choice::new(GMS), Choice::new(KMS)];
    let multiplier = |id| Field::number(id, 0.1, 10.0).optional();
    let mastery = |id| Field::percent(id, 0.0, 100.0).optional();
    vec![
        Field::percent(DAMAGE_PCT, 0.0, 5000.0).real_range(0.0, 300.0),
        Field::percent(BOSS_PCT, 0.0, 5000.0).real_range(0.0, 800.0),
        Field::percent(NORMAL_PCT, 0.0, 5000.0).real_range(0.0, 200.0),
        Field::percent(FINAL_PCT, -100.0, 5000.0)
            .real_range(0.0, 500.0)
            .stacking(Multiplies),
        Field::percent(IED, 0.0, 100.0)
            .real_range(40.0, 100.0)
            .stacking(Compounds),
        Field::percent(CRIT_RATE, 0.0, 500.0).real_range(20.0, 200.0),
        Field::percent(FIGHT_CRIT_RATE, 0.0, 100.0).optional(),
        Field::percent(CRIT_DAMAGE, 0.0, 1000.0).real_range(0.0, 250.0),
        Field::percent(SKILL_IED, 0.0, 100.0)
            .optional()
            .stacking(Compounds),
        Field::percent(IGNORE_RESISTANCE_PCT, 0.0, 100.0).none_if_empty(),
        Field::percent(SKILL_PCT, 0.0, 100_000.0).neutral(100.0),
        multiplier(WEAPON_MULTIPLIER),
        multiplier(CLASS_MULTIPLIER).real_range(1.2, 1.75),
        mastery(MASTERY),
        mastery(CLASS_MASTERY).real_range(85.0, 99.0),
        level(LEVEL).real_range(200.0, 300.0),
        force(ARCANE_FORCE).real_range(0.0, 1800.0),
        force(SACRED_FORCE).real_range(0.0, 1000.0),
        Field::number(GAME_RANGE, 0.0, 1e13).optional(),
        Field::choice(REGION, regions),
    ]
}

fn target() -> Vec<Field> {
    let modes = vec![Choice::new(BOSSING), Choice::new(MOBBING)];
    let elements = vec![
        Choice::new(USUAL_ELEMENT),
        Choice::new(RESISTS),
        Choice::new(DOES_NOT_RESIST),
    ];
    vec![
        Field::choice(MODE, modes),
        Field::choice(TARGET, bosses::choices()),
        Field::percent(TARGET_PDR, 0.0, 1000.0)
            .optional()
            .real_range(10.0, 380.0),
        level(TARGET_LEVEL),
        force(TARGET_ARCANE_FORCE),
        force(TARGET_SACRED_FORCE),
        Field::choice(TARGET_ELEMENT, elements),
        Field::percent(MOB_PDR, 0.0, 1000.0).neutral(10.0),
        level(MOB_LEVEL),
        force(MOB_ARCANE_FORCE),
        force(MOB_SACRED_FORCE),
    ]
}

fn level(id: FieldId) -> Field {
    Field::whole(id, 1.0, 300.0).optional()
}

fn force(id: FieldId) -> Field {
    Field::whole(id, 0.0, 5000.0).optional()
}

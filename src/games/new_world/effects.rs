//! The list of buffs and debuffs: their sums, caps and uptimes.

use super::damage::{DAMAGE_TYPES, DamageType};
use super::ids::*;
use super::menu::{Entry, choices, choices_after, chosen, entry, held, id};
use crate::fault::{Fault, Result};
use crate::formula::Expr;
use crate::model::{Choice, Field, FieldId, Inputs};

/// Each one doubles the cases that the mean is taken over.
pub const MOST_UPTIMES: usize = 4;

pub enum EffectFault {
    TooManyUptimes,
}

/// What a kind of effect does to a field.
struct Action {
    field: FieldId,
    sign: f64,
}

const fn raises(field: FieldId) -> Action {
    Action { field, sign: 1.0 }
}

const fn lowers(field: FieldId) -> Action {
    Action { field, sign: -1.0 }
}

#[rustfmt::skip]
static KINDS: [Entry<Action>; 12] = [
    entry(id("empower"),        "Empower",              raises(EMPOWER_PCT)),
    entry(id("weaken"),         "Weaken",               lowers(EMPOWER_PCT)),
    entry(id("fortify"),        "Fortify (absorption)", raises(TARGET_ABSORB_PCT)),
    entry(REND,                 "Rend (absorption)",    lowers(TARGET_ABSORB_PCT)),
    entry(id("armour_fortify"), "Fortify (armour)",     raises(TARGET_ARMOUR_PCT)),
    entry(id("armour_rend"),    "Rend (armour)",        lowers(TARGET_ARMOUR_PCT)),
    entry(MORE_BASE_DAMAGE,     "Base damage",          raises(BASE_BONUS_PCT)),
    entry(id("crit_chance"),    "Crit chance",          raises(CRIT_CHANCE_PCT)),
    entry(id("crit_damage"),    "Crit damage",          raises(CRIT_DAMAGE_PCT)),
    entry(id("headshot"),       "Headshot damage",      raises(HEADSHOT_PCT)),
    entry(id("backstab"),       "Backstab damage",      raises(BACKSTAB_PCT)),
    entry(id("penetration"),    "Armour penetration",   raises(PENETRATION_PCT)),
];

pub struct Capped {
    pub field: FieldId,
    pub lower: Cap,
    pub upper: Cap,
}

pub struct Cap {
    /// What players call the effects that push towards it.
    pub label: &'static str,
    pub percent: f64,
}

const fn cap(label: &'static str, percent: f64) -> Cap {
    Cap { label, percent }
}

pub static CAPPED: [Capped; 3] = [
    Capped {
        field: EMPOWER_PCT,
        lower: cap("Weaken", -50.0),
        upper: cap("Empower", 50.0),
    },
    Capped {
        field: TARGET_ABSORB_PCT,
        lower: cap("Rend", -30.0),
        upper: cap("Fortify", 50.0),
    },
    Capped {
        field: TARGET_ARMOUR_PCT,
        lower: cap("Armour rend", -70.0),
        upper: cap("Armour fortify", 200.0),
    },
];

pub fn field() -> Field {
    let damage_types = choices_after(Choice::new(ALL_TYPES, "All"), &DAMAGE_TYPES);
    let columns = vec![
        Field::switch(EFFECT_ON, "On", false),
        Field::text(EFFECT_NAME, "Name"),
        Field::choice(EFFECT_KIND, "Kind", choices(&KINDS)),
        Field::percent(EFFECT_AMOUNT, "Amount", 0.0, 1000.0),
        Field::choice(EFFECT_DAMAGE_TYPE, "Type", damage_types),
        Field::percent(EFFECT_UPTIME_PCT, "Uptime", 0.0, 100.0).neutral(100.0),
        Field::switch(EFFECT_EXEMPT, "Exempt from cap", false),
    ];
    Field::list(EFFECTS, "Buffs and debuffs", columns)
}

/// The row that a player starts from when they add an effect.
pub fn new_effect() -> Inputs {
    Inputs::of(&[(EFFECT_AMOUNT, 10.0)]).with(&EFFECT_ON, true)
}

pub fn check(inputs: &Inputs) -> Result<()> {
    let has_uptime = |row: &&Inputs| {
        row.is_on(&EFFECT_ON)
            && row
                .number(&EFFECT_UPTIME_PCT)
                .is_some_and(|uptime| uptime > 0.0)
    };
    if inputs.list(&EFFECTS).iter().filter(has_uptime).count() > MOST_UPTIMES {
        return Err(Fault::game(EffectFault::TooManyUptimes));
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Effect {
    field: &'static FieldId,
    /// What it adds to the field, which may be negative.
    amount: f64,
    /// `None` for every type.
    damage_type: Option<DamageType>,
    /// From 0 to 1.
    uptime: f64,
    is_exempt: bool,
}

impl Effect {
    fn read(row: &Inputs) -> Self {
        let action = &chosen(&KINDS, row, &EFFECT_KIND).value;
        Self {
            field: &action.field,
            amount: action.sign * row.number(&EFFECT_AMOUNT).unwrap_or(0.0),
            damage_type: held(&DAMAGE_TYPES, row, &EFFECT_DAMAGE_TYPE).map(|only| only.value),
            uptime: row.number(&EFFECT_UPTIME_PCT).unwrap_or(100.0) / 100.0,
            is_exempt: row.is_on(&EFFECT_EXEMPT),
        }
    }

    fn applies(&self, field: &FieldId, damage_type: DamageType) -> bool {
        self.field == field && self.damage_type.is_none_or(|only| only == damage_type)
    }
}

/// The effects that are up at one moment.
#[derive(Clone, Default)]
pub struct Effects(Vec<Effect>);

/// What effects add to a field, in percent.
#[derive(Default)]
pub struct Sums {
    pub under_cap: f64,
    pub exempt: f64,
}

impl Effects {
    /// Every effect that is switched on and is ever up.
    pub fn all(inputs: &Inputs) -> Self {
        let rows = inputs.list(&EFFECTS).iter();
        let effects = rows.filter(|row| row.is_on(&EFFECT_ON)).map(Effect::read);
        Self(effects.filter(|effect| effect.uptime > 0.0).collect())
    }

    /// Those that are up in each case, after its chance. Uptimes are independent, and in the first case all are up.
    pub fn cases(&self) -> Vec<(f64, Self)> {
        let mut cases = vec![(1.0, Self::default())];
        for &effect in &self.0 {
            let mut while_down = Vec::new();
            for (chance, effects) in &mut cases {
                if effect.uptime < 1.0 {
                    while_down.push((*chance * (1.0 - effect.uptime), effects.clone()));
                }
                *chance *= effect.uptime;
                effects.0.push(effect);
            }
            cases.append(&mut while_down);
        }
        cases
    }

    pub fn sums(&self, field: &FieldId, damage_type: DamageType) -> Sums {
        let mut sums = Sums::default();
        let applies = |effect: &&Effect| effect.applies(field, damage_type);
        for effect in self.0.iter().filter(applies) {
            match effect.is_exempt {
                true => sums.exempt += effect.amount,
                false => sums.under_cap += effect.amount,
            }
        }
        sums
    }
}

/// Keeps `+ 0` out of the working.
pub fn plus(total: Expr<'_>, amount: f64) -> Expr<'_> {
    if amount == 0.0 { total } else { total + amount }
}

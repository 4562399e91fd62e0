//! From ratings to damage and the time to kill.

use super::curves::{CHANCE, CURVES, Curve, MULTIPLIER, NEAREST_TO_CAP, is_in_percent};
use super::ids::*;
use crate::formula::Expr;
use crate::model::{FieldId, Inputs, Mechanics, Sheet};

pub struct Formula;

impl Mechanics for Formula {
    fn formula(&self, sheet: &Sheet) {
        let chance = sheet.output(
            &CRIT_CHANCE,
            "Crit chance %",
            percentage(sheet, &CHANCE).min(100.0),
        );
        let multiplier = sheet.output(
            &CRIT_MULTIPLIER,
            "Crit multiplier %",
            percentage(sheet, &MULTIPLIER),
        );
        let crits = (1.0 + chance / 100.0 * (multiplier / 100.0 - 1.0)).named("Critical hits");
        let damage = sheet.stat(&ATTACK_POWER) * crits * (sheet.stat(&SKILL_PCT) / 100.0);
        let damage = sheet.output(&DAMAGE, "Damage", damage);
        if sheet.inputs.number(&BOSS_HP).is_some() {
            fight(sheet, damage);
        }
    }

    fn write_derived(&self, inputs: &mut Inputs, field: &FieldId, value: f64) {
        if let Some(curve) = CURVES.iter().find(|curve| curve.rating == *field) {
            curve.write_rating(inputs, value);
        }
    }

    fn follow(&self, changed: &FieldId, inputs: &mut Inputs) {
        if *changed == ENTRY {
            for curve in CURVES {
                curve.convert(inputs);
            }
        }
    }
}

fn percentage<'g>(sheet: &'g Sheet, curve: &Curve) -> Expr<'g> {
    let shape = curve.shape(sheet.inputs);
    let base = sheet.stat_or(&curve.base, shape.base);
    let cap = sheet.stat_or(&curve.cap, shape.cap);
    let k = sheet.stat_or(&curve.k, shape.k);
    if !is_in_percent(sheet.inputs) {
        let rating = sheet.stat(&curve.rating);
        return base + cap * rating / (rating + k);
    }
    // Items and changes give ratings, so the curve is inverted before they are added.
    let typed = sheet.stat(&curve.percent);
    let present = shape.rating(curve.typed_percent(sheet.inputs));
    let share = ((typed - base) / cap).clamp(0.0, NEAREST_TO_CAP);
    let share = share.named(&format!("{} as a share of its cap", curve.name));
    let added = sheet.derived(&curve.rating, present) - present;
    let rating = (k * share / (1.0 - share) + added).named(&format!("{} as a rating", curve.name));
    typed + cap * (rating / (rating + k) - share)
}

fn fight<'g>(sheet: &'g Sheet, damage: Expr<'g>) {
    let time = sheet.stat(&BOSS_HP) / (damage * sheet.stat(&HITS_PER_SECOND));
    let time = sheet.output(&TIME_TO_KILL, "Seconds to kill", time);
    if let Some(timer) = sheet.optional(&ENRAGE_SECONDS, None) {
        sheet.output(&TIME_TO_SPARE, "Seconds to spare", timer - time);
    }
}

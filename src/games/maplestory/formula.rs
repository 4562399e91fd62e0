//! From the stat window to the mean hit.

use super::classes::{Class, Kind};
use super::ids::*;
use super::stats::{self, Tooltip};
use super::target::{self, Mode};
use crate::formula::Expr;
use crate::model::{FieldId, Inputs, Line, Mechanics, Sheet};

/// A Demon Avenger's, until the player gives one.
pub const ASSUMED_LEVEL: f64 = 250.0;

const MAIN_STAT_WEIGHT: f64 = 4.0;

/// A crit adds a random 20 to 50 points on top of the stat.
const MEAN_BASE_CRIT_DAMAGE: f64 = 35.0;

pub struct Formula;

impl Mechanics for Formula {
    fn formula(&self, sheet: &Sheet) {
        let class = Class::of(sheet.inputs);
        let range = range_before_bonuses(sheet, class);
        let damage = sheet.stat(&DAMAGE_PCT);
        let final_damage = sheet
            .stat(&FINAL_PCT)
            .percent_more()
            .named("Final damage factor");
        let upper_range = (range * damage.percent_more() * final_damage).display_floor();
        sheet.output(&UPPER_RANGE, "Damage range", upper_range);

        let mode = Mode::of(sheet.inputs);
        let mastery = sheet.stat_or(&MASTERY, class.mastery);
        let roll = (mastery.percent_more() / 2.0).named("Mean roll");
        let bonus = (damage + sheet.stat(&mode.bonus()))
            .percent_more()
            .named("Damage factor");
        let skill_hit = range * roll * (sheet.stat(&SKILL_PCT) / 100.0);
        let mut hit = skill_hit * bonus * final_damage * crit_factor(sheet);
        for factor in target::factors(sheet) {
            hit = hit * factor;
        }
        let label = match mode {
            Mode::Bossing => "Expected boss hit",
            Mode::Mobbing => "Expected monster hit",
        };
        sheet.output(&BOSS_HIT, label, hit);
    }

    fn label(&self, field: &FieldId, inputs: &Inputs) -> Option<String> {
        stats::label(inputs, field)
    }

    fn lines(&self, inputs: &Inputs) -> Vec<Line> {
        stats::lines(Class::of(inputs))
    }
}

fn range_before_bonuses<'g>(sheet: &'g Sheet, class: &Class) -> Expr<'g> {
    let stat_value = stat_value(sheet, class);
    let attack = total(sheet, &stats::attack(class));
    let multiplier = sheet.stat_or(&WEAPON_MULTIPLIER, class.multiplier);
    (multiplier * stat_value * attack / 100.0)
        .display_round()
        .named("Range before bonuses")
}

fn total<'g>(sheet: &'g Sheet, stat: &Tooltip) -> Expr<'g> {
    let base = sheet.stat(&stat.base);
    let percent = sheet.stat(&stat.percent);
    let flat = sheet.stat(&stat.flat);
    ((base * (100.0 + percent) / 100.0).display_floor() + flat).named(stat.name)
}

fn stat_value<'g>(sheet: &'g Sheet, class: &Class) -> Expr<'g> {
    let stats = stats::of_class(class);
    let totals: Vec<Expr> = stats.iter().map(|stat| total(sheet, stat)).collect();
    let main = totals[0];
    let others = sheet.sum(totals[1..].iter().copied());
    let value = match class.kind {
        Kind::Ordinary => MAIN_STAT_WEIGHT * main + others,
        Kind::Xenon => MAIN_STAT_WEIGHT * (main + others),
        Kind::DemonAvenger => hp_value(sheet, main) + others,
    };
    value.named("Stat value")
}

/// What a Demon Avenger's HP is worth. Pure HP, which levels give, counts for more than the rest.
fn hp_value<'g>(sheet: &'g Sheet, hp: Expr<'g>) -> Expr<'g> {
    const STARTING_HP: f64 = 545.0;
    const HP_PER_LEVEL: f64 = 90.0;
    const HP_PER_POINT: f64 = 3.5;
    const EXTRA_HP_WEIGHT: f64 = 0.8;
    let level = sheet.optional(&LEVEL, None);
    let level = level.unwrap_or_else(|| sheet.constant(ASSUMED_LEVEL));
    let pure = (STARTING_HP + HP_PER_LEVEL * level).named("Pure HP");
    let points = |hp: Expr<'g>| (hp / HP_PER_POINT).display_floor();
    points(pure) + EXTRA_HP_WEIGHT * points(hp - pure)
}

/// Mean damage factor from critical hits. Crit rate above 100% is wasted.
fn crit_factor<'g>(sheet: &'g Sheet) -> Expr<'g> {
    let chance = sheet.stat(&CRIT_RATE).min(100.0) / 100.0;
    (1.0 + chance * (MEAN_BASE_CRIT_DAMAGE + sheet.stat(&CRIT_DAMAGE)) / 100.0)
        .named("Critical hits")
}

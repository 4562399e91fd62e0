//! From the stat window to the mean hit.

use super::bosses::{Boss, Force};
use super::classes::{Class, Kind};
use super::{STATS, is_mobbing};
use crate::formula::Expr;
use crate::model::Sheet;

pub const DEFENCE: &str = "Share through defence";
pub const LEVEL: &str = "Level factor";
pub const ASSUMED_LEVEL: f64 = 250.0;

/// A crit adds a random 20 to 50 points on top of the stat.
const MEAN_BASE_CRIT_DAMAGE: f64 = 35.0;

/// By own force in percent of what is needed. Below the first, 0.1.
const ARCANE_FACTORS: [(f64, f64); 8] = [
    (10.0, 0.3),
    (30.0, 0.6),
    (50.0, 0.7),
    (70.0, 0.8),
    (100.0, 1.0),
    (110.0, 1.1),
    (130.0, 1.3),
    (150.0, 1.5),
];

/// By own force less what is needed. Below the first, 0.05.
#[rustfmt::skip]
const SACRED_FACTORS: [(f64, f64); 15] = [
    (-90.0, 0.1), (-80.0, 0.2), (-70.0, 0.3), (-60.0, 0.4), (-50.0, 0.5), (-40.0, 0.6), (-30.0, 0.7), (-20.0, 0.8),
    (-10.0, 0.9), (0.0, 1.0), (10.0, 1.05), (20.0, 1.1), (30.0, 1.15), (40.0, 1.2), (50.0, 1.25),
];

/// For a character from 4 levels below the monster to 5 above.
const NEAR_LEVEL_FACTORS: [f64; 10] = [
    0.918, 0.9672, 1.007, 1.0584, 1.1, 1.12, 1.14, 1.16, 1.18, 1.2,
];

pub fn write(sheet: &Sheet) {
    let class = Class::of(sheet.inputs);
    let stat_value = stat_value(sheet, &class);
    let attack = total(sheet, "att", class.attack_name());
    let multiplier = sheet.stat_or("weapon_multiplier", class.multiplier);
    let range = (multiplier * stat_value * attack / 100.0)
        .display_round()
        .named("Range before bonuses");
    let (damage, final_damage) = (
        sheet.stat("damage_pct"),
        sheet
            .stat("final_pct")
            .percent_more()
            .named("Final damage factor"),
    );
    (range * damage.percent_more() * final_damage)
        .display_floor()
        .output("upper_range", "Damage range");

    let is_mobbing = is_mobbing(sheet.inputs);
    let mastery = (sheet.stat_or("mastery", class.mastery).percent_more() / 2.0).named("Mean roll");
    let bonus = (damage + sheet.stat(if is_mobbing { "normal_pct" } else { "boss_pct" }))
        .percent_more()
        .named("Damage factor");
    let unopposed = range
        * mastery
        * (sheet.stat("skill_pct") / 100.0)
        * bonus
        * final_damage
        * crit_factor(sheet);
    let hit = target_factors(sheet)
        .into_iter()
        .flatten()
        .fold(unopposed, |hit, factor| hit * factor);
    hit.output(
        "boss_hit",
        if is_mobbing {
            "Expected monster hit"
        } else {
            "Expected boss hit"
        },
    );
}

fn total<'g>(sheet: &'g Sheet, prefix: &str, name: &str) -> Expr<'g> {
    let [base, percent, flat] =
        ["base", "pct", "flat"].map(|part| sheet.stat(&format!("{prefix}_{part}")));
    ((base * (100.0 + percent) / 100.0).display_floor() + flat).named(name)
}

fn stat_value<'g>(sheet: &'g Sheet, class: &Class) -> Expr<'g> {
    let stats: Vec<Expr> = STATS
        .iter()
        .zip(class.stats)
        .map(|(prefix, name)| total(sheet, prefix, name))
        .collect();
    let (main, others) = (stats[0], sheet.sum(stats[1..].iter().copied()));
    let value = match class.kind {
        Kind::Ordinary => 4.0 * main + others,
        Kind::Xenon => 4.0 * (main + others),
        Kind::DemonAvenger => {
            let level = sheet
                .optional("level", None)
                .unwrap_or_else(|| sheet.constant(ASSUMED_LEVEL));
            let pure = (545.0 + 90.0 * level).named("Pure HP");
            (pure / 3.5).display_floor() + 0.8 * ((main - pure) / 3.5).display_floor() + others
        }
    };
    value.named("Stat value")
}

/// Mean damage factor from critical hits. Crit rate above 100% is wasted.
fn crit_factor<'g>(sheet: &'g Sheet) -> Expr<'g> {
    let chance = sheet.stat("crit_rate").min(100.0) / 100.0;
    (1.0 + chance * (MEAN_BASE_CRIT_DAMAGE + sheet.stat("crit_damage")) / 100.0)
        .named("Critical hits")
}

/// Defence, element, level and force. A factor that lacks a number from either side is left out.
fn target_factors<'g>(sheet: &'g Sheet) -> [Option<Expr<'g>>; 5] {
    let is_mobbing = is_mobbing(sheet.inputs);
    let boss = Boss::of(sheet.inputs).filter(|_| !is_mobbing);
    let prefix = if is_mobbing { "mob" } else { "target" };
    let defence = if is_mobbing {
        sheet.stat("mob_pdr")
    } else {
        sheet.stat_or("target_pdr", boss.map_or(0.0, |boss| boss.defence))
    };
    let resists = match sheet.inputs.text("target_element") {
        "" => boss.is_some(),
        element => element == "resists" && !is_mobbing,
    };
    let (arcane, sacred) = match boss.map(|boss| boss.force) {
        Some(Force::Arcane(needed)) => (Some(needed), None),
        Some(Force::Sacred(needed)) => (None, Some(needed)),
        _ => (None, None),
    };
    let both = |id: &str, listed: Option<f64>| {
        sheet
            .optional(id, None)
            .zip(sheet.optional(&format!("{prefix}_{id}"), listed))
    };
    let where_needed = |needed: Expr<'g>, factor: Expr<'g>, label| {
        needed.is_above(0.0).select(factor, 1.0).named(label)
    };
    [
        Some(defence_factor(sheet, defence)),
        resists.then(|| {
            (0.5 * sheet
                .stat("ignore_resistance_pct")
                .min(100.0)
                .percent_more())
            .named("Elemental resistance")
        }),
        both("level", boss.map(|boss| boss.level))
            .map(|(own, monster)| level_factor(own - monster)),
        both("arcane_force", arcane).map(|(own, needed)| {
            where_needed(
                needed,
                (100.0 * own / needed).steps(0.1, &ARCANE_FACTORS),
                "Arcane force factor",
            )
        }),
        both("sacred_force", sacred).map(|(own, needed)| {
            where_needed(
                needed,
                (own - needed).steps(0.05, &SACRED_FACTORS),
                "Sacred force factor",
            )
        }),
    ]
}

fn defence_factor<'g>(sheet: &'g Sheet, defence: Expr<'g>) -> Expr<'g> {
    let remaining = (1.0 - sheet.stat("ied") / 100.0) * (1.0 - sheet.stat("skill_ied") / 100.0);
    (1.0 - defence / 100.0 * remaining).max(0.0).named(DEFENCE)
}

/// Far below the monster, each level costs 2.5%, rounded half up to a whole percent.
fn level_factor(lead: Expr<'_>) -> Expr<'_> {
    let far = (5..40)
        .rev()
        .map(|gap| (f64::from(-gap), f64::from((1005 - 25 * gap) / 10) / 100.0));
    let rows: Vec<(f64, f64)> = far
        .chain((-4..).map(f64::from).zip(NEAR_LEVEL_FACTORS))
        .collect();
    lead.steps(0.0, &rows).named(LEVEL)
}

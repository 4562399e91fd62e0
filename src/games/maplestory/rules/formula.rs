//! From the stat window to the mean hit.

use super::classes::{Class, Kind};
use super::stat_totals::StatTotals;
use super::stats;
use super::stats::Tooltip;
use super::target;
use super::target::Mode;
use crate::formula::Expr;
use crate::games::maplestory::ids::*;
use crate::message::{Message, message};
use crate::model::FormulaBuilder;

const MAIN_STAT_WEIGHT: f64 = 4.0;

/// A crit adds a random 20 to 50 points on top of the stat.
const MEAN_BASE_CRIT_DAMAGE: f64 = 35.0;

/// Whether the formula's range is the one that the game shows. They can differ a little, since the stat window rounds
/// its percentages.
pub fn is_same_range(computed: f64, in_game: f64) -> bool {
    const TOLERANCE: f64 = 5e-5;
    (computed / in_game - 1.0).abs() <= TOLERANCE
}

pub fn write(builder: &FormulaBuilder) {
    let class = Class::of(builder.inputs);
    for stat in stats::tooltips(class) {
        imply_from_total(builder, class, &stat);
    }
    let window = DamageRange::new(&StatTotals::of_window(builder), class, None);
    let final_damage = builder
        .stat(&FINAL_PCT)
        .percent_more()
        .named(message!("maplestory-step-final-damage"));
    let shown = window.before_bonuses * builder.stat(&DAMAGE_PCT).percent_more() * final_damage;
    builder.output(&UPPER_RANGE, shown.display_floor());

    let fight = StatTotals::in_fight(builder);
    let range = DamageRange::new(&fight, class, Some(&window)).before_bonuses;
    let mode = Mode::of(builder.inputs);
    let mastery = builder.stat_or(&class.mastery_field(), class.mastery);
    let roll = (mastery.percent_more() / 2.0).named(message!("maplestory-step-mean-roll"));
    let bonus = (fight.stat(&DAMAGE_PCT) + fight.stat(&mode.bonus()))
        .percent_more()
        .named(message!("maplestory-step-damage"));
    let skill_hit = range * roll * (builder.stat(&SKILL_PCT) / 100.0);
    let mut hit = skill_hit * final_damage * crit_factor(&fight);
    for factor in target::factors(&fight) {
        hit = hit * factor;
    }
    let label = match mode {
        Mode::Bossing => message!("maplestory-expected-boss-hit"),
        Mode::Mobbing => message!("maplestory-expected-monster-hit"),
    };
    // The bonus comes last because it is the x axis of most maps. Everything before it is then evaluated once a row.
    builder.labelled_output(&BOSS_HIT, label, hit * bonus);
}

/// The steps from the tooltips to the damage range.
#[derive(Clone)]
struct DamageRange<'g> {
    /// The class's stats, then its attack.
    totals: Vec<Expr<'g>>,
    before_bonuses: Expr<'g>,
}

impl<'g> DamageRange<'g> {
    /// For a fight, pass the stat window's range as `window`. Its steps are reused wherever the fight adds nothing.
    fn new(stat_totals: &StatTotals<'g>, class: &Class, window: Option<&Self>) -> Self {
        let tooltips = stats::tooltips(class);
        let is_raised = |stat: &Tooltip| {
            let parts = [&stat.base, &stat.percent, &stat.flat];
            parts
                .into_iter()
                .any(|id| stat_totals.extra_sources(id).next().is_some())
        };
        if let Some(window) = window.filter(|_| !tooltips.iter().any(is_raised)) {
            return window.clone();
        }
        let named = |value: Expr<'g>, name: Message| match window {
            None => value.named(name),
            Some(_) => value.named(message!("maplestory-step-in-fight", step = name)),
        };
        let own_total = |(at, stat): (usize, &Tooltip)| match window {
            Some(window) if !is_raised(stat) => window.totals[at],
            _ => named(total(stat_totals, stat), stat.name()),
        };
        let totals: Vec<Expr> = tooltips.iter().enumerate().map(own_total).collect();
        let (stats, attack) = totals.split_at(class.stats.len());
        let stat_value = named(
            stat_value(stat_totals, class, stats),
            message!("maplestory-step-stat-value"),
        );
        let multiplier = stat_totals
            .builder
            .stat_or(&class.multiplier_field(), class.multiplier);
        let range = (multiplier * stat_value * attack[0] / 100.0).display_round();
        Self {
            before_bonuses: named(range, message!("maplestory-step-range-before-bonuses")),
            totals,
        }
    }
}

fn total<'g>(stat_totals: &StatTotals<'g>, stat: &Tooltip) -> Expr<'g> {
    let base = stat_totals.stat(&stat.base);
    let percent = stat_totals.stat(&stat.percent);
    (base * (100.0 + percent) / 100.0).display_floor() + stat_totals.stat(&stat.flat)
}

/// If a stat's total is given, one of the parts that are not follows from it and the other two.
fn imply_from_total(builder: &FormulaBuilder, class: &Class, stat: &Tooltip) {
    let Some(total) = builder.optional(&stat.total, None) else {
        return;
    };
    let [base, percent, flat] = [&stat.base, &stat.percent, &stat.flat].map(|id| builder.stat(id));
    let lacks_base = builder.is_unknown(&stat.base) || builder.inputs.number(&stat.base).is_none();
    // A main stat's total says much about its base, and a line of it is worth a share of that base. So the base stays
    // the unknown one, which gives the narrowest answers.
    let keeps_base = !lacks_base || (class.kind == Kind::Ordinary && stat.base == MAIN_BASE);
    if keeps_base && builder.is_unknown(&stat.percent) {
        builder.imply(&stat.percent, 100.0 * (total - flat) / base - 100.0);
    } else if lacks_base {
        builder.imply(&stat.base, (total - flat) / percent.percent_more());
    } else if builder.is_unknown(&stat.flat) {
        builder.imply(
            &stat.flat,
            total - (base * percent.percent_more()).display_floor(),
        );
    }
}

fn stat_value<'g>(stat_totals: &StatTotals<'g>, class: &Class, totals: &[Expr<'g>]) -> Expr<'g> {
    let main = totals[0];
    let others = stat_totals.builder.sum(totals[1..].iter().copied());
    match class.kind {
        Kind::Ordinary => MAIN_STAT_WEIGHT * main + others,
        Kind::Xenon => MAIN_STAT_WEIGHT * (main + others),
        Kind::DemonAvenger => hp_value(stat_totals.level(), main) + others,
    }
}

/// What a Demon Avenger's HP is worth. Pure HP, which levels give, counts for more than the rest.
fn hp_value<'g>(level: Expr<'g>, hp: Expr<'g>) -> Expr<'g> {
    const STARTING_HP: f64 = 545.0;
    const HP_PER_LEVEL: f64 = 90.0;
    const HP_PER_POINT: f64 = 3.5;
    const EXTRA_HP_WEIGHT: f64 = 0.8;
    let pure = STARTING_HP + HP_PER_LEVEL * level;
    let points = |hp: Expr<'g>| (hp / HP_PER_POINT).display_floor();
    points(pure) + EXTRA_HP_WEIGHT * points(hp - pure)
}

/// Mean damage factor from critical hits. Crit rate above 100% is wasted.
fn crit_factor<'g>(fight: &StatTotals<'g>) -> Expr<'g> {
    let chance = fight.stat(&CRIT_RATE).min(100.0) / 100.0;
    (1.0 + chance * (MEAN_BASE_CRIT_DAMAGE + fight.stat(&CRIT_DAMAGE)) / 100.0)
        .named(message!("maplestory-step-critical-hits"))
}

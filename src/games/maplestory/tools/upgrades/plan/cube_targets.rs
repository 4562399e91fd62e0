//! The lines that a cube's goals are named by, such as "21% STR".

use super::goal::is_distinct;
use crate::formula::noise::TIE;
use crate::games::maplestory::equipment::{Kind, PotentialLayer};
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::classes;
use crate::games::maplestory::rules::gain::{self, Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::upgrades::costs::cube_rolls::index_or_push;
use crate::games::maplestory::tools::upgrades::ranking::planner::CubeResults;

/// A target's own lines are in at least this share of the rolls that it keeps. Rarer ones would misname the goal, as
/// "33% STR" does on gloves, where nearly every roll that is as good has crit damage.
const LEAST_OWN_SHARE: f64 = 0.03;
const MOST_ALTERNATIVES: usize = 4;

/// Lines that are easy to recognise, and the gain that a roll must reach to be as good.
pub struct Target {
    pub lines: Vec<Gain>,
    pub least_gain: f64,
    /// Other lines that are as good, the likeliest first.
    pub alternatives: Vec<Vec<Gain>>,
}

pub static ANY_GAIN: Target = Target {
    lines: Vec::new(),
    least_gain: 0.0,
    alternatives: Vec::new(),
};

/// The rolls that have the same totals of the named stats.
struct Pattern {
    lines: Vec<Gain>,
    chance: f64,
    /// The gain of the roll that has nothing else of use. `None` if there is none, or if it has two IED lines, which no
    /// player aims for.
    plain_gain: Option<f64>,
}

/// A pattern that a player can aim for.
struct Aimable<'a> {
    lines: &'a [Gain],
    gain: f64,
    /// The chance of a roll with at least these lines.
    chance: f64,
}

/// The improvements at one tier that have only named stats. Of those that are about as rare, the likeliest is kept.
pub fn targets(at_tier: &CubeResults, named: &[Stat]) -> Vec<Target> {
    let patterns = patterns(at_tier, named);
    let aimable = aimable(&patterns);
    let (mut targets, mut chances) = (Vec::new(), Vec::new());
    for own in &aimable {
        let least_gain = own.gain - 100.0 * TIE;
        let chance = at_tier.distribution.keeping(least_gain).chance;
        if own.chance >= LEAST_OWN_SHARE * chance && is_distinct(chance, &chances) {
            chances.push(chance);
            targets.push(Target {
                lines: own.lines.to_vec(),
                least_gain,
                alternatives: alternatives(own, &aimable),
            });
        }
    }
    targets
}

/// The stats that players name a potential by, in the order in which they say them.
pub fn named_stats(wearer: Wearer, kind: Kind, layer: PotentialLayer) -> Vec<Stat> {
    let class = wearer.class;
    let main = match class.kind {
        classes::Kind::Xenon => Attribute::All,
        _ => class.stats[0],
    };
    let mut stats = match kind {
        Kind::Weapon | Kind::Secondary | Kind::Emblem => {
            vec![Stat::Percent(class.attack), Stat::Boss, Stat::Ied]
        }
        _ => vec![Stat::CritDamage, Stat::Percent(main)],
    };
    stats.extend((layer == PotentialLayer::Bonus).then_some(Stat::Base(class.attack)));
    stats
}

fn patterns(at_tier: &CubeResults, named: &[Stat]) -> Vec<Pattern> {
    let mut patterns: Vec<Pattern> = Vec::new();
    for result in at_tier.distribution.kept(0.0) {
        let totals = at_tier.potential(result).totals();
        let total = |&stat: &Stat| Gain::new(stat, gain::total(&totals, stat));
        let lines = Vec::from_iter(named.iter().map(total).filter(|line| line.value > 0.0));
        let new = || Pattern {
            lines: lines.clone(),
            chance: 0.0,
            plain_gain: None,
        };
        let index = index_or_push(&mut patterns, |own| own.lines == lines, new);
        patterns[index].chance += at_tier.distribution.chances[result];
        // `totals` has each IED line apart, as well as any stat that is not named.
        if totals.len() == lines.len() {
            patterns[index].plain_gain = Some(at_tier.distribution.gains[result]);
        }
    }
    patterns
}

/// The likeliest first.
fn aimable(patterns: &[Pattern]) -> Vec<Aimable<'_>> {
    let mut aimable = Vec::new();
    for own in patterns.iter().filter(|own| !own.lines.is_empty()) {
        if let Some(gain) = own.plain_gain {
            let with_lines = patterns
                .iter()
                .filter(|other| includes(&other.lines, &own.lines));
            aimable.push(Aimable {
                lines: &own.lines,
                gain,
                chance: with_lines.map(|other| other.chance).sum(),
            });
        }
    }
    aimable.sort_by(|first, second| second.chance.total_cmp(&first.chance));
    aimable
}

fn includes(lines: &[Gain], least: &[Gain]) -> bool {
    least
        .iter()
        .all(|line| gain::total(lines, line.stat) >= line.value)
}

/// None of them merely adds to the target's lines, or to an earlier one's.
fn alternatives(target: &Aimable, aimable: &[Aimable]) -> Vec<Vec<Gain>> {
    let mut listed = vec![target.lines];
    for other in aimable.iter().filter(|other| other.gain >= target.gain) {
        if listed.len() <= MOST_ALTERNATIVES && !listed.iter().any(|own| includes(other.lines, own))
        {
            listed.push(other.lines);
        }
    }
    listed[1..].iter().map(|lines| lines.to_vec()).collect()
}

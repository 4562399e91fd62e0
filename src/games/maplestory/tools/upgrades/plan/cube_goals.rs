//! Goals of the form "cube to 21% STR or better". Better means that the lines give the player more damage.

use super::goal::{Goal, is_distinct};
use crate::analysis::chance::RandomCost;
use crate::fault::Result;
use crate::formula::noise::TIE;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Tier, pools};
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::classes;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::upgrades::costs::cubes::Cubing;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::ranking::planner::{CubeResults, IedLines, Planner};
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::message::{Message, ToMessage, message};
use crate::model::Source;

/// Lines that are easy to recognise, and the gain that a roll must reach to be as good.
struct Target {
    lines: Vec<Gain>,
    least_gain: f64,
}

static ANY_GAIN: Target = Target {
    lines: Vec::new(),
    least_gain: 0.0,
};

/// One cube on one item, and what its rolls are worth.
struct Rolls<'a> {
    planner: &'a Planner<'a>,
    item: &'a Equip,
    cubing: Cubing,
    ied: IedLines,
    results: Vec<CubeResults>,
}

/// An item that can roll IED also has goals that ignore it. Each source of IED is worth less than the last, so a plan
/// may need one item to roll for it and the others not to.
pub fn cube_goals(planner: &Planner, item: &Equip, layer: PotentialLayer) -> Result<Vec<Goal>> {
    let mut goals = Vec::new();
    for cube in planner.usable_cubes(item, layer)? {
        let cubing = planner.cubing(item, cube)?;
        let rolls_ied = pools::entries(cube.family(), item.slot.kind, cube.top_tier())
            .any(|entry| entry.stat == Stat::Ied);
        for ied in [IedLines::Counted]
            .into_iter()
            .chain(rolls_ied.then_some(IedLines::Ignored))
        {
            let results = planner.cube_results_with(item, cubing, ied)?;
            goals.extend(
                Rolls {
                    planner,
                    item,
                    cubing,
                    ied,
                    results,
                }
                .goals()?,
            );
        }
    }
    if goals.is_empty() {
        return Err(message!("maplestory-omitted-cannot-improve").into());
    }
    Ok(goals)
}

/// The stats that players name a potential by, in the order in which they say them.
fn named_stats(wearer: Wearer, layer: PotentialLayer) -> Vec<Stat> {
    let class = wearer.class;
    let main = match class.kind {
        classes::Kind::Xenon => Attribute::All,
        _ => class.stats[0],
    };
    let mut stats = vec![
        Stat::Percent(class.attack),
        Stat::Boss,
        Stat::Ied,
        Stat::CritDamage,
        Stat::Percent(main),
    ];
    stats.extend((layer == PotentialLayer::Bonus).then_some(Stat::Base(class.attack)));
    stats
}

/// The improvements at one tier that have only named stats. Of those that are about as rare, the likeliest is kept.
fn targets(at_tier: &CubeResults, wearer: Wearer, layer: PotentialLayer) -> Vec<Target> {
    let named = named_stats(wearer, layer);
    let place = |line: &Gain| named.iter().position(|stat| *stat == line.stat);
    let distribution = &at_tier.distribution;
    let target = |result: usize| {
        let potential = at_tier.potential(result);
        let is_plain = |line: Gain| line.stat.is_junk() || place(&line).is_some();
        potential.gains().all(is_plain).then(|| {
            let mut lines = potential.totals();
            lines.sort_by_key(place);
            Target {
                lines,
                least_gain: distribution.gains[result] - 100.0 * TIE,
            }
        })
    };
    let mut results: Vec<usize> = distribution.kept(0.0).collect();
    results.sort_by(|&first, &second| {
        distribution.chances[second].total_cmp(&distribution.chances[first])
    });
    let mut targets: Vec<Target> = results.into_iter().filter_map(target).collect();
    let mut chances = Vec::new();
    targets.retain(|target| {
        let chance = distribution.keeping(target.least_gain).chance;
        let is_kept = !target.lines.is_empty() && is_distinct(chance, &chances);
        chances.extend(is_kept.then_some(chance));
        is_kept
    });
    targets
}

impl Rolls<'_> {
    fn goals(&self) -> Result<Vec<Goal>> {
        let (wearer, layer) = (self.planner.wearer, self.cubing.cube.layer());
        let by_tier = Vec::from_iter(
            self.results
                .iter()
                .map(|at_tier| targets(at_tier, wearer, layer)),
        );
        // Nobody rerolls a legendary potential for just any improvement.
        let any_gain = (self.cubing.tier < Tier::Legendary).then_some(&ANY_GAIN);
        let mut goals = Vec::new();
        for climbs in [false, true].into_iter().take(by_tier.len()) {
            let kept_tiers = &by_tier[if climbs { by_tier.len() - 1 } else { 0 }..];
            let mut offered: Vec<&[Gain]> = Vec::new();
            for target in any_gain.into_iter().chain(kept_tiers.iter().flatten()) {
                if !offered.contains(&&target.lines[..]) {
                    offered.push(&target.lines);
                    goals.extend(self.goal(climbs, target)?);
                }
            }
        }
        Ok(goals)
    }

    /// `None` if no roll reaches the target.
    fn goal(&self, climbs: bool, target: &Target) -> Result<Option<Goal>> {
        let (planner, cube) = (self.planner, self.cubing.cube);
        let Some(rolling) =
            planner.rolling(self.cubing, &self.results, climbs, target.least_gain)?
        else {
            return Ok(None);
        };
        let mut goal = Goal::new(
            Purchase::Cubes {
                slot: self.item.slot.id.clone(),
                cube,
                climbs,
            },
            self.instruction(climbs, target),
            self.mean_result(&rolling.ends, target),
            vec![RandomCost::Tries(rolling.stages)],
        );
        goal.meso_needed *= cube.reserve_factor(&planner.market);
        if !cube.can_keep_old_lines(&planner.market) {
            goal.advice.push(message!(
                "maplestory-goal-cube-overwrites",
                reserve = meso(goal.meso_needed)
            ));
        }
        goal.advice.push(message!(
            "maplestory-details-present-lines",
            lines = self.item.potential(cube.layer())
        ));
        goal.ignores_ied = self.ied == IedLines::Ignored;
        Ok(Some(goal))
    }

    /// `ends` has the chance of finishing at each tier.
    fn mean_result(&self, ends: &[f64], target: &Target) -> Vec<Source> {
        let model = self.planner.model;
        let mut means = model.values.clone();
        for (at_tier, &chance) in self
            .results
            .iter()
            .zip(ends)
            .filter(|(_, chance)| **chance > 0.0)
        {
            let at_end = at_tier.distribution.mean_values(target.least_gain);
            for ((mean, value), present) in means.iter_mut().zip(at_end).zip(&model.values) {
                *mean += chance * (value - present);
            }
        }
        model.sources_to(&means)
    }

    fn instruction(&self, climbs: bool, target: &Target) -> Message {
        let cube = self.cubing.cube;
        let (is_bonus, tier) = (cube.layer() == PotentialLayer::Bonus, cube.top_tier());
        let lines = Message::and(target.lines.iter().map(line_text));
        let step = match (climbs, target.lines.is_empty()) {
            (false, false) => message!("maplestory-goal-cube", is_bonus, lines),
            (true, false) => message!("maplestory-goal-cube-to-tier", is_bonus, tier, lines),
            (false, true) => message!("maplestory-goal-cube-better", is_bonus),
            (true, true) => message!("maplestory-goal-cube-to-tier-better", is_bonus, tier),
        };
        match self.ied {
            IedLines::Counted => step,
            IedLines::Ignored => message!("maplestory-goal-cube-without-ied", step),
        }
    }
}

/// `21% STR`.
fn line_text(line: &Gain) -> Message {
    let name = line.stat.name().inline();
    let value = line.value.to_message();
    match line.stat.is_percent() {
        true => message!("maplestory-goal-percent-line", value, name),
        false => message!("maplestory-goal-flat-line", value, name),
    }
}

//! Goals of the form "cube to 21% STR or better". Better means that the lines give the player more damage.

use super::cube_targets::{ANY_GAIN, Target, named_stats, targets};
use super::goal::Goal;
use super::ied_worth::{IedWorth, with_another_line};
use crate::analysis::chance::RandomCost;
use crate::fault::Result;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Tier};
use crate::games::maplestory::rules::gain::Gain;
use crate::games::maplestory::tools::upgrades::costs::cubes::Cubing;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::ranking::planner::{CubeResults, IedLines, Planner};
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::message::{Message, ToMessage, message};
use crate::model::Source;

/// One cube on one item, and what its rolls are worth.
struct Rolls<'a> {
    planner: &'a Planner<'a>,
    item: &'a Equip,
    cubing: Cubing,
    ied: IedWorth,
    results: Vec<CubeResults>,
}

pub fn cube_goals(planner: &Planner, item: &Equip, layer: PotentialLayer) -> Result<Vec<Goal>> {
    let mut goals = Vec::new();
    for cube in planner.usable_cubes(item, layer)? {
        let cubing = planner.cubing(item, cube)?;
        for &ied in IedWorth::offered(planner, cubing)? {
            let goals_for = |planner: &Planner, lines: IedLines| {
                let results = planner.cube_results_with(item, cubing, lines)?;
                Rolls {
                    planner,
                    item,
                    cubing,
                    ied,
                    results,
                }
                .goals()
            };
            goals.extend(match ied {
                IedWorth::Full => goals_for(planner, IedLines::Counted)?,
                IedWorth::Nothing => goals_for(planner, IedLines::Ignored)?,
                IedWorth::Less => {
                    let model = &with_another_line(planner)?;
                    let market = planner.market.clone();
                    goals_for(
                        &Planner {
                            model,
                            market,
                            ..*planner
                        },
                        IedLines::Counted,
                    )?
                }
            });
        }
    }
    if goals.is_empty() {
        return Err(message!("maplestory-omitted-cannot-improve").into());
    }
    Ok(goals)
}

impl Rolls<'_> {
    fn goals(&self) -> Result<Vec<Goal>> {
        let named = named_stats(
            self.planner.wearer,
            self.cubing.kind,
            self.cubing.cube.layer(),
        );
        let by_tier = Vec::from_iter(self.results.iter().map(|at_tier| targets(at_tier, &named)));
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
        if !target.alternatives.is_empty() {
            let others = Message::dots(target.alternatives.iter().map(|lines| lines_text(lines)));
            goal.advice
                .push(message!("maplestory-goal-cube-also-keep", others));
        }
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
        goal.ied = self.ied;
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
        let lines = lines_text(&target.lines);
        let step = match (climbs, target.lines.is_empty()) {
            (false, false) => message!("maplestory-goal-cube", is_bonus, lines),
            (true, false) => message!("maplestory-goal-cube-to-tier", is_bonus, tier, lines),
            (false, true) => message!("maplestory-goal-cube-better", is_bonus),
            (true, true) => message!("maplestory-goal-cube-to-tier-better", is_bonus, tier),
        };
        match self.ied {
            IedWorth::Full => step,
            IedWorth::Less => message!("maplestory-goal-cube-less-ied", step),
            IedWorth::Nothing => message!("maplestory-goal-cube-without-ied", step),
        }
    }
}

/// `12% attack and 30% IED`.
fn lines_text(lines: &[Gain]) -> Message {
    Message::and(lines.iter().map(line_text))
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

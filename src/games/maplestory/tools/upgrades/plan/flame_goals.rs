//! Goals of the form "flame to a score of 120 or better".

use super::goal::{Goal, is_distinct};
use crate::analysis::chance::{RandomCost, Stage, Stages};
use crate::fault::Result;
use crate::games::maplestory::equipment::Equip;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::message::{Message, message};

/// Scores are offered in steps of this size.
const SCORE_STEP: f64 = 5.0;
/// No flame is followed further than this, even where a point of stat is worth almost nothing.
const MOST_STEPS: usize = 400;

pub fn flame_goals(planner: &Planner, item: &Equip, most_cost: f64) -> Result<Vec<Goal>> {
    let flames = planner.flame_results(item)?;
    let distribution = &flames.distribution;
    let scale = planner.flame_scale(item)?;
    let price = planner.market.flame_price();
    let mut improving: Vec<usize> = distribution.kept(0.0).collect();
    if improving.is_empty() {
        return Err(message!("maplestory-omitted-cannot-improve").into());
    }
    let mut goals = Vec::new();
    let mut chances = Vec::new();
    let present_steps = (scale.present_score / SCORE_STEP).floor();
    for steps in 1..=MOST_STEPS {
        let score = (present_steps + steps as f64) * SCORE_STEP;
        let least_gain = scale.gain_at(score);
        improving.retain(|&result| distribution.gains[result] >= least_gain);
        let chance = improving
            .iter()
            .map(|&result| distribution.chances[result])
            .sum::<f64>()
            .min(1.0);
        if chance * most_cost < price {
            break;
        }
        if !is_distinct(chance, &chances) {
            continue;
        }
        chances.push(chance);
        let likeliest = improving.iter().max_by(|&&first, &&second| {
            distribution.chances[first].total_cmp(&distribution.chances[second])
        });
        let lines = Message::commas(
            likeliest
                .into_iter()
                .flat_map(|&result| flames.flame(result)),
        );
        goals.push(Goal {
            advice: vec![
                message!("maplestory-goal-flame-example", lines),
                scale.explanation(),
            ],
            ..Goal::new(
                Purchase::Flames {
                    slot: item.slot.id.clone(),
                },
                message!("maplestory-goal-flame", score),
                planner
                    .model
                    .sources_to(&distribution.mean_values(least_gain)),
                vec![RandomCost::Tries(Stages(vec![Stage::last(price, chance)]))],
            )
        });
    }
    Ok(goals)
}

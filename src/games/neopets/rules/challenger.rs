//! Fills in the foe's fields from a challenger's row, and empties the others so that the page asks for them.

use super::fighter::Fighter;
use super::loadout::is_classic;
use super::tables::ChallengerRow;
use crate::games::neopets::ids::*;
use crate::model::{FieldId, Inputs, Patch, Value};

/// The challenger that the player has named, if it is in the table.
pub fn chosen(inputs: &Inputs) -> Option<&'static ChallengerRow> {
    match inputs.text(&CHALLENGER) {
        "" => None,
        name => ChallengerRow::find(name),
    }
}

/// Its hit points under the chosen rules and difficulty. Under classic rules, this is its strength and defence too.
pub fn hit_points(challenger: &ChallengerRow, inputs: &Inputs) -> Option<f64> {
    if is_classic(inputs) {
        let wins = inputs.number(&WINS).unwrap_or(0.0);
        let gain = challenger.classic_hit_points_per_win.unwrap_or(0.0);
        Some(challenger.classic_hit_points? + (wins * gain).floor())
    } else if inputs.holds(&DIFFICULTY, &HARD) {
        challenger.hard_hit_points
    } else if inputs.holds(&DIFFICULTY, &MEDIUM) {
        challenger.medium_hit_points
    } else {
        challenger.easy_hit_points
    }
}

/// Its hit points under current rules, at each difficulty for which they are known.
fn hit_points_by_difficulty(challenger: &ChallengerRow) -> impl Iterator<Item = f64> {
    [
        challenger.easy_hit_points,
        challenger.medium_hit_points,
        challenger.hard_hit_points,
    ]
    .into_iter()
    .flatten()
}

/// Whether the table has its hit points under the chosen rules, at any difficulty.
pub fn has_hit_points(challenger: &ChallengerRow, inputs: &Inputs) -> bool {
    hit_points(challenger, inputs).is_some()
        || !is_classic(inputs) && hit_points_by_difficulty(challenger).next().is_some()
}

/// What the table has for each of the foe's stats.
pub fn stats(challenger: &ChallengerRow, inputs: &Inputs) -> [(FieldId, Option<f64>); 3] {
    let hit_points = hit_points(challenger, inputs);
    let strength_and_defence = hit_points.filter(|_| is_classic(inputs));
    [
        (FOE_HIT_POINTS, hit_points),
        (FOE_STRENGTH, strength_and_defence),
        (FOE_DEFENCE, strength_and_defence),
    ]
}

/// Fills the foe's empty stats with the challenger's classic ones, which are often all that the table has. `None` if
/// that would fill nothing.
pub fn classic_stats_patch(inputs: &Inputs) -> Option<Patch> {
    let mut filled = inputs.clone();
    for (id, stat) in stats(chosen(inputs)?, &inputs.clone().with(&RULES, CLASSIC)) {
        if inputs.get(&id).is_none() {
            filled.put(&id, stat.map(Value::Number));
        }
    }
    (filled != *inputs).then(|| Patch::between(inputs, &filled))
}

/// Updates the foe's fields after the player has changed the field `changed`.
pub fn follow(changed: &FieldId, inputs: &mut Inputs) {
    let is_relevant = [CHALLENGER, DIFFICULTY, WINS, RULES].contains(changed);
    let Some(challenger) = chosen(inputs).filter(|_| is_relevant) else {
        return;
    };
    let is_new_challenger = *changed == CHALLENGER;
    let other_rules = if is_classic(inputs) { CURRENT } else { CLASSIC };
    let under_other_rules = stats(challenger, &inputs.clone().with(&RULES, other_rules));
    for (id, stat) in stats(challenger, inputs) {
        // A number that the player typed for this challenger stays, unless they ask the table for another.
        let is_replaced = if *changed == RULES {
            under_other_rules.contains(&(id.clone(), inputs.number(&id)))
                || inputs.get(&id).is_none()
        } else {
            let is_of_other_difficulty = id == FOE_HIT_POINTS
                && hit_points_by_difficulty(challenger)
                    .any(|listed| Some(listed) == inputs.number(&id));
            is_new_challenger || stat.is_some() || is_of_other_difficulty
        };
        if is_replaced {
            inputs.put(&id, stat.map(Value::Number));
        }
    }
    if is_new_challenger {
        let mut weapons = challenger.weapons.iter().cloned();
        for id in Fighter::Foe.fields().weapons {
            inputs.put(id, weapons.next().map(Value::Text));
        }
        for id in [
            FOE_ABILITY,
            FOE_LEVEL,
            FOE_SPECIES,
            FOE_RESISTANCES,
            FOE_STANCE,
        ] {
            inputs.put(&id, None);
        }
    }
}

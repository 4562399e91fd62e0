//! The two battle scores. A character should fight what it kills before it is killed.

use super::SKILL;
use super::battles::best_skill;
use crate::formula::Expr;
use crate::model::{Inputs, Sheet};

/// 5% crits at 1.5 times.
const MONSTER_CRITS: f64 = 1.025;

/// A listed skill's damage, crit chance and crit multiplier.
pub fn skill_values(skill: &Inputs) -> [f64; 3] {
    [(0, 0.0), (1, 0.0), (2, 1.0)].map(|(at, neutral)| skill.number(SKILL[at]).unwrap_or(neutral))
}

pub fn mean_damage([damage, chance, multiplier]: [Expr<'_>; 3]) -> Expr<'_> {
    damage * (1.0 + chance.min(100.0) / 100.0 * (multiplier - 1.0))
}

pub fn write(sheet: &Sheet) {
    let listed =
        best_skill(sheet.inputs).map(|best| skill_values(&sheet.inputs.list("skills")[best]));
    let skill = [0, 1, 2].map(|at| {
        listed.map_or_else(
            || sheet.stat(SKILL[at]),
            |values| sheet.derived(SKILL[at], values[at]),
        )
    });
    let (health, damage) = (
        sheet.stat("max_hp"),
        mean_damage(skill).named("Your damage a round"),
    );
    let character = (health * damage)
        .sqrt()
        .output("character_score", "Your score");
    let (monster_health, monster_damage) = (
        sheet.stat("monster_hp"),
        monster_damage(sheet).named("Monster damage a round"),
    );
    let monster = (monster_health * monster_damage)
        .sqrt()
        .output("monster_score", "Monster's score");
    (monster_health / damage).output("rounds_to_kill", "Rounds to kill");
    (health / monster_damage).output("rounds_to_die", "Rounds to die");
    ((character / monster - 1.0) * 100.0).output("margin_pct", "Margin %");
}

fn monster_damage<'g>(sheet: &'g Sheet) -> Expr<'g> {
    let is = |id| sheet.inputs.is_on(id);
    let base = sheet.optional("monster_damage", None).unwrap_or_else(|| {
        let plain = 19.0 * sheet.stat("monster_level").exponent_of(1.1);
        if sheet.inputs.text("monster_crit") == "multiplied" {
            plain * MONSTER_CRITS
        } else {
            plain + MONSTER_CRITS
        }
    });
    let rank = 1.0 + 0.5 * sheet.stat("skulls");
    let ranked = base.named("Monster base damage") * if is("boss") { rank + 0.25 } else { rank };
    [("powerful", 1.25), ("quick", 1.2)]
        .into_iter()
        .filter(|(id, _)| is(id))
        .fold(ranked, |damage, (_, factor)| damage * factor)
}

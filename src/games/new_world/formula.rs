//! From weapon, attributes, buffs and target to the mean hit, and what follows from it.

use super::attacker::{Attacker, Hand};
use super::effects::{self, Case, Effects};
use super::ids::*;
use super::moment::{Landed, Moment};
use super::target::Target;
use super::weapons::Weapon;
use crate::fault::Result;
use crate::formula::Expr;
use crate::model::{Inputs, Mechanics, OutputId, Sheet};

pub struct Formula;

impl Mechanics for Formula {
    fn formula(&self, sheet: &Sheet) {
        let target = Target::new(sheet);
        let attacker = Attacker::new(sheet, &target, Weapon::main(sheet.inputs), Hand::Main);
        let effects = Effects::all(sheet.inputs);
        let cases = effects.cases();
        let Landed { mean, hits } = over_uptimes(&attacker, &cases);
        let mean = sheet.output(&MEAN_HIT, "Mean hit", mean);
        if sheet.inputs.number(&DOT_PCT).is_some() {
            damage_over_time(&attacker, &effects);
        }
        if let Some(health) = target.health {
            hits_to_kill(sheet, health, mean, &hits);
        }
        if let Some(weapon) = Weapon::second(sheet.inputs) {
            let second = Attacker::new(sheet, &target, weapon, Hand::Second);
            pair(sheet, mean, over_uptimes(&second, &cases).mean);
        }
    }

    fn check(&self, inputs: &Inputs) -> Result<()> {
        effects::check(inputs)
    }
}

/// The mean hit, weighted over which effects are up, and every hit that can land. Caps apply within each case.
fn over_uptimes<'g>(attacker: &Attacker<'g>, cases: &[Case]) -> Landed<'g> {
    let is_main = attacker.hand == Hand::Main;
    let mut hits = Vec::new();
    let mut weighted = Vec::new();
    for (index, Case { chance, effects }) in cases.iter().enumerate() {
        let moment = Moment {
            attacker,
            effects,
            is_shown: is_main && index == 0,
        };
        let landed = moment.landed();
        if cases.len() == 1 {
            return landed;
        }
        let mean = match is_main {
            true => landed.mean.named(&case_label(index)),
            false => landed.mean,
        };
        weighted.push(*chance * mean);
        hits.extend(landed.hits);
    }
    let mean = attacker.sheet.sum(weighted);
    Landed { mean, hits }
}

fn case_label(index: usize) -> String {
    match index {
        0 => "Mean hit with every buff up".into(),
        _ => format!("Mean hit in uptime case {}", index + 1),
    }
}

fn damage_over_time(attacker: &Attacker, effects: &Effects) {
    let sheet = attacker.sheet;
    let moment = Moment {
        attacker,
        effects,
        is_shown: false,
    };
    let tick = sheet.output(&DOT_TICK, "Damage a tick", moment.tick());
    let ticks = (sheet.stat(&DOT_SECONDS) / sheet.stat(&DOT_INTERVAL)).floor();
    sheet.output(&DOT_TOTAL, "Damage over time", tick * ticks.named("Ticks"));
}

fn hits_to_kill<'g>(sheet: &'g Sheet, health: Expr<'g>, mean: Expr<'g>, hits: &[Expr<'g>]) {
    let best = hits.iter().copied().reduce(Expr::max).unwrap_or(mean);
    let worst = hits.iter().copied().reduce(Expr::min).unwrap_or(mean);
    let count =
        |id: OutputId, label, hit: Expr<'g>| sheet.output(&id, label, (health / hit).ceil());
    count(HITS_TO_KILL_BEST, "Hits to kill at best", best);
    count(HITS_TO_KILL, "Hits to kill on average", mean);
    count(HITS_TO_KILL_WORST, "Hits to kill at worst", worst);
}

fn pair<'g>(sheet: &'g Sheet, main: Expr<'g>, second: Expr<'g>) {
    let second = second.named("Mean hit of the second weapon");
    let share = sheet.stat(&SECOND_SHARE_PCT) / 100.0;
    let mean = (1.0 - share) * main + share * second;
    sheet.output(&PAIR_MEAN_HIT, "Mean hit of both weapons", mean);
}

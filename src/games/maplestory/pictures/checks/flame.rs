//! A flame's stats must be the sum of at most four different lines, each of a tier that the item can get.

use super::stars::weapon_base_attack;
use crate::formats::pictures::PanelValues;
use crate::games::maplestory::equipment::Kind;
use crate::games::maplestory::equipment::columns::Part;
use crate::games::maplestory::pictures::identity::ItemIdentity;
use crate::games::maplestory::pictures::ids::{HAS_ALL_LINES, Half, TIER_SUM, USELESS_FLAME_KEYS};
use crate::games::maplestory::rules::attribute::Attribute::{self, Att, Hp, Matt, Str};
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::tools::upgrades::costs::flames::{
    CAPPED_LEVEL, Flame, Flaming, MOST_LINES, check_item_level,
};
use crate::message::message;
use std::collections::BTreeMap;

/// Amounts change only at multiples of this item level.
const LEVEL_STEP: usize = 10;
const LEVELS_REDUCED_PER_TIER: f64 = 5.0;
/// Sources round a weapon's attack differently.
const WEAPON_ATTACK_DISPUTE: f64 = 1.0;
/// Their flames may follow the other sword's attack.
const TWIN_SWORDS: [&str; 2] = ["Lapis", "Lazuli"];

/// Amounts by the reader's key. A stat that is not listed may have any amount.
type Amounts = BTreeMap<&'static str, f64>;

/// One of the lines that flames draw from, at one tier.
struct Line {
    /// It is the same for every tier of a line.
    number: usize,
    tier: u32,
    amounts: Vec<(&'static str, f64)>,
}

pub fn check(values: &mut PanelValues, half: Half) {
    let item = ItemIdentity::of(values);
    if item
        .level
        .is_some_and(|level| check_item_level(level).is_err())
    {
        return;
    }
    let (amounts, tier_sum) = read_amounts(values, half);
    let is_twin_sword = item
        .name
        .is_some_and(|name| TWIN_SWORDS.iter().any(|sword| name.contains(sword)));
    let base_attack = weapon_base_attack(values).filter(|_| !is_twin_sword);
    let flamings = possible_flamings(&item, base_attack.map(|(_, base)| base));
    let lines_of =
        |flaming: &Flaming| lines(*flaming, &amounts, base_attack.map(|(attack, _)| attack));
    let is_possible = |amounts: &Amounts, tier_sum| {
        flamings
            .iter()
            .any(|flaming| adds_up(amounts, tier_sum, &lines_of(flaming), &[]))
    };
    if is_possible(&amounts, tier_sum) {
        return;
    }
    let given = Vec::from_iter(
        amounts
            .iter()
            .filter(|(_, amount)| **amount != 0.0)
            .map(|(key, _)| *key),
    );
    let explains_it = |key: &&'static str| {
        let mut others = amounts.clone();
        others.remove(key);
        is_possible(&others, None)
    };
    let suspects = Vec::from_iter(given.iter().copied().filter(explains_it));
    let reason = match tier_sum.filter(|_| is_possible(&amounts, None)) {
        Some(sum) => message!("maplestory-pictures-wrong-tier-sum", sum),
        None => message!("maplestory-pictures-impossible-flame"),
    };
    for key in if suspects.is_empty() { given } else { suspects } {
        values.reject(&half.flame_id(key), &reason);
    }
    if tier_sum.is_some() && is_possible(&amounts, None) {
        // A line may have been missed.
        values.reject(&half.id(&HAS_ALL_LINES), &reason);
    }
}

/// The amounts that are known, and the sum of the tiers if all are.
fn read_amounts(values: &PanelValues, half: Half) -> (Amounts, Option<u32>) {
    let has_all_lines = !values.is_doubtful(&half.id(&HAS_ALL_LINES));
    let keys = Vec::from_iter(
        Part::Flame
            .stats()
            .map(|stat| stat.key)
            .chain(USELESS_FLAME_KEYS),
    );
    let amount = |&key: &&'static str| {
        let id = half.flame_id(key);
        let amount = if has_all_lines {
            values.amount(&id)
        } else {
            values.number(&id)
        };
        Some((key, amount?.abs()))
    };
    let amounts: Amounts = keys.iter().filter_map(amount).collect();
    let tier_sum = values
        .number(&half.id(&TIER_SUM))
        .filter(|_| amounts.len() == keys.len());
    (amounts, tier_sum.map(|sum| sum as u32))
}

/// Each way in which the item may get its flames.
fn possible_flamings(item: &ItemIdentity, base_attack: Option<f64>) -> Vec<Flaming> {
    let levels: Vec<u32> = match item.level {
        Some(level) => vec![level as u32],
        None => (0..=CAPPED_LEVEL).rev().step_by(LEVEL_STEP).collect(),
    };
    let as_weapon = Some(base_attack.unwrap_or_default() as u32);
    let weapon_attacks = match item.kind {
        Some(Kind::Weapon) => vec![as_weapon],
        Some(_) => vec![None],
        None => vec![None, as_weapon],
    };
    let mut flamings = Vec::new();
    for level in levels {
        for &weapon_attack in &weapon_attacks {
            let flaming = |is_advantaged| Flaming {
                flame: Flame::Reset,
                level,
                is_advantaged,
                weapon_attack,
            };
            flamings.extend([true, false].map(flaming));
        }
    }
    flamings
}

/// Every line at every tier. `known_attack` is the kind of attack whose base the flaming has.
fn lines(flaming: Flaming, read: &Amounts, known_attack: Option<Attribute>) -> Vec<Line> {
    let keyed = |gain: Gain| {
        let key = Part::Flame.stats().find(|own| own.stat == gain.stat)?.key;
        let read = read
            .get(key)
            .copied()
            .filter(|amount| *amount > 0.0)
            .unwrap_or(gain.value);
        let is_as_read = match gain.stat {
            Stat::Base(attack @ (Att | Matt)) if flaming.weapon_attack.is_some() => {
                // Sources differ on the highest weapons.
                let is_known = known_attack == Some(attack) && flaming.level < CAPPED_LEVEL;
                !is_known || (read - gain.value).abs() <= WEAPON_ATTACK_DISPUTE
            }
            _ => false,
        };
        Some((key, if is_as_read { read } else { gain.value }))
    };
    let mut lines = Vec::new();
    for tier in flaming.tiers() {
        let useful = flaming.lines_at(tier);
        let useless = useless_lines(&useful, tier).map(|line| vec![line]);
        let useful = useful
            .into_iter()
            .map(|gains| gains.into_iter().filter_map(keyed).collect());
        let line = |(number, amounts)| Line {
            number,
            tier,
            amounts,
        };
        lines.extend(useful.chain(useless).enumerate().map(line));
    }
    lines
}

/// MP rolls as HP does, and defence as a single stat does.
fn useless_lines(useful: &[Vec<Gain>], tier: u32) -> [(&'static str, f64); 5] {
    let alone = |attribute| {
        let mut singles = useful.iter().filter(|line| line.len() == 1).flatten();
        singles
            .find(|gain| gain.stat == Stat::Base(attribute))
            .map_or(0.0, |gain| gain.value)
    };
    let [mp, defence, speed, jump, level_reduction] = USELESS_FLAME_KEYS;
    let tier = f64::from(tier);
    [
        (mp, alone(Hp)),
        (defence, alone(Str)),
        (speed, tier),
        (jump, tier),
        (level_reduction, LEVELS_REDUCED_PER_TIER * tier),
    ]
}

/// Whether more lines, besides those that are `used`, give exactly what is left. This is a depth-first search that
/// accounts for one stat at a time.
fn adds_up(left: &Amounts, tiers_left: Option<u32>, lines: &[Line], used: &[usize]) -> bool {
    let Some((next, _)) = left.iter().find(|(_, amount)| **amount > 0.0) else {
        return tiers_left.is_none_or(|tiers| tiers == 0);
    };
    let can_come_next = |line: &&Line| {
        let fits = |(key, amount): &(&str, f64)| left.get(key).is_none_or(|left| left >= amount);
        line.amounts.iter().any(|(key, _)| key == next)
            && !used.contains(&line.number)
            && line.amounts.iter().all(fits)
            && tiers_left.is_none_or(|tiers| tiers >= line.tier)
    };
    let completes = |line: &Line| {
        let mut rest = left.clone();
        for (key, amount) in &line.amounts {
            rest.entry(key).and_modify(|left| *left -= amount);
        }
        let tiers_left = tiers_left.map(|tiers| tiers - line.tier);
        adds_up(&rest, tiers_left, lines, &[used, &[line.number]].concat())
    };
    used.len() < MOST_LINES && lines.iter().filter(can_come_next).any(completes)
}

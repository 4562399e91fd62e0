//! A flame's stats must be the sum of at most four different lines, each of a tier that the item can get.

use super::flame_lines::{Line, can_make};
use super::stars::weapon_base_attack;
use crate::formats::pictures::PanelValues;
use crate::games::maplestory::equipment::Kind;
use crate::games::maplestory::equipment::columns::Part;
use crate::games::maplestory::pictures::identity::ItemIdentity;
use crate::games::maplestory::pictures::ids::{HAS_ALL_LINES, Half, TIER_SUM, flame_keys};
use crate::games::maplestory::rules::attribute::Attribute::{self, Att, Hp, Matt, Str};
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::tools::upgrades::costs::flames::{
    CAPPED_LEVEL, Flame, Flaming, check_item_level,
};
use crate::message::message;
use crate::model::FieldId;

/// Amounts change only at multiples of this item level.
const LEVEL_STEP: usize = 10;
const LEVELS_REDUCED_PER_TIER: f64 = 5.0;
/// Sources round a weapon's attack differently.
const WEAPON_ATTACK_DISPUTE: f64 = 1.0;
/// Their flames may follow the other sword's attack.
const TWIN_SWORDS: [&str; 2] = ["Lapis", "Lazuli"];

pub fn check(values: &mut PanelValues, half: Half) {
    let item = ItemIdentity::of(values);
    let ids = Vec::from_iter(flame_keys().map(|key| half.flame_id(key)));
    let amounts = read_amounts(values, half, &ids);
    let given = Vec::from_iter((0..ids.len()).filter(|&stat| amounts[stat] > Some(0.0)));
    if given.is_empty()
        || item
            .level
            .is_some_and(|level| check_item_level(level).is_err())
    {
        return;
    }
    let tier_sum = values
        .number(&half.id(&TIER_SUM))
        .map(|sum| sum as u32)
        .filter(|_| !amounts.contains(&None));
    let is_twin_sword = item
        .name
        .is_some_and(|name| TWIN_SWORDS.iter().any(|sword| name.contains(sword)));
    let base_attack =
        weapon_base_attack(values).filter(|_| item.kind == Some(Kind::Weapon) && !is_twin_sword);
    let flamings = possible_flamings(&item, base_attack.map(|(_, base)| base)).into_iter();
    let pools = Vec::from_iter(
        flamings.map(|flaming| lines(flaming, &amounts, base_attack.map(|(attack, _)| attack))),
    );
    let is_possible = |amounts: &[Option<f64>], tier_sum| {
        pools.iter().any(|lines| can_make(lines, amounts, tier_sum))
    };
    if is_possible(&amounts, tier_sum) {
        return;
    }

    let explains_it = |&stat: &usize| {
        let mut others = amounts.clone();
        others[stat] = None;
        is_possible(&others, None)
    };
    let suspects = Vec::from_iter(given.iter().copied().filter(explains_it));
    let wrong_sum = tier_sum.filter(|_| is_possible(&amounts, None));
    let reason = match wrong_sum {
        Some(sum) => message!("maplestory-pictures-wrong-tier-sum", sum),
        None => message!("maplestory-pictures-impossible-flame"),
    };
    for stat in if suspects.is_empty() { given } else { suspects } {
        values.reject(&ids[stat], &reason);
    }
    if wrong_sum.is_some() {
        // A line may have been missed.
        values.reject(&half.id(&HAS_ALL_LINES), &reason);
    }
}

/// `None` where an amount is not known. The game shows a lower level requirement as a negative number.
fn read_amounts(values: &PanelValues, half: Half, ids: &[FieldId]) -> Vec<Option<f64>> {
    let may_have_more = values.is_doubtful(&half.id(&HAS_ALL_LINES));
    let amount = |id| {
        if may_have_more {
            values.number(id)
        } else {
            values.amount(id)
        }
    };
    ids.iter().map(|id| amount(id).map(f64::abs)).collect()
}

/// Each way in which the item may get its flames. An item of unknown kind counts as a weapon, which can get the most.
fn possible_flamings(item: &ItemIdentity, base_attack: Option<f64>) -> Vec<Flaming> {
    let levels: Vec<u32> = match item.level {
        Some(level) => vec![level as u32],
        None => (0..=CAPPED_LEVEL).rev().step_by(LEVEL_STEP).collect(),
    };
    let may_be_weapon = item.kind.is_none_or(|kind| kind == Kind::Weapon);
    let weapon_attack = may_be_weapon.then(|| base_attack.unwrap_or_default() as u32);
    let of_level = |level| {
        [true, false].map(|is_advantaged| Flaming {
            flame: Flame::Reset,
            level,
            is_advantaged,
            weapon_attack,
        })
    };
    levels.into_iter().flat_map(of_level).collect()
}

/// Every line at every tier. A weapon's attack is taken as it was `read`, unless the flaming has that attack's base.
fn lines(flaming: Flaming, read: &[Option<f64>], attack_with_base: Option<Attribute>) -> Vec<Line> {
    let amount_of = |gain: Gain| {
        let stat = Part::Flame.stats().position(|own| own.stat == gain.stat)?;
        let read = read[stat]
            .filter(|amount| *amount > 0.0)
            .unwrap_or(gain.value);
        let is_as_read = match gain.stat {
            Stat::Base(attack @ (Att | Matt)) if flaming.weapon_attack.is_some() => {
                // Sources differ on the highest weapons.
                let is_known = attack_with_base == Some(attack) && flaming.level < CAPPED_LEVEL;
                !is_known || (read - gain.value).abs() <= WEAPON_ATTACK_DISPUTE
            }
            _ => false,
        };
        Some((stat, if is_as_read { read } else { gain.value }))
    };
    let mut lines = Vec::new();
    for tier in flaming.tiers() {
        let useful = flaming.lines_at(tier);
        let useless = (Part::Flame.stats().count()..).zip(useless_amounts(&useful, tier));
        let useful = useful
            .into_iter()
            .map(|gains| gains.into_iter().filter_map(amount_of).collect());
        let all = useful.chain(useless.map(|amount| vec![amount])).enumerate();
        lines.extend(all.map(|(number, amounts)| Line {
            number,
            tier,
            amounts,
        }));
    }
    lines
}

/// The lines that add no damage, in the order of [`flame_keys`]. MP rolls as HP does, and defence as a single stat does.
fn useless_amounts(useful: &[Vec<Gain>], tier: u32) -> [f64; 5] {
    let alone = |attribute| {
        let mut singles = useful.iter().filter(|line| line.len() == 1).flatten();
        singles
            .find(|gain| gain.stat == Stat::Base(attribute))
            .map_or(0.0, |gain| gain.value)
    };
    let tier = f64::from(tier);
    [
        alone(Hp),
        alone(Str),
        tier,
        tier,
        LEVELS_REDUCED_PER_TIER * tier,
    ]
}

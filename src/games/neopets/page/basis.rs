//! What each tool's answer is made of.
//!
//! The formula covers only the move in the form, at mean damage. So for the odds of a fight, the stats that count are
//! found from what the weapons do.

use crate::games::neopets::Tool;
use crate::games::neopets::ids::*;
use crate::games::neopets::rules::effect::IconRole;
use crate::games::neopets::rules::fighter::{Both, Fighter};
use crate::games::neopets::rules::icon::Icon;
use crate::games::neopets::rules::legality::{illegal_loadout, illegal_move, illegal_purchase};
use crate::games::neopets::rules::loadout::{Loadouts, is_classic};
use crate::games::neopets::rules::weapon::{Fragility, Weapon};
use crate::message::message;
use crate::model::{Basis, FieldId, Inputs, Precondition};

/// The weapons and abilities that each side may use in a tool's fights.
type Weapons<'a> = Both<Vec<&'a Weapon>>;

pub fn of_tool(inputs: &Inputs, tool: Tool, usual: Basis) -> Basis {
    let loadouts = Loadouts::of(inputs);
    let to_buy = Weapon::read(inputs.text(&WEAPON_TO_BUY)).filter(|_| tool == Tool::Training);
    let mut weapons: Weapons = Both::new(|fighter| {
        let items = loadouts[fighter].items.iter();
        let counted = items.filter(|item| item.is_in_use || chooses_moves(tool));
        counted.map(|item| &item.weapon).collect()
    });
    weapons.own.extend(&to_buy);
    let basis = match tool {
        Tool::Compare | Tool::Map | Tool::Character => usual,
        Tool::Fight | Tool::BestMove | Tool::BestPlan | Tool::Training => Basis {
            fields: required_fields(inputs, &loadouts, &weapons, tool),
            rough_fields: rough_fields(&weapons),
            ..Basis::default()
        },
    };
    Basis {
        preconditions: preconditions(inputs, &loadouts, &weapons, tool),
        unread_fields: unread_fields(tool),
        ..basis
    }
}

/// The spare items count only where a tool chooses moves, and the weapon to buy only in its own tool.
fn unread_fields(tool: Tool) -> Vec<FieldId> {
    let own = Fighter::Own.fields();
    let items = own.weapons.iter().chain(own.abilities);
    let spare = items.filter(|id| !own.is_in_use(id) && !chooses_moves(tool));
    let to_buy = (tool != Tool::Training).then_some(WEAPON_TO_BUY);
    spare.cloned().chain(to_buy).collect()
}

pub fn has_unknown_break_chance(weapon: &Weapon) -> bool {
    weapon.fragility == Fragility::BreaksAtUnknownChance
}

/// Whether the tool chooses among all of the pet's items. The others take the move in the form.
fn chooses_moves(tool: Tool) -> bool {
    matches!(tool, Tool::BestMove | Tool::BestPlan | Tool::Training)
}

fn has_icons(weapons: &[&Weapon], role: IconRole, icon: Icon) -> bool {
    let effects = weapons.iter().flat_map(|weapon| &weapon.effects);
    effects
        .flat_map(|effect| &effect.icon_effects)
        .any(|effect| effect.is(role, icon))
}

/// The fields without which the chance of winning could be anything.
fn required_fields(
    inputs: &Inputs,
    loadouts: &Loadouts,
    weapons: &Weapons,
    tool: Tool,
) -> Vec<FieldId> {
    let mut fields = Vec::new();
    for fighter in Fighter::BOTH {
        let ids = fighter.fields();
        let attacks = Icon::ALL
            .into_iter()
            .any(|icon| has_icons(&weapons[fighter], IconRole::Attack, icon));
        // Training counts from the pet's present stats, whether or not they matter in this fight.
        let is_trained = tool == Tool::Training && fighter == Fighter::Own;
        fields.push(ids.hit_points.clone());
        fields.extend((attacks || is_trained).then(|| ids.strength.clone()));
        fields.extend(is_trained.then(|| ids.defence.clone()));
    }
    let mut min_levels = loadouts
        .own
        .items
        .iter()
        .filter_map(|item| item.min_level());
    // Under classic rules, the level decides which stances there are.
    if chooses_moves(tool) && (is_classic(inputs) || min_levels.any(|level| level > 1.0)) {
        fields.push(LEVEL);
    }
    fields
}

/// The fields over which the chance of winning is given as a range. Defence counts only where a block meets an attack.
fn rough_fields(weapons: &Weapons) -> Vec<FieldId> {
    let blocks = |fighter: &Fighter| {
        Icon::ALL.into_iter().any(|icon| {
            has_icons(&weapons[*fighter], IconRole::Block, icon)
                && has_icons(&weapons[fighter.other()], IconRole::Attack, icon)
        })
    };
    let defences = Fighter::BOTH
        .into_iter()
        .filter(blocks)
        .map(|fighter| fighter.fields().defence.clone());
    let may_break = weapons.any(|own| own.iter().copied().any(has_unknown_break_chance));
    defences.chain(may_break.then_some(BREAK_PCT)).collect()
}

fn preconditions(
    inputs: &Inputs,
    loadouts: &Loadouts,
    weapons: &Weapons,
    tool: Tool,
) -> Vec<Precondition> {
    let mut preconditions = Vec::new();
    if loadouts.own.items.is_empty() {
        let name = message!("neopets-need-weapons");
        preconditions.push(Precondition::Missing { name });
    }
    let foe = Fighter::Foe.fields();
    preconditions.push(Precondition::Held {
        name: message!("neopets-need-foe-weapons"),
        fields: [foe.weapons, foe.abilities].concat(),
    });
    for weapon in weapons
        .own
        .iter()
        .chain(&weapons.foe)
        .filter(|weapon| !weapon.has_figures())
    {
        let name = message!("neopets-need-icons", name = weapon.name);
        preconditions.push(Precondition::Missing { name });
    }
    let illegal = match tool {
        Tool::Fight | Tool::Compare | Tool::Map => vec![illegal_move(inputs)],
        Tool::Character => Vec::new(),
        Tool::BestMove | Tool::BestPlan => vec![illegal_loadout(inputs)],
        Tool::Training => vec![illegal_loadout(inputs), illegal_purchase(inputs)],
    };
    preconditions.extend(
        illegal
            .into_iter()
            .flatten()
            .map(|request| Precondition::NotAllowed { request }),
    );
    preconditions
}

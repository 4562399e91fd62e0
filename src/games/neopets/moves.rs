//! The moves that the rules allow the player's pet.

use super::fighter::{Fighter, HANDS};
use super::ids::{BERSERK, LEVEL};
use super::kit::{Item, Items, Kit, Move, is_classic};
use super::tables::{BERSERK_LEVEL, STANCES};
use crate::model::Inputs;
use serde::{Deserialize, Serialize};

/// What goes with a pair of weapons: no ability or one, and under classic rules a stance in place of an ability.
pub fn extras(inputs: &Inputs, kit: &Kit, usable: Items) -> Vec<Move> {
    let may_berserk = inputs
        .number(&LEVEL)
        .is_none_or(|level| level >= BERSERK_LEVEL);
    let stances: Vec<usize> = match is_classic(inputs) {
        true => (1..STANCES.len())
            .filter(|&place| may_berserk || STANCES[place].id != BERSERK)
            .collect(),
        false => vec![0],
    };
    let is_known = |item: &Item| item.is_ability && item.level_lacked(inputs).is_none();
    let abilities = kit.those(is_known).among(usable).places();
    let with_ability = |place| Move {
        items: Items::default().with(place),
        stance: 0,
    };
    let in_stance = |stance| Move {
        items: Items::default(),
        stance,
    };
    stances
        .into_iter()
        .map(in_stance)
        .chain(abilities.map(with_ability))
        .collect()
}

/// What takes the highest level, of all that moves may use because the pet's is not given.
pub struct LevelAssumed {
    pub name: String,
    pub needed_level: f64,
}

impl LevelAssumed {
    pub fn of(inputs: &Inputs) -> Option<Self> {
        if inputs.number(&LEVEL).is_some() {
            return None;
        }
        let berserk = is_classic(inputs).then(|| Self {
            name: "Berserk".into(),
            needed_level: BERSERK_LEVEL,
        });
        let items = Kit::of(inputs, Fighter::Own).items.into_iter();
        let abilities = items.filter_map(|item| {
            Some(Self {
                needed_level: item.needed_level().filter(|&level| level > 1.0)?,
                name: item.weapon.name,
            })
        });
        abilities
            .chain(berserk)
            .max_by(|one, other| one.needed_level.total_cmp(&other.needed_level))
    }
}

/// Every pair of weapons with every extra.
pub fn combined(pairs: &[Items], extras: &[Move]) -> Vec<Move> {
    let with_pair = |pair: Items| {
        extras.iter().map(move |extra| Move {
            items: pair.and(extra.items),
            ..*extra
        })
    };
    pairs.iter().copied().flat_map(with_pair).collect()
}

/// A hand stays empty only where that can keep a weapon for later.
pub fn legal(inputs: &Inputs, kit: &Kit, usable: Items) -> Vec<Move> {
    let weapons = kit.those(|item| !item.is_ability).among(usable);
    let lasting = kit.those(|item| !item.is_ability && !item.weapon.is_limited());
    let mut pairs = weapons.pairs();
    let mut fewer = vec![lasting];
    if lasting.count() == 0 {
        fewer.extend(weapons.places().map(|place| Items::default().with(place)));
    }
    fewer.retain(|hand| hand.count() < HANDS && !pairs.contains(hand));
    pairs.extend(fewer);
    combined(&pairs, &extras(inputs, kit, usable))
}

/// A move by its names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedMove {
    pub weapons: Vec<String>,
    pub ability: Option<String>,
    pub stance: Option<String>,
}

impl NamedMove {
    pub fn new(kit: &Kit, made: Move) -> Self {
        let names = |is_ability: bool| {
            let places = made
                .items
                .among(kit.those(|item| item.is_ability == is_ability))
                .places();
            places.map(|place| name(kit, place)).collect::<Vec<_>>()
        };
        Self {
            weapons: names(false),
            ability: names(true).pop(),
            stance: (made.stance > 0).then(|| STANCES[made.stance].label.into()),
        }
    }
}

/// Different weapons of one name are numbered.
fn name(kit: &Kit, place: usize) -> String {
    let weapon = &kit.items[place].weapon;
    let namesakes = kit.those(|item| item.weapon.name == weapon.name);
    if namesakes
        .places()
        .all(|other| kit.items[other].weapon == *weapon)
    {
        return weapon.name.clone();
    }
    let number = namesakes
        .places()
        .take_while(|&other| other <= place)
        .count();
    format!("{} ({number})", weapon.name)
}

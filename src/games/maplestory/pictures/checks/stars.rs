//! The parts of an item's stats that come from stars must follow from its level and its stars.

use crate::formats::pictures::PanelValues;
use crate::games::maplestory::equipment::columns::{LEVEL, MOST_STARS, Part, STARS};
use crate::games::maplestory::equipment::{Kind, StarredItem, most_stars, star_levels};
use crate::games::maplestory::pictures::identity::ItemIdentity;
use crate::games::maplestory::pictures::ids::part_id;
use crate::games::maplestory::rules::attribute::Attribute::{self, Att, Int, Matt, Str};
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::gain::Stat;
use crate::games::maplestory::rules::item_names::SUPERIOR_ITEMS;
use crate::message::message;
use crate::model::Inputs;
use pictures::reading::Value as Read;

/// Sources differ by up to this much on what a weapon's late stars give in all. One more star gives more than that.
const WEAPON_ATTACK_DISPUTE: f64 = 7.0;

pub fn check(values: &mut PanelValues) {
    let item = ItemIdentity::of(values);
    let (is_superior, is_listed) = (item.is_among(SUPERIOR_ITEMS), item.listed.is_some());
    let (kind, level, has_name) = (item.kind, item.level, item.name.is_some());
    let parts = StarParts::of(values, kind).filter(|_| !is_superior);
    let counts_at = |level: f64| {
        parts
            .as_ref()
            .map(|parts| parts.fitting_counts(level))
            .unwrap_or_default()
    };
    let Some(level) = level else {
        return;
    };
    let counts = counts_at(level);
    let Some(stars) = values.amount(&STARS).map(|stars| stars as usize) else {
        // Without a name it could be a Superior item, whose few stars give as much as many of another's.
        if let [only] = counts[..]
            && values.is_unread(&STARS)
            && has_name
        {
            values.put(&STARS, Read::Sure(only as f64));
        }
        return;
    };
    if counts.contains(&stars) {
        return;
    }
    let fits_other_level =
        !is_listed && star_levels().any(|level| counts_at(level).contains(&stars));
    let reason = match counts.first() {
        _ if stars > most_stars(level) => {
            message!(
                "maplestory-pictures-too-many-stars",
                level,
                most = most_stars(level)
            )
        }
        Some(count) => message!("maplestory-pictures-other-stars", count),
        None if fits_other_level => message!("maplestory-pictures-stars-of-other-level"),
        // No ordinary item has such parts, so this one follows rules of its own.
        None => return,
    };
    values.reject(&STARS, &reason);
    if fits_other_level {
        values.reject(&LEVEL, &reason);
    }
}

/// What stars have given an item, as far as that was read.
struct StarParts {
    kind: Option<Kind>,
    /// To each of STR, DEX, INT and LUK that has such a part.
    stats: Vec<f64>,
    /// To attack and magic attack. It is empty for an item that may gain as a weapon.
    armour_attacks: Vec<f64>,
    /// A weapon's attack from its base and scrolls, and from its stars.
    weapon_attack: Option<[f64; 2]>,
}

impl StarParts {
    /// `None` if no stat has a part from stars.
    fn of(values: &PanelValues, kind: Option<Kind>) -> Option<Self> {
        let parts_of = |attributes: &[Attribute]| -> Vec<f64> {
            let ids = attributes
                .iter()
                .map(|&attribute| part_id(Part::Stars, attribute));
            ids.filter_map(|id| values.number(&id)).collect()
        };
        let is_armour = kind.is_some_and(|kind| !matches!(kind, Kind::Weapon | Kind::Secondary));
        let weapon_attack = || {
            let (attack, base) = weapon_base_attack(values)?;
            let scrolls = values.amount(&part_id(Part::Scrolls, attack))?;
            Some([
                base + scrolls,
                values.number(&part_id(Part::Stars, attack))?,
            ])
        };
        let parts = Self {
            kind,
            stats: parts_of(&Attribute::FOUR),
            armour_attacks: if is_armour {
                parts_of(&[Att, Matt])
            } else {
                Vec::new()
            },
            weapon_attack: weapon_attack().filter(|_| kind == Some(Kind::Weapon)),
        };
        (!parts.stats.is_empty()).then_some(parts)
    }

    /// The numbers of stars that give these parts to an ordinary item of this level.
    fn fitting_counts(&self, level: f64) -> Vec<usize> {
        (1..=MOST_STARS as usize)
            .filter(|&stars| self.fits(level, stars))
            .collect()
    }

    fn fits(&self, level: f64, stars: usize) -> bool {
        // A warrior's hat stands for any item: its STR is a stat of the item's class, and its INT is any other.
        let class = Class::of(&Inputs::default());
        let gain = |kind: Kind, attribute: Attribute, base: f64| {
            StarredItem {
                kind,
                level: Some(level),
                stars,
                class,
            }
            .gain(Stat::Base(attribute), base)
        };
        let stats = [Str, Int].map(|attribute| gain(Kind::Hat, attribute, 1.0));
        // Gloves gain early attack only of their class's kind.
        let attacks = [self.kind.unwrap_or(Kind::Hat), Kind::Hat].map(|kind| gain(kind, Att, 0.0));
        // The tables end before a weapon's highest stars, which may then give any amount.
        let weapon_fits = |[base, from_stars]: [f64; 2]| match gain(Kind::Weapon, Att, base) {
            Some(listed) => (listed - from_stars).abs() <= WEAPON_ATTACK_DISPUTE,
            None => true,
        };
        self.stats.iter().all(|&part| stats.contains(&Some(part)))
            && self
                .armour_attacks
                .iter()
                .all(|&part| attacks.contains(&Some(part)))
            && self.weapon_attack.is_none_or(weapon_fits)
    }
}

/// Whichever of attack and magic attack a weapon has more of at its base, and how much.
pub fn weapon_base_attack(values: &PanelValues) -> Option<(Attribute, f64)> {
    let [attack, magic] = [Att, Matt].map(|attack| values.amount(&part_id(Part::Base, attack)));
    let (attack, magic) = (attack?, magic?);
    Some(if magic > attack {
        (Matt, magic)
    } else {
        (Att, attack)
    })
    .filter(|(_, base)| *base > 0.0)
}

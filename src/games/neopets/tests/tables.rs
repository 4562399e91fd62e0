//! The files in `data/` load, and their rows agree with each other.

use super::{patched, pets};
use crate::games::neopets::ids::*;
use crate::games::neopets::page::listed_items::listed_items;
use crate::games::neopets::rules::fighter::Fighter;
use crate::games::neopets::rules::notation::Factors;
use crate::games::neopets::rules::tables::{
    ABILITIES, ALL_SPECIES, CHALLENGERS, ChallengerRow, ItemRow, MANIFEST, STANCES, WEAPONS, boosts,
};
use crate::games::neopets::rules::weapon::Weapon;
use serde_json::json;

#[test]
fn every_table_loads() {
    assert_eq!(
        [WEAPONS.len(), ABILITIES.len(), CHALLENGERS.len()],
        [664, 30, 70]
    );
    assert_eq!(
        [ALL_SPECIES.len(), STANCES.len(), MANIFEST.len()],
        [27, 6, 2]
    );
    assert!(boosts(false).is_sorted());
}

#[test]
fn every_weapon_and_ability_reads_by_its_id_and_by_its_name() {
    for row in ItemRow::all() {
        let id = row.id.as_str();
        let weapon = Weapon::read(id).unwrap_or_else(|| panic!("{id} has a slip in its notation"));
        assert_eq!(weapon.row, Some(row), "{id} finds another row");
        assert_eq!(weapon.has_figures(), row.has_figures(), "{id}");
        assert_eq!(Weapon::read(&row.name.to_uppercase()), Some(weapon));
        for text in [&row.name, id] {
            assert!(Weapon::typed(text).is_ok(), "{text} would be refused");
        }
    }
}

#[test]
fn the_columns_of_every_weapon_and_ability_agree() {
    for row in ItemRow::all() {
        let id = &row.id;
        assert_eq!(
            row.is_ability(),
            ABILITIES.contains(row),
            "{id}: abilities, and only they, have a tier"
        );
        assert_eq!(
            row.species().is_some(),
            row.only_species.is_some(),
            "{id} names an unknown species"
        );
        assert!(
            row.has_figures() || row.caveat.is_none(),
            "{id} has a caveat but no figures"
        );
        assert!(
            !row.doubts().to_string().contains("neopets-remark"),
            "{id} has a remark without a text"
        );
    }
}

#[test]
fn every_challenger_is_found_by_its_name_and_carries_listed_weapons() {
    for row in CHALLENGERS.iter() {
        let id = &row.id;
        assert_eq!(
            ChallengerRow::find(&row.name).map(|found| &found.id),
            Some(id)
        );
        assert!(
            row.weapons.len() <= Fighter::Foe.fields().weapons.len(),
            "{id} has too many weapons"
        );
        for weapon in &row.weapons {
            assert!(
                WEAPONS.iter().any(|listed| listed.id.as_str() == weapon),
                "{id} has the unknown weapon {weapon}"
            );
        }
    }
}

#[test]
fn every_species_has_factors_or_a_weapon_of_its_own() {
    for row in ALL_SPECIES.iter() {
        let factors =
            Factors::read(&row.damage_factors).unwrap_or_else(|slip| panic!("{}: {slip}", row.id));
        let has_weapon = WEAPONS
            .iter()
            .any(|weapon| weapon.only_species.as_ref() == Some(&row.id));
        assert!(factors != Factors::NEUTRAL || has_weapon, "{}", row.id);
    }
}

#[test]
fn writing_out_a_listed_weapon_changes_nothing_about_it() {
    for row in WEAPONS.iter().filter(|row| row.has_figures()) {
        let model = pets(json!({"weapon_3": row.id}));
        let edited = patched(
            &model,
            &listed_items(&model, &[WEAPON_3]).remove(0).edit.unwrap(),
        );
        let listed = Weapon {
            row: None,
            ..Weapon::read(&row.name).unwrap()
        };
        assert_eq!(Weapon::read(edited.text(&WEAPON_3)), Some(listed));
    }
}

use super::support::hero;
use crate::games::maplestory::ids::ARCANE_FORCE;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::symbols;
use crate::games::maplestory::tools::symbols::Totals;
use serde_json::json;
use std::collections::BTreeMap;

#[test]
fn symbols_give_each_class_its_own_flat_stat() {
    for (class, stat) in [
        ("adele", 2200.0 + 2500.0),
        ("xenon", 1056.0 + 1200.0),
        ("demon_avenger", 46_200.0 + 52_500.0),
    ] {
        let player = hero(json!({
            "class": class, "arcane_symbol_1": 20, "sacred_symbol_2": 11, "grand_symbol_1": 3,
        }));
        let expected = Totals {
            stat,
            arcane_force: 220.0,
            sacred_force: 140.0,
        };
        assert_eq!(Totals::of(&player.model), expected);
    }
}

#[test]
fn a_symbol_of_level_zero_gives_nothing_to_use() {
    let player = hero(json!({"arcane_symbol_1": 0, "other_flat": 50}));
    assert_eq!(symbols::patch(&player.model), None);
}

#[test]
fn using_symbols_replaces_only_what_they_give() {
    let player = hero(json!({"arcane_symbol_1": 20, "other_flat": 50, "sacred_force": 70}));
    let patch = symbols::patch(&player.model).unwrap();
    assert_eq!(
        json!(BTreeMap::from_iter(patch.iter())),
        json!({"main_flat": 2250, "arcane_force": 220})
    );
}

#[test]
fn using_symbols_keeps_the_flat_stat_of_hyper_and_hexa_stats() {
    let core = json!([{"second_stat": "main_unapplied", "second_level": 4}]);
    let player = hero(json!({"arcane_symbol_1": 20, "hyper_main": 5, "hexa_core_1": core}));
    let patch = symbols::patch(&player.model).unwrap();
    assert_eq!(
        json!(BTreeMap::from_iter(patch.iter()))["main_flat"],
        2200 + 150 + 400
    );
}

#[test]
fn a_xenons_symbols_give_66_a_level_in_kms_and_48_in_gms() {
    let flat = |region: &str| {
        Wearer::of(
            &hero(json!({"class": "xenon", "region": region}))
                .model
                .inputs,
        )
        .flat_stat(100.0)
    };
    assert_eq!([flat("kms"), flat("gms")], [66.0, 48.0]);
}

#[test]
fn the_line_without_symbols_keeps_the_flat_stat_of_other_sources() {
    let left = |inputs| symbols::variants(&hero(inputs).model)[1].values[0].1;
    // A level 20 arcane symbol gives 2,200 stat and 220 force.
    assert_eq!(
        left(json!({"main_flat": 3000, "arcane_symbol_1": 20})),
        800.0
    );
    assert_eq!(
        left(json!({"main_flat": 3000, "arcane_force": 220, "level": 220})),
        800.0
    );
    assert_eq!(
        left(json!({"main_flat": 15_000, "other_flat": 1700})),
        1700.0
    );
    assert_eq!(left(json!({"main_flat": 15_000})), 1000.0);
    assert_eq!(left(json!({"main_flat": 600})), 600.0);
}

#[test]
fn using_symbols_keeps_arcane_force_that_comes_from_elsewhere() {
    let force_after = |entered: f64| {
        let model = hero(json!({"arcane_symbol_1": 20, "arcane_force": entered}))
            .model
            .clone();
        let after = symbols::patch(&model).unwrap().applied_to(&model.inputs);
        after.number(&ARCANE_FORCE)
    };
    // A level 20 arcane symbol gives 220 force.
    assert_eq!([210.0, 250.0].map(force_after), [Some(220.0), Some(250.0)]);
}

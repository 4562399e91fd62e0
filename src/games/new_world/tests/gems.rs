//! The table of gems.

use super::{plain, plain_model, texts};
use crate::games::new_world::tools::gem_table::GemTable;
use crate::games::test_support::assert_close;
use serde_json::json;

fn best_gems(table: &GemTable, target: usize) -> Vec<String> {
    let best = table.rows.iter().filter(|row| row.cells[target].is_best);
    texts(best.map(|row| &row.label))
}

#[test]
fn the_gem_table_meets_each_familys_weakness() {
    const ANGRY_EARTH: usize = 2;
    let table = GemTable::new(&plain_model(json!({"gem_rank": 4})));
    // A sword's slash is +20, and with a ruby half of it is fire, at +30.
    let ruby = table.rows[1].cells[ANGRY_EARTH].gain.unwrap();
    assert_close(ruby, (1250.0 / 1200.0 - 1.0) * 100.0);
    assert_eq!(best_gems(&table, ANGRY_EARTH), ["Ruby"]);
}

#[test]
fn the_headlines_gain_is_over_the_gem_that_is_socketed() {
    let headline = |gem: &str, weakness: f64| {
        let inputs = json!({"gem": gem, "gem_rank": 4, "target": "custom", "fire_weakness_pct": weakness, "ice_resistance_pct": 20});
        GemTable::new(&plain_model(inputs)).headline().to_string()
    };
    // Half of 1,000 is converted: 1,200 with a ruby, and 900 with an aquamarine.
    assert_eq!(headline("none", 40.0), "Socket Ruby for +20.00% damage.");
    assert_eq!(
        headline("aquamarine", 40.0),
        "Socket Ruby for +33.33% damage."
    );
    assert_eq!(
        headline("aquamarine", 0.0),
        "Take your gem out for +11.11% damage."
    );
    assert_eq!(
        headline("ruby", 40.0),
        "Keep your Ruby. It's the best here."
    );
}

#[test]
fn a_gem_that_only_equals_no_gem_is_not_marked() {
    const BEAST: usize = 5;
    let table = GemTable::new(&plain_model(json!({})));
    assert_eq!(best_gems(&table, BEAST), ["No gem"]);
}

#[test]
fn the_gem_table_is_about_the_players_own_target() {
    let table =
        GemTable::new(&plain(json!({"target": "player", "target_physical_armour": 500})).model);
    assert_eq!(texts(&table.targets), ["Your target"]);
    assert!(
        table
            .headline()
            .to_string()
            .starts_with("Socket Ruby for +")
    );
    assert_eq!(
        GemTable::new(&plain(json!({"boss": "Ifrit"})).model)
            .best()
            .label
            .to_string(),
        "Sapphire"
    );
}

#[test]
fn a_gem_is_pointed_out_only_if_it_gains_more() {
    let inputs = json!({"gem_rank": 4, "target": "custom", "fire_weakness_pct": 40});
    let table = GemTable::new(&plain_model(inputs));
    // Half of the hit is converted, and does 40% more.
    assert_eq!(
        table.tip_if_above(19.0).unwrap().to_string(),
        "A gem gains more: +20.00% from a rank 4 Ruby."
    );
    assert!(table.tip_if_above(21.0).is_none());
}

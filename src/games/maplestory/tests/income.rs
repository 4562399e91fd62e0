use super::support::{bishop, hero};
use crate::games::maplestory::tools::clears::outlook::Outlook;
use crate::games::maplestory::tools::income::per_week;
use crate::games::maplestory::tools::income::week::solo_runs;
use crate::games::test_support::assert_close;
use serde_json::{Value as Json, json};

fn income(inputs: Json) -> Option<f64> {
    per_week(&hero(inputs).model.inputs)
}

#[test]
fn only_the_dearest_weekly_crystals_are_sold() {
    let runs = json!([{
        "lotus": 1, "damien": 1, "lucid": 1, "will": 1, "darknell": 1, "verus_hilla_hard": 1, "magnus_hard": 1,
        "guardian_angel_slime_chaos": 1, "gloom": 1, "papulatus_chaos": 1, "vellum_chaos": 1, "zakum_chaos": 1,
        "pierre_chaos": 1, "akechi_mitsuhide_normal": 1, "princess_no_normal": 1,
    }]);
    assert_eq!(income(json!({"boss_runs": runs})), Some(5_225_283_125.0));
    let in_kms = json!({"boss_runs": runs, "region": "kms"});
    assert_eq!(income(in_kms), Some(574_950_000.0));
}

#[test]
fn a_party_splits_the_price_and_a_boss_counts_at_one_difficulty() {
    // Chaos Slime pays 120,115,625 in an Interactive world, and Normal 46,334,700.
    let slime = |party_size: u8| {
        let runs =
            json!([{"guardian_angel_slime_chaos": party_size, "guardian_angel_slime_normal": 1}]);
        income(json!({"boss_runs": runs, "market": [{"interactive": true}]}))
    };
    assert_eq!(slime(2), Some(60_057_812.0));
    assert_eq!(slime(3), Some(46_334_700.0));
}

#[test]
fn black_mage_typed_prices_and_other_income_add_up() {
    assert_eq!(income(json!({})), None);
    let all = income(json!({
        "boss_runs": [{"black_mage_hard": 1, "will": 2}],
        "crystal_prices": [{"will": 7e8}],
        "income": [{"other_income": 2e9}],
    }));
    assert_close(all.unwrap(), 4.5e9 * 12.0 / 52.0 + 3.5e8 + 2e9);
}

#[test]
fn the_quick_ticks_are_the_dearest_bosses_that_the_player_can_solo() {
    let ticks = |party_pct: u32| {
        let test = json!([{"method": "clear", "boss": "will", "minutes": 25}]);
        let work = bishop(json!({"clear_test": test, "party_pct": party_pct}));
        let runs = solo_runs(&Outlook::new(&work).unwrap());
        Vec::from_iter(runs.iter().map(|(id, _)| id.to_string()))
    };
    let solo = ticks(0);
    let has = |id: &str| solo.iter().any(|own| own == id);
    assert_eq!(solo.len(), 14);
    assert!(has("will") && has("lucid_normal"));
    assert!(!has("will_normal") && !has("lucid") && !has("hilla_hard"));
    assert_eq!(ticks(500), solo);
}

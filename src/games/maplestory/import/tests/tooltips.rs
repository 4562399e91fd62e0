//! How the totals in Nexon's responses are divided into the three numbers of a tooltip.

use super::super::draft::Answers;
use super::super::split::{Split, split};
use super::support::*;
use crate::formats::import::Importer;
use crate::games::maplestory::ids::*;
use crate::games::test_support::resolved;
use serde_json::json;

#[test]
fn a_missed_source_goes_to_flat_and_the_total_holds() {
    // 5,679 at 499% gives 34,017 and 5,678 gives 34,011, where 34,012 is wanted.
    assert_eq!(
        split(55_392.0, 499.0, 21_380.0),
        Split {
            base: 5678.0,
            flat: 21_381.0,
            is_exact: false
        }
    );
    for left_out in [
        "union-raider",
        "hyper-stat",
        "symbol-equipment",
        "item-equipment",
        "basic",
    ] {
        let character = read(&responses(&[left_out]));
        assert_eq!(range(&character["scenario"]), RANGE);
        assert_warns(&character, left_out);
    }
}

#[test]
fn without_symbols_their_stat_comes_from_force() {
    // 10 × 440 + 20 × 50 + 300 is just what the three symbols give.
    assert_eq!(
        read(&responses(&["symbol-equipment"]))["scenario"]["inputs"]["main_flat"],
        6400
    );
}

#[test]
fn without_items_no_percentage_is_made_up() {
    let character = read(&responses(&["item-equipment"]));
    assert_has(
        &character["scenario"]["inputs"],
        json!({"main_total": 12_040, "main_base": null, "main_pct": null, "att_pct": null, "main_flat": 6400}),
    );
    assert_warns(&character, "Enter the % Value of LUK, DEX and attack");
}

#[test]
fn a_corrected_percentage_divides_the_same_total_again() {
    let answers = Answers {
        percents: [(ATT_PCT, "26".into())].into(),
        ..Answers::default()
    };
    let blank = resolved("maplestory", json!({}));
    let inputs = recognised(&responses(&[]), &blank)
        .read(&answers, &blank)
        .unwrap()
        .inputs();
    // 1,860 is 1,240 at 50%.
    assert_eq!(
        [inputs.number(&ATT_BASE), inputs.number(&ATT_PCT)],
        [Some(1240.0), Some(50.0)]
    );
}

#[test]
fn a_percentage_that_is_not_a_number_stays_with_its_question() {
    let answers = Answers {
        percents: [(ATT_PCT, "lots".into())].into(),
        ..Answers::default()
    };
    let blank = resolved("maplestory", json!({}));
    let draft = recognised(&responses(&[]), &blank)
        .read(&answers, &blank)
        .unwrap();
    let question = draft
        .questions
        .iter()
        .find(|question| question.field == ATT_PCT)
        .unwrap();
    assert!(matches!(question.answer, Some(Err(_))));
    assert_eq!(draft.inputs().number(&ATT_PCT), Some(24.0));
}

#[test]
fn a_demon_avengers_capped_hp_is_solved_from_the_range() {
    // At level 275, pure HP is 25,295. With 1,200,000 HP and 5,000 STR the rules give this stat value and range.
    let value =
        (25_295.0_f64 / 3.5).floor() + 0.8 * ((1_200_000.0_f64 - 25_295.0) / 3.5).floor() + 5000.0;
    let in_game = ((1.3 * value * 3000.0 / 100.0).round() * 1.8 * 1.5).floor();
    let stats = [
        ("최대 스탯공격력", in_game),
        ("데미지", 80.0),
        ("최종 데미지", 50.0),
        ("HP", 500_000.0),
        ("STR", 5000.0),
        ("공격력", 3000.0),
    ];
    let stats = stats.map(|(name, value)| json!({"stat_name": name, "stat_value": value}));
    let symbol = json!({"symbol_force": 220, "symbol_level": 20, "symbol_hp": 600_000});
    let response = json!({"character_class": "데몬어벤져", "character_level": 275, "final_stat": stats, "symbol": [symbol]});
    let character = read(&[response.to_string()]);
    let inputs = &character["scenario"]["inputs"];
    assert_eq!(inputs["main_flat"], 600_000);
    assert!((inputs["main_total"].as_f64().unwrap() - 1_200_000.0).abs() < 10.0);
    assert_warns(&character, "about 1,200,000");
}

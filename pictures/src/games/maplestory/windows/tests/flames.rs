use super::draw_results::{flame_cards, flame_window, old_window};
use super::{block, legible_pictures, panels};
use crate::drawing::assert_fixture;
use crate::picture::Picture;
use crate::reading::Value;
use crate::reading::maplestory::{Flame, FlameResult, Panel, Stats};

const FLAME_ROWS: [(&str, &str); 4] = [
    ("STR", "+102"),
    ("DEX", "+36"),
    ("Attack Power", "+5"),
    ("All Stats", "+6%"),
];
const FLAME_STATS: [(&str, f64); 4] = [
    ("str", 102.0),
    ("dex", 36.0),
    ("att", 5.0),
    ("all_pct", 6.0),
];

fn stats(amounts: &[(&str, f64)]) -> Stats {
    amounts
        .iter()
        .map(|&(id, amount)| (id.into(), Value::Sure(amount)))
        .collect()
}

fn flame(picture: &Picture) -> FlameResult {
    match &panels(picture)[..] {
        [Panel::Flame(flame)] => flame.clone(),
        other => panic!("a flame was read as {other:?}"),
    }
}

#[test]
fn a_flame_has_its_stats_its_tier_sum_and_its_item() {
    let canvas = flame_window("Arcane Umbra Knight Gloves", 23, &FLAME_ROWS);
    assert_fixture("flame", &canvas.picture());
    let after = Flame {
        stats: stats(&FLAME_STATS),
        tier_sum: Value::Sure(23),
        may_have_more: false,
    };
    for (state, picture) in legible_pictures(&canvas) {
        assert_eq!(flame(&picture).after, after, "{state}");
    }
    assert_eq!(
        flame(&canvas.picture()).item_name,
        Value::Sure("Arcane Umbra Knight Gloves".into())
    );
}

#[test]
fn a_flame_of_one_row_is_known_by_its_tier_sum() {
    for tier_sum in 1..=9 {
        let after =
            flame(&flame_window("Berserked", tier_sum, &[("Max HP", "+1440")]).picture()).after;
        assert_eq!(
            (after.stats, after.tier_sum),
            (stats(&[("hp", 1440.0)]), Value::Sure(tier_sum))
        );
    }
}

#[test]
fn a_flame_with_a_hidden_or_cut_row_may_have_more() {
    let mut canvas = flame_window("Berserked", 23, &FLAME_ROWS);
    let cut = flame(&canvas.picture().crop(block(0, 0, 420, 358))).after;
    assert_eq!(
        (cut.stats, cut.may_have_more),
        (stats(&FLAME_STATS[..3]), true)
    );
    canvas.cursor(222, 362);
    let hidden = flame(&canvas.picture()).after;
    assert_eq!(
        (hidden.stats, hidden.may_have_more),
        (stats(&FLAME_STATS[..3]), true)
    );
}

#[test]
fn of_two_flames_the_left_or_upper_one_is_before() {
    let cards = flame_cards(
        &[("LUK", "+48"), ("Reduced level requirement", "-25")],
        &FLAME_ROWS,
    );
    let old = old_window(
        &[
            &["LUK : +48", "Required Level: -25"],
            &[
                "STR : +102",
                "DEX : +36",
                "WEAPON ATTACK : +5",
                "All Stats : +6%",
            ],
        ],
        false,
    );
    for canvas in [cards, old] {
        let result = flame(&canvas.picture());
        let Value::Sure(before) = result.before else {
            panic!("there is no flame before")
        };
        assert_eq!(
            (before.stats, result.after.stats),
            (
                stats(&[("luk", 48.0), ("level_reduction", 25.0)]),
                stats(&FLAME_STATS)
            )
        );
        assert!(!result.after.may_have_more);
    }
}

#[test]
fn lines_that_suit_a_cube_too_are_a_flame_in_the_deeper_box() {
    let rows = ["All Stats : +3%", "DEX : +12", "STR : +12"];
    assert_eq!(
        flame(&old_window(&[&rows], false).picture()).after.stats,
        stats(&[("all_pct", 3.0), ("dex", 12.0), ("str", 12.0)])
    );
}

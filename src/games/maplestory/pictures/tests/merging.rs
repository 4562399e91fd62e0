use super::support::*;
use crate::formats::pictures::Origin;
use serde_json::json;

fn hat(lines: [&str; 3]) -> pictures::reading::Reading {
    let [first, second, third] = lines;
    item(
        json!({"name": "Royal Warrior Helm", "category": "hat", "level": 150, "stars": 17, "potential": ["legendary", first, second, third]}),
    )
}

const LINES: [&str; 3] = ["str_pct 12", "str_pct 9", "all_pct 6"];

#[test]
fn a_later_frame_fills_a_gap_and_a_repeat_changes_nothing() {
    let mut batch = captured(&[hat(["str_pct 12", "?", "all_pct 6"])]);
    assert!(batch.add(&[hat(["?", "str_pct 9", "all_pct 6"])], Origin::Frame(1)));
    assert!(!batch.add(&[hat(["?", "?", "?"])], Origin::Frame(2)));
    assert!(!batch.add(&[hat(LINES)], Origin::Picture(3)));
    assert_eq!(batch.entries().len(), 1);
    assert_eq!(
        batch.entries()[0].values,
        pasted(&[hat(LINES)]).entries()[0].values
    );
    assert_eq!(batch.entries()[0].origin, Origin::Frame(1));
}

#[test]
fn readings_that_disagree_stay_doubtful_until_the_player_says() {
    let other = hat(["str_pct 12", "dex_pct 9", "all_pct 6"]);
    let mut batch = captured(&[hat(LINES), other.clone(), hat(LINES)]);
    let work = player(json!({}), json!([]));
    assert_eq!(
        record(&accepted(&batch, &work), "hat")["line_2"],
        "unknown 0"
    );
    edit(&mut batch, 0, "line_2", "str_pct 9");
    assert!(!batch.add(&[other], Origin::Frame(3)));
    assert_eq!(
        record(&accepted(&batch, &work), "hat")["line_2"],
        "str_pct 9"
    );
}

#[test]
fn a_reading_that_breaks_a_rule_casts_no_doubt_on_a_good_one() {
    let impossible = || hat(["str_pct 12", "str_pct 8", "all_pct 6"]);
    let batch = captured(&[impossible(), hat(LINES), impossible()]);
    assert_eq!(
        batch.entries()[0].values,
        pasted(&[hat(LINES)]).entries()[0].values
    );
}

#[test]
fn values_from_different_frames_are_checked_against_each_other() {
    let batch = captured(&[
        window(json!({"att": "?"})),
        window(json!({"att": 7031, "str": "?"})),
    ]);
    let review = review(&batch, &example());
    let doubt = cell(&review.cards[0], "att").doubt.clone().unwrap();
    assert_eq!(doubt.suggestion, Some(7031.0.into()));
}

#[test]
fn correcting_the_misread_value_clears_the_doubts_that_it_caused() {
    let mut batch = pasted(&[window(json!({"att": 7031}))]);
    edit(&mut batch, 0, "att", 7081.0);
    assert!(
        review(&batch, &example()).cards[0]
            .cells
            .iter()
            .all(|cell| cell.doubt.is_none())
    );
}

#[test]
fn a_window_that_has_changed_replaces_the_earlier_one() {
    // The range is 1.3 × (4 × 71,420 + 12,088) × 8,000 / 100, rounded, × 1.71 × 2.6992.
    let buffed = window(json!({"att": 8000, "upper_range": 142_936_300}));
    let batch = captured(&[window(json!({})), buffed]);
    let work = accepted(&batch, &player(json!({}), json!([])));
    assert_eq!(inputs(&work, &["att_total"]), json!([8000]));
}

use super::*;
use crate::api;
use crate::games::maplestory::tools::upgrades::outcome::Outcome;
use crate::games::maplestory::tools::upgrades::ranking::purchase::{Purchase, PurchaseResult};
use crate::games::test_support::{assert_close, resolved};
use crate::model::{Field, FieldId, Inputs, ItemId, Resolved};
use crate::session::Edit;
use serde_json::json;

fn bought(gain: f64, spent: Option<f64>, mean_cost: Option<f64>) -> Entry {
    Entry {
        spent,
        mean_cost,
        ..Entry::new("2026-11-30", Kind::Stars, "cape", gain)
    }
}

fn total(rows: Vec<Inputs>) -> Entry {
    running_totals(&Inputs::default().with(&HISTORY, rows))
        .pop()
        .unwrap()
}

#[test]
fn gains_multiply_and_luck_counts_only_what_was_paid_for_and_left_to_chance() {
    let entries = [
        bought(10.0, Some(6e9), Some(10e9)),
        bought(10.0, Some(12e9), Some(10e9)),
        bought(0.0, None, Some(50e9)),
        bought(0.0, Some(0.0), Some(50e9)),
        bought(0.0, Some(3e9), None),
    ];
    let total = total(extended(&Inputs::default(), entries));
    assert_close(total.gain, 21.0);
    assert_eq!((total.spent, total.count), (Some(21e9), 5.0));
    assert_close(total.luck().unwrap().saved_percent().unwrap(), 10.0);
}

#[test]
fn a_full_history_takes_more_and_keeps_its_totals() {
    let mut work = resolved("maplestory", json!({}));
    for _ in 0..5 {
        let pair = |_| {
            [
                bought(1.0, Some(1e9), Some(2e9)),
                bought(0.0, Some(1e9), None),
            ]
        };
        let rows = extended(&work.model.inputs, (0..50).flat_map(pair));
        let edit = Edit::Set(HISTORY, Some(rows.into()));
        work = edit.apply(&work, ItemId::default()).unwrap();
    }
    let rows = work.model.inputs.list(&HISTORY);
    let oldest = Entry::read(&rows[0]);
    assert_eq!(
        (rows.len(), oldest.kind, oldest.count),
        (Field::MOST_ROWS, Kind::Earlier, 301.0)
    );
    let total = total(rows.to_vec());
    assert_eq!((total.count, total.spent), (500.0, Some(500e9)));
    assert_eq!(
        total.luck(),
        Some(Luck {
            spent: 250e9,
            mean_cost: 500e9
        })
    );
    assert!(((1.0 + total.gain / 100.0) / 1.01_f64.powi(250) - 1.0).abs() < 1e-4);
}

fn with_cape(stars: usize) -> Resolved {
    let inputs = json!({"main_base": 5000, "att_base": 2000});
    let equipment = json!([{"slot": "cape", "level": 200, "stars": stars}]);
    api::read(&json!({"game": "maplestory", "inputs": inputs, "equipment": equipment}).to_string())
        .unwrap()
}

/// The entry for a cape that was meant for 17 stars, at a mean cost of `mean_cost`.
fn starred(work: &Resolved, reached: usize, mean_cost: f64) -> (Entry, Resolved) {
    let purchase = Purchase::Stars {
        slot: FieldId::fixed("cape"),
        to: 17,
    };
    let result = PurchaseResult::Level(reached);
    let swap = purchase.swap(&work.model.inputs, &result).unwrap();
    let outcome = Outcome {
        purchase: &purchase,
        mean_cost,
        result: &result,
        swap: &swap,
        spent: Some(1e9),
    };
    let after = Edit::Swap(swap.clone())
        .apply(work, ItemId::default())
        .unwrap();
    (
        outcome.entry(&work.model, "2026-11-30"),
        Resolved::strictly(after.document).unwrap(),
    )
}

#[test]
fn stars_are_recorded_with_their_real_gain_and_the_mean_of_what_was_reached() {
    let before = with_cape(15);
    let (whole, after) = starred(&before, 17, 600e6);
    let hit = |work: &Resolved| work.model.smooth(work.output(), &work.model.values);
    assert_close(whole.gain, 100.0 * (hit(&after) / hit(&before) - 1.0));
    assert_eq!(
        (&*whole.subject, whole.level, whole.mean_cost),
        ("cape", Some(17), Some(600e6))
    );
    // The sixteenth star is the cheaper of the two.
    let half = starred(&before, 16, 600e6).0.mean_cost.unwrap();
    assert!((200e6..300e6).contains(&half), "{half}");
    let boomed = starred(&before, 12, 600e6).0;
    assert!(boomed.gain < 0.0);
    assert_eq!(boomed.luck().unwrap().saved(), -1e9);
}

#[test]
fn a_date_in_another_form_is_refused_by_name() {
    let request = json!({"game": "maplestory", "inputs": {"history": [{"date": "30/11/26"}]}});
    let refusal = crate::calculate(&request).unwrap_err().to_string();
    assert!(
        refusal.contains("date") && refusal.contains("2026-11-30"),
        "{refusal}"
    );
}

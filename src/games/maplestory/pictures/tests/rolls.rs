use super::support::*;
use crate::analysis::Winner;
use crate::formats::pictures::Origin;
use crate::games::maplestory::pictures::{RollAdvice, roll_advice};
use crate::games::maplestory::tools::exchange::Effect;
use crate::games::test_support::assert_close;
use crate::model::{ItemId, Resolved};
use crate::session::Edit;
use serde_json::{Value as Json, json};

/// STR is 2,000 × 2 and DEX 1,000, so the stat value is 17,000.
fn ren(equipment: Json) -> Resolved {
    let stats = json!({
        "main_base": 2000, "main_pct": 100, "main_flat": 0, "secondary_base": 1000, "secondary_pct": 0, "secondary_flat": 0,
        "att_base": 1000, "att_pct": 50, "damage_pct": 0, "boss_pct": 100, "final_pct": 0, "ied": 90,
        "crit_rate": 100, "crit_damage": 50, "level": 260,
    });
    player(stats, equipment)
}

fn weapon() -> Json {
    json!([{"slot": "weapon", "level": 150, "tier": "legendary", "potential": [["att_pct", 12], ["other", 0], ["boss", 30]]}])
}

fn advice(batch: &Pictures, work: &Resolved) -> Result<RollAdvice, String> {
    roll_advice(batch, batch.entries()[0].id, work).map_err(|reason| reason.to_string())
}

fn gain(roll: &RollAdvice) -> f64 {
    let Effect::Percent(range) = roll.advice.effect else {
        panic!("there is no gain");
    };
    assert!(range.width() < 1e-6, "{range:?}");
    (range.low + range.high) / 2.0
}

fn taken(roll: &RollAdvice, work: &Resolved) -> Resolved {
    Edit::Swap(roll.advice.swap.clone())
        .apply(work, ItemId::default())
        .unwrap()
}

fn reroll() -> Pictures {
    let before = json!(["legendary", "att_pct 12", "other 0", "boss 30"]);
    pasted(&[cube(
        json!({"before": before, "after": ["legendary", "att_pct 12", "att_pct 9", "boss 30"]}),
    )])
}

#[test]
fn before_is_weighed_against_after_and_names_the_item_to_update() {
    let work = ren(weapon());
    let roll = advice(&reroll(), &work).unwrap();
    assert_eq!(roll.advice.decision.winner, Winner::B);
    assert_close(gain(&roll), 100.0 * (159.0 / 150.0 - 1.0));
    let after = taken(&roll, &work);
    assert_eq!(record(&after, "weapon")["line_2"], "att_pct 9");
    assert_eq!(inputs(&after, &["att_pct", "boss_pct"]), json!([59, 100]));
}

#[test]
fn both_halves_give_an_answer_without_the_item() {
    let roll = advice(&reroll(), &ren(json!([]))).unwrap();
    assert_close(gain(&roll), 6.0);
    assert!(!roll.can_take);
}

#[test]
fn one_result_is_weighed_against_the_item_that_the_player_picks() {
    let work = ren(weapon());
    let mut batch = captured(&[cube(
        json!({"after": ["legendary", "att_pct 12", "other 0", "other 0"]}),
    )]);
    assert_eq!(
        advice(&batch, &work).unwrap_err(),
        "Pick the item you rolled."
    );
    edit(&mut batch, 0, "slot", "hat");
    assert!(
        advice(&batch, &work)
            .unwrap_err()
            .starts_with("Add your hat")
    );
    assert!(notes(&review(&batch, &work).cards[0])[0].starts_with("Your hat can't roll"));
    edit(&mut batch, 0, "slot", "weapon");
    let roll = advice(&batch, &work).unwrap();
    assert_eq!(roll.advice.decision.winner, Winner::A);
    assert_close(gain(&roll), 100.0 * (170.0 / 200.0 - 1.0));

    let next = cube(json!({"after": ["legendary", "boss 40", "boss 30", "att_pct 9"]}));
    batch.add(&[next], Origin::Frame(1));
    assert_close(
        gain(&advice(&batch, &work).unwrap()),
        100.0 * (147.0 / 150.0 * 240.0 / 200.0 - 1.0),
    );
}

#[test]
fn a_doubtful_line_or_a_missing_row_gets_no_answer() {
    let work = ren(weapon());
    let lines = json!({"before": ["legendary", "att_pct 12", "other 0", "boss 30"], "after": ["?", "att_pct 12", "?", "boss 30"]});
    assert_eq!(
        advice(&pasted(&[cube(lines)]), &work).unwrap_err(),
        "Check “New: potential line 2” to get keep or take."
    );
    let mut batch = pasted(&[flame(json!({"after": {"str": 66}, "is_cut": true}))]);
    assert!(
        advice(&batch, &work)
            .unwrap_err()
            .starts_with("Add any line")
    );
    edit(&mut batch, 0, "has_all_lines", true);
    assert_eq!(
        advice(&batch, &work).unwrap_err(),
        "Pick the item you rolled."
    );
}

#[test]
fn a_flame_is_weighed_against_the_item_that_its_window_names() {
    let work = ren(
        json!([{"slot": "cape", "name": "Arcane Umbra cape", "level": 200, "flame": {"str": 33, "dex": 44}}]),
    );
    let batch = pasted(&[flame(
        json!({"name": "Arcane Umbra Knight Cape", "after": {"str": 77, "speed": 4}}),
    )]);
    let roll = advice(&batch, &work).unwrap();
    assert_close(gain(&roll), 100.0 * (4.0 * 2.0 * 44.0 - 44.0) / 17_000.0);
    let after = taken(&roll, &work);
    assert_eq!(
        record(&after, "cape"),
        json!({"name": "Arcane Umbra cape", "level": 200, "flame_str": 77})
    );
    assert_eq!(
        inputs(&after, &["main_base", "secondary_base"]),
        json!([2044, 956])
    );
}

#[test]
fn a_sample_is_never_the_item_to_beat() {
    let mut batch = pasted(&[cube(
        json!({"after": ["legendary", "att_pct 12", "other 0", "other 0"]}),
    )]);
    edit(&mut batch, 0, "slot", "weapon");
    assert!(
        advice(&batch, &example())
            .unwrap_err()
            .starts_with("Add your weapon")
    );
}

#[test]
fn a_roll_is_not_entered_and_outlasts_accepting() {
    let mut batch = reroll();
    assert!(review(&batch, &ren(weapon())).changes.is_err());
    batch.add(&[cape(json!({}))], Origin::Picture(1));
    batch.remove_accepted();
    assert_eq!(batch.entries(), reroll().entries());
}

#[test]
fn an_item_whose_lines_are_not_those_from_before_is_not_updated() {
    let other = json!([{"slot": "weapon", "level": 150, "tier": "legendary", "potential": [["att_pct", 12], ["att_pct", 12]]}]);
    let work = ren(other);
    let mut batch = reroll();
    edit(&mut batch, 0, "slot", "weapon");
    assert!(!advice(&batch, &work).unwrap().can_take);
    assert!(notes(&review(&batch, &work).cards[0])[0].starts_with("Before doesn't match"));
    assert!(advice(&batch, &ren(weapon())).unwrap().can_take);
}

#[test]
fn a_flame_for_any_version_of_an_item_says_which_it_is_compared_with() {
    let work = ren(
        json!([{"slot": "cape", "name": "Arcane Umbra cape", "level": 200, "flame": {"str": 33}}]),
    );
    let batch = pasted(&[flame(
        json!({"name": "Arcane Umbra Mage Cape", "after": {"int": 66}}),
    )]);
    assert!(
        notes(&review(&batch, &work).cards[0])[0]
            .starts_with("This is for Arcane Umbra Mage Cape.")
    );
}

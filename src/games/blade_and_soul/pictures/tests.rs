use super::SoulShieldPictures;
use crate::formats::pictures::{Batch, Origin, PictureRules};
use crate::games::blade_and_soul::ids::{CRIT_RATING, HP};
use crate::games::{self, blade_and_soul};
use crate::model::{Document, FieldId, ItemId, Mark, Resolved, StatColumn};
use crate::session::Edit;
use pictures::reading::blade_and_soul::{SoulShield, Stat};
use pictures::reading::{Area, Panel, Reading, Value as Read};
use serde_json::json;

/// A row whose id is `?` is doubtful.
fn shield(slot: u8, rows: &[(&str, u32)]) -> Reading {
    let row = |&(id, amount): &(&str, u32)| match id {
        "?" => Read::Doubtful,
        _ => Read::Sure(Stat {
            id: id.into(),
            amount,
        }),
    };
    let shield = SoulShield {
        name: Read::Sure("Profane Soul Shield".into()),
        slot: Read::Sure(slot),
        set: Read::Sure("Horror's Oath".into()),
        stats: rows.iter().map(row).collect(),
    };
    Reading {
        panel: Panel::BladeAndSoul(shield),
        area: Area::default(),
    }
}

fn batch(readings: &[Reading], origin: fn(usize) -> Origin) -> Batch<SoulShieldPictures> {
    let mut batch = Batch::default();
    for (number, reading) in readings.iter().enumerate() {
        batch.add(std::slice::from_ref(reading), origin(number));
    }
    batch
}

fn example() -> Resolved {
    Resolved::new(Document::example(
        &games::find(&blade_and_soul::ID, None).unwrap(),
    ))
    .unwrap()
}

fn accepted(batch: &Batch<SoulShieldPictures>, work: &Resolved) -> Resolved {
    let changes = SoulShieldPictures::review(batch, work).changes.unwrap();
    Edit::EnterPictures(changes)
        .apply(work, ItemId(1000))
        .unwrap()
}

/// Each item's set, slot, HP and crit.
fn items(work: &Resolved) -> Vec<String> {
    let items = work.document.inventory.items.iter();
    items
        .map(|item| {
            let [hp, crit] = [HP, CRIT_RATING].map(|id| item.stat(&StatColumn::base(id)));
            format!("{} {} {hp} {crit}", item.set, item.slot)
        })
        .collect()
}

#[test]
fn shields_replace_the_examples_under_their_known_set_and_are_never_added_twice() {
    let first = shield(
        8,
        &[
            ("hp", 2410),
            ("crit_rating", 30),
            ("other", 9),
            ("crit_rating", 41),
        ],
    );
    let second = shield(
        8,
        &[
            ("hp", 2411),
            ("crit_rating", 30),
            ("other", 9),
            ("crit_rating", 41),
        ],
    );
    let work = accepted(
        &batch(&[first.clone(), second, first.clone()], Origin::Picture),
        &example(),
    );
    assert_eq!(items(&work), ["Profane 8 2410 71", "Profane 8 2411 71"]);

    let again = batch(&[first, shield(1, &[("hp", 900)])], Origin::Picture);
    assert_eq!(items(&accepted(&again, &work))[2..], ["Profane 1 900 0"]);
    let checklist = SoulShieldPictures::review(&again, &work).checklist;
    let are_read = Vec::from_iter(checklist.iter().map(|wanted| wanted.is_read));
    assert_eq!(
        are_read,
        [true, false, false, false, false, false, false, true]
    );
}

#[test]
fn a_shield_with_a_gap_waits_for_the_player() {
    let mut batch = batch(&[shield(3, &[("hp", 2410), ("?", 0)])], Origin::Picture);
    let entry = batch.entries()[0].id;
    batch.edit(entry, &FieldId::new("stat_2"), Some("crit_rating".into()));
    assert!(
        SoulShieldPictures::review(&batch, &example())
            .changes
            .is_err()
    );
    batch.edit(entry, &FieldId::new("amount_2"), Some(55.0.into()));
    assert_eq!(items(&accepted(&batch, &example())), ["Profane 3 2410 55"]);
}

#[test]
fn frames_of_one_tooltip_that_disagree_give_one_doubtful_shield() {
    let frames = [53, 58].map(|crit| shield(3, &[("hp", 2410), ("crit_rating", crit)]));
    let review = SoulShieldPictures::review(&batch(&frames, Origin::Frame), &example());
    assert_eq!(review.cards.len(), 1);
    assert!(review.changes.is_err());
}

#[test]
fn the_api_gives_the_printed_set_and_no_impossible_value() {
    let reading = shield(9, &[("hp", 2410), ("defense", 112), ("crit_rating", 7600)]);
    let response = json!(SoulShieldPictures::respond(&reading.panel));
    assert_eq!(
        response["values"],
        json!({"set": "Horror's Oath", "stats": {"hp": 2410}})
    );
    assert_eq!(response["details"]["stats"], json!({"defense": 112}));
    assert_eq!(response["doubtful"], json!(["slot", "stats"]));
}

#[test]
fn a_shield_that_is_marked_as_worn_takes_the_place_of_the_worn_one() {
    let mut work = example();
    for hp in [900, 1200, 900] {
        let mut batch = batch(&[shield(1, &[("hp", hp)])], Origin::Picture);
        batch.edit(
            batch.entries()[0].id,
            &FieldId::new("worn"),
            Some(true.into()),
        );
        work = accepted(&batch, &work);
        let worn = work.document.inventory.marked(Mark::Worn);
        let worn = Vec::from_iter(worn.map(|item| item.stat(&StatColumn::base(HP))));
        assert_eq!(worn, [f64::from(hp)]);
    }
    assert_eq!(items(&work).len(), 2);
}

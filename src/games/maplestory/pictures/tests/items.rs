use super::support::*;
use crate::games::maplestory::equipment::ready_made::{self, Stage};
use crate::games::maplestory::equipment::{Equip, Slot, samples};
use crate::games::maplestory::ids::SWAP_SLOT;
use crate::games::maplestory::pictures::line_place;
use crate::games::maplestory::rules::attribute::Attribute;
use crate::model::{Document, FieldId, Resolved};
use serde_json::{Value as Json, json};

const RINGS: [&str; 4] = ["ring_1", "ring_2", "ring_3", "ring_4"];

fn ring_names(work: &Resolved) -> Json {
    RINGS
        .iter()
        .map(|slot| record(work, slot)["name"].clone())
        .collect()
}

fn bare() -> Resolved {
    player(json!({}), json!([]))
}

fn ready_made() -> Resolved {
    let mut document = Document::clone(&bare().document);
    ready_made::fill(Stage::Mid, &mut document.inputs);
    Resolved::new(document).unwrap()
}

#[test]
fn a_listed_item_goes_in_under_its_listed_name_without_what_that_implies() {
    let base = json!({"str": 35, "dex": 35, "int": 35, "luk": 35, "att": 6, "matt": 6});
    let work = accepted(
        &pasted(&[cape(json!({"base": base, "scrolls": {"att": 9}}))]),
        &bare(),
    );
    let expected = json!({
        "name": "Arcane Umbra cape", "level": 200, "stars": 21, "scrolls_att": 9,
        "tier": "legendary", "line_1": "str_pct 13", "line_2": "str_pct 13", "line_3": "dex_pct 10",
        "flame_str": 72, "flame_dex": 30, "flame_all_pct": 6,
    });
    assert_eq!(record(&work, "cape"), expected);
}

#[test]
fn an_unlisted_item_keeps_its_base_and_its_unusual_stars() {
    let tyrant = json!({"name": "Tyrant Hyades Cloak", "category": "cape", "level": 150, "stars": 1, "base": {"str": 50, "att": 30}, "star_stats": {"str": 19, "dex": 19}});
    let expected = json!({
        "name": "Tyrant Hyades Cloak", "level": 150, "stars": 1, "base_str": 50, "base_att": 30,
        "stars_str": 19, "stars_dex": 19, "stars_hp": null, "flame_str": 0,
    });
    let record = record(&accepted(&pasted(&[item(tyrant)]), &bare()), "cape");
    for (column, value) in expected.as_object().unwrap() {
        assert_eq!(&record[column], value, "{column}");
    }
}

#[test]
fn a_doubtful_value_is_a_gap_and_not_the_old_items_or_a_samples() {
    let unread = cape(
        json!({"stars": "?", "star_stats": {}, "flame": {"str": "?", "all_pct": 6}, "potential": ["legendary", "?", "str_pct 13", "dex_pct 10"]}),
    );
    let batch = pasted(&[unread]);
    let own = player(
        json!({}),
        json!([{"slot": "cape", "name": "Arcane Umbra cape", "level": 200, "stars": 17, "locked": true, "flame": {"str": 50}}]),
    );
    for work in [&own, &ready_made()] {
        let cape = record(&accepted(&batch, work), "cape");
        let cells = ["stars", "flame_str", "flame_all_pct", "line_1", "samples"]
            .map(|column| cape[column].clone());
        assert_eq!(json!(cells), json!([null, null, null, "unknown 0", null]));
    }
    assert_eq!(record(&accepted(&batch, &own), "cape")["locked"], true);
    let doubt = cell(&review(&batch, &own).cards[0], "stars").doubt.clone();
    assert_eq!(doubt.unwrap().suggestion, Some(17.0.into()));
}

#[test]
fn a_ring_keeps_its_slot_and_a_fifth_waits_for_the_player() {
    let work = player(
        json!({}),
        json!([{"slot": "ring_1", "name": "Meister Ring", "level": 140}]),
    );
    let names = [
        "Endless Terror",
        "Meister Ring",
        "Endless Terror",
        "Kanna's Treasure",
        "Plain Ring",
        "Spare Ring",
    ];
    let mut batch = pasted(&names.map(ring));
    assert_eq!(
        ring_names(&accepted(&batch, &work)),
        json!([
            "Meister Ring",
            "Endless Terror",
            "Kanna's Treasure",
            "Plain Ring"
        ])
    );
    assert!(
        cell(&review(&batch, &work).cards[4], "slot")
            .doubt
            .is_some()
    );
    edit(&mut batch, 4, "slot", "ring_2");
    assert_eq!(
        ring_names(&accepted(&batch, &work)),
        json!([
            "Meister Ring",
            "Spare Ring",
            "Endless Terror",
            "Kanna's Treasure"
        ])
    );
}

#[test]
fn a_ring_takes_the_place_of_its_own_sample() {
    let work = ready_made();
    let before = ring_names(&work);
    let after = accepted(&pasted(&[ring(before[2].as_str().unwrap())]), &work);
    assert_eq!(ring_names(&after), before);
    let are_samples = RINGS.map(|slot| {
        samples::has_any(&Equip::worn(&after.document.inputs, Slot::chosen(slot)).cells)
    });
    assert_eq!(are_samples, [true, true, false, true]);
}

#[test]
fn another_item_replaces_the_worn_one_or_is_compared_with_it() {
    let work = player(
        json!({}),
        json!([{"slot": "cape", "name": "AbsoLab cape", "level": 160, "locked": true}]),
    );
    let mut batch = pasted(&[cape(json!({}))]);
    assert!(notes(&review(&batch, &work).cards[0])[0].starts_with("Replaces AbsoLab cape."));
    assert_eq!(
        record(&accepted(&batch, &work), "cape")["locked"],
        json!(null)
    );
    edit(&mut batch, 0, "slot", "compare_cape");
    let compared = accepted(&batch, &work);
    assert_eq!(record(&compared, "cape")["name"], "AbsoLab cape");
    assert_eq!(record(&compared, "swap_item")["stars"], 21);
    assert_eq!(compared.document.inputs.text(&SWAP_SLOT), "cape");
}

#[test]
fn an_overall_needs_no_bottom() {
    let batch = pasted(&[item(
        json!({"name": "Plain Suit", "category": "overall", "level": 150, "stars": 12}),
    )]);
    let work = ready_made();
    assert_eq!(record(&accepted(&batch, &work), "bottom"), json!({}));
    let checklist = review(&batch, &work).checklist;
    let is_read = |name: &str| {
        checklist
            .iter()
            .find(|wanted| wanted.name.to_string().starts_with(name))
            .map(|wanted| wanted.is_read)
    };
    let names = [
        "Top",
        "Bottom",
        "Hat",
        "Stat window",
        "STR pop-out",
        "INT pop-out",
    ];
    assert_eq!(
        names.map(is_read),
        [
            Some(true),
            None,
            Some(false),
            Some(false),
            Some(false),
            None
        ]
    );
}

#[test]
fn an_items_lines_are_not_judged_by_the_examples_class() {
    let batch = pasted(&[cape(json!({}))]);
    let line = FieldId::new("line_1");
    let (_, wearer) = line_place(&batch, batch.entries()[0].id, &line, &example()).unwrap();
    assert_eq!(wearer.class.stats, [Attribute::Str, Attribute::Dex]);
}

//! Readings that are written as JSON, in which `"?"` is a doubtful value and a missing key an absent one.

use crate::formats::pictures::{Batch, Card, Cell, Origin, PictureRules, Review};
use crate::games::maplestory::pictures::{MapleStoryPictures, PanelKind};
use crate::games::test_support::{on_page, with};
use crate::games::{self, maplestory};
use crate::model::{Document, FieldId, ItemId, Resolved, Value};
use crate::session::Edit;
use pictures::reading::maplestory as read;
use pictures::reading::{Area, Panel, Reading, Value as Read};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

pub type Pictures = Batch<MapleStoryPictures>;

fn nested<T>(json: &Json, convert: impl Fn(&Json) -> T) -> Read<T> {
    match json {
        Json::Null => Read::Absent,
        _ if json == "?" => Read::Doubtful,
        _ => Read::Sure(convert(json)),
    }
}

fn value<T: DeserializeOwned>(json: &Json) -> Read<T> {
    nested(json, |json| serde_json::from_value(json.clone()).unwrap())
}

fn stats(json: &Json) -> read::Stats {
    let members = json.as_object().into_iter().flatten();
    members
        .map(|(key, amount)| (key.clone(), value(amount)))
        .collect()
}

/// A tier, and then lines such as `"str_pct 12"`, each of which may end in its own tier.
fn potential(json: &Json) -> read::Potential {
    let line = |json: &Json| {
        let words = Vec::from_iter(json.as_str().unwrap().split(' '));
        read::Line {
            id: words[0].into(),
            amount: words[1].parse().unwrap(),
            tier: words
                .get(2)
                .map(|tier| serde_json::from_value(json!(tier)).unwrap()),
        }
    };
    let (tier, lines) = json.as_array().unwrap().split_first().unwrap();
    read::Potential {
        tier: value(tier),
        lines: lines.iter().map(|json| nested(json, line)).collect(),
    }
}

fn reading(panel: read::Panel) -> Reading {
    Reading {
        panel: Panel::Maplestory(panel),
        area: Area::default(),
    }
}

pub fn item(json: Json) -> Reading {
    reading(read::Panel::Item(Box::new(read::Item {
        name: value(&json["name"]),
        category: value(&json["category"]),
        level: value(&json["level"]),
        stars: value(&json["stars"]),
        base_stats: stats(&json["base"]),
        scroll_stats: stats(&json["scrolls"]),
        star_stats: stats(&json["star_stats"]),
        flame: stats(&json["flame"]),
        potential: nested(&json["potential"], potential),
        bonus_potential: nested(&json["bonus"], potential),
    })))
}

/// A real cape. Its 21 stars give 40 and then 6 × 15 of each stat, and 12 + 13 + … + 17 attack.
pub fn cape(overrides: Json) -> Reading {
    let cape = json!({
        "name": "Arcane Umbra Knight Cape", "category": "cape", "level": 200, "stars": 21,
        "star_stats": {"str": 130, "dex": 130, "int": 90, "luk": 90, "hp": 255, "att": 87, "matt": 87},
        "flame": {"str": 72, "dex": 30, "luk": 42, "all_pct": 6},
        "potential": ["legendary", "str_pct 13", "str_pct 13", "dex_pct 10"],
    });
    item(with(cape, overrides))
}

pub fn ring(name: &str) -> Reading {
    item(json!({"name": name, "category": "ring", "level": "?", "stars": 10}))
}

/// A real window of a Ren, whose weapon multiplier Adele shares.
pub fn window(overrides: Json) -> Reading {
    let rows = json!({
        "str": 71420, "dex": 12088, "int": 6801, "luk": 7304, "hp": 70424, "att": 7081, "matt": 2673,
        "upper_range": 126_517_810, "damage_pct": 71, "boss_pct": 482, "final_pct": 169.92, "ied": 96.85,
        "crit_rate": 90, "crit_damage": 113.65, "arcane": 1360, "sacred": 760, "combat_power": 403_230_253,
    });
    reading(read::Panel::StatWindow(read::StatWindow {
        stats: stats(&with(rows, overrides)),
        has_buffs: true,
    }))
}

pub fn popout(stat: &str, json: Json) -> Reading {
    reading(read::Panel::StatPopout(read::StatPopout {
        stat: stat.into(),
        current: value(&json["current"]),
        base: value(&json["base"]),
        pct: value(&json["pct"]),
        not_applied: value(&json["not_applied"]),
    }))
}

pub fn cube(json: Json) -> Reading {
    reading(read::Panel::Cube(read::CubeResult {
        before: nested(&json["before"], potential),
        after: potential(&json["after"]),
    }))
}

pub fn flame(json: Json) -> Reading {
    let half = |stats_json: &Json| read::Flame {
        stats: stats(stats_json),
        tier_sum: value(&json["tier_sum"]),
        may_have_more: json["is_cut"] == true,
    };
    reading(read::Panel::Flame(read::FlameResult {
        item_name: value(&json["name"]),
        before: nested(&json["before"], half),
        after: half(&json["after"]),
    }))
}

pub fn response(reading: &Reading) -> Json {
    json!(MapleStoryPictures::respond(&reading.panel).unwrap())
}

pub fn doubtful(reading: Reading) -> Vec<String> {
    MapleStoryPictures::respond(&reading.panel)
        .unwrap()
        .doubtful
}

fn batch(readings: &[Reading], origin: fn(usize) -> Origin) -> Pictures {
    let mut batch = Pictures::default();
    for (number, reading) in readings.iter().enumerate() {
        batch.add(std::slice::from_ref(reading), origin(number));
    }
    batch
}

pub fn pasted(readings: &[Reading]) -> Pictures {
    batch(readings, Origin::Picture)
}

pub fn captured(readings: &[Reading]) -> Pictures {
    batch(readings, Origin::Frame)
}

pub fn example() -> Resolved {
    Resolved::new(Document::example(
        &games::find(&maplestory::ID, None).unwrap(),
    ))
    .unwrap()
}

/// A Ren, unless the inputs say otherwise.
pub fn player(inputs: Json, equipment: Json) -> Resolved {
    let inputs = with(json!({"class": "ren"}), inputs);
    on_page(json!({"game": "maplestory", "inputs": inputs, "equipment": equipment}))
}

pub fn review(batch: &Pictures, work: &Resolved) -> Review<PanelKind> {
    MapleStoryPictures::review(batch, work)
}

pub fn accepted(batch: &Pictures, work: &Resolved) -> Resolved {
    let edit = Edit::EnterPictures(review(batch, work).changes.unwrap());
    edit.apply(work, ItemId::default()).unwrap()
}

/// Gives a value of the batch's entry at this position.
pub fn edit(batch: &mut Pictures, at: usize, id: &str, value: impl Into<Value>) {
    batch.edit(
        batch.entries()[at].id,
        &FieldId::new(id),
        Some(value.into()),
    );
}

pub fn cell<'a>(card: &'a Card<PanelKind>, id: &str) -> &'a Cell {
    card.cells
        .iter()
        .find(|cell| cell.field.id.as_str() == id)
        .unwrap()
}

pub fn notes(card: &Card<PanelKind>) -> Vec<String> {
    card.notes.iter().map(ToString::to_string).collect()
}

pub fn record(work: &Resolved, slot: &str) -> Json {
    json!(work.document.inputs.record(&FieldId::new(slot)))
}

/// The values of these inputs, with any swaps, and null for an empty one.
pub fn inputs(work: &Resolved, ids: &[&str]) -> Json {
    ids.iter()
        .map(|id| json!(work.model.inputs.get(&FieldId::new(id))))
        .collect()
}

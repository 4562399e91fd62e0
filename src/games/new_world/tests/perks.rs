//! Perks and charms: what they add, when they do not count, and the advice on which to get.

use super::{assert_hits, mean, plain, texts, veteran};
use crate::games::new_world::ids::*;
use crate::games::new_world::page::descriptions;
use crate::games::new_world::rules::formula::compared_damage;
use crate::games::new_world::tables::items::GearItem;
use crate::games::new_world::tables::perks::Perk;
use crate::games::new_world::tables::{ChoiceRow, NamedRow};
use crate::games::new_world::tools::best_charms::best_charms;
use crate::games::new_world::tools::perk_ranking::rank_perks;
use crate::games::test_support::{assert_close, warnings, with};
use crate::message::Message;
use crate::model::{Inputs, Model};
use serde_json::{Value as Json, json};

fn perks(worn: &[(&str, &str)]) -> Json {
    worn.iter()
        .map(|(item, perk)| json!({"item": item, "perk": perk}))
        .collect()
}

fn on_each(items: &[&'static str], perk: &'static str) -> Vec<(&'static str, &'static str)> {
    items.iter().map(|&item| (item, perk)).collect()
}

const ARMOUR: [&str; 5] = ["head", "chest", "hands", "legs", "feet"];

fn with_best_charms(model: &Model) -> f64 {
    let inputs = best_charms(model).unwrap().patch.applied_to(&model.inputs);
    compared_damage(&model.with(&inputs))
}

#[test]
fn perks_scale_with_their_own_items_gear_score() {
    let worn = [
        ("weapon", "Trenchant Strikes"),
        ("ring", "Slash Damage"),
        ("head", "Keen (charm)"),
        ("chest", "keen_charm"),
        ("feet", "Vicious (charm)"),
    ];
    let inputs = json!({
        "weapon": "great_axe", "attack": "heavy", "load": "light", "target_mitigation_pct": 35,
        "strength": 350, "dexterity": 100, "intelligence": 25, "perks": perks(&worn), "feet_gear_score": 750,
    });
    assert_hits(inputs, [2707.0, 3492.0, 2864.19]);
}

#[test]
fn an_ability_meets_a_boss_with_a_bane_and_a_buff_that_empowers() {
    let mut worn = on_each(&ARMOUR[..3], "Rogue (charm)");
    worn.extend([
        ("ring", "Keenly Empowered II"),
        ("weapon", "Corrupted Bane"),
    ]);
    let inputs = json!({
        "weapon": "spear", "ability": "Perforate", "boss": "Zhou Taiying", "dexterity": 350, "strength": 100,
        "perks": perks(&worn), "after_crit_pct": 100,
    });
    let model = assert_hits(inputs, [1432.0, 1841.0, 1530.16]).model;
    assert_eq!(model.shown(&BACKSTAB_HIT), 2055.0);
    assert_close(model.shown(&WHOLE_ATTACK), 3.0 * 1530.16);
    assert_eq!(
        model.shown(&HITS_TO_KILL),
        (5_668_127.0_f64 / 1530.16).ceil()
    );
}

#[test]
fn exempt_empower_goes_on_top_of_the_cap() {
    let mut worn = on_each(&ARMOUR[..4], "Fire Harnessing (charm)");
    worn.push(("ring", "Fire Damage"));
    let inputs = json!({
        "weapon": "fire_staff", "ability": "pillar of fire", "boss": "typhon", "target_health_below_50": true,
        "load": "light", "intelligence": 350, "dexterity": 50, "perks": perks(&worn), "empower_pct": 60,
    });
    assert_hits(inputs, [2934.0, 3586.0, 3031.80]);
}

#[test]
fn each_part_of_a_gemmed_hit_has_its_own_bonuses() {
    let mut worn = on_each(&ARMOUR, "Enchanted (charm)");
    worn.push(("weapon", "Sundering Stacks"));
    let mut inputs = json!({
        "weapon": "greatsword", "gem": "ruby", "gem_rank": 4, "target_family": "angry_earth", "target_mitigation_pct": 35,
        "strength": 200, "dexterity": 150, "intelligence": 150, "perks": perks(&worn), "after_hit_pct": 100,
    });
    for item in ARMOUR {
        inputs[format!("{item}_gear_score")] = 725.into();
    }
    assert_hits(inputs, [778.0 + 850.0, 964.0 + 1052.0, 1674.56]);
}

#[test]
fn a_perk_that_cannot_count_is_named_with_the_reason() {
    let mut worn = on_each(
        &["head", "chest", "hands", "legs", "feet", "ring"],
        "Enchanted (charm)",
    );
    worn.extend([
        ("weapon", "Enchanted (older)"),
        ("weapon", "Vicious (older)"),
        ("head", "Slash Damage"),
        ("amulet", "Keeen (charm)"),
        ("weapon", "Thwarting Counter"),
    ]);
    let work = plain(json!({"perks": perks(&worn)}));
    assert_close(mean(&work), 1000.0 * (1.0 + (5.0 * 1.8 + 1.5) / 100.0));
    let said = warnings(&work).join("\n");
    for reason in [
        "only 5 copies stack",
        "with Enchanted (older)",
        "can't roll",
        "Did you mean “Keen”",
        "to count Thwarting Counter",
    ] {
        assert!(said.contains(reason), "{reason} in {said}");
    }
}

#[test]
fn a_perks_uptime_is_weighed_under_the_cap_and_extra_hits_by_their_share() {
    let keenly = json!({"perks": perks(&[("ring", "Keenly Empowered II")]), "after_crit_pct": 40, "empower_pct": 45});
    assert_close(mean(&plain(keenly)), 0.4 * 1500.0 + 0.6 * 1450.0);
    let attuned = json!({"perks": perks(&[("weapon", "Flame Attunement")]), "attunement_pct": 50, "target_family": "angry_earth"});
    assert_close(mean(&plain(attuned)), 1200.0 + 0.5 * 110.0 * 1.3);
}

#[test]
fn the_ranking_swaps_out_what_a_perk_excludes_and_says_what_a_condition_would_give() {
    let work = plain(json!({"perks": perks(&[("ring", "Enchanted (charm)")])}));
    let ranking = rank_perks(&work.model, GearItem::with_id("ring").unwrap());
    let row = |name: &str| {
        ranking
            .iter()
            .find(|perk| perk.name.to_string() == name)
            .unwrap()
    };
    assert_eq!(ranking[0].name.to_string(), "Basic attacks over abilities");
    assert_close(ranking[0].gain.unwrap(), 7.86 / 1.018);
    assert_eq!(
        texts(&row("Slash damage (charm)").replaces),
        ["Enchanted (charm)"]
    );
    assert_close(
        row("Slash damage (charm)").gain.unwrap(),
        102.36 / 1.018 - 100.0,
    );
    assert_close(
        row("Keenly Empowered II (charm)").gain_while_up.unwrap(),
        110.0 / 1.018 - 100.0,
    );
}

#[test]
fn the_best_charms_match_trying_every_set() {
    let inputs = json!({
        "weapon": "rapier", "dexterity": 350, "positional_pct": 40, "after_crit_pct": 50, "bleeding_pct": 5, "crit_damage_pct": 60,
        "head_socket": true, "feet_socket": true, "ring_socket": true, "head_gear_score": 725, "feet_gear_score": 760,
    });
    let charms: Vec<&str> = Perk::all()
        .iter()
        .filter(|perk| perk.is_charm())
        .map(|perk| perk.name())
        .collect();
    let charms: Vec<&str> = charms
        .into_iter()
        .filter(|name| !name.contains("Harnessing") && !name.contains("Penetrating"))
        .collect();
    let mut best: f64 = 0.0;
    for head in &charms {
        for feet in &charms {
            for ring in &charms {
                let worn = perks(&[("head", head), ("feet", feet), ("ring", ring)]);
                best = best.max(mean(&veteran(with(inputs.clone(), json!({"perks": worn})))));
            }
        }
    }
    assert_close(with_best_charms(&veteran(inputs).model), best);
}

#[test]
fn ten_sockets_keep_to_each_charms_copies() {
    // Every hit is a backstab, and on a small crit bonus Rogue beats the rest, so it takes all five of its copies.
    let mut inputs = json!({"attack": "heavy", "positional_pct": 100, "empower_pct": 50});
    for (item, gear_score) in GearItem::all().iter().zip((730..).step_by(7)) {
        inputs[item.socket_field().as_str()] = true.into();
        inputs[item.gear_score_field().as_str()] = gear_score.into();
    }
    let sockets = best_charms(&veteran(inputs).model).unwrap().sockets;
    let copies = |name: &str| {
        sockets
            .iter()
            .filter(|socket| socket.best == Some(Message::verbatim(name)))
            .count()
    };
    assert_eq!(
        [
            copies("Rogue (charm)"),
            sockets.iter().flat_map(|socket| &socket.best).count()
        ],
        [5, 10]
    );
}

#[test]
fn a_name_that_a_charm_and_an_older_perk_share_asks_which() {
    let said = |name| warnings(&veteran(json!({"perks": perks(&[("weapon", name)])}))).concat();
    assert!(said("Keen").contains("a charm and an older perk"));
    assert!(said("Vicous").contains("“Vicious”"), "{}", said("Vicous"));
}

#[test]
fn a_perk_and_its_older_version_are_not_offered_side_by_side() {
    let work = veteran(
        json!({"weapon": "fire_staff", "perks": perks(&[("ring", "Fire Damage")]), "ranked_item": "ring"}),
    );
    let ranking = rank_perks(&work.model, GearItem::to_rank(&work.model.inputs));
    let older = ranking
        .iter()
        .find(|perk| perk.name.to_string() == "Fire Damage (older)")
        .unwrap();
    assert_eq!(texts(&older.replaces), ["Fire Damage"]);
    // 4.69% in place of 8.02%.
    assert!(older.gain < Some(0.0));
}

#[test]
fn a_perks_description_has_its_amount_and_each_limit() {
    let describe = |name| {
        let (perk, ring) = (
            Perk::named(name).unwrap(),
            GearItem::with_id("ring").unwrap(),
        );
        descriptions::perk(perk, ring, &Inputs::of(&[(ring.gear_score_field(), 800.0)])).to_string()
    };
    assert_eq!(
        describe("Fire Damage"),
        "+8.02% empower, fire, ignores the cap"
    );
    assert_eq!(
        describe("Mortal Empowerment"),
        "+2% empower per stack, up to 10, after a kill, in PvP"
    );
    assert_eq!(
        describe("Basic attacks over abilities"),
        "+10.01% base damage, with light or heavy attacks; -5.01% base damage, with ability attacks"
    );
}

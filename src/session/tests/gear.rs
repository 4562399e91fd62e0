//! Totals, as items go on and come off.

use super::browser::{Player, Profile, field};
use crate::games::maplestory::tools::best_lines::BestLinesSearch;
use crate::games::maplestory::tools::hyper_stats::HyperStatSearch;
use crate::games::new_world::tools::attribute_split::AttributeSearch;
use crate::games::test_support::{assert_close, warnings};
use crate::model::{FieldId, Mark};
use crate::query::{self, BuildChange, GearSearch, Query, SearchReport, SearchStatus};
use crate::session::{Edit, GearEdit};
use serde_json::json;

fn search(player: &Player, search: &impl Query<Answer = SearchReport>) -> SearchReport {
    query::answer(search, &player.session.shown().resolved).unwrap()
}

fn edit_to_take_best(report: &SearchReport) -> Edit {
    match report.results[0].builds[0].to_take.clone() {
        BuildChange::Wear(items) => GearEdit::WearOnly(items).into(),
        BuildChange::Swap(swap) => Edit::Swap(swap),
    }
}

fn choose(player: &mut Player, id: &str, choice: &str) {
    player.act(Edit::Set(FieldId::new(id), Some(choice.into())));
}

#[test]
fn a_total_past_its_range_is_kept_whole_and_comes_back() {
    let mut player = Player::with(&json!({
        "game": "custom",
        "formula": "input crit = 0 from 0 to 100\nhit = crit",
        "inputs": {"crit": 55},
        "items": "Slot,crit\n1,60",
    }));
    for _ in 0..2 {
        player.act(GearEdit::SwapIn(player.item(0)));
    }
    player.reload();
    assert_eq!(player.sees(&field("crit")), "115");
    assert!(
        warnings(&player.session.shown().resolved)[0].contains("is 115, past its limit of 100")
    );
    let mut friend = Player::at(&Profile::new(), &player.address());
    for tab in [&mut player, &mut friend] {
        tab.act(GearEdit::TakeOff(tab.item(0)));
        assert_eq!(tab.sees(&field("crit")), "55");
    }
}

#[test]
fn marking_a_piece_as_worn_leaves_the_totals_and_typing_a_total_includes_it() {
    let items = "Slot,AP\n1,30\n1,50";
    let mut player = Player::with(
        &json!({"game": "blade_and_soul", "inputs": {"attack_power": 700}, "items": items}),
    );
    player.act(GearEdit::Mark(player.item(0), Mark::Worn, true));
    assert_eq!(player.total("attack_power"), 700.0);
    player.act(GearEdit::SwapIn(player.item(1)));
    assert_eq!(player.total("attack_power"), 720.0);
    player.enter(&field("attack_power"), "800");
    assert_eq!(player.total("attack_power"), 800.0);
    player.act(GearEdit::SwapIn(player.item(0)));
    assert_eq!(player.total("attack_power"), 780.0);
}

#[test]
fn a_swap_gains_and_loses_set_bonuses() {
    let items = "Set,Slot,Worn\nProfane,1,x\nProfane,2,x\nKaari,3,x\nProfane,3,";
    let mut player = Player::with(
        &json!({"game": "blade_and_soul", "inputs": {"crit_rating": 1000}, "items": items}),
    );
    player.act(GearEdit::SwapIn(player.item(3)));
    assert_eq!(player.total("crit_rating"), 1085.0);
    player.act(GearEdit::TakeOff(player.item(0)));
    assert_eq!(player.total("crit_rating"), 1000.0);
}

#[test]
fn a_piece_that_the_totals_cannot_include_does_not_come_off() {
    let items = "Slot,AP,Worn\n1,30,x";
    let mut player = Player::with(
        &json!({"game": "blade_and_soul", "inputs": {"attack_power": 20}, "items": items}),
    );
    player.act(GearEdit::TakeOff(player.item(0)));
    assert!(
        player
            .notice()
            .starts_with("Couldn't do that. Your attack power is 20, which is too little")
    );
    assert_eq!(player.total("attack_power"), 20.0);
}

#[test]
fn a_stat_that_was_never_typed_stays_empty() {
    let mut player = Player::on(&Profile::new(), "blade_and_soul");
    let wear = edit_to_take_best(&search(&player, &GearSearch));
    player.act(wear);
    assert_eq!(player.sees(&field("hp")), "");
    player.import("Slot,HP,Crit,Worn\n1,90000,10,x\n1,5,20,");
    assert!(matches!(
        search(&player, &GearSearch).status,
        SearchStatus::Proven { .. }
    ));
}

#[test]
fn ratings_and_percentages_give_the_same_damage_after_a_swap() {
    let mut player = Player::on(&Profile::new(), "blade_and_soul");
    choose(&mut player, "entry", "percent");
    let promised = search(&player, &GearSearch).results[0].value.unwrap();
    let wear = edit_to_take_best(&search(&player, &GearSearch));
    player.act(wear);
    assert_close(player.output("damage"), promised);
    player.enter(&field("crit_damage_pct"), "230");
    assert_eq!(player.sees(&field("crit_damage_pct")), "230");
    let in_percent = player.output("damage");
    for entry in ["rating", "percent"] {
        choose(&mut player, "entry", entry);
        assert!(
            (player.output("damage") - in_percent).abs() < 1e-3,
            "{entry}"
        );
    }
    assert_eq!(player.sees(&field("crit_damage_pct")), "230");
}

#[test]
fn taking_a_result_twice_is_taking_it_once_in_every_search() {
    fn check(game: &str, query: &impl Query<Answer = SearchReport>) {
        let mut player = Player::on(&Profile::new(), game);
        player.enter(
            &field("level"),
            if game == "maplestory" { "250" } else { "65" },
        );
        let report = search(&player, query);
        let promised = report.results[0].value.unwrap();
        for _ in 0..2 {
            player.act(edit_to_take_best(&report));
            let model = &player.session.shown().resolved.model;
            assert_close(model.smooth(model.main_output(), &model.values), promised);
        }
    }
    check("blade_and_soul", &GearSearch);
    check("maplestory", &BestLinesSearch);
    check("maplestory", &HyperStatSearch);
    check("new_world", &AttributeSearch);
}

#[test]
fn a_stat_that_is_set_aside_follows_swaps_and_protects_its_pieces() {
    let whole = "input attack = 0\ninput crit = 0\nhit = attack * crit";
    let mut player = Player::with(&json!({
        "game": "custom",
        "formula": whole,
        "inputs": {"attack": 812, "crit": 210},
        "items": "Slot,attack,crit,Worn\n1,100,10,x\n1,60,40,",
    }));
    player.act(Edit::Formula("input attack = 0\nhit = attack".into()));
    let SearchStatus::Proven {
        safe_to_discard, ..
    } = search(&player, &GearSearch).status
    else {
        panic!("no proof")
    };
    assert_eq!(safe_to_discard, Some(Vec::new()));
    player.act(GearEdit::SwapIn(player.item(1)));
    player.act(Edit::Formula(whole.into()));
    assert_eq!(
        [player.total("attack"), player.total("crit")],
        [772.0, 240.0]
    );
}

#[test]
fn a_swap_waits_until_a_mistyped_total_is_mended() {
    let mut player = Player::with(
        &json!({"game": "blade_and_soul", "inputs": {"attack_power": 700}, "items": "Slot,AP\n1,30"}),
    );
    player.enter(&field("attack_power"), "65o");
    player.act(GearEdit::SwapIn(player.item(0)));
    assert_eq!(
        player.notice(),
        "Couldn't do that. Attack power: “65o” is not a number."
    );
    player.enter(&field("attack_power"), "650");
    player.act(GearEdit::SwapIn(player.item(0)));
    assert_eq!(player.total("attack_power"), 680.0);
}

#[test]
fn removing_a_worn_piece_takes_its_stats_off_and_leaves_no_residue() {
    let formula = "input pen = 0\nd = 100 + sqrt(pen)";
    let items = "Slot,pen,Worn\nHat,0.1,x\nBoot,0.2,x\nHat,5,";
    let mut player = Player::with(
        &json!({"game": "custom", "formula": formula, "inputs": {"pen": 0.3}, "items": items}),
    );
    player.act(GearEdit::RemoveItems(vec![player.item(2)]));
    assert_eq!((player.total("pen"), player.notice()), (0.3, String::new()));
    player.act(GearEdit::RemoveItems(vec![player.item(0), player.item(1)]));
    assert_eq!(player.output("d"), 100.0);
    assert!(player.notice().contains("your stats went down"));
}

use super::support::{edited, hero, hit};
use crate::games::maplestory::ids::BUFFS;
use crate::games::maplestory::rules::buff_table::Buff;
use crate::games::maplestory::rules::buffs;
use crate::games::maplestory::rules::buffs::Counting;
use crate::games::maplestory::rules::usual_buffs;
use crate::games::maplestory::tools::buff_worth::{usual_worth, worth};
use crate::games::test_support::{assert_close, with};
use crate::model::Resolved;
use crate::session::Edit;
use serde_json::{Value as Json, json};

fn player(overrides: Json) -> Resolved {
    let stats = json!({"att_pct": 110, "boss_pct": 200, "crit_rate": 60, "crit_damage": 50, "ied": 80, "target_pdr": 300});
    hero(with(stats, overrides))
}

fn listed(id: &str) -> &'static Buff {
    Buff::with_id(id).expect(id)
}

#[test]
fn ticked_buffs_are_as_good_as_these_stats() {
    let on_top = |id| json!({"buff": id});
    let in_stats = |id| json!({"buff": id, "in_stats": true});
    for (rows, stats) in [
        (
            json!([in_stats("boss_slayers_15"), in_stats("wild_rage_2")]),
            json!({}),
        ),
        (
            json!([on_top("boss_slayers_15"), on_top("undeterred_15")]),
            json!({"boss_pct": 230, "ied": 86}),
        ),
        (json!([on_top("thiefs_cunning")]), json!({"damage_pct": 9})),
        (json!([on_top("extreme_blue_potion")]), json!({})),
        // The party's takes the place of the decent one, and a ring that was on in the window is on for 8% of a fight.
        (
            json!([in_stats("decent_sharp_eyes"), on_top("sharp_eyes")]),
            json!({"crit_rate": 70, "crit_damage": 57}),
        ),
        (
            json!([in_stats("ring_of_restraint_4")]),
            json!({"att_pct": 18}),
        ),
        (
            json!([in_stats("familiar_legendary_boss_50"), {"buff": "familiar_unique_boss_40", "copies": 3}]),
            json!({"boss_pct": 270}),
        ),
        (
            json!([{"buff": "vip_buff", "stat": "attack_flat", "amount": 15}, on_top("elementalism_3")]),
            json!({"att_base": 1015}),
        ),
    ] {
        assert_close(hit(&player(json!({"buffs": rows}))), hit(&player(stats)));
    }
}

#[test]
fn a_tick_replaces_the_other_tick_and_any_rival() {
    let tick = |work: Resolved, id, counting| {
        let list = buffs::with(&work.document.inputs, listed(id), Some(counting));
        edited(&work, Edit::Set(BUFFS, Some(list)))
    };
    let work = tick(player(json!({})), "onyx_apple", Counting::InStats);
    let work = tick(work, "onyx_apple", Counting::OnTop);
    let work = tick(work, "tengus_judgement", Counting::OnTop);
    assert_close(hit(&work), hit(&player(json!({"att_base": 1020}))));
}

#[test]
fn a_program_cannot_count_a_buff_twice() {
    for (rows, words) in [
        (
            json!([{"buff": "onyx_apple"}, {"buff": "onyx_apple", "in_stats": true}]),
            "listed twice",
        ),
        (
            json!([{"buff": "onyx_apple"}, {"buff": "tengus_judgement"}]),
            "do not work together",
        ),
        (
            json!([{"buff": "wild_rage_2"}]),
            "always in the stat window",
        ),
    ] {
        let refusal = crate::calculate(&json!({"game": "maplestory", "inputs": {"buffs": rows}}))
            .unwrap_err();
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
}

#[test]
fn a_buffs_worth_is_against_going_without() {
    let held = player(json!({"buffs": [{"buff": "boss_slayers_15", "in_stats": true}]}));
    let worth_of = |id| worth(&held.model, &[listed(id)])[0].typical.unwrap();
    assert_close(worth_of("boss_slayers_15"), 100.0 * 30.0 / 270.0);
    assert_close(worth_of("for_the_guild_15"), 10.0);
    assert_close(worth_of("fury_unleashed_2"), 5.0);
}

#[test]
fn the_usual_buffs_are_as_good_as_their_stats() {
    let plain = player(json!({}));
    // Damage: 30 + 10 from buffs, and 9 + 18 × 50% + 45 × 17% + 17 × 50% + 11 + 12 + 12 from links.
    // Attack: six sources of 30. IED: 9% of the 20 that is left.
    let stats = json!({
        "damage_pct": 109.15, "boss_pct": 250, "crit_damage": 80, "att_base": 1180, "att_pct": 114, "main_base": 1030, "ied": 81.8,
    });
    let expected = hit(&player(stats)) / hit(&plain);
    assert_close(
        usual_worth(&plain.model).typical.unwrap(),
        100.0 * (expected - 1.0),
    );
    let list = usual_buffs::added_to(&plain.document.inputs)
        .get(&BUFFS)
        .cloned();
    assert_close(
        hit(&edited(&plain, Edit::Set(BUFFS, list))) / hit(&plain),
        expected,
    );
}

#[test]
fn the_usual_buffs_leave_the_players_own_ticks_alone() {
    let own = player(
        json!({"buffs": [{"buff": "hard_hitter_15", "in_stats": true}, {"buff": "onyx_apple"}]}),
    );
    let missing = usual_buffs::missing(&own.document.inputs);
    assert!(missing.contains(&listed("extreme_red_potion")));
    for left_out in [
        "hard_hitter_15",
        "tree_ornament_and_its_reskins",
        "extreme_blue_potion",
    ] {
        assert!(!missing.contains(&listed(left_out)), "{left_out}");
    }
}

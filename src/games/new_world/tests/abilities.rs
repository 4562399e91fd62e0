//! Abilities, and how their parts add up.

use super::{hit_summary, mean, plain, veteran_without_steps};
use crate::api;
use crate::games::new_world::ids::*;
use crate::games::test_support::{assert_close, with};
use crate::text::number;
use serde_json::json;

#[test]
fn an_abilitys_parts_add_up_each_with_its_own_type() {
    // 125% thrust on a beast, which is weak to it, and ten ticks of a 20% bleed.
    let skewer = plain(json!({"weapon": "spear", "ability": "Skewer", "target_family": "beast"}));
    assert_close(mean(&skewer), 1250.0 * 1.2 + 10.0 * 200.0);
    let fireball = |target| {
        mean(&plain(
            json!({"weapon": "fire_staff", "ability": "Fireball", "target": target}),
        ))
    };
    assert_close(fireball("custom"), 1500.0 * 1.2);
    assert_close(fireball("player"), 1500.0 * 0.85);
    let refusal = api::calculate(&json!({"game": "new_world", "inputs": {"ability": "Upheval"}}))
        .unwrap_err();
    assert!(
        refusal.to_string().contains("Did you mean “Upheaval”"),
        "{refusal}"
    );
}

#[test]
fn a_blunderbuss_ability_is_one_hit_and_not_six() {
    assert_close(
        mean(&plain(
            json!({"weapon": "blunderbuss", "weapon_damage_pct": 70}),
        )),
        700.0,
    );
    assert_close(
        mean(&plain(
            json!({"weapon": "blunderbuss", "ability": "Net Shot"}),
        )),
        700.0,
    );
}

#[test]
fn whole_attacks_lead_for_an_ability_of_several_parts() {
    let work = veteran_without_steps(
        json!({"weapon": "bow", "dexterity": 350, "ability": "Explosive Arrow", "boss": "Isabella"}),
    );
    let [headline, to_kill] = hit_summary(&work.model);
    assert!(
        headline.starts_with("Your full attack deals "),
        "{headline}"
    );
    let count = number(work.model.shown(&ATTACKS_TO_KILL));
    assert_eq!(to_kill, format!("{count} attacks to kill."));
    assert!(work.model.shown(&WHOLE_ATTACK) > 2.0 * work.model.shown(&MEAN_HIT));
    assert_eq!(
        [&work.page_setup().results[0].output, work.usual_output()],
        [&WHOLE_ATTACK; 2]
    );
}

#[test]
fn beside_a_second_weapon_the_whole_ability_is_weighed() {
    let inputs = json!({"weapon": "great_axe", "strength": 300, "ability": "Gravity Well", "second_weapon": "bow"});
    let pair = |share: u8| {
        veteran_without_steps(with(inputs.clone(), json!({"second_share_pct": share}))).model
    };
    assert_close(pair(0).shown(&PAIR_MEAN_HIT), pair(0).shown(&WHOLE_ATTACK));
    assert_close(
        pair(50).shown(&PAIR_MEAN_HIT),
        pair(0)
            .shown(&WHOLE_ATTACK)
            .midpoint(pair(100).shown(&PAIR_MEAN_HIT)),
    );
}

#[test]
fn further_hits_on_one_target_are_weaker() {
    let in_first_hits = |ability: &str| {
        let model = veteran_without_steps(
            json!({"weapon": "blunderbuss", "strength": 300, "ability": ability}),
        )
        .model;
        let [whole, first] = [WHOLE_ATTACK, MEAN_HIT]
            .map(|id| model.smooth(model.output(&id).unwrap(), &model.values));
        whole / first
    };
    assert_close(
        in_first_hits("Azoth Shrapnel Blast"),
        (1.0 - 0.8_f64.powi(5)) / 0.2,
    );
    assert_close(in_first_hits("Splitting Grenade"), 1.0 + 2.0 * 0.6);
}

//! The words of each region.

use super::super::lines;
use super::super::words::PERCENT_STATS;
use crate::games::maplestory::rules::gain::{Gain, Stat};

#[test]
fn lines_are_read_in_each_regions_words() {
    for (line, meaning) in [
        ("STR : +12%", "str_pct 12"),
        ("마력 +12", "matt_flat 12"),
        ("마력 : +12%", "matt_pct 12"),
        ("Damage on Boss monsters: +40%", "boss 40"),
        ("攻擊Boss怪物時傷害 +35%", "boss 35"),
        ("傷害 +9%", "damage 9"),
        ("爆擊傷害  +8%", "crit_damage 8"),
        ("LUK per 9 Character Levels: +2", "luk_per9 2"),
        ("以角色等級為準每9級 INT +1", "int_per9 1"),
        (
            "Skill Cooldown: -2 sec. (-10% for 10 or fewer seconds.)",
            "cooldown 2",
        ),
        ("10% chance to ignore 20% damage when attacked.", "other 0"),
        ("방어력 : +9%", "other 0"),
        ("Boss Monster Damage +40%", "boss 40"),
        ("MATT +12%", "matt_pct 12"),
        ("STR +2 per 9 levels of character", "str_per9 2"),
        ("Meso Drop Rate +20%", "meso 20"),
        ("Skill cooldown -1 sec.", "cooldown 1"),
        ("減少所有技能冷卻時間2秒", "cooldown 2"),
        ("攻擊BOSS怪物時傷害增加+40%", "boss 40"),
    ] {
        assert_eq!(lines::read(line), Gain::with_id(meaning), "{line}");
    }
    assert_eq!(lines::read("Damage: +12"), None);
    assert_eq!(lines::read("Skill cooldown is shorter"), None);
    assert_eq!(lines::read("패시브 스킬 레벨 +1"), None);
    assert_eq!(lines::read("Ignore Monster DEF: +100%"), None);
}

#[test]
fn abilities_and_cards_give_their_flat_stat_and_nothing_else_is_missed() {
    for (text, meanings) in [
        ("STR +30, DEX +15", &["dex_flat 15", "str_flat 30"][..]),
        ("All stats +20", &["all_flat 20"]),
        (
            "ALLSTAT 50, 최대 HP 2500 증가",
            &["hp_flat 2500", "all_flat 50"],
        ),
        (
            "增加STR、DEX、LUK 40",
            &["luk_flat 40", "dex_flat 40", "str_flat 40"],
        ),
        ("攻擊Boss怪物時，傷害增加 20%", &["boss 20"]),
        (
            "Increases Passive Skill Lv. by 1 (not for Active Mixed type, 5th and 6th skill)",
            &[],
        ),
        ("10% of AP assigned to DEX added to STR", &[]),
        ("Attack +1 for every 10 levels", &[]),
        ("스킬 재사용 대기시간 6% 감소", &[]),
    ] {
        let gains = meanings
            .iter()
            .map(|meaning| Gain::with_id(meaning))
            .collect();
        assert_eq!(lines::read_list(text), gains, "{text}");
    }
    assert_eq!(lines::read_list("Wisdom +3"), None);
    assert_eq!(
        lines::damage_on_status_effect("Damage +8% on targets inflicted with Status Effects"),
        Some(8.0)
    );
}

#[test]
fn every_row_of_percentages_names_a_stat() {
    for row in PERCENT_STATS.iter() {
        assert!(
            Stat::with_id(&row.id).is_some(),
            "import/percent_stats.csv: {}",
            row.id
        );
    }
}

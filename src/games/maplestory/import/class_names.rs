//! What other regions and tools call each class.

use crate::games::maplestory::classes::{CLASSES, Class};
use crate::text::slug;

#[rustfmt::skip]
pub static OTHER_NAMES: &[(&str, &[&str])] = &[
    ("hero", &["히어로"]),
    ("paladin", &["팔라딘"]),
    ("dark_knight", &["다크나이트"]),
    ("dawn_warrior", &["소울마스터", "Soul Master"]),
    ("mihile", &["미하일"]),
    ("aran", &["아란"]),
    ("blaster", &["블래스터"]),
    ("demon_slayer", &["데몬슬레이어"]),
    ("demon_avenger", &["데몬어벤져"]),
    ("kaiser", &["카이저"]),
    ("adele", &["아델"]),
    ("zero", &["제로"]),
    ("ren", &["렌"]),
    ("hayato", &["하야토"]),
    ("fire_poison", &["아크메이지(불,독)", "Arch Mage (F/P)", "Arch Mage (Fire, Poison)", "Fire/Poison Archmage"]),
    ("ice_lightning", &["아크메이지(썬,콜)", "Arch Mage (I/L)", "Arch Mage (Ice, Lightning)", "Ice/Lightning Archmage"]),
    ("bishop", &["비숍"]),
    ("blaze_wizard", &["플레임위자드", "Flame Wizard"]),
    ("evan", &["에반"]),
    ("luminous", &["루미너스"]),
    ("battle_mage", &["배틀메이지"]),
    ("kinesis", &["키네시스"]),
    ("illium", &["일리움"]),
    ("lara", &["라라"]),
    ("kanna", &["칸나"]),
    ("lynn", &["린"]),
    ("sia_astelle", &["시아", "Sia"]),
    ("bowmaster", &["보우마스터"]),
    ("marksman", &["신궁", "Crossbow Master"]),
    ("pathfinder", &["패스파인더"]),
    ("wind_archer", &["윈드브레이커", "Wind Breaker"]),
    ("mercedes", &["메르세데스"]),
    ("wild_hunter", &["와일드헌터"]),
    ("kain", &["카인", "Kaine"]),
    ("night_lord", &["나이트로드"]),
    ("shadower", &["섀도어"]),
    ("dual_blade", &["듀얼블레이더", "듀얼블레이드", "Blade Master"]),
    ("night_walker", &["나이트워커"]),
    ("phantom", &["팬텀"]),
    ("cadena", &["카데나"]),
    ("khali", &["칼리", "卡莉"]),
    ("hoyoung", &["호영"]),
    ("xenon", &["제논"]),
    ("buccaneer", &["바이퍼", "Viper"]),
    ("corsair", &["캡틴", "Captain"]),
    ("cannoneer", &["캐논마스터", "캐논슈터", "Cannon Master"]),
    ("thunder_breaker", &["스트라이커", "Striker"]),
    ("shade", &["은월", "Eunwol"]),
    ("mechanic", &["메카닉"]),
    ("angelic_buster", &["엔젤릭버스터"]),
    ("ark", &["아크"]),
    ("mo_xuan", &["묵현"]),
];

/// Equal whatever a name's case, spaces and punctuation.
pub fn key(name: &str) -> String {
    slug(name).replace('_', "")
}

/// The class of that name, and then the same class with any other weapon.
pub fn named(name: &str) -> Vec<&'static Class> {
    let wanted = key(name);
    let other = OTHER_NAMES
        .iter()
        .find(|(_, names)| names.iter().any(|name| key(name) == wanted));
    let job = other.map_or(wanted.clone(), |(job, _)| key(job));
    CLASSES
        .iter()
        .filter(|class| key(class.job()) == job)
        .collect()
}

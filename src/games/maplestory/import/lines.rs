//! The meaning of a line of text, in the words of KMS, MSEA and TMS.

use crate::games::maplestory::attribute::Attribute::{
    self, All, Att, Attack, Dex, Hp, Int, Luk, Main, Matt, Str,
};
use crate::games::maplestory::gain::{Gain, Stat};
use crate::text::narrow;

// Every name and phrase here is as `plain` leaves it.

#[rustfmt::skip]
const ATTRIBUTES: &[(Attribute, &[&str])] = &[
    (Str, &["str"]),
    (Dex, &["dex"]),
    (Int, &["int"]),
    (Luk, &["luk"]),
    (Hp, &["hp", "maxhp", "최대hp", "最大hp"]),
    (All, &["allstats", "allstat", "올스탯", "모든능력치", "全屬性"]),
    (Att, &["att", "attackpower", "공격력", "攻擊力", "物理攻擊力"]),
    (Matt, &["magicatt", "마력", "魔法攻擊力", "魔力"]),
    (Attack, &["공격력/마력", "攻擊力/魔力"]),
    (Main, &["mainstat", "주력스탯", "主要屬性"]),
];

#[rustfmt::skip]
const PERCENTAGES: &[(Stat, &[&str])] = &[
    (Stat::Boss, &[
        "damageonbossmonsters", "bossdamage", "보스몬스터공격시데미지", "보스몬스터데미지", "보스데미지", "攻擊boss怪物時傷害", "boss傷害",
    ]),
    (Stat::Ied, &["ignoremonsterdef", "ignoredef", "몬스터방어율무시", "방어율무시", "無視怪物防禦率", "無視防禦率"]),
    (Stat::Damage, &["damage", "데미지", "傷害"]),
    (Stat::CritRate, &["criticalrate", "크리티컬확률", "爆擊機率"]),
    (Stat::CritDamage, &["criticaldamage", "크리티컬데미지", "爆擊傷害"]),
    (Stat::Drop, &["itemdroprate", "아이템드롭률", "道具掉落率"]),
    (Stat::Meso, &["mesosobtained", "메소획득량", "楓幣獲得量"]),
];

/// What stands before and after an attribute's name in a line that grows with the character.
const PER_LEVELS: [(&str, &str); 3] = [
    ("", "per9characterlevels"),
    ("캐릭터기준9레벨당", ""),
    ("以角色等級為準每9級", ""),
];

/// The whole names of stats that add no damage.
const IDLE_NAMES: &[&str] = &[
    "def",
    "jump",
    "movementspeed",
    "speed",
    "mp",
    "maxmp",
    "skillmpcost",
    "방어력",
    "점프력",
    "이동속도",
    "최대mp",
    "df/tf/pp",
    "모든스킬의mp소모",
    "防禦力",
    "跳躍力",
    "移動速度",
    "最大mp",
];
/// A line with one of these in it is about something else than a stat.
const IDLE_PHRASES: &[&str] = &[
    "chanceto",
    "enablesthe",
    "recover",
    "invincible",
    "확률로",
    "스킬사용가능",
    "회복",
    "무적",
    "지속시간",
    "경험치",
    "상태이상",
    "일반몬스터",
    "패시브",
    "공격속도",
    "공격대상",
    "아케인포스",
    "機率無視",
    "恢復",
    "無敵",
    "實用的",
];
const COOLDOWN_PHRASES: &[&str] = &["skillcooldown", "재사용대기시간-", "冷卻時間"];
/// What may follow an amount: "rises" and "falls".
const ENDINGS: [&str; 3] = ["증가", "增加", "감소"];

/// Without case, spaces or colons.
fn plain(text: &str) -> String {
    let kept = text
        .chars()
        .map(narrow)
        .filter(|letter| !letter.is_whitespace() && *letter != ':');
    kept.flat_map(char::to_lowercase).collect()
}

fn without_ending(text: &str) -> &str {
    ENDINGS
        .iter()
        .fold(text, |text, ending| text.trim_end_matches(ending))
}

fn look_up<T: Copy>(table: &[(T, &[&str])], name: &str) -> Option<T> {
    table
        .iter()
        .find(|(_, names)| names.contains(&name))
        .map(|(meaning, _)| *meaning)
}

/// The stat that a name stands for where it has no amount, as in a hyper stat's or a HEXA line's.
pub fn stat_named(name: &str) -> Option<Stat> {
    let name = plain(name);
    let name = without_ending(&name);
    let stat = look_up(ATTRIBUTES, name)
        .map(Stat::Base)
        .or_else(|| look_up(PERCENTAGES, name));
    stat.or_else(|| is_idle(name, name).then_some(Stat::Other))
}

fn is_idle(name: &str, text: &str) -> bool {
    IDLE_NAMES.contains(&name) || IDLE_PHRASES.iter().any(|phrase| text.contains(phrase))
}

/// A line's name, and what follows it.
struct Parts<'a> {
    name: &'a str,
    value: f64,
    is_percent: bool,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let text = without_ending(text);
        let number = text.trim_end_matches('%');
        let name = number.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        Some(Self {
            name: name.trim_end_matches('+'),
            value: number[name.len()..].parse().ok()?,
            is_percent: number != text,
        })
    }

    fn stat(&self) -> Option<Stat> {
        let attribute = look_up(ATTRIBUTES, self.name);
        if self.is_percent {
            return attribute
                .map(Stat::Percent)
                .or_else(|| look_up(PERCENTAGES, self.name));
        }
        let per_levels = |(before, after): (&str, &str)| {
            look_up(
                ATTRIBUTES,
                self.name.strip_prefix(before)?.strip_suffix(after)?,
            )
        };
        attribute.map(Stat::Base).or_else(|| {
            PER_LEVELS
                .into_iter()
                .find_map(per_levels)
                .map(Stat::PerLevels)
        })
    }
}

/// `None` for a line that is not understood.
pub fn read(line: &str) -> Option<Gain> {
    let text = plain(line);
    let parts = Parts::of(&text);
    if let Some(parts) = &parts
        && let Some(stat) = parts.stat()
    {
        return Some(Gain::new(stat, parts.value)).filter(|gain| gain.is_possible());
    }
    if COOLDOWN_PHRASES.iter().any(|phrase| text.contains(phrase)) {
        let seconds = text
            .split_once('-')
            .and_then(|(_, rest)| rest.chars().next()?.to_digit(10));
        return Some(seconds.map_or(Gain::NOTHING, |seconds| {
            Gain::new(Stat::Cooldown, seconds.into())
        }));
    }
    let name = parts.map_or("", |parts| parts.name.trim_end_matches('-'));
    (is_idle(name, &text) || text.contains("재사용대기시간")).then_some(Gain::NOTHING)
}

/// Several lines with commas between them. A name without an amount has the next one's: `STR, DEX, LUK 40 증가`.
pub fn read_list(list: &str) -> Option<Vec<Gain>> {
    let mut gains: Vec<Gain> = Vec::new();
    for line in list.rsplit(',') {
        let shared = || Some(Gain::new(stat_named(line)?, gains.last()?.value));
        gains.push(read(line).or_else(shared)?);
    }
    Some(gains)
}

/// A name such as `INT (+%)`, and its value.
pub fn read_named(name: &str, value: f64) -> Option<Gain> {
    let (name, unit) = name.split_once('(').unwrap_or((name, ""));
    read(&format!(
        "{name} +{value}{}",
        if unit.contains('%') { "%" } else { "" }
    ))
}

//! The items in Nexon's response, as equipment and as percentages.

use super::class_names::key;
use super::lines;
use super::notes::Note;
use super::reading::{Origin, Reading};
use super::responses::{Item, ItemStats};
use crate::games::maplestory::attribute::Attribute;
use crate::games::maplestory::equipment::columns::{self, PART_STATS, Part};
use crate::games::maplestory::equipment::{Equip, Kind, Layer, Potential, SLOTS, Slot, Tier};
use crate::games::maplestory::gain::{Gain, Stat};
use crate::games::maplestory::wearer::Wearer;
use crate::model::{Inputs, Value};

/// As `key` leaves them, without the number of a ring or a pendant. Only the Korean have been seen in full.
#[rustfmt::skip]
const SLOT_NAMES: &[(Kind, &[&str])] = &[
    (Kind::Weapon,    &["무기", "weapon", "武器"]),
    (Kind::Secondary, &["보조무기", "secondaryweapons", "secondaryweapon", "輔助武器"]),
    (Kind::Emblem,    &["엠블렘", "emblem", "徽章"]),
    (Kind::Hat,       &["모자", "hat", "cap", "帽子"]),
    (Kind::Top,       &["상의", "한벌옷", "top", "overall", "clothes", "上衣", "衣服上衣", "套服"]),
    (Kind::Bottom,    &["하의", "bottom", "pants", "褲裙"]),
    (Kind::Shoes,     &["신발", "shoes", "鞋子"]),
    (Kind::Gloves,    &["장갑", "glove", "gloves", "手套"]),
    (Kind::Cape,      &["망토", "cape", "披風"]),
    (Kind::Shoulder,  &["어깨장식", "shoulder", "shoulderaccessory", "肩膀裝飾"]),
    (Kind::Belt,      &["벨트", "belt", "腰帶"]),
    (Kind::Earrings,  &["귀고리", "earring", "earrings", "耳環"]),
    (Kind::Face,      &["얼굴장식", "faceaccessory", "臉飾"]),
    (Kind::Eye,       &["눈장식", "eyeaccessory", "眼飾"]),
    (Kind::Pendant,   &["펜던트", "pendant", "墜飾"]),
    (Kind::Ring,      &["반지", "ring", "戒指"]),
    (Kind::Heart,     &["기계심장", "heart", "mechanicalheart", "機器心臟"]),
    (Kind::Pocket,    &["포켓아이템", "pocket", "pocketitem", "口袋道具"]),
    (Kind::Badge,     &["뱃지", "badge", "胸章"]),
    (Kind::Medal,     &["훈장", "medal", "勳章"]),
];
const OVERALL_NAMES: [&str; 3] = ["한벌옷", "overall", "套服"];
/// A gem's stats are flat.
const GEM: &str = "寶石";

#[rustfmt::skip]
const TIER_NAMES: [(Tier, [&str; 3]); 4] = [
    (Tier::Legendary, ["레전드리", "legendary", "傳說"]),
    (Tier::Unique,    ["유니크", "unique", "罕見"]),
    (Tier::Epic,      ["에픽", "epic", "稀有"]),
    (Tier::Rare,      ["레어", "rare", "特殊"]),
];

/// How the names of a set's pieces start, as `key` leaves them.
#[rustfmt::skip]
const SET_NAMES: &[(&str, &[&str])] = &[
    ("cra", &["하이네스", "이글아이", "트릭스터", "파프니르", "highness", "eagleeye", "trixter", "fafnir"]),
    ("absolab", &["앱솔랩스", "absolab"]),
    ("arcane_umbra", &["아케인셰이드", "arcaneumbra", "arcaneshade"]),
    ("eternal", &["에테르넬", "제네시스", "데스티니", "eternal", "genesis", "destiny"]),
    ("dawn", &["트와일라이트", "에스텔라", "여명의가디언", "데이브레이크"]),
    ("pitched", &[
        "루즈컨트롤", "마력이깃든", "블랙하트", "컴플리트언더컨트롤", "몽환의벨트", "고통의근원", "창세의뱃지", "커맨더포스", "거대한공포",
        "저주받은", "미트라의분노",
    ]),
    ("boss_accessory", &[
        "응축된힘의", "아쿠아틱레터", "블랙빈마크", "파풀라투스마크", "지옥의불꽃", "데아시두스", "실버블라썸", "고귀한이피아", "가디언엔젤",
        "카오스혼테일", "혼테일의", "매커네이터", "도미네이터", "골든클로버", "분노한자쿰", "로얄블랙메탈", "핑크빛성배", "크리스탈웬투스",
        "영생의돌",
    ]),
    ("brilliant", &["근원의속삭임", "죽음의맹세", "불멸의유산", "황홀한악몽", "오만의원죄"]),
];
const LUCKY_NAMES: [&str; 2] = ["제네시스", "genesis"];

fn starts_with_any(name: &str, starts: &[&str]) -> bool {
    let name = key(name);
    starts.iter().any(|start| name.starts_with(start))
}

impl ItemStats {
    /// In the order of [`PART_STATS`].
    fn values(&self) -> [f64; 12] {
        let figures = [
            self.str,
            self.dex,
            self.int,
            self.luk,
            self.max_hp,
            self.attack_power,
            self.magic_power,
            self.all_stat,
            self.max_hp_rate,
            self.boss_damage,
            self.damage,
            self.ignore_monster_armor,
        ];
        figures.map(|figure| figure.0)
    }
}

impl Item {
    fn slot(&self) -> Option<&'static Slot> {
        let key = key(&self.item_equipment_slot);
        let name = key.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let number: usize = key[name.len()..].parse().unwrap_or(1);
        let (kind, _) = SLOT_NAMES.iter().find(|(_, names)| names.contains(&name))?;
        Slot::of_kind(*kind).nth(number.checked_sub(1)?)
    }

    fn potential(&self, layer: Layer, reading: &mut Reading) -> Potential {
        let (grade, texts) = match layer {
            Layer::Main => (
                &self.potential_option_grade,
                [
                    &self.potential_option_1,
                    &self.potential_option_2,
                    &self.potential_option_3,
                ],
            ),
            Layer::Bonus => (
                &self.additional_potential_option_grade,
                [
                    &self.additional_potential_option_1,
                    &self.additional_potential_option_2,
                    &self.additional_potential_option_3,
                ],
            ),
        };
        let tier = TIER_NAMES
            .into_iter()
            .find(|(_, names)| names.contains(&key(grade).as_str()));
        Potential {
            tier: tier.map(|(tier, _)| tier),
            lines: texts.map(|text| line(text, reading)),
        }
    }

    /// Only the stats that the class has a use for, which keeps links short.
    fn equip(&self, slot: &'static Slot, wearer: Wearer) -> Equip {
        let name = if self.item_name.is_empty() {
            &self.item_shape_name
        } else {
            &self.item_name
        };
        let set = SET_NAMES
            .iter()
            .find(|(_, starts)| starts_with_any(name, starts));
        let is_overall = OVERALL_NAMES.contains(&key(&self.item_equipment_part).as_str());
        let is_lucky = slot.kind == Kind::Weapon && starts_with_any(name, &LUCKY_NAMES);
        let mut cells = Inputs::default();
        cells.put(
            &columns::NAME,
            (!name.is_empty()).then(|| name.as_str().into()),
        );
        cells.put(
            &columns::LEVEL,
            self.item_base_option
                .base_equipment_level
                .map(|level| level.0.into()),
        );
        cells.put(
            &columns::STARS,
            (self.starforce.0 > 0.0).then(|| self.starforce.0.into()),
        );
        cells.put(&columns::SET, set.map(|(id, _)| (*id).into()));
        cells.put(&columns::OVERALL, is_overall.then(|| true.into()));
        cells.put(&columns::LUCKY, is_lucky.then(|| true.into()));

        let mut equip = Equip { slot, cells };
        let exceptional = self.item_exceptional_option.values();
        let mut scrolls = self.item_etc_option.values();
        scrolls
            .iter_mut()
            .zip(exceptional)
            .for_each(|(scrolled, more)| *scrolled += more);
        let stars = self.item_starforce_option.as_ref().map(ItemStats::values);
        let parts = [
            Some(self.item_base_option.values()),
            Some(scrolls),
            stars,
            Some(self.item_add_option.values()),
        ];
        for (part, values) in Part::ALL.into_iter().zip(parts) {
            for (own, value) in PART_STATS.iter().zip(values.into_iter().flatten()) {
                let counts = part.can_give(own.stat) && own.stat.is_useful_to(wearer);
                if counts && equip.implied(part, own, wearer) != Some(value.max(0.0)) {
                    equip.cells.set(&part.column(own), value.max(0.0));
                }
            }
        }
        equip
    }
}

/// One that is not understood is noted, and stands as a line of no use.
fn line(text: &str, reading: &mut Reading) -> Option<Gain> {
    if text.is_empty() {
        return None;
    }
    let gain = lines::read(text);
    if gain.is_none() {
        reading.not_understood(text);
    }
    gain.or(Some(Gain::NOTHING))
}

/// Adds what is `worn` to the reading. Gives the lines and the stats that a split needs, also of the `hidden` items
/// that have no slot, which are a dragon's or a mechanic's.
pub fn read(worn: &[Item], hidden: &[&Item], wearer: Wearer, reading: &mut Reading) -> Vec<Gain> {
    let mut gains = Vec::new();
    let mut placed: Vec<Equip> = Vec::new();
    for (at, item) in worn.iter().chain(hidden.iter().copied()).enumerate() {
        let potentials = Layer::BOTH.map(|layer| item.potential(layer, reading));
        gains.extend(potentials.into_iter().flat_map(Potential::gains));
        gains.extend(line(&item.soul_option, reading));
        gains.push(Gain::new(
            Stat::Percent(Attribute::All),
            item.item_total_option.all_stat.0,
        ));
        if item.item_equipment_part == GEM {
            let stats = Attribute::FOUR
                .into_iter()
                .zip(item.item_total_option.values());
            gains.extend(
                stats.map(|(attribute, value)| Gain::new(Stat::Unapplied(attribute), value)),
            );
            continue;
        }
        match item
            .slot()
            .filter(|slot| placed.iter().all(|other| other.slot != *slot))
        {
            _ if at >= worn.len() => {}
            None => reading.note(Note::Unplaced {
                slot: item.item_equipment_slot.clone(),
            }),
            Some(slot) => {
                let mut equip = item.equip(slot, wearer);
                for (layer, potential) in Layer::BOTH.into_iter().zip(potentials) {
                    potential.write(&mut equip.cells, layer);
                }
                placed.push(equip);
            }
        }
    }
    for slot in &SLOTS {
        let equip = placed.iter().find(|equip| equip.slot == slot);
        reading.add(
            &slot.id,
            equip.map(|equip| Value::record(equip.cells.clone())),
            Origin::Read,
        );
    }
    if gains
        .iter()
        .any(|gain| matches!(gain.stat, Stat::Drop | Stat::Meso))
    {
        reading.note(Note::FarmingGear);
    }
    reading.note(Note::SetsByName);
    gains
}

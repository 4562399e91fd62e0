//! The words of GMS and MSEA for stats, potential lines, tiers and slots, and the ids that they stand for.

use crate::reading::maplestory::{Line, Tier};
use crate::text::{closest, contains, matches};

/// Each id with its spellings, which have `|` between them.
type Table = &'static [(&'static str, &'static str)];

/// Stats that come both as an amount and as a percentage.
const ATTRIBUTES: Table = &[
    ("str", "STR"),
    ("dex", "DEX"),
    ("int", "INT"),
    ("luk", "LUK"),
    ("hp", "Max HP|HP"),
    ("all", "All Stats|All Stat"),
    ("att", "Attack Power|ATT|Attack|Weapon Attack|Weapon ATT"),
    (
        "matt",
        "Magic ATT|Magic Attack|Magic Attack Power|M.ATT|M. Attack",
    ),
];

/// Stats that are always percentages.
const PERCENTAGES: Table = &[
    (
        "boss",
        "Boss Damage|Boss Monster Damage|Damage to Boss Monsters|Damage on Boss Monsters|When attacking bosses, damage",
    ),
    (
        "ied",
        "Ignore Defense|Ignore DEF|Enemy DEF Ignored|Ignore Enemy Defense|Ignored Enemy Defense|Ignored Enemy DEF|Ignore Monster DEF",
    ),
    ("damage", "Damage|Total Damage"),
    ("crit_rate", "Critical Rate|Critical Chance"),
    ("crit_damage", "Critical Damage"),
    ("drop", "Item Drop Rate|Item Acquisition Rate"),
    ("meso", "Mesos Obtained|Meso Drop Rate"),
];

/// Stats that add no damage.
const OTHER_STATS: Table = &[
    ("mp", "Max MP|MP"),
    ("defence", "Defense|DEF|Weapon DEF"),
    ("speed", "Speed|Movement Speed|MSPD"),
    ("jump", "Jump"),
    (
        "level_reduction",
        "Reduced level requirement|Required Level|Equip Level Reduction",
    ),
];

/// A potential line with one of these in it adds no damage.
const OTHER_PHRASES: [&str; 11] = [
    "chance to",
    "Enables the",
    "Decent",
    "recover",
    "invincib",
    "MP Cost",
    "when attacked",
    "when hit",
    "Status Resistance",
    "Abnormal Status",
    "Elemental Resistance",
];

const COOLDOWN: Table = &[(
    "cooldown",
    "Skill Cooldowns|Skill Cooldown|All Skill Cooldowns",
)];

/// What GMS puts between a stat and its amount, and MSEA after the amount, in a line that grows with the level.
const PER_LEVELS_IN_LABEL: &str = "9 Character Levels";
const PER_LEVELS_AFTER_AMOUNT: &str = "per 9 levels of character";

const CATEGORIES: Table = &[
    ("weapon", "Weapon"),
    (
        "secondary weapon",
        "Sub Weapon|Secondary Weapon|Secondary|Shield|Katara",
    ),
    ("emblem", "Emblem|Power Source|Emblem / Power Source"),
    ("hat", "Hat|Cap"),
    ("top", "Top"),
    ("overall", "Overall|Outfit"),
    ("bottom", "Bottom"),
    ("shoes", "Shoes"),
    ("gloves", "Gloves|Glove"),
    ("cape", "Cape"),
    (
        "shoulder",
        "Shoulder|Shoulder Accessory|Shoulder Decoration",
    ),
    ("belt", "Belt"),
    ("earrings", "Earrings|Earring"),
    ("face accessory", "Face Acc|Face Accessory"),
    ("eye accessory", "Eye Acc|Eye Accessory"),
    ("pendant", "Pendant"),
    ("ring", "Ring"),
    ("mechanical heart", "Mech Heart|Mechanical Heart"),
    ("pocket item", "Pocket Item"),
    ("badge", "Badge"),
    ("medal", "Medal"),
    ("totem", "Totem"),
    ("android", "Android"),
];

fn look_up(text: &str, tables: &[Table]) -> Option<&'static str> {
    let rows = tables.iter().copied().flatten();
    let wordings = rows.flat_map(|&(id, spellings)| spellings.split('|').map(move |one| (one, id)));
    closest(text, wordings)
}

fn is_in(table: Table, id: &str) -> bool {
    table.iter().any(|row| row.0 == id)
}

/// A text such as `Skill Cooldowns -2 sec`, split at its first signed number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LabelledAmount<'a> {
    pub label: &'a str,
    /// It has no sign.
    pub amount: f64,
    pub is_percent: bool,
    pub rest: &'a str,
}

impl<'a> LabelledAmount<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (label, number) = text.split_once(['+', '-'])?;
        let number = number.trim_start();
        let unit = number.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let amount: u32 = number.strip_suffix(unit)?.parse().ok()?;
        let rest = unit.trim_start().strip_prefix('%');
        Some(Self {
            label,
            amount: amount.into(),
            is_percent: rest.is_some(),
            rest: rest.unwrap_or(unit).trim(),
        })
    }
}

/// The id of a tooltip's or a flame's row, such as `str`, `all_pct` or `speed`.
pub fn stat_id(label: &str, is_percent: bool) -> Option<&'static str> {
    let id = look_up(label, &[ATTRIBUTES, PERCENTAGES, OTHER_STATS])?;
    match (id, is_percent) {
        ("all", true) => Some("all_pct"),
        ("hp", true) => Some("hp_pct"),
        ("mp", true) => Some("mp_pct"),
        _ => (is_in(PERCENTAGES, id) == is_percent).then_some(id),
    }
}

/// The id and the unsigned amount of a row such as `All Stats +6%`.
pub fn stat_row(text: &str) -> Option<(&'static str, f64)> {
    let row = LabelledAmount::parse(text).filter(|row| row.rest.is_empty())?;
    Some((stat_id(row.label, row.is_percent)?, row.amount))
}

/// It is `None` for a line that is not understood. The line has no tier.
pub fn potential_line(text: &str) -> Option<Line> {
    let counted = LabelledAmount::parse(text).and_then(|line| Some((line_id(line)?, line.amount)));
    let (id, amount) = counted.or_else(|| adds_no_damage(text).then(|| ("other".into(), 0.0)))?;
    Some(Line {
        id,
        amount,
        tier: None,
    })
}

fn line_id(line: LabelledAmount) -> Option<String> {
    if let Some(id) = look_up(line.label, &[COOLDOWN]) {
        return (!line.is_percent && line.rest.starts_with('s')).then(|| id.into());
    }
    let (label, is_per_levels) = match line.label.split_once("per") {
        Some((label, levels)) if matches(levels, PER_LEVELS_IN_LABEL) => (label, true),
        _ => (line.label, matches(line.rest, PER_LEVELS_AFTER_AMOUNT)),
    };
    if !line.rest.is_empty() && !is_per_levels {
        return None;
    }
    let id = look_up(label, &[ATTRIBUTES, PERCENTAGES, OTHER_STATS])?;
    match (is_in(ATTRIBUTES, id), line.is_percent, is_per_levels) {
        (true, true, false) => Some(format!("{id}_pct")),
        (true, false, false) => Some(format!("{id}_flat")),
        (true, false, true) => Some(format!("{id}_per9")),
        (false, true, false) if is_in(PERCENTAGES, id) => Some(id.into()),
        _ => None,
    }
}

fn adds_no_damage(text: &str) -> bool {
    let label = text.split('+').next().unwrap_or(text);
    look_up(label, &[ATTRIBUTES, PERCENTAGES, OTHER_STATS]).is_some_and(|id| is_in(OTHER_STATS, id))
        || OTHER_PHRASES.iter().any(|phrase| contains(text, phrase))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PotentialKind {
    Main,
    Bonus,
}

pub fn potential_heading(text: &str) -> Option<PotentialKind> {
    let headings = [
        ("Potential", PotentialKind::Main),
        ("Bonus Potential", PotentialKind::Bonus),
        ("Additional Potential", PotentialKind::Bonus),
    ];
    closest(text, headings)
}

pub fn tier(word: &str) -> Option<Tier> {
    let tiers = [
        ("Rare", Tier::Rare),
        ("Epic", Tier::Epic),
        ("Unique", Tier::Unique),
        ("Legendary", Tier::Legendary),
    ];
    closest(word, tiers)
}

/// The slot that a tooltip's word names, as [`Item::category`](crate::reading::maplestory::Item::category) has it.
pub fn category(word: &str) -> Option<&'static str> {
    look_up(word, &[CATEGORIES])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::UNSURE;

    #[test]
    fn potential_lines_of_both_regions_get_their_ids() {
        for (text, id, amount) in [
            ("STR: +13%", "str_pct", 13.0),
            ("DEX : +12", "dex_flat", 12.0),
            ("Magic ATT +32", "matt_flat", 32.0),
            ("Skill Cooldowns -2 sec", "cooldown", 2.0),
            ("Ignore Defense +30%", "ied", 30.0),
            ("Damage to Boss Monsters: +40%", "boss", 40.0),
            ("LUK per 9 Character Levels: +2", "luk_per9", 2.0),
            ("INT +1 per 9 levels of character", "int_per9", 1.0),
            ("Max MP +9%", "other", 0.0),
            (
                "10% chance to ignore 20% damage when attacked",
                "other",
                0.0,
            ),
        ] {
            let line = potential_line(text).expect(text);
            assert_eq!((line.id.as_str(), line.amount), (id, amount), "{text}");
        }
    }

    #[test]
    fn a_line_with_an_unsure_or_missing_part_of_its_amount_is_not_read() {
        assert_eq!(potential_line(&format!("STR: +1{UNSURE}%")), None);
        assert_eq!(potential_line(&format!("STR: +12{UNSURE}")), None);
        assert_eq!(potential_line("Boss Damage +3"), None);
    }

    #[test]
    fn a_row_takes_its_id_from_its_label_and_its_unit() {
        assert_eq!(stat_row("All Stats +6%"), Some(("all_pct", 6.0)));
        assert_eq!(stat_row("WEAPON ATTACK : +87"), Some(("att", 87.0)));
        assert_eq!(
            stat_row("Reduced level requirement -30"),
            Some(("level_reduction", 30.0))
        );
        assert_eq!(stat_row("STR +6%"), None);
    }
}

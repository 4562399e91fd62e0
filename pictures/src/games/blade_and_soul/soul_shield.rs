//! Reads a soul shield's name, slot, set and own stats.

use super::layout::{self, Layout};
use crate::layouts::combined;
use crate::ocr::{self, Ocr, Row};
use crate::picture::Picture;
use crate::reading::blade_and_soul::{SoulShield, Stat};
use crate::reading::{Area, Outcome, Panel, Reading, Refusal, Value};
use crate::text::{closest, matches};
use std::ops::Range;

/// The hovered shield's tooltip, and the worn one's beside it.
const MOST_TOOLTIPS: usize = 2;
/// In pixels. Smaller digits are often misread.
const LEAST_CAPITAL_HEIGHT: usize = 8;
/// A name has no other check, and a number has only its maximum.
const LEAST_CONFIDENCE: f32 = 0.7;
const NAME_ENDING: &str = "Soul Shield";
const SLOTS: u8 = 8;

const STATS: [(&str, &str); 18] = [
    ("HP", "hp"),
    ("Health", "hp"),
    ("Attack Power", "attack_power"),
    ("Critical", "crit_rating"),
    ("Critical Rate", "crit_rating"),
    ("Critical Hit", "crit_rating"),
    ("Critical Damage", "crit_damage_rating"),
    ("Accuracy", "accuracy"),
    ("Piercing", "piercing"),
    ("Defense", "defense"),
    ("Evasion", "evasion"),
    ("Block", "block"),
    ("Health Regen", "health_regen"),
    ("Debuff Resistance", "debuff_resistance"),
    ("Critical Defense", "critical_hit_defense"),
    ("Critical Hit Defense", "critical_hit_defense"),
    ("Critical Damage Defense", "critical_damage_defense"),
    ("Debuff Accuracy", "other"),
];

pub fn read(picture: &Picture, ocr: &mut dyn Ocr) -> Outcome {
    let layouts = layout::find(picture).take(MOST_TOOLTIPS);
    combined(layouts.map(|layout| read_tooltip(picture, &layout, ocr)))
}

fn read_tooltip(picture: &Picture, layout: &Layout, ocr: &mut dyn Ocr) -> Outcome {
    if layout.capital_height < LEAST_CAPITAL_HEIGHT {
        return Err(Refusal::Shrunken);
    }
    let stat_lines = layout.stats.iter().flat_map(|row| [row.stat, row.maximum]);
    let lines = Vec::from_iter(
        [layout.name, Some(layout.slot), layout.set]
            .into_iter()
            .chain(stat_lines),
    );
    let rows = read_lines(picture, &lines, layout.capital_height, ocr)?;
    let [name_row, slot_row, set_row, stat_rows @ ..] = rows.as_slice() else {
        return Err(Refusal::NoPanel);
    };
    let stat_rows = stat_rows.as_chunks().0.iter();
    let mut shield = SoulShield {
        name: name_row.confidently_agreed(LEAST_CONFIDENCE, name).into(),
        slot: slot_row.confidently_agreed(LEAST_CONFIDENCE, slot).into(),
        set: set_row.confidently_agreed(LEAST_CONFIDENCE, set).into(),
        stats: stat_rows
            .map(|[stat, maximum]| checked_stat(stat, maximum).into())
            .collect(),
    };
    if shield.name == Value::Doubtful && shield.slot == Value::Doubtful {
        return Err(Refusal::NoPanel);
    }
    if layout.is_cut {
        shield.stats.push(Value::Doubtful);
    }
    Ok(vec![Reading {
        panel: Panel::BladeAndSoul(shield),
        area: layout.area,
    }])
}

/// A line that was not found gives a row with no transcripts.
fn read_lines(
    picture: &Picture,
    lines: &[Option<Area>],
    capital_height: usize,
    ocr: &mut dyn Ocr,
) -> Result<Vec<Row>, Refusal> {
    let with_room = |line: &Area| {
        line.grown(capital_height / 3, capital_height / 4)
            .intersection(picture.area())
    };
    let areas = Vec::from_iter(lines.iter().flatten().map(with_room));
    let mut rows = ocr::read_rows(picture, &areas, capital_height as f32, ocr)?.into_iter();
    Ok(lines
        .iter()
        .map(|line| line.and_then(|_| rows.next()).unwrap_or_default())
        .collect())
}

/// A value, and the bytes of the text that it rests on.
type Parsed<T> = Option<(T, Range<usize>)>;

/// The start of a text, if it is plain words.
fn plain_words(start: &str) -> Parsed<String> {
    let is_plain = start
        .chars()
        .all(|letter| letter.is_ascii_alphabetic() || " '’-".contains(letter));
    is_plain.then(|| (start.trim().replace('’', "'"), 0..start.len()))
}

/// A trigram and the slot's number follow the name.
fn name(text: &str) -> Parsed<String> {
    plain_words(&text[..text.find(NAME_ENDING)? + NAME_ENDING.len()])
}

/// From `Horror's Oath (5/8)`.
fn set(text: &str) -> Parsed<String> {
    let (name, _) = text
        .rsplit_once('(')
        .filter(|(_, count)| count.contains('/'))?;
    plain_words(name)
}

/// Splits a text before the number that ends it, and gives both parts to `meaning`.
fn labelled_number<T>(text: &str, meaning: impl Fn(&str, u32) -> Option<T>) -> Parsed<T> {
    let label = text.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ',');
    let digits = &text[label.len()..];
    // Without a space, the label's last letter may be a digit that was misread.
    let is_apart = label.ends_with([' ', '.', '+']);
    let is_grouped = digits.split(',').skip(1).all(|group| group.len() == 3);
    let number = digits
        .replace(',', "")
        .parse()
        .ok()
        .filter(|_| is_apart && is_grouped)?;
    Some((meaning(label, number)?, label.len()..text.len()))
}

/// From `Equipped Slot 8`.
fn slot(text: &str) -> Parsed<u8> {
    labelled_number(text, |label, number| {
        let slot = u8::try_from(number)
            .ok()
            .filter(|slot| (1..=SLOTS).contains(slot))?;
        matches(label.split_whitespace().last()?, "Slot").then_some(slot)
    })
}

fn stat(text: &str) -> Parsed<Stat> {
    labelled_number(text, |label, amount| {
        // The first digits of a number that was read as two words would otherwise pass as a slip in the label.
        let id = closest(label, STATS).filter(|_| !label.contains(char::is_numeric))?;
        Some(Stat {
            id: id.into(),
            amount,
        })
    })
}

fn maximum(text: &str) -> Parsed<u32> {
    labelled_number(text, |label, number| {
        matches(label, "Max").then_some(number)
    })
}

fn checked_stat(stat_row: &Row, maximum_row: &Row) -> Option<Stat> {
    let maximum = maximum_row.confidently_agreed(LEAST_CONFIDENCE, maximum)?;
    stat_row
        .confidently_agreed(LEAST_CONFIDENCE, stat)
        .filter(|stat| (1..=maximum).contains(&stat.amount))
}

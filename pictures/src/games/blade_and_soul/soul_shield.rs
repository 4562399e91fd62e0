//! Reads a soul shield's name, slot, set and own stats.

use super::layout::{self, Layout};
use crate::layouts::combined;
use crate::ocr::{self, Ocr, Row, Transcript};
use crate::picture::Picture;
use crate::reading::blade_and_soul::{SoulShield, Stat};
use crate::reading::{Area, Outcome, Panel, Reading, Refusal, Value};
use crate::text::{closest, matches};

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
        name: name_row.agreed(name).into(),
        slot: slot_row.agreed(slot).into(),
        set: set_row.agreed(set).into(),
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

/// The start of a transcript's text, if it is plain words that the engine is sure of.
fn sure_words(transcript: &Transcript, start: &str) -> Option<String> {
    let is_plain = start
        .chars()
        .all(|letter| letter.is_ascii_alphabetic() || " '’-".contains(letter));
    (is_plain && transcript.confidence_of(0..start.len()) >= LEAST_CONFIDENCE)
        .then(|| start.trim().replace('’', "'"))
}

/// A trigram and the slot's number follow the name.
fn name(transcript: &Transcript) -> Option<String> {
    let text = transcript.text();
    sure_words(
        transcript,
        &text[..text.find(NAME_ENDING)? + NAME_ENDING.len()],
    )
}

/// From `Horror's Oath (5/8)`.
fn set(transcript: &Transcript) -> Option<String> {
    let text = transcript.text();
    let (name, _) = text
        .rsplit_once('(')
        .filter(|(_, count)| count.contains('/'))?;
    sure_words(transcript, name)
}

/// Splits a text before the number that ends it.
fn label_and_number(transcript: &Transcript) -> Option<(String, u32)> {
    let text = transcript.text();
    let label = text.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ',');
    let digits = &text[label.len()..];
    // Without a space, a letter of the label may be a digit that was misread.
    let is_apart = label.ends_with([' ', '.', '+']);
    let is_grouped = digits.split(',').skip(1).all(|group| group.len() == 3);
    let is_sure = transcript.confidence_of(label.len()..text.len()) >= LEAST_CONFIDENCE;
    let number = digits.replace(',', "").parse().ok()?;
    (is_apart && is_grouped && is_sure).then(|| (label.to_owned(), number))
}

/// From `Equipped Slot 8`.
fn slot(transcript: &Transcript) -> Option<u8> {
    let (label, number) = label_and_number(transcript)?;
    let slot = u8::try_from(number)
        .ok()
        .filter(|slot| (1..=SLOTS).contains(slot))?;
    matches(label.split_whitespace().last()?, "Slot").then_some(slot)
}

fn stat(transcript: &Transcript) -> Option<Stat> {
    let (label, amount) = label_and_number(transcript)?;
    // The first digits of a number that was read as two words would otherwise pass as a slip in the label.
    let id = closest(&label, STATS).filter(|_| !label.contains(char::is_numeric))?;
    Some(Stat {
        id: id.into(),
        amount,
    })
}

fn maximum(transcript: &Transcript) -> Option<u32> {
    label_and_number(transcript)
        .and_then(|(label, number)| matches(&label, "Max").then_some(number))
}

fn checked_stat(stat_row: &Row, maximum_row: &Row) -> Option<Stat> {
    let maximum = maximum_row.agreed(maximum)?;
    stat_row
        .agreed(stat)
        .filter(|stat| (1..=maximum).contains(&stat.amount))
}

//! A pasted list of weapons.

use super::fighter::Fighter;
use super::lists::{LISTS, listed};
use super::weapon::Weapon;
use crate::fault::{Fault, Result};
use crate::formats::TEXT;
use crate::games::big_table::Row;
use crate::model::{Model, Patch, Value};
use crate::text::slug;
use std::iter::repeat_n;
use std::num::NonZeroUsize;

pub enum ListFault {
    Empty,
    TooMany { most: usize },
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastedList {
    pub lines: Vec<PastedLine>,
    /// Replaces all of the player's weapons.
    pub patch: Patch,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastedLine {
    pub weapon: Weapon,
    /// What was typed, where that was a slip away from the weapon's name.
    pub corrected: Option<String>,
    /// What its field is to hold.
    text: String,
}

/// Reads names with line breaks, tabs, commas or semicolons between them. A line with a colon is one weapon's notation.
pub fn read_list(text: &str, model: &Model) -> Result<PastedList> {
    TEXT.check(text)?;
    let slots = Fighter::Own.fields().weapons;
    let entries: Vec<&str> = entries(text).take(slots.len() + 1).collect();
    if entries.is_empty() {
        return Err(Fault::game(ListFault::Empty));
    }
    if entries.len() > slots.len() {
        return Err(Fault::game(ListFault::TooMany { most: slots.len() }));
    }
    let mut lines = Vec::new();
    for (entry, slot) in entries.into_iter().zip(slots) {
        let field = model.rules.field(slot)?;
        field
            .check(&entry.into())
            .map_err(|fault| fault.at_label(&field.label))?;
        lines.extend(line(entry));
    }
    let mut armed = model.inputs.clone();
    for (place, slot) in slots.iter().enumerate() {
        armed.put(
            slot,
            lines.get(place).map(|line| Value::Text(line.text.clone())),
        );
    }
    let patch = Patch::between(&model.inputs, &armed);
    Ok(PastedList { lines, patch })
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    /// Headings, and the links that the game puts under each weapon.
    const NOT_NAMES: [&str; 7] = [
        "",
        "name",
        "weapon",
        "weapons",
        "equipment",
        "remove",
        "unequip",
    ];
    let entries = text.split(['\n', '\r']).flat_map(|line| {
        let is_notation = line.contains(':');
        line.split(move |letter| !is_notation && matches!(letter, '\t' | ',' | ';'))
    });
    entries
        .map(unmarked)
        .filter(|entry| !NOT_NAMES.contains(&slug(entry).as_str()))
        .flat_map(copies)
}

/// `Ice Club x2` is two of them.
fn copies(entry: &str) -> impl Iterator<Item = &str> {
    let counted = || {
        let (name, mark) = entry.rsplit_once(' ')?;
        let count: NonZeroUsize = mark.strip_prefix(['x', 'X', '×'])?.parse().ok()?;
        Some(repeat_n(name.trim_end(), count.get()))
    };
    counted().unwrap_or(repeat_n(entry, 1))
}

/// Without a bullet, a number in a list, or quotes.
fn unmarked(entry: &str) -> &str {
    let is_mark =
        |letter: char| letter.is_whitespace() || "-*•\"“”`\u{FEFF}\u{200B}".contains(letter);
    let entry = entry.trim_matches(is_mark);
    let after_number = entry.trim_start_matches(|letter: char| letter.is_ascii_digit());
    after_number
        .strip_prefix(['.', ')'])
        .map_or(entry, |name| name.trim_matches(is_mark))
}

fn line(entry: &str) -> Option<PastedLine> {
    let exact = listed(entry);
    let near = || one_slip_away(entry).filter(|_| !entry.contains(':'));
    let row = exact.or_else(near);
    let text = row.map_or(entry, |row| row.id.as_str());
    Some(PastedLine {
        weapon: Weapon::read(text)?,
        corrected: (exact != row).then(|| entry.into()),
        text: text.into(),
    })
}

/// Many names differ by little, so this is the only one that is so near, or none.
fn one_slip_away(entry: &str) -> Option<&'static Row> {
    let typed = slug(entry);
    let is_near = |row: &&Row| strsim::osa_distance(&typed, row.id.as_str()) <= 1;
    match LISTS
        .weapons
        .rows
        .iter()
        .filter(is_near)
        .collect::<Vec<_>>()[..]
    {
        [only] => Some(only),
        _ => None,
    }
}

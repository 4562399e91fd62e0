//! Gives each entry that the first release left in storage the key that it would have today.

use crate::formats::fragment::checksum;
use crate::formats::json::{self, Number};
use crate::message::message;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// The game's id follows. The first release added a `+` to it for each earlier save that it could not read.
const OLD_WORK: &str = "breakeven.work.";
const OLD_BUILD: &str = "breakeven.build.";
const WORK: &str = "breakeven.2.work.";
const BUILD: &str = "breakeven.2.build.";
const SET_ASIDE: &str = "breakeven.2.aside.";

pub struct OldEntry {
    pub old_key: String,
    /// What to read in place of the stored text, where that had to change.
    pub converted_text: Option<String>,
}

/// The first release's entries among `keys`, by their present keys. It only reads storage, through `get`.
///
/// `is_readable` says whether an entry's text can be opened.
pub fn old_entries(
    mut keys: Vec<String>,
    get: impl Fn(&str) -> Option<String>,
    is_readable: impl Fn(&str) -> bool,
) -> BTreeMap<String, OldEntry> {
    let mut entries = BTreeMap::new();
    // The newest work of a game has the most `+` signs, so it comes first in this order.
    keys.sort_by(|first, second| second.cmp(first));
    for old_key in keys {
        let (key, converted_text) = if let Some(id) = old_key.strip_prefix(OLD_BUILD) {
            // A build that has been renamed since is under both keys. The old one matters only if the new is damaged.
            let key = format!("{BUILD}{id}");
            match get(&key) {
                Some(text) if !is_readable(&text) => (format!("{key}-older"), None),
                _ => (key, None),
            }
        } else if let Some((name, text)) = old_key
            .strip_prefix(OLD_WORK)
            .and_then(|name| Some((name, get(&old_key)?)))
        {
            let unique_id = format!("older-{name}-{}", checksum(&text));
            let key = format!("{WORK}{}", name.trim_end_matches('+'));
            if !is_readable(&text) {
                (format!("{SET_ASIDE}{unique_id}"), None)
            } else if get(&key).is_none() && !entries.contains_key(&key) {
                (key, None)
            } else {
                // The game has newer work, so this becomes a further character.
                (format!("{BUILD}{unique_id}"), with_name(&text))
            }
        } else {
            continue;
        };
        entries.insert(
            key,
            OldEntry {
                old_key,
                converted_text,
            },
        );
    }
    entries
}

/// A saved file with one entry, whose scenario is left unparsed.
#[derive(Serialize, Deserialize)]
struct SavedFile {
    breakeven: Number,
    builds: [SavedEntry; 1],
}

#[derive(Serialize, Deserialize)]
struct SavedEntry {
    name: String,
    scenario: Box<RawValue>,
}

/// Names the older work, so that the player can tell it from the newer.
fn with_name(work: &str) -> Option<String> {
    let mut file: SavedFile = json::read_own(work).ok()?;
    file.builds[0].name = message!("character-name-older-version").to_string();
    Some(json::write(&file))
}

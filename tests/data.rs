//! What every game's tables have in common. Each game's own tests read its rows into their types.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const TRUST: [&str; 5] = [
    "confirmed",
    "one_source",
    "disputed",
    "estimated",
    "unconfirmed",
];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

/// The tables in a folder, and in the folders inside it.
fn tables(path: &Path) -> Vec<PathBuf> {
    match path.is_dir() {
        true => entries(path).flat_map(|inner| tables(&inner)).collect(),
        false => vec![path.into()],
    }
}

/// The `data/` folder of each game. The custom game's numbers are its players' own.
fn data_folders() -> Vec<PathBuf> {
    let games = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games"));
    let games = games.filter(|path| path.is_dir() && !path.ends_with("custom"));
    games.map(|game| game.join("data")).collect()
}

/// The cells under these headings, for each row, with the row's file and line.
fn rows<const COUNT: usize>(
    path: &Path,
    headings: [&str; COUNT],
) -> Vec<(String, [String; COUNT])> {
    let mut reader = csv::Reader::from_path(path).unwrap();
    let present = reader.headers().unwrap().clone();
    let columns = headings.map(|heading| {
        let column = present.iter().position(|own| own == heading);
        column.unwrap_or_else(|| panic!("{} has no column {heading}", path.display()))
    });
    let row = |record: csv::Result<csv::StringRecord>| {
        let record = record.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let place = format!("{}:{}", path.display(), record.position().unwrap().line());
        (place, columns.map(|column| record[column].to_string()))
    };
    let rows: Vec<_> = reader.records().map(row).collect();
    assert!(!rows.is_empty(), "{} has no rows", path.display());
    rows
}

#[test]
fn every_row_has_an_id_of_its_own_a_source_and_a_trust() {
    for path in data_folders().iter().flat_map(|folder| tables(folder)) {
        let mut ids = BTreeSet::new();
        for (place, [id, source, trust]) in rows(&path, ["id", "source", "trust"]) {
            let is_in_id =
                |letter: char| letter.is_lowercase() || letter.is_ascii_digit() || letter == '_';
            assert!(
                !id.is_empty() && id.chars().all(is_in_id),
                "{place}: “{id}” is not an id in snake case"
            );
            assert!(ids.insert(id.clone()), "{place}: the id {id} comes twice");
            assert!(!source.is_empty(), "{place}: {id} has no source");
            assert!(
                TRUST.contains(&trust.as_str()),
                "{place}: the trust of {id} is not one of {TRUST:?}"
            );
        }
    }
}

#[test]
fn every_game_has_a_patch_and_a_date() {
    for folder in data_folders() {
        for (place, [patch, date]) in rows(&folder.join("manifest.csv"), ["patch", "date"]) {
            let shape = date.replace(|letter: char| letter.is_ascii_digit(), "0");
            assert!(
                ["0000", "0000-00", "0000-00-00"].contains(&shape.as_str()),
                "{place}: “{date}” is not a date"
            );
            assert!(!patch.is_empty(), "{place} names no patch");
        }
    }
}

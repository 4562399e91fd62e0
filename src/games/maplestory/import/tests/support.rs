use super::super::CharacterImporter;
use crate::formats::import::{ImportFile, Importer};
use crate::model::Resolved;
use serde_json::{Value as Json, json};

pub const NEXON: &str = include_str!("../../../../../tests/cases/characters/nexon.json");
pub const SCOUTER: &str = include_str!("../../../../../tests/cases/characters/scouter.json");
/// floor(round(1.75 × (4 × 12,040 + 1,915) × 1,860 / 100) × 1.6 × 1.3)
pub const RANGE: f64 = 3_390_277.0;
pub const DORO: &str = include_str!("../../../../../tests/cases/characters/doro.json");

/// Each response, but those whose paths end in one of `left_out`.
pub fn responses(left_out: &[&str]) -> Vec<String> {
    let by_path: serde_json::Map<String, Json> = serde_json::from_str(NEXON).unwrap();
    let kept = by_path
        .iter()
        .filter(|(path, _)| !left_out.iter().any(|end| path.ends_with(end)));
    kept.map(|(_, response)| response.to_string()).collect()
}

pub fn edited(files: Vec<String>, old: &str, new: &str) -> Vec<String> {
    assert!(files.concat().contains(old), "{old}");
    files.iter().map(|file| file.replace(old, new)).collect()
}

pub fn read(files: &[String]) -> Json {
    crate::read_character(&json!({"files": files})).unwrap()
}

pub fn refusal(files: &[String]) -> String {
    crate::read_character(&json!({"files": files}))
        .unwrap_err()
        .to_string()
}

#[track_caller]
pub fn assert_has(actual: &Json, expected: Json) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(actual[key], *value, "{key}");
    }
}

#[track_caller]
pub fn assert_warns(character: &Json, words: &str) {
    assert!(
        character["warnings"].to_string().contains(words),
        "{}",
        character["warnings"]
    );
}

pub fn range(scenario: &Json) -> f64 {
    crate::calculate(scenario).unwrap()["outputs"]["upper_range"]
        .as_f64()
        .unwrap()
}

/// The responses, with the one whose path has this ending changed.
pub fn changed(ending: &str, change: impl FnOnce(&mut Json)) -> Vec<String> {
    let mut by_path: serde_json::Map<String, Json> = serde_json::from_str(NEXON).unwrap();
    let (_, response) = by_path
        .iter_mut()
        .find(|(path, _)| path.ends_with(ending))
        .unwrap();
    change(response);
    by_path.values().map(Json::to_string).collect()
}

/// The ids of the buffs that an imported character has ticked.
pub fn buffs(character: &Json) -> Vec<&str> {
    let rows = character["scenario"]["inputs"]["buffs"]
        .as_array()
        .into_iter()
        .flatten();
    // The first of the list is the neutral choice, which is left out.
    rows.map(|row| row["buff"].as_str().unwrap_or("boss_slayers_15"))
        .collect()
}

pub fn as_files(texts: &[String]) -> Vec<ImportFile> {
    texts.iter().map(ImportFile::unnamed).collect()
}

pub fn recognised(texts: &[String], work: &Resolved) -> CharacterImporter {
    CharacterImporter::recognise(&as_files(texts), &work.model.rules).unwrap()
}

//! The forms that files come in, and those that are refused.

use super::super::CharacterImporter;
use super::super::draft::Answers;
use super::support::*;
use crate::formats::import::{Importer, PendingImport};
use crate::games::maplestory::ids::*;
use crate::games::test_support::resolved;
use serde_json::{Value as Json, json};
use unicode_normalization::UnicodeNormalization;

#[test]
fn order_packing_and_editors_make_no_difference() {
    let files = responses(&[]);
    let expected = read(&files);
    let reversed: Vec<String> = files.iter().rev().cloned().collect();
    let pretty = |file: &String| {
        format!("\u{FEFF}{:#}\r\n", file.parse::<Json>().unwrap()).replace('\n', "\r\n")
    };
    let twice = [files.clone(), files.clone()].concat();
    let listed = vec![format!("[{}]", files.join(","))];
    let numbers = edited(files.clone(), "\"12040\"", "12040");
    for variant in [
        reversed,
        files.iter().map(pretty).collect(),
        twice,
        listed,
        vec![files.join("\n")],
        numbers,
    ] {
        assert_eq!(read(&variant), expected);
    }
}

#[test]
fn korean_text_is_read_in_decomposed_form_too() {
    for files in [responses(&[]), vec![SCOUTER.into()]] {
        let decomposed: Vec<String> = files.iter().map(|file| file.nfd().collect()).collect();
        assert_ne!(decomposed, files);
        assert_eq!(read(&decomposed), read(&files));
    }
}

#[test]
fn later_responses_join_those_that_are_pending_and_other_files_replace_them() {
    let blank = resolved("maplestory", json!({}));
    let add = |texts: &[String], earlier: Option<&PendingImport<CharacterImporter>>| {
        PendingImport::new(as_files(texts), earlier, &blank.model.rules).unwrap()
    };
    let inputs =
        |importer: &CharacterImporter| importer.read(&Answers::default(), &blank).unwrap().inputs();
    let all = responses(&[]);
    let joined = add(&all[2..], Some(&add(&all[..2], None)));
    assert_eq!(inputs(&joined.importer), inputs(&recognised(&all, &blank)));
    let replaced = add(&[SCOUTER.into()], Some(&joined));
    assert_eq!(inputs(&replaced.importer).text(&CLASS), "bowmaster");
}

#[test]
fn what_cannot_be_a_character_is_refused_with_its_cause() {
    let with_file = |file: Json| [responses(&[]), vec![file.to_string()]].concat();
    for (files, words) in [
        (vec![], "not a MapleScouter"),
        (vec!["{\"final_stat\": [".into()], "line 1"),
        (
            vec![json!({"final_stat": [], "character_class": null}).to_string()],
            "empty responses",
        ),
        (
            with_file(json!({"error": {"name": "OPENAPI00005", "message": "Bad key"}})),
            "File 11: This is an error from Nexon",
        ),
        (
            with_file(json!({"character_level": 200, "character_class": "비숍"})),
            "different characters",
        ),
        (
            with_file(json!({"character_level": 200})),
            "differ in character_level",
        ),
        (with_file(SCOUTER.parse().unwrap()), "different tools"),
        (
            edited(
                responses(&[]),
                r#""starforce":"12""#,
                r#""starforce":"99999999999","item_starforce_option":{"luk":"1"}"#,
            ),
            "30",
        ),
        (
            edited(responses(&[]), "\"12040\"", "\"lots\""),
            "final_stat[19].stat_value",
        ),
        (
            edited(responses(&[]), "\"12040\"", "\"100\""),
            "from different times",
        ),
        (
            edited(vec![SCOUTER.into()], "96.5", "196.5"),
            "Ignore defense",
        ),
        (
            edited(vec![SCOUTER.into()], "\"v\": 1", "\"v\": 2"),
            "newer version",
        ),
        (vec![" ".repeat(10_000_001)], "limit of 10 MB"),
    ] {
        assert!(refusal(&files).contains(words), "{}", refusal(&files));
    }
}

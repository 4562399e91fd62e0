//! Lines as players type and mistype them.

use super::{LineReader, TypedPiece};
use crate::games::test_support::on_page;
use crate::model::Mark;
use serde_json::{Value as Json, json};

fn reader(request: Json) -> LineReader {
    LineReader::new(on_page(request).into()).unwrap()
}

fn shields() -> LineReader {
    reader(json!({"game": "blade_and_soul", "items": "Set,Slot,HP,Worn\nIron Yeti,2,900,x"}))
}

fn artifacts() -> LineReader {
    let formula = "input atk = 0 \"ATK\"\ninput atk_pct = 0 \"ATK%\"\ninput rate = 0 \"Crit rate %\"\n\
        input bonus = 0 \"Crit damage %\"\ninput x = 0\ninput x1 = 0\nhit = atk + atk_pct + rate + bonus + x + x1";
    reader(
        json!({"game": "custom", "formula": formula, "items": "Set,Slot,atk\nGladiator's Finale,Sands,1\nT3,Flower,1"}),
    )
}

/// `name/set/slot stat=amount mark`, or else the first problem.
fn outcome(piece: &TypedPiece) -> String {
    if let Some(problem) = piece.problems.first() {
        return problem.message.to_string();
    }
    let item = &piece.item;
    let mut text = format!("{}/{}/{}", item.name, item.set, item.slot);
    for column in &piece.columns {
        text += &format!(" {}={}", column.field, item.stat(column));
    }
    for mark in Mark::ALL.into_iter().filter(|&mark| item.is(mark)) {
        text += &format!(" {}", mark.id());
    }
    text
}

fn assert_reads(reader: &LineReader, cases: &[(&str, &str)]) {
    for (line, expected) in cases {
        assert_eq!(outcome(&reader.read(line)), *expected, "{line}");
    }
}

#[test]
fn one_piece_can_be_typed_in_many_ways() {
    let lines = [
        "profane 3 crit 71 cdmg 40",
        "  Profane #3: Crit 71, CDMG 40. ",
        "3 profane crit 71 cdmg 40",
        "crit 71 cdmg 40 profane 3",
        "profane crit 71 cdmg 40 3",
        "profane 3 71 crit 40 cdmg",
        "profane 3 crit 71 40 cdmg",
        "profane3 crit71 cdmg40",
        "profane-3 71crit 40cdmg",
        "prof 3 cr 71 cd 40",
        "profane 3 crit 71 critdmg 40",
        "profane 3 crit 71 crit dam 40",
        "profane piece 3 crit=71 cdmg=40",
        "Profane Soul Shield 3 Critical Rate +71 Critical Damage +40",
        "Profane\t3\tcrit\t71\tcdmg\t40",
        "ｐｒｏｆａｎｅ　３　ｃｒｉｔ　７１　ｃｄｍｇ　４０",
        "profane 3 crit 50 cdmg 40 crit 21",
        "profane 3 crit 50+21 cdmg 40",
    ];
    let piece = "/Profane/3 crit_rating=71 crit_damage_rating=40";
    assert_reads(&shields(), &lines.map(|line| (line, piece)));
}

#[test]
fn names_can_be_shortened_and_numbers_grouped() {
    assert_reads(
        &shields(),
        &[
            (
                "fb 8 hp 12,451 acc 15",
                "/Forgotten Brightstone/8 hp=12451 accuracy=15",
            ),
            (
                "brightstone 8 health 4.2k",
                "/Forgotten Brightstone/8 hp=4200",
            ),
            (
                "sac 1 def 120 eva 49 regen 17",
                "/Sacrifice/1 defense=120 evasion=49 health_regen=17",
            ),
            (
                "saf 1 crit dmg 5 crit hit def 6",
                "/Safiji/1 crit_damage_rating=5 critical_hit_defense=6",
            ),
            ("3kaari block 20", "/Kaari/3 block=20"),
            ("yeti 4 hp 1", "/Iron Yeti/4 hp=1"),
            ("profane 3 crit 5", "/Profane/3 crit_rating=5"),
            ("kaari 7", "/Kaari/7"),
            (
                "ring 22 ap 86 crit worn",
                "//Ring attack_power=22 crit_rating=86 worn",
            ),
            (
                "soul badge “Old faithful” ap 5 lock",
                "Old faithful//Soul badge attack_power=5 locked",
            ),
        ],
    );
}

#[test]
fn nothing_is_guessed_or_dropped() {
    assert_reads(
        &shields(),
        &[
            (
                "profane 3 crti 71",
                "“crti” is not a set, slot or stat here.",
            ),
            (
                "profane 3 crit 71 for pvp",
                "A piece has one set: Profane or Forgotten Brightstone?",
            ),
            ("sa 3 crit 71", "“sa” could mean several things."),
            (
                "profane 3 crit def 12",
                "“crit def” could mean several things.",
            ),
            ("profane 3 crit", "Add a number for critical rate."),
            ("profane 3 crit 71 40", "Say which stat “40” is."),
            ("profane 9 crit 71", "Say which stat “9” is."),
            ("profane crit 71", "Add the slot, such as “1”."),
            (
                "profane 3 crit 5%",
                "Critical rate is a flat number. Type it without %.",
            ),
            (
                "3 ring crit 71",
                "A piece has one slot: Soul shield 3 or Ring?",
            ),
            ("ring", "Add a stat and its number."),
            ("ring ap 1 locked excluded", "Pick one: locked or excluded."),
            (
                "profane 2 hp 5 worn",
                "You already wear a piece in Soul shield 2. Leave out “worn”, then swap this one in.",
            ),
        ],
    );
    let too_large = shields().read("profane 3 crit 99999999999999");
    assert!(outcome(&too_large).starts_with("Critical rate: "));
    assert!(too_large.inventory().is_none());
}

#[test]
fn the_rest_of_a_line_is_understood_around_a_problem() {
    let piece = shields().read("profane 3 crti 71 cdmg 40");
    assert_eq!(piece.problems.len(), 1);
    assert_eq!(
        (piece.item.set.as_str(), piece.item.slot.as_str()),
        ("Profane", "3")
    );
    assert_eq!(
        piece
            .item
            .stats()
            .iter()
            .map(|stat| stat.amount)
            .sum::<f64>(),
        40.0
    );
}

/// What the line reads as after each fix of its first problem.
fn after_fixes(reader: &LineReader, line: &str) -> Vec<String> {
    let piece = reader.read(line);
    let fixes = piece.problems[0].fixes.iter();
    fixes.map(|fix| outcome(&reader.read(&fix.line))).collect()
}

#[test]
fn a_problem_offers_the_lines_that_may_have_been_meant() {
    let shields = shields();
    assert_eq!(
        after_fixes(&shields, "sa 3 hp 1"),
        ["/Safiji/3 hp=1", "/Sacrifice/3 hp=1"]
    );
    assert_eq!(
        after_fixes(&shields, "profnae 3 hp 1"),
        ["/Profane/3 hp=1", "/Profnae/3 hp=1", "Profnae//3 hp=1"]
    );
    assert_eq!(
        after_fixes(&shields, "흑풍 보패 3 hp 1"),
        ["/흑풍 보패/3 hp=1", "흑풍 보패//3 hp=1"]
    );
    assert_eq!(
        after_fixes(&artifacts(), "goblet atk 5")[0],
        "//Goblet atk=5"
    );
}

#[test]
fn a_typed_formula_brings_its_own_names() {
    assert_reads(
        &artifacts(),
        &[
            (
                "glad sands atk 46.6% atk 19",
                "/Gladiator's Finale/Sands atk_pct=46.6 atk=19",
            ),
            (
                "gladiators sands atk% 46,6 cr 3.9 cd 7.8%",
                "/Gladiator's Finale/Sands atk_pct=46.6 rate=3.9 bonus=7.8",
            ),
            ("t3 flower atk_pct 5", "/T3/Flower atk_pct=5"),
            ("flower x 1 x1 2", "//Flower x=1 x1=2"),
            ("flower atk -5", "//Flower atk=-5"),
            ("slot 2 5 atk", "//2 atk=5"),
            ("flower crit 5", "“crit” could mean several things."),
        ],
    );
}

#[test]
fn every_start_of_an_odd_line_is_read_without_a_panic() {
    let line = "% \"é İ’ -.5k”“ set slot 1e9 ９％ ,, profane＂ crit −3 \"";
    for reader in [shields(), artifacts()] {
        for (end, _) in line.char_indices() {
            assert!(
                reader.read(&line[..end]).inventory().is_none(),
                "{}",
                &line[..end]
            );
        }
    }
}

#[test]
fn decomposed_accents_and_hangul_name_the_same_sets() {
    let reader =
        reader(json!({"game": "blade_and_soul", "items": "Set,Slot,HP\nÉlite,1,9\n달빛,2,9"}));
    assert_reads(
        &reader,
        &[
            ("e\u{301}lite 3 hp 5", "/Élite/3 hp=5"),
            (
                "\u{1103}\u{1161}\u{11AF}\u{1107}\u{1175}\u{11BE} 3 hp 5",
                "/달빛/3 hp=5",
            ),
        ],
    );
}

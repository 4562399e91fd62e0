use super::draw_results::{bare_rows, cube_cards, cube_list, old_window};
use super::{SLATE, block, damaged, legible_pictures, outcome, panels};
use crate::drawing::{assert_fixture, distort};
use crate::picture::{Colour, Picture};
use crate::reading::maplestory::{CubeResult, Panel, Potential, Tier};
use crate::reading::{Refusal, Value};

/// Wordings with their ids and amounts.
const LINES: [(&str, &str, f64); 12] = [
    ("Attack Power +13%", "att_pct", 13.0),
    ("Boss Damage +40%", "boss", 40.0),
    ("Attack Power +10%", "att_pct", 10.0),
    ("Ignore Defense +35%", "ied", 35.0),
    ("STR: +9%", "str_pct", 9.0),
    ("Magic ATT +32", "matt_flat", 32.0),
    ("Critical Damage +8%", "crit_damage", 8.0),
    ("All Stats +7%", "all_pct", 7.0),
    ("Max MP +6%", "other", 0.0),
    ("Skill Cooldowns -2 sec", "cooldown", 2.0),
    ("10% chance to ignore 2..", "other", 0.0),
    ("Max HP +12%", "hp_pct", 12.0),
];

type Lines<'a> = Vec<Option<(&'a str, f64)>>;

fn texts(indices: [usize; 3]) -> [&'static str; 3] {
    indices.map(|index| LINES[index].0)
}

fn expected(indices: [usize; 3]) -> Lines<'static> {
    indices
        .map(|index| Some((LINES[index].1, LINES[index].2)))
        .into()
}

fn lines(potential: &Potential) -> Lines<'_> {
    let lines = potential.lines.iter();
    lines
        .map(|line| {
            if let Value::Sure(line) = line {
                Some((line.id.as_str(), line.amount))
            } else {
                None
            }
        })
        .collect()
}

fn cube(picture: &Picture) -> CubeResult {
    match &panels(picture)[..] {
        [Panel::Cube(cube)] => cube.clone(),
        other => panic!("a cube was read as {other:?}"),
    }
}

fn before(cube: &CubeResult) -> Option<Lines<'_>> {
    if let Value::Sure(before) = &cube.before {
        Some(lines(before))
    } else {
        None
    }
}

#[test]
fn cards_give_both_potentials_with_their_tiers() {
    let canvas = cube_cards(texts([0, 4, 8]), texts([0, 1, 2]));
    assert_fixture("cube", &canvas.picture());
    for (state, picture) in legible_pictures(&canvas) {
        let cube = cube(&picture);
        assert_eq!(
            (before(&cube), lines(&cube.after)),
            (Some(expected([0, 4, 8])), expected([0, 1, 2])),
            "{state}"
        );
        assert_eq!(cube.after.tier, Value::Sure(Tier::Legendary), "{state}");
        assert!(
            matches!(&cube.after.lines[2], Value::Sure(line) if line.tier == Some(Tier::Unique)),
            "{state}"
        );
    }
}

#[test]
fn the_before_list_alone_is_not_a_result() {
    let picture = cube_cards(texts([0, 4, 8]), texts([0, 1, 2])).picture();
    assert_eq!(panels(&picture.crop(block(0, 0, 248, 190))), []);
    assert_eq!(
        cube(&picture.crop(block(248, 0, 248, 190))).before,
        Value::Doubtful
    );
    let with_unreadable_after = old_window(&[&texts([0, 4, 8]), &[]], true);
    assert_eq!(panels(&with_unreadable_after.picture()), []);
}

#[test]
fn every_wording_is_read_in_a_list_and_in_a_bare_crop() {
    for indices in [[0, 1, 2], [3, 4, 5], [6, 7, 8], [9, 10, 11], [9, 9, 9]] {
        for canvas in [
            cube_list(texts(indices)),
            bare_rows(&texts(indices), 25, SLATE),
        ] {
            let cube = cube(&canvas.picture());
            assert_eq!(
                (&cube.before, lines(&cube.after)),
                (&Value::Absent, expected(indices))
            );
        }
    }
}

#[test]
fn the_cursor_and_damage_never_give_a_false_line() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut sure = 0;
    for _ in 0..150 {
        let indices = [(); 3].map(|()| random.usize(..LINES.len()));
        let mut canvas = cube_list(texts(indices));
        canvas.cursor(random.usize(100..240), random.usize(50..130));
        for panel in panels(&damaged(&canvas.picture(), &mut random)) {
            let Panel::Cube(cube) = panel else {
                panic!("a cube was read as {panel:?}")
            };
            for (line, right) in lines(&cube.after)
                .into_iter()
                .zip(expected(indices))
                .filter(|(line, _)| line.is_some())
            {
                assert_eq!(line, right);
                sure += 1;
            }
        }
    }
    assert!(sure > 40, "only {sure} lines were read");
}

#[test]
fn lines_that_are_spaced_or_coloured_as_in_other_windows_are_not_a_result() {
    let (potential, flat) = (
        texts([0, 1, 2]),
        ["STR  +40", "DEX  +40", "LUK  +40", "INT  +40"],
    );
    let (ability_green, old_tooltip) = (Colour([153, 200, 10]), Colour([30, 30, 32]));
    for (rows, pitch, background) in [
        (&potential[..], 16, SLATE),
        (&potential, 14, old_tooltip),
        (&potential, 24, ability_green),
        (&flat, 16, SLATE),
        (&flat, 25, SLATE),
    ] {
        assert_eq!(
            outcome(&bare_rows(rows, pitch, background).picture()),
            Err(Refusal::NoPanel),
            "{rows:?} {pitch}"
        );
    }
}

#[test]
fn lines_that_suit_a_flame_too_are_a_cube_only_under_a_tier_bar() {
    let rows = ["All Stats : +3%", "DEX : +12", "STR : +12"];
    let flat_lines = vec![
        Some(("all_pct", 3.0)),
        Some(("dex_flat", 12.0)),
        Some(("str_flat", 12.0)),
    ];
    for (state, picture) in legible_pictures(&old_window(&[&texts([9, 4, 8]), &rows], true)) {
        let cube = cube(&picture);
        assert_eq!(
            (before(&cube), lines(&cube.after)),
            (Some(expected([9, 4, 8])), flat_lines.clone()),
            "{state}"
        );
        assert_eq!(cube.after.tier, Value::Sure(Tier::Epic), "{state}");
    }
    assert_eq!(
        panels(&bare_rows(&rows, 14, Colour([28, 46, 68])).picture()),
        []
    );
}

#[test]
fn a_shrunken_or_blurred_result_is_refused_with_the_cause() {
    for canvas in [
        cube_cards(texts([0, 4, 8]), texts([0, 1, 2])),
        old_window(&[&texts([0, 4, 8])], true),
    ] {
        assert_eq!(
            outcome(&distort::enlarged(&canvas.picture(), 0.7)),
            Err(Refusal::Shrunken)
        );
        assert_eq!(
            outcome(&distort::blurred(&canvas.picture(), 1.4)),
            Err(Refusal::Blurred)
        );
    }
}

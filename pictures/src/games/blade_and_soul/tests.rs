use crate::drawing::{Canvas, Style, distort, text_width};
use crate::ocr::{Ocr, scripted};
use crate::picture::{Colour, Picture};
use crate::reading::blade_and_soul::{SoulShield, Stat};
use crate::reading::{Area, Panel, Refusal, Value};
use crate::{Game, read};
use image::GrayImage;

const WHITE: Colour = Colour([240; 3]);
const YELLOW: Colour = Colour([240, 230, 120]);
const RIGHT: usize = 408;

/// In the order in which they are given to the engine.
const LINES: [&str; 9] = [
    "Kaari Soul Shield =3",
    "Equipped Slot 3",
    "Lake's Wrath (2/8)",
    "HP 12,410",
    "Max. 15,139",
    "Critical Rate 76",
    "Max. 94",
    "Critical Rate 41",
    "Max. 58",
];

fn tooltip() -> Canvas {
    let mut canvas = Canvas::new(420, 260, Colour([37, 50, 59]));
    canvas.fill(Area::between(10, 48, 74, 112), Colour([180, 170, 200]));
    let right_aligned = |text| RIGHT - text_width(text, Style::Regular);
    canvas.text(
        13,
        34,
        "Kaari Soul Shield",
        Colour([25, 195, 235]),
        Style::Bold,
    );
    canvas.text(right_aligned(LINES[1]), 33, LINES[1], WHITE, Style::Regular);
    for (row, [stat, maximum]) in LINES[3..].as_chunks().0.iter().enumerate() {
        canvas.text(88, 62 + 17 * row, stat, WHITE, Style::Regular);
        canvas.text(
            right_aligned(maximum),
            62 + 17 * row,
            maximum,
            YELLOW,
            Style::Regular,
        );
    }
    canvas.text(15, 140, LINES[2], WHITE, Style::Regular);
    canvas.text(15, 200, "Set Effect", YELLOW, Style::Regular);
    canvas.text(
        32,
        218,
        "Critical Damage +76",
        Colour([90, 240, 120]),
        Style::Regular,
    );
    canvas
}

fn read_with(picture: &Picture, ocr: &mut dyn Ocr) -> Result<SoulShield, Refusal> {
    match read(Game::BladeAndSoul, picture, ocr)?.remove(0).panel {
        Panel::BladeAndSoul(shield) => Ok(shield),
        other => panic!("{other:?}"),
    }
}

/// Reads the tooltip with an engine that gets one line wrong in every preparation.
fn misread(index: usize, text: &str) -> SoulShield {
    let mut lines = LINES;
    lines[index] = text;
    read_with(&tooltip().picture(), &mut scripted(&[&lines])).unwrap()
}

fn expected() -> SoulShield {
    let stat = |id: &str, amount| {
        Value::Sure(Stat {
            id: id.into(),
            amount,
        })
    };
    SoulShield {
        name: Value::Sure("Kaari Soul Shield".into()),
        slot: Value::Sure(3),
        set: Value::Sure("Lake's Wrath".into()),
        stats: vec![
            stat("hp", 12_410),
            stat("crit_rating", 76),
            stat("crit_rating", 41),
        ],
    }
}

#[test]
fn a_shield_is_found_on_a_screen_at_any_scale_and_its_set_effects_are_left_out() {
    let mut screen = Canvas::scenery(900, 600, &mut fastrand::Rng::with_seed(1));
    screen.paste(&tooltip(), 401, 73);
    let screen = screen.picture();
    for picture in [
        distort::jpeg(&screen, 85),
        distort::enlarged(&screen, 1.5),
        distort::pixelated(&screen, 2.0),
        screen,
    ] {
        assert_eq!(
            read_with(&picture, &mut scripted(&[&LINES])),
            Ok(expected()),
            "{}",
            picture.width()
        );
    }
}

#[test]
fn a_stat_that_fails_a_check_is_doubtful() {
    let faults = [
        (5, "Critical Rate 761"),
        (5, "Critical Rate 7 6"),
        (5, "Critical RateT6"),
        (5, "?Critical Rate 76"),
        (6, "Max. 9A"),
    ];
    for (index, text) in faults {
        let mut shield = expected();
        shield.stats[1] = Value::Doubtful;
        assert_eq!(misread(index, text), shield, "{text}");
    }
    assert_eq!(misread(3, "HP 12,40").stats[0], Value::Doubtful);
    assert_eq!(misread(1, "Equipped Slot 9").slot, Value::Doubtful);
}

#[test]
fn a_snip_that_ends_under_a_stat_may_lack_another() {
    let snip = tooltip().picture().crop(Area::between(0, 0, 420, 102));
    let lines = [&LINES[..2], &LINES[3..]].concat();
    let shield = read_with(&snip, &mut scripted(&[&lines])).unwrap();
    assert_eq!(
        shield.stats,
        [expected().stats, vec![Value::Doubtful]].concat()
    );
    assert_eq!(shield.set, Value::Doubtful);
}

#[test]
fn scenery_and_a_shrunken_shield_are_refused_without_ocr() {
    let mut no_ocr = |_: &GrayImage| panic!("The engine was called.");
    for seed in 0..5 {
        let scenery = Canvas::scenery(800, 600, &mut fastrand::Rng::with_seed(seed));
        assert_eq!(
            read_with(&scenery.picture(), &mut no_ocr),
            Err(Refusal::NoPanel)
        );
    }
    let shrunken = distort::enlarged(&tooltip().picture(), 0.78);
    assert_eq!(read_with(&shrunken, &mut no_ocr), Err(Refusal::Shrunken));
}

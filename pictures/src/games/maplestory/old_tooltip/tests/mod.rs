mod drawing;

use crate::drawing::{Canvas, assert_fixture, distort};
use crate::ocr::{Ocr, scripted};
use crate::picture::Picture;
use crate::reading::Value::{self, Absent, Doubtful, Sure};
use crate::reading::maplestory::{self, Item, Line, Potential, Stats, Tier};
use crate::reading::{Area, Panel, Refusal};
use drawing::{CYAN, FIRST_BASELINE, GOLD, LIME, NAME_BASELINE, Tooltip, WHITE, draw_cursor};
use image::GrayImage;

fn read_with(picture: &Picture, ocr: &mut dyn Ocr) -> Result<Item, Refusal> {
    match super::read(picture, ocr)?.remove(0).panel {
        Panel::Maplestory(maplestory::Panel::Item(item)) => Ok(*item),
        other => panic!("{other:?}"),
    }
}

/// Reads with an engine that makes out nothing, so that only the glyphs count.
fn read(picture: &Picture) -> Result<Item, Refusal> {
    read_with(picture, &mut |_: &GrayImage| Some(Vec::new()))
}

fn item(tooltip: Tooltip) -> Item {
    read(&tooltip.draw().picture()).unwrap()
}

fn under_cursor(left: usize, top: usize) -> Item {
    let mut canvas = Tooltip::default().draw();
    draw_cursor(&mut canvas, left, top);
    read(&canvas.picture()).unwrap()
}

fn stats(amounts: &[(&str, f64)]) -> Stats {
    amounts
        .iter()
        .map(|&(id, amount)| (id.into(), Sure(amount)))
        .collect()
}

fn potential(tier: Tier, lines: &[(&str, f64)]) -> Value<Potential> {
    let line = |&(id, amount): &(&str, f64)| {
        Sure(Line {
            id: id.into(),
            amount,
            tier: None,
        })
    };
    Sure(Potential {
        tier: Sure(tier),
        lines: lines.iter().map(line).collect(),
    })
}

fn lines_of(potential: Value<Potential>) -> Vec<Value<Line>> {
    let Sure(potential) = potential else {
        panic!("{potential:?}")
    };
    potential.lines
}

/// The default tooltip, apart from the name, which only OCR reads.
fn expected() -> Item {
    Item {
        name: Doubtful,
        category: Sure("gloves".into()),
        level: Sure(160),
        stars: Sure(17),
        base_stats: stats(&[("str", 20.0), ("dex", 20.0), ("hp", 300.0)]),
        scroll_stats: stats(&[("str", 25.0)]),
        star_stats: stats(&[("str", 66.0), ("dex", 66.0)]),
        flame: stats(&[("str", 48.0), ("all_pct", 5.0)]),
        potential: potential(
            Tier::Legendary,
            &[("crit_damage", 8.0), ("str_pct", 10.0), ("other", 0.0)],
        ),
        bonus_potential: potential(Tier::Rare, &[("att_flat", 11.0), ("str_pct", 2.0)]),
    }
}

#[test]
fn a_whole_tooltip_is_read_and_only_its_name_needs_ocr() {
    let picture = Tooltip::default().draw().picture();
    assert_fixture("tooltip-old", &picture);
    let item = read_with(&picture, &mut scripted(&[&["Amber Gloves (+5)"]]));
    assert_eq!(
        item,
        Ok(Item {
            name: Sure("Amber Gloves".into()),
            ..expected()
        })
    );
}

#[test]
fn it_is_found_on_a_screen_also_when_compressed_or_enlarged() {
    let mut screen = Canvas::scenery(800, 700, &mut fastrand::Rng::with_seed(2));
    screen.paste(&Tooltip::default().draw(), 431, 57);
    let screen = screen.picture();
    for picture in [
        distort::jpeg(&screen, 90),
        distort::pixelated(&screen, 2.0),
        screen,
    ] {
        assert_eq!(read(&picture), Ok(expected()), "{}", picture.width());
    }
}

#[test]
fn every_digit_of_a_level_is_read_and_a_lowered_level_is_doubtful() {
    for (level, value) in [
        ("30", Sure(30)),
        ("147", Sure(147)),
        ("258", Sure(258)),
        ("169", Sure(169)),
        ("130 (150", Doubtful),
    ] {
        assert_eq!(
            item(Tooltip {
                level,
                ..Tooltip::default()
            })
            .level,
            value
        );
    }
}

#[test]
fn any_number_of_stars_is_counted() {
    for (lit_stars, all_stars) in [
        (0, 5),
        (3, 8),
        (10, 10),
        (12, 25),
        (15, 15),
        (15, 20),
        (16, 20),
        (25, 25),
    ] {
        assert_eq!(
            item(Tooltip {
                lit_stars,
                all_stars,
                ..Tooltip::default()
            })
            .stars,
            Sure(lit_stars as u32)
        );
    }
    assert_eq!(
        item(Tooltip {
            lit_stars: 0,
            all_stars: 0,
            ..Tooltip::default()
        })
        .stars,
        Absent
    );
}

#[test]
fn the_cursor_may_hide_the_first_row_of_stars_but_not_the_second() {
    assert_eq!(under_cursor(60, 8).stars, Sure(17));
    for left in [70, 85, 120, 170] {
        assert_eq!(under_cursor(left, 28).stars, Doubtful, "{left}");
    }
    let without_first_row = Tooltip::default()
        .draw()
        .picture()
        .crop(Area::between(0, 26, 261, 600));
    assert_eq!(read(&without_first_row).unwrap().stars, Doubtful);
}

#[test]
fn what_the_cursor_touches_is_doubtful() {
    let mut canvas = Tooltip::default().draw();
    draw_cursor(&mut canvas, 90, NAME_BASELINE - 12);
    assert_eq!(
        read_with(&canvas.picture(), &mut scripted(&[&["Amber Gl"]]))
            .unwrap()
            .name,
        Doubtful
    );
    // It hides the `%` of `STR: +10%`, which would leave a line that the game also has.
    assert_eq!(
        lines_of(under_cursor(65, FIRST_BASELINE + 108).potential)[1],
        Doubtful
    );
    assert_eq!(under_cursor(100, FIRST_BASELINE + 3).flame["str"], Doubtful);
}

#[test]
fn a_line_whose_first_word_is_hidden_is_not_taken_for_another() {
    // What is left of these is `Damage: +8%` and `DEF: +35%`.
    for (text, hidden_width) in [("Boss Damage: +8%", 18), ("Ignore DEF: +35%", 24)] {
        let potentials = vec![(LIME, "Potential", vec![text, "STR: +10%", "STR: +10%"])];
        let mut canvas = Tooltip {
            potentials,
            ..Tooltip::default()
        }
        .draw();
        draw_cursor(&mut canvas, hidden_width, FIRST_BASELINE + 95);
        assert_eq!(
            lines_of(read(&canvas.picture()).unwrap().potential)[0],
            Doubtful,
            "{text}"
        );
    }
}

#[test]
fn a_snip_never_makes_a_missing_part_look_absent() {
    let whole = Tooltip::default().draw().picture();
    for bottom in (FIRST_BASELINE + 20..FIRST_BASELINE + 195).step_by(4) {
        let item = read(&whole.crop(Area::between(0, 0, 261, bottom as isize))).unwrap();
        for (id, amount) in expected().flame {
            assert!(
                [Some(&amount), Some(&Doubtful)].contains(&item.flame.get(&id)),
                "{id} at {bottom}"
            );
        }
        let lines = lines_of(item.potential);
        assert_eq!(lines.len(), 3, "{bottom}");
        assert!(
            lines
                .iter()
                .zip(lines_of(expected().potential))
                .all(|(line, right)| [right, Doubtful].contains(line)),
            "{bottom}"
        );
        assert_ne!(item.bonus_potential, Absent, "{bottom}");
    }
}

#[test]
fn merged_parts_and_parts_that_do_not_add_up_are_doubtful() {
    let stats = vec![
        vec![("CATEGORY : DAGGER", WHITE)],
        vec![("ATTACK SPEED : Fast", WHITE)],
        vec![
            ("LUK : +90 ", CYAN),
            ("(20 ", WHITE),
            ("+30 ", LIME),
            ("+40", CYAN),
            (")", WHITE),
        ],
        vec![
            ("WEAPON ATTACK : +99 ", CYAN),
            ("(20 ", WHITE),
            ("+66", GOLD),
            (")", WHITE),
        ],
    ];
    let item = item(Tooltip {
        stats,
        potentials: Vec::new(),
        tier: "",
        ..Tooltip::default()
    });
    assert_eq!(item.category, Sure("weapon".into()));
    assert_eq!(
        item.flame,
        Stats::from([("luk".into(), Sure(30.0)), ("att".into(), Doubtful)])
    );
    assert_eq!(
        (item.star_stats["luk"], item.scroll_stats["luk"]),
        (Doubtful, Doubtful)
    );
    assert_eq!((item.potential, item.bonus_potential), (Absent, Absent));
}

#[test]
fn a_badge_that_contradicts_the_stated_tier_makes_it_doubtful() {
    let item = item(Tooltip {
        tier: "(Unique Item)",
        ..Tooltip::default()
    });
    assert!(matches!(
        item.potential,
        Sure(Potential { tier: Doubtful, .. })
    ));
}

#[test]
fn scenery_a_shrunken_tooltip_and_another_language_are_refused() {
    let mut no_ocr = |_: &GrayImage| panic!("The engine was called.");
    let scenery = Canvas::scenery(800, 600, &mut fastrand::Rng::with_seed(3));
    assert_eq!(
        read_with(&scenery.picture(), &mut no_ocr),
        Err(Refusal::NoPanel)
    );
    let shrunken = distort::enlarged(&Tooltip::default().draw().picture(), 0.85);
    assert_eq!(read_with(&shrunken, &mut no_ocr), Err(Refusal::Shrunken));

    let stats = ["Typ: Handschuhe", "Kraft : +20", "Geschick : +20"]
        .map(|text| vec![(text, WHITE)])
        .into();
    let german = Tooltip {
        stats,
        potentials: Vec::new(),
        tier: "",
        ..Tooltip::default()
    };
    assert_eq!(read(&german.draw().picture()), Err(Refusal::NotEnglish));
}

mod drawing;
mod hidden_parts;

use crate::drawing::{Canvas, assert_fixture, distort};
use crate::ocr::{Ocr, scripted};
use crate::picture::Picture;
use crate::reading::Value::{self, Absent, Doubtful, Sure};
use crate::reading::maplestory::{self, Item, Line, Potential, Stats, Tier};
use crate::reading::{Panel, Refusal};
use drawing::{CYAN, GOLD, LIME, Tooltip, WHITE};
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

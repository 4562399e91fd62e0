//! Made-up tooltips are read through the crate's entry point.

mod drawing;
mod items;
mod properties;

use crate::drawing::{Canvas, assert_fixture, distort};
use crate::picture::{Colour, Picture};
use crate::reading::maplestory::{Item, Panel};
use crate::reading::{self, Area, Outcome, Refusal, Value};
use crate::{Game, read};
use drawing::{WIDTH, draw};
use image::GrayImage;
use items::MadeUpItem;

const BORDER: usize = 10;

/// The OCR engine finds no words.
fn outcome(picture: &Picture) -> Outcome {
    read(Game::Maplestory, picture, &mut |_: &GrayImage| {
        Some(Vec::new())
    })
}

fn read_items(picture: &Picture) -> Vec<Item> {
    let readings = outcome(picture).unwrap_or_default().into_iter();
    let item = |reading: reading::Reading| match reading.panel {
        reading::Panel::Maplestory(Panel::Item(item)) => *item,
        other => panic!("a tooltip was read as {other:?}"),
    };
    readings.map(item).collect()
}

fn snip(item: &MadeUpItem) -> Canvas {
    let panel = draw(item);
    let mut snip = Canvas::new(
        WIDTH + 2 * BORDER,
        panel.height() + 2 * BORDER,
        Colour([120, 150, 110]),
    );
    snip.paste(&panel, BORDER, BORDER);
    snip
}

#[test]
fn the_browser_tests_items_are_read_whole() {
    for (name, item) in [
        ("tooltip-weapon", MadeUpItem::weapon()),
        ("tooltip-hat", MadeUpItem::hat()),
        ("tooltip-gloves", MadeUpItem::gloves()),
    ] {
        let picture = snip(&item).picture();
        assert_fixture(name, &picture);
        assert_eq!(read_items(&picture), [item.expected()]);
    }
}

#[test]
fn a_line_under_the_cursor_is_doubtful() {
    let item = MadeUpItem::gloves();
    let mut canvas = snip(&item);
    let over_first_amount = canvas.height() - 84;
    canvas.cursor(135, over_first_amount);
    assert_fixture("tooltip-gloves-doubtful", &canvas.picture());
    let Value::Sure(potential) = &read_items(&canvas.picture())[0].potential else {
        panic!("the potential was not read");
    };
    let is_sure = Vec::from_iter(
        potential
            .lines
            .iter()
            .map(|line| matches!(line, Value::Sure(_))),
    );
    assert_eq!(is_sure, [false, true, true]);
}

#[test]
fn a_second_row_of_stars_shows_that_the_first_is_full() {
    let stars_with_cursor_at = |left, top| {
        let mut canvas = snip(&MadeUpItem::hat());
        canvas.cursor(left, top);
        read_items(&canvas.picture())[0].stars
    };
    assert_eq!(stars_with_cursor_at(150, 5), Value::Sure(22));
    assert_eq!(stars_with_cursor_at(155, 33), Value::Doubtful);
}

#[test]
fn the_hovered_item_comes_before_the_worn_one_in_a_whole_screen() {
    let (worn, mut hovered) = (MadeUpItem::hat(), MadeUpItem::gloves());
    hovered.is_equipped = false;
    let mut screen = Canvas::scenery(1920, 1080, &mut fastrand::Rng::with_seed(0));
    screen.paste(&draw(&worn), 1100, 400);
    screen.paste(&draw(&hovered), 1101 + WIDTH, 400);
    assert_eq!(
        read_items(&screen.picture()),
        [hovered.expected(), worn.expected()]
    );
}

#[test]
fn a_panels_place_is_given_in_the_picture_as_it_came() {
    let canvas = snip(&MadeUpItem::hat());
    let area = outcome(&distort::pixelated(&canvas.picture(), 2.0)).unwrap()[0].area;
    let drawn = [BORDER, BORDER, BORDER + WIDTH, canvas.height() - BORDER];
    for (found, drawn) in [area.left, area.top, area.right(), area.bottom()]
        .into_iter()
        .zip(drawn)
    {
        assert!(found.abs_diff(2 * drawn) <= 4, "{area:?}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let picture = snip(&MadeUpItem::hat()).picture();
    let shrunken = distort::enlarged(&picture, 0.75);
    assert_fixture("tooltip-shrunken", &shrunken);
    assert_eq!(outcome(&shrunken), Err(Refusal::Shrunken));
    assert_eq!(
        outcome(&distort::blurred(&picture, 1.5)),
        Err(Refusal::Blurred)
    );

    // The free font has no Hangul, so the labels are Korean's in Latin letters, which are as short.
    let mut korean = MadeUpItem::hat();
    korean.labels = ["Jigeop", "Rebel"];
    assert_fixture("tooltip-korean", &snip(&korean).picture());
    assert_eq!(outcome(&snip(&korean).picture()), Err(Refusal::NotEnglish));

    let icon_alone = picture.crop(Area::between(0, 0, 300, 180));
    assert_eq!(outcome(&icon_alone), Err(Refusal::NoPanel));
}

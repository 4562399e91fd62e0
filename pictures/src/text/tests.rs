//! Text is drawn in the free font, measured, and read back.

use super::*;
use crate::drawing::{Canvas, Style};
use crate::picture::{Colour, Picture};
use crate::reading::Area;

const DARK: Colour = Colour([40, 45, 55]);
const WHITE: Colour = Colour([255; 3]);
const DIGITS: &str = "0 1 2 3 4 5 6 7 8 9 + P";

fn canvas_with(text: &str) -> Canvas {
    let mut canvas = Canvas::new(200, 60, DARK);
    canvas.text(20, 30, text, WHITE, Style::Regular);
    canvas
}

/// Makes a font as the `measure_font` example does.
fn font() -> Font {
    let mut table = csv::Writer::from_writer(Vec::new());
    for measurement in measure(&canvas_with(DIGITS).picture(), 10..190, 30, DIGITS).unwrap() {
        table.serialize(measurement).unwrap();
    }
    Font::parse(&String::from_utf8(table.into_inner().unwrap()).unwrap())
}

fn texts(picture: &Picture) -> Vec<String> {
    let lines = read_lines(picture, picture.area(), &font());
    lines
        .iter()
        .map(|line| line.text().replace(' ', ""))
        .collect()
}

#[test]
fn a_font_measured_from_one_line_reads_others_in_any_colour() {
    let mut canvas = canvas_with("+9876");
    canvas.text(50, 46, "532 1", Colour([10, 227, 173]), Style::Regular);
    assert_eq!(texts(&canvas.picture()), ["+9876", "5321"]);
}

#[test]
fn a_label_that_does_not_match_the_ink_is_refused() {
    assert_eq!(
        measure(&canvas_with("1 2 3").picture(), 10..190, 30, "12"),
        None
    );
}

#[test]
fn a_character_that_the_font_lacks_is_unsure() {
    let text = &texts(&canvas_with("1 X 2").picture())[0];
    assert_eq!(text.replace(UNSURE, ""), "12");
    assert!(text.contains(UNSURE), "{text}");
}

#[test]
fn a_number_at_the_pictures_edge_may_have_lost_a_digit() {
    let cut = canvas_with("+123")
        .picture()
        .crop(Area::between(0, 0, 42, 60));
    assert_eq!(texts(&cut), [format!("+1{UNSURE}")]);
}

#[test]
fn a_words_colour_is_that_of_its_ink() {
    let (mut canvas, gold) = (Canvas::new(200, 60, DARK), Colour([255, 204, 0]));
    canvas.text(20, 30, "+159", gold, Style::Regular);
    let picture = canvas.picture();
    let colour = read_line(&picture, 0..200, 30, &font())
        .unwrap()
        .colour(&picture);
    assert!(colour.distance(gold) < 20, "{colour:?}");
}

#[test]
fn a_phrase_is_found_only_where_it_is_written() {
    let mut canvas = canvas_with("P 5 3");
    canvas.text(120, 50, "P 5 8", WHITE, Style::Regular);
    let found = find_phrase(&canvas.picture(), &font(), "P 5 8");
    assert_eq!(
        Vec::from_iter(found.iter().map(|line| (line.area().left, line.baseline))),
        [(121, 50)]
    );
}

//! A made-up squarish typeface for Combat Power and the tier sum, drawn with a round pen.

use super::block;
use crate::drawing::Canvas;
use crate::picture::Colour;

const PEN_RADIUS: f32 = 1.15;
const DIGIT_WIDTH: usize = 8;

type Point = (f32, f32);

/// Each stroke's corners. Each is a digit for its place across, from 0 to 8, and one for its place down.
fn strokes(character: char) -> &'static str {
    match character {
        '0' => "20 60 81 87 68 28 07 01 20",
        '1' => "21 60 68",
        '2' => "00 60 81 82 07 08 88",
        '3' => "00 60 81 83 64 34|64 85 87 68 08",
        '4' => "68 60 50 05 06 86",
        '5' => "80 00 04 64 85 87 68 08",
        '6' => "70 20 01 07 28 68 87 85 64 04",
        '7' => "00 80 81 28",
        '8' => "24 03 01 20 60 81 83 64 24 05 07 28 68 87 85 64",
        '9' => "18 68 87 81 60 20 01 03 24 84",
        '+' => "04 84|42 46",
        _ => "",
    }
}

fn distance_to_segment(point: Point, start: Point, end: Point) -> f32 {
    let (along, from_start) = (
        (end.0 - start.0, end.1 - start.1),
        (point.0 - start.0, point.1 - start.1),
    );
    let share = ((from_start.0 * along.0 + from_start.1 * along.1)
        / (along.0.powi(2) + along.1.powi(2)))
    .clamp(0.0, 1.0);
    (from_start.0 - share * along.0).hypot(from_start.1 - share * along.1)
}

fn advance(character: char) -> usize {
    if character == ',' { 4 } else { DIGIT_WIDTH + 2 }
}

/// Draws digits, commas and a plus sign, centred on a column.
pub fn draw_numerals(
    canvas: &mut Canvas,
    centre: usize,
    top: usize,
    height: usize,
    text: &str,
    colour: Colour,
) {
    let mut left = centre + 1 - text.chars().map(advance).sum::<usize>() / 2;
    for character in text.chars() {
        let place = |corner: &str| {
            let [across, down] =
                [0, 1].map(|index| f32::from(corner.as_bytes()[index] - b'0') / 8.0);
            (
                1.0 + across * (DIGIT_WIDTH - 2) as f32,
                0.9 + down * (height as f32 - 1.8),
            )
        };
        let strokes = Vec::from_iter(
            strokes(character)
                .split('|')
                .map(|stroke| Vec::from_iter(stroke.split_whitespace().map(place))),
        );
        for (x, y) in block(0, 0, DIGIT_WIDTH, height).points() {
            let segments = strokes.iter().flat_map(|corners| corners.windows(2));
            let distances = segments.map(|ends| {
                distance_to_segment((x as f32 + 0.5, y as f32 + 0.5), ends[0], ends[1])
            });
            let coverage = PEN_RADIUS + 0.5 - distances.fold(f32::MAX, f32::min);
            canvas.blend(left + x, top + y, colour, coverage.clamp(0.0, 1.0));
        }
        if character == ',' {
            canvas.fill(block(left, top + height - 3, 2, 5), colour);
        }
        left += advance(character);
    }
}

//! Draws made-up cube and flame windows, with the positions and colours of the game's.

use super::draw_numerals::draw_numerals;
use super::{LIME, SLATE, WHITE, block};
use crate::drawing::{Canvas, Style, text_width};
use crate::picture::Colour;

const GOLD: Colour = Colour([255, 204, 0]);
const NAVY: Colour = Colour([28, 46, 68]);

/// A legendary potential, whose second and third lines have unique badges.
fn draw_lines(canvas: &mut Canvas, left: usize, baseline: usize, pitch: usize, lines: [&str; 3]) {
    for (index, line) in lines.into_iter().enumerate() {
        let baseline = baseline + index * pitch;
        canvas.fill(
            block(left - 16, baseline - 10, 10, 10),
            if index == 0 { LIME } else { GOLD },
        );
        canvas.fill(block(left - 12, baseline - 8, 2, 6), SLATE);
        canvas.text(left, baseline, line, WHITE, Style::Regular);
    }
}

pub fn cube_cards(before: [&str; 3], after: [&str; 3]) -> Canvas {
    let mut canvas = Canvas::new(496, 190, Colour([16, 20, 26]));
    for (left, heading, colour, lines) in
        [(10, "BEFORE", LIME, before), (254, "AFTER", WHITE, after)]
    {
        canvas.fill(block(left, 10, 230, 170), SLATE);
        canvas.text(left + 11, 33, heading, colour, Style::SmallBold);
        canvas.fill(block(left + 10, 46, 208, 24), Colour([153, 184, 10]));
        canvas.text(left + 84, 62, "Legendary", WHITE, Style::SmallBold);
        draw_lines(&mut canvas, left + 37, 107, 24, lines);
    }
    canvas
}

pub fn cube_list(lines: [&str; 3]) -> Canvas {
    let mut canvas = Canvas::new(416, 170, SLATE);
    canvas.fill(block(9, 8, 396, 24), Colour([153, 184, 10]));
    draw_lines(&mut canvas, 124, 79, 25, lines);
    canvas
}

/// Rows with nothing around them, as a crop has.
pub fn bare_rows(rows: &[&str], pitch: usize, background: Colour) -> Canvas {
    let mut canvas = Canvas::new(220, rows.len() * pitch + 10, background);
    for (index, row) in rows.iter().enumerate() {
        canvas.text(8, 16 + index * pitch, row, WHITE, Style::Regular);
    }
    canvas
}

fn draw_flame_rows(canvas: &mut Canvas, column: usize, middle: usize, rows: &[(&str, &str)]) {
    for (index, (label, amount)) in rows.iter().enumerate() {
        let baseline = middle - (rows.len() - 1) * 19 / 2 + index * 19;
        canvas.text(
            column - 9 - text_width(label, Style::Regular),
            baseline,
            label,
            WHITE,
            Style::Regular,
        );
        canvas.text(column, baseline, amount, WHITE, Style::Regular);
    }
}

pub fn flame_window(name: &str, tier_sum: u32, rows: &[(&str, &str)]) -> Canvas {
    let mut canvas = Canvas::new(420, 462, SLATE);
    canvas.text(13, 20, "BONUS STAT", LIME, Style::SmallBold);
    canvas.text(
        210 - text_width(name, Style::Bold) / 2,
        201,
        name,
        WHITE,
        Style::Bold,
    );
    draw_numerals(
        &mut canvas,
        226,
        250,
        12,
        &format!("+{tier_sum}"),
        Colour([90, 200, 180]),
    );
    draw_flame_rows(&mut canvas, 215, 344, rows);
    canvas.text(182, 442, "+ 729,211", WHITE, Style::SmallBold);
    canvas
}

pub fn flame_cards(before: &[(&str, &str)], after: &[(&str, &str)]) -> Canvas {
    let mut canvas = Canvas::new(496, 160, SLATE);
    draw_flame_rows(&mut canvas, 175, 80, before);
    draw_flame_rows(&mut canvas, 419, 80, after);
    canvas
}

/// The old window, with one box for each list. A cube's boxes are shallower and have a tier bar.
pub fn old_window(lists: &[&[&str]], is_cube: bool) -> Canvas {
    let box_height = if is_cube { 90 } else { 119 };
    let mut canvas = Canvas::new(
        183,
        lists.len() * (box_height + 24) + 8,
        Colour([47, 172, 238]),
    );
    for (index, rows) in lists.iter().enumerate() {
        let top = 24 + index * (box_height + 24);
        canvas.fill(block(8, top, 167, box_height), NAVY);
        if is_cube {
            canvas.fill(block(8, top, 167, 14), Colour([120, 75, 226]));
        }
        for (index, row) in rows.iter().enumerate() {
            canvas.text(
                12,
                top + if is_cube { 29 } else { 17 } + 14 * index,
                row,
                WHITE,
                Style::Regular,
            );
        }
        let pen = canvas.text(
            12,
            top + box_height - 4,
            "Combat Power: ",
            Colour([150; 3]),
            Style::Regular,
        );
        canvas.text(pen, top + box_height - 4, "+238605", GOLD, Style::SmallBold);
    }
    canvas
}

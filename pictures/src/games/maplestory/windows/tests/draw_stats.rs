//! Draws made-up stat windows and pop-outs, with the positions and colours of the game's.

use super::draw_numerals::draw_numerals;
use super::{LIME, SLATE, WHITE, block};
use crate::drawing::{Canvas, Style, text_width};
use crate::picture::Colour;

const GREY: Colour = Colour([108, 120, 132]);
const LABEL: Colour = Colour([213, 222, 225]);
const BUFFED: Colour = Colour([255, 204, 0]);
/// The rows of Character Info above the stat window.
pub const CHARACTER_INFO_HEIGHT: usize = 231;

/// Each stat's id and label, the label's left and width, the value's right, and their baseline.
pub const ROWS: [(&str, &str, usize, usize, usize, usize); 20] = [
    ("hp", "HP", 24, 13, 228, 99),
    ("mp", "MP", 244, 16, 436, 99),
    ("str", "STR", 24, 18, 228, 121),
    ("dex", "DEX", 244, 20, 436, 121),
    ("int", "INT", 24, 16, 228, 143),
    ("luk", "LUK", 244, 20, 436, 143),
    ("upper_range", "DAMAGE RANGE", 26, 74, 228, 182),
    ("damage_pct", "DAMAGE", 246, 39, 448, 182),
    ("final_pct", "FINAL DAMAGE", 26, 69, 228, 204),
    ("boss_pct", "BOSS DAMAGE", 246, 67, 448, 204),
    ("ied", "IGNORE DEFENSE", 26, 82, 228, 226),
    ("normal_pct", "NORMAL ENEMY DAMAGE", 246, 118, 448, 226),
    ("att", "ATTACK POWER", 24, 74, 228, 248),
    ("crit_rate", "CRITICAL RATE", 245, 69, 448, 248),
    ("matt", "MAGIC ATT", 25, 49, 228, 270),
    ("crit_damage", "CRITICAL DAMAGE", 245, 85, 448, 270),
    (
        "ignore_resistance_pct",
        "IGNORE ELEMENTAL RESISTANCE",
        245,
        156,
        448,
        314,
    ),
    ("star_force", "STAR FORCE", 245, 57, 448, 375),
    ("arcane", "ARCANE POWER", 244, 76, 448, 397),
    ("sacred", "SACRED POWER", 245, 75, 448, 419),
];

/// The game's labels are narrow capitals, so these are squeezed to a width.
pub fn draw_label(canvas: &mut Canvas, text: &str, left: usize, width: usize, baseline: usize) {
    let mut wide = Canvas::new(text_width(text, Style::SmallBold), 9, Colour([0; 3]));
    wide.text(0, 9, text, Colour([255; 3]), Style::SmallBold);
    let wide = wide.picture();
    let squeezed = wide.resized(wide.area(), width, 8);
    for (x, y) in squeezed.area().points() {
        canvas.blend(
            left + x,
            baseline - 8 + y,
            LABEL,
            f32::from(squeezed.brightness(x, y)) / 255.0,
        );
    }
}

fn draw_right_aligned(
    canvas: &mut Canvas,
    right: usize,
    baseline: usize,
    text: &str,
    colour: Colour,
    style: Style,
) -> usize {
    let left = right + 1 - text_width(text, style);
    canvas.text(left, baseline, text, colour, style);
    left
}

fn draw_centred(canvas: &mut Canvas, centre: usize, baseline: usize, text: &str, style: Style) {
    canvas.text(
        centre - text_width(text, style) / 2,
        baseline,
        text,
        WHITE,
        style,
    );
}

/// `texts` has each value by its id. One that starts with `^` is buffed.
pub fn stat_window(texts: &[(&str, String)]) -> Canvas {
    let text = |id: &str| {
        texts
            .iter()
            .find(|(own, _)| *own == id)
            .map_or("100", |(_, text)| text)
    };
    let mut canvas = Canvas::new(472, 478, SLATE);
    canvas.fill(block(12, 38, 448, 34), Colour([62, 96, 118]));
    canvas.fill(block(12, 76, 435, 80), Colour([133, 147, 159]));
    canvas.fill(block(12, 159, 448, 190), GREY);
    canvas.fill(block(12, 352, 448, 91), GREY);
    canvas.text(24, 60, "Combat Power", LABEL, Style::SmallBold);
    draw_numerals(
        &mut canvas,
        235,
        48,
        13,
        text("combat_power"),
        Colour([255, 253, 213]),
    );
    for (id, label, left, width, right, baseline) in ROWS {
        draw_label(&mut canvas, label, left, width, baseline);
        if let Some(buffed) = text(id).strip_prefix('^') {
            let left =
                draw_right_aligned(&mut canvas, right, baseline, buffed, BUFFED, Style::Regular);
            for (row, inset) in [2, 1, 0, 0].into_iter().enumerate() {
                canvas.fill(
                    block(left - 10 + inset, baseline - 7 + row, 6 - 2 * inset, 1),
                    BUFFED,
                );
            }
        } else {
            draw_right_aligned(
                &mut canvas,
                right,
                baseline,
                text(id),
                WHITE,
                Style::Regular,
            );
        }
    }
    canvas
}

pub fn with_character_info(window: &Canvas, level: u32) -> Canvas {
    let mut canvas = Canvas::new(
        window.width(),
        CHARACTER_INFO_HEIGHT + window.height(),
        SLATE,
    );
    canvas.text(13, 21, "CHARACTER INFO", LIME, Style::SmallBold);
    canvas.fill(block(192, 32, 88, 18), Colour([50, 72, 139]));
    canvas.text(216, 45, "Lv.", LABEL, Style::Regular);
    canvas.text(234, 45, &level.to_string(), WHITE, Style::SmallBold);
    canvas.paste(window, 0, CHARACTER_INFO_HEIGHT);
    canvas
}

pub fn hover_box(title: &str, rows: &[&str]) -> Canvas {
    let mut canvas = Canvas::new(270, 172 + 16 * rows.len(), SLATE);
    draw_centred(&mut canvas, 135, 20, title, Style::SmallBold);
    let prose = [
        "A made-up account of this stat, which",
        "names Attack Power and DEX, and",
        "goes on for three rows.",
        "",
        "[Applied Value]",
    ];
    let sources = ["", "[Base Value]", "Skills : 183"];
    for (index, text) in prose.iter().chain(rows).chain(&sources).enumerate() {
        canvas.text(12, 42 + 16 * index, text, WHITE, Style::Regular);
    }
    canvas
}

pub fn stat_info(title: &str, current: &str, rows: &[(&str, &str)]) -> Canvas {
    let mut canvas = Canvas::new(222, 320, SLATE);
    canvas.text(13, 20, "STAT INFO", LIME, Style::SmallBold);
    canvas.fill(block(10, 30, 202, 22), GREY);
    draw_centred(&mut canvas, 111, 47, title, Style::Regular);
    canvas.text(
        16,
        74,
        "A made-up account of this stat.",
        LABEL,
        Style::Regular,
    );
    canvas.fill(block(10, 90, 196, 20), Colour([39, 47, 53]));
    canvas.text(16, 104, "Current Value", LABEL, Style::Regular);
    draw_right_aligned(&mut canvas, 200, 104, current, LIME, Style::SmallBold);
    for (index, (label, number)) in rows.iter().enumerate() {
        canvas.text(16, 129 + 22 * index, label, LABEL, Style::Regular);
        draw_right_aligned(
            &mut canvas,
            198,
            129 + 22 * index,
            number,
            WHITE,
            Style::Regular,
        );
    }
    canvas
}

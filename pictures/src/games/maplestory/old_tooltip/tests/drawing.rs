//! Draws a made-up old tooltip.

use crate::drawing::{Canvas, Style, text_width};
use crate::picture::Colour;
use crate::reading::Area;

pub const WHITE: Colour = Colour([255; 3]);
pub const CYAN: Colour = Colour([102, 255, 255]);
pub const LIME: Colour = Colour([204, 255, 0]);
pub const GOLD: Colour = Colour([255, 204, 0]);
pub const LILAC: Colour = Colour([170, 170, 255]);
pub const BLUE: Colour = Colour([20, 150, 250]);
const WIDTH: usize = 261;
const MARGIN: usize = 13;
const ROW_PITCH: usize = 15;
/// The baselines of the name and of the first row under the icon.
pub const NAME_BASELINE: usize = 61;
pub const FIRST_BASELINE: usize = 276;

pub type Row = Vec<(&'static str, Colour)>;

pub struct Tooltip {
    pub level: &'static str,
    pub lit_stars: usize,
    pub all_stars: usize,
    pub tier: &'static str,
    pub stats: Vec<Row>,
    /// Each has its badge's colour, its heading and its lines.
    pub potentials: Vec<(Colour, &'static str, Vec<&'static str>)>,
}

impl Default for Tooltip {
    fn default() -> Self {
        Self {
            level: "160",
            lit_stars: 17,
            all_stars: 25,
            tier: "(Legendary Item)",
            stats: vec![
                vec![("Type: GLOVES", WHITE)],
                vec![
                    ("STR : +159 ", CYAN),
                    ("(20 ", WHITE),
                    ("+48 ", LIME),
                    ("+25 ", LILAC),
                    ("+66", GOLD),
                    (")", WHITE),
                ],
                vec![
                    ("DEX : +86 ", CYAN),
                    ("(20 ", WHITE),
                    ("+66", GOLD),
                    (")", WHITE),
                ],
                vec![("MaxHP : +300", WHITE)],
                vec![
                    ("All Stats: +5% ", CYAN),
                    ("(0% ", WHITE),
                    ("+5%", LIME),
                    (")", WHITE),
                ],
            ],
            potentials: vec![
                (
                    LIME,
                    "Potential",
                    vec!["Critical Damage: +8%", "STR: +10%", "Max MP: +10%"],
                ),
                (BLUE, "Bonus Potential", vec!["+ ATT: +11", "+ STR: +2%"]),
            ],
        }
    }
}

impl Tooltip {
    pub fn draw(&self) -> Canvas {
        let rows = self.stats.len()
            + self
                .potentials
                .iter()
                .map(|potential| potential.2.len() + 2)
                .sum::<usize>();
        let height = FIRST_BASELINE + ROW_PITCH * rows + 10;
        let mut canvas = Canvas::new(WIDTH, height, WHITE);
        canvas.fill(
            Area::between(1, 1, WIDTH as isize - 1, height as isize - 1),
            Colour([34, 36, 40]),
        );
        self.draw_stars(&mut canvas);
        canvas.fill(Area::between(9, 54, 14, 59), BLUE);
        canvas.text(
            18,
            NAME_BASELINE,
            "Amber Gloves",
            Colour([255, 0, 102]),
            Style::Bold,
        );
        canvas.text(
            (WIDTH - text_width(self.tier, Style::Regular)) / 2,
            81,
            self.tier,
            WHITE,
            Style::Regular,
        );
        canvas.fill(Area::between(13, 121, 92, 200), Colour([140; 3]));
        draw_requirement(&mut canvas, self.level);

        let mut baseline = FIRST_BASELINE;
        for row in &self.stats {
            row.iter().fold(MARGIN, |left, &(text, colour)| {
                canvas.text(left, baseline, text, colour, Style::Regular)
            });
            baseline += ROW_PITCH;
        }
        for (colour, heading, lines) in &self.potentials {
            baseline += ROW_PITCH;
            canvas.fill(
                Area {
                    left: 9,
                    top: baseline - 12,
                    width: 12,
                    height: 12,
                },
                *colour,
            );
            canvas.text(27, baseline, heading, *colour, Style::Regular);
            for line in lines {
                baseline += ROW_PITCH;
                canvas.text(MARGIN, baseline, line, WHITE, Style::Regular);
            }
            baseline += ROW_PITCH;
        }
        canvas
    }

    fn draw_stars(&self, canvas: &mut Canvas) {
        let offset = |index: usize| 10 * index + 6 * (index / 5);
        for star in 0..self.all_stars {
            let (row, index) = (star / 15, star % 15);
            let in_row = (self.all_stars - 15 * row).min(15);
            let centre = Area {
                left: 130 - offset(in_row - 1) / 2 + offset(index),
                top: 18 + 18 * row,
                width: 1,
                height: 1,
            };
            let colour = if star < self.lit_stars {
                GOLD
            } else {
                Colour([104, 118, 122])
            };
            for part in [
                centre.grown(2, 2),
                centre.offset(-4, -1, 9, 1),
                centre.offset(0, -4, 1, 2),
            ] {
                canvas.fill(part, colour);
            }
        }
    }
}

/// A plain block letter five pixels high, as strokes from one point to another, each written as its column and its row.
fn strokes(character: char) -> &'static str {
    match character {
        'R' => "0004 0030 0232 4141 4344",
        'E' => "0004 0040 0232 0444",
        'Q' | '0' => "1030 1434 0103 4143",
        'L' => "0004 0434",
        'V' => "0002 4042 1313 3333 2424",
        ':' => "0101 0303",
        '(' => "1010 0103 1414",
        '1' => "0010 1014",
        '2' => "0040 4042 0242 0204 0444",
        '3' => "0040 1242 0444 4044",
        '4' => "0002 0242 4044",
        '5' => "0040 0002 0242 4244 0444",
        '6' => "0040 0004 0242 4244 0444",
        '7' => "0030 3132 2324",
        '8' => "0040 0242 0444 0004 4044",
        '9' => "0040 0242 0444 0002 4044",
        _ => "",
    }
}

/// Gives the column after the character.
fn draw_block_letter(canvas: &mut Canvas, left: usize, character: char) -> usize {
    let mut right = left + 3;
    for (index, stroke) in strokes(character).split_whitespace().enumerate() {
        let [x1, y1, x2, y2] =
            [0, 1, 2, 3].map(|place| usize::from(stroke.as_bytes()[place] - b'0'));
        canvas.fill(
            Area {
                left: left + x1,
                top: 169 + y1,
                width: x2 - x1 + 1,
                height: y2 - y1 + 1,
            },
            GOLD,
        );
        right = if index == 0 {
            left + x2 + 1
        } else {
            right.max(left + x2 + 1)
        };
    }
    right + 1
}

fn draw_requirement(canvas: &mut Canvas, level: &str) {
    canvas.fill(Area::between(96, 170, 99, 173), GOLD);
    for (left, text) in [(103, "REQ"), (124, "LEV"), (144, ":"), (150, level)] {
        text.chars().fold(left, |left, character| {
            draw_block_letter(canvas, left, character)
        });
    }
}

/// A white glove, about as large as the game's.
pub fn draw_cursor(canvas: &mut Canvas, left: usize, top: usize) {
    canvas.fill(
        Area {
            left,
            top,
            width: 18,
            height: 16,
        },
        Colour([235, 245, 250]),
    );
}

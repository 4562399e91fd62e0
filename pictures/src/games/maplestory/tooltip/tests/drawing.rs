//! Draws a made-up tooltip. Its measures are the game's, and are given here apart from the reader's.

use super::items::{MadeUpItem, MadeUpPotential, MadeUpRow};
use crate::drawing::{Canvas, Style, block, text_width};
use crate::picture::Colour;
use crate::reading::maplestory::Tier;

pub const WIDTH: usize = 324;
const MARGIN: usize = 16;
const CENTRE: usize = 162;
const SLATE: Colour = Colour([46, 52, 61]);
const WHITE: Colour = Colour([255, 255, 255]);
const GREY: Colour = Colour([183, 191, 197]);
const DIM: Colour = Colour([125, 132, 140]);
const STAR: [&str; 8] = [
    "     #     ",
    "    ###    ",
    "  #######  ",
    " ######### ",
    "  #######  ",
    "   #####   ",
    "   #####   ",
    "   ## ##   ",
];

fn tier_colour(tier: Tier) -> Colour {
    Colour(
        [
            [102, 225, 255],
            [183, 117, 249],
            [255, 204, 0],
            [204, 255, 0],
        ][tier as usize],
    )
}

/// A tooltip that is drawn from the top down.
struct Pen {
    canvas: Canvas,
    baseline: usize,
}

impl Pen {
    fn write(&mut self, left: usize, text: &str, colour: Colour) -> usize {
        self.canvas
            .text(left, self.baseline, text, colour, Style::Regular)
    }

    fn centre(&mut self, text: &str, colour: Colour, style: Style) {
        self.canvas.text(
            CENTRE - text_width(text, style) / 2,
            self.baseline,
            text,
            colour,
            style,
        );
    }

    fn divider(&mut self) {
        self.canvas.fill(
            block(MARGIN - 2, self.baseline + 5, 298, 1),
            Colour([38, 43, 50]),
        );
        self.canvas.fill(
            block(MARGIN - 2, self.baseline + 6, 298, 1),
            Colour([66, 76, 86]),
        );
        self.baseline += 6;
    }

    fn top_edge(&mut self) {
        for y in 0..14 {
            let glow = if y == 0 { 58 } else { 26 - 2 * y as u8 };
            self.canvas.fill(
                block(0, y, WIDTH, 1),
                Colour(SLATE.0.map(|channel| channel + glow)),
            );
        }
    }

    fn stars(&mut self, lit: usize, places: usize) {
        let offset = |index: usize| index * 11 + index / 5 * 10;
        for index in 0..places {
            let (row, column) = (index / 15, index % 15);
            let left = CENTRE - offset((places - row * 15).min(15) - 1) / 2 + offset(column) - 5;
            let colour = Colour(if index < lit {
                [255, 216, 0]
            } else {
                [35, 41, 48]
            });
            for (x, y) in block(0, 0, 11, 8)
                .points()
                .filter(|&(x, y)| STAR[y].as_bytes()[x] == b'#')
            {
                self.canvas.blend(left + x, 10 + 18 * row + y, colour, 1.0);
            }
        }
        self.baseline = [22, 42, 60][places.div_ceil(15)];
    }

    fn icon_and_pills(&mut self, item: &MadeUpItem) {
        let top = self.baseline + 7;
        for y in 0..78 {
            self.canvas.fill(
                block(MARGIN + 1, top + y, 78, 1),
                Colour([130 + y as u8; 3]),
            );
        }
        self.canvas
            .fill(block(MARGIN + 22, top + 20, 36, 40), Colour([90, 50, 160]));
        self.baseline = top + 10;
        self.write(176, "Combat Power Increase", DIM);
        if item.is_equipped {
            self.canvas.text(
                MARGIN + 140,
                top + 40,
                "Currently Equipped",
                GREY,
                Style::Bold,
            );
        }
        for (baseline, pills) in [top + 60, top + 78].into_iter().zip(item.pills) {
            self.baseline = baseline;
            let mut right = 309;
            for pill in pills.iter().rev() {
                let width = text_width(pill, Style::Regular) + 16;
                self.canvas.fill(
                    block(right - width, baseline - 12, width, 15),
                    Colour([66, 78, 94]),
                );
                self.write(right - width + 8, pill, GREY);
                right -= width + 3;
            }
        }
    }

    /// Gives the column after the value.
    fn property(&mut self, label: &str, value: &str) -> usize {
        self.baseline += 16;
        self.write(MARGIN - 1, label, GREY);
        self.write(MARGIN + 85, value, WHITE)
    }

    fn row(&mut self, row: &MadeUpRow) {
        self.baseline += 16;
        let unit = if row.is_percent() { "%" } else { "" };
        let [base, parts @ ..] = row.amounts;
        let total: u32 = row.amounts.iter().sum();
        let mut x = self.write(MARGIN, &format!("{}    +{total}{unit}", row.label), WHITE);
        if total > base {
            x = self.write(x, &format!("  ({base}{unit}"), WHITE);
            let colours = [[255, 204, 0], [175, 173, 255], [10, 227, 173]];
            for (part, colour) in parts.into_iter().zip(colours).filter(|(part, _)| *part > 0) {
                x = self.write(x, &format!(" +{part}{unit}"), Colour(colour));
            }
            self.write(x, ")", WHITE);
        }
    }

    fn potential(&mut self, label: &str, potential: Option<&MadeUpPotential>) {
        self.baseline += 16;
        let colour = potential.map_or(DIM, |potential| tier_colour(potential.tier));
        let state = potential.map_or("Can't Enhance".into(), |potential| {
            format!("{:?}", potential.tier)
        });
        self.canvas
            .fill(block(MARGIN - 1, self.baseline - 10, 10, 10), colour);
        self.write(MARGIN + 13, &format!("{label} : {state}"), colour);
        for (text, line) in potential.iter().flat_map(|potential| &potential.lines) {
            self.baseline += 16;
            self.canvas.fill(
                block(MARGIN + 2, self.baseline - 7, 4, 4),
                tier_colour(line.tier.unwrap()),
            );
            self.write(MARGIN + 14, text, WHITE);
        }
    }
}

pub fn draw(item: &MadeUpItem) -> Canvas {
    let mut pen = Pen {
        canvas: Canvas::new(WIDTH, 900, SLATE),
        baseline: 0,
    };
    pen.top_edge();
    pen.stars(item.stars, item.star_places);
    pen.centre(&item.name, WHITE, Style::Bold);
    pen.baseline += 16;
    pen.centre("Untradable", Colour([255, 138, 24]), Style::Regular);
    pen.divider();
    pen.icon_and_pills(item);
    let [job_label, level_label] = item.labels;
    pen.property(job_label, "Warrior");
    let after_level = pen.property(
        level_label,
        &format!("Lv. {}", item.level - item.level_reduction),
    );
    if item.level_reduction > 0 {
        pen.write(
            after_level,
            &format!(" ({} - {})", item.level, item.level_reduction),
            GREY,
        );
    }
    pen.divider();
    pen.property("Set Effect", "Pitched Boss Set");
    item.rows.iter().for_each(|row| pen.row(row));
    pen.baseline += 4;
    for note in [
        "Check the enhancement details by using the",
        "Interact/Harvest key.",
    ] {
        pen.baseline += 16;
        pen.write(MARGIN, note, DIM);
    }
    pen.divider();
    pen.potential("Potential", item.potential.as_ref());
    if item.bonus_potential.is_some() {
        pen.baseline += 4;
        pen.potential("Bonus Potential", item.bonus_potential.as_ref());
    }
    if item.has_soul {
        pen.baseline += 20;
        pen.write(MARGIN + 13, "Soul : Magnificent Soul", WHITE);
        pen.baseline += 16;
        pen.write(MARGIN, "Attack Power +3%", WHITE);
    }
    let bottom = pen.baseline + 18;
    pen.canvas
        .fill(block(0, bottom, WIDTH, 1), Colour([74, 85, 95]));
    pen.canvas
        .fill(block(0, bottom + 1, WIDTH, 1), Colour([38, 43, 50]));
    let mut panel = Canvas::new(WIDTH, bottom + 2, SLATE);
    panel.paste(&pen.canvas, 0, 0);
    panel
}

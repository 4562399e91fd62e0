//! A label on a map: its box, the ways to break its text, and how it is written.

use crate::chart::palette::{Colour, Theme};
use crate::chart::picture::{Pen, Position};
use crate::chart::render_target::Font;
use crate::formula::Interval;
use plotters::style::Color;
use plotters::style::text_anchor::HPos;

/// In units of the font's size.
pub const LINE_HEIGHT: f64 = 1.2;
const FAINT_OPACITY: f64 = 0.75;
const BACKING_OPACITY: f64 = 0.85;

/// A label's box, by its centre and half its size.
#[derive(Clone, Copy)]
pub struct LabelBox {
    pub centre: Position,
    pub half: [f64; 2],
}

impl LabelBox {
    /// Those of `spots` that touch the box around a line.
    pub fn near(line: &[Position], spots: impl Iterator<Item = Self>) -> Vec<Self> {
        let sides = [0, 1].map(|axis| {
            line.iter().fold(Interval::EMPTY, |side, at| {
                side.hull(Interval::point(at[axis]))
            })
        });
        let around = Self {
            centre: sides.map(Interval::middle),
            half: sides.map(|side| side.width() / 2.0),
        };
        spots.filter(|spot| spot.touches(&around)).collect()
    }

    pub fn covers(&self, position: Position) -> bool {
        self.touches(&Self {
            centre: position,
            half: [0.0; 2],
        })
    }

    /// How far the box could grow on every side before it reached the nearest of `obstacles`, up to `most`.
    pub fn clearance(&self, obstacles: &[Position], most: f64) -> f64 {
        // `f64::min` and `max` are calls on wasm, and this is the inner loop of placing labels.
        let mut least = most;
        for obstacle in obstacles {
            let across = (obstacle[0] - self.centre[0]).abs() - self.half[0];
            let up = (obstacle[1] - self.centre[1]).abs() - self.half[1];
            let gap = if across > up { across } else { up };
            if gap < least {
                least = gap;
            }
        }
        least
    }

    pub fn touches(&self, other: &Self) -> bool {
        (0..2).all(|axis| {
            (self.centre[axis] - other.centre[axis]).abs() < self.half[axis] + other.half[axis]
        })
    }
}

/// The text on one line, then on two, then on three, as far as its words allow.
pub fn wrappings(text: &str) -> Vec<String> {
    const MOST_LINES: usize = 3;
    let letters = Vec::from_iter(text.chars());
    let spaces = || (0..letters.len()).filter(|&at| letters[at] == ' ');
    let on_lines = |count: usize| {
        let mut broken = letters.clone();
        for line in 1..count {
            let even = letters.len() * line / count;
            if let Some(nearest) = spaces().min_by_key(|at| at.abs_diff(even)) {
                broken[nearest] = '\n';
            }
        }
        String::from_iter(broken)
    };
    let mut wrappings = Vec::from_iter((1..=MOST_LINES).map(on_lines));
    wrappings.dedup();
    wrappings
}

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    Plain,
    /// On a patch of the background colour, so that it is legible over lines.
    Backed,
    Faint,
    /// On a patch of this colour.
    Tag(Colour),
}

/// A label that has its place, to be written once the lines under it are drawn.
pub struct Label {
    pub text: String,
    pub font: Font,
    pub emphasis: Emphasis,
    pub spot: LabelBox,
}

impl Label {
    pub fn draw(&self, pen: &Pen) {
        let Theme {
            foreground,
            background,
            ..
        } = pen.target.theme;
        let LabelBox { centre, half } = self.spot;
        let draw_patch = |colour: Colour| {
            let corner = [centre[0] - half[0], centre[1] - half[1]];
            pen.rectangle(corner, half.map(|half| 2.0 * half), colour);
        };
        let colour = match self.emphasis {
            Emphasis::Plain => foreground,
            Emphasis::Faint => foreground.mix(FAINT_OPACITY),
            Emphasis::Backed => {
                draw_patch(background.mix(BACKING_OPACITY));
                foreground
            }
            Emphasis::Tag(colour) => {
                draw_patch(colour);
                background
            }
        };
        let middle_line = (self.text.lines().count() as f64 - 1.0) / 2.0;
        for (index, line) in self.text.lines().enumerate() {
            let drop = (index as f64 - middle_line) * LINE_HEIGHT * self.font.size;
            let at = [centre[0], centre[1] + drop];
            pen.text(line, at, HPos::Center, self.font, colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::wrappings;

    #[test]
    fn a_label_breaks_only_at_spaces_into_lines_of_like_length() {
        assert_eq!(
            wrappings("A: 30% boss damage wins"),
            [
                "A: 30% boss damage wins",
                "A: 30% boss\ndamage wins",
                "A: 30%\nboss damage\nwins"
            ]
        );
        assert_eq!(wrappings("A wins"), ["A wins", "A\nwins"]);
        assert_eq!(wrappings("Tie"), ["Tie"]);
    }
}

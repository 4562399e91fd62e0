//! Reads the number after `REQ LEV :`. Its digits are five pixels high, which is too small for OCR, so each is told by
//! the strokes that it has, as on a seven-segment display.

use super::anchor::Anchor;
use crate::picture::Picture;
use crate::reading::Area;

/// In the game's pixels from the label's corner.
const FIRST_DIGIT: usize = 54;
const MOST_DIGITS: usize = 3;
const HIGHEST_LEVEL: u32 = 300;
/// The room after the number in which a bracket would begin.
const BRACKET_ROOM: Area = Area {
    left: 1,
    top: 0,
    width: 12,
    height: 5,
};
/// A stroke is unclear if it is this near to half of the label's ink.
const UNCLEAR: f32 = 0.1;

/// In an enlarged picture, the digits may lie this far from where the label puts them.
const SHIFTS: [f32; 5] = [-0.5, -0.25, 0.0, 0.25, 0.5];

/// The middle of each stroke of a digit, by its usual letter: clockwise from `a` at the top, and then `g` across.
const SEGMENTS: [(char, (usize, usize)); 7] = [
    ('a', (2, 0)),
    ('b', (4, 1)),
    ('c', (4, 3)),
    ('d', (2, 4)),
    ('e', (0, 3)),
    ('f', (0, 1)),
    ('g', (2, 2)),
];

/// Each digit other than 1, with its strokes and its width. The stem of 7 slants, and passes only the bottom's probe.
const DIGITS: [(u32, &str, usize); 9] = [
    (0, "abcdef", 5),
    (2, "abdeg", 5),
    (3, "abcdg", 5),
    (4, "bcfg", 5),
    (5, "acdfg", 5),
    (6, "acdefg", 5),
    (7, "ad", 4),
    (8, "abcdefg", 5),
    (9, "abcdfg", 5),
];
/// Only 1 has ink at both of these, where the other digits are hollow.
const STEM_OF_ONE: [(usize, usize); 2] = [(1, 1), (1, 3)];
const WIDTH_OF_ONE: usize = 2;

/// It is `None` also where a flame has lowered the level, since the item's own then follows in brackets.
pub fn read(picture: &Picture, anchor: Anchor) -> Option<u32> {
    let mut levels = SHIFTS
        .into_iter()
        .filter_map(|shift| read_shifted(picture, anchor, shift));
    levels
        .next()
        .filter(|first| levels.all(|other| other == *first))
}

fn read_shifted(picture: &Picture, anchor: Anchor, shift: f32) -> Option<u32> {
    let (background, ink) = anchor.levels(picture);
    let share_of_ink = |x: usize, y: usize| {
        (anchor.sample(picture, x as f32 + shift, y as f32) - background) / (ink - background)
    };
    let (mut level, mut left) = (0, FIRST_DIGIT);
    for _ in 0..MOST_DIGITS {
        let (digit, width) = digit(|x, y| share_of_ink(left + x, y))?;
        level = 10 * level + digit;
        left += width + 1;
        if BRACKET_ROOM
            .points()
            .all(|(x, y)| share_of_ink(left + x, y) < 0.5)
        {
            let is_in_picture = anchor.left + (left + BRACKET_ROOM.right()) as f32 * anchor.scale
                <= picture.width() as f32;
            return (is_in_picture && level <= HIGHEST_LEVEL).then_some(level);
        }
    }
    None
}

/// A digit and its width.
fn digit(share_of_ink: impl Fn(usize, usize) -> f32) -> Option<(u32, usize)> {
    let has_ink = |(x, y)| {
        let excess = share_of_ink(x, y) - 0.5;
        (excess.abs() > UNCLEAR).then_some(excess > 0.0)
    };
    if STEM_OF_ONE
        .iter()
        .all(|&point| has_ink(point) == Some(true))
    {
        return Some((1, WIDTH_OF_ONE));
    }
    let mut strokes = String::new();
    for (letter, middle) in SEGMENTS {
        strokes.extend(has_ink(middle)?.then_some(letter));
    }
    DIGITS
        .iter()
        .find(|digit| digit.1 == strokes)
        .map(|&(digit, _, width)| (digit, width))
}

//! Finds the stat window by the four plain boxes that it is made of, which no other window has.

use crate::picture::{Colour, Picture};
use crate::reading::{Area, Refusal};

/// The window's size. All positions are measured from its top left corner.
pub const WIDTH: usize = 472;
pub const HEIGHT: usize = 478;

/// A box of one colour.
pub struct Section {
    pub area: Area,
    pub colour: Colour,
}

const fn section(top: usize, width: usize, height: usize, colour: [u8; 3]) -> Section {
    Section {
        area: Area {
            left: 13,
            top,
            width,
            height,
        },
        colour: Colour(colour),
    }
}

pub const COMBAT_POWER: Section = section(38, 446, 34, [62, 96, 118]);
pub const ATTRIBUTES: Section = section(77, 433, 78, [133, 147, 159]);
pub const DAMAGE: Section = section(160, 446, 188, [108, 120, 132]);
pub const GROWTH: Section = section(353, 446, 89, [108, 120, 132]);
pub const SECTIONS: [&Section; 4] = [&DAMAGE, &ATTRIBUTES, &COMBAT_POWER, &GROWTH];

/// How far fading and compression move a box's brightness, and any one channel of its colour.
const BRIGHTNESS_TOLERANCE: u8 = 13;
const COLOUR_TOLERANCE: u8 = 26;
/// How much darker than a box the cursor's outline and a hover box are.
const COVER_CONTRAST: u8 = 52;
/// How many pixels a box's size may be off, since its lighter border may or may not be taken as part of it.
const SIZE_TOLERANCE: f32 = 3.5;
/// A window that is smaller still is not recognised.
const LEAST_SCALE: f32 = 0.4;
/// No text lies in this column, between the left values and the right labels, but for Combat Power.
const GUTTER: usize = 238;

impl Section {
    pub fn has_colour(&self, colour: Colour) -> bool {
        let [red, _, blue] = colour.0;
        blue > red
            && colour.brightness().abs_diff(self.colour.brightness()) <= BRIGHTNESS_TOLERANCE
            && colour.distance(self.colour) <= COLOUR_TOLERANCE
    }

    /// Whether a pixel is as dark as the cursor's outline, a hover box or what lies outside the picture.
    pub fn is_cover(&self, brightness: u8) -> bool {
        brightness.saturating_add(COVER_CONTRAST) <= self.colour.brightness()
    }

    /// The frames in which a patch of the picture would be this box.
    fn frames(&self, picture: &Picture) -> impl Iterator<Item = Frame> {
        let least = |length: usize| (length as f32 * LEAST_SCALE) as usize;
        let patches = picture.patches(least(self.area.width), least(self.area.height), |colour| {
            self.has_colour(colour)
        });
        patches.into_iter().filter_map(|patch| {
            let is_own_size = patch.width.abs_diff(self.area.width) as f32 <= SIZE_TOLERANCE;
            let scale = if is_own_size {
                1.0
            } else {
                patch.width as f32 / self.area.width as f32
            };
            let origin = |start: usize, length: usize, own_start: usize, own_length: usize| {
                (start as f32 + length as f32 / 2.0
                    - (own_start as f32 + own_length as f32 / 2.0) * scale)
                    .round() as isize
            };
            ((patch.height as f32 / scale - self.area.height as f32).abs() <= SIZE_TOLERANCE).then(
                || Frame {
                    left: origin(patch.left, patch.width, self.area.left, self.area.width),
                    top: origin(patch.top, patch.height, self.area.top, self.area.height),
                    scale,
                },
            )
        })
    }
}

/// Where the window lies. A tight snip cuts off its corner.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    left: isize,
    top: isize,
    scale: f32,
}

impl Frame {
    /// Finds a window at the game's own scale. An enlarged one is found once the picture has been brought to that scale.
    pub fn find(picture: &Picture) -> Result<Self, Refusal> {
        let mut frames = SECTIONS
            .into_iter()
            .flat_map(|section| section.frames(picture));
        let is_window = |frame: &Frame| {
            // Two boxes of just the right size are enough, but chance gives two of some size.
            let needed = if frame.scale == 1.0 { 2 } else { 3 };
            SECTIONS
                .iter()
                .filter(|section| frame.shows(picture, section))
                .count()
                >= needed
        };
        match frames.find(is_window) {
            Some(frame) if frame.scale == 1.0 => Ok(frame),
            Some(frame) if frame.scale < 1.0 => Err(Refusal::Shrunken),
            _ => Err(Refusal::NoPanel),
        }
    }

    /// The part of the picture between four edges that are measured in the window.
    pub fn between(self, left: isize, top: isize, right: isize, bottom: isize) -> Area {
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|edge| (edge as f32 * self.scale).round() as isize);
        Area::between(
            self.left + left,
            self.top + top,
            self.left + right,
            self.top + bottom,
        )
    }

    pub fn area(self) -> Area {
        self.between(0, 0, WIDTH as isize, HEIGHT as isize)
    }

    /// Whether a box has its colour in its left margin or its gutter, and ends at its top edge.
    fn shows(self, picture: &Picture, section: &Section) -> bool {
        let (top, bottom) = (section.area.top as isize, section.area.bottom() as isize);
        [section.area.left + 4, GUTTER].into_iter().any(|column| {
            let colour = |top, bottom| {
                picture.mean_colour(self.between(column as isize, top, column as isize + 3, bottom))
            };
            section.has_colour(colour(top + 3, bottom - 3))
                && colour(top - 4, top - 1).brightness()
                    < section.colour.brightness() - BRIGHTNESS_TOLERANCE
        })
    }
}

/// Whether a colour is the grey of the window's largest box, which its pop-out shares.
pub fn is_grey(colour: Colour) -> bool {
    DAMAGE.has_colour(colour)
}

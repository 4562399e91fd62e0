//! Says why a cube or STAT INFO could not be read. It finds them by their bars and boxes, which survive shrinking and
//! blurring.

use super::results::has_navy_colour;
use super::stat_window::is_grey;
use crate::games::maplestory::tier_colours::tier_with_colour;
use crate::picture::{Colour, Mask, Picture};
use crate::reading::maplestory::Tier;
use crate::reading::{Area, Refusal};

/// A patch of one colour that a window is known by, at the game's own scale.
struct Landmark {
    width: usize,
    heights: &'static [usize],
    is_fill: fn(Colour) -> bool,
    /// What lies on both sides of it.
    is_beside: fn(Colour) -> bool,
}

const LANDMARKS: [Landmark; 4] = [
    // The tier bars of a card and of the single list.
    Landmark {
        width: 208,
        heights: &[24],
        is_fill: is_tier_bar,
        is_beside: is_slate,
    },
    Landmark {
        width: 396,
        heights: &[24],
        is_fill: is_tier_bar,
        is_beside: is_slate,
    },
    // The title of STAT INFO.
    Landmark {
        width: 201,
        heights: &[22],
        is_fill: is_grey,
        is_beside: is_slate,
    },
    // The boxes of the old window: a cube's under its tier bar, a cube's without one, and a flame's.
    Landmark {
        width: 167,
        heights: &[75, 90, 119],
        is_fill: has_navy_colour,
        is_beside: is_sky_blue,
    },
];

const LEAST_SCALE: f32 = 0.5;
/// A landmark of this scale or more has its own size, but for its blurred edges.
const FULL_SCALE: f32 = 0.95;
const HEIGHT_TOLERANCE: f32 = 3.5;
/// Text covers no more of a landmark than the rest of this share.
const LEAST_FILL: f32 = 0.75;
/// How far from a landmark its surroundings are looked at.
const BESIDE: f32 = 3.0;
/// Across the edge of a sharp letter, neighbouring pixels differ by this much.
const SHARP_STEP: u8 = 70;

fn is_tier_bar(colour: Colour) -> bool {
    colour.brightness() >= 90
        && colour.chroma() >= 70
        && tier_with_colour(colour).is_some_and(|tier| tier != Tier::Rare)
}

fn is_slate(colour: Colour) -> bool {
    (35..85).contains(&colour.brightness()) && colour.chroma() < 40
}

fn is_sky_blue(colour: Colour) -> bool {
    colour.brightness() >= 110 && tier_with_colour(colour) == Some(Tier::Rare)
}

impl Landmark {
    fn cause(&self, picture: &Picture) -> Option<Refusal> {
        let least = |length: usize| (length as f32 * LEAST_SCALE) as usize;
        picture
            .patches(least(self.width), least(self.heights[0]), self.is_fill)
            .into_iter()
            .find_map(|patch| {
                let scale = patch.width as f32 / self.width as f32;
                let has_shape = self.heights.iter().any(|&height| {
                    (patch.height as f32 / scale - height as f32).abs() <= HEIGHT_TOLERANCE
                });
                let gap = (BESIDE * scale).round() as isize;
                let sides = [-gap, patch.width as isize + gap - 1]
                    .map(|right| patch.offset(right, 0, 1, patch.height));
                let is_plain = || {
                    Mask::new(patch, |x, y| (self.is_fill)(picture.colour(x, y))).coverage(patch)
                        >= LEAST_FILL
                };
                if !has_shape
                    || !is_plain()
                    || !sides
                        .into_iter()
                        .all(|side| (self.is_beside)(picture.mean_colour(side)))
                {
                    return None;
                }
                match scale < FULL_SCALE {
                    true => Some(Refusal::Shrunken),
                    false => (!has_sharp_text(picture, patch)).then_some(Refusal::Blurred),
                }
            })
    }
}

fn has_sharp_text(picture: &Picture, patch: Area) -> bool {
    let inside = patch.offset(4, 2, patch.width - 8, patch.height - 4);
    inside.points().any(|(x, y)| {
        picture
            .brightness(x, y)
            .abs_diff(picture.brightness(x + 1, y))
            >= SHARP_STEP
    })
}

/// It is `NoPanel` if there is no such window, or if it is sharp and of full size.
pub fn why_unreadable(picture: &Picture) -> Refusal {
    LANDMARKS
        .iter()
        .find_map(|landmark| landmark.cause(picture))
        .unwrap_or(Refusal::NoPanel)
}

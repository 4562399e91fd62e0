//! A tooltip's part of a picture, redrawn at the game's own scale with `REQ LEV` at a fixed place.

use super::anchor::Anchor;
use crate::picture::{Colour, Mask, Picture};
use crate::reading::Area;
use image::{RgbaImage, imageops};

/// Where the label's corner is. There is room for the longest tooltips above and below it.
pub const LABEL_LEFT: usize = 96;
pub const LABEL_TOP: usize = 230;
pub const WIDTH: usize = 258;
pub const HEIGHT: usize = 930;
/// The left margin of the text, and the middle of what is centred.
pub const TEXT_LEFT: usize = 12;
pub const CENTRE: usize = 131;

/// The cursor is a white glove, and nothing else near the text is solid white over a square of this side.
const PALM_SIDE: usize = 6;

pub struct View<'a> {
    /// It is black outside `visible`.
    pub picture: Picture,
    /// The part that the original picture covers.
    pub visible: Area,
    pub cursors: Vec<Area>,
    pub original: &'a Picture,
    /// The original's pixels for each of the view's.
    pub scale: f32,
    original_area: Area,
}

impl<'a> View<'a> {
    pub fn new(original: &'a Picture, anchor: Anchor) -> Self {
        let scale = anchor.scale;
        let (left, top) = (
            anchor.left - LABEL_LEFT as f32 * scale,
            anchor.top - LABEL_TOP as f32 * scale,
        );
        let edges = [
            left,
            top,
            left + WIDTH as f32 * scale,
            top + HEIGHT as f32 * scale,
        ]
        .map(|edge| edge.round() as isize);
        let original_area =
            Area::between(edges[0], edges[1], edges[2], edges[3]).intersection(original.area());
        let shrunk = |length: f32| (length / scale).round() as usize;
        let visible = Area {
            left: shrunk(original_area.left as f32 - left),
            top: shrunk(original_area.top as f32 - top),
            width: shrunk(original_area.width as f32),
            height: shrunk(original_area.height as f32),
        };
        let mut canvas = RgbaImage::new(WIDTH as u32, HEIGHT as u32);
        let part = original.resized(original_area, visible.width, visible.height);
        imageops::replace(
            &mut canvas,
            part.rgba(),
            visible.left as i64,
            visible.top as i64,
        );
        let picture = Picture::new(canvas);
        Self {
            cursors: cursors(&picture),
            visible: visible.intersection(picture.area()),
            picture,
            original,
            scale,
            original_area,
        }
    }

    /// Whether all of an area is in the picture, and no cursor lies over it.
    pub fn shows(&self, area: Area) -> bool {
        area.intersection(self.visible) == area
            && !self.cursors.iter().any(|cursor| cursor.overlaps(area))
    }

    pub fn in_original(&self, area: Area) -> Area {
        let (area, from, to) = (
            area.intersection(self.visible),
            self.visible,
            self.original_area,
        );
        let [left, right] = [area.left, area.right()]
            .map(|x| to.left + (x - from.left) * to.width / from.width.max(1));
        let [top, bottom] = [area.top, area.bottom()]
            .map(|y| to.top + (y - from.top) * to.height / from.height.max(1));
        Area {
            left,
            top,
            width: right - left,
            height: bottom - top,
        }
        .intersection(to)
    }

    /// The colour of the text in an area of the original picture: the mean of its brightest pixels.
    pub fn text_colour(&self, original_area: Area) -> Colour {
        let mut colours = Vec::from_iter(
            original_area
                .points()
                .map(|(x, y)| self.original.colour(x, y)),
        );
        colours.sort_by_key(|colour| u8::MAX - colour.brightness());
        colours.truncate(colours.len() / 8);
        Colour::mean(colours)
    }
}

fn cursors(picture: &Picture) -> Vec<Area> {
    let white = Mask::new(picture.area(), |x, y| {
        picture.colour(x, y).0.iter().all(|&channel| channel > 150)
    });
    // The fingers are above the palm, and the dark cuff is below it on the left.
    let glove = |palm: Area| palm.offset(-7, -9, palm.width + 11, palm.height + 14);
    white
        .solids(PALM_SIDE, PALM_SIDE)
        .into_iter()
        .map(glove)
        .collect()
}

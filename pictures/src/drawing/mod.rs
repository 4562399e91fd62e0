//! Draws made-up panels for tests, in a free font. The games' own pictures belong to their makers.

pub mod distort;
mod fixtures;
mod typeface;

pub use fixtures::assert_fixture;
pub use typeface::{Style, text_width};

use crate::picture::{Colour, Picture};
use crate::reading::Area;
use image::{Rgba, RgbaImage, imageops};

pub fn block(left: usize, top: usize, width: usize, height: usize) -> Area {
    Area {
        left,
        top,
        width,
        height,
    }
}

/// Whatever is drawn outside it is cut off.
#[derive(Clone)]
pub struct Canvas(RgbaImage);

impl Canvas {
    pub fn new(width: usize, height: usize, Colour([red, green, blue]): Colour) -> Self {
        Self(RgbaImage::from_pixel(
            width as u32,
            height as u32,
            Rgba([red, green, blue, u8::MAX]),
        ))
    }

    /// Overlapping blocks of random colours, in place of a game's scenery.
    pub fn scenery(width: usize, height: usize, random: &mut fastrand::Rng) -> Self {
        let mut canvas = Self::new(width, height, Colour([70, 110, 90]));
        for _ in 0..width * height / 2000 {
            let patch = Area {
                left: random.usize(..width),
                top: random.usize(..height),
                width: random.usize(1..90),
                height: random.usize(1..90),
            };
            canvas.fill(patch, Colour([(); 3].map(|()| random.u8(..))));
        }
        canvas
    }

    pub fn width(&self) -> usize {
        self.0.width() as usize
    }

    pub fn height(&self) -> usize {
        self.0.height() as usize
    }

    /// `opacity` is from 0 to 1.
    pub fn blend(&mut self, x: usize, y: usize, colour: Colour, opacity: f32) {
        if let Some(pixel) = self.0.get_pixel_mut_checked(x as u32, y as u32) {
            for (old, new) in pixel.0.iter_mut().zip(colour.0) {
                *old =
                    (f32::from(*old) + opacity * (f32::from(new) - f32::from(*old))).round() as u8;
            }
        }
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        for (x, y) in area.points() {
            self.blend(x, y, colour, 1.0);
        }
    }

    /// Gives the column at which more text would follow.
    pub fn text(
        &mut self,
        left: usize,
        baseline: usize,
        text: &str,
        colour: Colour,
        style: Style,
    ) -> usize {
        typeface::set(text, style, |right, down, coverage| {
            if let (Some(x), Some(y)) = (
                left.checked_add_signed(right),
                baseline.checked_add_signed(down),
            ) {
                self.blend(x, y, colour, coverage);
            }
        });
        left + text_width(text, style)
    }

    /// A white disc with a dark outline, 27 pixels wide, in place of the game's cursor.
    pub fn cursor(&mut self, left: usize, top: usize) {
        let square = Area {
            width: 27,
            height: 27,
            ..Area::default()
        };
        for (radius, colour) in [(13, Colour([20, 20, 30])), (12, Colour([240, 245, 255]))] {
            let is_inside = |&(x, y): &(usize, usize)| {
                x.abs_diff(13).pow(2) + y.abs_diff(13).pow(2) <= radius * radius
            };
            for (x, y) in square.points().filter(is_inside) {
                self.blend(left + x, top + y, colour, 1.0);
            }
        }
    }

    pub fn paste(&mut self, other: &Self, left: usize, top: usize) {
        imageops::replace(&mut self.0, &other.0, left as i64, top as i64);
    }

    /// Like `paste`, with what lies below showing through.
    pub fn overlay(&mut self, other: &Self, left: usize, top: usize, opacity: f32) {
        for (x, y, &Rgba([red, green, blue, _])) in other.0.enumerate_pixels() {
            self.blend(
                left + x as usize,
                top + y as usize,
                Colour([red, green, blue]),
                opacity,
            );
        }
    }

    pub fn picture(&self) -> Picture {
        Picture::new(self.0.clone())
    }
}

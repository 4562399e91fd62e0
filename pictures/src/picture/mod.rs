//! A screenshot's pixels.

mod area;
mod colour;
mod enlargement;
mod mask;
mod patches;
mod pixel_grid;
mod profile;

pub use colour::Colour;
pub use enlargement::Enlargement;
pub use mask::Mask;

use crate::reading::Area;
use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x4;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use image::{GrayImage, RgbaImage, imageops};

/// An opaque image with its brightness, which JPEG and video keep at full resolution while they halve the colour's.
#[derive(Clone, Debug)]
pub struct Picture {
    rgba: RgbaImage,
    luma: GrayImage,
}

impl Picture {
    pub fn new(rgba: RgbaImage) -> Self {
        let mut luma = GrayImage::new(rgba.width(), rgba.height());
        for (brightness, pixel) in luma.iter_mut().zip(rgba.as_chunks::<4>().0) {
            *brightness = Colour([pixel[0], pixel[1], pixel[2]]).brightness();
        }
        Self { rgba, luma }
    }

    pub fn width(&self) -> usize {
        self.rgba.width() as usize
    }

    pub fn height(&self) -> usize {
        self.rgba.height() as usize
    }

    pub fn area(&self) -> Area {
        Area {
            width: self.width(),
            height: self.height(),
            ..Area::default()
        }
    }

    pub fn rgba(&self) -> &RgbaImage {
        &self.rgba
    }

    pub fn luma(&self) -> &GrayImage {
        &self.luma
    }

    /// It is black outside the picture.
    pub fn colour(&self, x: usize, y: usize) -> Colour {
        let pixel = self.rgba.get_pixel_checked(x as u32, y as u32);
        Colour(pixel.map_or([0; 3], |pixel| [pixel[0], pixel[1], pixel[2]]))
    }

    /// It is 0 outside the picture.
    pub fn brightness(&self, x: usize, y: usize) -> u8 {
        self.brightness_row(y).get(x).copied().unwrap_or(0)
    }

    /// It is empty outside the picture.
    pub fn brightness_row(&self, y: usize) -> &[u8] {
        if y < self.height() {
            &self.luma.as_raw()[y * self.width()..][..self.width()]
        } else {
            &[]
        }
    }

    /// The mean of the part of the area that lies in the picture.
    pub fn mean_colour(&self, area: Area) -> Colour {
        let points = area.intersection(self.area()).points();
        Colour::mean(points.map(|(x, y)| self.colour(x, y)))
    }

    pub fn crop(&self, area: Area) -> Self {
        let area = area.intersection(self.area());
        let [left, top, width, height] =
            [area.left, area.top, area.width, area.height].map(|length| length as u32);
        Self::new(imageops::crop_imm(&self.rgba, left, top, width, height).to_image())
    }

    /// A part of the picture, smoothly enlarged or shrunk to a size.
    pub fn resized(&self, area: Area, width: usize, height: usize) -> Self {
        let area = area.intersection(self.area());
        let options = ResizeOptions::new()
            .resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom))
            .crop(
                area.left as f64,
                area.top as f64,
                area.width as f64,
                area.height as f64,
            );
        self.resampled(options, width, height)
    }

    /// The result is black if the options select no part of the picture.
    fn resampled(&self, options: ResizeOptions, width: usize, height: usize) -> Self {
        let (width, height) = (width as u32, height as u32);
        let mut result = RgbaImage::new(width, height);
        let source =
            TypedImageRef::<U8x4>::from_buffer(self.rgba.width(), self.rgba.height(), &self.rgba);
        let target = TypedImage::<U8x4>::from_buffer(width, height, &mut result);
        if let (Ok(source), Ok(mut target)) = (source, target) {
            Resizer::new()
                .resize_typed(&source, &mut target, &options.use_alpha(false))
                .ok();
        }
        Self::new(result)
    }
}

//! What happens to a screenshot on its way to the reader. None of it shares code with the reader.

use crate::picture::Picture;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, Rgba, RgbaImage};

/// Saves a picture as JPEG, with colour at half resolution as most programs do, and opens it again.
pub fn jpeg(picture: &Picture, quality: u8) -> Picture {
    let (width, height) = picture.rgba().dimensions();
    let halved = imageops::resize(
        picture.rgba(),
        width.div_ceil(2),
        height.div_ceil(2),
        FilterType::Triangle,
    );
    let smeared = Picture::new(imageops::resize(
        &halved,
        width,
        height,
        FilterType::Triangle,
    ));
    let subsampled = recoloured(picture, |x, y| {
        let shift = f32::from(picture.brightness(x, y)) - f32::from(smeared.brightness(x, y));
        smeared
            .colour(x, y)
            .0
            .map(|channel| f32::from(channel) + shift)
    });
    let mut file = Vec::new();
    let opaque = DynamicImage::from(subsampled.rgba().clone()).into_rgb8();
    JpegEncoder::new_with_quality(&mut file, quality)
        .encode_image(&opaque)
        .unwrap();
    Picture::new(image::load_from_memory(&file).unwrap().into_rgba8())
}

/// Keeps a share of each pixel's colour, as screen sharing does.
pub fn faded(picture: &Picture, share: f32) -> Picture {
    recoloured(picture, |x, y| {
        let grey = f32::from(picture.brightness(x, y));
        picture
            .colour(x, y)
            .0
            .map(|channel| grey + share * (f32::from(channel) - grey))
    })
}

/// `sigma` is the Gaussian's, in pixels.
pub fn blurred(picture: &Picture, sigma: f32) -> Picture {
    Picture::new(imageops::blur(picture.rgba(), sigma))
}

/// Scales a picture smoothly. A factor below 1 shrinks it.
pub fn enlarged(picture: &Picture, factor: f32) -> Picture {
    scaled(picture, factor, FilterType::Triangle)
}

/// Enlarges a picture by repeating pixels.
pub fn pixelated(picture: &Picture, factor: f32) -> Picture {
    scaled(picture, factor, FilterType::Nearest)
}

fn scaled(picture: &Picture, factor: f32, filter: FilterType) -> Picture {
    let [width, height] =
        [picture.width(), picture.height()].map(|length| (length as f32 * factor).round() as u32);
    Picture::new(imageops::resize(picture.rgba(), width, height, filter))
}

fn recoloured(picture: &Picture, colour: impl Fn(usize, usize) -> [f32; 3]) -> Picture {
    let (width, height) = picture.rgba().dimensions();
    Picture::new(RgbaImage::from_fn(width, height, |x, y| {
        let [red, green, blue] =
            colour(x as usize, y as usize).map(|channel| channel.round() as u8);
        Rgba([red, green, blue, u8::MAX])
    }))
}

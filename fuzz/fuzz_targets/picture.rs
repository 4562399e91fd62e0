//! Random pixels would never hold a panel, so the input says how to damage one of the tests' made-up pictures, and
//! what the OCR engine then answers.
#![no_main]

use image::{GrayImage, Rgba, RgbaImage, imageops};
use libfuzzer_sys::arbitrary::{Result, Unstructured};
use pictures::Game;
use pictures::ocr::Word;
use pictures::picture::Picture;
use pictures::reading::Area;
use std::path::Path;
use std::sync::LazyLock;

const MOST_PATCHES: usize = 8;
const MOST_WORDS: usize = 40;

static PICTURES: LazyLock<Vec<RgbaImage>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/pictures");
    let mut paths = Vec::from_iter(
        folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "png"));
    paths.sort();
    paths
        .iter()
        .map(|path| image::open(path).unwrap().into_rgba8())
        .collect()
});

/// The left, top, width and height of a rectangle inside an image of this size.
fn rectangle(input: &mut Unstructured, (width, height): (u32, u32)) -> Result<[u32; 4]> {
    let left = input.int_in_range(0..=width.saturating_sub(1))?;
    let top = input.int_in_range(0..=height.saturating_sub(1))?;
    Ok([
        left,
        top,
        input.int_in_range(1..=(width - left).max(1))?,
        input.int_in_range(1..=(height - top).max(1))?,
    ])
}

fn cropped(input: &mut Unstructured, image: &RgbaImage) -> Result<RgbaImage> {
    let [left, top, width, height] = rectangle(input, image.dimensions())?;
    Ok(imageops::crop_imm(image, left, top, width, height).to_image())
}

/// Covers parts of a picture with a colour or with parts of any picture, and may then crop it.
fn damaged_picture(input: &mut Unstructured) -> Result<RgbaImage> {
    let mut image = input.choose(&PICTURES)?.clone();
    for _ in 0..input.int_in_range(0..=MOST_PATCHES)? {
        let [left, top, width, height] = rectangle(input, image.dimensions())?;
        let patch = if input.arbitrary()? {
            let [red, green, blue]: [u8; 3] = input.arbitrary()?;
            RgbaImage::from_pixel(width, height, Rgba([red, green, blue, u8::MAX]))
        } else {
            let source = input.choose(&PICTURES)?;
            cropped(input, source)?
        };
        imageops::replace(&mut image, &patch, left.into(), top.into());
    }
    if input.arbitrary()? {
        cropped(input, &image)
    } else {
        Ok(image)
    }
}

fn words(input: &mut Unstructured, page: &GrayImage) -> Result<Vec<Word>> {
    let mut words = Vec::new();
    for _ in 0..input.int_in_range(0..=MOST_WORDS)? {
        let [left, top, width, height] =
            rectangle(input, page.dimensions())?.map(|side| side as usize);
        words.push(Word {
            text: input.arbitrary()?,
            confidence: f32::from(input.arbitrary::<u8>()?) / f32::from(u8::MAX),
            area: Area {
                left,
                top,
                width,
                height,
            },
        });
    }
    Ok(words)
}

fn read(input: &mut Unstructured) -> Result<()> {
    let game = *input.choose(&[Game::Maplestory, Game::BladeAndSoul])?;
    let picture = Picture::new(damaged_picture(input)?);
    let mut ocr = |page: &GrayImage| words(input, page).ok();
    if let Ok(readings) = pictures::read(game, &picture, &mut ocr) {
        assert!(!readings.is_empty());
        for area in readings.iter().map(|reading| reading.area) {
            assert!(
                area.left + area.width <= picture.width()
                    && area.top + area.height <= picture.height()
            );
        }
        breakeven::fuzz::readings(&readings);
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = pictures::limits::check_header(bytes);
    let _ = read(&mut Unstructured::new(bytes));
});

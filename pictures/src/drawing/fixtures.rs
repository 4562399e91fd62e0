//! Keeps the made-up pictures that the browser tests use the same as the ones that are drawn here.

use crate::picture::Picture;
use image::DynamicImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use std::fs::{self, File};
use std::path::Path;

/// Fails unless `tests/fixtures/pictures/<name>.png` is this picture. With `UPDATE_FIXTURES=1`, it writes the file first.
pub fn assert_fixture(name: &str, picture: &Picture) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/pictures");
    let path = folder.join(format!("{name}.png"));
    if std::env::var_os("UPDATE_FIXTURES").is_some() {
        fs::create_dir_all(folder).unwrap();
        let encoder = PngEncoder::new_with_quality(
            File::create(&path).unwrap(),
            CompressionType::Best,
            FilterType::NoFilter,
        );
        let opaque = DynamicImage::from(picture.rgba().clone()).into_rgb8();
        opaque.write_with_encoder(encoder).unwrap();
    }
    let is_current = image::open(&path).is_ok_and(|saved| saved.into_rgba8() == *picture.rgba());
    assert!(
        is_current,
        "{name}.png is out of date. Run `UPDATE_FIXTURES=1 cargo test -p pictures`."
    );
}

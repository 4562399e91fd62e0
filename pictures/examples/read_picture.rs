//! Prints what the reader finds in pictures, a line of JSON for each, with the time that it took:
//! `cargo run -p pictures --profile pictures --example read_picture maplestory FILE…`.
//!
//! There is no OCR engine here, so a panel with smoothed text gives `reader_not_loaded`.

use image::GrayImage;
use pictures::picture::Picture;
use pictures::{Game, read};
use serde_json::json;
use std::error::Error;
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let game = arguments.next().and_then(|id| Game::with_id(&id));
    let game = game.ok_or("Give maplestory or blade_and_soul, and then the files.")?;
    for file in arguments {
        let pixels = image::open(&file)?.into_rgba8();
        let start = Instant::now();
        let outcome = read(game, &Picture::new(pixels), &mut |_: &GrayImage| None);
        let milliseconds = start.elapsed().as_millis();
        println!(
            "{}",
            json!({ "file": file, "milliseconds": milliseconds, "outcome": outcome })
        );
    }
    Ok(())
}

//! Made-up windows are read through the crate's entry point.

mod cubes;
mod draw_numerals;
mod draw_results;
mod draw_stats;
mod flames;
mod popouts;
mod stat_window;

use crate::drawing::{Canvas, block, distort};
use crate::picture::{Colour, Picture};
use crate::reading::maplestory::Panel;
use crate::reading::{self, Outcome};
use crate::{Game, read};
use image::GrayImage;

const SLATE: Colour = Colour([46, 53, 61]);
const WHITE: Colour = Colour([250, 252, 255]);
const LIME: Colour = Colour([204, 255, 0]);

/// The OCR engine finds no words.
fn outcome(picture: &Picture) -> Outcome {
    read(Game::Maplestory, picture, &mut |_: &GrayImage| {
        Some(Vec::new())
    })
}

fn panels(picture: &Picture) -> Vec<Panel> {
    let readings = outcome(picture).unwrap_or_default().into_iter();
    let panel = |reading: reading::Reading| match reading.panel {
        reading::Panel::Maplestory(panel) => panel,
        other => panic!("a window was read as {other:?}"),
    };
    readings.map(panel).collect()
}

/// A window off centre in some scenery.
fn in_scenery(window: &Canvas, random: &mut fastrand::Rng) -> Picture {
    let mut screen = Canvas::scenery(window.width() + 150, window.height() + 90, random);
    screen.paste(window, random.usize(..150), random.usize(..90));
    screen.picture()
}

/// A window in each of the states in which it must still be read whole.
fn legible_pictures(window: &Canvas) -> [(&'static str, Picture); 5] {
    let screen = in_scenery(window, &mut fastrand::Rng::with_seed(1));
    [
        ("snip", window.picture()),
        ("JPEG", distort::jpeg(&screen, 85)),
        ("faded", distort::faded(&screen, 0.55)),
        ("doubled", distort::pixelated(&screen, 2.0)),
        ("screen", screen),
    ]
}

/// A picture after some damage, which may make its values illegible.
fn damaged(picture: &Picture, random: &mut fastrand::Rng) -> Picture {
    match random.u8(..4) {
        0 => distort::jpeg(picture, random.u8(25..85)),
        1 => distort::blurred(picture, 0.4 + 0.8 * random.f32()),
        2 => distort::enlarged(picture, 0.8 + 0.9 * random.f32()),
        _ => {
            let (width, height) = (picture.width(), picture.height());
            picture.crop(block(
                random.usize(..width / 3),
                random.usize(..height / 3),
                random.usize(width / 2..width),
                height,
            ))
        }
    }
}

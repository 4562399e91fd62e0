//! Prints a table of numerals from labelled pictures: `cargo run -p pictures --example measure_numerals LABELS.csv`.
//!
//! A label has the columns `file` (beside the labels), `left`, `top`, `width`, `height` and `text`. The text has no
//! commas or spaces, and is as high as its area.

use pictures::picture::Picture;
use pictures::reading::Area;
use pictures::text::measure_shapes;
use std::collections::BTreeSet;
use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let labels = PathBuf::from(std::env::args().nth(1).ok_or("Name a file of labels.")?);
    let mut table = BTreeSet::new();
    for label in csv::Reader::from_path(&labels)?.deserialize() {
        let (file, left, top, width, height, text): (String, _, _, _, _, String) = label?;
        let picture = Picture::new(image::open(labels.with_file_name(&file))?.into_rgba8());
        let shapes = measure_shapes(
            &picture,
            Area {
                left,
                top,
                width,
                height,
            },
        );
        if shapes.len() != text.chars().count() {
            return Err(format!("The ink in {file} does not split into \"{text}\".").into());
        }
        table.extend(
            text.chars().zip(
                shapes
                    .into_iter()
                    .map(|(_, shape)| (shape.zones, shape.holes)),
            ),
        );
    }
    println!("character,zones,holes");
    for (character, (zones, holes)) in table {
        println!("{character},{zones},{holes}");
    }
    Ok(())
}

//! Prints a font's table from labelled pictures: `cargo run -p pictures --example measure_font LABELS.csv…`.
//!
//! A label has the columns `file` (beside the labels), `left`, `right`, `baseline` and `text`, which mean what they do to
//! [`pictures::text::measure`]. `tools/specimen.py` makes such a picture and its labels from a font file.

use pictures::picture::Picture;
use pictures::text::{Measurement, measure};
use serde::Deserialize;
use std::error::Error;
use std::path::PathBuf;

#[derive(Deserialize)]
struct Label {
    file: String,
    left: usize,
    right: usize,
    baseline: usize,
    text: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut table: Vec<Measurement> = Vec::new();
    for labels in std::env::args().skip(1).map(PathBuf::from) {
        for label in csv::Reader::from_path(&labels)?.deserialize() {
            let label: Label = label?;
            let picture =
                Picture::new(image::open(labels.with_file_name(&label.file))?.into_rgba8());
            let measured = measure(
                &picture,
                label.left..label.right,
                label.baseline,
                &label.text,
            )
            .ok_or_else(|| {
                format!(
                    "The ink in {} does not split into \"{}\".",
                    label.file, label.text
                )
            })?;
            for measurement in measured {
                if !table.contains(&measurement) {
                    table.push(measurement);
                }
            }
        }
    }
    table.sort_by_key(|measurement| measurement.character);
    let mut output = csv::Writer::from_writer(std::io::stdout());
    for measurement in table {
        output.serialize(measurement)?;
    }
    Ok(output.flush()?)
}

//! Sets text from the specimens in `fonts/`, which `tools/specimen.py` made.

use image::GrayImage;
use std::collections::HashMap;
use std::sync::LazyLock;

/// How far a character's ink may reach outside its cell.
const OVERHANG: isize = 2;

#[derive(Clone, Copy, Debug)]
pub enum Style {
    Regular,
    Bold,
    SmallBold,
}

/// Where a character is in its specimen.
struct Cell {
    left: isize,
    advance: usize,
    baseline: isize,
}

struct Specimen {
    picture: GrayImage,
    cells: HashMap<char, Cell>,
    space: usize,
}

impl Specimen {
    fn new(png: &[u8], labels: &str, space: usize) -> Self {
        let mut cells = HashMap::new();
        for label in csv::Reader::from_reader(labels.as_bytes()).deserialize() {
            let (_, left, right, baseline, character): (String, isize, isize, isize, char) =
                label.unwrap();
            // A character's first label is its cell, and any second one takes in its overhang.
            cells.entry(character).or_insert(Cell {
                left,
                advance: right.abs_diff(left),
                baseline,
            });
        }
        Self {
            picture: image::load_from_memory(png).unwrap().into_luma8(),
            cells,
            space,
        }
    }
}

fn specimen(style: Style) -> &'static Specimen {
    static SPECIMENS: LazyLock<[Specimen; 3]> = LazyLock::new(|| {
        [
            Specimen::new(
                include_bytes!("fonts/regular.png"),
                include_str!("fonts/regular.csv"),
                3,
            ),
            Specimen::new(
                include_bytes!("fonts/bold.png"),
                include_str!("fonts/bold.csv"),
                4,
            ),
            Specimen::new(
                include_bytes!("fonts/small_bold.png"),
                include_str!("fonts/small_bold.csv"),
                3,
            ),
        ]
    });
    &SPECIMENS[style as usize]
}

/// A character that the specimen lacks is a space.
pub fn text_width(text: &str, style: Style) -> usize {
    let specimen = specimen(style);
    text.chars()
        .map(|character| {
            specimen
                .cells
                .get(&character)
                .map_or(specimen.space, |cell| cell.advance)
        })
        .sum()
}

/// Calls `plot` for each inked pixel, with its distances from the start of the baseline, and its coverage from 0 to 1.
pub fn set(text: &str, style: Style, mut plot: impl FnMut(isize, isize, f32)) {
    let specimen = specimen(style);
    for (index, character) in text.char_indices() {
        let Some(cell) = specimen.cells.get(&character) else {
            continue;
        };
        let pen = text_width(&text[..index], style) as isize;
        for x in -OVERHANG..cell.advance as isize + OVERHANG {
            for y in 0..specimen.picture.height() {
                let coverage = specimen.picture.get_pixel((cell.left + x) as u32, y)[0];
                if coverage > 0 {
                    plot(
                        pen + x,
                        y as isize - cell.baseline,
                        f32::from(coverage) / 255.0,
                    );
                }
            }
        }
    }
}

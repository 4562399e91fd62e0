//! Reads numbers in large, smoothed type by zoning: each character is known by how much ink lies in each zone of a grid
//! over it, which holds at any size, and by its holes, which are the same in any typeface.

use super::UNSURE;
use crate::picture::{Mask, Picture};
use crate::reading::Area;

use std::ops::Range;

const ZONE_COLUMNS: usize = 5;
const ZONE_ROWS: usize = 7;
const FULL_ZONE: f32 = 9.0;
/// Each zone is sampled on a grid with this many points to a side.
const SAMPLES: usize = 6;
/// A line may be this many rows from where it is looked for.
const ROW_TOLERANCE: isize = 2;
/// Less of a difference in brightness is no text.
const LEAST_CONTRAST: u8 = 50;
/// A pixel with this share of full ink is part of a character.
const SOLID_INK: f32 = 0.5;
/// The lowest share of a line's height, which commas reach into, does not count towards a character's width.
const COMMA_HEIGHT: f32 = 0.3;
/// The centres of one group's digits lie at most this many heights apart.
const WIDEST_ADVANCE: f32 = 1.04;
/// How far a shape may be from its character's. One with holes, or as narrow as a 1, is known mainly by that.
const LARGEST_DISTANCE: f32 = 0.22;
const LARGEST_TELLING_DISTANCE: f32 = 0.38;
/// A narrow character has at most this share of its height as its width.
const NARROW: f32 = 0.52;
/// How many times as far any other character with the same holes must be.
const LEAST_LEAD: f32 = 1.25;
/// A shape this near a character with other holes is that character, with a hole opened or filled by noise.
const DAMAGED_DISTANCE: f32 = 0.16;
/// The centre of an upper hole lies above this share of the height.
const UPPER_HOLE: f32 = 0.6;

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// The ink in each zone, row by row, as a digit from 0 for none to 9.
    pub zones: String,
    /// A letter for each hole from the top: `u` for upper, `l` for lower, and `t` for a tall one, as in 0.
    pub holes: String,
}

impl Shape {
    /// The root mean square of the differences in the zones' shares of ink.
    fn distance(&self, other: &Self) -> f32 {
        let differences = self
            .zones
            .bytes()
            .zip(other.zones.bytes())
            .map(|(one, other)| f32::from(one.abs_diff(other)) / FULL_ZONE);
        (differences
            .map(|difference| difference.powi(2))
            .sum::<f32>()
            / self.zones.len() as f32)
            .sqrt()
    }
}

/// The shapes of a typeface's digits, and of the letters that come with them.
pub struct Numerals(Vec<(char, Shape)>);

impl Numerals {
    /// Takes a CSV file with the columns `character`, `zones` and `holes`. A malformed row is left out.
    pub fn parse(table: &str) -> Self {
        let reader = csv::ReaderBuilder::new()
            .comment(Some(b'#'))
            .from_reader(table.as_bytes());
        let rows = reader.into_deserialize::<(char, String, String)>();
        Self(
            rows.flatten()
                .map(|(character, zones, holes)| (character, Shape { zones, holes }))
                .collect(),
        )
    }

    /// Reads bright characters that are as high as an area, and lie within two rows of it. A comma or a space between digits is
    /// given as a comma. The area of the characters comes with the text.
    pub fn read(&self, picture: &Picture, line: Area) -> Option<(String, Area)> {
        let brightness = |line: &Area| {
            line.points()
                .map(|(x, y)| u32::from(picture.brightness(x, y)))
                .sum::<u32>()
        };
        let nearby = (-ROW_TOLERANCE..=ROW_TOLERANCE)
            .map(|down| line.offset(0, down, line.width, line.height));
        let characters = measure_shapes(picture, nearby.max_by_key(brightness)?);
        let mut text = String::new();
        let mut last_centre = 0.0;
        for (area, shape) in &characters {
            let character = self.identify(shape, *area).unwrap_or(UNSURE);
            let centre = area.left as f32 + area.width as f32 / 2.0;
            let is_between_digits =
                character.is_ascii_digit() && text.ends_with(|last: char| last.is_ascii_digit());
            if is_between_digits && centre - last_centre > WIDEST_ADVANCE * line.height as f32 {
                text.push(',');
            }
            text.push(character);
            last_centre = centre;
        }
        Some((
            text,
            characters
                .into_iter()
                .map(|(area, _)| area)
                .reduce(Area::union)?,
        ))
    }

    fn identify(&self, shape: &Shape, area: Area) -> Option<char> {
        let known = self.0.iter().map(|(character, known)| {
            (
                *character,
                known.holes == shape.holes,
                known.distance(shape),
            )
        });
        let alike = known
            .clone()
            .filter(|(_, has_same_holes, _)| *has_same_holes);
        let (nearest, _, least) = alike.min_by(|one, other| one.2.total_cmp(&other.2))?;
        let is_telling = !shape.holes.is_empty()
            || (nearest == '1' && area.width as f32 <= NARROW * area.height as f32);
        let largest = if is_telling {
            LARGEST_TELLING_DISTANCE
        } else {
            LARGEST_DISTANCE
        };
        let has_rival = known.filter(|(character, ..)| *character != nearest).any(
            |(_, has_same_holes, distance)| {
                distance
                    < if has_same_holes {
                        least * LEAST_LEAD
                    } else {
                        DAMAGED_DISTANCE
                    }
            },
        );
        (least <= largest && !has_rival).then_some(nearest)
    }
}

/// The area and the shape of each character in a line, without its commas.
pub fn measure_shapes(picture: &Picture, line: Area) -> Vec<(Area, Shape)> {
    let mut levels = Vec::from_iter(line.points().map(|(x, y)| picture.brightness(x, y)));
    levels.sort_unstable();
    let (Some(&background), Some(&brightest)) = (levels.get(levels.len() / 2), levels.last())
    else {
        return Vec::new();
    };
    if brightest - background < LEAST_CONTRAST {
        return Vec::new();
    }
    let ink = |x, y| {
        f32::from(picture.brightness(x, y).saturating_sub(background))
            / f32::from(brightest - background)
    };
    let above_commas =
        line.top..line.bottom() - (line.height as f32 * COMMA_HEIGHT).ceil() as usize;
    let mut characters: Vec<Range<usize>> = Vec::new();
    for x in
        (line.left..line.right()).filter(|&x| above_commas.clone().any(|y| ink(x, y) >= SOLID_INK))
    {
        match characters.last_mut() {
            Some(columns) if columns.end == x => columns.end += 1,
            _ => characters.push(x..x + 1),
        }
    }
    let areas = characters.into_iter().map(|columns| Area {
        left: columns.start,
        width: columns.len(),
        ..line
    });
    areas
        .map(|area| {
            (
                area,
                Shape {
                    zones: zones(area, ink),
                    holes: holes(area, ink),
                },
            )
        })
        .collect()
}

fn zones(area: Area, ink: impl Fn(usize, usize) -> f32) -> String {
    let grid = Area {
        width: ZONE_COLUMNS * SAMPLES,
        height: ZONE_ROWS * SAMPLES,
        ..Area::default()
    };
    let mut zones = [0.0; ZONE_COLUMNS * ZONE_ROWS];
    for (column, row) in grid.points() {
        let x = area.left + (2 * column + 1) * area.width / (2 * grid.width);
        let y = area.top + (2 * row + 1) * area.height / (2 * grid.height);
        zones[row / SAMPLES * ZONE_COLUMNS + column / SAMPLES] +=
            ink(x, y) / (SAMPLES * SAMPLES) as f32;
    }
    zones
        .iter()
        .map(|share| format!("{:.0}", share * FULL_ZONE))
        .collect()
}

fn holes(area: Area, ink: impl Fn(usize, usize) -> f32) -> String {
    let blanks = Mask::new(area, |x, y| ink(x, y) < SOLID_INK).blobs(0);
    let enclosed = blanks.into_iter().filter(|blank| {
        blank.height > 1 && blank.grown(1, 1).intersection(area) == blank.grown(1, 1)
    });
    let place = |hole: Area| {
        let centre = (hole.top - area.top) as f32 + hole.height as f32 / 2.0;
        match 2 * hole.height > area.height {
            true => 't',
            false if centre < UPPER_HOLE * area.height as f32 => 'u',
            false => 'l',
        }
    };
    enclosed.map(place).collect()
}

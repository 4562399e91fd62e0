//! Finds places for a map's labels where they cover nothing else.

use super::frame::Area;
use super::picture::{Position, text_width};
use crate::analysis::map::{Samples, distance};
use crate::formula::Interval;

/// A label's box, by its centre and half its size.
#[derive(Clone, Copy)]
pub struct Spot {
    pub centre: Position,
    pub half: [f64; 2],
}

impl Spot {
    pub fn for_text(text: &str, size: f64, centre: Position) -> Self {
        Self {
            centre,
            half: [text_width(text, size) / 2.0 + 4.0, size * 0.75],
        }
    }

    /// Those of `spots` that touch the box around a line.
    pub fn near(line: &[Position], spots: impl Iterator<Item = Self>) -> Vec<Self> {
        let sides = [0, 1].map(|axis| {
            line.iter().fold(Interval::EMPTY, |side, at| {
                side.hull(Interval::point(at[axis]))
            })
        });
        let around = Self {
            centre: sides.map(Interval::middle),
            half: sides.map(|side| side.width() / 2.0),
        };
        spots.filter(|spot| spot.touches(&around)).collect()
    }

    pub fn covers(&self, position: Position) -> bool {
        self.touches(&Self {
            centre: position,
            half: [0.0; 2],
        })
    }

    fn touches(&self, other: &Self) -> bool {
        (0..2).all(|axis| {
            (self.centre[axis] - other.centre[axis]).abs() < self.half[axis] + other.half[axis]
        })
    }
}

pub struct Placer<'a> {
    pub area: Area,
    pub samples: &'a Samples,
    pub taken: Vec<Spot>,
}

/// Which values a label may lie over.
pub type Ground<'a> = &'a dyn Fn(f64) -> bool;

pub const ANYWHERE: Ground = &|_| true;

impl Placer<'_> {
    fn lies_on(&self, Spot { centre, half }: &Spot, ground: Ground) -> bool {
        let Samples {
            columns,
            rows,
            values,
        } = self.samples;
        let [[left, top], [right, bottom]] = [-1.0, 1.0].map(|side| {
            let [x, y] = self
                .area
                .point([centre[0] + side * half[0], centre[1] + side * half[1]]);
            [
                (x * (columns - 1) as f64 + 0.5) as usize,
                (y * (rows - 1) as f64 + 0.5) as usize,
            ]
        });
        (bottom..=top).all(|row| {
            values
                .iter()
                .skip(row * columns + left)
                .take(right - left + 1)
                .all(|&value| ground(value))
        })
    }

    fn is_free(&self, spot: &Spot) -> bool {
        let Area { corner, size } = self.area;
        let is_inside = (0..2).all(|axis| {
            (spot.centre[axis] - corner[axis] - size[axis] / 2.0).abs() + spot.half[axis]
                <= size[axis] / 2.0
        });
        is_inside && !self.taken.iter().any(|taken| taken.touches(spot))
    }

    /// Takes the first of `centres` that is free.
    fn first_free(
        &mut self,
        text: &str,
        size: f64,
        ground: Ground,
        centres: impl IntoIterator<Item = Position>,
    ) -> Option<Spot> {
        let shape = Spot::for_text(text, size, [0.0; 2]);
        let spot = centres
            .into_iter()
            .map(|centre| Spot { centre, ..shape })
            .find(|spot| self.is_free(spot) && self.lies_on(spot, ground))?;
        self.taken.push(spot);
        Some(spot)
    }

    /// On a line, as near to `share` of the way along it as is free.
    pub fn on_line(
        &mut self,
        text: &str,
        size: f64,
        ground: Ground,
        line: &[Position],
        share: f64,
    ) -> Option<Spot> {
        let shares = [0.0, 0.12, -0.12, 0.24, -0.24, 0.36, -0.36]
            .map(|offset| (share + offset).clamp(0.0, 0.999));
        self.first_free(
            text,
            size,
            ground,
            shares
                .into_iter()
                .filter_map(|share| line.get((share * line.len() as f64) as usize).copied()),
        )
    }

    pub fn beside(&mut self, text: &str, size: f64, [x, y]: Position) -> Option<Spot> {
        let reach = Spot::for_text(text, size, [x, y]).half[0] + 9.0;
        self.first_free(
            text,
            size,
            ANYWHERE,
            [
                [x - reach, y - 10.0],
                [x + reach, y - 10.0],
                [x - reach, y + 10.0],
                [x + reach, y + 10.0],
            ],
        )
    }

    /// As deep as can be inside the part of the map whose samples `belong`.
    pub fn in_region(&mut self, text: &str, size: f64, belongs: Ground) -> Option<Spot> {
        const STEPS: usize = 16;
        let samples = self.samples;
        let index = |column: usize, row: usize| {
            row * (samples.rows - 1) / STEPS * samples.columns
                + column * (samples.columns - 1) / STEPS
        };
        // Bit `column` of each row.
        let mut rows = [0_u32; STEPS + 3];
        for row in 0..=STEPS {
            (0..=STEPS).for_each(|column| {
                rows[row + 1] |= u32::from(belongs(samples.values[index(column, row)])) << column
            });
        }
        let (mut inside, mut outside) = (Vec::new(), Vec::new());
        for (row, around) in rows.windows(3).enumerate() {
            // Of the points outside, only those on the region's border can be the nearest.
            let near = around[0] | around[1] | around[2];
            for column in
                (0..=STEPS).filter(|column| (near | near << 1 | near >> 1) >> column & 1 == 1)
            {
                let points = if around[1] >> column & 1 == 1 {
                    &mut inside
                } else {
                    &mut outside
                };
                points.push(self.area.position(samples.point(index(column, row))));
            }
        }
        let (shape, middle) = (
            Spot::for_text(text, size, [0.0; 2]),
            self.area.position([0.5, 0.5]),
        );
        let mut best: Option<(f64, Spot)> = None;
        for spot in inside
            .into_iter()
            .map(|centre| Spot { centre, ..shape })
            .filter(|spot| self.is_free(spot))
        {
            let gap = |other: &Position| {
                let across = (other[0] - spot.centre[0]).abs() - spot.half[0];
                let up = (other[1] - spot.centre[1]).abs() - spot.half[1];
                if across > up { across } else { up }
            };
            let clearance = outside
                .iter()
                .map(gap)
                .fold(self.area.size[1] / 5.0, |least, gap| {
                    if gap < least { gap } else { least }
                });
            let merit = clearance - distance(spot.centre, middle) / 10.0;
            if clearance > 0.0
                && best.is_none_or(|best| merit > best.0)
                && self.lies_on(&spot, belongs)
            {
                best = Some((merit, spot));
            }
        }
        self.taken.extend(best.map(|best| best.1));
        best.map(|best| best.1)
    }
}

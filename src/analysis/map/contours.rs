//! The labelled contour lines: marching squares with linear interpolation, all levels in one pass.

use super::stitch::{Segment, add_segments, chains};
use super::{Polyline, Samples, between};
use wide::f32x4;

#[derive(Clone, Debug, PartialEq)]
pub struct Contour {
    pub level: f64,
    pub lines: Vec<Polyline>,
}

const UNDEFINED: u8 = u8::MAX;

/// `levels` must rise, and be fewer than 255. Lines stop at cells with an undefined corner.
pub fn contours(samples: &Samples<f32>, levels: &[f64]) -> Vec<Contour> {
    let bands = bands(&samples.values, levels);
    let mut segments: Vec<Vec<Segment>> = vec![Vec::new(); levels.len()];
    for row in 0..samples.rows - 1 {
        let first = row * samples.columns;
        let (lower, upper) = bands[first..first + 2 * samples.columns].split_at(samples.columns);
        let mut column = 0;
        while column + 1 < samples.columns {
            // Most cells are in one band, and so are their neighbours: seven are passed at a time.
            if let (Some(below), Some(above)) = (
                lower[column..].first_chunk::<8>(),
                upper[column..].first_chunk::<8>(),
            ) {
                let same = u64::from(below[0]) * 0x0101_0101_0101_0101;
                let differing =
                    (u64::from_le_bytes(*below) ^ same) | (u64::from_le_bytes(*above) ^ same);
                let alike = differing.trailing_zeros() as usize / 8;
                if alike > 1 {
                    column += alike - 1;
                    continue;
                }
            }
            let corners = [
                lower[column],
                lower[column + 1],
                upper[column + 1],
                upper[column],
            ];
            add_cell(samples, first + column, corners, levels, &mut segments);
            column += 1;
        }
    }
    let trace = |(&level, segments): (&f64, &Vec<Segment>)| {
        let crossing = |&edge: &usize| {
            let [from, to] = samples.ends(edge);
            let (low, high) = (
                f64::from(samples.values[from]),
                f64::from(samples.values[to]),
            );
            let share = (level - low) / (high - low);
            between(
                samples.point(from),
                samples.point(to),
                if share.is_nan() {
                    0.5
                } else {
                    share.clamp(0.0, 1.0)
                },
            )
        };
        Contour {
            level,
            lines: chains(segments)
                .iter()
                .map(|chain| chain.iter().map(crossing).collect())
                .collect(),
        }
    };
    levels.iter().zip(&segments).map(trace).collect()
}

/// How many levels each value has reached.
fn bands(values: &[f32], levels: &[f64]) -> Vec<u8> {
    let inner = levels.iter().map(|&level| level as f32);
    let limits: Vec<f32> = [f32::NEG_INFINITY]
        .into_iter()
        .chain(inner)
        .chain([f32::INFINITY])
        .collect();
    let (mut band, mut low, mut high) = (0, f32::NAN, f32::NAN);
    let mut bands = vec![0; values.len()];
    for (out, values) in bands.chunks_mut(4).zip(values.chunks(4)) {
        // Most values are in the same band as the last, so four are tested at a time.
        if let (Some(out), Some(&values)) = (out.first_chunk_mut::<4>(), values.first_chunk()) {
            let lanes = f32x4::from_array(values);
            if (lanes.simd_gt(f32x4::splat(low)) & lanes.simd_lt(f32x4::splat(high))).all() {
                *out = [band; 4];
                continue;
            }
        }
        for (out, &value) in out.iter_mut().zip(values) {
            if value.is_finite() && !(low..high).contains(&value) {
                let reached = limits.partition_point(|&limit| limit <= value) - 1;
                (band, low, high) = (reached as u8, limits[reached], limits[reached + 1]);
            }
            *out = if value.is_finite() { band } else { UNDEFINED };
        }
    }
    bands
}

fn add_cell(
    samples: &Samples<f32>,
    cell: usize,
    bands: [u8; 4],
    levels: &[f64],
    segments: &mut [Vec<Segment>],
) {
    let [a, b, c, d] = bands;
    let (lowest, highest) = (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)));
    for level in (lowest..highest).take_while(|_| highest != UNDEFINED) {
        let [a, b, c, d] = [a > level, b > level, c > level, d > level];
        add_segments(
            &mut segments[usize::from(level)],
            samples.edges(cell),
            [a != b, b != c, c != d, d != a],
            || {
                let centre = samples
                    .corners(cell)
                    .iter()
                    .map(|&corner| f64::from(samples.values[corner]))
                    .sum::<f64>()
                    / 4.0;
                (centre >= levels[usize::from(level)]) == a
            },
        );
    }
}

//! Drops the points of a line that make no visible difference, by the method of Douglas and Peucker.

use super::picture::Position;
use crate::analysis::map::distance;

/// In CSS pixels.
const INVISIBLE: f64 = 0.12;

/// A stretch becomes its chord if no point is visibly off that. Otherwise it is split at the farthest one.
pub fn simplified(line: &[Position]) -> Vec<Position> {
    let mut kept = vec![line[0]];
    let mut start = 0;
    // The ends of the stretches still to do, the nearest last.
    let mut ends = vec![line.len() - 1];
    while let Some(&end) = ends.last() {
        if let Some(farthest) = farthest_off_chord(line, start, end) {
            ends.push(farthest);
        } else {
            kept.push(line[end]);
            start = end;
            ends.pop();
        }
    }
    kept
}

/// `None` if no point between `start` and `end` is visibly off their chord.
fn farthest_off_chord(line: &[Position], start: usize, end: usize) -> Option<usize> {
    let from = line[start];
    let to = line[end];
    let length = distance(from, to);
    let mut farthest = None;
    let mut most = INVISIBLE;
    for (index, &at) in line[..end].iter().enumerate().skip(start + 1) {
        let off_chord = if length == 0.0 {
            distance(at, from)
        } else {
            let cross =
                (at[0] - from[0]) * (to[1] - from[1]) - (at[1] - from[1]) * (to[0] - from[0]);
            cross.abs() / length
        };
        if off_chord > most {
            most = off_chord;
            farthest = Some(index);
        }
    }
    farthest
}

//! Takes from a region whatever cannot be in a leading build.
//!
//! A candidate goes if the best build with it is under the height needed, or cannot reach a side of the box. With fewer
//! candidates the box is smaller, in a smaller box the roof is lower, and under a lower roof more candidates go.

use super::ground::Ground;
use super::region::Region;
use super::ruler::{Edges, Ruler};
use super::tilt::{Tilt, Tilted};
use crate::formula::Scale;

/// Another round is worth it after one that left no more than this share of the candidates.
const WORTH_REPEATING: f64 = 0.7;

/// The region's last roof. `None` if it has no build of interest.
pub fn narrow(ground: &mut Ground, region: &mut Region) -> Option<Tilted> {
    drop_under_roof(ground, region);
    loop {
        fit_box(ground, region)?;
        let range = ground.wanted_range(&region.sides)?;
        // The logarithm bounds a product far better, but knows nothing of builds that are not above zero.
        let is_positive = range.low.max(ground.leaders.threshold) >= 0.0 && range.high > 0.0;
        let scale = if is_positive {
            Scale::Logarithm
        } else {
            Scale::Plain
        };
        let mut tilt = Tilt {
            space: ground.space,
            region,
            needed: ground.needed(scale),
            objective: &mut ground.bounds,
            scale,
        };
        let tilted = tilt.run();
        if tilted.height() < ground.needed(scale) {
            return None;
        }
        for summit in &tilted.summits {
            ground.offer(&summit.classes);
        }
        region.ceiling = region
            .ceiling
            .min(range.high)
            .min(scale.value(tilted.height()));
        region.roof = Some(tilted.roof.clone());
        let before = region.candidates.len();
        drop_under_roof(ground, region);
        if region.candidates.len() as f64 >= before as f64 * WORTH_REPEATING {
            return Some(tilted);
        }
    }
}

fn drop_under_roof(ground: &Ground, region: &mut Region) {
    if let Some(roof) = &region.roof {
        let needed = ground.needed(roof.scale) - roof.plane.offset;
        let ruler = Ruler::along(ground.space, region, &roof.plane.slopes);
        let mosts = ruler.most_with_each(ground.space, region);
        region.retain(|position| mosts[position] >= needed);
    }
}

/// Shrinks the box to what the candidates can reach, and drops those that cannot reach it. `None` if none can.
fn fit_box(ground: &Ground, region: &mut Region) -> Option<()> {
    let space = ground.space;
    let mut is_kept = vec![true; region.candidates.len()];
    for (total, edges) in Edges::all(space, region).iter().enumerate() {
        let reach = edges.reach();
        let side = region.sides[total].intersection(reach);
        if side.is_empty() {
            return None;
        }
        region.sides[total] = side;
        if side != reach {
            let fallen = edges.falls.most_with_each(space, region);
            let risen = edges.rises.most_with_each(space, region);
            for (position, is_kept) in is_kept.iter_mut().enumerate() {
                let own = edges.between(fallen[position], risen[position]);
                *is_kept &= !own.intersection(side).is_empty();
            }
        }
    }
    region.retain(|position| is_kept[position]);
    let nothing = vec![0.0; space.dimensions()];
    Ruler::along(space, region, &nothing)
        .most()
        .is_finite()
        .then_some(())
}

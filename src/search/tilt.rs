//! Finds a region's lowest roof, by the double-oracle method.
//!
//! The formula gives a plane above the objective for any point of the box, and a mean of such planes is one too. So is
//! one with a multiple of `total − limit` added, since that is not negative within the limits: this is how a limit is
//! priced in. Any of them bounds the region by its height at its summit, which a ruler finds.
//!
//! Choosing among them is a game. One player mixes planes and limits to keep that height low, and the other mixes builds to
//! keep it high. Both have too many strategies to list, so the game is solved for a few, and each player then adds their best
//! reply to the other's mix: the summit of the mixed plane, and the plane at the mixed totals. A few rounds come near to
//! the best. They decide only how good the roof is, never whether it holds.

use super::matrix_game::{self, Mixes};
use super::problem::dot;
use super::region::{Region, Roof};
use super::ruler::{Ruler, Summit};
use super::space::Space;
use crate::formula::{Bounds, Interval, Plane, Scale};

const MOST_ROUNDS: usize = 40;
const MOST_KEPT: usize = 24;
/// The roof is low enough once it could come down by no more than this share of its lead over the height needed.
const NEAR_ENOUGH: f64 = 0.1;
/// Or by no more than this share of the spread, which is how much the first plane varies in the box.
const FINEST: f64 = 1e-4;
/// In spreads. A longer lead only shows that no good build is known yet.
const LONGEST_LEAD: f64 = 0.1;
/// In the game, missing a limit by the whole width of its side costs this many spreads.
const PENALTY: f64 = 10.0;
/// The least weight of planes in a mix. With limits that cannot be met, it would be none.
const LEAST_WEIGHT: f64 = 1e-6;

pub struct Tilted {
    pub roof: Roof,
    /// Measures the roof without its offset.
    pub ruler: Ruler,
    /// The builds that were met, each with its share in the best mix.
    pub summits: Vec<Summit>,
    pub shares: Vec<f64>,
    /// The totals of that mix.
    pub centre: Vec<f64>,
    /// The latest of the other mixed planes. Each is above the objective too.
    pub tried: Vec<Plane>,
}

impl Tilted {
    /// No build of the region is higher.
    pub fn height(&self) -> f64 {
        self.ruler.most() + self.roof.plane.offset
    }
}

/// A strategy of the player who wants the roof low.
struct Row {
    plane: Plane,
    /// Whether it is a side of the box. Its plane is then not negative inside the box.
    is_limit: bool,
}

pub struct Tilt<'a> {
    pub space: &'a Space<'a>,
    pub region: &'a Region,
    /// It must have been moved to the region's box.
    pub objective: &'a mut Bounds,
    pub scale: Scale,
    /// A region with a roof below this has nothing of interest.
    pub needed: f64,
}

impl Tilt<'_> {
    /// The region must have a build.
    pub fn run(&mut self) -> Tilted {
        let sides = &self.region.sides;
        let middle: Vec<f64> = sides.iter().map(|side| side.middle()).collect();
        let at_middle = self.objective.plane(&middle, self.scale);
        let spread = spread(&at_middle, sides);
        let suits = |roof: &&Roof| roof.scale == self.scale && roof.plane.offset.is_finite();
        let inherited = self.region.roof.as_ref().filter(suits);
        let first = inherited.map_or(at_middle, |roof| roof.plane.clone());
        let mut tilted = self.start(first.clone(), middle);
        let mut rows = vec![Row {
            plane: first,
            is_limit: false,
        }];
        for _ in 0..MOST_ROUNDS {
            let height = tilted.height();
            if height < self.needed || !height.is_finite() {
                break;
            }
            tilted.shares = play(&rows, &tilted.summits, height).columns;
            tilted.centre = mixed_totals(&tilted.summits, &tilted.shares);
            self.add_replies(&mut rows, &tilted.centre, spread);
            // No mix of planes and limits is lower at the centre than the lowest of them.
            let payments = rows.iter().map(|row| row.payment(&tilted.centre, height));
            let room = -payments.fold(0.0, f64::min);
            let lead = (height - self.needed).min(spread * LONGEST_LEAD);
            if room <= (NEAR_ENOUGH * lead).max(FINEST * spread) {
                break;
            }
            let plane = mixed_plane(&rows, &play(&rows, &tilted.summits, height).rows);
            self.try_plane(plane, &mut tilted);
        }
        tilted
            .tried
            .drain(..tilted.tried.len().saturating_sub(MOST_KEPT));
        tilted
    }

    fn start(&self, mut plane: Plane, centre: Vec<f64>) -> Tilted {
        plane.cover_rounding(&self.region.sides);
        let ruler = Ruler::along(self.space, self.region, &plane.slopes);
        Tilted {
            roof: Roof {
                plane,
                scale: self.scale,
            },
            summits: vec![ruler.summit(self.space, self.region)],
            ruler,
            shares: vec![1.0],
            centre,
            tried: Vec::new(),
        }
    }

    /// Adds its summit to the game, and makes it the roof if it is lower.
    fn try_plane(&self, mut plane: Plane, tilted: &mut Tilted) {
        plane.cover_rounding(&self.region.sides);
        let ruler = Ruler::along(self.space, self.region, &plane.slopes);
        let height = ruler.most() + plane.offset;
        if !height.is_finite() {
            return;
        }
        tilted.summits.push(ruler.summit(self.space, self.region));
        if height < tilted.height() {
            std::mem::swap(&mut tilted.roof.plane, &mut plane);
            tilted.ruler = ruler;
        }
        tilted.tried.push(plane);
    }

    /// The plane at a point, and each side of the box that it is outside.
    fn add_replies(&mut self, rows: &mut Vec<Row>, point: &[f64], spread: f64) {
        let plane = self
            .objective
            .plane(&inside(point, &self.region.sides), self.scale);
        if plane.offset.is_finite() {
            rows.push(Row {
                plane,
                is_limit: false,
            });
        }
        for (total, (side, &value)) in self.region.sides.iter().zip(point).enumerate() {
            let (inwards, end) = match value {
                _ if value < side.low => (1.0, side.low),
                _ if value > side.high => (-1.0, side.high),
                _ => continue,
            };
            let is_known = |row: &Row| row.is_limit && row.plane.slopes[total] * inwards > 0.0;
            if !rows.iter().any(is_known) {
                let slope = inwards * PENALTY * spread / side.width().max((value - end).abs());
                let mut plane = Plane::flat(point.len(), -slope * end);
                plane.slopes[total] = slope;
                rows.push(Row {
                    plane,
                    is_limit: true,
                });
            }
        }
    }
}

impl Row {
    /// Planes are measured from the lowest roof so far, so that they and the limits all pay 0 when that is the best.
    fn payment(&self, totals: &[f64], height: f64) -> f64 {
        self.plane.at(totals) - if self.is_limit { 0.0 } else { height }
    }
}

fn play(rows: &[Row], summits: &[Summit], height: f64) -> Mixes {
    let column = |summit: &Summit| {
        rows.iter()
            .map(|row| row.payment(&summit.totals, height))
            .collect()
    };
    matrix_game::solve(&summits.iter().map(column).collect::<Vec<_>>())
}

/// The point of the box that is nearest to this one.
pub fn inside(point: &[f64], sides: &[Interval]) -> Vec<f64> {
    let clamped = |(value, side): (&f64, &Interval)| value.max(side.low).min(side.high);
    point.iter().zip(sides).map(clamped).collect()
}

fn spread(plane: &Plane, sides: &[Interval]) -> f64 {
    let widths: Vec<f64> = sides.iter().map(|side| side.width()).collect();
    let sizes: Vec<f64> = plane.slopes.iter().map(|slope| slope.abs()).collect();
    let spread = dot(&sizes, &widths);
    if spread.is_normal() { spread } else { 1.0 }
}

fn mixed_totals(summits: &[Summit], shares: &[f64]) -> Vec<f64> {
    let mut totals = vec![0.0; summits[0].totals.len()];
    for (summit, share) in summits.iter().zip(shares) {
        for (total, own) in totals.iter_mut().zip(&summit.totals) {
            *total += share * own;
        }
    }
    totals
}

/// Scaled so that the weights of the planes, without the limits, add up to 1.
fn mixed_plane(rows: &[Row], shares: &[f64]) -> Plane {
    let of_planes = rows.iter().zip(shares).filter(|(row, _)| !row.is_limit);
    let weight = LEAST_WEIGHT + of_planes.map(|(_, share)| share).sum::<f64>();
    let mut mixed = Plane::flat(rows[0].plane.slopes.len(), 0.0);
    mixed.add(LEAST_WEIGHT / weight, &rows[0].plane);
    for (row, share) in rows.iter().zip(shares) {
        mixed.add(share / weight, &row.plane);
    }
    mixed
}

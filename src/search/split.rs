//! Cuts a region where its roof is most too high.
//!
//! The roof rests on a mix of builds, and is above every real build for three reasons, each with its cure:
//!
//! | The mix | Cure |
//! |---|---|
//! | Has bonuses that no build earns: shares, or a little of each of several tiers | Decide that set |
//! | Is at a point where the plane is above the formula, as at a step or a product of two totals | Cut the box there |
//! | Has some of one piece and some of a very different one | Part that slot's candidates between them |

use super::ground::Ground;
use super::problem::dot;
use super::region::Region;
use super::space::Space;
use super::tilt::{Tilted, inside};
use crate::formula::Interval;

/// The box is cut if the plane's error is more than this share of the roof's lead over the height needed.
const LARGE_ERROR: f64 = 0.3;
/// And only across a side that causes at least this share of the error.
const LEAST_BLAME: f64 = 0.1;
/// A side is cut no nearer to an end than this share of its width.
const LEAST_PART: f64 = 0.15;
/// A side is not cut once it is narrower than this share of its first width. Cutting sides alone would never end.
const NARROWEST: f64 = 1e-3;

pub enum Cut {
    Set(usize),
    Side {
        total: usize,
        at: f64,
    },
    /// Parts the candidates of a depth by whether they have more than `at` of a total.
    Slot {
        depth: usize,
        total: usize,
        at: f64,
    },
    /// Parts the candidates of a depth evenly.
    Halves {
        depth: usize,
    },
}

impl Cut {
    /// They hold all the region's builds between them.
    pub fn parts(self, space: &Space, region: &Region) -> Vec<Region> {
        match self {
            Self::Set(set) => {
                let plans = region.plan.deciding(space, set).into_iter();
                plans.map(|plan| region.with_plan(plan)).collect()
            }
            Self::Side { total, at } => {
                let mut parts = vec![region.clone(); 2];
                parts[0].sides[total].high = at;
                parts[1].sides[total].low = at;
                parts
            }
            Self::Slot { depth, total, at } => region.parted(depth, &|position| {
                space.stats(region.candidates[position])[total] > at
            }),
            Self::Halves { depth } => region.parted(depth, &|position| position % 2 == 0),
        }
    }
}

/// The best cut of those that have been put forward.
#[derive(Default)]
struct Contest {
    cut: Option<Cut>,
    merit: f64,
}

impl Contest {
    fn enter(&mut self, merit: f64, cut: Cut) {
        if merit > self.merit {
            self.merit = merit;
            self.cut = Some(cut);
        }
    }
}

pub struct Split<'s, 'a> {
    pub ground: &'s mut Ground<'a>,
    pub region: &'s Region,
    pub tilted: &'s Tilted,
    /// The box of the whole search.
    pub whole: &'s [Interval],
}

impl Split<'_, '_> {
    /// The region must have more than one build.
    pub fn best_cut(&mut self) -> Cut {
        let cut = self
            .shared_set()
            .or_else(|| self.bent_side())
            .or_else(|| self.mixed_choice())
            .or_else(|| self.widest_slot());
        cut.unwrap_or_else(|| {
            let depths = 0..self.region.depths();
            let longest = depths.max_by_key(|&depth| self.region.positions(depth).len());
            Cut::Halves {
                depth: longest.unwrap_or(0),
            }
        })
    }

    /// The mean of something over the mix of builds.
    fn mean(&self, measure: &dyn Fn(&[usize]) -> f64) -> f64 {
        let mix = self.tilted.summits.iter().zip(&self.tilted.shares);
        let used = mix.filter(|&(_, &share)| share > 0.0);
        used.map(|(summit, share)| share * measure(&summit.classes))
            .sum()
    }

    fn variance(&self, measure: &dyn Fn(&[usize]) -> f64) -> f64 {
        let mean = self.mean(measure);
        self.mean(&|classes| (measure(classes) - mean).powi(2))
    }

    /// The open set whose shares most overstate what the mix's builds earn, if that is much of the roof's lead.
    pub fn shared_set(&self) -> Option<Cut> {
        let space = self.ground.space;
        let roof = &self.tilted.roof;
        let lead = self.tilted.height() - self.ground.needed(roof.scale);
        let mut contest = Contest::default();
        let mut error = 0.0;
        for set in 0..space.sets.len() {
            let credit = self.tilted.ruler.credit(Some(set));
            if credit > 0.0 && self.region.plan.decided[set].is_none() {
                let given = |classes: &[usize]| credit * space.count_of(set, classes) as f64;
                let unearned = self.mean(&|classes| given(classes) - self.earned(set, classes));
                contest.enter(unearned, Cut::Set(set));
                error += unearned;
            }
        }
        contest.cut.filter(|_| error > LARGE_ERROR * lead)
    }

    /// What a set's bonuses add to a build's height under the roof.
    fn earned(&self, set: usize, classes: &[usize]) -> f64 {
        let space = self.ground.space;
        let bonus = space.sets[set].bonus(space.count_of(set, classes), space.dimensions());
        dot(&bonus, &self.tilted.roof.plane.slopes)
    }

    /// If the plane is far above the formula at the mix, the side that is most to blame: the one that lowers the
    /// plane most when it is shrunk to a point. Of two that multiply each other, that is the one cut least so far.
    fn bent_side(&mut self) -> Option<Cut> {
        let scale = self.tilted.roof.scale;
        let lead = self.tilted.height() - self.ground.needed(scale);
        let mut sides = self.region.sides.clone();
        let centre = inside(&self.tilted.centre, &sides);
        let bounds = &mut self.ground.bounds;
        let actual = scale.height(bounds.program.evaluate(&centre));
        let mut height_in = |sides: &[Interval]| {
            bounds.range(sides);
            bounds.plane(&centre, scale).at(&centre)
        };
        let height = height_in(&sides);
        if height - actual <= LARGE_ERROR * lead {
            return None;
        }
        let mut contest = Contest::default();
        for (total, &side) in self.region.sides.iter().enumerate() {
            let share = side.width() / self.whole[total].width();
            let margin = side.width() * LEAST_PART;
            let at = centre[total].max(side.low + margin).min(side.high - margin);
            if share > NARROWEST && side.width() > self.ground.space.errors[total] / NARROWEST {
                sides[total] = Interval::point(centre[total]);
                let fall = height - height_in(&sides);
                sides[total] = side;
                if fall > LEAST_BLAME * (height - actual) {
                    contest.enter(fall * share, Cut::Side { total, at });
                }
            }
        }
        contest.cut
    }

    /// The stat of a slot, or the set, whose part in the roof's height differs most among the builds of the mix.
    fn mixed_choice(&self) -> Option<Cut> {
        let space = self.ground.space;
        /// The mean of equal numbers is off by about this share of them.
        const NOISE: f64 = 1e-12;
        let slopes = &self.tilted.roof.plane.slopes;
        let mut contest = Contest::default();
        for depth in 0..self.region.depths() {
            for (total, slope) in slopes.iter().enumerate() {
                let stat = |classes: &[usize]| space.stats(classes[depth])[total];
                let at = self.mean(&stat);
                let range = stat_range(space, self.region, depth, total);
                if range.low <= at && at < range.high {
                    contest.enter(
                        slope * slope * self.variance(&stat),
                        Cut::Slot { depth, total, at },
                    );
                }
            }
        }
        for set in (0..space.sets.len()).filter(|&set| self.region.plan.decided[set].is_none()) {
            contest.enter(
                self.variance(&|classes| self.earned(set, classes)),
                Cut::Set(set),
            );
        }
        contest
            .cut
            .filter(|_| contest.merit > (self.tilted.height() * NOISE).powi(2))
    }

    /// With nothing else to go by, the stat of a slot that spans the most of its side of the whole box.
    fn widest_slot(&self) -> Option<Cut> {
        let mut contest = Contest::default();
        for depth in 0..self.region.depths() {
            for (total, whole) in self.whole.iter().enumerate() {
                let range = stat_range(self.ground.space, self.region, depth, total);
                let at = range.middle();
                if at < range.high {
                    contest.enter(
                        range.width() / whole.width(),
                        Cut::Slot { depth, total, at },
                    );
                }
            }
        }
        contest.cut
    }
}

fn stat_range(space: &Space, region: &Region, depth: usize, total: usize) -> Interval {
    let stats = region.candidates[region.positions(depth)]
        .iter()
        .map(|&class| space.stats(class)[total]);
    stats.fold(Interval::EMPTY, |range, stat| {
        range.hull(Interval::point(stat))
    })
}

//! One type of icon against a pet's defences: the damage of a roll, and its mean over every roll.

use super::act::Role;
use super::icon::Icon;
use super::pet::Pet;
use crate::formula::{Builder, Expr, Interval};

/// The hit points that one icon is worth in an attack.
#[derive(Clone, Copy)]
pub struct Worth<'g> {
    /// What an attack icon deals.
    pub force: Expr<'g>,
    /// What a defence icon stops.
    pub guard: Expr<'g>,
}

impl<'g> Worth<'g> {
    /// From the attacker's strength boost and the defender's defence boost.
    /// Both stances scale an attack; only the defender's, a block.
    pub fn new(strength: Expr<'g>, defence: Expr<'g>, attacker: &Pet, defender: &Pet) -> Self {
        Self {
            force: strength.scaled(attacker.stance * defender.stance * attacker.boost()),
            guard: defence.scaled(defender.stance),
        }
    }

    /// What is left of an attack after defence icons, before the defender's species.
    pub fn unblocked(self, icons: Expr<'g>, blocks: Expr<'g>) -> Expr<'g> {
        (icons * self.force - blocks * self.guard).max(0.0)
    }
}

pub fn mean_total(amounts: &[Interval]) -> f64 {
    amounts
        .iter()
        .fold(0.0, |total, amount| total + amount.middle())
}

/// The mean share that gets past all of these percent blockers.
pub fn mean_passing(shares: &[Interval]) -> f64 {
    shares.iter().map(|share| 1.0 - share.middle()).product()
}

/// Where a block can stop some rolls and not others, the mean damage is above the damage of the mean roll.
pub fn mean_unblocked<'g>(
    builder: &'g Builder,
    worth: Worth<'g>,
    attacker: &Pet,
    defender: &Pet,
    icon: Icon,
) -> Expr<'g> {
    let icons = attacker.amounts(Role::Attack, icon);
    let blocks = defender.amounts(Role::Block, icon);
    let mut shares = defender.amounts(Role::Reflect, icon);
    shares.extend(defender.amounts(Role::Stop, icon));
    if blocks.is_empty() {
        return mean_total(&icons) * worth.force.scaled(mean_passing(&shares));
    }
    let passing = passing_shares(&shares);
    let means = passing.iter().map(|&share| {
        let force = worth.force.scaled(share);
        mean_excess(builder, Worth { force, ..worth }, &icons, &blocks)
    });
    builder.sum(means).scaled(1.0 / passing.len() as f64)
}

/// The exact mean of [`Worth::unblocked`] over uniform ranges.
///
/// The rolls fill a box with one side for each of the `n` ranges. Each side integrates `max(0, x)` once more, so
///
/// ```text
/// mean = Σ ± max(0, x at the corner)^(n + 1) / ((n + 1)! × the box's volume)
/// ```
///
/// over the box's corners, with a minus for an odd number of lower ends.
fn mean_excess<'g>(
    builder: &'g Builder,
    worth: Worth<'g>,
    icons: &[Interval],
    blocks: &[Interval],
) -> Expr<'g> {
    let mean = |amounts| builder.constant(mean_total(amounts));
    let at_mean = worth.unblocked(mean(icons), mean(blocks));
    let mut sides = widths(icons, worth.force);
    sides.extend(widths(blocks, worth.guard));
    if sides.is_empty() {
        return at_mean;
    }
    let fewest_icons: f64 = icons.iter().map(|range| range.low).sum();
    let most_blocks: f64 = blocks.iter().map(|range| range.high).sum();
    let lowest = fewest_icons * worth.force - most_blocks * worth.guard;
    let integral = builder.sum(corners(lowest, &sides).into_iter().map(|corner| {
        let excess = corner.damage.max(0.0);
        let signed = excess.scaled(corner.sign);
        sides.iter().fold(signed, |power, _| power * excess)
    }));
    let mut divisor = builder.constant(1.0);
    for (&side, order) in sides.iter().zip(2..) {
        divisor = divisor * side * f64::from(order);
    }
    // A blocker of 100% leaves the box no volume.
    let over_box = integral / divisor.max(f64::MIN_POSITIVE.sqrt());
    let can_be_stopped = lowest.is_below(0.0);
    can_be_stopped.select(over_box, at_mean)
}

/// The width in hit points of each range that has one.
fn widths<'g>(ranges: &[Interval], each: Expr<'g>) -> Vec<Expr<'g>> {
    let random = ranges.iter().filter(|range| range.width() > 0.0);
    random.map(|range| range.width() * each).collect()
}

#[derive(Clone, Copy)]
struct Corner<'g> {
    damage: Expr<'g>,
    sign: f64,
}

fn corners<'g>(lowest: Expr<'g>, sides: &[Expr<'g>]) -> Vec<Corner<'g>> {
    let mut corners = vec![Corner {
        damage: lowest,
        sign: 1.0,
    }];
    for &side in sides {
        let both_ends = |corner: Corner<'g>| {
            let upper = Corner {
                damage: corner.damage + side,
                ..corner
            };
            let lower = Corner {
                sign: -corner.sign,
                ..corner
            };
            [upper, lower]
        };
        corners = corners.into_iter().flat_map(both_ends).collect();
    }
    corners
}

/// Equally likely values of the share that passes the percent blockers.
/// The most random blocker is taken at several points of its range, and the others at their means.
fn passing_shares(shares: &[Interval]) -> Vec<f64> {
    const POINTS: u8 = 8;
    let width = |at: &usize| shares[*at].width();
    let widest = (0..shares.len()).max_by(|one, other| width(one).total_cmp(&width(other)));
    let Some(widest) = widest.filter(|at| width(at) > 0.0) else {
        return vec![mean_passing(shares)];
    };
    let mut others = shares.to_vec();
    let random = others.remove(widest);
    let past_others = mean_passing(&others);
    let passing = |point: u8| {
        let above_low = random.width() * (f64::from(point) + 0.5) / f64::from(POINTS);
        past_others * (1.0 - random.low - above_low)
    };
    (0..POINTS).map(passing).collect()
}

//! The mean damage of a turn in both directions, and the turns that it takes to win.

use super::pet::{Pet, is_classic};
use super::tables::{LOWEST_BOOST, boosts};
use super::weapon::{ICONS, Role};
use crate::formula::{Expr, Interval};
use crate::model::Sheet;

/// The labels of each side's boosts in the working.
pub const STRENGTH_BOOSTS: [&str; 2] = ["Your strength boost", "The foe's strength boost"];
pub const DEFENCE_BOOSTS: [&str; 2] = ["Your defence boost", "The foe's defence boost"];

/// Stands for a number of turns that never comes.
const NEVER: f64 = 1e9;
/// A lead of more turns than this is shown as this.
const WIDEST_LEAD: f64 = 20.0;

/// What is left of an attack of one type after defence icons, before the defender's species.
/// `force` and `guard` are the hit points that an attack icon deals and a defence icon stops.
pub fn unblocked<'g>(
    icons: Expr<'g>,
    force: Expr<'g>,
    blocks: Expr<'g>,
    guard: Expr<'g>,
) -> Expr<'g> {
    (icons * force - blocks * guard).max(0.0)
}

/// An attack icon's force and a defence icon's guard. Both stances scale an attack; only the defender's, a block.
pub fn with_stances<'g>(
    strength: Expr<'g>,
    defence: Expr<'g>,
    attacker: &Pet,
    defender: &Pet,
) -> [Expr<'g>; 2] {
    [
        scaled(strength, attacker.stance * defender.stance),
        scaled(defence, defender.stance),
    ]
}

fn scaled(value: Expr<'_>, factor: f64) -> Expr<'_> {
    if factor == 1.0 { value } else { value * factor }
}

pub fn write(sheet: &Sheet) {
    let pets = Pet::both(sheet.inputs);
    let stat = |side: usize, name: &str| sheet.stat(&format!("{}{name}", pets[side].prefix));
    let boost = |name, labels: [&str; 2]| {
        [0, 1].map(|side| {
            stat(side, name)
                .steps(LOWEST_BOOST, boosts(is_classic(sheet.inputs)))
                .named(labels[side])
        })
    };
    let arena = Arena {
        sheet,
        strength: boost("strength", STRENGTH_BOOSTS),
        defence: boost("defence", DEFENCE_BOOSTS),
    };
    let first = [
        arena
            .damage(&pets, 0, Some("dealt"))
            .output("damage_dealt", "Damage dealt"),
        arena
            .damage(&pets, 1, Some("taken"))
            .output("damage_taken", "Damage taken"),
    ];
    let later = Pet::later(&pets).map_or(first, |pets| {
        [
            (0, "Damage dealt on later turns"),
            (1, "Damage taken on later turns"),
        ]
        .map(|(side, label)| arena.damage(&pets, side, None).named(label))
    });
    let [to_win, to_lose] = [0, 1].map(|side| {
        (1.0 + ((stat(1 - side, "hit_points") - first[side]).max(0.0) / later[side].max(1e-15))
            .ceil())
        .min(NEVER)
    });
    (to_win / to_win.is_below(NEVER)).output("turns_to_win", "Turns to win");
    (to_lose / to_lose.is_below(NEVER)).output("turns_to_lose", "Turns to lose");
    (to_lose - to_win)
        .clamp(-WIDEST_LEAD, WIDEST_LEAD)
        .output("turns_to_spare", "Turns to spare");
}

struct Arena<'g> {
    sheet: &'g Sheet<'g>,
    strength: [Expr<'g>; 2],
    defence: [Expr<'g>; 2],
}

fn mean_total(amounts: &[Interval]) -> f64 {
    amounts
        .iter()
        .fold(0.0, |total, amount| total + amount.middle())
}

fn mean_passing(shares: &[Interval]) -> f64 {
    shares.iter().map(|share| 1.0 - share.middle()).product()
}

impl<'g> Arena<'g> {
    /// The hit points that `side` costs the other: its attacks, and what it reflects of the other's.
    fn damage(&self, pets: &[Pet; 2], side: usize, verb: Option<&str>) -> Expr<'g> {
        let mut parts = Vec::new();
        for (icon, name) in ICONS.iter().enumerate() {
            let step = |part: Expr<'g>, what: &str| {
                verb.map_or(part, |verb| part.named(&format!("{name} {what}{verb}")))
            };
            if !pets[side].amounts(Role::Attack, icon).is_empty() {
                parts.push(step(
                    scaled(
                        self.mean_unblocked(pets, side, icon),
                        pets[1 - side].factors[icon],
                    ),
                    "",
                ));
            }
            let share = 1.0 - mean_passing(&pets[side].amounts(Role::Reflect, icon));
            let reflected = share * mean_total(&pets[1 - side].amounts(Role::Attack, icon));
            if reflected > 0.0 {
                parts.push(step(reflected * self.strength[1 - side], "reflection "));
            }
        }
        self.sheet.sum(parts)
    }

    /// Where a block can stop some rolls and not others, the mean damage is above the damage of the mean roll.
    fn mean_unblocked(&self, pets: &[Pet; 2], side: usize, icon: usize) -> Expr<'g> {
        let (attacker, defender) = (&pets[side], &pets[1 - side]);
        let (icons, blocks) = (
            attacker.amounts(Role::Attack, icon),
            defender.amounts(Role::Block, icon),
        );
        let shares = [
            defender.amounts(Role::Reflect, icon),
            defender.amounts(Role::Stop, icon),
        ]
        .concat();
        let [force, guard] = with_stances(
            self.strength[side],
            self.defence[1 - side],
            attacker,
            defender,
        );
        if blocks.is_empty() {
            return mean_total(&icons) * scaled(force, mean_passing(&shares));
        }
        let passing = passing_shares(&shares);
        let means = passing
            .iter()
            .map(|&share| self.mean_excess(&icons, scaled(force, share), &blocks, guard));
        scaled(self.sheet.sum(means), 1.0 / passing.len() as f64)
    }

    /// The exact mean of [`unblocked`] over uniform ranges: each range integrates `max(0, x)` once more.
    fn mean_excess(
        &self,
        icons: &[Interval],
        force: Expr<'g>,
        blocks: &[Interval],
        guard: Expr<'g>,
    ) -> Expr<'g> {
        let at_mean = unblocked(
            self.sheet.constant(mean_total(icons)),
            force,
            self.sheet.constant(mean_total(blocks)),
            guard,
        );
        let ranges = icons
            .iter()
            .map(|range| (range, force))
            .chain(blocks.iter().map(|range| (range, guard)));
        let widths: Vec<Expr> = ranges
            .filter(|(range, _)| range.width() > 0.0)
            .map(|(range, each)| range.width() * each)
            .collect();
        if widths.is_empty() {
            return at_mean;
        }
        let lowest = icons.iter().map(|range| range.low).sum::<f64>() * force
            - blocks.iter().map(|range| range.high).sum::<f64>() * guard;
        let mut corners = vec![(lowest, 1.0)];
        for &width in &widths {
            corners = corners
                .iter()
                .flat_map(|&(corner, sign)| [(corner + width, sign), (corner, -sign)])
                .collect();
        }
        let integral = self.sheet.sum(corners.iter().map(|&(corner, sign)| {
            let excess = corner.max(0.0);
            widths
                .iter()
                .fold(scaled(excess, sign), |power, _| power * excess)
        }));
        let volume = widths
            .iter()
            .zip(2..)
            .fold(self.sheet.constant(1.0), |volume, (&width, order)| {
                volume * width * f64::from(order)
            });
        lowest
            .is_below(0.0)
            .select(integral / volume.max(f64::MIN_POSITIVE.sqrt()), at_mean)
    }
}

/// Equally likely values of the share that passes the percent blockers. Only a random one gives more than one.
fn passing_shares(shares: &[Interval]) -> Vec<f64> {
    const POINTS: u8 = 8;
    let widest = (0..shares.len())
        .max_by(|&first, &second| shares[first].width().total_cmp(&shares[second].width()));
    let Some(widest) = widest.filter(|&at| shares[at].width() > 0.0) else {
        return vec![mean_passing(shares)];
    };
    let others = mean_passing(&[&shares[..widest], &shares[widest + 1..]].concat());
    (0..POINTS)
        .map(|point| {
            others
                * (1.0
                    - shares[widest].low
                    - shares[widest].width() * (f64::from(point) + 0.5) / f64::from(POINTS))
        })
        .collect()
}

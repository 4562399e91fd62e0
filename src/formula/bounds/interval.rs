//! Interval arithmetic: ranges of values, and the range of each operation's result.
//!
//! A result holds every defined value that the operation gives on its operands' ranges. The ends are computed with
//! the same rounding as plain values, and rounding is monotone, so they need no widening.

use crate::formula::op::{Binary, Table, Unary};
use serde::{Deserialize, Serialize};
use std::ops;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub const ZERO: Self = Self::point(0.0);
    pub const ALL: Self = Self::new(f64::NEG_INFINITY, f64::INFINITY);
    /// The range of something that is undefined throughout.
    pub const EMPTY: Self = Self::new(f64::INFINITY, f64::NEG_INFINITY);

    pub const fn new(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    pub const fn point(value: f64) -> Self {
        if value.is_nan() {
            Self::EMPTY
        } else {
            Self::new(value, value)
        }
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn is_finite(self) -> bool {
        self.low.is_finite() && self.high.is_finite()
    }

    pub fn contains(self, value: f64) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn width(self) -> f64 {
        self.high - self.low
    }

    pub fn middle(self) -> f64 {
        self.low / 2.0 + self.high / 2.0
    }

    pub fn hull(self, other: Self) -> Self {
        Self::new(lesser(self.low, other.low), greater(self.high, other.high))
    }

    pub fn intersection(self, other: Self) -> Self {
        Self::new(greater(self.low, other.low), lesser(self.high, other.high))
    }

    /// The intersection of two bounds on the same value. If rounding errors make that empty, returns `self`.
    pub fn narrowed(self, other: Self) -> Self {
        let common = self.intersection(other);
        if common.is_empty() { self } else { common }
    }

    /// The range of the absolute value.
    pub fn size(self) -> Self {
        self.unary(Unary::Abs)
    }

    /// The lower and upper halves of a box, cut across one of its sides.
    pub fn halves(sides: &[Self], cut: usize) -> [Vec<Self>; 2] {
        let mut halves = [sides.to_vec(), sides.to_vec()];
        halves[0][cut].high = sides[cut].middle();
        halves[1][cut].low = sides[cut].middle();
        halves
    }

    /// The range of an `op` whose extremes are at the ends of its operands' ranges. It is unbounded if any of those
    /// gives NaN.
    fn corners(self, other: Self, op: impl Fn(f64, f64) -> f64) -> Self {
        let ends = [
            op(self.low, other.low),
            op(self.low, other.high),
            op(self.high, other.low),
            op(self.high, other.high),
        ];
        ends.into_iter().fold(Self::EMPTY, |range, end| {
            if end.is_nan() {
                Self::ALL
            } else {
                range.hull(Self::new(end, end))
            }
        })
    }

    /// The range of a non-decreasing `op`.
    fn rising(self, op: impl Fn(f64) -> f64) -> Self {
        Self::new(op(self.low), op(self.high))
    }

    pub(super) fn unary(self, op: Unary) -> Self {
        let not_negative = Self::new(greater(self.low, 0.0), self.high);
        match op {
            _ if self.is_empty() => Self::EMPTY,
            Unary::Negate => -self,
            Unary::Abs => Self::new(
                greater(not_negative.low, -self.high),
                greater(-self.low, self.high),
            ),
            Unary::Sqrt | Unary::Ln if not_negative.is_empty() => Self::EMPTY,
            Unary::Ln => not_negative.rising(f64::ln),
            Unary::Sqrt => not_negative.rising(f64::sqrt),
            Unary::Exp => self.rising(f64::exp),
            _ => self.rising(|end| op.apply(end)),
        }
    }

    pub(super) fn binary(self, op: Binary, other: Self) -> Self {
        match op {
            _ if self.is_empty() || other.is_empty() => Self::EMPTY,
            Binary::Add => self + other,
            Binary::Subtract => self - other,
            Binary::Multiply => self * other,
            Binary::Divide => self / other,
            Binary::Power => self.power(other),
            Binary::Min => Self::new(lesser(self.low, other.low), lesser(self.high, other.high)),
            Binary::Max => Self::new(greater(self.low, other.low), greater(self.high, other.high)),
            Binary::Less | Binary::LessOrEqual => Self::new(
                op.apply(self.high, other.low),
                op.apply(self.low, other.high),
            ),
            Binary::Greater | Binary::GreaterOrEqual | Binary::Exceeds => Self::new(
                op.apply(self.low, other.high),
                op.apply(self.high, other.low),
            ),
            Binary::Equal => {
                self.binary(Binary::LessOrEqual, other) * self.binary(Binary::GreaterOrEqual, other)
            }
            Binary::NotEqual => Self::point(1.0) - self.binary(Binary::Equal, other),
        }
    }

    fn power(self, exponent: Self) -> Self {
        let of_size = self
            .unary(Unary::Abs)
            .corners(exponent, |base, exponent| base.abs().powf(exponent));
        match exponent.whole() {
            _ if self.low >= 0.0 => of_size,
            Some(whole) if whole % 2.0 == 0.0 => of_size,
            Some(whole) if whole > 0.0 || self.high < 0.0 => self.corners(exponent, f64::powf),
            _ => of_size.hull(-of_size),
        }
    }

    /// The interval's value, if it is a single whole number.
    pub(super) fn whole(self) -> Option<f64> {
        (self.low == self.high && self.low.fract() == 0.0).then_some(self.low)
    }

    pub(super) fn select(self, then: Self, otherwise: Self) -> Self {
        match self {
            Self::ZERO => otherwise,
            _ if self.is_empty() => Self::EMPTY,
            _ if self.contains(0.0) => then.hull(otherwise),
            _ => then,
        }
    }

    pub(super) fn look_up(self, table: &Table) -> Self {
        if self.is_empty() {
            return Self::EMPTY;
        }
        let tiers = table.tier(self.low)..=table.tier(self.high);
        tiers.fold(Self::EMPTY, |range, tier| {
            range.hull(Self::point(table.value(tier)))
        })
    }
}

// `f64::min` and `max` compile to function calls on wasm because they handle NaN. An interval's ends are never NaN.
#[inline(always)]
fn lesser(first: f64, second: f64) -> f64 {
    if first < second { first } else { second }
}

#[inline(always)]
fn greater(first: f64, second: f64) -> f64 {
    if first > second { first } else { second }
}

impl ops::Neg for Interval {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.high, -self.low)
    }
}

impl ops::Add for Interval {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let sum = Self::new(self.low + other.low, self.high + other.high);
        if sum.low.is_nan() || sum.high.is_nan() {
            Self::ALL
        } else {
            sum
        }
    }
}

impl ops::Sub for Interval {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl ops::Mul for Interval {
    type Output = Self;
    /// An unbounded range times zero is zero, because every value in the range is finite.
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let product = |left: f64, right: f64| {
            if left == 0.0 || right == 0.0 {
                0.0
            } else {
                left * right
            }
        };
        // Written out, since this is most of the work of finding slopes.
        let [a, b] = [product(self.low, other.low), product(self.low, other.high)];
        let [c, d] = [
            product(self.high, other.low),
            product(self.high, other.high),
        ];
        Self::new(
            lesser(lesser(a, b), lesser(c, d)),
            greater(greater(a, b), greater(c, d)),
        )
    }
}

impl ops::Div for Interval {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        match other {
            Self::ZERO => Self::EMPTY,
            _ if self == Self::ZERO => self,
            _ if other.contains(0.0) => Self::ALL,
            _ => self.corners(other, |left, right| left / right),
        }
    }
}

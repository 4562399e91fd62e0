//! Several rulers side by side, so that a walk can follow them all at once, two an instruction.

use super::lattice::Move;
use super::ruler::Ruler;
use wide::f64x2;

/// For each ruler, in pairs.
type Lanes = [f64x2];

/// A row of lanes for each of something.
struct Rows {
    width: usize,
    pairs: Vec<f64x2>,
}

impl Rows {
    /// `column` gives a ruler's entry for every row. An odd ruler out is paired with itself.
    fn new(rulers: &[Ruler], column: impl Fn(&Ruler) -> &[f64]) -> Self {
        let rows = rulers.first().map_or(0, |first| column(first).len());
        let width = rulers.len().div_ceil(2);
        let mut pairs = Vec::with_capacity(rows * width);
        for row in 0..rows {
            for pair in rulers.chunks(2) {
                let ends = [&pair[0], &pair[pair.len() - 1]];
                pairs.push(f64x2::from_array(ends.map(|ruler| column(ruler)[row])));
            }
        }
        Self { width, pairs }
    }

    #[inline]
    fn row(&self, row: usize) -> &Lanes {
        &self.pairs[row * self.width..][..self.width]
    }
}

pub struct Bundle {
    scores: Rows,
    bonuses: Rows,
    rest: Rows,
    /// The partial build's scores before each depth, and at the end.
    sums: Rows,
}

impl Bundle {
    pub fn new(rulers: &[Ruler], depths: usize) -> Self {
        let mut sums = Rows::new(rulers, |ruler| std::slice::from_ref(&ruler.start));
        sums.pairs = sums.pairs.repeat(depths + 1);
        Self {
            scores: Rows::new(rulers, |ruler| &ruler.scores),
            bonuses: Rows::new(rulers, |ruler| &ruler.bonuses),
            rest: Rows::new(rulers, |ruler| &ruler.rest),
            sums,
        }
    }

    /// Puts a candidate on the partial build, in place of what it had from this depth on.
    #[inline]
    pub fn choose(&mut self, depth: usize, position: usize, step: Move) {
        let width = self.sums.width;
        let (earlier, later) = self.sums.pairs.split_at_mut((depth + 1) * width);
        let gains = self
            .scores
            .row(position)
            .iter()
            .zip(self.bonuses.row(step.bonus as usize));
        for ((after, before), (score, bonus)) in
            later.iter_mut().zip(&earlier[depth * width..]).zip(gains)
        {
            *after = *before + *score + *bonus;
        }
    }

    /// The scores of the partial build's first `depth` candidates.
    pub fn sums(&self, depth: usize) -> &Lanes {
        self.sums.row(depth)
    }

    /// The most that each ruler can score on completing the first `depth` candidates, which lead to `state`.
    #[inline]
    pub fn mosts(&self, depth: usize, state: usize) -> impl Iterator<Item = f64x2> {
        let pairs = self.sums.row(depth).iter().zip(self.rest.row(state));
        pairs.map(|(sum, rest)| *sum + *rest)
    }

    /// Whether, after [`Self::choose`], no ruler's most is under its entry in `floors`.
    #[inline]
    pub fn clears(&self, depth: usize, state: usize, floors: &Lanes) -> bool {
        let mut is_under = f64x2::ZERO;
        for (most, floor) in self.mosts(depth, state).zip(floors) {
            is_under |= most.simd_lt(*floor);
        }
        is_under.none()
    }
}

/// One number for each ruler, as [`Bundle::clears`] takes them.
pub fn lanes(numbers: &[f64]) -> Vec<f64x2> {
    let pair = |pair: &[f64]| f64x2::from_array([pair[0], pair[pair.len() - 1]]);
    numbers.chunks(2).map(pair).collect()
}

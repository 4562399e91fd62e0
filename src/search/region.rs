//! A box of totals, with a plane above the objective in it and the classes ranked by that plane.

use super::plane::Plane;
use super::relaxation::Relaxation;
use super::ruler::Ruler;
use super::space::Space;
use crate::formula::Interval;

pub struct Region {
    pub sides: Vec<Interval>,
    pub plane: Plane,
    /// Measures the plane without its offset.
    pub ruler: Ruler,
    /// The classes of each group, highest score first, in the positions that the space gives the group.
    pub order: Vec<usize>,
    /// The nodes that the latest walks spent here.
    pub effort: u64,
}

impl Region {
    /// `scales` are the widths of the totals' whole reach.
    pub fn new(
        space: &Space,
        relaxation: &mut Relaxation,
        sides: Vec<Interval>,
        scales: &[f64],
    ) -> Self {
        let plane = Plane::new(space, relaxation, &sides, scales);
        let ruler = Ruler::less(space, &plane.weights, &plane.shortfalls(space, relaxation));
        let scores = &ruler.scores;
        let mut order: Vec<usize> = (0..space.classes.len()).collect();
        for group in space.levels.iter().flat_map(|level| &level.groups) {
            order[group.clone()]
                .sort_by(|&first, &second| scores[second].total_cmp(&scores[first]));
        }
        Self {
            sides,
            plane,
            ruler,
            order,
            effort: 0,
        }
    }

    /// The highest that the relaxation can be for a build in this region.
    pub fn ceiling(&self) -> f64 {
        self.ruler.most() + self.plane.offset
    }
}

//! How a part of the search treats each set.
//!
//! | A set that is | Gives its bonuses |
//! |---|---|
//! | Decided, and counted by the lattice | From the start. The lattice sees to it that a build has the pieces |
//! | Open, and counted | Exactly, with the piece that earns each |
//! | Either, with no room in the lattice | As a share with every piece, which can only overstate them |
//!
//! Nothing stops a build from having more pieces of a decided set than its tier has. It then belongs to another part
//! of the search as well, which bounds it rightly.

use super::lattice::{Counted, Lattice};
use super::problem::add;
use super::space::Space;

pub struct SetPlan {
    /// For each set that is decided, the count of its highest tier that is reached, or 0.
    pub decided: Vec<Option<usize>>,
    pub lattice: Lattice,
    /// For each set, its group in the lattice.
    groups: Vec<usize>,
    /// The totals with nothing picked.
    pub start: Vec<f64>,
    /// By a move's bonus.
    pub bonuses: Vec<Vec<f64>>,
    /// For each set that is shared, and each of its tiers: all that it gives by then, a piece.
    pub shares: Vec<Vec<Vec<f64>>>,
    /// The slots that no decided set needs.
    spare: usize,
}

impl SetPlan {
    /// With every set open.
    pub fn open(space: &Space) -> Self {
        Self::new(
            space,
            vec![None; space.sets.len()],
            space.levels.len(),
            &|_| true,
        )
    }

    /// One for each tier that an open set could end on, and one for none.
    pub fn deciding(&self, space: &Space, set: usize) -> Vec<Self> {
        let counts = space.sets[set].tiers.iter().map(|tier| tier.count);
        let plan = |count: usize| {
            let mut decided = self.decided.clone();
            decided[set] = Some(count);
            // A set that did not fit before is not tried again, which would cost as much as a full lattice.
            Self::new(space, decided, self.spare - count, &|other| {
                self.groups[other] > 0
            })
        };
        [0].into_iter()
            .chain(counts)
            .filter(|&count| count <= self.spare)
            .map(plan)
            .collect()
    }

    fn new(
        space: &Space,
        decided: Vec<Option<usize>>,
        spare: usize,
        may_count: &dyn Fn(usize) -> bool,
    ) -> Self {
        let dimensions = space.dimensions();
        let depths = space.levels.len();
        let sets = 0..space.sets.len();
        let reachable = |set: usize| {
            let tiers = space.sets[set].tiers.iter();
            tiers
                .filter(|tier| tier.count <= spare)
                .filter(|_| decided[set].is_none())
                .collect::<Vec<_>>()
        };
        let required = sets.clone().filter(|&set| decided[set] > Some(0));
        let open = sets
            .clone()
            .filter(|&set| may_count(set) && !reachable(set).is_empty());
        let wanted: Vec<usize> = required.chain(open).collect();
        let mut bonuses = vec![vec![0.0; dimensions]];
        let mut counted = Vec::new();
        for &set in &wanted {
            let mut earnings = vec![0; depths + 1];
            for tier in reachable(set) {
                earnings[tier.count] = bonuses.len() as u32;
                bonuses.push(tier.stats.clone());
            }
            counted.push(Counted {
                is_present: &space.sets[set].is_present,
                least: decided[set].unwrap_or(0),
                earnings,
            });
        }
        let lattice = Lattice::new(&counted, depths);
        let mut groups = vec![0; sets.len()];
        let mut start = space.start.clone();
        for (group, &set) in (1..lattice.groups).zip(&wanted) {
            add(
                &mut start,
                &space.sets[set].bonus(decided[set].unwrap_or(0), dimensions),
            );
            groups[set] = group;
        }
        let shares_of = |set: usize| {
            let share = |count: usize| {
                let bonus = space.sets[set].bonus(count, dimensions);
                bonus.iter().map(|stat| stat / count as f64).collect()
            };
            let counts = reachable(set)
                .into_iter()
                .map(|tier| tier.count)
                .chain(decided[set]);
            counts
                .filter(|&count| count > 0 && groups[set] == 0)
                .map(share)
                .collect()
        };
        Self {
            shares: sets.map(shares_of).collect(),
            decided,
            lattice,
            groups,
            start,
            bonuses,
            spare,
        }
    }

    /// A gate that is not decided, and that a build could still open.
    pub fn open_gate(&self, space: &Space) -> Option<usize> {
        (0..space.sets.len()).find(|&index| {
            let set = &space.sets[index];
            set.is_gate
                && self.decided[index].is_none()
                && set.tiers.iter().any(|tier| tier.count <= self.spare)
        })
    }

    pub fn group_of(&self, set: Option<usize>) -> usize {
        set.map_or(0, |set| self.groups[set])
    }

    /// Whether a state of the lattice says all that there is to know about the bonuses still to come.
    pub fn is_exact(&self) -> bool {
        self.decided.iter().all(Option::is_none) && self.shares.iter().all(Vec::is_empty)
    }
}

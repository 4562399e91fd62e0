//! Divides a map until the vertices around each cell show every line that is in it.
//!
//! A cell is finished when intervals leave it one possible winner, or prove that its line is nearly straight, or when
//! it is a pixel wide and has a line already. A pixel with no line in sight is searched for a hidden winner.

use super::geometry::{Cell, PIXEL};
use super::jumps::{cuts_around_jump, sliver_axis};
use super::mesh::{Cut, Mesh, Tile};
use super::outcomes::Outcomes;
use super::referee::Referee;
use super::search::{FINEST, Search};
use super::verdict::Verdict;
use crate::formula::Interval;

/// The longest side of a cell with a line in it, so that a test at the middle of each segment can follow the curve.
const LONGEST: f64 = 1.0 / 32.0;
/// The cells that plain samples are taken on, once there is no budget for proofs.
const SAMPLED: f64 = 1.0 / 128.0;
/// The readings to set aside for a cell that a line crosses.
const COST_OF_CROSSING: usize = 16;
/// The map without its frame, where an axis that starts at zero often leaves nothing to compare.
const INSIDE: Interval = Interval::new(1e-6, 1.0 - 1e-6);

pub struct Subdivision<'a> {
    referee: &'a mut Referee,
    pub mesh: Mesh,
    /// The cells that were not divided. They cover the map.
    pub leaves: Vec<Tile>,
    /// Whether every leaf is proven to hide no line.
    pub is_complete: bool,
    /// What the leaves so far have not ruled out.
    conceded: Outcomes,
    /// Readings that are set aside for finding the lines.
    reserved: usize,
    /// The next level of cells.
    pending: Vec<Pending>,
}

/// A cell, with what is known of the cell that it was cut from.
struct Pending {
    tile: Tile,
    verdict: Verdict,
}

impl<'a> Subdivision<'a> {
    pub fn new(referee: &'a mut Referee) -> Self {
        let mut mesh = Mesh::default();
        let whole = Pending {
            tile: mesh.frame(referee),
            verdict: Verdict::unknown(referee.options),
        };
        let mut subdivision = Self {
            referee,
            mesh,
            leaves: Vec::new(),
            is_complete: true,
            conceded: Outcomes::default(),
            reserved: 0,
            pending: vec![whole],
        };
        // Level by level, so that a budget that runs out has been spread over the whole map.
        while !subdivision.pending.is_empty() {
            for Pending { tile, verdict } in std::mem::take(&mut subdivision.pending) {
                subdivision.visit(tile, verdict);
            }
        }
        subdivision
    }

    /// Every outcome that has not been ruled out.
    pub fn possible(&self) -> Outcomes {
        self.conceded.union(self.mesh.seen)
    }

    /// Whether ruling out some of these outcomes could still add to what is proven of the whole map.
    fn is_news(&self, outcomes: Outcomes) -> bool {
        let mut known = self.possible();
        if known.winners() > 1 {
            // There is a tie along nearly every line.
            known = known.with(None);
        }
        !outcomes.is_within(known)
    }

    fn visit(&mut self, tile: Tile, mut verdict: Verdict) {
        let cell = tile.cell;
        let corners = self.mesh.at_corners(&tile);
        let is_crossed = corners.winners() > 1;
        self.reserved += usize::from(is_crossed) * COST_OF_CROSSING;
        if self.referee.readings + self.reserved > self.referee.most_readings {
            self.is_complete = false;
            return self.halve(tile, None, verdict);
        }
        let knows_enough = verdict.is_monotone
            && (!is_crossed || verdict.is_straight(cell))
            && !self.is_news(verdict.possible);
        if !knows_enough {
            if !self.referee.can_survey() {
                self.is_complete = false;
                return self.halve(tile, down_to(SAMPLED, cell), verdict);
            }
            verdict = self.survey(cell, &verdict);
        }
        let may_have_line = is_crossed || (!verdict.is_monotone && verdict.possible.winners() > 1);
        if (may_have_line || self.is_news(verdict.possible))
            && let Some(cuts) = self.jump_in(cell, &verdict, is_crossed)
        {
            return self.divide(tile, &cuts, verdict);
        }
        let mut axis = None;
        if may_have_line && verdict.is_monotone {
            axis = cut_monotone(cell, &verdict, corners);
        } else if may_have_line {
            axis = self.cut_doubtful(tile, &verdict, corners);
        }
        if axis.is_none() && self.is_news(verdict.possible) {
            axis = towards_pixel(cell, &verdict);
        }
        self.halve(tile, axis, verdict);
    }

    /// With no axis, the cell is finished.
    fn halve(&mut self, tile: Tile, axis: Option<usize>, verdict: Verdict) {
        if let Some(axis) = axis {
            self.divide(tile, &[Cut::halving(tile.cell, axis)], verdict);
        } else {
            self.conceded = self.conceded.union(verdict.possible);
            self.leaves.push(tile);
        }
    }

    /// The `cuts` are in order along one axis. Those outside the cell are passed over.
    fn divide(&mut self, mut tile: Tile, cuts: &[Cut], verdict: Verdict) {
        for &cut in cuts {
            let side = tile.cell.0[cut.axis];
            if side.low < cut.at && cut.at < side.high {
                let [before, after] = self.mesh.split(tile, cut, self.referee);
                self.pending.push(Pending {
                    tile: before,
                    verdict,
                });
                tile = after;
            }
        }
        self.pending.push(Pending { tile, verdict });
    }

    fn survey(&mut self, cell: Cell, earlier: &Verdict) -> Verdict {
        let Some(axis) = sliver_axis(cell) else {
            return self.survey_inside_frame(cell, earlier.contenders);
        };
        let faces = cell
            .faces(axis)
            .map(|face| self.survey_inside_frame(face, earlier.contenders));
        let mut verdict = Verdict::of_sliver(faces, axis);
        // An outcome that holds only exactly on a jump has no area, but a player can stand there.
        if self.is_news(earlier.possible) {
            let within = self.survey_inside_frame(cell, earlier.contenders);
            verdict.possible = verdict.possible.union(within.possible);
            verdict.contenders = within.contenders;
        } else {
            self.conceded = self.conceded.union(earlier.possible);
        }
        verdict
    }

    fn survey_inside_frame(&mut self, cell: Cell, contenders: Outcomes) -> Verdict {
        let mut verdict = self.referee.survey(cell, contenders);
        let inner = Cell(cell.0.map(|side| side.narrowed(INSIDE)));
        let lacking = Outcomes::default().with(None);
        if inner != cell && verdict.possible.has(None) && self.is_news(lacking) {
            let inside = self.referee.survey(inner, contenders);
            if !inside.possible.has(None) {
                verdict.possible = verdict.possible.without(None);
            }
        }
        verdict
    }

    fn jump_in(&mut self, cell: Cell, verdict: &Verdict, is_crossed: bool) -> Option<[Cut; 2]> {
        let longer = cell.longer_axis();
        [longer, 1 - longer].into_iter().find_map(|axis| {
            let is_near_enough = is_crossed && cell.size(axis) <= PIXEL;
            // Poles and holes are as steep as jumps, but are not defined.
            let may_jump = verdict.is_defined && verdict.steepness[axis].is_infinite();
            if !may_jump || is_near_enough {
                return None;
            }
            cuts_around_jump(self.referee, cell, axis)
        })
    }

    /// The axis to halve a cell along, if it may hold several winners in any arrangement.
    fn cut_doubtful(&mut self, tile: Tile, verdict: &Verdict, corners: Outcomes) -> Option<usize> {
        let cell = tile.cell;
        let axis = verdict.steeper_axis(cell);
        if sliver_axis(cell).is_some() || cell.size(axis) > PIXEL {
            return towards_pixel(cell, verdict);
        }
        let is_one_dimensional = verdict.ignores(1 - axis);
        if cell.length() > PIXEL && !is_one_dimensional {
            let is_finished = corners.winners() > 1 && self.has_plain_faces(cell, axis, verdict);
            return (!is_finished).then_some(1 - axis);
        }
        let mut edges = tile.edges(axis).to_vec();
        if !is_one_dimensional {
            edges.extend(tile.edges(1 - axis));
        }
        let mut search = Search {
            mesh: &mut self.mesh,
            referee: self.referee,
            contenders: verdict.contenders,
        };
        let searched = search.run(&edges, corners);
        if searched.shown.winners() > 1 {
            self.reserved += COST_OF_CROSSING;
            return None;
        }
        if searched.is_in_doubt || cell.length() < FINEST {
            self.is_complete = false;
            return None;
        }
        // With its edges cleared, only an island can be left.
        (!is_one_dimensional).then(|| cell.longer_axis())
    }

    /// Whether a strip has one outcome all along each side. If they differ, a line runs its whole length.
    fn has_plain_faces(&mut self, strip: Cell, axis: usize, verdict: &Verdict) -> bool {
        let is_plain = |face| {
            self.referee
                .survey(face, verdict.contenders)
                .possible
                .is_single()
        };
        strip.length() <= LONGEST && strip.faces(axis).into_iter().all(is_plain)
    }
}

/// The axis to halve a cell along, if its corners show all its winners and they differ.
fn cut_monotone(cell: Cell, verdict: &Verdict, corners: Outcomes) -> Option<usize> {
    let longer = cell.longer_axis();
    // A monotone line stays in the box that its ends span, so in a strip it is as good as straight.
    let is_strip = cell.size(1 - longer) <= PIXEL;
    let may_end_inside = corners.has(None) || corners.winners() > 2;
    if may_end_inside || !(is_strip || verdict.is_straight(cell)) {
        towards_pixel(cell, verdict)
    } else if is_strip && verdict.ignores(longer) {
        None
    } else {
        down_to(LONGEST, cell)
    }
}

/// The longer axis, while the cell is longer than `length`.
fn down_to(length: f64, cell: Cell) -> Option<usize> {
    (cell.length() > length).then(|| cell.longer_axis())
}

/// The steeper axis, or failing that the other, while the cell is more than a pixel along it.
fn towards_pixel(cell: Cell, verdict: &Verdict) -> Option<usize> {
    let steeper = verdict.steeper_axis(cell);
    [steeper, 1 - steeper]
        .into_iter()
        .find(|&axis| cell.size(axis) > PIXEL)
}

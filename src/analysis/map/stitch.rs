//! Joins the pieces of line found in single cells into whole lines, by the edges they share.

/// The two edges that a line crosses on its way through a cell.
pub type Segment = [usize; 2];

/// Adds the segments of a cell, given which of its `edges` are crossed.
/// Where all four are, `joins_first_corner` says whether the centre is on the same side as corner 0.
pub fn add_segments(
    segments: &mut Vec<Segment>,
    edges: [usize; 4],
    crossed: [bool; 4],
    joins_first_corner: impl FnOnce() -> bool,
) {
    let [bottom, right, top, left] = edges;
    let mut found = (0..4).filter(|&side| crossed[side]).map(|side| edges[side]);
    match (found.next(), found.next(), found.next()) {
        (Some(_), Some(_), Some(_)) if joins_first_corner() => segments.extend([[bottom, right], [top, left]]),
        (Some(_), Some(_), Some(_)) => segments.extend([[left, bottom], [right, top]]),
        (Some(first), Some(second), None) => segments.push([first, second]),
        _ => {}
    }
}

/// Each edge's neighbours along its line, plus one, so that 0 is none. All 0 between calls.
pub struct Stitcher(Vec<[u32; 2]>);

impl Stitcher {
    pub fn new(samples: usize) -> Self {
        Self(vec![[0; 2]; 2 * samples])
    }

    /// The edges along each line, in order. A loop ends with the edge it starts with.
    pub fn chains(&mut self, segments: &[Segment]) -> Vec<Vec<usize>> {
        for &[first, second] in segments {
            for (from, to) in [(first, second), (second, first)] {
                let links = &mut self.0[from];
                links[usize::from(links[0] != 0)] = to as u32 + 1;
            }
        }
        let mut chains = Vec::new();
        // Open lines are walked from an end. What is left after them is loops.
        for links_at_start in [1, 2] {
            for &start in segments.as_flattened() {
                if self.0[start].iter().filter(|link| **link != 0).count() == links_at_start {
                    chains.push(self.walk(start));
                }
            }
        }
        chains
    }

    fn walk(&mut self, start: usize) -> Vec<usize> {
        let (mut chain, mut at) = (vec![start], start);
        while let Some(link) = self.0[at].iter_mut().find(|link| **link != 0) {
            let next = std::mem::take(link) as usize - 1;
            let back = usize::from(self.0[next][0] != at as u32 + 1);
            self.0[next][back] = 0;
            chain.push(next);
            at = next;
        }
        chain
    }
}

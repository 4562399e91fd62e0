//! Searches the edges of a cell for a winner that no vertex has shown.
//!
//! A band must cross an edge however thin it is, and bisecting an edge costs far less than dividing an area.

use super::mesh::{Cut, Edge, Mesh};
use super::outcomes::Outcomes;
use super::referee::Referee;

/// The search for a hidden winner ends at this size.
pub const FINEST: f64 = 1e-9;
/// The surveys that the search of one edge may take.
const MOST_SURVEYS: usize = 100;

/// What is known of some edges after a search.
#[derive(Default)]
pub struct Searched {
    /// At their vertices, with any that the search added.
    pub shown: Outcomes,
    /// Whether one of them may still hide a winner.
    pub is_in_doubt: bool,
}

#[derive(PartialEq)]
enum Ending {
    Cleared,
    Found,
    InDoubt,
}

pub struct Search<'a> {
    pub mesh: &'a mut Mesh,
    pub referee: &'a mut Referee,
    pub contenders: Outcomes,
}

impl Search<'_> {
    /// The `edges` are those of a cell with these outcomes at its `corners`.
    pub fn run(&mut self, edges: &[Edge], corners: Outcomes) -> Searched {
        let mut searched = Searched::default();
        for &edge in edges {
            let shown = self.mesh.along(edge);
            if shown.winners() <= 1 {
                let known = if shown.winners() == 0 { corners } else { shown };
                let last_survey = self.referee.surveys + MOST_SURVEYS;
                let ending = self.bisect(edge, known.with(None), last_survey);
                searched.is_in_doubt |= ending == Ending::InDoubt;
            }
            searched.shown = searched.shown.union(self.mesh.along(edge));
        }
        searched
    }

    /// Looks for an outcome that is not `known`, and leaves its readings in the mesh.
    fn bisect(&mut self, edge: Edge, known: Outcomes, last_survey: usize) -> Ending {
        let span = self.mesh.span(edge);
        if self.referee.surveys > last_survey || !self.referee.can_survey() {
            return Ending::InDoubt;
        }
        let verdict = self.referee.survey(span, self.contenders);
        if verdict.possible.is_within(known) {
            return Ending::Cleared;
        }
        if span.length() < FINEST {
            return Ending::InDoubt;
        }
        let halfway = Cut::halving(span, edge.axis);
        let middle = self.mesh.insert(edge, halfway, self.referee);
        if !known.has(self.mesh.winner(middle)) {
            return Ending::Found;
        }
        let first = Edge { to: middle, ..edge };
        let second = Edge {
            from: middle,
            ..edge
        };
        match self.bisect(first, known, last_survey) {
            Ending::Cleared => self.bisect(second, known, last_survey),
            ending => ending,
        }
    }
}

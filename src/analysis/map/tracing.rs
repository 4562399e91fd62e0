//! Every line of a map, and what is proven about the rest of it.

use super::borders::borders;
use super::curve::Follower;
use super::geometry::Polyline;
use super::referee::Referee;
use super::subdivision::Subdivision;
use super::surface::{Subject, Surface};

#[derive(Clone, Debug, PartialEq)]
pub struct Tracing {
    /// The borders between winners, each once. Those that meet share their end.
    pub lines: Vec<Polyline>,
    /// Whether intervals have ruled out any other piece of line farther than a pixel from these.
    pub is_complete: bool,
    /// For each option, false only if it is proven to win nowhere. A sign has two: not above zero, and above it.
    pub may_win: Vec<bool>,
    /// False only if it is proven that no point inside the frame is a tie or undefined. A sign has no ties.
    pub may_lack_winner: bool,
}

impl Surface<'_> {
    /// Each vertex is a root, or within `precision` of one or of a jump. A map of a value has no lines and no winners.
    pub fn trace(&self, precision: f64) -> Tracing {
        if self.subject == Subject::Value {
            return Tracing {
                lines: Vec::new(),
                is_complete: true,
                may_win: Vec::new(),
                may_lack_winner: true,
            };
        }
        Tracing::new(&mut Referee::new(self), precision)
    }
}

impl Tracing {
    pub(super) fn new(referee: &mut Referee, precision: f64) -> Self {
        let subdivision = Subdivision::new(referee);
        let possible = subdivision.possible();
        let Subdivision {
            mesh,
            leaves,
            is_complete,
            ..
        } = subdivision;
        let options = 0..referee.options as u8;
        Self {
            lines: borders(&mesh, &leaves, Follower::new(referee, precision)),
            is_complete,
            may_win: options.map(|option| possible.has(Some(option))).collect(),
            may_lack_winner: possible.has(None),
        }
    }
}

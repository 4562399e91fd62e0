//! One line of a plan: when to make which move.

use super::course::Situation;
use super::fighter::Fighter;
use super::kit::Move;
use serde::{Deserialize, Serialize};

/// Of one side's hit points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Range {
    Any,
    AtMost(f64),
    Above(f64),
}

impl Range {
    fn holds(self, hit_points: f64) -> bool {
        match self {
            Self::Any => true,
            Self::AtMost(limit) => hit_points <= limit,
            Self::Above(limit) => hit_points > limit,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct When {
    pub own: Range,
    pub foe: Range,
    pub is_foe_frozen: bool,
}

impl When {
    pub const ALWAYS: Self = Self {
        own: Range::Any,
        foe: Range::Any,
        is_foe_frozen: false,
    };

    pub fn conditions(&self) -> usize {
        let conditions = [
            self.own != Range::Any,
            self.foe != Range::Any,
            self.is_foe_frozen,
        ];
        conditions.into_iter().filter(|&is_set| is_set).count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rule {
    pub when: When,
    pub made: Move,
}

impl Rule {
    fn fits(&self, Situation { phase, hit_points }: &Situation) -> bool {
        let When {
            own,
            foe,
            is_foe_frozen,
        } = self.when;
        own.holds(hit_points.own)
            && foe.holds(hit_points.foe)
            && (!is_foe_frozen || phase.frozen == Some(Fighter::Foe))
            && self.made.items.are_all_in(phase.usable(Fighter::Own))
    }
}

/// The place of the first rule that fits. The last always does.
pub fn deciding(rules: &[Rule], situation: &Situation) -> usize {
    rules
        .iter()
        .position(|rule| rule.fits(situation))
        .unwrap_or(rules.len() - 1)
}
